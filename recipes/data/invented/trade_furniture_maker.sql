CREATE TABLE worker (
  id INTEGER PRIMARY KEY,
  forename TEXT,
  surname TEXT,
  trade TEXT,
  foreman_id INTEGER REFERENCES worker (id),
  wage_per_hour NUMERIC(10,2),
  hired DATE
);
INSERT INTO worker VALUES
  (1, 'Karl', 'Moen', 'upholsterer', NULL, 18.21, '2024-07-12'),
  (2, 'Luis', 'Lindqvist', 'joiner', 1, 16.09, '2023-12-25'),
  (3, 'Nora', 'Okafor', 'foreman', 2, 22.96, '2025-01-17'),
  (4, 'Colm', 'Jansen', 'foreman', 3, 28.02, '2025-04-21'),
  (5, 'Milo', 'Tran', 'finisher', 3, 28.36, '2025-04-26'),
  (6, 'Dina', 'Novak', 'finisher', 3, 32.9, '2025-05-03'),
  (7, 'Ines', 'Iyer', 'joiner', 3, 19.63, '2024-06-27'),
  (8, 'Bruno', 'Gill', 'joiner', 3, 14.07, '2024-02-13'),
  (9, 'Sami', 'Farrow', 'upholsterer', 1, 28.97, '2024-12-11'),
  (10, 'Hugo', 'Kowal', 'joiner', 2, 17.62, '2025-05-02');

CREATE TABLE retailer (
  id INTEGER PRIMARY KEY,
  name TEXT,
  city TEXT,
  country TEXT,
  payment_terms_days INTEGER
);
INSERT INTO retailer VALUES
  (1, 'Nordic Living', 'Vienna', 'Austria', 15),
  (2, 'Millbrook Partners', 'Basel', 'Switzerland', 61),
  (3, 'Cobalt Trading', 'Basel', 'Switzerland', 66),
  (4, 'Upland Services', 'York', 'UK', 60),
  (5, 'Kestrel Partners', 'Graz', 'Austria', 60),
  (6, 'Willow Partners', 'Aarhus', 'Denmark', 76),
  (7, 'Summit Holdings', 'Perth', 'Australia', 42),
  (8, 'Foxglove Services', 'Calgary', 'Canada', 25),
  (9, 'Juniper Trading', 'Halifax', 'Canada', 68),
  (10, 'Newhaven Holdings', 'Espoo', 'Finland', 35);

CREATE TABLE collection (
  id INTEGER PRIMARY KEY,
  name TEXT,
  launch_year INTEGER
);
INSERT INTO collection VALUES
  (1, 'Fjord', 2016),
  (2, 'Shaker', 2023),
  (3, 'Metro', 2022),
  (4, 'Orchard', 2022),
  (5, 'Atelier', 2023),
  (6, 'Nook', 2015);

CREATE TABLE model (
  id INTEGER PRIMARY KEY,
  name TEXT,
  collection_id INTEGER REFERENCES collection (id),
  timber TEXT,
  width_mm INTEGER,
  trade_price NUMERIC(10,2),
  build_cost NUMERIC(10,2)
);
INSERT INTO model VALUES
  (1, 'Lund Table', 1, 'ash', 580, 1797.83, 1286.64),
  (2, 'Ash Rocker', 2, 'ash', 2336, 490.09, 215.46),
  (3, 'Tall Dresser', 3, 'ash', 969, 295.21, 197.58),
  (4, 'Bench Two', 6, 'oak', 2189, 1372.84, 595.16),
  (5, 'Corner Desk', 1, 'pine', 491, 134.56, 86.42),
  (6, 'Low Sideboard', 6, 'walnut', 1491, 1343.29, 552.5),
  (7, 'Bunk Frame', 4, 'oak', 1638, 899.88, 645.75),
  (8, 'Wing Chair', 4, 'pine', 2330, 1646.4, 1033.11),
  (9, 'Step Stool', 1, 'walnut', 441, 1441.77, 1034.61);

