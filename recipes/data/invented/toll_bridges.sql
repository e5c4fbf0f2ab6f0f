CREATE TABLE Bridge (
  BridgeKey INTEGER PRIMARY KEY,
  BridgeName TEXT,
  River TEXT,
  Design TEXT,
  SpanMetres INTEGER,
  LengthMetres INTEGER,
  Lanes INTEGER,
  Opened INTEGER,
  AvgDailyTraffic INTEGER,
  BuiltBy INTEGER,
  FOREIGN KEY (BuiltBy) REFERENCES Contractor (ContractorKey)
);
INSERT INTO Bridge VALUES
  (1, 'Pebble Bridge', 'Teal', 'arch', 1370, 2775, 5, 1961, 69454, 2),
  (2, 'Quill Bridge', 'Aske', 'truss', 1696, 3537, 6, 1966, 110728, 1),
  (3, 'Cobalt Bridge', 'Morn', 'truss', 123, 681, 5, 1907, 65313, 6),
  (4, 'Garnet Bridge', 'Morn', 'arch', 812, 3325, 6, 2003, 32182, 3),
  (5, 'Lantern Bridge', 'Teal', 'suspension', 1684, 3812, 4, 1935, 29080, 2),
  (6, 'Willow Bridge', 'Aske', 'arch', 1065, 1327, 8, 1928, 30634, 4);

CREATE TABLE Contractor (
  ContractorKey INTEGER PRIMARY KEY,
  ContractorName TEXT,
  Headquarters TEXT,
  Employees INTEGER
);
INSERT INTO Contractor VALUES
  (1, 'Vesper Civil', 'Porto', 209),
  (2, 'Onyx Civil', 'Porto', 7648),
  (3, 'Zephyr Civil', 'Austin', 6465),
  (4, 'Ripple Civil', 'Porto', 4034),
  (5, 'Kestrel Civil', 'Perth', 8713),
  (6, 'Lantern Civil', 'Perth', 7862),
  (7, 'Thistle Civil', 'Austin', 1749),
  (8, 'Saffron Civil', 'Porto', 8437);

CREATE TABLE Inspection (
  InspectionKey INTEGER PRIMARY KEY,
  BridgeKey INTEGER,
  Inspector TEXT,
  Rating INTEGER,
  InspectedOn TEXT,
  DefectsFound INTEGER,
  FOREIGN KEY (BridgeKey) REFERENCES Bridge (BridgeKey)
);
INSERT INTO Inspection VALUES
  (1, 2, 'Farid Tarn', 8, '2024-09-04', 9),
  (2, 5, 'Umar Selwin', 8, '2023-08-03', 12),
  (3, 5, 'Greta Galt', 3, '2019-01-12', 16),
  (4, 1, 'Lars Marrin', 4, '2022-11-07', 3),
  (5, 1, 'Zeno Farrowe', 1, '2020-04-27', 25),
  (6, 1, 'Edith Oster', 8, '2020-09-28', 11),
  (7, 2, 'Sami Elvik', 3, '2022-06-25', 14),
  (8, 5, 'Vera Corvale', 2, '2022-04-24', 21);
