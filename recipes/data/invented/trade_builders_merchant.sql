CREATE TABLE yard (
  yard_cd INTEGER PRIMARY KEY,
  yard_nm TEXT,
  town TEXT,
  area_sqm INTEGER
);
INSERT INTO yard VALUES
  (1, 'Canal Wharf', 'Leeds', 2396),
  (2, 'Eastside', 'York', 2232),
  (3, 'Junction 9', 'Bristol', 2044),
  (4, 'Gasworks', 'Derby', 4196),
  (5, 'Hill Farm', 'Bath', 4913),
  (6, 'Trade Park', 'London', 7702);

CREATE TABLE dept (
  dept_cd INTEGER PRIMARY KEY,
  dept_nm TEXT
);
INSERT INTO dept VALUES
  (1, 'Timber'),
  (2, 'Aggregates'),
  (3, 'Plumbing'),
  (4, 'Roofing'),
  (5, 'Bricks'),
  (6, 'Insulation');

CREATE TABLE subdept (
  subdept_cd INTEGER PRIMARY KEY,
  subdept_nm TEXT,
  dept_cd INTEGER REFERENCES dept (dept_cd)
);
INSERT INTO subdept VALUES
  (1, 'Sheet', 4),
  (2, 'Carcassing', 1),
  (3, 'Sand', 2),
  (4, 'Copper', 5),
  (5, 'Tiles', 3),
  (6, 'Facing', 3),
  (7, 'Loft Roll', 5),
  (8, 'Gravel', 6);

CREATE TABLE sku (
  sku_id INTEGER PRIMARY KEY,
  descr TEXT,
  subdept_cd INTEGER REFERENCES subdept (subdept_cd),
  uom TEXT,
  list_prc REAL,
  avg_cost REAL,
  wt_kg REAL
);
INSERT INTO sku VALUES
  (1, 'Plywood 18mm', 3, 'pack', 41.8, 21.07, 29.61),
  (2, 'Stud 2.4m', 5, 'each', 48.23, 30.81, 17.82),
  (3, 'Sharp sand bag', 5, 'bag', 56.26, 25.98, 23.04),
  (4, 'Copper pipe 15mm', 2, 'pack', 8.51, 4.47, 3.79),
  (5, 'Clay pantile', 1, 'pack', 49.84, 24.03, 9.3),
  (6, 'Red facing brick', 1, 'metre', 50.63, 23.03, 34.53),
  (7, 'Mineral wool', 5, 'metre', 59.86, 31.9, 13.58),
  (8, 'Pea shingle', 4, 'metre', 16.73, 11.21, 39.88),
  (9, 'OSB board', 3, 'pack', 42.87, 22.39, 5.94),
  (10, 'Ridge tile', 4, 'each', 15.18, 9.25, 7.25);

CREATE TABLE yard_stock (
  yard_cd INTEGER REFERENCES yard (yard_cd),
  sku_id INTEGER REFERENCES sku (sku_id),
  qty_oh INTEGER,
  min_qty INTEGER,
  PRIMARY KEY (yard_cd, sku_id)
);
INSERT INTO yard_stock VALUES
  (5, 1, 747, 163),
  (3, 5, 654, 183),
  (3, 3, 334, 157),
  (4, 4, 0, 164),
  (3, 6, 275, 84),
  (5, 6, 433, 12),
  (6, 1, 696, 136),
  (5, 4, 818, 35),
  (6, 3, 422, 200),
  (2, 9, 394, 120),
  (4, 6, 480, 125),
  (5, 2, 278, 49),
  (4, 9, 715, 109),
  (2, 3, 395, 97),
  (4, 5, 749, 108),
  (6, 9, 738, 33),
  (1, 1, 342, 68),
  (1, 8, 146, 169),
  (4, 1, 713, 174),
  (6, 4, 748, 62);

