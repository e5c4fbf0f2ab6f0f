CREATE TABLE Oasis (
  OasisID INTEGER PRIMARY KEY,
  OasisName TEXT,
  Territory TEXT,
  Population INTEGER,
  WellCount INTEGER
);
INSERT INTO Oasis VALUES
  (1, 'Juniper Wells', 'Corwen', 5409, 1),
  (2, 'Ashby Wells', 'Wexcombe', 5102, 9),
  (3, 'Penrith Wells', 'Wexcombe', 889, 10),
  (4, 'Dunmore Wells', 'Glenrock', 8673, 5),
  (5, 'Redcliff Wells', 'Corwen', 4070, 22),
  (6, 'Lydney Wells', 'Lydney', 7151, 7),
  (7, 'Kelso Wells', 'Lydney', 630, 17),
  (8, 'Ivybridge Wells', 'Glenrock', 834, 2),
  (9, 'Glenrock Wells', 'Glenrock', 5854, 20),
  (10, 'Harlow Wells', 'Farley', 3793, 25);

CREATE TABLE Guide (
  GuideID INTEGER PRIMARY KEY,
  GuideName TEXT,
  Tribe TEXT,
  Age INTEGER,
  DailyRate INTEGER
);
INSERT INTO Guide VALUES
  (1, 'Umar Haddad', 'Kel', 60, 51),
  (2, 'Hamid Varga', 'Azar', 27, 109),
  (3, 'Lars Tanaka', 'Beni', 42, 103),
  (4, 'Keiko Dunne', 'Kel', 39, 52),
  (5, 'Bram Silva', 'Azar', 21, 94),
  (6, 'Rosa Fofana', 'Ouled', 49, 60),
  (7, 'Dmitri Kovac', 'Ouled', 24, 109),
  (8, 'Dmitri Novak', 'Beni', 57, 75),
  (9, 'Wim Ueda', 'Kel', 42, 85);

CREATE TABLE Caravan (
  CaravanID INTEGER PRIMARY KEY,
  GuideID INTEGER REFERENCES Guide(GuideID),
  OasisID INTEGER REFERENCES Oasis(OasisID),
  Cargo TEXT,
  Camels INTEGER,
  Distance INTEGER,
  Season TEXT,
  Profit INTEGER
);
INSERT INTO Caravan VALUES
  (1, 7, 5, 'copper', 120, 645, 'autumn', 9611),
  (2, 4, 5, 'copper', 224, 704, 'winter', 19609),
  (3, 4, 8, 'cloth', 26, 119, 'winter', 4696),
  (4, 4, 6, 'salt', 83, 772, 'autumn', 18856),
  (5, 4, 6, 'salt', 85, 850, 'autumn', 1280),
  (6, 6, 7, 'dates', 109, 335, 'autumn', 18373),
  (7, 1, 1, 'cloth', 215, 993, 'autumn', 12587),
  (8, 1, 1, 'salt', 149, 1330, 'spring', 7113),
  (9, 5, 5, 'cloth', 243, 429, 'spring', 15174),
  (10, 2, 2, 'cloth', 76, 672, 'autumn', 3300),
  (11, 3, 7, 'salt', 73, 1308, 'spring', 3140),
  (12, 2, 2, 'copper', 84, 1016, 'spring', 15728),
  (13, 4, 2, 'dates', 129, 408, 'spring', 3093),
  (14, 1, 6, 'copper', 71, 940, 'winter', 10303),
  (15, 1, 4, 'cloth', 143, 1041, 'autumn', 12115),
  (16, 6, 5, 'salt', 57, 878, 'winter', 2780),
  (17, 1, 7, 'salt', 48, 175, 'autumn', 16368),
  (18, 5, 5, 'dates', 230, 1097, 'winter', 8827);
