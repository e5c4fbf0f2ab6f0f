CREATE TABLE Archipelago (
  Code TEXT PRIMARY KEY,
  Name TEXT,
  Ocean TEXT,
  Governor TEXT,
  Status TEXT
);
INSERT INTO Archipelago VALUES
  ('TOR', 'Velmar', 'Indian', 'Yara Kestrin', 'Free State'),
  ('SKR', 'Anuta Chain', 'Atlantic', 'Bram Quarrie', 'Territory'),
  ('VEL', 'Skerries', 'Pacific', 'Rosa Jarrow', 'Province'),
  ('ANU', 'Torva', 'Pacific', 'Ada Pellow', 'Province');

CREATE TABLE Island (
  ID INTEGER PRIMARY KEY,
  Name TEXT,
  GroupCode TEXT,
  Inhabitants INTEGER,
  LandArea REAL,
  HighestPoint INTEGER,
  SettledYear INTEGER,
  AvgRainfall INTEGER,
  FOREIGN KEY (GroupCode) REFERENCES Archipelago (Code)
);
INSERT INTO Island VALUES
  (1, 'Ember Isle', 'VEL', 58044, 330.8, 2309, 1663, 3018),
  (2, 'Garnet Isle', 'TOR', 67205, 507.3, 2035, 1546, 2898),
  (3, 'Drift Isle', 'VEL', 70326, 262.1, 1561, 1424, 999),
  (4, 'Indigo Isle', 'VEL', 30292, 830.5, 623, 1788, 877),
  (5, 'Umber Isle', 'SKR', 81408, 52.3, 709, 1888, 3156),
  (6, 'Onyx Isle', 'VEL', 63095, 738.8, 182, 1500, 3610),
  (7, 'Cobalt Isle', 'SKR', 82761, 842.8, 2334, 1556, 2012);

CREATE TABLE IslandCrop (
  IslandID INTEGER,
  Crop TEXT,
  IsStaple TEXT,
  Share REAL,
  FOREIGN KEY (IslandID) REFERENCES Island (ID)
);
INSERT INTO IslandCrop VALUES
  (1, 'coconut', 'T', 27.5),
  (2, 'coconut', 'F', 45.9),
  (2, 'barley', 'T', 11.2),
  (2, 'barley', 'F', 89.7),
  (2, 'vanilla', 'T', 61.7),
  (3, 'taro', 'F', 60.1);
