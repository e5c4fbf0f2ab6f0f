CREATE TABLE gl_acct (
  acct_no INTEGER PRIMARY KEY,
  acct_nm TEXT,
  acct_typ TEXT,
  parent_acct INTEGER REFERENCES gl_acct(acct_no)
);
INSERT INTO gl_acct VALUES
  (1, 'Rent', 'expense', 1),
  (2, 'Wages', 'asset', 2),
  (3, 'Product Sales', 'expense', 3),
  (4, 'Bank Fees', 'income', 4),
  (5, 'Interest', 'income', NULL);

CREATE TABLE entity (
  ent_id INTEGER PRIMARY KEY,
  ent_nm TEXT,
  ccy TEXT
);
INSERT INTO entity VALUES
  (1, 'Farrow Group', 'EUR'),
  (2, 'Soler Foods', 'GBP'),
  (3, 'Pryce Foods', 'USD'),
  (4, 'Rusk Labs', 'EUR'),
  (5, 'Soler Group', 'EUR');

CREATE TABLE jrnl (
  jrnl_id INTEGER PRIMARY KEY,
  ent INTEGER REFERENCES entity(ent_id),
  post_dt DATE,
  posted_by TEXT,
  memo TEXT,
  fisc_qtr INTEGER,
  apprvd TEXT
);
INSERT INTO jrnl VALUES
  (1, 1, '2023-09-05', 'Theo Ibarra', 'Month end accrual', 1, 'N'),
  (2, 4, '2023-11-15', 'Dev Ibarra', 'Opening balance', 3, 'Y'),
  (3, 1, '2020-10-14', 'Otto Gale', 'Reversal', 1, 'N'),
  (4, 1, '2025-04-11', 'Sana Eriks', 'Payroll accrual', 1, 'N'),
  (5, 4, '2022-02-25', 'Cleo Joshi', 'Payroll accrual', 2, 'Y'),
  (6, 4, '2023-10-21', 'Edda Eriks', 'Payroll accrual', 1, 'Y'),
  (7, 3, '2020-11-08', 'Dev Pryce', 'Opening balance', 4, 'N'),
  (8, 1, '2025-07-18', 'Wen Rusk', 'Reversal', 3, 'N');

CREATE TABLE jrnl_ln (
  ln_id INTEGER PRIMARY KEY,
  jrnl INTEGER REFERENCES jrnl(jrnl_id),
  acct INTEGER REFERENCES gl_acct(acct_no),
  dr_amt REAL,
  cr_amt REAL
);
INSERT INTO jrnl_ln VALUES
  (1, 5, 2, 8338.7, 3074.6),
  (2, 1, 3, 1212.7, 2800.6),
  (3, 6, 1, 1187.5, 3373.3),
  (4, 1, 4, 7915.7, 5905.0),
  (5, 3, 1, 8755.4, 4762.1),
  (6, 4, 4, 5653.1, 5658.4),
  (7, 6, 1, 8297.3, 5185.5),
  (8, 3, 1, 1864.7, 3121.2);
