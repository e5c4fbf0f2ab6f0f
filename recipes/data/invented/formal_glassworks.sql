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
  (1, 'Onyx', 'wood', 1238, 66),
  (2, 'Bramble', 'electric', 1306, 141),
  (3, 'Pippin', 'gas', 1208, 52),
  (4, 'Amber', 'gas', 1405, 246),
  (5, 'Hazel', 'electric', 1541, 85),
  (6, 'Nimbus', 'wood', 1340, 102),
  (7, 'Meadow', 'electric', 1547, 115),
  (8, 'Thistle', 'gas', 1460, 197),
  (9, 'Marble', 'wood', 1371, 350),
  (10, 'Comet', 'wood', 1291, 311),
  (11, 'Juniper', 'gas', 1207, 291);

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
  (1, 'Clover Glow', 'lamp', 'clear', 42, 496, 7, 7),
  (2, 'Harbour Glow', 'bowl', 'green', 46, 775, 7, 4),
  (3, 'Onyx Glow', 'bowl', 'clear', 12, 638, 6, 2),
  (4, 'Sorrel Glow', 'goblet', 'blue', 10, 539, 2, 7),
  (5, 'Nimbus Glow', 'bowl', 'red', 37, 1182, 5, 8),
  (6, 'Marble Glow', 'vase', 'clear', 15, 935, 6, 5),
  (7, 'Juniper Glow', 'goblet', 'blue', 48, 173, 2, 9),
  (8, 'Zephyr Glow', 'vase', 'green', 30, 157, 4, 6),
  (9, 'Thistle Glow', 'vase', 'green', 14, 447, 6, 10),
  (10, 'Ember Glow', 'lamp', 'red', 19, 972, 5, 3),
  (11, 'Amber Glow', 'goblet', 'green', 21, 981, 7, 4),
  (12, 'Willow Glow', 'vase', 'blue', 19, 431, 2, 5),
  (13, 'Falcon Glow', 'goblet', 'red', 57, 284, 3, 9),
  (14, 'Hazel Glow', 'vase', 'blue', 29, 198, 3, 5),
  (15, 'Bramble Glow', 'lamp', 'red', 19, 667, 1, 9),
  (16, 'Saffron Glow', 'vase', 'blue', 43, 896, 4, 5),
  (17, 'Pippin Glow', 'goblet', 'red', 51, 902, 2, 7),
  (18, 'Indigo Glow', 'lamp', 'clear', 21, 807, 6, 8);