CREATE TABLE trade_acct (
  acct_no INTEGER PRIMARY KEY,
  acct_nm TEXT,
  trade TEXT,
  cr_limit INTEGER,
  bal REAL,
  opened_dt DATE
);
INSERT INTO trade_acct VALUES
  (1, 'Mason Bros', 'general builder', 12396, 991.53, '2021-03-17'),
  (2, 'Thistle Partners', 'roofer', 10493, 19415.12, '2025-06-15'),
  (3, 'Oakfield Co', 'plumber', 14270, 17456.96, '2025-06-16'),
  (4, 'Juniper Services', 'general builder', 10892, 5444.23, '2024-07-06'),
  (5, 'Cobalt Holdings', 'landscaper', 11262, 18207.31, '2025-04-08'),
  (6, 'Granite Holdings', 'roofer', 9541, 6394.2, '2024-02-07'),
  (7, 'Foxglove Ltd', 'roofer', 21824, 14117.62, '2025-04-23'),
  (8, 'Eastgate Holdings', 'roofer', 8295, 8443.44, '2025-06-16'),
  (9, 'Larch Group', 'plumber', 7455, 8448.98, '2025-05-19'),
  (10, 'Newhaven Group', 'plumber', 20859, 17854.02, '2023-12-23'),
  (11, 'Upland Brothers', 'plumber', 21148, 1860.69, '2024-07-16'),
  (12, 'Millbrook Co', 'roofer', 10237, 20236.35, '2025-05-05');

CREATE TABLE sales_inv (
  inv_no INTEGER PRIMARY KEY,
  acct_no INTEGER REFERENCES trade_acct (acct_no),
  yard_cd INTEGER REFERENCES yard (yard_cd),
  inv_dt DATE,
  net_amt REAL,
  vat_amt REAL,
  deliv_flag BOOLEAN
);
INSERT INTO sales_inv VALUES
  (1, 9, 2, '2021-05-31', 1634.9, 485.28, 0),
  (2, 8, 5, '2021-06-23', 1975.24, 883.64, 1),
  (3, 3, 1, '2024-12-27', 2948.96, 458.31, 1),
  (4, 10, 4, '2024-04-13', 3939.06, 286.41, 0),
  (5, 3, 6, '2025-03-31', 3246.09, 111.0, 0),
  (6, 5, 4, '2025-06-08', 5076.78, 709.48, 0),
  (7, 2, 3, '2023-06-23', 4945.43, 769.91, 0),
  (8, 3, 5, '2024-09-29', 5085.59, 581.04, 1),
  (9, 7, 2, '2024-04-10', 3777.34, 32.72, 1),
  (10, 2, 2, '2024-12-09', 4247.36, 734.71, 1),
  (11, 6, 3, '2024-09-07', 1822.02, 306.11, 1),
  (12, 10, 6, '2024-07-09', 317.63, 464.17, 0),
  (13, 2, 4, '2024-12-01', 4185.71, 288.17, 0),
  (14, 11, 6, '2025-05-05', 3197.4, 723.07, 0),
  (15, 1, 5, '2023-01-11', 5129.06, 42.94, 0),
  (16, 11, 4, '2025-02-06', 3957.14, 79.87, 0),
  (17, 4, 6, '2021-04-30', 5060.81, 778.97, 0),
  (18, 10, 6, '2023-12-16', 1152.34, 183.47, 0),
  (19, 2, 5, '2024-04-22', 3517.98, 159.98, 0),
  (20, 3, 2, '2023-03-11', 596.7, 888.0, 0);

CREATE TABLE sales_inv_ln (
  ln_id INTEGER PRIMARY KEY,
  inv_no INTEGER REFERENCES sales_inv (inv_no),
  sku_id INTEGER REFERENCES sku (sku_id),
  qty INTEGER,
  sell_prc REAL
);
INSERT INTO sales_inv_ln VALUES
  (1, 19, 9, 99, 7.15),
  (2, 16, 9, 328, 56.52),
  (3, 7, 2, 212, 43.96),
  (4, 6, 3, 258, 50.99),
  (5, 8, 3, 118, 28.77),
  (6, 1, 1, 111, 19.77),
  (7, 8, 9, 133, 7.38),
  (8, 10, 7, 287, 5.94),
  (9, 16, 7, 5, 45.08),
  (10, 8, 6, 117, 28.85),
  (11, 6, 8, 42, 50.0),
  (12, 8, 3, 149, 37.78),
  (13, 16, 5, 131, 16.59),
  (14, 7, 6, 224, 49.42),
  (15, 4, 7, 41, 19.47),
  (16, 16, 9, 396, 55.83),
  (17, 14, 1, 334, 6.27),
  (18, 4, 8, 263, 39.19),
  (19, 10, 7, 368, 43.11),
  (20, 3, 3, 74, 47.9);
