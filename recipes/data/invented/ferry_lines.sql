CREATE TABLE Harbours (
  Code TEXT PRIMARY KEY,
  HarbourName TEXT,
  City TEXT,
  Country TEXT,
  Berths INTEGER
);
INSERT INTO Harbours VALUES
  ('KLV', 'Indigo Quay', 'Malmo', 'Brazil', 10),
  ('MRW', 'Fable Quay', 'Porto', 'Norway', 2),
  ('BRN', 'Pebble Quay', 'Graz', 'France', 8),
  ('TYN', 'Gull Quay', 'Cork', 'Norway', 11),
  ('OST', 'Drift Quay', 'Bergen', 'Norway', 11);

CREATE TABLE Operators (
  uid INTEGER PRIMARY KEY,
  Operator TEXT,
  ShortName TEXT,
  Country TEXT
);
INSERT INTO Operators VALUES
  (1, 'Drift Ferries', 'IOL', 'Chile'),
  (2, 'Tern Ferries', 'RS', 'Kenya'),
  (3, 'Zephyr Ferries', 'NF', 'Kenya'),
  (4, 'Saffron Ferries', 'BL', 'Chile'),
  (5, 'Nimbus Ferries', 'WF', 'Chile'),
  (6, 'Fable Ferries', 'SeaX', 'Norway'),
  (7, 'Vesper Ferries', 'KT', 'Italy');

CREATE TABLE Crossings (
  CrossingNo INTEGER PRIMARY KEY,
  Operator INTEGER,
  FromPort TEXT,
  ToPort TEXT,
  Minutes INTEGER,
  Fare INTEGER,
  FOREIGN KEY (Operator) REFERENCES Operators (uid),
  FOREIGN KEY (FromPort) REFERENCES Harbours (Code),
  FOREIGN KEY (ToPort) REFERENCES Harbours (Code)
);
INSERT INTO Crossings VALUES
  (1, 2, 'BRN', 'MRW', 400, 67),
  (2, 3, 'TYN', 'TYN', 134, 66),
  (3, 5, 'MRW', 'TYN', 331, 55),
  (4, 3, 'TYN', 'MRW', 164, 65),
  (5, 2, 'BRN', 'KLV', 107, 51),
  (6, 1, 'KLV', 'TYN', 165, 27),
  (7, 3, 'BRN', 'MRW', 220, 27);
