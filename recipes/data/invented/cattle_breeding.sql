CREATE TABLE herd (
  herd_no INTEGER PRIMARY KEY,
  farm TEXT,
  parish TEXT,
  stockman TEXT
);
INSERT INTO herd VALUES
  (1, 'Ripple Farm', 'Kilmore', 'Zeno Norvik'),
  (2, 'Pebble Farm', 'Brae', 'Yara Galt'),
  (3, 'Cobalt Farm', 'Kilmore', 'Edith Lomax'),
  (4, 'Willow Farm', 'Brae', 'Umar Wexler'),
  (5, 'Kestrel Farm', 'Brae', 'Priya Farrowe'),
  (6, 'Thistle Farm', 'Aston', 'Farid Marrin'),
  (7, 'Juniper Farm', 'Brae', 'Jonas Wexler'),
  (8, 'Onyx Farm', 'Brae', 'Farid Farrowe');

CREATE TABLE cow (
  tag TEXT PRIMARY KEY,
  pet_name TEXT,
  herd_no INTEGER,
  breed TEXT,
  born DATE,
  dam TEXT,
  sire INTEGER,
  calvings INTEGER,
  FOREIGN KEY (herd_no) REFERENCES herd (herd_no),
  FOREIGN KEY (dam) REFERENCES cow (tag),
  FOREIGN KEY (sire) REFERENCES bull (bull_id)
);
INSERT INTO cow VALUES
  ('UK66', 'Kira', 2, 'Ayrshire', '2022-07-27', 'UK12', 5, 2),
  ('UK73', 'Bram', 7, 'Holstein', '2024-12-17', 'UK12', 5, 3),
  ('UK38', 'Farid', 7, 'Ayrshire', '2024-05-10', 'UK66', 4, 4),
  ('UK88', 'Cleo', 3, 'Ayrshire', '2022-09-04', 'UK88', 3, 4),
  ('UK53', 'Yara', 7, 'Jersey', '2024-07-20', 'UK53', 3, 2),
  ('UK12', 'Greta', 5, 'Ayrshire', '2021-10-02', 'UK88', 3, 5),
  ('UK65', 'Ines', 3, 'Holstein', '2024-12-07', 'UK53', 5, 8);

CREATE TABLE bull (
  bull_id INTEGER PRIMARY KEY,
  stud_name TEXT,
  breed TEXT,
  straw_price INTEGER
);
INSERT INTO bull VALUES
  (1, 'Pebble Lad', 'Ayrshire', 66),
  (2, 'Ripple Lad', 'Jersey', 31),
  (3, 'Harbor Lad', 'Holstein', 14),
  (4, 'Beacon Lad', 'Ayrshire', 90),
  (5, 'Drift Lad', 'Holstein', 23),
  (6, 'Nimbus Lad', 'Jersey', 40);

CREATE TABLE milk_test (
  tag TEXT,
  test_day TEXT,
  litres REAL,
  fat_pct REAL,
  cell_count INTEGER,
  FOREIGN KEY (tag) REFERENCES cow (tag)
);
INSERT INTO milk_test VALUES
  ('UK88', '2021-11-15', 40.5, 5.9, 536),
  ('UK38', '2019-03-13', 21.4, 5.9, 548),
  ('UK53', '2022-05-15', 20.5, 4.0, 379),
  ('UK53', '2024-10-28', 29.1, 4.0, 369),
  ('UK66', '2021-07-20', 36.9, 5.4, 411),
  ('UK73', '2025-01-19', 10.4, 3.4, 299);
