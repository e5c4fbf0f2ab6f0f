CREATE TABLE organisers (
  organiser_id INTEGER PRIMARY KEY,
  name TEXT,
  nonprofit BOOLEAN
);
INSERT INTO organisers VALUES
  (1, 'Open Minds', 0),
  (2, 'DataFolk', 1),
  (3, 'Green Futures', 0),
  (4, 'Design Guild', 1),
  (5, 'Med Forum', 1),
  (6, 'Maker Union', 0);

CREATE TABLE conferences (
  conference_id INTEGER PRIMARY KEY,
  name TEXT,
  organiser_id INTEGER REFERENCES organisers(organiser_id),
  city TEXT,
  starts_on DATE,
  ticket_price INTEGER,
  attendees INTEGER
);
INSERT INTO conferences VALUES
  (1, 'Spark Summit', 1, 'Tallinn', '2024-08-15', 10, 301),
  (2, 'Query Days', 3, 'Porto', '2025-04-30', 203, 445),
  (3, 'Climate Now', 2, 'Nairobi', '2024-08-21', 409, 2524),
  (4, 'Form Fest', 1, 'Nairobi', '2024-02-19', 29, 1743),
  (5, 'Pulse', 5, 'Porto', '2025-03-12', 64, 2428),
  (6, 'Hack Camp', 6, 'Nairobi', '2023-11-02', 185, 1040),
  (7, 'Deep Dive', 4, 'Tallinn', '2025-01-18', 524, 3996),
  (8, 'Roots', 6, 'Nairobi', '2024-02-06', 135, 3006);

CREATE TABLE subjects (
  subject_id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO subjects VALUES
  (1, 'Security'),
  (2, 'Energy'),
  (3, 'Typography'),
  (4, 'Genetics'),
  (5, 'Robotics'),
  (6, 'Ethics');

CREATE TABLE levels (
  level_id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO levels VALUES
  (1, 'Beginner'),
  (2, 'Intermediate'),
  (3, 'Advanced'),
  (4, 'Expert'),
  (5, 'Keynote'),
  (6, 'Kids');

CREATE TABLE talks (
  talk_id INTEGER PRIMARY KEY,
  title TEXT,
  conference_id INTEGER REFERENCES conferences(conference_id),
  subject_id INTEGER REFERENCES subjects(subject_id),
  level_id INTEGER REFERENCES levels(level_id),
  length_seconds INTEGER,
  video_mb INTEGER,
  views INTEGER,
  likes INTEGER,
  has_captions BOOLEAN
);
INSERT INTO talks VALUES
  (1, 'Locks and Lies', 2, 6, 2, 2009, 2005, 139364, 3224, 1),
  (2, 'Sun in a Box', 5, 5, 2, 2926, 998, 335549, 6394, 0),
  (3, 'Letters That Move', 7, 2, 6, 2299, 675, 165521, 7362, 0),
  (4, 'Editing Life', 5, 2, 4, 1258, 1260, 137533, 298, 0),
  (5, 'Soft Robots', 4, 4, 4, 3331, 338, 231247, 4406, 1),
  (6, 'Who Decides', 2, 6, 5, 819, 363, 212880, 5204, 0),
  (7, 'Zero Trust', 6, 5, 3, 2329, 299, 382416, 998, 1),
  (8, 'Wind at Scale', 3, 2, 4, 4406, 932, 100606, 2630, 1),
  (9, 'Gene Maps', 3, 4, 1, 4564, 825, 117920, 2004, 0),
  (10, 'Tiny Motors', 3, 1, 6, 1320, 246, 233203, 5238, 1),
  (11, 'Fair Machines', 1, 3, 1, 4038, 630, 358724, 1715, 1),
  (12, 'Grid Storage', 7, 3, 5, 4899, 589, 383949, 6913, 0);

CREATE TABLE employers (
  employer_id INTEGER PRIMARY KEY,
  name TEXT,
  sector TEXT
);
INSERT INTO employers VALUES
  (1, 'Nordlab', 'industry'),
  (2, 'Acme Solar', 'industry'),
  (3, 'City University', 'academia'),
  (4, 'Bitwise', 'government'),
  (5, 'Gene Works', 'industry'),
  (6, 'Freehand', 'academia');

CREATE TABLE speakers (
  speaker_id INTEGER PRIMARY KEY,
  full_name TEXT,
  employer_id INTEGER REFERENCES employers(employer_id),
  country TEXT,
  twitter TEXT
);
INSERT INTO speakers VALUES
  (1, 'Ada Okon', 4, 'Spain', '@hello'),
  (2, 'Ben Sato', 1, 'Norway', '@ok'),
  (3, 'Clara Ruiz', 6, 'Israel', NULL),
  (4, 'Dov Levin', 2, 'Spain', '@hello'),
  (5, 'Esi Mensah', 3, 'Ghana', '@hello'),
  (6, 'Finn Moe', 1, 'Norway', '@hello'),
  (7, 'Gita Pal', 5, 'Spain', NULL),
  (8, 'Hugo Lam', 2, 'Ghana', '@labnotes');

CREATE TABLE talk_speakers (
  talk_id INTEGER REFERENCES talks(talk_id),
  speaker_id INTEGER REFERENCES speakers(speaker_id),
  honorarium INTEGER,
  PRIMARY KEY (talk_id, speaker_id)
);
INSERT INTO talk_speakers VALUES
  (5, 6, 1121),
  (7, 7, 1034),
  (11, 7, 1831),
  (8, 5, 1707),
  (5, 5, 1233),
  (3, 2, 1755),
  (3, 1, 959),
  (9, 2, 541),
  (1, 1, 1607),
  (8, 6, 80),
  (3, 7, 641),
  (3, 3, 883),
  (6, 4, 573),
  (1, 7, 1955),
  (4, 1, 1991),
  (9, 5, 690),
  (4, 6, 263),
  (10, 4, 499),
  (2, 6, 1060),
  (2, 3, 458);
