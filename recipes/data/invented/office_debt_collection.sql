CREATE TABLE creditor (
  cred_id INTEGER PRIMARY KEY,
  cred_nm TEXT,
  line_of_biz TEXT
);
INSERT INTO creditor VALUES
  (1, 'Ueda Group', 'telecom'),
  (2, 'Rusk Media', 'retail'),
  (3, 'Thorne Media', 'retail'),
  (4, 'Lindt Partners', 'utility'),
  (5, 'Okoro Supply', 'utility');

CREATE TABLE debtor (
  dbtr_id INTEGER PRIMARY KEY,
  dbtr_nm TEXT,
  st TEXT,
  ph_no TEXT,
  empl_flg TEXT
);
INSERT INTO debtor VALUES
  (1, 'Otto Rusk', 'Texas', '555-0185', 'N'),
  (2, 'Kira Quill', 'Ohio', '555-0134', 'N'),
  (3, 'Otto Eriks', 'Ohio', '555-0177', 'Y'),
  (4, 'Cleo Farrow', 'Ohio', '555-0139', 'N'),
  (5, 'Carla Gale', 'Idaho', '555-0183', 'Y');

CREATE TABLE collector (
  coll_id INTEGER PRIMARY KEY,
  coll_nm TEXT,
  mthly_goal INTEGER
);
INSERT INTO collector VALUES
  (1, 'Uma Brook', 24658),
  (2, 'Ines Wray', 33807),
  (3, 'Mina Kemp', 34257),
  (4, 'Ravi Farrow', 15498),
  (5, 'Hugo Holt', 14693);

CREATE TABLE acct (
  acct_id INTEGER PRIMARY KEY,
  owed_to INTEGER REFERENCES creditor(cred_id),
  owed_by INTEGER REFERENCES debtor(dbtr_id),
  worked_by INTEGER REFERENCES collector(coll_id),
  orig_bal INTEGER,
  curr_bal INTEGER,
  days_past_due INTEGER,
  disputed_flg TEXT
);
INSERT INTO acct VALUES
  (1, 2, 1, 3, 2636, 3323, 391, 'Y'),
  (2, 4, 3, 3, 8437, 13901, 394, 'Y'),
  (3, 1, 1, 2, 8313, 13862, 248, 'N'),
  (4, 1, 1, 1, 15244, 7531, 40, 'Y'),
  (5, 4, 2, 3, 9536, 8016, 36, 'Y'),
  (6, 4, 3, 4, 15744, 1818, 154, 'N'),
  (7, 1, 4, 4, 17688, 11841, 360, 'Y'),
  (8, 1, 3, 2, 6871, 4751, 483, 'N');

CREATE TABLE pymt (
  pymt_id INTEGER PRIMARY KEY,
  acct INTEGER REFERENCES acct(acct_id),
  pymt_dt TEXT,
  pymt_amt INTEGER,
  pymt_mthd TEXT
);
INSERT INTO pymt VALUES
  (1, 5, '2020-04-25', 1481, 'card'),
  (2, 3, '2021-10-15', 645, 'transfer'),
  (3, 4, '2024-03-02', 1494, 'cheque'),
  (4, 1, '2024-10-27', 1072, 'card'),
  (5, 4, '2022-03-11', 1517, 'card'),
  (6, 7, '2025-09-12', 670, 'transfer'),
  (7, 6, '2021-06-06', 461, 'cheque'),
  (8, 3, '2023-03-27', 1330, 'card');
