CREATE TABLE Maker (
  MakerId INTEGER PRIMARY KEY,
  Name TEXT,
  Speciality TEXT,
  MentorId INTEGER REFERENCES Maker (MakerId),
  City TEXT,
  HourlyRate INTEGER
);
INSERT INTO Maker VALUES
  (1, 'Suki Hale', 'engraving', NULL, 'Ghent', 56),
  (2, 'Emil Yilmaz', 'casting', 1, 'Antwerp', 61),
  (3, 'Mona Rahman', 'setting', 1, 'Antwerp', 20),
  (4, 'Bea Brandt', 'setting', 1, 'Ghent', 21),
  (5, 'Wes Kowal', 'casting', 3, 'Antwerp', 24),
  (6, 'Ada Whitlock', 'setting', 1, 'Antwerp', 75),
  (7, 'Omar Abbott', 'casting', 3, 'Ghent', 69),
  (8, 'Lena Farrow', 'engraving', 1, 'Antwerp', 54),
  (9, 'Hana Engel', 'setting', 2, 'Antwerp', 42),
  (10, 'Carla Lindqvist', 'engraving', 2, 'Ghent', 23);

CREATE TABLE Metal (
  MetalId INTEGER PRIMARY KEY,
  Name TEXT,
  PricePerGram REAL
);
INSERT INTO Metal VALUES
  (1, 'Sterling Silver', 35.48),
  (2, 'Yellow Gold', 26.13),
  (3, 'Rose Gold', 34.01),
  (4, 'Platinum', 43.92),
  (5, 'Titanium', 22.09),
  (6, 'Bronze', 23.78);

CREATE TABLE Piece (
  PieceId INTEGER PRIMARY KEY,
  Name TEXT,
  Type TEXT,
  MakerId INTEGER REFERENCES Maker (MakerId),
  MetalId INTEGER REFERENCES Metal (MetalId),
  WeightGrams REAL,
  TagPrice REAL,
  HoursToMake INTEGER
);
INSERT INTO Piece VALUES
  (1, 'Tide Ring', 'necklace', 6, 5, 31.05, 3021.76, 7),
  (2, 'Moth Brooch', 'earrings', 5, 1, 40.7, 501.0, 19),
  (3, 'Halo Pendant', 'ring', 3, 6, 13.93, 338.8, 8),
  (4, 'Twig Bangle', 'bracelet', 8, 5, 40.12, 3637.37, 19),
  (5, 'Comet Studs', 'earrings', 4, 4, 37.4, 2115.85, 26),
  (6, 'Knot Cufflinks', 'ring', 8, 6, 10.09, 877.09, 31),
  (7, 'Fern Band', 'ring', 7, 2, 17.41, 2358.89, 14),
  (8, 'Dew Drops', 'bracelet', 5, 3, 33.16, 3455.72, 19),
  (9, 'Orbit Chain', 'necklace', 6, 6, 6.39, 3061.09, 40),
  (10, 'Signet One', 'ring', 6, 4, 36.38, 3560.99, 9);

CREATE TABLE Gem (
  GemId INTEGER PRIMARY KEY,
  Name TEXT,
  Origin TEXT,
  Hardness INTEGER
);
INSERT INTO Gem VALUES
  (1, 'Sapphire', 'Brazil', 5),
  (2, 'Opal', 'Canada', 4),
  (3, 'Garnet', 'Sri Lanka', 10),
  (4, 'Diamond', 'Canada', 5),
  (5, 'Pearl', 'Canada', 4),
  (6, 'Topaz', 'Australia', 5);

CREATE TABLE Setting (
  PieceId INTEGER REFERENCES Piece (PieceId),
  GemId INTEGER REFERENCES Gem (GemId),
  Carats REAL,
  PRIMARY KEY (PieceId, GemId)
);
INSERT INTO Setting VALUES
  (8, 3, 2.46),
  (8, 6, 1.07),
  (1, 4, 2.13),
  (5, 2, 2.31),
  (9, 5, 2.89),
  (7, 3, 1.7),
  (5, 6, 2.98),
  (3, 5, 2.01),
  (7, 2, 1.99),
  (9, 3, 0.47),
  (9, 4, 0.39),
  (2, 1, 0.13),
  (7, 5, 2.4),
  (3, 3, 0.79),
  (2, 6, 2.54),
  (5, 3, 2.68),
  (7, 6, 1.06),
  (2, 5, 0.63);

