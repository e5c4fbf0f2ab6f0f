CREATE TABLE breeders (
  id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT
);
INSERT INTO breeders VALUES
  (1, 'Hollin Seeds', 'Denmark'),
  (2, 'Terra Viva', 'Wales'),
  (3, 'Old Acre', 'Denmark'),
  (4, 'Sunfold', 'Italy'),
  (5, 'Kings Mead', 'Italy'),
  (6, 'Polder', 'Italy');

CREATE TABLE crop_families (
  id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO crop_families VALUES
  (1, 'Brassica'),
  (2, 'Legume'),
  (3, 'Allium'),
  (4, 'Cucurbit'),
  (5, 'Nightshade'),
  (6, 'Root');

CREATE TABLE crops (
  id INTEGER PRIMARY KEY,
  name TEXT,
  family_id INTEGER REFERENCES crop_families(id),
  frost_hardy BOOLEAN
);
INSERT INTO crops VALUES
  (1, 'Kale', 5, 1),
  (2, 'Pea', 1, 1),
  (3, 'Leek', 5, 1),
  (4, 'Squash', 4, 1),
  (5, 'Tomato', 1, 0),
  (6, 'Beetroot', 6, 1),
  (7, 'Runner Bean', 3, 0),
  (8, 'Chilli', 2, 1);

CREATE TABLE varieties (
  id INTEGER PRIMARY KEY,
  name TEXT,
  crop_id INTEGER REFERENCES crops(id),
  breeder_id INTEGER REFERENCES breeders(id),
  days_to_harvest INTEGER,
  height_cm INTEGER,
  introduced INTEGER,
  heirloom BOOLEAN,
  germination_pct INTEGER
);
INSERT INTO varieties VALUES
  (1, 'Black Tuscan', 7, 2, 118, 138, 1859, 1, 88),
  (2, 'Early Onward', 5, 4, 39, 57, 1893, 0, 56),
  (3, 'Blue Solaise', 1, 4, 143, 133, 1987, 1, NULL),
  (4, 'Turban', 5, 5, 157, 218, 1896, 1, 70),
  (5, 'Green Zebra', 2, 1, 101, 158, 1908, 1, 90),
  (6, 'Bulls Blood', 3, 3, 117, 271, 1896, 0, 98),
  (7, 'Painted Lady', 7, 4, 77, 58, 1989, 1, NULL),
  (8, 'Lemon Drop', 4, 6, 62, 146, 1897, 0, 92),
  (9, 'Red Russian', 7, 4, 55, 132, 1980, 0, 52),
  (10, 'Gold Nugget', 6, 1, 67, 85, 1876, 0, 53),
  (11, 'Purple Pod', 3, 2, 109, 265, 1918, 0, NULL);

CREATE TABLE gardens (
  id INTEGER PRIMARY KEY,
  name TEXT,
  area_sqm INTEGER,
  town TEXT
);
INSERT INTO gardens VALUES
  (1, 'Canal Plots', 2174, 'Totnes'),
  (2, 'School Yard', 2761, 'Totnes'),
  (3, 'Hilltop', 1812, 'Lewes'),
  (4, 'The Orchard', 1546, 'Frome'),
  (5, 'Rooftop', 728, 'Lewes'),
  (6, 'Glebe', 4438, 'Lewes');

CREATE TABLE growers (
  id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  garden_id INTEGER REFERENCES gardens(id),
  joined DATE,
  phone TEXT
);
INSERT INTO growers VALUES
  (1, 'Bea', 'Pratt', 4, '2024-07-23', '555-0164'),
  (2, 'Colm', 'Hayes', 1, '2025-02-12', '555-0115'),
  (3, 'Ines', 'Lobo', 1, '2024-08-04', NULL),
  (4, 'Raj', 'Sethi', 2, '2025-02-15', '555-0162'),
  (5, 'Tove', 'Dahl', 5, '2024-07-04', '555-0131'),
  (6, 'Walt', 'Kemp', 6, '2022-12-26', '555-0186'),
  (7, 'Ona', 'Petra', 5, '2025-04-03', NULL),
  (8, 'Gus', 'Ames', 3, '2022-08-21', '555-0175');

CREATE TABLE packets_issued (
  id INTEGER PRIMARY KEY,
  variety_id INTEGER REFERENCES varieties(id),
  grower_id INTEGER REFERENCES growers(id),
  issued_on DATE,
  seed_count INTEGER,
  weight_mg INTEGER,
  donation REAL,
  yield_g INTEGER,
  rating INTEGER
);
INSERT INTO packets_issued VALUES
  (1, 7, 3, '2025-05-30', 51, 23326, 5.57, 1005, 2),
  (2, 9, 6, '2024-11-23', 119, 11713, 5.35, 7885, 3),
  (3, 4, 4, '2024-05-05', 149, 36916, 2.5, NULL, NULL),
  (4, 3, 7, '2024-02-04', 119, 5888, 4.66, 16650, 5),
  (5, 10, 4, '2024-11-07', 24, 8303, 3.63, 4002, 3),
  (6, 8, 3, '2023-12-22', 64, 35130, 3.24, 15824, 4),
  (7, 6, 2, '2024-04-09', 62, 37326, 2.92, NULL, NULL),
  (8, 10, 6, '2024-12-10', 106, 33152, 5.79, 14214, 5),
  (9, 4, 2, '2024-01-17', 177, 19285, 3.22, 8767, 1),
  (10, 5, 1, '2025-01-06', 139, 15320, 2.12, 13248, 1),
  (11, 9, 7, '2024-03-20', 60, 544, 2.14, NULL, NULL),
  (12, 8, 5, '2025-06-17', 18, 4506, 0.17, 5330, 4),
  (13, 8, 5, '2025-03-24', 93, 8847, 3.46, 1928, 2),
  (14, 2, 7, '2024-09-04', 144, 13321, 1.99, 17956, 4),
  (15, 5, 7, '2024-10-10', 176, 33422, 4.89, NULL, NULL),
  (16, 2, 7, '2024-08-05', 83, 35232, 5.84, 17205, 1),
  (17, 1, 4, '2024-03-24', 97, 22031, 3.6, 17864, 4),
  (18, 10, 6, '2025-01-16', 188, 5593, 2.3, 16471, 5),
  (19, 1, 3, '2024-12-02', 147, 15466, 2.86, NULL, NULL),
  (20, 5, 5, '2025-01-03', 145, 23186, 3.88, 2868, 3);
