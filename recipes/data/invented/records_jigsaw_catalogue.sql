CREATE TABLE maker (
  id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT,
  since_year INTEGER
);
INSERT INTO maker VALUES
  (1, 'Pemberly', 'Poland', 1964),
  (2, 'Oakcut', 'Netherlands', 1983),
  (3, 'Blue Heron', 'Netherlands', 1945),
  (4, 'Tessel', 'Finland', 2012),
  (5, 'Kitefield', 'Poland', 1937),
  (6, 'Marlow Games', 'Netherlands', 1965);

CREATE TABLE product_range (
  id INTEGER PRIMARY KEY,
  name TEXT,
  maker_id INTEGER REFERENCES maker(id),
  discontinued BOOLEAN
);
INSERT INTO product_range VALUES
  (1, 'Old Harbours', 1, 1),
  (2, 'Night Skies', 1, 1),
  (3, 'Tiny Worlds', 1, 0),
  (4, 'Grand Maps', 4, 1),
  (5, 'Wild Places', 2, 1),
  (6, 'Kitchen Shelf', 5, 0),
  (7, 'Four Seasons', 3, 0),
  (8, 'Odd Shapes', 6, 0);

CREATE TABLE theme (
  id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO theme VALUES
  (1, 'Animals'),
  (2, 'Landscape'),
  (3, 'Fantasy'),
  (4, 'Transport'),
  (5, 'Food'),
  (6, 'Abstract');

CREATE TABLE material (
  id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO material VALUES
  (1, 'Cardboard'),
  (2, 'Plywood'),
  (3, 'Acrylic'),
  (4, 'Cork'),
  (5, 'Felt'),
  (6, 'Bamboo');

CREATE TABLE puzzle (
  id INTEGER PRIMARY KEY,
  name TEXT,
  range_id INTEGER REFERENCES product_range(id),
  theme_id INTEGER REFERENCES theme(id),
  material_id INTEGER REFERENCES material(id),
  piece_count INTEGER,
  width_mm INTEGER,
  weight_g INTEGER,
  list_price REAL,
  release_year INTEGER
);
INSERT INTO puzzle VALUES
  (1, 'Fox at Dusk', 7, 6, 5, 2914, 514, 1114, 24.1, 2024),
  (2, 'Lisbon Tram', 1, 2, 6, 2812, 315, 487, 9.58, 2014),
  (3, 'Dragon Hoard', 5, 3, 2, 2493, 528, 1226, 59.77, 2016),
  (4, 'Jam Jars', 3, 5, 2, 1480, 915, 847, 54.24, 2025),
  (5, 'Polar Night', 5, 4, 2, 780, 776, 874, 46.52, 2017),
  (6, 'Coral Maze', 6, 4, 5, 1249, 410, 1025, 31.88, 2012),
  (7, 'Steam Fair', 2, 3, 4, 594, 1174, 2062, 32.66, 2012),
  (8, 'Barn Owls', 2, 1, 2, 1093, 509, 2344, 45.76, 2023),
  (9, 'Red Canyon', 4, 5, 5, 836, 839, 1251, 52.97, 2023),
  (10, 'Ink Swirl', 7, 2, 1, 1304, 312, 1796, 38.72, 2014),
  (11, 'Moon Atlas', 5, 6, 1, 229, 568, 1775, 41.91, 2016),
  (12, 'Tea Time', 4, 5, 3, 124, 434, 332, 56.59, 2022);

CREATE TABLE customer (
  id INTEGER PRIMARY KEY,
  name TEXT,
  city TEXT,
  country TEXT,
  phone TEXT
);
INSERT INTO customer VALUES
  (1, 'Hana Weiss', 'Ghent', 'Belgium', '555-0160'),
  (2, 'Joel Park', 'Porto', 'Estonia', '555-0155'),
  (3, 'Rosa Vidal', 'Graz', 'Belgium', NULL),
  (4, 'Tim Achebe', 'Ghent', 'Austria', '555-0142'),
  (5, 'Uma Rao', 'Ghent', 'Belgium', '555-0112'),
  (6, 'Finn Berg', 'Porto', 'Belgium', '555-0147'),
  (7, 'Lea Roth', 'Tartu', 'Belgium', NULL),
  (8, 'Omar Said', 'Tartu', 'Austria', '555-0129');

CREATE TABLE purchase (
  id INTEGER PRIMARY KEY,
  customer_id INTEGER REFERENCES customer(id),
  purchased_on DATE,
  channel TEXT,
  total REAL
);
INSERT INTO purchase VALUES
  (1, 2, '2024-01-27', 'web', 193.7),
  (2, 2, '2025-04-23', 'shop', 220.59),
  (3, 4, '2024-06-08', 'shop', 123.91),
  (4, 1, '2022-09-20', 'shop', 43.67),
  (5, 3, '2025-04-30', 'shop', 234.07),
  (6, 4, '2022-10-24', 'web', 30.51),
  (7, 5, '2024-07-30', 'shop', 121.46),
  (8, 7, '2025-03-18', 'fair', 91.26),
  (9, 5, '2024-04-05', 'fair', 96.37),
  (10, 7, '2023-07-06', 'shop', 144.49),
  (11, 1, '2023-02-16', 'fair', 228.76),
  (12, 6, '2024-03-02', 'shop', 137.57),
  (13, 3, '2025-02-13', 'fair', 174.62),
  (14, 3, '2024-09-16', 'shop', 210.86),
  (15, 2, '2024-08-12', 'shop', 149.25),
  (16, 7, '2024-07-25', 'shop', 48.17),
  (17, 3, '2024-07-11', 'shop', 214.69),
  (18, 5, '2024-06-28', 'fair', 35.56),
  (19, 1, '2025-04-26', 'fair', 42.04),
  (20, 2, '2024-11-11', 'web', 172.79);

CREATE TABLE purchase_line (
  id INTEGER PRIMARY KEY,
  purchase_id INTEGER REFERENCES purchase(id),
  puzzle_id INTEGER REFERENCES puzzle(id),
  quantity INTEGER,
  unit_price REAL
);
INSERT INTO purchase_line VALUES
  (1, 15, 8, 3, 29.02),
  (2, 4, 10, 5, 37.46),
  (3, 13, 11, 3, 14.56),
  (4, 9, 11, 1, 48.83),
  (5, 17, 7, 2, 14.52),
  (6, 8, 8, 4, 60.08),
  (7, 6, 2, 1, 10.86),
  (8, 18, 3, 4, 20.62),
  (9, 16, 11, 3, 57.66),
  (10, 7, 5, 3, 13.9),
  (11, 12, 6, 1, 10.86),
  (12, 3, 3, 3, 41.92),
  (13, 2, 10, 3, 39.37),
  (14, 5, 6, 5, 13.4),
  (15, 12, 1, 5, 14.18),
  (16, 14, 9, 5, 19.23),
  (17, 10, 4, 2, 64.86),
  (18, 19, 7, 5, 47.45),
  (19, 1, 1, 1, 39.61),
  (20, 11, 9, 1, 10.41);
