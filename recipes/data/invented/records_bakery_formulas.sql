CREATE TABLE Mill (
  MillID INTEGER PRIMARY KEY,
  Name TEXT,
  Region TEXT
);
INSERT INTO Mill VALUES
  (1, 'Stoneground Co', 'Beauce'),
  (2, 'Shipley', 'Beauce'),
  (3, 'Moulin Bleu', 'Wessex'),
  (4, 'Prairie Gold', 'Beauce'),
  (5, 'Watermill', 'Alberta'),
  (6, 'Old Forge', 'Alberta');

CREATE TABLE Grain (
  GrainID INTEGER PRIMARY KEY,
  Name TEXT,
  HasGluten BOOLEAN
);
INSERT INTO Grain VALUES
  (1, 'Wheat', 0),
  (2, 'Rye', 1),
  (3, 'Spelt', 1),
  (4, 'Einkorn', 0),
  (5, 'Barley', 1),
  (6, 'Oat', 1);

CREATE TABLE Flour (
  FlourID INTEGER PRIMARY KEY,
  Name TEXT,
  MillID INTEGER REFERENCES Mill(MillID),
  GrainID INTEGER REFERENCES Grain(GrainID),
  ProteinPct REAL,
  PricePerKg REAL,
  Organic BOOLEAN
);
INSERT INTO Flour VALUES
  (1, 'Strong White', 5, 2, 11.6, 2.34, 1),
  (2, 'Dark Rye', 1, 4, 14.0, 4.47, 1),
  (3, 'Wholemeal', 3, 4, 15.0, 0.83, 1),
  (4, 'Tipo Fine', 5, 1, 13.2, 1.22, 0),
  (5, 'Heritage Blend', 3, 1, 9.3, 1.64, 0),
  (6, 'Malthouse', 6, 5, 7.1, 3.96, 1),
  (7, 'Light Spelt', 2, 6, 7.4, 4.22, 0),
  (8, 'Pastry Soft', 4, 6, 11.3, 2.09, 1),
  (9, 'Pinhead', 6, 3, 13.9, 1.19, 0);

CREATE TABLE Category (
  CategoryID INTEGER PRIMARY KEY,
  Name TEXT
);
INSERT INTO Category VALUES
  (1, 'Sourdough'),
  (2, 'Flatbread'),
  (3, 'Bun'),
  (4, 'Pastry'),
  (5, 'Cracker'),
  (6, 'Tin Loaf');

CREATE TABLE Formula (
  FormulaID INTEGER PRIMARY KEY,
  Name TEXT,
  CategoryID INTEGER REFERENCES Category(CategoryID),
  HydrationPct INTEGER,
  ProofMinutes INTEGER,
  OvenTempC INTEGER,
  RetailPrice REAL
);
INSERT INTO Formula VALUES
  (1, 'Country Boule', 5, 71, 881, 255, 5.83),
  (2, 'Pumpernickel', 5, 72, 269, 207, 1.65),
  (3, 'Focaccia', 1, 85, 318, 190, 4.47),
  (4, 'Cardamom Knot', 2, 81, 772, 248, 5.72),
  (5, 'Croissant', 6, 55, 472, 223, 2.95),
  (6, 'Crispbread', 4, 64, 571, 208, 6.61),
  (7, 'Sandwich White', 5, 66, 529, 195, 4.37),
  (8, 'Bagel', 5, 72, 95, 236, 6.44),
  (9, 'Seeded Batard', 3, 78, 265, 201, 2.56),
  (10, 'Pitta', 2, 62, 273, 195, 1.22);

CREATE TABLE FormulaFlour (
  FormulaID INTEGER REFERENCES Formula(FormulaID),
  FlourID INTEGER REFERENCES Flour(FlourID),
  Grams INTEGER,
  PRIMARY KEY (FormulaID, FlourID)
);
INSERT INTO FormulaFlour VALUES
  (1, 4, 897),
  (8, 7, 767),
  (8, 8, 659),
  (2, 4, 522),
  (5, 3, 340),
  (9, 1, 638),
  (4, 3, 427),
  (2, 3, 286),
  (4, 6, 651),
  (7, 4, 658),
  (3, 2, 914),
  (1, 8, 791),
  (9, 5, 260),
  (6, 4, 665),
  (9, 7, 107),
  (1, 6, 884),
  (2, 2, 335),
  (1, 7, 437),
  (6, 6, 864),
  (5, 5, 997);

CREATE TABLE Baker (
  BakerID INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Shift TEXT
);
INSERT INTO Baker VALUES
  (1, 'Ines', 'Faro', 'day'),
  (2, 'Karl', 'Brot', 'night'),
  (3, 'Mo', 'Salah', 'night'),
  (4, 'Yan', 'Wu', 'early'),
  (5, 'Bridie', 'Keane', 'night'),
  (6, 'Teo', 'Rossi', 'early');

CREATE TABLE Bake (
  BakeID INTEGER PRIMARY KEY,
  FormulaID INTEGER REFERENCES Formula(FormulaID),
  BakerID INTEGER REFERENCES Baker(BakerID),
  BakedAt DATETIME,
  UnitsMade INTEGER,
  UnitsWasted INTEGER,
  Score INTEGER
);
INSERT INTO Bake VALUES
  (1, 9, 3, '2024-03-06 16:55:00', 59, 7, 6),
  (2, 5, 4, '2024-04-13 18:09:00', 238, 18, 1),
  (3, 5, 4, '2024-08-26 12:39:00', 201, 7, NULL),
  (4, 1, 5, '2024-05-31 10:18:00', 27, 17, 7),
  (5, 4, 4, '2023-06-21 18:07:00', 50, 11, 6),
  (6, 3, 6, '2022-10-22 20:13:00', 124, 18, 8),
  (7, 2, 6, '2023-08-19 17:08:00', 81, 8, NULL),
  (8, 8, 1, '2024-10-02 21:40:00', 131, 3, 1),
  (9, 4, 2, '2023-07-09 18:07:00', 189, 8, 4),
  (10, 6, 5, '2022-08-12 20:13:00', 225, 13, 4),
  (11, 3, 4, '2025-05-09 11:21:00', 211, 6, NULL),
  (12, 6, 6, '2022-06-12 17:52:00', 98, 7, 4),
  (13, 9, 4, '2025-01-12 11:47:00', 111, 4, 4),
  (14, 8, 5, '2024-10-01 10:52:00', 123, 16, 2),
  (15, 9, 5, '2024-10-27 20:19:00', 126, 14, NULL),
  (16, 5, 4, '2024-02-26 20:39:00', 107, 11, 6),
  (17, 8, 1, '2025-02-20 17:13:00', 178, 18, 1),
  (18, 3, 5, '2024-09-13 11:15:00', 222, 17, 4),
  (19, 4, 4, '2022-06-29 08:07:00', 90, 6, NULL),
  (20, 7, 3, '2024-06-22 21:11:00', 212, 16, 3);
