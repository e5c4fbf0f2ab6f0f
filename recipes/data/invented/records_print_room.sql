CREATE TABLE School (
  Id INTEGER PRIMARY KEY,
  Name TEXT
);
INSERT INTO School VALUES
  (1, 'Danube'),
  (2, 'Edo'),
  (3, 'Antwerp'),
  (4, 'Glasgow'),
  (5, 'Oaxaca'),
  (6, 'Baltic');

CREATE TABLE Artist (
  Id INTEGER PRIMARY KEY,
  GivenName TEXT,
  Surname TEXT,
  SchoolId INTEGER REFERENCES School(Id),
  BirthYear INTEGER,
  Nationality TEXT
);
INSERT INTO Artist VALUES
  (1, 'Ilse', 'Kranz', 5, 1838, 'Mexican'),
  (2, 'Kenji', 'Oda', 6, 1894, 'Japanese'),
  (3, 'Pieter', 'Maes', 2, 1804, 'Austrian'),
  (4, 'Moira', 'Laird', 5, 1742, 'Austrian'),
  (5, 'Rufino', 'Soto', 3, 1803, 'Austrian'),
  (6, 'Aino', 'Kallas', 3, 1937, 'Flemish'),
  (7, 'Lucas', 'Wouters', 4, 1728, 'Japanese'),
  (8, 'Berthe', 'Roux', 1, 1919, 'Austrian');

CREATE TABLE Series (
  Id INTEGER PRIMARY KEY,
  Name TEXT,
  ArtistId INTEGER REFERENCES Artist(Id)
);
INSERT INTO Series VALUES
  (1, 'River Views', 2),
  (2, 'The Trades', 4),
  (3, 'Night Studies', 6),
  (4, 'Twelve Months', 7),
  (5, 'Ruins', 1),
  (6, 'Harvest', 7),
  (7, 'Masks', 3),
  (8, 'Sea Walls', 5),
  (9, 'Birds of Prey', 3);

CREATE TABLE Technique (
  Id INTEGER PRIMARY KEY,
  Name TEXT
);
INSERT INTO Technique VALUES
  (1, 'Etching'),
  (2, 'Woodcut'),
  (3, 'Lithograph'),
  (4, 'Mezzotint'),
  (5, 'Aquatint'),
  (6, 'Linocut');

CREATE TABLE Print (
  Id INTEGER PRIMARY KEY,
  Title TEXT,
  SeriesId INTEGER REFERENCES Series(Id),
  TechniqueId INTEGER REFERENCES Technique(Id),
  YearMade INTEGER,
  HeightMm INTEGER,
  WidthMm INTEGER,
  EditionSize INTEGER,
  Valuation INTEGER,
  IsSigned BOOLEAN
);
INSERT INTO Print VALUES
  (1, 'The Ferry', 8, 3, 1932, 460, 853, 101, 24207, 1),
  (2, 'Rope Maker', 1, 5, 1878, 642, 929, 114, 10012, 0),
  (3, 'Lamplight', 4, 1, 1980, 549, 419, NULL, 32811, 0),
  (4, 'January', 6, 2, 1907, 521, 227, 122, 27189, 1),
  (5, 'Broken Arch', 4, 2, 1817, 630, 818, 76, 12340, 1),
  (6, 'Gleaners', 7, 6, 1813, 169, 565, 273, 9489, 0),
  (7, 'Red Mask', 6, 4, 1821, 488, 511, NULL, 4376, 0),
  (8, 'High Water', 3, 6, 1907, 284, 456, 280, 10405, 1),
  (9, 'Kestrel', 2, 3, 1803, 675, 456, 134, 27494, 0),
  (10, 'The Cooper', 5, 3, 1783, 711, 440, 263, 3474, 0),
  (11, 'Moonrise', 2, 4, 1762, 115, 732, NULL, 12174, 1),
  (12, 'Old Bridge', 8, 3, 1832, 498, 262, 262, 9808, 1);

CREATE TABLE Venue (
  Id INTEGER PRIMARY KEY,
  Name TEXT,
  City TEXT,
  Country TEXT
);
INSERT INTO Venue VALUES
  (1, 'Corn Exchange', 'Dundee', 'Switzerland'),
  (2, 'Kunsthaus Ost', 'Dundee', 'Scotland'),
  (3, 'The Granary', 'Turin', 'Italy'),
  (4, 'Pier Gallery', 'Basel', 'Italy'),
  (5, 'Villa Rosa', 'Basel', 'Switzerland'),
  (6, 'Mill Hall', 'Dundee', 'Switzerland');

CREATE TABLE Exhibition (
  Id INTEGER PRIMARY KEY,
  Name TEXT,
  VenueId INTEGER REFERENCES Venue(Id),
  OpensOn DATE,
  ClosesOn DATE,
  Budget INTEGER
);
INSERT INTO Exhibition VALUES
  (1, 'Black and White', 2, '2025-06-05', '2025-08-14', 43240),
  (2, 'Working Lives', 3, '2023-09-29', '2024-01-22', 89784),
  (3, 'After Dark', 5, '2025-04-03', '2025-07-16', 13212),
  (4, 'Water Marks', 4, '2023-06-22', '2023-08-06', 20961),
  (5, 'Cut and Ink', 3, '2023-12-22', '2024-01-23', 89498),
  (6, 'Small Wonders', 6, '2023-12-05', '2024-03-19', 17315),
  (7, 'Faces', 1, '2024-04-06', '2024-04-19', 7921);

CREATE TABLE ExhibitionPrint (
  ExhibitionId INTEGER REFERENCES Exhibition(Id),
  PrintId INTEGER REFERENCES Print(Id),
  LoanFee INTEGER,
  WallNo INTEGER,
  PRIMARY KEY (ExhibitionId, PrintId)
);
INSERT INTO ExhibitionPrint VALUES
  (1, 1, 1015, 12),
  (5, 11, 729, 1),
  (3, 6, 677, 8),
  (1, 6, 688, 2),
  (2, 3, 341, 10),
  (4, 9, 1260, 10),
  (1, 2, 70, 8),
  (1, 5, 220, 8),
  (1, 10, 172, 12),
  (4, 1, 1473, 12),
  (6, 6, 680, 11),
  (2, 2, 138, 4),
  (3, 10, 353, 12),
  (7, 8, 517, 6),
  (3, 4, 1312, 4),
  (6, 9, 239, 7),
  (4, 7, 1445, 2),
  (2, 8, 972, 4),
  (7, 9, 1464, 7);
