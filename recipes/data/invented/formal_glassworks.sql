CREATE TABLE Artisan (
  ArtisanID INTEGER PRIMARY KEY,
  FullName TEXT,
  Country TEXT,
  YearsExperience INTEGER,
  Wage INTEGER
);
INSERT INTO Artisan VALUES
  (1, 'Zoltan Walsh', 'Japan', 10, 28),
  (2, 'Tova Brandt', 'Poland', 28, 25),
  (3, 'Odile Quinn', 'Kenya', 19, 39),
  (4, 'Rosa Quinn', 'Peru', 24, 15),
  (5, 'Wim Eklund', 'Norway', 12, 32),
  (6, 'Pavel Gruber', 'Poland', 10, 37),
  (7, 'Yara Costa', 'Japan', 23, 45),
  (8, 'Ines Walsh', 'Japan', 21, 40);

CREATE TABLE Furnace (
  FurnaceID INTEGER PRIMARY KEY,
  Label TEXT,
  Fuel TEXT,
  MaxTemp INTEGER,
  Capacity INTEGER
);
INSERT INTO Furnace VALUES
  (1, 'Hazel', 'gas', 1208, 141),
  (2, 'Amber', 'electric', 1405, 52),
  (3, 'Onyx', 'gas', 1541, 246),
  (4, 'Zephyr', 'wood', 1340, 85),
  (5, 'Pippin', 'wood', 1547, 102),
  (6, 'Comet', 'gas', 1460, 115),
  (7, 'Juniper', 'gas', 1371, 197),
  (8, 'Falcon', 'wood', 1291, 350),
  (9, 'Indigo', 'wood', 1207, 311),
  (10, 'Sorrel', 'electric', 1471, 291),
  (11, 'Ember', 'gas', 1126, 330);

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
  (1, 'Clover Glow', 'goblet', 'clear', 42, 496, 7, 7),
  (2, 'Harbour Glow', 'vase', 'red', 46, 775, 7, 4),
  (3, 'Onyx Glow', 'vase', 'clear', 12, 638, 6, 2),
  (4, 'Sorrel Glow', 'bowl', 'blue', 10, 539, 2, 7),
  (5, 'Nimbus Glow', 'vase', 'green', 37, 1182, 5, 8),
  (6, 'Marble Glow', 'lamp', 'clear', 15, 935, 6, 5),
  (7, 'Juniper Glow', 'bowl', 'blue', 48, 173, 2, 9),
  (8, 'Zephyr Glow', 'lamp', 'red', 30, 157, 4, 6),
  (9, 'Thistle Glow', 'lamp', 'red', 14, 447, 6, 10),
  (10, 'Ember Glow', 'goblet', 'green', 19, 972, 5, 3),
  (11, 'Amber Glow', 'bowl', 'red', 21, 981, 7, 4),
  (12, 'Willow Glow', 'lamp', 'blue', 19, 431, 2, 5),
  (13, 'Falcon Glow', 'bowl', 'green', 57, 284, 3, 9),
  (14, 'Hazel Glow', 'lamp', 'blue', 29, 198, 3, 5),
  (15, 'Bramble Glow', 'goblet', 'green', 19, 667, 1, 9),
  (16, 'Saffron Glow', 'lamp', 'blue', 43, 896, 4, 5),
  (17, 'Pippin Glow', 'bowl', 'green', 51, 902, 2, 7),
  (18, 'Indigo Glow', 'goblet', 'clear', 21, 807, 6, 8);
