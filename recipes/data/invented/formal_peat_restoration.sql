CREATE TABLE bog (
  bog_key INTEGER PRIMARY KEY,
  bog_label TEXT,
  county TEXT,
  extent_ha INTEGER,
  peat_depth REAL,
  designation TEXT
);
INSERT INTO bog VALUES
  (1, 'Thistle Moss', 'Lydney', 1898, 3.8, 'private'),
  (2, 'Hazel Moss', 'Oakham', 1570, 2.4, 'private'),
  (3, 'Sorrel Moss', 'Corwen', 1755, 1.9, 'park'),
  (4, 'Bramble Moss', 'Oakham', 40, 6.8, 'park'),
  (5, 'Meadow Moss', 'Corwen', 2767, 3.0, 'reserve'),
  (6, 'Amber Moss', 'Ashby', 1008, 5.7, 'private'),
  (7, 'Willow Moss', 'Ashby', 1087, 2.3, 'reserve'),
  (8, 'Onyx Moss', 'Ivybridge', 542, 9.0, 'reserve'),
  (9, 'Harbour Moss', 'Ashby', 729, 7.8, 'park'),
  (10, 'Zephyr Moss', 'Lydney', 502, 1.8, 'reserve');

CREATE TABLE contractor (
  con_key INTEGER PRIMARY KEY,
  con_label TEXT,
  hq TEXT,
  employees INTEGER,
  founded INTEGER
);
INSERT INTO contractor VALUES
  (1, 'Onyx Works', 'Thornby', 87, 1980),
  (2, 'Falcon Works', 'Glenrock', 69, 1989),
  (3, 'Juniper Works', 'Ashby', 109, 1988),
  (4, 'Nimbus Works', 'Wexcombe', 44, 1982),
  (5, 'Sorrel Works', 'Upwell', 86, 2015),
  (6, 'Pippin Works', 'Wexcombe', 96, 2019),
  (7, 'Willow Works', 'Wexcombe', 35, 1975),
  (8, 'Bramble Works', 'Thornby', 9, 1982),
  (9, 'Indigo Works', 'Thornby', 15, 2012),
  (10, 'Comet Works', 'Ashby', 39, 2014);

CREATE TABLE work (
  work_key INTEGER PRIMARY KEY,
  bog_key INTEGER REFERENCES bog(bog_key),
  con_key INTEGER REFERENCES contractor(con_key),
  method TEXT,
  cost INTEGER,
  finished DATE,
  carbon_saved INTEGER
);
INSERT INTO work VALUES
  (1, 5, 7, 'reseeding', 211877, '2022-10-20', 1716),
  (2, 7, 6, 'reseeding', 179943, '2023-03-07', 3637),
  (3, 7, 5, 'felling', 181624, '2024-09-12', 3809),
  (4, 1, 2, 'felling', 228933, '2023-09-15', 2385),
  (5, 6, 6, 'reseeding', 157750, '2024-06-28', 2905),
  (6, 6, 1, 'fencing', 181436, '2022-03-13', 133),
  (7, 7, 8, 'reseeding', 75843, '2021-10-08', 2377),
  (8, 2, 9, 'reseeding', 179916, '2022-10-10', 3879),
  (9, 9, 6, 'felling', 94395, '2021-08-24', 2070),
  (10, 6, 8, 'damming', 241725, '2023-03-08', 3535),
  (11, 5, 2, 'fencing', 106165, '2022-09-12', 3424),
  (12, 4, 6, 'reseeding', 186632, '2023-05-15', 2362),
  (13, 4, 6, 'damming', 174806, '2021-11-02', 2844),
  (14, 7, 6, 'fencing', 121840, '2023-01-17', 3623),
  (15, 4, 2, 'fencing', 200771, '2021-05-11', 1434),
  (16, 6, 2, 'felling', 1561, '2023-10-10', 228),
  (17, 8, 4, 'reseeding', 122902, '2021-05-15', 354);
