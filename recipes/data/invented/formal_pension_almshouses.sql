CREATE TABLE Almshouse (
  House_Ref INTEGER PRIMARY KEY,
  House_Name TEXT,
  Benefactor TEXT,
  Endowed INTEGER,
  Flats INTEGER,
  Borough TEXT
);
INSERT INTO Almshouse VALUES
  (1, 'Willow Lodge', 'Rosa Ito', 1666, 8, 'Redcliff'),
  (2, 'Ashby Lodge', 'Mira Lind', 1860, 34, 'Thornby'),
  (3, 'Pippin Lodge', 'Umar Walsh', 1705, 10, 'Farley'),
  (4, 'Falcon Lodge', 'Elif Eklund', 1840, 60, 'Thornby'),
  (5, 'Hazel Lodge', 'Dmitri Eklund', 1665, 47, 'Farley'),
  (6, 'Harbour Lodge', 'Elif Fofana', 1663, 56, 'Harlow'),
  (7, 'Meadow Lodge', 'Elif Lind', 1759, 19, 'Harlow'),
  (8, 'Onyx Lodge', 'Nuno Petrov', 1880, 54, 'Farley'),
  (9, 'Indigo Lodge', 'Pavel Walsh', 1817, 46, 'Redcliff');

CREATE TABLE Resident (
  Resident_Ref INTEGER PRIMARY KEY,
  House_Ref INTEGER REFERENCES Almshouse(House_Ref),
  Given TEXT,
  Family TEXT,
  Age INTEGER,
  Former_Trade TEXT,
  Religion TEXT,
  Stipend INTEGER,
  Mobility TEXT
);
INSERT INTO Resident VALUES
  (1, 6, 'Lars', 'Fofana', 92, 'miner', 'Quaker', 27, 'wheelchair'),
  (2, 1, 'Keiko', 'Rao', 67, 'miner', 'Anglican', 110, 'wheelchair'),
  (3, 5, 'Jonas', 'Young', 79, 'nurse', 'Methodist', 81, 'independent'),
  (4, 7, 'Carys', 'Brandt', 87, 'weaver', 'Anglican', 47, 'independent'),
  (5, 8, 'Pavel', 'Tanaka', 83, 'miner', 'Quaker', 121, 'independent'),
  (6, 5, 'Greta', 'Novak', 101, 'nurse', 'Quaker', 82, 'cane'),
  (7, 7, 'Nuno', 'Walsh', 97, 'miner', 'Quaker', 36, 'cane'),
  (8, 7, 'Farid', 'Ueda', 78, 'weaver', 'Quaker', 37, 'wheelchair'),
  (9, 4, 'Rosa', 'Gruber', 89, 'miner', 'Quaker', 93, 'wheelchair'),
  (10, 1, 'Wim', 'Okafor', 62, 'sailor', 'Quaker', 131, 'independent'),
  (11, 7, 'Yara', 'Petrov', 72, 'weaver', 'Anglican', 144, 'independent'),
  (12, 5, 'Bram', 'Ito', 71, 'miner', 'Methodist', 79, 'independent'),
  (13, 1, 'Mira', 'Kovac', 71, 'nurse', 'Methodist', 138, 'wheelchair'),
  (14, 5, 'Dmitri', 'Dunne', 90, 'nurse', 'Methodist', 120, 'cane'),
  (15, 3, 'Vera', 'Haddad', 88, 'nurse', 'Anglican', 100, 'cane'),
  (16, 7, 'Hamid', 'Costa', 89, 'weaver', 'Methodist', 45, 'independent'),
  (17, 5, 'Umar', 'Jansen', 82, 'nurse', 'Quaker', 31, 'cane'),
  (18, 7, 'Zoltan', 'Silva', 79, 'nurse', 'Quaker', 61, 'cane'),
  (19, 5, 'Sunil', 'Varga', 88, 'nurse', 'Methodist', 25, 'wheelchair');

CREATE TABLE Warden (
  Warden_Ref INTEGER PRIMARY KEY,
  House_Ref INTEGER REFERENCES Almshouse(House_Ref),
  Warden_Name TEXT,
  Contract TEXT,
  Pay INTEGER,
  Since INTEGER
);
INSERT INTO Warden VALUES
  (1, 5, 'Odile Petrov', 'permanent', 33796, 1996),
  (2, 1, 'Dmitri Lind', 'temporary', 37061, 2010),
  (3, 6, 'Tova Haddad', 'temporary', 27392, 1997),
  (4, 3, 'Jonas Petrov', 'temporary', 20308, 2022),
  (5, 5, 'Keiko Walsh', 'permanent', 24805, 2016),
  (6, 8, 'Farid Petrov', 'permanent', 23133, 2014),
  (7, 1, 'Vera Petrov', 'temporary', 35547, 2006),
  (8, 3, 'Dmitri Quinn', 'temporary', 24391, 2024),
  (9, 4, 'Ada Brandt', 'temporary', 27134, 2012),
  (10, 4, 'Rosa Costa', 'temporary', 25409, 2014),
  (11, 8, 'Odile Ito', 'permanent', 37855, 1997),
  (12, 2, 'Pavel Dunne', 'permanent', 35545, 2012),
  (13, 4, 'Umar Lind', 'permanent', 25591, 2009),
  (14, 1, 'Wim Petrov', 'permanent', 30042, 1999),
  (15, 3, 'Hamid Quinn', 'permanent', 23085, 1998),
  (16, 1, 'Yara Brandt', 'temporary', 26833, 2023),
  (17, 7, 'Farid Novak', 'temporary', 33299, 2024),
  (18, 1, 'Zoltan Varga', 'permanent', 24834, 2019),
  (19, 3, 'Zoltan Quinn', 'temporary', 18879, 2014),
  (20, 8, 'Yara Ueda', 'temporary', 25846, 2017);
