CREATE TABLE scent (
  scent_id INTEGER PRIMARY KEY,
  name TEXT,
  family TEXT,
  strength INTEGER
);
INSERT INTO scent VALUES
  (1, 'cedar', 'floral', 7),
  (2, 'lavender', 'floral', 8),
  (3, 'vanilla', 'woody', 6),
  (4, 'fig', 'floral', 6),
  (5, 'myrrh', 'sweet', 7),
  (6, 'lemon', 'woody', 10),
  (7, 'rose', 'floral', 2),
  (8, 'smoke', 'floral', 7),
  (9, 'mint', 'sweet', 7),
  (10, 'pine', 'woody', 6);

CREATE TABLE candle (
  candle_id INTEGER PRIMARY KEY,
  scent_id INTEGER REFERENCES scent(scent_id),
  name TEXT,
  wax TEXT,
  shape TEXT,
  burn_hours INTEGER,
  price INTEGER
);
INSERT INTO candle VALUES
  (1, 3, 'Ember Flame', 'tallow', 'taper', 84, 10),
  (2, 9, 'Clover Flame', 'tallow', 'jar', 61, 22),
  (3, 3, 'Pippin Flame', 'beeswax', 'jar', 12, 9),
  (4, 6, 'Harbour Flame', 'soy', 'taper', 40, 20),
  (5, 3, 'Willow Flame', 'soy', 'jar', 87, 12),
  (6, 8, 'Comet Flame', 'tallow', 'pillar', 41, 16),
  (7, 1, 'Onyx Flame', 'beeswax', 'jar', 24, 8),
  (8, 4, 'Indigo Flame', 'beeswax', 'pillar', 61, 2),
  (9, 1, 'Bramble Flame', 'tallow', 'pillar', 23, 6),
  (10, 1, 'Zephyr Flame', 'soy', 'jar', 3, 4);

CREATE TABLE retailer (
  retailer_id INTEGER PRIMARY KEY,
  name TEXT,
  city TEXT,
  manager TEXT,
  discount INTEGER
);
INSERT INTO retailer VALUES
  (1, 'Amber Gifts', 'Ivybridge', 'Bram Varga', 6),
  (2, 'Harbour Gifts', 'Ashby', 'Yara Silva', 5),
  (3, 'Zephyr Gifts', 'Marden', 'Dmitri Dunne', 3),
  (4, 'Ember Gifts', 'Kelso', 'Sunil Costa', 23),
  (5, 'Nimbus Gifts', 'Elmstead', 'Dmitri Jansen', 3),
  (6, 'Pippin Gifts', 'Ivybridge', 'Sunil Brandt', 27),
  (7, 'Juniper Gifts', 'Ivybridge', 'Jonas Abara', 17),
  (8, 'Indigo Gifts', 'Elmstead', 'Pavel Rao', 24);

CREATE TABLE delivery (
  delivery_id INTEGER PRIMARY KEY,
  candle_id INTEGER REFERENCES candle(candle_id),
  retailer_id INTEGER REFERENCES retailer(retailer_id),
  quantity INTEGER,
  shipped DATE,
  carrier TEXT,
  broken INTEGER
);
INSERT INTO delivery VALUES
  (1, 7, 7, 476, '2021-06-23', 'Parcelo', 25),
  (2, 8, 7, 549, '2024-06-24', 'Parcelo', 10),
  (3, 7, 2, 352, '2021-08-26', 'Parcelo', 8),
  (4, 4, 6, 504, '2023-11-23', 'Swiftpost', 3),
  (5, 5, 1, 748, '2023-11-12', 'Vanline', 11),
  (6, 1, 1, 162, '2022-08-19', 'Parcelo', 5),
  (7, 6, 4, 857, '2022-04-18', 'Vanline', 13),
  (8, 8, 4, 337, '2021-07-08', 'Vanline', 1),
  (9, 8, 1, 319, '2024-07-24', 'Parcelo', 20),
  (10, 8, 7, 239, '2024-11-08', 'Swiftpost', 12),
  (11, 2, 6, 415, '2024-07-10', 'Swiftpost', 9),
  (12, 3, 5, 628, '2024-11-25', 'Parcelo', 1),
  (13, 1, 1, 220, '2024-04-15', 'Swiftpost', 3),
  (14, 4, 4, 878, '2021-01-16', 'Parcelo', 12),
  (15, 1, 3, 326, '2024-02-04', 'Vanline', 10),
  (16, 3, 1, 201, '2022-01-09', 'Parcelo', 19),
  (17, 1, 4, 653, '2023-07-16', 'Swiftpost', 25),
  (18, 2, 3, 209, '2024-05-04', 'Swiftpost', 15),
  (19, 5, 4, 472, '2023-10-09', 'Swiftpost', 16);
