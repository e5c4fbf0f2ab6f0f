CREATE TABLE sales_reps (
  rep_id INTEGER PRIMARY KEY,
  name TEXT,
  territory TEXT,
  hired_on DATE,
  quota INTEGER
);
INSERT INTO sales_reps VALUES
  (1, 'Edda Quill', 'Central', '2022-02-26', 58207),
  (2, 'Lars Pryce', 'North', '2020-01-05', 41456),
  (3, 'Sana Joshi', 'Central', '2025-02-22', 47838),
  (4, 'Greta Nakata', 'South', '2020-11-26', 67921),
  (5, 'Carla Eriks', 'East', '2021-08-11', 62035);

CREATE TABLE clients (
  client_id INTEGER PRIMARY KEY,
  name TEXT,
  city TEXT,
  credit_limit INTEGER,
  handled_by INTEGER REFERENCES sales_reps(rep_id)
);
INSERT INTO clients VALUES
  (1, 'Holt Labs', 'Leeds', 9839, 4),
  (2, 'Rusk Media', 'Porto', 36370, 2),
  (3, 'Okoro Foods', 'Porto', 31307, 2),
  (4, 'Farrow Works', 'Toronto', 15472, 4),
  (5, 'Castell Labs', 'Toronto', 24205, 2),
  (6, 'Yates Foods', 'Bristol', 8153, 2),
  (7, 'Eriks Media', 'Porto', 8915, 1),
  (8, 'Gale Works', 'Porto', 16167, 1);

CREATE TABLE goods (
  goods_id INTEGER PRIMARY KEY,
  title TEXT,
  category TEXT,
  list_price REAL,
  unit_cost REAL
);
INSERT INTO goods VALUES
  (1, 'Gel Pen', 'Paper', 10.8, 12.76),
  (2, 'Desk Pad', 'Writing', 21.53, 11.94),
  (3, 'Copy Paper', 'Paper', 12.99, 1.09),
  (4, 'Kraft Roll', 'Writing', 15.94, 19.73),
  (5, 'Ring Binder', 'Filing', 4.77, 4.17);

CREATE TABLE orders (
  order_no INTEGER PRIMARY KEY,
  buyer INTEGER REFERENCES clients(client_id),
  placed_on DATE,
  status TEXT
);
INSERT INTO orders VALUES
  (1, 4, '2023-08-04', 'pending'),
  (2, 7, '2023-10-10', 'pending'),
  (3, 4, '2021-11-25', 'shipped'),
  (4, 5, '2022-01-06', 'cancelled'),
  (5, 3, '2024-11-04', 'cancelled'),
  (6, 3, '2024-09-09', 'cancelled'),
  (7, 4, '2022-11-09', 'cancelled'),
  (8, 5, '2025-07-18', 'shipped');

CREATE TABLE order_lines (
  order_no INTEGER REFERENCES orders(order_no),
  item INTEGER REFERENCES goods(goods_id),
  qty INTEGER,
  price_charged REAL
);
INSERT INTO order_lines VALUES
  (2, 2, 54, 12.17),
  (1, 2, 196, 54.39),
  (3, 4, 138, 59.88),
  (4, 4, 11, 53.1),
  (2, 2, 41, 24.92),
  (7, 1, 50, 35.8),
  (7, 3, 22, 46.7),
  (4, 1, 133, 50.62);
