CREATE TABLE Block (
  BlockId INTEGER PRIMARY KEY,
  BlockName TEXT,
  Security TEXT,
  Cells INTEGER
);
INSERT INTO Block VALUES
  (1, 'Umber House', 'low', 97),
  (2, 'Alder House', 'high', 36),
  (3, 'Onyx House', 'high', 94),
  (4, 'Saffron House', 'high', 106),
  (5, 'Vesper House', 'medium', 64),
  (6, 'Drift House', 'medium', 160);

CREATE TABLE Volunteer (
  VolId INTEGER PRIMARY KEY,
  Name TEXT,
  Profession TEXT,
  Age INTEGER,
  Vetted DATE
);
INSERT INTO Volunteer VALUES
  (1, 'Zeno Oster', 'teacher', 50, '2020-08-23'),
  (2, 'Quinn Galt', 'lawyer', 72, '2025-02-27'),
  (3, 'Greta Norvik', 'retired', 80, '2019-12-24'),
  (4, 'Priya Norvik', 'lawyer', 63, '2021-12-20'),
  (5, 'Kira Rudd', 'retired', 79, '2019-08-25'),
  (6, 'Wim Galt', 'retired', 31, '2019-08-22');

CREATE TABLE Programme (
  ProgId INTEGER PRIMARY KEY,
  Title TEXT,
  Weeks INTEGER,
  Accredited TEXT
);
INSERT INTO Programme VALUES
  (1, 'Reading Aloud', 25, 'N'),
  (2, 'Creative Writing', 16, 'Y'),
  (3, 'Chess Club', 11, 'Y'),
  (4, 'Basic Maths', 8, 'N'),
  (5, 'Reading Circle', 24, 'N');

CREATE TABLE Class (
  ClassId INTEGER PRIMARY KEY,
  ProgId INTEGER,
  BlockId INTEGER,
  LedBy INTEGER,
  Enrolled INTEGER,
  Finished INTEGER,
  StartYear INTEGER,
  FOREIGN KEY (ProgId) REFERENCES Programme (ProgId),
  FOREIGN KEY (BlockId) REFERENCES Block (BlockId),
  FOREIGN KEY (LedBy) REFERENCES Volunteer (VolId)
);
INSERT INTO Class VALUES
  (1, 1, 2, 2, 15, 1, 2018),
  (2, 1, 4, 1, 6, 0, 2025),
  (3, 1, 4, 5, 9, 3, 2022),
  (4, 1, 5, 3, 20, 4, 2025),
  (5, 4, 1, 5, 20, 1, 2019),
  (6, 3, 4, 1, 6, 0, 2022),
  (7, 2, 4, 1, 17, 4, 2023);
