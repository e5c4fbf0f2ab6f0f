CREATE TABLE Vessel (
  Vessel_ID INTEGER PRIMARY KEY,
  Name TEXT,
  Flag TEXT,
  Tonnage INTEGER,
  Ice_Class TEXT
);
INSERT INTO Vessel VALUES
  (1, 'Pebble Star', 'Norway', 13486, 'PC3'),
  (2, 'Ripple Star', 'Poland', 1215, 'PC5'),
  (3, 'Umber Star', 'Norway', 1345, 'PC7'),
  (4, 'Meadow Star', 'Japan', 10330, 'PC3'),
  (5, 'Juniper Star', 'Japan', 6200, 'PC5'),
  (6, 'Zephyr Star', 'Norway', 9871, 'PC7');

CREATE TABLE Expedition (
  Expedition_ID INTEGER PRIMARY KEY,
  Name TEXT,
  Leader TEXT,
  Year INTEGER,
  Vessel_ID INTEGER,
  Days INTEGER,
  Team_Size INTEGER,
  Result TEXT,
  Pole TEXT,
  FOREIGN KEY (Vessel_ID) REFERENCES Vessel (Vessel_ID)
);
INSERT INTO Expedition VALUES
  (1, 'Alder Traverse', 'Noor Kestrin', 2009, 5, 239, 19, 'abandoned', 'South'),
  (2, 'Lantern Traverse', 'Priya Kestrin', 2003, 1, 87, 18, 'completed', 'North'),
  (3, 'Nimbus Traverse', 'Zeno Brisk', 2020, 5, 345, 82, 'abandoned', 'North'),
  (4, 'Saffron Traverse', 'Kira Hollin', 2003, 1, 400, 72, 'completed', 'North'),
  (5, 'Kestrel Traverse', 'Otto Galt', 2004, 2, 292, 81, 'abandoned', 'South'),
  (6, 'Pebble Traverse', 'Rosa Lomax', 2024, 3, 154, 31, 'completed', 'South'),
  (7, 'Indigo Traverse', 'Ines Hollin', 2020, 4, 360, 63, 'abandoned', 'North'),
  (8, 'Ember Traverse', 'Otto Dunmoor', 2020, 2, 272, 69, 'completed', 'North');

CREATE TABLE Sponsor (
  Sponsor_ID INTEGER PRIMARY KEY,
  Name TEXT,
  Industry TEXT
);
INSERT INTO Sponsor VALUES
  (1, 'Umber Group', 'media'),
  (2, 'Drift Group', 'media'),
  (3, 'Alder Group', 'energy'),
  (4, 'Pebble Group', 'energy'),
  (5, 'Nimbus Group', 'media'),
  (6, 'Thistle Group', 'clothing');

CREATE TABLE Backing (
  Expedition_ID INTEGER,
  Sponsor_ID INTEGER,
  Amount INTEGER,
  FOREIGN KEY (Expedition_ID) REFERENCES Expedition (Expedition_ID),
  FOREIGN KEY (Sponsor_ID) REFERENCES Sponsor (Sponsor_ID)
);
INSERT INTO Backing VALUES
  (7, 3, 425963),
  (7, 5, 847658),
  (3, 4, 251809),
  (1, 1, 244837),
  (1, 1, 534646),
  (1, 5, 709313),
  (2, 2, 91581);
