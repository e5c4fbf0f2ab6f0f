CREATE TABLE farms (
  id INTEGER PRIMARY KEY,
  farm_name TEXT,
  country TEXT,
  altitude INTEGER,
  fair_trade INTEGER
);
INSERT INTO farms VALUES
  (1, 'Gedo Hill', 'Norway', 904, 1),
  (2, 'Monte Sol', 'France', 1984, 0),
  (3, 'Finca Luz', 'Mexico', 1983, 0),
  (4, 'Kiru Estate', 'Norway', 2040, 0),
  (5, 'Finca Alba', 'Brazil', 1781, 1);

CREATE TABLE green_lots (
  id INTEGER PRIMARY KEY,
  farm_id INTEGER,
  process TEXT,
  bags INTEGER,
  cost_per_kg REAL,
  cupping_score REAL,
  FOREIGN KEY (farm_id) REFERENCES farms (id)
);
INSERT INTO green_lots VALUES
  (1, 4, 'natural', 69, 9.7, 84.6),
  (2, 2, 'washed', 22, 21.1, 84.3),
  (3, 4, 'honey', 104, 5.2, 78.1),
  (4, 4, 'natural', 24, 19.1, 89.1),
  (5, 1, 'washed', 142, 16.5, 91.1),
  (6, 2, 'natural', 123, 13.6, 90.0);

CREATE TABLE roasts (
  id INTEGER PRIMARY KEY,
  lot_id INTEGER,
  roaster TEXT,
  level TEXT,
  weight_in INTEGER,
  weight_out INTEGER,
  roast_date TEXT,
  FOREIGN KEY (lot_id) REFERENCES green_lots (id)
);
INSERT INTO roasts VALUES
  (1, 1, 'Rosa Quarrie', 'dark', 22, 9, '2021-04-09'),
  (2, 5, 'Umar Quarrie', 'medium', 19, 10, '2019-10-28'),
  (3, 1, 'Priya Kestrin', 'light', 11, 9, '2024-10-13'),
  (4, 1, 'Yara Quarrie', 'dark', 27, 9, '2024-06-25'),
  (5, 1, 'Lars Tarn', 'medium', 11, 8, '2025-03-19'),
  (6, 4, 'Otto Dunmoor', 'dark', 12, 8, '2024-02-18');
