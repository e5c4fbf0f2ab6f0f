CREATE TABLE Depot (
  DepotCode TEXT PRIMARY KEY,
  DepotName TEXT,
  Manager TEXT,
  Capacity INTEGER
);
INSERT INTO Depot VALUES
  ('SE', 'Quill Yard', 'Greta Dunmoor', 45),
  ('CT', 'Willow Yard', 'Rosa Quarrie', 49),
  ('NW', 'Saffron Yard', 'Lars Tarn', 65),
  ('HB', 'Nimbus Yard', 'Ada Hollin', 69);

CREATE TABLE Make (
  MakeId INTEGER PRIMARY KEY,
  Make TEXT,
  FullName TEXT,
  Country TEXT
);
INSERT INTO Make VALUES
  (1, 'Kivo', 'Orsa Motor Works', 'Spain'),
  (2, 'Orsa', 'Kivo Industries', 'France'),
  (3, 'Talon', 'Talon Vehicles', 'Italy'),
  (4, 'Brandt', 'Brandt Heavy Ltd', 'Poland');

CREATE TABLE Model (
  ModelId INTEGER PRIMARY KEY,
  Model TEXT,
  MakeId INTEGER,
  Fuel TEXT,
  FOREIGN KEY (MakeId) REFERENCES Make (MakeId)
);
INSERT INTO Model VALUES
  (1, 'City 5', 2, 'diesel'),
  (2, 'Eco 9', 3, 'electric'),
  (3, 'S20', 2, 'electric'),
  (4, 'Brush Pro', 1, 'gas'),
  (5, 'Maxi', 1, 'gas');

CREATE TABLE Sweeper (
  FleetNo INTEGER PRIMARY KEY,
  ModelId INTEGER,
  Base TEXT,
  Year INTEGER,
  Mileage INTEGER,
  TankLitres INTEGER,
  Weight INTEGER,
  FOREIGN KEY (ModelId) REFERENCES Model (ModelId),
  FOREIGN KEY (Base) REFERENCES Depot (DepotCode)
);
INSERT INTO Sweeper VALUES
  (1, 4, 'CT', 2019, 136701, 434, 5922),
  (2, 3, 'CT', 2020, 79169, 379, 6967),
  (3, 2, 'SE', 2019, 141567, 815, 2395),
  (4, 2, 'SE', 2022, 30578, 232, 2445),
  (5, 3, 'NW', 2015, 83448, 250, 8946),
  (6, 4, 'CT', 2008, 18209, 462, 6578),
  (7, 3, 'NW', 2011, 145992, 411, 2382),
  (8, 1, 'NW', 2012, 4582, 233, 4619);
