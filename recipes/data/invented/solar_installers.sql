CREATE TABLE Installer (
  InstallerNo INTEGER PRIMARY KEY,
  TradingName TEXT,
  County TEXT,
  Accredited TEXT,
  NumVans INTEGER
);
INSERT INTO Installer VALUES
  (1, 'Harbor Solar', 'Orrin', 'N', 15),
  (2, 'Beacon Solar', 'Devlin', 'Y', 4),
  (3, 'Drift Solar', 'Tay', 'N', 7),
  (4, 'Quill Solar', 'Devlin', 'N', 19),
  (5, 'Willow Solar', 'Orrin', 'Y', 12),
  (6, 'Ripple Solar', 'Orrin', 'N', 19);

CREATE TABLE PanelModel (
  ModelCode TEXT PRIMARY KEY,
  Manufacturer TEXT,
  Watts INTEGER,
  Efficiency REAL,
  WarrantyYears INTEGER
);
INSERT INTO PanelModel VALUES
  ('PV56', 'Photara', 255, 16.7, 28),
  ('PV25', 'Photara', 479, 16.3, 23),
  ('PV88', 'Photara', 515, 16.6, 10),
  ('PV68', 'Photara', 385, 21.8, 28),
  ('PV29', 'Sunmark', 525, 21.6, 19),
  ('PV35', 'Sunmark', 253, 17.0, 20),
  ('PV87', 'Helion', 431, 17.1, 15),
  ('PV62', 'Sunmark', 521, 19.8, 25);

CREATE TABLE Installation (
  JobNo INTEGER PRIMARY KEY,
  InstallerNo INTEGER,
  ModelCode TEXT,
  Homeowner TEXT,
  NumPanels INTEGER,
  RoofFacing TEXT,
  Cost INTEGER,
  Completed DATE,
  FOREIGN KEY (InstallerNo) REFERENCES Installer (InstallerNo),
  FOREIGN KEY (ModelCode) REFERENCES PanelModel (ModelCode)
);
INSERT INTO Installation VALUES
  (1, 3, 'PV29', 'Zeno Aldren', 12, 'south', 5841, '2024-06-11'),
  (2, 3, 'PV68', 'Rosa Norvik', 10, 'west', 8041, '2023-07-14'),
  (3, 5, 'PV25', 'Cleo Marrin', 6, 'west', 19050, '2019-02-22'),
  (4, 2, 'PV88', 'Cleo Dunmoor', 26, 'east', 6837, '2019-03-13'),
  (5, 1, 'PV56', 'Noor Pellow', 5, 'east', 9685, '2019-01-01'),
  (6, 2, 'PV56', 'Greta Kestrin', 16, 'east', 13352, '2025-10-09'),
  (7, 3, 'PV25', 'Ada Wexler', 33, 'east', 12332, '2025-08-07'),
  (8, 2, 'PV25', 'Edith Kestrin', 18, 'south', 13414, '2025-11-23');
