CREATE TABLE net (
  net_cd TEXT PRIMARY KEY,
  net_name TEXT,
  operator TEXT
);
INSERT INTO net VALUES
  ('EU', 'Euro Grid', 'Ripple Institute'),
  ('NA', 'Andean Net', 'Kestrel Institute'),
  ('PX', 'Pacific Cross', 'Saffron Institute'),
  ('AN', 'Northern Array', 'Vesper Institute');

CREATE TABLE sensor (
  sta_cd TEXT PRIMARY KEY,
  net_cd TEXT,
  elev INTEGER,
  active TEXT,
  installed INTEGER,
  FOREIGN KEY (net_cd) REFERENCES net (net_cd)
);
INSERT INTO sensor VALUES
  ('S49', 'PX', 3700, 'Y', 1996),
  ('S78', 'NA', 3150, 'Y', 2012),
  ('S38', 'PX', 177, 'Y', 2022),
  ('S53', 'EU', 2875, 'N', 1989),
  ('S24', 'EU', 3640, 'N', 1983),
  ('S22', 'PX', 1854, 'Y', 2008),
  ('S31', 'PX', 107, 'Y', 2013),
  ('S19', 'PX', 1558, 'N', 2013);

CREATE TABLE quake (
  evt_id INTEGER PRIMARY KEY,
  region TEXT,
  mag REAL,
  depth_km INTEGER,
  evt_date DATE,
  felt_reports INTEGER
);
INSERT INTO quake VALUES
  (1, 'Gulf Rift', 2.4, 114, '2019-03-21', 844),
  (2, 'East Trench', 2.2, 120, '2019-09-20', 841),
  (3, 'Karst Ridge', 7.6, 19, '2024-01-15', 3042),
  (4, 'Gulf Rift', 6.4, 526, '2022-04-14', 1792),
  (5, 'East Trench', 4.6, 22, '2024-04-10', 6548),
  (6, 'Karst Ridge', 2.2, 311, '2019-02-04', 3792);

CREATE TABLE pick (
  evt_id INTEGER,
  sta_cd TEXT,
  phase TEXT,
  delay_s REAL,
  FOREIGN KEY (evt_id) REFERENCES quake (evt_id),
  FOREIGN KEY (sta_cd) REFERENCES sensor (sta_cd)
);
INSERT INTO pick VALUES
  (3, 'S22', 'S', 25.3),
  (3, 'S22', 'P', 175.3),
  (2, 'S31', 'S', 215.3),
  (3, 'S49', 'P', 148.5),
  (4, 'S22', 'S', 102.1),
  (2, 'S78', 'S', 74.1),
  (4, 'S22', 'P', 217.4);
