CREATE TABLE Teams (
  TeamID INTEGER PRIMARY KEY,
  TeamName TEXT,
  Track TEXT,
  TableNo INTEGER
);
INSERT INTO Teams VALUES
  (1, 'Meadow Coders', 'health', 23),
  (2, 'Vesper Coders', 'health', 7),
  (3, 'Lantern Coders', 'climate', 34),
  (4, 'Cobalt Coders', 'fintech', 3),
  (5, 'Willow Coders', 'health', 4),
  (6, 'Indigo Coders', 'health', 33),
  (7, 'Harbor Coders', 'health', 40),
  (8, 'Saffron Coders', 'climate', 26);

CREATE TABLE Hackers (
  HackerID INTEGER PRIMARY KEY,
  FullName TEXT,
  University TEXT,
  YearOfStudy INTEGER,
  ShirtSize TEXT,
  TeamID INTEGER,
  FOREIGN KEY (TeamID) REFERENCES Teams (TeamID)
);
INSERT INTO Hackers VALUES
  (1, 'Edith Dunmoor', 'Onyx Tech', 2, 'M', NULL),
  (2, 'Sami Aldren', 'Quill Tech', 5, 'L', 1),
  (3, 'Edith Rudd', 'Fable Tech', 2, 'S', 6),
  (4, 'Greta Hollin', 'Meadow Tech', 5, 'S', 7),
  (5, 'Yara Brisk', 'Kestrel Tech', 3, 'S', 5),
  (6, 'Ada Oster', 'Saffron Tech', 4, 'M', 1),
  (7, 'Jonas Oster', 'Umber Tech', 2, 'M', 5);

CREATE TABLE Judges (
  JudgeID INTEGER PRIMARY KEY,
  FullName TEXT,
  Employer TEXT
);
INSERT INTO Judges VALUES
  (1, 'Quinn Norvik', 'Harbor Systems'),
  (2, 'Hugo Oster', 'Nimbus Systems'),
  (3, 'Kira Hollin', 'Cobalt Systems'),
  (4, 'Cleo Brisk', 'Kestrel Systems'),
  (5, 'Sami Quarrie', 'Fable Systems'),
  (6, 'Sami Aldren', 'Quill Systems'),
  (7, 'Sami Norvik', 'Zephyr Systems');

CREATE TABLE Scores (
  JudgeID INTEGER,
  TeamID INTEGER,
  Originality INTEGER,
  Polish INTEGER,
  FOREIGN KEY (JudgeID) REFERENCES Judges (JudgeID),
  FOREIGN KEY (TeamID) REFERENCES Teams (TeamID)
);
INSERT INTO Scores VALUES
  (4, 2, 4, 3),
  (5, 1, 6, 2),
  (2, 5, 1, 10),
  (5, 2, 4, 5),
  (3, 6, 6, 6),
  (2, 5, 4, 5),
  (6, 2, 10, 3);
