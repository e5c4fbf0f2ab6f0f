CREATE TABLE formation (
  fm_id INTEGER PRIMARY KEY,
  fm_name TEXT,
  period TEXT,
  age_mya INTEGER,
  country TEXT
);
INSERT INTO formation VALUES
  (1, 'Zephyr Shale', 'Triassic', 234, 'Canada'),
  (2, 'Drift Shale', 'Devonian', 295, 'Brazil'),
  (3, 'Thistle Shale', 'Triassic', 110, 'Germany'),
  (4, 'Nimbus Shale', 'Devonian', 143, 'Canada'),
  (5, 'Garnet Shale', 'Triassic', 373, 'Brazil'),
  (6, 'Juniper Shale', 'Devonian', 349, 'Brazil'),
  (7, 'Vesper Shale', 'Triassic', 245, 'Germany'),
  (8, 'Meadow Shale', 'Jurassic', 398, 'Canada');

CREATE TABLE taxon (
  tx_id INTEGER PRIMARY KEY,
  genus TEXT,
  diet TEXT,
  body_len_m REAL,
  named_yr INTEGER
);
INSERT INTO taxon VALUES
  (1, 'Ammonia', 'filter', 15.3, 1863),
  (2, 'Placops', 'herbivore', 15.8, 2008),
  (3, 'Trilops', 'herbivore', 10.3, 2001),
  (4, 'Velisaurus', 'filter', 18.0, 2001),
  (5, 'Orthodon', 'carnivore', 19.7, 1880);

CREATE TABLE specimen (
  spec_no INTEGER PRIMARY KEY,
  tx_id INTEGER,
  fm_id INTEGER,
  element TEXT,
  pct_complete INTEGER,
  prep_hrs INTEGER,
  preparator TEXT,
  on_display TEXT,
  FOREIGN KEY (tx_id) REFERENCES taxon (tx_id),
  FOREIGN KEY (fm_id) REFERENCES formation (fm_id)
);
INSERT INTO specimen VALUES
  (1, 2, 6, 'femur', 47, 173, 'Umar Oster', 'Y'),
  (2, 1, 1, 'skull', 90, 462, 'Greta Rudd', 'Y'),
  (3, 2, 4, 'femur', 22, 40, 'Mina Ivers', 'Y'),
  (4, 1, 5, 'tooth', 58, 466, 'Tessa Rudd', 'N'),
  (5, 3, 5, 'tooth', 87, 85, 'Zeno Hollin', 'N'),
  (6, 4, 4, 'tooth', 72, 723, 'Hugo Brisk', 'N');
