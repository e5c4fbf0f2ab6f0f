CREATE TABLE subject (
  subj_id INTEGER PRIMARY KEY,
  initials TEXT,
  age INTEGER,
  sex TEXT,
  bmi REAL,
  smoker TEXT,
  occupation TEXT
);
INSERT INTO subject VALUES
  (1, 'CK', 47, 'F', 34.8, 'N', 'teacher'),
  (2, 'AB', 56, 'F', 40.9, 'Y', 'driver'),
  (3, 'DM', 29, 'F', 24.1, 'N', 'driver'),
  (4, 'GS', 75, 'F', 40.4, 'N', 'nurse'),
  (5, 'FT', 54, 'M', 24.5, 'Y', 'nurse'),
  (6, 'ER', 85, 'F', 40.6, 'N', 'driver');

CREATE TABLE scorer (
  scorer_id INTEGER PRIMARY KEY,
  name TEXT,
  credential TEXT
);
INSERT INTO scorer VALUES
  (1, 'Vera Marrin', 'RPSGT'),
  (2, 'Kira Brisk', 'RPSGT'),
  (3, 'Yara Pellow', 'MD'),
  (4, 'Greta Brisk', 'MD'),
  (5, 'Lars Dunmoor', 'MD'),
  (6, 'Lars Selwin', 'MD'),
  (7, 'Jonas Kestrin', 'RPSGT'),
  (8, 'Tessa Galt', 'MD');

CREATE TABLE night (
  night_id INTEGER PRIMARY KEY,
  subj_id INTEGER,
  scored_by INTEGER,
  room INTEGER,
  total_sleep_min INTEGER,
  rem_min INTEGER,
  awakenings INTEGER,
  avg_heart_rate INTEGER,
  finding TEXT,
  FOREIGN KEY (subj_id) REFERENCES subject (subj_id),
  FOREIGN KEY (scored_by) REFERENCES scorer (scorer_id)
);
INSERT INTO night VALUES
  (1, 4, 1, 5, 491, 77, 29, 55, 'insomnia'),
  (2, 3, 2, 1, 230, 85, 26, 81, 'normal'),
  (3, 3, 2, 5, 536, 130, 27, 69, 'normal'),
  (4, 5, 3, 4, 185, 69, 19, 79, 'normal'),
  (5, 5, 5, 3, 533, 32, 30, 56, 'normal'),
  (6, 2, 5, 6, 471, 131, 10, 56, 'normal'),
  (7, 1, 5, 3, 199, 106, 13, 73, 'apnea');
