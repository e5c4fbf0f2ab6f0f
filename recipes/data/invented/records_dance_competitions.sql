CREATE TABLE Federation (
  FederationId INTEGER PRIMARY KEY,
  Name TEXT,
  Founded INTEGER
);
INSERT INTO Federation VALUES
  (1, 'Nordic Dance', 1953),
  (2, 'Atlantic Ballroom', 1968),
  (3, 'Danube Union', 1943),
  (4, 'Pacific Steps', 1968),
  (5, 'Iberia Baile', 1957),
  (6, 'Baltic League', 1992);

CREATE TABLE Studio (
  StudioId INTEGER PRIMARY KEY,
  Name TEXT,
  FederationId INTEGER REFERENCES Federation(FederationId),
  City TEXT
);
INSERT INTO Studio VALUES
  (1, 'Swing Time', 6, 'Graz'),
  (2, 'Casa Ritmo', 1, 'Riga'),
  (3, 'Silver Slipper', 4, 'Vigo'),
  (4, 'Top Hat', 5, 'Riga'),
  (5, 'Eight Count', 3, 'Vigo'),
  (6, 'La Pista', 6, 'Bergen'),
  (7, 'Quickfeet', 5, 'Vigo'),
  (8, 'Studio Vera', 2, 'Bergen');

CREATE TABLE Couple (
  CoupleId INTEGER PRIMARY KEY,
  Name TEXT,
  StudioId INTEGER REFERENCES Studio(StudioId),
  Grade TEXT,
  FormedYear INTEGER
);
INSERT INTO Couple VALUES
  (1, 'Berg and Lund', 4, 'amateur', 2009),
  (2, 'Ruiz and Paz', 1, 'senior', 2021),
  (3, 'Novak and Kral', 5, 'professional', 2015),
  (4, 'Ito and Mori', 2, 'professional', 2006),
  (5, 'Shaw and Dean', 3, 'senior', 2016),
  (6, 'Ozols and Liepa', 6, 'amateur', 2012),
  (7, 'Costa and Reis', 5, 'senior', 2017),
  (8, 'Haas and Wolf', 4, 'senior', 2023),
  (9, 'Kim and Seo', 7, 'amateur', 2005),
  (10, 'Roy and Blanc', 1, 'amateur', 2010);

CREATE TABLE Style (
  StyleId INTEGER PRIMARY KEY,
  Name TEXT
);
INSERT INTO Style VALUES
  (1, 'Latin'),
  (2, 'Standard'),
  (3, 'Smooth'),
  (4, 'Rhythm'),
  (5, 'Street'),
  (6, 'Folk');

CREATE TABLE Dance (
  DanceId INTEGER PRIMARY KEY,
  Name TEXT,
  StyleId INTEGER REFERENCES Style(StyleId),
  TempoBpm INTEGER
);
INSERT INTO Dance VALUES
  (1, 'Rumba', 6, 163),
  (2, 'Waltz', 1, 96),
  (3, 'Tango', 4, 89),
  (4, 'Jive', 5, 195),
  (5, 'Foxtrot', 3, 103),
  (6, 'Samba', 2, 159),
  (7, 'Polka', 5, 191),
  (8, 'Salsa', 1, 122);

CREATE TABLE Event (
  EventId INTEGER PRIMARY KEY,
  Name TEXT,
  City TEXT,
  HeldOn DATE,
  EntryFee INTEGER
);
INSERT INTO Event VALUES
  (1, 'Winter Open', 'Porto', '2022-11-07', 29),
  (2, 'Gold Cup', 'Vienna', '2024-01-21', 109),
  (3, 'Spring Ball', 'Riga', '2024-09-09', 46),
  (4, 'City Masters', 'Porto', '2024-10-08', 49),
  (5, 'Harbour Classic', 'Riga', '2024-06-11', 106),
  (6, 'Grand Final', 'Porto', '2022-12-19', 112);

CREATE TABLE Routine (
  RoutineId INTEGER PRIMARY KEY,
  CoupleId INTEGER REFERENCES Couple(CoupleId),
  DanceId INTEGER REFERENCES Dance(DanceId),
  EventId INTEGER REFERENCES Event(EventId),
  LengthSeconds INTEGER,
  TechniqueScore REAL,
  ArtistryScore REAL,
  Placing INTEGER,
  PrizeMoney INTEGER
);
INSERT INTO Routine VALUES
  (1, 2, 5, 6, 144, 4.7, 7.6, 1, 702),
  (2, 9, 4, 3, 183, 7.7, 5.6, 1, 707),
  (3, 1, 3, 1, 128, 8.2, 5.8, 4, 998),
  (4, 3, 7, 1, 142, 7.8, 5.7, 6, 870),
  (5, 2, 2, 1, 131, 7.2, 8.9, 2, 1512),
  (6, 6, 1, 2, 119, 7.2, 4.9, 6, 123),
  (7, 3, 7, 4, 225, 8.7, 9.3, 6, 1255),
  (8, 4, 4, 3, 106, 5.5, 7.3, 5, 645),
  (9, 1, 7, 6, 105, 8.0, 8.9, 3, 1877),
  (10, 8, 5, 3, 91, 6.6, 4.5, 4, 359),
  (11, 4, 7, 3, 150, 9.0, 8.8, 2, 844),
  (12, 4, 6, 4, 124, 8.0, 8.7, 2, 472),
  (13, 7, 5, 2, 220, 5.4, 8.2, 4, 1526),
  (14, 9, 7, 5, 224, 7.9, 6.9, 4, 1153),
  (15, 9, 3, 4, 172, 4.6, 4.7, 5, 1253),
  (16, 7, 2, 4, 106, 7.4, 6.5, 5, 117),
  (17, 9, 4, 1, 239, 6.7, 8.0, 5, 1124),
  (18, 5, 1, 6, 179, 9.8, 7.2, 4, 251),
  (19, 7, 6, 2, 138, 7.8, 5.8, 1, 226),
  (20, 1, 7, 5, 165, 9.2, 5.7, 1, 1041);
