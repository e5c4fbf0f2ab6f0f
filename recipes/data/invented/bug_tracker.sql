CREATE TABLE Dev (
  DevId INTEGER PRIMARY KEY,
  Handle TEXT,
  Team TEXT,
  MentorId INTEGER,
  JoinedOn TEXT,
  NumCommits INTEGER,
  FOREIGN KEY (MentorId) REFERENCES Dev (DevId)
);
INSERT INTO Dev VALUES
  (1, 'Ember', 'core', NULL, '2022-07-16', 2319),
  (2, 'Fable', 'mobile', 5, '2025-05-13', 1723),
  (3, 'Beacon', 'mobile', 2, '2022-07-09', 2687),
  (4, 'Ripple', 'infra', 4, '2020-07-05', 1083),
  (5, 'Quill', 'mobile', 2, '2021-10-14', 483),
  (6, 'Thistle', 'mobile', 5, '2025-03-17', 1771),
  (7, 'Onyx', 'core', 3, '2022-12-10', 1668);

CREATE TABLE Component (
  CompId INTEGER PRIMARY KEY,
  Name TEXT,
  Language TEXT,
  LinesOfCode INTEGER
);
INSERT INTO Component VALUES
  (1, 'search', 'Rust', 5236),
  (2, 'export', 'Go', 20205),
  (3, 'parser', 'Python', 36068),
  (4, 'login', 'Rust', 61660),
  (5, 'billing', 'Rust', 85132);

CREATE TABLE Bug (
  BugId INTEGER PRIMARY KEY,
  Title TEXT,
  CompId INTEGER,
  Reporter INTEGER,
  Assignee INTEGER,
  Severity TEXT,
  IsOpen INTEGER,
  HoursSpent INTEGER,
  FOREIGN KEY (CompId) REFERENCES Component (CompId),
  FOREIGN KEY (Reporter) REFERENCES Dev (DevId),
  FOREIGN KEY (Assignee) REFERENCES Dev (DevId)
);
INSERT INTO Bug VALUES
  (1, 'Crash on save', 1, 1, 1, 'critical', 1, 59),
  (2, 'Blank page', 3, 5, 4, 'minor', 0, 36),
  (3, 'Lost draft', 4, 5, 4, 'major', 1, 59),
  (4, 'Wrong total', 3, 5, 1, 'major', 0, 49),
  (5, 'Slow start', 2, 4, 4, 'critical', 0, 13),
  (6, 'Crash at exit', 4, 2, 4, 'major', 0, 16);
