CREATE TABLE Roost (
  RoostID INTEGER PRIMARY KEY,
  SiteName TEXT,
  Structure TEXT,
  Parish TEXT,
  Humidity INTEGER,
  Temperature INTEGER,
  Owner TEXT
);
INSERT INTO Roost VALUES
  (1, 'Hazel Barn', 'bridge', 'Ivybridge', 63, 9, 'Carys Dunne'),
  (2, 'Clover Barn', 'tree', 'Oakham', 66, 9, 'Lars Moreau'),
  (3, 'Bramble Barn', 'cave', 'Ivybridge', 51, 8, 'Jonas Jansen'),
  (4, 'Thistle Barn', 'tree', 'Corwen', 56, 6, 'Nuno Young'),
  (5, 'Ember Barn', 'cave', 'Oakham', 44, 9, 'Pavel Ito'),
  (6, 'Sorrel Barn', 'attic', 'Penrith', 84, 18, 'Yara Silva'),
  (7, 'Comet Barn', 'cave', 'Oakham', 78, 19, 'Greta Haddad'),
  (8, 'Meadow Barn', 'attic', 'Corwen', 93, 4, 'Mira Varga');

CREATE TABLE Bat (
  BatID INTEGER PRIMARY KEY,
  RoostID INTEGER REFERENCES Roost(RoostID),
  Tag TEXT,
  Species TEXT,
  Sex TEXT,
  Mass INTEGER,
  Forearm INTEGER,
  AgeClass TEXT
);
INSERT INTO Bat VALUES
  (1, 6, 'BX27', 'pipistrelle', 'female', 20, 34, 'adult'),
  (2, 5, 'BX11', 'serotine', 'female', 37, 60, 'adult'),
  (3, 5, 'CY03', 'pipistrelle', 'male', 6, 32, 'adult'),
  (4, 1, 'CY48', 'pipistrelle', 'male', 30, 60, 'adult'),
  (5, 2, 'DZ19', 'horseshoe', 'male', 24, 54, 'adult'),
  (6, 3, 'DZ62', 'noctule', 'male', 32, 57, 'juvenile'),
  (7, 6, 'EA05', 'serotine', 'male', 4, 46, 'juvenile'),
  (8, 1, 'EA77', 'horseshoe', 'female', 39, 60, 'juvenile'),
  (9, 3, 'FB31', 'serotine', 'male', 37, 53, 'adult'),
  (10, 7, 'FB90', 'noctule', 'male', 9, 48, 'juvenile'),
  (11, 2, 'GC14', 'pipistrelle', 'female', 10, 48, 'juvenile'),
  (12, 5, 'GC56', 'horseshoe', 'male', 33, 38, 'juvenile'),
  (13, 6, 'HD08', 'horseshoe', 'female', 28, 32, 'adult'),
  (14, 7, 'HD83', 'pipistrelle', 'female', 12, 32, 'adult'),
  (15, 3, 'JE21', 'horseshoe', 'male', 23, 40, 'juvenile'),
  (16, 4, 'JE69', 'horseshoe', 'male', 9, 42, 'adult'),
  (17, 4, 'KF37', 'pipistrelle', 'female', 39, 32, 'adult'),
  (18, 3, 'KF94', 'serotine', 'female', 22, 59, 'adult'),
  (19, 5, 'LG42', 'noctule', 'female', 4, 43, 'adult'),
  (20, 3, 'LG75', 'horseshoe', 'male', 18, 58, 'juvenile');
