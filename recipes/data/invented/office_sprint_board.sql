CREATE TABLE Project (
  Id INTEGER PRIMARY KEY,
  Name TEXT,
  Client TEXT,
  Deadline DATE,
  Budget INTEGER
);
INSERT INTO Project VALUES
  (1, 'Beacon', 'Castell Group', '2020-06-17', 168674),
  (2, 'Atlas', 'Moreau Supply', '2021-09-20', 340024),
  (3, 'Compass', 'Brook Supply', '2022-02-09', 288561),
  (4, 'Drift', 'Kemp Media', '2020-06-04', 100970);

CREATE TABLE Developer (
  Id INTEGER PRIMARY KEY,
  Name TEXT,
  Seniority TEXT,
  DayRate INTEGER
);
INSERT INTO Developer VALUES
  (1, 'Ines Brook', 'mid', 554),
  (2, 'Farid Thorne', 'mid', 384),
  (3, 'Ravi Brook', 'lead', 826),
  (4, 'Wen Soler', 'junior', 876),
  (5, 'Dev Eriks', 'junior', 882);

CREATE TABLE Sprint (
  Id INTEGER PRIMARY KEY,
  ProjectId INTEGER REFERENCES Project(Id),
  Goal TEXT,
  StartsOn DATE
);
INSERT INTO Sprint VALUES
  (1, 2, 'Fix search', '2025-11-10'),
  (2, 2, 'Tidy reports', '2025-05-23'),
  (3, 2, 'Ship login', '2020-09-26'),
  (4, 3, 'Cut costs', '2020-05-22'),
  (5, 1, 'Fix search', '2020-01-24'),
  (6, 2, 'Launch beta', '2023-11-07'),
  (7, 3, 'Launch beta', '2020-02-13'),
  (8, 3, 'Ship login', '2020-03-17');

CREATE TABLE Task (
  Id INTEGER PRIMARY KEY,
  SprintId INTEGER REFERENCES Sprint(Id),
  Summary TEXT,
  Kind TEXT,
  Status TEXT,
  Assignee INTEGER REFERENCES Developer(Id),
  Reporter INTEGER REFERENCES Developer(Id),
  EstimateHours INTEGER,
  ActualHours INTEGER,
  StoryPoints INTEGER
);
INSERT INTO Task VALUES
  (1, 4, 'Update logo', 'story', 'done', 1, 3, 9, 49, 10),
  (2, 3, 'Login fails', 'chore', 'open', 2, 4, 39, 19, 11),
  (3, 6, 'Update logo', 'bug', 'blocked', 4, 1, 14, 50, 7),
  (4, 4, 'Login timeout', 'chore', 'done', 1, 3, 20, 50, 7),
  (5, 5, 'Fix totals', 'chore', 'open', 4, 1, 34, 3, 8),
  (6, 3, 'Slow search', 'chore', 'blocked', 3, 1, 32, 50, 5),
  (7, 3, 'Add export', 'chore', 'open', 4, 2, 11, 14, 3),
  (8, 6, 'Fix totals', 'story', 'blocked', NULL, 1, 36, 46, 8);
