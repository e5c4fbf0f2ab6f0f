CREATE TABLE Press (
  Id INTEGER PRIMARY KEY,
  Name TEXT,
  City TEXT
);
INSERT INTO Press VALUES
  (1, 'Thin Ice', 'Dunedin'),
  (2, 'Magpie', 'Leeds'),
  (3, 'Salt Marsh', 'Sligo'),
  (4, 'Blue Door', 'Dunedin'),
  (5, 'Hedge School', 'Sligo'),
  (6, 'Ampersand', 'Leeds');

CREATE TABLE Magazine (
  Id INTEGER PRIMARY KEY,
  Name TEXT,
  PressId INTEGER REFERENCES Press(Id),
  Subscribers INTEGER,
  AnnualPrice REAL
);
INSERT INTO Magazine VALUES
  (1, 'Tideline', 2, 2065, 46.64),
  (2, 'The Moth Jar', 4, 4862, 15.07),
  (3, 'Verse Weekly', 3, 2253, 24.39),
  (4, 'Lichen', 3, 2243, 39.84),
  (5, 'North Light', 1, 5299, 13.11),
  (6, 'Inkwell', 6, 5955, 56.85),
  (7, 'Stanza Nine', 5, 2253, 38.16);

CREATE TABLE Issue (
  Id INTEGER PRIMARY KEY,
  Theme TEXT,
  MagazineId INTEGER REFERENCES Magazine(Id),
  ReleasedOn DATE,
  PrintRun INTEGER,
  Pages INTEGER
);
INSERT INTO Issue VALUES
  (1, 'Water', 2, '2024-11-19', 1561, 139),
  (2, 'Exile', 3, '2023-09-20', 2258, 138),
  (3, 'Machines', 7, '2022-12-19', 1530, 137),
  (4, 'Hunger', 4, '2025-01-22', 2301, 131),
  (5, 'Sleep', 5, '2024-03-30', 848, 79),
  (6, 'Borders', 1, '2025-05-28', 304, 116),
  (7, 'Gardens', 6, '2024-04-15', 1910, 94),
  (8, 'Noise', 7, '2025-04-23', 1871, 98),
  (9, 'Kin', 1, '2024-01-04', 2884, 60),
  (10, 'Maps', 5, '2023-11-30', 353, 130);

CREATE TABLE Form (
  Id INTEGER PRIMARY KEY,
  Name TEXT
);
INSERT INTO Form VALUES
  (1, 'Sonnet'),
  (2, 'Haiku'),
  (3, 'Ghazal'),
  (4, 'Ballad'),
  (5, 'Free Verse'),
  (6, 'Villanelle');

CREATE TABLE Poet (
  Id INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Country TEXT,
  BirthYear INTEGER,
  City TEXT
);
INSERT INTO Poet VALUES
  (1, 'Ona', 'Bright', 'Fiji', 1990, 'Sligo'),
  (2, 'Declan', 'Roche', 'Serbia', 1979, 'Suva'),
  (3, 'Farah', 'Naz', 'Nigeria', NULL, 'Nis'),
  (4, 'Miro', 'Vuk', 'Fiji', 1972, 'Sligo'),
  (5, 'Tess', 'Harlow', 'Serbia', 1993, 'Suva'),
  (6, 'Anselm', 'Dray', 'Fiji', 1970, 'Suva'),
  (7, 'Kiri', 'Moana', 'Ireland', NULL, 'Lagos'),
  (8, 'Joy', 'Obi', 'Ireland', 1986, 'Lagos');

CREATE TABLE Poem (
  Id INTEGER PRIMARY KEY,
  Title TEXT,
  IssueId INTEGER REFERENCES Issue(Id),
  PoetId INTEGER REFERENCES Poet(Id),
  FormId INTEGER REFERENCES Form(Id),
  LineCount INTEGER,
  FeePaid REAL,
  IsTranslation BOOLEAN
);
INSERT INTO Poem VALUES
  (1, 'Low Water', 8, 2, 6, 8, 84.82, 0),
  (2, 'My Fathers Coat', 7, 4, 3, 80, 141.84, 0),
  (3, 'Engine Song', 2, 2, 4, 29, 97.5, 1),
  (4, 'Bread', 9, 1, 1, 59, 85.33, 0),
  (5, 'Insomnia', 4, 5, 2, 46, 142.47, 1),
  (6, 'Checkpoint', 9, 5, 2, 26, 52.82, 0),
  (7, 'Pruning', 5, 3, 5, 3, 142.19, 1),
  (8, 'Static', 5, 1, 2, 17, 147.13, 1),
  (9, 'Cousins', 2, 6, 3, 77, 89.99, 0),
  (10, 'Legend', 4, 7, 5, 17, 49.48, 1),
  (11, 'Winter Bees', 3, 6, 1, 47, 82.24, 1),
  (12, 'Night Ferry', 8, 7, 3, 29, 98.36, 1),
  (13, 'Small Rain', 1, 6, 6, 22, 132.68, 1),
  (14, 'Orchard', 6, 4, 5, 32, 144.33, 0);

CREATE TABLE Prize (
  Id INTEGER PRIMARY KEY,
  Name TEXT,
  Purse INTEGER
);
INSERT INTO Prize VALUES
  (1, 'Laurel Cup', 2522),
  (2, 'New Voices', 1297),
  (3, 'Golden Quill', 2061),
  (4, 'Harbour Prize', 1549),
  (5, 'Readers Choice', 221),
  (6, 'Ash Medal', 2937);

CREATE TABLE Nomination (
  PoemId INTEGER REFERENCES Poem(Id),
  PrizeId INTEGER REFERENCES Prize(Id),
  Year INTEGER,
  Won BOOLEAN,
  PRIMARY KEY (PoemId, PrizeId)
);
INSERT INTO Nomination VALUES
  (7, 2, 2022, 1),
  (4, 5, 2022, 1),
  (8, 4, 2023, 0),
  (3, 3, 2023, 0),
  (5, 6, 2022, 1),
  (1, 2, 2022, 1),
  (9, 5, 2023, 1),
  (6, 1, 2025, 0),
  (4, 2, 2023, 0),
  (13, 6, 2023, 0),
  (5, 3, 2024, 1),
  (4, 3, 2025, 0),
  (11, 3, 2022, 0),
  (2, 4, 2025, 0),
  (12, 2, 2023, 1),
  (10, 3, 2023, 0),
  (2, 5, 2023, 1),
  (7, 6, 2024, 0),
  (12, 1, 2022, 1);
