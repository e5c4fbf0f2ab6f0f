CREATE TABLE Depot (
  DepotCode TEXT PRIMARY KEY,
  DepotName TEXT,
  Manager TEXT,
  Capacity INTEGER
);
INSERT INTO Depot VALUES
  ('SE', 'Umber Yard', 'Zeno Selwin', 89),
  ('HB', 'Willow Yard', 'Edith Farrowe', 55),
  ('NW', 'Ember Yard', 'Farid Brisk', 73),
  ('CT', 'Quill Yard', 'Otto Hollin', 11);

CREATE TABLE Make (
  MakeId INTEGER PRIMARY KEY,
  Make TEXT,
  FullName TEXT,
  Country TEXT
);
INSERT INTO Make VALUES
  (1, 'Orsa', 'Brandt Heavy Ltd', 'Japan'),
  (2, 'Brandt', 'Kivo Industries', 'Italy'),
  (3, 'Kivo', 'Talon Vehicles', 'Japan'),
  (4, 'Talon', 'Orsa Motor Works', 'Norway');

CREATE TABLE Model (
  ModelId INTEGER PRIMARY KEY,
  Model TEXT,
  MakeId INTEGER,
  Fuel TEXT,
  FOREIGN KEY (MakeId) REFERENCES Make (MakeId)
);
INSERT INTO Model VALUES
  (1, 'Brush Pro', 3, 'gas'),
  (2, 'Maxi', 3, 'diesel'),
  (3, 'Eco 9', 1, 'gas'),
  (4, 'S20', 2, 'gas'),
  (5, 'City 5', 2, 'electric');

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
  (1, 1, 'SE', 2022, 64563, 275, 3562),
  (2, 2, 'NW', 2016, 30159, 844, 5160),
  (3, 1, 'NW', 2017, 73087, 856, 3677),
  (4, 3, 'HB', 2024, 66884, 257, 7250),
  (5, 1, 'NW', 2022, 5438, 861, 7114),
  (6, 2, 'NW', 2016, 136617, 496, 6035);
