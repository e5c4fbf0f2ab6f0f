CREATE TABLE bakers (
  baker_id INTEGER PRIMARY KEY,
  name TEXT,
  station TEXT,
  head_baker_id INTEGER REFERENCES bakers (baker_id),
  hourly_wage NUMERIC(10,2),
  hired_on DATE
);
INSERT INTO bakers VALUES
  (1, 'Paulo Reis', 'counter', NULL, 14.91, '2024-08-26'),
  (2, 'Gus Duarte', 'decorating', 1, 17.44, '2025-04-22'),
  (3, 'Fay Doyle', 'counter', 2, 14.22, '2025-05-27'),
  (4, 'Zane Costa', 'counter', 2, 11.26, '2025-05-11'),
  (5, 'Farid Mensah', 'decorating', 2, 12.59, '2025-04-20'),
  (6, 'Sami Keane', 'ovens', 1, 15.47, '2025-06-17'),
  (7, 'Ines Varga', 'decorating', 2, 12.74, '2023-12-31'),
  (8, 'Pavel Kowal', 'ovens', 3, 17.48, '2025-06-13'),
  (9, 'Colm Horvat', 'decorating', 3, 15.98, '2025-05-25'),
  (10, 'Omar Gill', 'ovens', 2, 12.03, '2025-06-06'),
  (11, 'Olga Abbott', 'decorating', 3, 24.59, '2024-09-23'),
  (12, 'Luis Haddad', 'counter', 2, 24.14, '2025-06-15');

CREATE TABLE customers (
  customer_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  phone TEXT,
  suburb TEXT,
  loyalty_points INTEGER
);
INSERT INTO customers VALUES
  (1, 'Kim', 'Doan', '555-0186', 'Brunswick', 709),
  (2, 'Amir', 'Ibarra', '555-0110', 'Carlton', 203),
  (3, 'Farid', 'Doyle', '555-0153', 'Northcote', 154),
  (4, 'Ivo', 'Nair', '555-0128', 'Northcote', 0),
  (5, 'Hana', 'Moreau', '555-0159', 'Carlton', 137),
  (6, 'Pavel', 'Sato', '555-0162', 'Brunswick', 272),
  (7, 'Jade', 'Abbott', '555-0144', 'Northcote', 432),
  (8, 'Vera', 'Whitlock', '555-0143', 'Fitzroy', 701),
  (9, 'Nora', 'Engel', '555-0156', 'Northcote', 694),
  (10, 'Luis', 'Petrov', '555-0181', 'Brunswick', 245);

CREATE TABLE cakes (
  cake_id INTEGER PRIMARY KEY,
  name TEXT,
  servings INTEGER,
  base_price NUMERIC(10,2),
  gluten_free INTEGER,
  prep_minutes INTEGER
);
INSERT INTO cakes VALUES
  (1, 'Lemon Drizzle', 19, 214.25, 0, 474),
  (2, 'Black Forest', 37, 181.4, 0, 188),
  (3, 'Red Velvet', 39, 117.85, 1, 218),
  (4, 'Carrot Walnut', 33, 205.46, 1, 148),
  (5, 'Croquembouche', 47, 211.8, 0, 205),
  (6, 'Rainbow Stack', 16, 186.18, 1, 85),
  (7, 'Opera', 53, 323.41, 1, 178),
  (8, 'Baked Cheesecake', 68, 318.7, 0, 223);

CREATE TABLE vendors (
  vendor_id INTEGER PRIMARY KEY,
  name TEXT,
  phone TEXT,
  delivery_fee NUMERIC(10,2)
);
INSERT INTO vendors VALUES
  (1, 'Mill and Co', '555-0173', 23.28),
  (2, 'Dairy Direct', '555-0129', 21.13),
  (3, 'Cocoa House', '555-0119', 8.72),
  (4, 'Fruit Run', '555-0175', 22.87),
  (5, 'Sweet Supply', '555-0128', 2.6),
  (6, 'Nut Barn', '555-0198', 7.69);

