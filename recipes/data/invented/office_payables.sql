CREATE TABLE vendor_master (
  vend_no INTEGER PRIMARY KEY,
  vend_name TEXT,
  remit_city TEXT,
  on_hold TEXT,
  terms_days INTEGER
);
INSERT INTO vendor_master VALUES
  (1, 'Eriks Group', 'Oslo', 'Y', 16),
  (2, 'Joshi Works', 'Perth', 'Y', 62),
  (3, 'Gale Group', 'Oslo', 'N', 17),
  (4, 'Castell Supply', 'Toronto', 'Y', 59),
  (5, 'Gale Partners', 'Toronto', 'N', 45);

CREATE TABLE clerk (
  clerk_no INTEGER PRIMARY KEY,
  clerk_name TEXT,
  shift_hrs INTEGER
);
INSERT INTO clerk VALUES
  (1, 'Dev Farrow', 7),
  (2, 'Vera Ueda', 5),
  (3, 'Uma Holt', 4),
  (4, 'Farid Dunmore', 4),
  (5, 'Vera Quill', 6);

CREATE TABLE ap_invoice (
  voucher_no INTEGER PRIMARY KEY,
  vend INTEGER REFERENCES vendor_master(vend_no),
  keyed_by INTEGER REFERENCES clerk(clerk_no),
  inv_date DATE,
  inv_amt REAL,
  disc_amt REAL,
  gl_class TEXT,
  pay_run INTEGER REFERENCES pay_run(run_no)
);
INSERT INTO ap_invoice VALUES
  (1, 3, 2, '2021-12-15', 4568.3, 480.5, 'rent', 1),
  (2, 2, 4, '2024-02-20', 23730.5, 315.7, 'supplies', 3),
  (3, 4, 2, '2022-03-15', 4627.8, 60.4, 'supplies', 1),
  (4, 2, 2, '2023-10-13', 24501.3, 97.6, 'freight', 3),
  (5, 3, 4, '2023-11-16', 5026.1, 360.1, 'rent', 1),
  (6, 2, 3, '2020-08-05', 22791.4, 263.1, 'supplies', 1),
  (7, 1, 1, '2025-03-11', 25345.0, 266.2, 'rent', 4),
  (8, 4, 2, '2020-03-13', 19933.0, 341.7, 'supplies', NULL);

CREATE TABLE pay_run (
  run_no INTEGER PRIMARY KEY,
  run_date TEXT,
  bank TEXT,
  run_total INTEGER
);
INSERT INTO pay_run VALUES
  (1, '2023-08-06', 'Citizen', 254110),
  (2, '2024-02-22', 'Mutual', 131936),
  (3, '2020-07-09', 'Mutual', 393978),
  (4, '2020-09-12', 'Northbank', 268823),
  (5, '2025-10-19', 'Northbank', 230552);
