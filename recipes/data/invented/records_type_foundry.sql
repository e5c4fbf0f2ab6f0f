CREATE TABLE Foundry (
  FoundryId INTEGER PRIMARY KEY,
  Name TEXT,
  City TEXT,
  Founded INTEGER
);
INSERT INTO Foundry VALUES
  (1, 'Hot Metal', 'Seoul', 1954),
  (2, 'Kern Club', 'Lisbon', 1983),
  (3, 'Ligature', 'Lisbon', 1997),
  (4, 'Northern Type', 'Basel', 1957),
  (5, 'Studio Serif', 'Lisbon', 1984),
  (6, 'Baseline', 'Lisbon', 1993);

CREATE TABLE Classification (
  ClassificationId INTEGER PRIMARY KEY,
  Name TEXT
);
INSERT INTO Classification VALUES
  (1, 'Serif'),
  (2, 'Sans'),
  (3, 'Slab'),
  (4, 'Script'),
  (5, 'Monospace'),
  (6, 'Blackletter');

CREATE TABLE Typeface (
  TypefaceId INTEGER PRIMARY KEY,
  Name TEXT,
  FoundryId INTEGER REFERENCES Foundry(FoundryId),
  ClassificationId INTEGER REFERENCES Classification(ClassificationId),
  Designer TEXT,
  ReleaseYear INTEGER
);
INSERT INTO Typeface VALUES
  (1, 'Almanac', 5, 2, 'Eva Roth', 2008),
  (2, 'Brisk', 3, 3, 'Eva Roth', 2006),
  (3, 'Corvid', 6, 5, 'Hye Kim', 2022),
  (4, 'Dockyard', 4, 4, 'Nuno Paz', 1993),
  (5, 'Elegy', 1, 1, 'Hye Kim', 2006),
  (6, 'Fathom', 4, 5, 'Hye Kim', 2016),
  (7, 'Gazette', 4, 6, 'Sam Orr', 2010),
  (8, 'Hinge', 2, 4, 'Nuno Paz', 2000);

CREATE TABLE Font (
  FontId INTEGER PRIMARY KEY,
  Name TEXT,
  TypefaceId INTEGER REFERENCES Typeface(TypefaceId),
  Weight INTEGER,
  Glyphs INTEGER,
  FileBytes INTEGER,
  IsItalic BOOLEAN,
  Price REAL
);
INSERT INTO Font VALUES
  (1, 'Text Regular', 1, 328, 1543, 1709582, 1, 104.3),
  (2, 'Text Bold', 4, 631, 1725, 1717585, 0, 112.37),
  (3, 'Display Light', 5, 325, 2574, 208378, 1, 110.41),
  (4, 'Display Black', 3, 457, 2955, 1627791, 1, 82.73),
  (5, 'Caption', 6, 502, 1881, 1677663, 0, 110.64),
  (6, 'Poster', 6, 266, 1291, 712259, 0, 82.96),
  (7, 'Book Italic', 2, 261, 2543, 1265882, 0, 78.21),
  (8, 'Narrow', 1, 447, 2375, 902157, 1, 110.48),
  (9, 'Wide', 3, 309, 1388, 2422534, 0, 115.22),
  (10, 'Hairline', 2, 354, 3872, 499583, 1, 27.07),
  (11, 'Headline', 7, 564, 2544, 1040010, 1, 77.52);

CREATE TABLE WritingSystem (
  SystemId INTEGER PRIMARY KEY,
  Name TEXT
);
INSERT INTO WritingSystem VALUES
  (1, 'Latin'),
  (2, 'Greek'),
  (3, 'Cyrillic'),
  (4, 'Arabic'),
  (5, 'Hangul'),
  (6, 'Thai');

CREATE TABLE FontCoverage (
  FontId INTEGER REFERENCES Font(FontId),
  SystemId INTEGER REFERENCES WritingSystem(SystemId),
  PRIMARY KEY (FontId, SystemId)
);
INSERT INTO FontCoverage VALUES
  (3, 2),
  (2, 1),
  (2, 6),
  (2, 2),
  (7, 5),
  (10, 6),
  (3, 5),
  (4, 1),
  (6, 1),
  (1, 6),
  (2, 5),
  (8, 5),
  (9, 5),
  (9, 4),
  (9, 1),
  (9, 6),
  (5, 4),
  (3, 3),
  (7, 4);

CREATE TABLE Client (
  ClientId INTEGER PRIMARY KEY,
  Name TEXT,
  Industry TEXT,
  Country TEXT,
  City TEXT
);
INSERT INTO Client VALUES
  (1, 'Orbit Bank', 'publishing', 'Brazil', 'Recife'),
  (2, 'Daily Grain', 'software', 'Brazil', 'Recife'),
  (3, 'Hoop Agency', 'software', 'Brazil', 'Recife'),
  (4, 'Vela Air', 'finance', 'Austria', 'Cork'),
  (5, 'Moss Books', 'publishing', 'Brazil', 'Graz'),
  (6, 'Tiny Apps', 'software', 'Austria', 'Cork'),
  (7, 'Civic Trust', 'publishing', 'Ireland', 'Recife');

CREATE TABLE Sale (
  SaleId INTEGER PRIMARY KEY,
  FontId INTEGER REFERENCES Font(FontId),
  ClientId INTEGER REFERENCES Client(ClientId),
  SoldOn DATE,
  Seats INTEGER,
  Total REAL,
  LicenceType TEXT
);
INSERT INTO Sale VALUES
  (1, 7, 4, '2023-06-12', 48, 546.11, 'app'),
  (2, 4, 6, '2024-08-20', 37, 277.1, 'web'),
  (3, 8, 1, '2024-09-12', 1, 1267.26, 'desktop'),
  (4, 6, 2, '2024-10-13', 48, 608.22, 'app'),
  (5, 7, 1, '2021-12-11', 4, 439.33, 'web'),
  (6, 4, 4, '2022-08-26', 8, 2272.59, 'desktop'),
  (7, 9, 4, '2024-04-19', 45, 1252.96, 'app'),
  (8, 10, 7, '2024-12-27', 17, 1149.91, 'desktop'),
  (9, 3, 5, '2023-11-09', 9, 1094.72, 'app'),
  (10, 5, 7, '2024-05-05', 42, 1031.17, 'app'),
  (11, 1, 5, '2024-11-10', 23, 492.8, 'app'),
  (12, 5, 6, '2024-06-25', 49, 1184.81, 'web'),
  (13, 6, 2, '2024-11-13', 49, 1086.46, 'desktop'),
  (14, 1, 2, '2022-08-19', 27, 1023.95, 'app'),
  (15, 10, 3, '2025-05-12', 29, 1432.23, 'web'),
  (16, 8, 6, '2024-03-16', 9, 2162.26, 'desktop'),
  (17, 1, 2, '2024-04-26', 27, 859.73, 'web'),
  (18, 8, 1, '2024-10-04', 30, 880.98, 'desktop'),
  (19, 2, 3, '2025-06-03', 50, 928.97, 'web'),
  (20, 1, 5, '2024-06-26', 32, 513.19, 'app');