CREATE TABLE ingredients (
  ingredient_id INTEGER PRIMARY KEY,
  name TEXT,
  vendor_id INTEGER REFERENCES vendors (vendor_id),
  price_per_kg NUMERIC(10,2),
  is_allergen INTEGER,
  stock_kg INTEGER
);
INSERT INTO ingredients VALUES
  (1, 'flour', 3, 4.96, 1, 87),
  (2, 'butter', 5, 19.24, 1, 0),
  (3, 'dark chocolate', 1, 12.65, 1, 33),
  (4, 'walnuts', 2, 22.14, 1, 28),
  (5, 'lemons', 6, 11.68, 0, 57),
  (6, 'cream cheese', 3, 13.08, 1, 49),
  (7, 'caster sugar', 1, 20.23, 1, 21),
  (8, 'cherries', 6, 18.69, 1, 53),
  (9, 'eggs', 2, 20.27, 1, 85);

CREATE TABLE recipes (
  cake_id INTEGER REFERENCES cakes (cake_id),
  ingredient_id INTEGER REFERENCES ingredients (ingredient_id),
  amount_g INTEGER,
  PRIMARY KEY (cake_id, ingredient_id)
);
INSERT INTO recipes VALUES
  (3, 4, 851),
  (3, 8, 658),
  (6, 2, 1236),
  (1, 3, 879),
  (6, 6, 560),
  (3, 1, 1332),
  (4, 3, 848),
  (4, 2, 530),
  (7, 8, 1188),
  (7, 5, 249),
  (6, 8, 1153),
  (1, 1, 518),
  (7, 4, 1172),
  (4, 6, 1262);

CREATE TABLE cake_orders (
  order_id INTEGER PRIMARY KEY,
  customer_id INTEGER REFERENCES customers (customer_id),
  cake_id INTEGER REFERENCES cakes (cake_id),
  decorated_by INTEGER REFERENCES bakers (baker_id),
  ordered_on DATE,
  pickup_on DATE,
  message TEXT,
  price NUMERIC(10,2),
  deposit_paid NUMERIC(10,2),
  collected INTEGER
);
INSERT INTO cake_orders VALUES
  (1, 5, 2, 4, '2022-06-22', '2022-07-20', 'Happy Birthday', 140.54, 71.6, 1),
  (2, 1, 3, 8, '2023-01-12', '2023-02-07', 'Farewell', 235.6, 188.26, 1),
  (3, 7, 5, 10, '2025-05-16', '2025-05-24', 'Happy Birthday', 199.19, 146.28, 1),
  (4, 5, 2, 7, '2023-12-25', '2023-12-27', 'Happy Birthday', 273.72, 174.94, 0),
  (5, 4, 3, 10, '2024-06-06', '2024-07-01', 'Farewell', 333.42, 266.6, 1),
  (6, 4, 6, 8, '2025-05-03', '2025-05-10', 'Happy Birthday', 84.62, 62.82, 1),
  (7, 9, 6, 9, '2024-05-13', '2024-05-16', 'Congratulations', 35.67, 17.64, 1),
  (8, 9, 1, 4, '2021-10-25', '2021-11-02', 'Happy Birthday', 405.41, 278.47, 0),
  (9, 5, 5, 5, '2023-09-08', '2023-09-19', 'Happy Birthday', 246.17, 131.37, 0),
  (10, 9, 2, 1, '2025-03-04', '2025-03-30', 'Congratulations', 167.13, 90.71, 1),
  (11, 2, 5, 2, '2025-01-01', '2025-01-02', 'Congratulations', 108.89, 72.16, 0),
  (12, 2, 6, 5, '2023-09-27', '2023-10-06', 'Congratulations', 391.69, 227.87, 1),
  (13, 6, 5, 5, '2024-07-23', '2024-07-25', 'Farewell', 298.52, 197.06, 0),
  (14, 3, 5, 11, '2025-03-31', '2025-04-02', NULL, 98.81, 66.45, 0),
  (15, 5, 4, 2, '2023-01-25', '2023-01-31', 'Farewell', 54.33, 36.03, 1),
  (16, 4, 7, 5, '2024-12-10', '2024-12-30', 'Congratulations', 172.86, 114.15, 1),
  (17, 5, 6, 5, '2024-03-24', '2024-04-14', NULL, 393.54, 162.53, 1),
  (18, 4, 2, 6, '2024-05-16', '2024-06-03', NULL, 139.82, 87.91, 0),
  (19, 7, 1, 9, '2025-04-27', '2025-05-20', 'Happy Birthday', 142.69, 90.15, 1),
  (20, 3, 7, 8, '2025-06-14', '2025-07-10', NULL, 59.12, 43.3, 1);
