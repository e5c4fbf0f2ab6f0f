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
  (1, 'Rosa Lind', 'male', 'attache', 58, 'Ivybridge', 4),
  (2, 'Umar Kovac', 'male', 'counsellor', 38, 'Ashby', 5),
  (3, 'Hamid Petrov', 'male', 'ambassador', 35, 'Selby', 4),
  (4, 'Vera Novak', 'male', 'ambassador', 68, 'Kelso', 3),
  (5, 'Bram Kovac', 'female', 'attache', 45, 'Selby', 4),
  (6, 'Bram Quinn', 'male', 'counsellor', 59, 'Ivybridge', 3),
  (7, 'Keiko Varga', 'female', 'counsellor', 64, 'Selby', 4),
  (8, 'Zoltan Silva', 'female', 'ambassador', 31, 'Redcliff', 6),
  (9, 'Elif Fofana', 'female', 'attache', 41, 'Ashby', 2);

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
  (1, 'Pavel Ito', 'tourism', 181, 'refused', 96, 4),
  (2, 'Zoltan Brandt', 'study', 220, 'granted', 301, 4),
  (3, 'Nuno Quinn', 'study', 91, 'granted', 275, 5),
  (4, 'Lars Kovac', 'work', 161, 'refused', 144, 7),
  (5, 'Lars Petrov', 'study', 22, 'granted', 338, 4),
  (6, 'Nuno Moreau', 'tourism', 164, 'refused', 303, 2),
  (7, 'Sunil Dunne', 'work', 194, 'granted', 51, 2),
  (8, 'Elif Ueda', 'tourism', 143, 'granted', 325, 5),
  (9, 'Tova Gruber', 'study', 184, 'refused', 164, 5),
  (10, 'Wim Petrov', 'tourism', 23, 'granted', 93, 6),
  (11, 'Pavel Ueda', 'tourism', 194, 'granted', 280, 1),
  (12, 'Greta Costa', 'work', 138, 'granted', 154, 2),
  (13, 'Mira Eklund', 'work', 210, 'refused', 316, 4),
  (14, 'Umar Kovac', 'study', 111, 'pending', 197, 2),
  (15, 'Wim Brandt', 'study', 122, 'granted', 287, 8),
  (16, 'Mira Tanaka', 'work', 116, 'granted', 226, 3),
  (17, 'Ada Novak', 'work', 77, 'granted', 262, 4),
  (18, 'Vera Gruber', 'tourism', 186, 'refused', 342, 4),
  (19, 'Rosa Rao', 'study', 50, 'pending', 230, 2),
  (20, 'Tova Fofana', 'tourism', 138, 'refused', 174, 3);
