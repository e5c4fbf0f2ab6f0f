CREATE TABLE study (
  study_id INTEGER PRIMARY KEY,
  study_title TEXT,
  commissioned_by TEXT,
  target_n INTEGER,
  reward INTEGER
);
INSERT INTO study VALUES
  (1, 'Bank Trust', 'Soler Media', 1665, 24),
  (2, 'Sleep Diary', 'Pryce Labs', 928, 6),
  (3, 'Snack Habits', 'Wray Partners', 435, 11),
  (4, 'Travel Plans', 'Rusk Foods', 700, 7);

CREATE TABLE question (
  q_id INTEGER PRIMARY KEY,
  study INTEGER REFERENCES study(study_id),
  wording TEXT,
  q_type TEXT,
  required TEXT
);
INSERT INTO question VALUES
  (1, 3, 'How often do you snack', 'text', 'Y'),
  (2, 1, 'How well did you sleep', 'text', 'N'),
  (3, 3, 'Where will you go', 'scale', 'N'),
  (4, 3, 'Which brand do you trust', 'choice', 'Y'),
  (5, 1, 'Where will you go', 'scale', 'N'),
  (6, 2, 'Would you switch', 'choice', 'N'),
  (7, 2, 'Would you switch', 'scale', 'N'),
  (8, 1, 'How often do you snack', 'text', 'N');

CREATE TABLE panelist (
  pan_id INTEGER PRIMARY KEY,
  alias TEXT,
  age_band TEXT,
  gender TEXT,
  region TEXT,
  points_earned INTEGER
);
INSERT INTO panelist VALUES
  (1, 'fern', 'senior', 'M', 'East', 2768),
  (2, 'otter', 'senior', 'M', 'South', 8532),
  (3, 'delta', 'middle', 'M', 'South', 4324),
  (4, 'maple', 'middle', 'M', 'North', 5360),
  (5, 'comet', 'young', 'F', 'West', 8942),
  (6, 'slate', 'middle', 'M', 'East', 1454);

CREATE TABLE answer (
  ans_id INTEGER PRIMARY KEY,
  question INTEGER REFERENCES question(q_id),
  given_by INTEGER REFERENCES panelist(pan_id),
  score INTEGER,
  secs_taken INTEGER,
  skipped INTEGER
);
INSERT INTO answer VALUES
  (1, 2, 5, 7, 128, 0),
  (2, 7, 1, 7, 189, 0),
  (3, 5, 3, 3, 13, 1),
  (4, 6, 1, 5, 185, 1),
  (5, 2, 2, 10, 163, 0),
  (6, 5, 5, 3, 170, 0),
  (7, 3, 5, 10, 166, 0),
  (8, 4, 3, 4, 193, 1);
