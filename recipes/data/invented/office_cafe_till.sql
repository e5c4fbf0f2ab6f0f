CREATE TABLE till_export (
  receipt INTEGER,
  saledate DATE,
  branch TEXT,
  itemname TEXT,
  itemgroup TEXT,
  qty INTEGER,
  unitprice REAL,
  discountamt REAL,
  paytype TEXT,
  cashier TEXT
);
INSERT INTO till_export VALUES
  (1580, '2023-12-24', 'Market', 'Bagel', 'food', 3, 2.34, 0.26, 'voucher', 'Greta'),
  (1612, '2023-10-12', 'Station', 'Scone', 'food', 6, 3.36, 0.89, 'cash', 'Ines'),
  (1285, '2020-01-24', 'Market', 'Scone', 'drink', 6, 5.96, 0.69, 'card', 'Yusuf'),
  (1007, '2021-08-13', 'Campus', 'Bagel', 'drink', 5, 5.31, 0.76, 'card', 'Pia'),
  (1964, '2023-12-08', 'Station', 'Latte', 'food', 1, 1.88, 0.56, 'voucher', 'Zoe'),
  (1078, '2022-04-07', 'Station', 'Green Tea', 'drink', 2, 5.61, 0.82, 'cash', 'Uma'),
  (1983, '2021-07-21', 'Market', 'Scone', 'drink', 5, 4.8, 0.24, 'voucher', 'Cleo'),
  (1303, '2022-05-21', 'Station', 'Green Tea', 'food', 2, 3.44, 0.26, 'card', 'Noor');
