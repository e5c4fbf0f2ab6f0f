CREATE TABLE branch (
  br_id INTEGER PRIMARY KEY,
  br_name TEXT,
  district TEXT,
  mgr TEXT
);
INSERT INTO branch VALUES
  (1, 'Nimbus Branch', 'Plains', 'Ada Selwin'),
  (2, 'Indigo Branch', 'Lakeside', 'Kira Jarrow'),
  (3, 'Saffron Branch', 'Uptown', 'Zeno Elvik'),
  (4, 'Ember Branch', 'Plains', 'Ada Jarrow'),
  (5, 'Fable Branch', 'Lakeside', 'Ines Norvik'),
  (6, 'Umber Branch', 'Lakeside', 'Bram Varga'),
  (7, 'Onyx Branch', 'Uptown', 'Yara Dunmoor');

CREATE TABLE borrower (
  bor_id INTEGER PRIMARY KEY,
  bor_name TEXT,
  sex TEXT,
  trade TEXT,
  no_of_children INTEGER,
  credit_score INTEGER,
  br_id INTEGER,
  FOREIGN KEY (br_id) REFERENCES branch (br_id)
);
INSERT INTO borrower VALUES
  (1, 'Zeno Quarrie', 'M', 'farmer', 6, 426, 2),
  (2, 'Cleo Norvik', 'M', 'baker', 7, 532, 6),
  (3, 'Otto Farrowe', 'F', 'baker', 6, 485, 4),
  (4, 'Edith Rudd', 'M', 'baker', 3, 699, 5),
  (5, 'Yara Tarn', 'F', 'farmer', 7, 328, 4),
  (6, 'Umar Galt', 'M', 'weaver', 0, 416, 4);

CREATE TABLE loan (
  loan_id INTEGER PRIMARY KEY,
  bor_id INTEGER,
  guarantor_id INTEGER,
  principal INTEGER,
  int_rate REAL,
  term_mths INTEGER,
  status TEXT,
  FOREIGN KEY (bor_id) REFERENCES borrower (bor_id),
  FOREIGN KEY (guarantor_id) REFERENCES borrower (bor_id)
);
INSERT INTO loan VALUES
  (1, 2, 4, 696, 16.6, 16, 'repaid'),
  (2, 3, 2, 1635, 23.8, 30, 'defaulted'),
  (3, 5, 2, 494, 6.0, 34, 'defaulted'),
  (4, 4, 3, 1175, 7.2, 35, 'repaid'),
  (5, 3, 3, 2031, 13.0, 14, 'active'),
  (6, 2, 1, 2849, 18.1, 4, 'repaid');

CREATE TABLE repayment (
  loan_id INTEGER,
  amt INTEGER,
  pay_dt TEXT,
  method TEXT,
  FOREIGN KEY (loan_id) REFERENCES loan (loan_id)
);
INSERT INTO repayment VALUES
  (1, 220, '2025-10-07', 'mobile'),
  (5, 273, '2025-01-15', 'cash'),
  (3, 341, '2024-04-26', 'cash'),
  (4, 262, '2025-02-18', 'cash'),
  (2, 342, '2019-09-09', 'mobile'),
  (4, 262, '2022-10-06', 'cash'),
  (3, 375, '2022-11-07', 'mobile'),
  (1, 86, '2019-03-13', 'mobile');
