CREATE TABLE Artisan (
  ArtisanID INTEGER PRIMARY KEY,
  FullName TEXT,
  Country TEXT,
  YearsExperience INTEGER,
  Wage INTEGER
);
INSERT INTO Artisan VALUES
  (1, 'Pavel Ito', 'Poland', 10, 23),
  (2, 'Greta Novak', 'Portugal', 33, 36),
  (3, 'Zoltan Walsh', 'Ghana', 14, 34),
  (4, 'Tova Brandt', 'Canada', 10, 28),
  (5, 'Odile Quinn', 'Poland', 28, 25),
  (6, 'Rosa Quinn', 'Ghana', 19, 39),
  (7, 'Wim Eklund', 'Peru', 24, 15),
  (8, 'Pavel Gruber', 'Ghana', 12, 32);

CREATE TABLE Furnace (
  FurnaceID INTEGER PRIMARY KEY,
  Label TEXT,
  Fuel TEXT,
  MaxTemp INTEGER,
  Capacity INTEGER
);
INSERT INTO Furnace VALUES
  (1, 'Onyx', 'gas', 1238, 66),
  (2, 'Bramble', 'wood', 1306, 141),
  (3, 'Pippin', 'electric', 1208, 52),
  (4, 'Amber', 'electric', 1405, 246),
  (5, 'Hazel', 'wood', 1541, 85),
  (6, 'Nimbus', 'gas', 1340, 102),
  (7, 'Meadow', 'wood', 1547, 115),
  (8, 'Thistle', 'electric', 1460, 197),
  (9, 'Marble', 'gas', 1371, 350),
  (10, 'Comet', 'gas', 1291, 311),
  (11, 'Juniper', 'electric', 1207, 291);

CREATE TABLE Piece (
  PieceID INTEGER PRIMARY KEY,
  Title TEXT,
  Form TEXT,
  Colour TEXT,
  Height INTEGER,
  Price INTEGER,
  ArtisanID INTEGER REFERENCES Artisan(ArtisanID),
  FurnaceID INTEGER REFERENCES Furnace(FurnaceID)
);
INSERT INTO Piece VALUES
  (1, 'Clover Glow', 'vase', 'clear', 42, 496, 7, 7),
  (2, 'Harbour Glow', 'goblet', 'green', 46, 775, 7, 4),
  (3, 'Onyx Glow', 'goblet', 'clear', 12, 638, 6, 2),
  (4, 'Sorrel Glow', 'lamp', 'blue', 10, 539, 2, 7),
  (5, 'Nimbus Glow', 'goblet', 'red', 37, 1182, 5, 8),
  (6, 'Marble Glow', 'bowl', 'clear', 15, 935, 6, 5),
  (7, 'Juniper Glow', 'lamp', 'blue', 48, 173, 2, 9),
  (8, 'Zephyr Glow', 'bowl', 'green', 30, 157, 4, 6),
  (9, 'Thistle Glow', 'bowl', 'green', 14, 447, 6, 10),
  (10, 'Ember Glow', 'vase', 'red', 19, 972, 5, 3),
  (11, 'Amber Glow', 'lamp', 'green', 21, 981, 7, 4),
  (12, 'Willow Glow', 'bowl', 'blue', 19, 431, 2, 5),
  (13, 'Falcon Glow', 'lamp', 'red', 57, 284, 3, 9),
  (14, 'Hazel Glow', 'bowl', 'blue', 29, 198, 3, 5),
  (15, 'Bramble Glow', 'vase', 'red', 19, 667, 1, 9),
  (16, 'Saffron Glow', 'bowl', 'blue', 43, 896, 4, 5),
  (17, 'Pippin Glow', 'lamp', 'red', 51, 902, 2, 7),
  (18, 'Indigo Glow', 'vase', 'clear', 21, 807, 6, 8);