CREATE TABLE Collector (
  CollectorId INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  City TEXT,
  Country TEXT,
  Email TEXT,
  IsVip INTEGER
);
INSERT INTO Collector VALUES
  (1, 'Clara', 'Voigt', 'Delft', 'Netherlands', 'clara98@example.org', 1),
  (2, 'Jade', 'Keane', 'Malmo', 'Sweden', 'jade76@example.com', 0),
  (3, 'Milo', 'Haddad', 'Osaka', 'Japan', 'milo59@example.org', 1),
  (4, 'Luis', 'Kowal', 'Krakow', 'Poland', 'luis17@mail.example', 1),
  (5, 'Pia', 'Novak', 'Vienna', 'Austria', 'pia23@example.com', 1),
  (6, 'Olga', 'Eze', 'Berlin', 'Germany', NULL, 0),
  (7, 'Dina', 'Engel', 'Lyon', 'France', 'dina57@example.com', 0),
  (8, 'Zane', 'Brandt', 'Vienna', 'Austria', 'zane76@example.org', 1),
  (9, 'Hana', 'Horvat', 'Curitiba', 'Brazil', NULL, 0),
  (10, 'Yara', 'Yilmaz', 'Berlin', 'Germany', NULL, 1),
  (11, 'Tara', 'Fontaine', 'Lyon', 'France', 'tara64@example.com', 1),
  (12, 'Ines', 'Tran', 'Chicago', 'USA', NULL, 1),
  (13, 'Kofi', 'Nair', 'Malmo', 'Sweden', 'kofi71@mail.example', 1),
  (14, 'Mona', 'Gill', 'Lyon', 'France', 'mona53@example.org', 1),
  (15, 'Ivo', 'Moreau', 'Chicago', 'USA', 'ivo25@example.org', 1);

CREATE TABLE Receipt (
  ReceiptId INTEGER PRIMARY KEY,
  CollectorId INTEGER REFERENCES Collector (CollectorId),
  IssuedOn DATE,
  Channel TEXT,
  Total REAL
);
INSERT INTO Receipt VALUES
  (1, 11, '2024-02-07', 'gallery', 1891.59),
  (2, 2, '2025-06-08', 'craft fair', 3084.88),
  (3, 11, '2025-05-09', 'online', 3642.25),
  (4, 6, '2024-05-05', 'online', 5936.72),
  (5, 9, '2025-05-18', 'craft fair', 2997.66),
  (6, 10, '2025-05-03', 'craft fair', 5338.43),
  (7, 13, '2023-02-25', 'craft fair', 282.14),
  (8, 12, '2025-06-05', 'craft fair', 970.4),
  (9, 13, '2025-04-19', 'gallery', 3895.33),
  (10, 1, '2023-12-25', 'craft fair', 2420.3),
  (11, 4, '2025-06-10', 'online', 3316.23),
  (12, 7, '2022-03-31', 'gallery', 882.56),
  (13, 8, '2023-12-24', 'online', 2853.32),
  (14, 2, '2024-03-19', 'online', 993.94),
  (15, 7, '2024-08-25', 'online', 1118.96),
  (16, 6, '2025-06-12', 'craft fair', 3636.08),
  (17, 10, '2022-09-18', 'gallery', 1228.31),
  (18, 5, '2024-10-07', 'craft fair', 1297.99),
  (19, 10, '2021-08-14', 'gallery', 3918.82),
  (20, 10, '2025-05-08', 'craft fair', 4991.64);

CREATE TABLE ReceiptItem (
  ReceiptItemId INTEGER PRIMARY KEY,
  ReceiptId INTEGER REFERENCES Receipt (ReceiptId),
  PieceId INTEGER REFERENCES Piece (PieceId),
  SoldFor REAL,
  Engraving TEXT
);
INSERT INTO ReceiptItem VALUES
  (1, 5, 1, 470.97, 'With love'),
  (2, 17, 9, 2297.66, NULL),
  (3, 17, 6, 1490.13, 'For Mum'),
  (4, 1, 5, 170.27, 'Forever'),
  (5, 2, 4, 865.11, 'Forever'),
  (6, 6, 5, 1666.83, 'Forever'),
  (7, 4, 7, 1172.22, NULL),
  (8, 9, 7, 3470.83, NULL),
  (9, 14, 5, 1011.88, 'With love'),
  (10, 14, 6, 2252.27, 'With love'),
  (11, 9, 7, 731.52, 'Forever'),
  (12, 11, 9, 459.39, 'Always'),
  (13, 4, 6, 2123.41, 'With love'),
  (14, 12, 9, 1434.96, 'Forever'),
  (15, 18, 5, 132.41, 'For Mum'),
  (16, 6, 9, 510.6, 'Forever'),
  (17, 4, 8, 3177.81, 'Forever'),
  (18, 1, 8, 2622.35, 'Always'),
  (19, 12, 4, 2773.9, 'With love'),
  (20, 19, 2, 1823.96, NULL);
