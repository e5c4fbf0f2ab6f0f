CREATE TABLE sku (
  sku_id INTEGER PRIMARY KEY,
  descr TEXT,
  brand TEXT,
  size TEXT,
  rrp REAL
);
INSERT INTO sku VALUES
  (1, 'Rain Jacket', 'Fellrun', 'L', 31.7),
  (2, 'Wool Socks', 'Ebb', 'M', 56.3),
  (3, 'Trail Shoes', 'Northpaw', 'L', 75.9),
  (4, 'Rain Hat', 'Fellrun', 'L', 91.9),
  (5, 'Day Pack', 'Northpaw', 'S', 101.2);

CREATE TABLE outlet (
  outlet_id INTEGER PRIMARY KEY,
  outlet_name TEXT,
  manager TEXT,
  opened_yr INTEGER
);
INSERT INTO outlet VALUES
  (1, 'Online', 'Yusuf Lindt', 2005),
  (2, 'High Street', 'Ines Joshi', 1999),
  (3, 'Retail Park', 'Kira Brook', 2014),
  (4, 'Outlet Village', 'Mina Nakata', 2004);

CREATE TABLE reason (
  reason_id INTEGER PRIMARY KEY,
  reason_text TEXT,
  is_our_fault INTEGER
);
INSERT INTO reason VALUES
  (1, 'Faulty', 0),
  (2, 'Too small', 0),
  (3, 'Changed mind', 0),
  (4, 'Wrong item', 0);

CREATE TABLE return_txn (
  txn_id INTEGER PRIMARY KEY,
  sku INTEGER REFERENCES sku(sku_id),
  taken_at INTEGER REFERENCES outlet(outlet_id),
  why INTEGER REFERENCES reason(reason_id),
  txn_date TEXT,
  units INTEGER,
  refund REAL,
  restocked INTEGER
);
INSERT INTO return_txn VALUES
  (1, 1, 1, 1, '2021-10-13', 2, 297.7, 1),
  (2, 3, 1, 2, '2020-10-01', 1, 283.5, 1),
  (3, 1, 1, 2, '2021-01-19', 2, 106.0, 1),
  (4, 4, 1, 2, '2025-01-05', 3, 134.9, 1),
  (5, 3, 2, 1, '2022-03-18', 1, 211.4, 0),
  (6, 4, 1, 3, '2021-01-03', 2, 22.3, 0),
  (7, 2, 3, 1, '2023-10-16', 1, 279.3, 0),
  (8, 4, 3, 2, '2023-11-24', 2, 79.5, 0);