CREATE TABLE sales_order (
  id INTEGER PRIMARY KEY,
  retailer_id INTEGER REFERENCES retailer (id),
  ordered DATE,
  promised DATE,
  dispatched DATE,
  net_value NUMERIC(10,2)
);
INSERT INTO sales_order VALUES
  (1, 3, '2023-05-25', '2023-06-20', NULL, 4330.31),
  (2, 8, '2023-09-07', '2023-10-01', '2023-10-13', 11729.12),
  (3, 9, '2025-06-10', '2025-07-10', '2025-07-29', 8782.63),
  (4, 3, '2024-02-05', '2024-02-25', '2024-02-26', 21859.97),
  (5, 5, '2021-11-08', '2021-11-10', '2021-11-27', 18404.52),
  (6, 6, '2024-02-13', '2024-02-26', '2024-03-01', 5296.9),
  (7, 5, '2023-12-03', '2024-01-01', NULL, 5541.47),
  (8, 5, '2023-02-13', '2023-03-03', NULL, 15404.46),
  (9, 3, '2023-12-28', '2024-01-14', NULL, 3559.23),
  (10, 1, '2025-05-29', '2025-06-25', '2025-06-26', 15260.38),
  (11, 2, '2024-01-30', '2024-02-23', NULL, 20576.55),
  (12, 7, '2024-01-09', '2024-01-21', '2024-02-03', 2201.65),
  (13, 2, '2021-03-09', '2021-04-01', '2021-04-23', 8128.55),
  (14, 7, '2025-05-04', '2025-05-06', NULL, 10684.17),
  (15, 4, '2022-12-25', '2023-01-18', '2023-02-12', 6908.21),
  (16, 5, '2025-06-01', '2025-06-27', '2025-07-03', 17995.63),
  (17, 9, '2025-05-19', '2025-06-02', '2025-06-07', 13313.96),
  (18, 6, '2025-06-14', '2025-06-17', NULL, 13335.66),
  (19, 5, '2025-03-10', '2025-04-07', '2025-04-09', 21934.8),
  (20, 7, '2024-08-16', '2024-08-22', '2024-09-01', 19161.53);

CREATE TABLE order_line (
  id INTEGER PRIMARY KEY,
  order_id INTEGER REFERENCES sales_order (id),
  model_id INTEGER REFERENCES model (id),
  units INTEGER,
  agreed_price NUMERIC(10,2)
);
INSERT INTO order_line VALUES
  (1, 16, 4, 18, 304.2),
  (2, 5, 8, 12, 412.45),
  (3, 9, 8, 4, 1509.06),
  (4, 11, 1, 10, 1169.1),
  (5, 12, 1, 6, 1773.73),
  (6, 9, 6, 3, 768.36),
  (7, 6, 4, 8, 1580.27),
  (8, 15, 2, 12, 124.85),
  (9, 1, 7, 1, 581.09),
  (10, 1, 1, 1, 490.6),
  (11, 13, 2, 17, 1305.48),
  (12, 1, 3, 17, 549.3),
  (13, 3, 5, 4, 1613.27),
  (14, 2, 7, 15, 633.98),
  (15, 14, 2, 2, 1431.8),
  (16, 9, 4, 5, 1563.3),
  (17, 7, 1, 17, 858.47),
  (18, 17, 7, 3, 916.29),
  (19, 16, 1, 17, 1836.0),
  (20, 1, 5, 12, 1725.09);

CREATE TABLE build_job (
  id INTEGER PRIMARY KEY,
  model_id INTEGER REFERENCES model (id),
  built_by INTEGER REFERENCES worker (id),
  started DATE,
  hours NUMERIC(10,2),
  passed_inspection BOOLEAN
);
INSERT INTO build_job VALUES
  (1, 7, 2, '2023-03-24', 22.23, 0),
  (2, 4, 1, '2025-06-17', 16.45, 1),
  (3, 6, 7, '2024-12-27', 12.89, 1),
  (4, 4, 2, '2023-08-21', 11.33, 1),
  (5, 5, 5, '2025-05-31', 41.58, 1),
  (6, 4, 9, '2025-05-14', 19.77, 1),
  (7, 6, 8, '2024-10-01', 14.51, 0),
  (8, 4, 8, '2023-12-11', 30.16, 1),
  (9, 7, 8, '2025-05-24', 35.87, 1),
  (10, 7, 7, '2025-05-08', 26.03, 0),
  (11, 5, 3, '2024-10-29', 3.96, 0),
  (12, 1, 5, '2025-05-20', 13.04, 1),
  (13, 5, 8, '2021-08-01', 4.18, 1),
  (14, 2, 5, '2024-03-13', 35.92, 0),
  (15, 7, 6, '2022-02-05', 40.2, 1),
  (16, 2, 4, '2025-03-28', 10.66, 0),
  (17, 2, 2, '2023-04-15', 13.83, 1),
  (18, 8, 5, '2025-02-23', 15.79, 1),
  (19, 1, 3, '2025-04-26', 40.89, 0),
  (20, 1, 1, '2022-03-21', 13.88, 1);
