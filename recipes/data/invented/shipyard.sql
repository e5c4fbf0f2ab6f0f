CREATE TABLE Dock (
  DockNo INTEGER PRIMARY KEY,
  DockName TEXT,
  Kind TEXT,
  LengthM INTEGER
);
INSERT INTO Dock VALUES
  (1, 'Onyx Dock', 'floating', 134),
  (2, 'Quill Dock', 'dry', 247),
  (3, 'Umber Dock', 'slipway', 277),
  (4, 'Thistle Dock', 'dry', 163),
  (5, 'Zephyr Dock', 'slipway', 397),
  (6, 'Meadow Dock', 'slipway', 136),
  (7, 'Kestrel Dock', 'dry', 274);

CREATE TABLE Owner (
  OwnerNo INTEGER PRIMARY KEY,
  OwnerName TEXT,
  Nation TEXT
);
INSERT INTO Owner VALUES
  (1, 'Nimbus Shipping', 'Germany'),
  (2, 'Thistle Shipping', 'Chile'),
  (3, 'Ember Shipping', 'Chile'),
  (4, 'Onyx Shipping', 'Spain'),
  (5, 'Indigo Shipping', 'Spain'),
  (6, 'Drift Shipping', 'Spain'),
  (7, 'Juniper Shipping', 'Chile'),
  (8, 'Fable Shipping', 'Germany');

CREATE TABLE Hull (
  HullNo INTEGER PRIMARY KEY,
  ShipName TEXT,
  ShipType TEXT,
  BuiltIn INTEGER,
  OrderedBy INTEGER,
  Deadweight INTEGER,
  LaidDown INTEGER,
  Launched INTEGER,
  Fate TEXT,
  ContractPrice INTEGER,
  FOREIGN KEY (BuiltIn) REFERENCES Dock (DockNo),
  FOREIGN KEY (OrderedBy) REFERENCES Owner (OwnerNo)
);
INSERT INTO Hull VALUES
  (1, 'Vesper Trader', 'tanker', 6, 3, 85482, 2007, 2021, 'scrapped', 146),
  (2, 'Quill Trader', 'trawler', 5, 6, 70775, 2014, 2022, 'active', 147),
  (3, 'Umber Trader', 'trawler', 3, 4, 64153, 2017, 2024, 'scrapped', 73),
  (4, 'Ripple Trader', 'tug', 2, 3, 21080, 2012, 2024, 'active', 124),
  (5, 'Zephyr Trader', 'tanker', 3, 3, 21083, 2010, 2022, 'active', 80),
  (6, 'Alder Trader', 'trawler', 5, 4, 65713, 2019, 2021, 'active', 32),
  (7, 'Harbor Trader', 'tug', 6, 7, 24497, 2012, 2023, 'sunk', 18),
  (8, 'Juniper Trader', 'tanker', 1, 3, 81199, 2015, 2021, 'sunk', 143);
