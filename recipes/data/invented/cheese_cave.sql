CREATE TABLE dairy (
  id INTEGER PRIMARY KEY,
  name TEXT,
  region TEXT,
  herd_size INTEGER,
  founded INTEGER
);
INSERT INTO dairy VALUES
  (1, 'Fable Dairy', 'Coast', 543, 1912),
  (2, 'Willow Dairy', 'Uplands', 230, 1952),
  (3, 'Vesper Dairy', 'Valley', 482, 1933),
  (4, 'Quill Dairy', 'Uplands', 328, 1890),
  (5, 'Indigo Dairy', 'Uplands', 70, 1956),
  (6, 'Ripple Dairy', 'Coast', 584, 1977);

CREATE TABLE cheese (
  id INTEGER PRIMARY KEY,
  name TEXT,
  dairy INTEGER,
  milk TEXT,
  price_per_kg REAL,
  months_aged INTEGER,
  raw TEXT,
  FOREIGN KEY (dairy) REFERENCES dairy (id)
);
INSERT INTO cheese VALUES
  (1, 'Kestrel', 3, 'goat', 33.7, 7, 'T'),
  (2, 'Harbor', 3, 'goat', 23.3, 11, 'F'),
  (3, 'Lantern', 4, 'goat', 53.6, 19, 'F'),
  (4, 'Zephyr', 3, 'goat', 17.8, 8, 'F'),
  (5, 'Indigo', 2, 'cow', 27.4, 8, 'T'),
  (6, 'Nimbus', 3, 'sheep', 39.6, 33, 'T'),
  (7, 'Willow', 3, 'goat', 24.7, 26, 'T'),
  (8, 'Beacon', 4, 'goat', 53.9, 15, 'T');

CREATE TABLE fair (
  id INTEGER PRIMARY KEY,
  name TEXT,
  year INTEGER,
  city TEXT
);
INSERT INTO fair VALUES
  (1, 'Thistle Fair', 2024, 'Graz'),
  (2, 'Vesper Fair', 2022, 'Bergen'),
  (3, 'Lantern Fair', 2018, 'Quito'),
  (4, 'Drift Fair', 2019, 'Quito'),
  (5, 'Meadow Fair', 2019, 'Graz'),
  (6, 'Quill Fair', 2024, 'Quito'),
  (7, 'Cobalt Fair', 2020, 'Bergen'),
  (8, 'Willow Fair', 2019, 'Bergen');

CREATE TABLE entry (
  cheese INTEGER,
  fair INTEGER,
  score INTEGER,
  medal TEXT,
  FOREIGN KEY (cheese) REFERENCES cheese (id),
  FOREIGN KEY (fair) REFERENCES fair (id)
);
INSERT INTO entry VALUES
  (5, 7, 72, 'gold'),
  (4, 7, 93, 'gold'),
  (6, 4, 62, 'silver'),
  (3, 2, 74, 'bronze'),
  (3, 1, 57, 'silver'),
  (5, 5, 68, 'bronze'),
  (6, 6, 69, 'bronze'),
  (6, 5, 83, 'gold');
