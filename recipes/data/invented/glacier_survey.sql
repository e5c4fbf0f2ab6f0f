CREATE TABLE ranges (
  rangeid INTEGER PRIMARY KEY,
  rangename TEXT,
  country TEXT
);
INSERT INTO ranges VALUES
  (1, 'Vell', 'Norway'),
  (2, 'Tirren', 'Germany'),
  (3, 'Ostrand', 'France'),
  (4, 'Karsk', 'Chile');

CREATE TABLE glaciers (
  gid INTEGER PRIMARY KEY,
  name TEXT,
  inrange INTEGER,
  area REAL,
  length REAL,
  elevation INTEGER,
  status TEXT,
  FOREIGN KEY (inrange) REFERENCES ranges (rangeid)
);
INSERT INTO glaciers VALUES
  (1, 'Nimbus Glacier', 3, 169.3, 28.5, 2657, 'stable'),
  (2, 'Ember Glacier', 3, 242.1, 23.9, 3441, 'advancing'),
  (3, 'Indigo Glacier', 2, 78.6, 26.1, 4056, 'advancing'),
  (4, 'Saffron Glacier', 3, 168.3, 13.7, 1011, 'advancing'),
  (5, 'Kestrel Glacier', 3, 171.2, 3.3, 2502, 'stable'),
  (6, 'Juniper Glacier', 1, 181.7, 34.0, 4685, 'stable'),
  (7, 'Onyx Glacier', 2, 55.3, 7.5, 1769, 'retreating'),
  (8, 'Willow Glacier', 2, 107.3, 39.5, 3592, 'stable');

CREATE TABLE stakes (
  stakeid INTEGER PRIMARY KEY,
  glacier INTEGER,
  depth INTEGER,
  meltcm INTEGER,
  yearplaced INTEGER,
  FOREIGN KEY (glacier) REFERENCES glaciers (gid)
);
INSERT INTO stakes VALUES
  (1, 3, 7, 123, 2013),
  (2, 7, 13, 145, 2006),
  (3, 5, 13, 32, 2003),
  (4, 1, 9, 232, 2022),
  (5, 2, 4, 262, 2006),
  (6, 4, 3, 209, 2023);
