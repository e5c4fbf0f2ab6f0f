CREATE TABLE valleys (
  Id INTEGER PRIMARY KEY,
  Valley TEXT
);
INSERT INTO valleys VALUES
  (1, 'Ossa'),
  (2, 'Brenn'),
  (3, 'Tiral'),
  (4, 'Kove');

CREATE TABLE villages (
  VillageId INTEGER PRIMARY KEY,
  VillageName TEXT,
  Valley INTEGER,
  Population INTEGER,
  FOREIGN KEY (Valley) REFERENCES valleys (Id)
);
INSERT INTO villages VALUES
  (1, 'Juniper End', 3, 2154),
  (2, 'Ember End', 3, 206),
  (3, 'Drift End', 1, 1404),
  (4, 'Vesper End', 1, 1861),
  (5, 'Pebble End', 3, 1101),
  (6, 'Beacon End', 1, 1769),
  (7, 'Alder End', 2, 1647);

CREATE TABLE outfitters (
  Id INTEGER PRIMARY KEY,
  Outfitter TEXT,
  LegalName TEXT,
  Village INTEGER,
  FOREIGN KEY (Village) REFERENCES villages (VillageId)
);
INSERT INTO outfitters VALUES
  (1, 'Fable Treks', 'Drift Mountain Co', 1),
  (2, 'Garnet Treks', 'Juniper Mountain Co', 4),
  (3, 'Cobalt Treks', 'Fable Mountain Co', 2),
  (4, 'Meadow Treks', 'Kestrel Mountain Co', 5),
  (5, 'Ember Treks', 'Quill Mountain Co', 2),
  (6, 'Saffron Treks', 'Lantern Mountain Co', 1),
  (7, 'Umber Treks', 'Pebble Mountain Co', 6);

CREATE TABLE animals (
  AnimalId INTEGER PRIMARY KEY,
  Name TEXT,
  Outfitter INTEGER,
  Kind TEXT,
  FOREIGN KEY (Outfitter) REFERENCES outfitters (Id)
);
INSERT INTO animals VALUES
  (1, 'Harbor', 2, 'mule'),
  (2, 'Nimbus', 5, 'llama'),
  (3, 'Garnet', 1, 'donkey'),
  (4, 'Saffron', 4, 'mule'),
  (5, 'Umber', 2, 'donkey'),
  (6, 'Pebble', 5, 'mule'),
  (7, 'Ember', 5, 'llama');

CREATE TABLE animal_stats (
  Id INTEGER,
  Load INTEGER,
  Pace REAL,
  Age INTEGER,
  Weight INTEGER,
  FOREIGN KEY (Id) REFERENCES animals (AnimalId)
);
INSERT INTO animal_stats VALUES
  (6, 86, 2.5, 19, 303),
  (5, 120, 4.1, 20, 269),
  (6, 38, 6.5, 6, 262),
  (2, 102, 2.3, 6, 220),
  (1, 38, 3.5, 16, 291),
  (6, 103, 4.0, 14, 124),
  (1, 59, 5.8, 25, 318);
