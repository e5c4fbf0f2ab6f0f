CREATE TABLE org (
  org_id INTEGER PRIMARY KEY,
  org_name TEXT,
  kind TEXT,
  country TEXT
);
INSERT INTO org VALUES
  (1, 'Soler Supply', 'university', 'Norway'),
  (2, 'Ueda Supply', 'startup', 'Mexico'),
  (3, 'Okoro Group', 'agency', 'India'),
  (4, 'Farrow Labs', 'university', 'India'),
  (5, 'Pryce Labs', 'startup', 'Spain');

CREATE TABLE attendee (
  att_id INTEGER PRIMARY KEY,
  full_name TEXT,
  works_at INTEGER REFERENCES org(org_id),
  pass_type TEXT,
  fee_paid INTEGER,
  diet TEXT
);
INSERT INTO attendee VALUES
  (1, 'Cleo Farrow', 2, 'standard', 667, 'none'),
  (2, 'Marcus Pryce', 1, 'standard', 295, 'vegan'),
  (3, 'Owen Ueda', 3, 'student', 355, 'halal'),
  (4, 'Uma Lindt', 2, 'standard', 125, 'vegan'),
  (5, 'Bram Castell', 4, 'vip', 43, 'halal'),
  (6, 'Tessa Ueda', 4, 'vip', 1041, 'none'),
  (7, 'Yusuf Kemp', 1, 'vip', 920, 'halal'),
  (8, 'Farid Lindt', 2, 'standard', 698, 'halal');

CREATE TABLE track (
  track_id INTEGER PRIMARY KEY,
  track_name TEXT,
  chair INTEGER REFERENCES attendee(att_id)
);
INSERT INTO track VALUES
  (1, 'Design', 4),
  (2, 'Security', 4),
  (3, 'Data', 2),
  (4, 'Careers', 6);

CREATE TABLE slot (
  slot_id INTEGER PRIMARY KEY,
  talk_title TEXT,
  presenter INTEGER REFERENCES attendee(att_id),
  in_track INTEGER REFERENCES track(track_id),
  room TEXT,
  mins INTEGER,
  headcount INTEGER,
  avg_feedback REAL
);
INSERT INTO slot VALUES
  (1, 'Tidy Pipelines', 7, 1, 'Birch', 79, 213, 3.87),
  (2, 'Safer Defaults', 6, 1, 'Aspen', 62, 547, 3.36),
  (3, 'Colour in Charts', 1, 2, 'Aspen', 41, 37, 4.55),
  (4, 'First Job Tips', 5, 3, 'Cedar', 38, 573, 4.88),
  (5, 'Charts that Lie', 2, 1, 'Birch', 76, 107, 4.4);
