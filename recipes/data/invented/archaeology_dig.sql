CREATE TABLE site (
  site_id INTEGER PRIMARY KEY,
  name TEXT,
  province TEXT,
  period TEXT,
  area_sqm INTEGER
);
INSERT INTO site VALUES
  (1, 'Pebble Mound', 'Arvel', 'Bronze Age', 1874),
  (2, 'Alder Mound', 'Menn', 'Medieval', 4293),
  (3, 'Quill Mound', 'Menn', 'Bronze Age', 3807),
  (4, 'Lantern Mound', 'Arvel', 'Bronze Age', 4115),
  (5, 'Vesper Mound', 'Toskar', 'Medieval', 976),
  (6, 'Juniper Mound', 'Arvel', 'Bronze Age', 6682),
  (7, 'Meadow Mound', 'Toskar', 'Roman', 5264);

CREATE TABLE archaeologist (
  id INTEGER PRIMARY KEY,
  name TEXT,
  university TEXT,
  phd_year INTEGER
);
INSERT INTO archaeologist VALUES
  (1, 'Lars Elvik', 'Kestrel University', 2019),
  (2, 'Farid Brisk', 'Indigo University', 2013),
  (3, 'Lars Oster', 'Willow University', 2003),
  (4, 'Jonas Corvale', 'Pebble University', 2005),
  (5, 'Kira Corvale', 'Ember University', 1986),
  (6, 'Bram Oster', 'Vesper University', 1991),
  (7, 'Jonas Galt', 'Meadow University', 2021);

CREATE TABLE trench (
  trench_id INTEGER PRIMARY KEY,
  site INTEGER,
  supervisor INTEGER,
  depth_cm INTEGER,
  backfilled INTEGER,
  FOREIGN KEY (site) REFERENCES site (site_id),
  FOREIGN KEY (supervisor) REFERENCES archaeologist (id)
);
INSERT INTO trench VALUES
  (1, 5, 1, 44, 0),
  (2, 1, 3, 210, 0),
  (3, 3, 6, 94, 1),
  (4, 6, 6, 316, 1),
  (5, 3, 1, 234, 1),
  (6, 2, 3, 284, 0),
  (7, 6, 6, 95, 1),
  (8, 4, 1, 150, 0);

CREATE TABLE find (
  find_id INTEGER PRIMARY KEY,
  trench INTEGER,
  object TEXT,
  material TEXT,
  weight_g INTEGER,
  condition TEXT,
  FOREIGN KEY (trench) REFERENCES trench (trench_id)
);
INSERT INTO find VALUES
  (1, 6, 'coin', 'bronze', 2074, 'intact'),
  (2, 2, 'blade', 'glass', 751, 'broken'),
  (3, 3, 'bead', 'clay', 2222, 'broken'),
  (4, 7, 'bowl', 'clay', 2053, 'broken');
