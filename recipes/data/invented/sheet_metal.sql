CREATE TABLE alloy (
  alloy_cd TEXT PRIMARY KEY,
  alloy_nm TEXT,
  density REAL,
  price_kg REAL
);
INSERT INTO alloy VALUES
  ('T2', 'Copper', 4.2, 12.2),
  ('C1', 'Aluminium', 4.3, 30.2),
  ('A5', 'Titanium', 8.6, 4.3),
  ('S3', 'Stainless', 5.5, 34.6);

CREATE TABLE operator (
  op_id INTEGER PRIMARY KEY,
  op_nm TEXT,
  shift TEXT,
  grade INTEGER
);
INSERT INTO operator VALUES
  (1, 'Rosa Wexler', 'late', 4),
  (2, 'Kira Dunmoor', 'early', 3),
  (3, 'Ines Galt', 'late', 5),
  (4, 'Priya Quarrie', 'late', 1),
  (5, 'Bram Dunmoor', 'early', 5),
  (6, 'Dario Hollin', 'early', 1),
  (7, 'Lars Norvik', 'late', 1),
  (8, 'Bram Jarrow', 'late', 3);

CREATE TABLE part (
  part_no INTEGER PRIMARY KEY,
  part_nm TEXT,
  alloy_cd TEXT,
  thick_mm REAL,
  n_bends INTEGER,
  FOREIGN KEY (alloy_cd) REFERENCES alloy (alloy_cd)
);
INSERT INTO part VALUES
  (1, 'Wall Bracket', 'C1', 3.1, 4),
  (2, 'Drip Tray', 'T2', 2.0, 0),
  (3, 'Fan Cover', 'T2', 4.4, 0),
  (4, 'Hinge Plate', 'T2', 1.6, 2),
  (5, 'Shelf Bracket', 'C1', 1.8, 4);

CREATE TABLE work_order (
  wo_no INTEGER PRIMARY KEY,
  part_no INTEGER,
  op_id INTEGER,
  qty_made INTEGER,
  qty_scrap INTEGER,
  run_dt DATE,
  FOREIGN KEY (part_no) REFERENCES part (part_no),
  FOREIGN KEY (op_id) REFERENCES operator (op_id)
);
INSERT INTO work_order VALUES
  (1, 4, 3, 175, 3, '2020-01-27'),
  (2, 1, 3, 256, 10, '2025-12-09'),
  (3, 1, 6, 700, 12, '2023-01-01'),
  (4, 2, 6, 1243, 0, '2023-08-15'),
  (5, 4, 4, 307, 18, '2020-06-02'),
  (6, 2, 1, 450, 18, '2024-09-16'),
  (7, 4, 1, 384, 5, '2024-10-09');
