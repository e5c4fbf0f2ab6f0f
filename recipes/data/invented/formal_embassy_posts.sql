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
  (3, 'India', 'embassy', 507383, 157, 1933),
  (4, 'Japan', 'consulate', 1853354, 102, 1971),
  (5, 'Poland', 'consulate', 4826145, 77, 2011),
  (6, 'India', 'embassy', 8362178, 43, 1977),
  (7, 'Kenya', 'consulate', 5430519, 72, 2004),
  (8, 'Kenya', 'consulate', 4866668, 114, 1985);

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
  (1, 'Umar Kovac', 'male', 'counsellor', 59, 'Redcliff', 6),
  (2, 'Hamid Petrov', 'female', 'attache', 64, 'Ashby', 2),
  (3, 'Vera Novak', 'male', 'attache', 31, 'Harlow', 3),
  (4, 'Bram Kovac', 'male', 'ambassador', 41, 'Glenrock', 5),
  (5, 'Bram Quinn', 'male', 'ambassador', 44, 'Redcliff', 5),
  (6, 'Keiko Varga', 'male', 'ambassador', 28, 'Glenrock', 5),
  (7, 'Zoltan Silva', 'male', 'ambassador', 65, 'Kelso', 3),
  (8, 'Elif Fofana', 'female', 'counsellor', 46, 'Ashby', 5),
  (9, 'Farid Varga', 'female', 'attache', 58, 'Ashby', 3);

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
  (1, 'Lars Petrov', 'work', 194, 'refused', 325, 2),
  (2, 'Nuno Moreau', 'study', 138, 'refused', 164, 2),
  (3, 'Sunil Dunne', 'tourism', 210, 'pending', 93, 5),
  (4, 'Elif Ueda', 'work', 111, 'pending', 280, 5),
  (5, 'Tova Gruber', 'work', 122, 'refused', 154, 6),
  (6, 'Wim Petrov', 'study', 116, 'refused', 316, 1),
  (7, 'Pavel Ueda', 'work', 77, 'refused', 197, 2),
  (8, 'Greta Costa', 'work', 186, 'granted', 287, 4),
  (9, 'Mira Eklund', 'tourism', 50, 'refused', 226, 2),
  (10, 'Umar Kovac', 'tourism', 138, 'refused', 262, 8),
  (11, 'Wim Brandt', 'tourism', 91, 'pending', 342, 3),
  (12, 'Mira Tanaka', 'work', 62, 'pending', 230, 4),
  (13, 'Ada Novak', 'tourism', 63, 'refused', 174, 4),
  (14, 'Vera Gruber', 'work', 116, 'refused', 115, 2),
  (15, 'Rosa Rao', 'work', 27, 'granted', 103, 3),
  (16, 'Tova Fofana', 'study', 78, 'pending', 157, 7),
  (17, 'Zoltan Jansen', 'work', 121, 'granted', 218, 1),
  (18, 'Vera Silva', 'study', 30, 'refused', 275, 7),
  (19, 'Odile Young', 'work', 108, 'granted', 298, 8),
  (20, 'Keiko Novak', 'tourism', 228, 'granted', 132, 3);
