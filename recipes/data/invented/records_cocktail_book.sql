CREATE TABLE Distillery (
  DistilleryId INTEGER PRIMARY KEY,
  Name TEXT,
  Country TEXT,
  Established INTEGER
);
INSERT INTO Distillery VALUES
  (1, 'Copper Fox', 'Scotland', 1797),
  (2, 'Isla Verde', 'Jamaica', 1924),
  (3, 'Old Tom Works', 'Mexico', 1878),
  (4, 'Highmoor', 'Scotland', 2003),
  (5, 'Casa Luna', 'Jamaica', 2001),
  (6, 'North Still', 'Scotland', 1836);

CREATE TABLE SpiritType (
  SpiritTypeId INTEGER PRIMARY KEY,
  Name TEXT
);
INSERT INTO SpiritType VALUES
  (1, 'Gin'),
  (2, 'Rum'),
  (3, 'Whisky'),
  (4, 'Tequila'),
  (5, 'Vermouth'),
  (6, 'Brandy');

CREATE TABLE Bottle (
  BottleId INTEGER PRIMARY KEY,
  Name TEXT,
  DistilleryId INTEGER REFERENCES Distillery(DistilleryId),
  SpiritTypeId INTEGER REFERENCES SpiritType(SpiritTypeId),
  Abv REAL,
  VolumeMl INTEGER,
  Cost REAL
);
INSERT INTO Bottle VALUES
  (1, 'Navy Dry', 3, 6, 42.1, 775, 79.58),
  (2, 'Dark Reserve', 3, 3, 53.8, 907, 66.3),
  (3, 'Peat Smoke', 1, 1, 36.3, 645, 35.17),
  (4, 'Blanco', 1, 4, 51.6, 711, 25.26),
  (5, 'Rosso', 2, 4, 40.4, 830, 46.75),
  (6, 'Orchard VS', 2, 3, 50.2, 569, 76.92),
  (7, 'Garden Gin', 5, 2, 27.5, 643, 62.44),
  (8, 'Overproof', 4, 5, 61.6, 393, 28.35),
  (9, 'Reposado', 6, 1, 24.3, 740, 61.37);

CREATE TABLE Glass (
  GlassId INTEGER PRIMARY KEY,
  Name TEXT,
  CapacityMl INTEGER
);
INSERT INTO Glass VALUES
  (1, 'Coupe', 359),
  (2, 'Highball', 385),
  (3, 'Rocks', 418),
  (4, 'Flute', 297),
  (5, 'Tiki Mug', 140),
  (6, 'Martini', 270);

CREATE TABLE Drink (
  DrinkId INTEGER PRIMARY KEY,
  Name TEXT,
  GlassId INTEGER REFERENCES Glass(GlassId),
  Method TEXT,
  MenuPrice REAL,
  PrepSeconds INTEGER,
  Garnish TEXT
);
INSERT INTO Drink VALUES
  (1, 'Night Porter', 1, 'built', 8.72, 183, 'cherry'),
  (2, 'Paloma Verde', 6, 'shaken', 10.78, 90, 'lime'),
  (3, 'Smoke Signal', 3, 'built', 14.09, 66, NULL),
  (4, 'Bee Sting', 1, 'built', 8.24, 215, 'mint'),
  (5, 'Harbour Sour', 4, 'built', 13.63, 151, 'mint'),
  (6, 'Velvet Fog', 5, 'stirred', 13.97, 38, 'lime'),
  (7, 'Jungle Bird', 6, 'shaken', 13.8, 62, NULL),
  (8, 'Last Tram', 2, 'built', 13.2, 160, 'mint'),
  (9, 'Red Hook', 3, 'built', 9.62, 185, 'cherry'),
  (10, 'Garden Party', 3, 'stirred', 10.27, 206, 'lime');

CREATE TABLE Pour (
  DrinkId INTEGER REFERENCES Drink(DrinkId),
  BottleId INTEGER REFERENCES Bottle(BottleId),
  AmountMl INTEGER,
  PRIMARY KEY (DrinkId, BottleId)
);
INSERT INTO Pour VALUES
  (7, 5, 31),
  (1, 7, 14),
  (3, 6, 10),
  (9, 2, 17),
  (2, 5, 14),
  (4, 5, 47),
  (3, 7, 34),
  (9, 4, 10),
  (8, 8, 53),
  (7, 1, 46),
  (8, 1, 15),
  (6, 7, 41),
  (7, 6, 22),
  (6, 3, 57),
  (6, 6, 24),
  (5, 5, 39),
  (4, 8, 24),
  (8, 3, 53),
  (1, 3, 54),
  (3, 4, 39);

CREATE TABLE Bar (
  BarId INTEGER PRIMARY KEY,
  Name TEXT,
  City TEXT
);
INSERT INTO Bar VALUES
  (1, 'The Snug', 'Bath'),
  (2, 'Rooftop', 'Lille'),
  (3, 'Cellar Door', 'Cork'),
  (4, 'Lobby', 'Lille'),
  (5, 'Pier Six', 'Lille'),
  (6, 'Back Room', 'Cork');

CREATE TABLE DrinkSale (
  SaleId INTEGER PRIMARY KEY,
  DrinkId INTEGER REFERENCES Drink(DrinkId),
  BarId INTEGER REFERENCES Bar(BarId),
  SoldAt DATETIME,
  Quantity INTEGER,
  UnitPrice REAL,
  HappyHour BOOLEAN
);
INSERT INTO DrinkSale VALUES
  (1, 2, 3, '2024-06-19 20:47:00', 4, 8.81, 0),
  (2, 8, 1, '2025-06-17 07:59:00', 6, 8.45, 0),
  (3, 4, 2, '2025-02-10 15:28:00', 3, 7.14, 0),
  (4, 4, 3, '2023-08-31 09:17:00', 3, 9.86, 1),
  (5, 4, 5, '2023-12-29 09:49:00', 1, 10.57, 0),
  (6, 1, 1, '2024-10-17 10:59:00', 6, 9.22, 0),
  (7, 5, 6, '2024-05-02 08:00:00', 3, 7.64, 0),
  (8, 5, 4, '2023-04-29 08:13:00', 5, 13.59, 0),
  (9, 7, 6, '2024-10-06 07:54:00', 6, 12.24, 0),
  (10, 3, 2, '2024-11-05 11:33:00', 4, 7.95, 1),
  (11, 9, 5, '2024-03-03 09:02:00', 2, 13.56, 0),
  (12, 1, 2, '2023-12-27 09:21:00', 3, 16.35, 0),
  (13, 7, 6, '2022-09-03 08:41:00', 1, 15.34, 1),
  (14, 2, 5, '2023-09-23 18:14:00', 5, 12.72, 1),
  (15, 6, 4, '2023-11-11 09:42:00', 4, 14.89, 0),
  (16, 2, 6, '2023-12-28 20:49:00', 5, 16.87, 1),
  (17, 7, 1, '2024-06-18 16:10:00', 4, 11.27, 0),
  (18, 7, 1, '2024-10-06 12:12:00', 1, 8.54, 0),
  (19, 9, 2, '2025-04-14 14:19:00', 5, 7.64, 1),
  (20, 3, 2, '2023-09-21 19:19:00', 6, 12.95, 0);
