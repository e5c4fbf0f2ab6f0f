CREATE TABLE office (
  office_id INTEGER PRIMARY KEY,
  city TEXT,
  headcount INTEGER,
  has_canteen TEXT
);
INSERT INTO office VALUES
  (1, 'Lyon', 349, 'Y'),
  (2, 'Lyon', 541, 'N'),
  (3, 'Denver', 157, 'N'),
  (4, 'Perth', 530, 'N'),
  (5, 'Denver', 534, 'N'),
  (6, 'Denver', 413, 'Y'),
  (7, 'Perth', 484, 'N'),
  (8, 'Denver', 720, 'Y');

CREATE TABLE respondent (
  resp_id INTEGER PRIMARY KEY,
  office_id INTEGER,
  job_family TEXT,
  tenure_years INTEGER,
  commute_min INTEGER,
  commute_mode TEXT,
  manager_flag TEXT,
  FOREIGN KEY (office_id) REFERENCES office (office_id)
);
INSERT INTO respondent VALUES
  (1, 3, 'legal', 3, 59, 'car', 'Y'),
  (2, 6, 'legal', 30, 57, 'car', 'N'),
  (3, 4, 'design', 11, 59, 'bike', 'Y'),
  (4, 6, 'design', 28, 51, 'bike', 'Y'),
  (5, 4, 'legal', 20, 38, 'train', 'N'),
  (6, 5, 'finance', 7, 82, 'train', 'Y');

CREATE TABLE question (
  q_id INTEGER PRIMARY KEY,
  wording TEXT,
  theme TEXT
);
INSERT INTO question VALUES
  (1, 'I feel heard', 'culture'),
  (2, 'My pay is fair', 'reward'),
  (3, 'My goals are clear', 'workspace'),
  (4, 'I like my desk', 'culture'),
  (5, 'Meetings are useful', 'culture');

CREATE TABLE answer (
  resp_id INTEGER,
  q_id INTEGER,
  score INTEGER,
  comment TEXT,
  FOREIGN KEY (resp_id) REFERENCES respondent (resp_id),
  FOREIGN KEY (q_id) REFERENCES question (q_id)
);
INSERT INTO answer VALUES
  (2, 3, 2, 'noisy kitchen'),
  (5, 1, 5, 'all good'),
  (3, 2, 2, NULL),
  (2, 3, 5, 'noisy kitchen'),
  (1, 3, 2, 'too noisy'),
  (2, 3, 4, 'too noisy'),
  (5, 4, 1, 'noisy kitchen'),
  (1, 2, 5, 'noisy kitchen');
