CREATE TABLE Missions (
  Mission_ID INTEGER PRIMARY KEY,
  Host_Country TEXT,
  Kind TEXT,
  Budget INTEGER,
  Headcount INTEGER,
  Year_Opened INTEGER
);
INSERT INTO Missions VALUES
  (1, 'Kenya', 'delegation', 748990, 66, 1953),
  (2, 'India', 'delegation', 8449293, 18, 1941),
  (3, 'India', 'consulate', 507383, 157, 1933),
  (4, 'Japan', 'embassy', 1853354, 102, 1971),
  (5, 'Poland', 'embassy', 4826145, 77, 2011),
  (6, 'India', 'consulate', 8362178, 43, 1977),
  (7, 'Kenya', 'embassy', 5430519, 72, 2004),
  (8, 'Kenya', 'embassy', 4866668, 114, 1985);

CREATE TABLE Diplomats (
  Diplomat_ID INTEGER PRIMARY KEY,
  Name TEXT,
  Gender TEXT,
  Rank TEXT,
  Age INTEGER,
  Hometown TEXT,
  Mission_ID INTEGER REFERENCES Missions(Mission_ID)
);
INSERT INTO Diplomats VALUES
  (1, 'Umar Rao', 'female', 'ambassador', 42, 'Corwen', 7),
  (2, 'Rosa Lind', 'male', 'ambassador', 56, 'Ivybridge', 4),
  (3, 'Umar Kovac', 'female', 'ambassador', 35, 'Ivybridge', 6),
  (4, 'Hamid Petrov', 'male', 'ambassador', 58, 'Upwell', 5),
  (5, 'Vera Novak', 'male', 'attache', 38, 'Harlow', 3),
  (6, 'Bram Kovac', 'female', 'ambassador', 35, 'Harlow', 5),
  (7, 'Bram Quinn', 'female', 'ambassador', 68, 'Ashby', 2),
  (8, 'Keiko Varga', 'female', 'ambassador', 45, 'Ashby', 4),
  (9, 'Zoltan Silva', 'male', 'counsellor', 59, 'Ivybridge', 5);

CREATE TABLE Visas (
  Visa_ID INTEGER PRIMARY KEY,
  Applicant TEXT,
  Purpose TEXT,
  Fee INTEGER,
  Status TEXT,
  Stay_Days INTEGER,
  Diplomat_ID INTEGER REFERENCES Diplomats(Diplomat_ID)
);
INSERT INTO Visas VALUES
  (1, 'Rosa Walsh', 'study', 189, 'refused', 246, 6),
  (2, 'Pavel Ueda', 'tourism', 214, 'pending', 43, 7),
  (3, 'Rosa Petrov', 'tourism', 47, 'refused', 119, 8),
  (4, 'Pavel Quinn', 'work', 161, 'granted', 300, 7),
  (5, 'Vera Lind', 'tourism', 73, 'pending', 288, 6),
  (6, 'Jonas Rao', 'work', 192, 'refused', 251, 4),
  (7, 'Pavel Ito', 'work', 124, 'refused', 268, 4),
  (8, 'Zoltan Brandt', 'tourism', 181, 'granted', 112, 5),
  (9, 'Nuno Quinn', 'study', 220, 'refused', 96, 7),
  (10, 'Lars Kovac', 'tourism', 91, 'granted', 301, 4),
  (11, 'Lars Petrov', 'work', 161, 'granted', 275, 2),
  (12, 'Nuno Moreau', 'work', 22, 'refused', 144, 2),
  (13, 'Sunil Dunne', 'study', 164, 'granted', 338, 5),
  (14, 'Elif Ueda', 'tourism', 194, 'refused', 303, 5),
  (15, 'Tova Gruber', 'tourism', 143, 'refused', 51, 6),
  (16, 'Wim Petrov', 'tourism', 184, 'refused', 325, 1),
  (17, 'Greta Costa', 'work', 23, 'granted', 164, 2),
  (18, 'Mira Eklund', 'study', 194, 'granted', 93, 4),
  (19, 'Umar Kovac', 'study', 138, 'granted', 280, 2),
  (20, 'Wim Brandt', 'study', 210, 'granted', 154, 8);
