CREATE TABLE mfr (
  mfr_id INTEGER PRIMARY KEY,
  mfr_nm TEXT,
  hq_city TEXT,
  emp_cnt INTEGER
);
INSERT INTO mfr VALUES
  (1, 'Fable Pharma', 'Graz', 7261),
  (2, 'Onyx Pharma', 'Graz', 1614),
  (3, 'Umber Pharma', 'Dayton', 3094),
  (4, 'Thistle Pharma', 'Malmo', 7620),
  (5, 'Cobalt Pharma', 'Basel', 2729),
  (6, 'Alder Pharma', 'Malmo', 7896),
  (7, 'Ripple Pharma', 'Dayton', 9536);

CREATE TABLE drug (
  drug_id INTEGER PRIMARY KEY,
  brand_nm TEXT,
  generic_nm TEXT,
  form TEXT,
  mfr_id INTEGER,
  rx_only TEXT,
  unit_pr REAL,
  FOREIGN KEY (mfr_id) REFERENCES mfr (mfr_id)
);
INSERT INTO drug VALUES
  (1, 'Dexiva', 'dexolol', 'syrup', 1, 'N', 22.6),
  (2, 'Nurofal', 'zentrazole', 'syrup', 5, 'N', 25.3),
  (3, 'Zentrix', 'nurofene', 'cream', 5, 'Y', 45.2),
  (4, 'Oplen', 'calmazine', 'tablet', 4, 'N', 42.4),
  (5, 'Calmora', 'oplamide', 'cream', 5, 'Y', 47.5);

CREATE TABLE batch (
  batch_no TEXT PRIMARY KEY,
  drug_id INTEGER,
  qty INTEGER,
  exp_dt TEXT,
  shelf TEXT,
  FOREIGN KEY (drug_id) REFERENCES drug (drug_id)
);
INSERT INTO batch VALUES
  ('BT13', 4, 597, '2023-08-06', 'fridge'),
  ('BT98', 2, 1394, '2021-07-18', 'fridge'),
  ('BT80', 2, 967, '2021-02-17', 'fridge'),
  ('BT69', 2, 635, '2022-05-28', 'top'),
  ('BT59', 2, 301, '2025-04-11', 'top'),
  ('BT60', 2, 87, '2019-03-03', 'fridge'),
  ('BT92', 3, 1803, '2020-04-08', 'middle'),
  ('BT89', 3, 692, '2023-02-02', 'top');
