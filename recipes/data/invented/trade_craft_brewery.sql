CREATE TABLE styles (
  id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO styles VALUES
  (1, 'IPA'),
  (2, 'Stout'),
  (3, 'Pilsner'),
  (4, 'Saison'),
  (5, 'Sour'),
  (6, 'Bitter');

CREATE TABLE beers (
  id INTEGER PRIMARY KEY,
  name TEXT,
  style_id INTEGER REFERENCES styles (id),
  abv REAL,
  ibu INTEGER,
  seasonal BOOLEAN
);
INSERT INTO beers VALUES
  (1, 'Hop Harbour', 2, 5.09, 58, 0),
  (2, 'Night Shift', 6, 6.33, 54, 1),
  (3, 'Golden Ticket', 5, 6.21, 55, 1),
  (4, 'Barn Owl', 3, 9.05, 82, 1),
  (5, 'Pucker Up', 6, 6.01, 20, 0),
  (6, 'Old Faithful', 4, 2.94, 20, 0),
  (7, 'Fog Lamp', 4, 6.75, 55, 1),
  (8, 'Double Dutch', 3, 9.06, 11, 1),
  (9, 'Small Hours', 1, 7.7, 54, 0);

CREATE TABLE packs (
  id INTEGER PRIMARY KEY,
  beer_id INTEGER REFERENCES beers (id),
  format TEXT,
  volume_ml INTEGER,
  price REAL
);
INSERT INTO packs VALUES
  (1, 3, 'keg', 31222, 40.8),
  (2, 6, 'can', 812, 67.53),
  (3, 5, 'bottle', 34316, 58.88),
  (4, 2, 'keg', 46298, 86.81),
  (5, 3, 'bottle', 42641, 46.88),
  (6, 7, 'bottle', 10097, 19.12),
  (7, 1, 'keg', 33832, 13.4),
  (8, 6, 'can', 30564, 88.09),
  (9, 8, 'can', 19343, 147.41),
  (10, 6, 'cask', 30548, 13.21),
  (11, 8, 'cask', 35777, 139.14),
  (12, 8, 'cask', 7638, 16.15),
  (13, 2, 'can', 11845, 70.09),
  (14, 5, 'keg', 12987, 31.2),
  (15, 2, 'bottle', 12164, 150.87),
  (16, 6, 'can', 9002, 133.29),
  (17, 6, 'can', 21522, 78.14),
  (18, 8, 'bottle', 40978, 156.38),
  (19, 4, 'can', 1923, 30.07),
  (20, 3, 'cask', 5391, 87.27);

CREATE TABLE reps (
  id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  manager_id INTEGER REFERENCES reps (id),
  territory TEXT,
  commission_rate REAL
);
INSERT INTO reps VALUES
  (1, 'Fran', 'Oakes', NULL, 'Midlands', 0.02),
  (2, 'Amir', 'Zeller', 1, 'West', 0.08),
  (3, 'Omar', 'Quinn', 1, 'Midlands', 0.02),
  (4, 'Olga', 'Sato', 3, 'Midlands', 0.02),
  (5, 'Elif', 'Abbott', 1, 'North', 0.08),
  (6, 'Ada', 'Lindqvist', 3, 'North', 0.05),
  (7, 'Pia', 'Duarte', 2, 'Midlands', 0.05),
  (8, 'Fay', 'Yilmaz', 1, 'Midlands', 0.06),
  (9, 'Wes', 'Fontaine', 1, 'North', 0.09),
  (10, 'Sami', 'Moreau', 3, 'Midlands', 0.04),
  (11, 'Farid', 'Whitlock', 2, 'North', 0.04);

CREATE TABLE outlets (
  id INTEGER PRIMARY KEY,
  name TEXT,
  kind TEXT,
  city TEXT,
  rep_id INTEGER REFERENCES reps (id),
  tied BOOLEAN
);
INSERT INTO outlets VALUES
  (1, 'The Crown', 'pub', 'Bristol', 9, 1),
  (2, 'Tap and Barrel', 'bar', 'London', 5, 0),
  (3, 'Bottle Bank', 'bottle shop', 'Leeds', 7, 1),
  (4, 'Red Lion', 'bottle shop', 'Bath', 3, 0),
  (5, 'Hopsters', 'bottle shop', 'London', 2, 0),
  (6, 'The Anchor', 'bar', 'Leeds', 4, 1),
  (7, 'Corner Cellar', 'bar', 'Glasgow', 2, 1),
  (8, 'Platform Bar', 'pub', 'York', 8, 1),
  (9, 'The Plough', 'bottle shop', 'Derby', 7, 1);

CREATE TABLE deliveries (
  id INTEGER PRIMARY KEY,
  outlet_id INTEGER REFERENCES outlets (id),
  delivered_on DATE,
  invoice_total REAL,
  settled BOOLEAN
);
INSERT INTO deliveries VALUES
  (1, 2, '2022-12-09', 231.31, 0),
  (2, 5, '2025-05-02', 816.51, 1),
  (3, 8, '2024-07-23', 1396.3, 0),
  (4, 5, '2024-10-05', 693.22, 1),
  (5, 3, '2024-05-20', 1482.47, 0),
  (6, 2, '2025-06-16', 927.83, 0),
  (7, 4, '2021-06-15', 385.04, 1),
  (8, 1, '2025-06-05', 566.13, 1),
  (9, 6, '2025-06-02', 196.1, 1),
  (10, 1, '2024-08-17', 1612.02, 1),
  (11, 7, '2023-12-28', 851.98, 0),
  (12, 7, '2025-03-29', 1914.69, 0),
  (13, 6, '2024-05-27', 1737.51, 1),
  (14, 7, '2025-05-22', 1185.29, 1),
  (15, 5, '2024-09-03', 1989.28, 0),
  (16, 2, '2025-02-09', 654.67, 1),
  (17, 1, '2025-06-05', 2286.74, 0),
  (18, 1, '2025-06-17', 161.88, 0),
  (19, 1, '2021-08-04', 1114.21, 1),
  (20, 3, '2025-05-20', 824.34, 1);

CREATE TABLE delivery_items (
  id INTEGER PRIMARY KEY,
  delivery_id INTEGER REFERENCES deliveries (id),
  pack_id INTEGER REFERENCES packs (id),
  quantity INTEGER,
  price REAL
);
INSERT INTO delivery_items VALUES
  (1, 2, 16, 44, 37.13),
  (2, 1, 11, 13, 35.38),
  (3, 3, 17, 11, 93.36),
  (4, 10, 14, 45, 113.34),
  (5, 7, 15, 30, 124.08),
  (6, 15, 10, 13, 117.82),
  (7, 7, 2, 14, 97.4),
  (8, 5, 8, 19, 125.68),
  (9, 18, 12, 27, 99.0),
  (10, 1, 7, 39, 159.72),
  (11, 4, 1, 23, 63.52),
  (12, 8, 3, 12, 106.23),
  (13, 11, 12, 12, 17.84),
  (14, 6, 15, 36, 47.94),
  (15, 1, 15, 4, 139.5),
  (16, 2, 9, 5, 70.94),
  (17, 8, 18, 17, 31.54),
  (18, 7, 6, 27, 59.26),
  (19, 1, 15, 2, 21.44),
  (20, 9, 5, 12, 14.23);

CREATE TABLE brews (
  id INTEGER PRIMARY KEY,
  beer_id INTEGER REFERENCES beers (id),
  brewed_on DATE,
  litres INTEGER,
  ingredient_cost REAL
);
INSERT INTO brews VALUES
  (1, 2, '2024-07-02', 3733, 2008.7),
  (2, 8, '2024-08-02', 1805, 1799.11),
  (3, 3, '2025-06-12', 3354, 590.03),
  (4, 8, '2024-08-05', 1089, 2486.54),
  (5, 5, '2025-05-09', 674, 2168.88),
  (6, 7, '2025-03-15', 2298, 2083.39),
  (7, 3, '2024-08-03', 1885, 2279.21),
  (8, 8, '2023-06-24', 3257, 532.42),
  (9, 1, '2024-07-03', 2051, 369.12),
  (10, 1, '2024-11-27', 2681, 1864.69),
  (11, 6, '2025-02-07', 2537, 484.69),
  (12, 5, '2024-02-16', 3488, 1021.0),
  (13, 4, '2025-05-15', 1928, 1837.14),
  (14, 3, '2024-10-26', 3252, 1833.19),
  (15, 1, '2021-04-19', 1600, 1617.38),
  (16, 5, '2025-01-31', 442, 2132.43),
  (17, 1, '2024-10-13', 667, 2511.18),
  (18, 2, '2025-02-05', 695, 2204.53),
  (19, 5, '2023-02-11', 3780, 2105.94),
  (20, 5, '2023-07-26', 1425, 1282.73);
