CREATE TABLE mill (
  mill_id INTEGER PRIMARY KEY,
  name TEXT,
  village TEXT,
  style TEXT,
  height INTEGER,
  year_built INTEGER,
  sails INTEGER
);
INSERT INTO mill VALUES
  (1, 'Selby Mill', 'Dunmore', 'post', 32, 1738, 7),
  (2, 'Hazel Mill', 'Brindle', 'smock', 31, 1898, 4),
  (3, 'Nimbus Mill', 'Brindle', 'tower', 12, 1766, 8),
  (4, 'Ember Mill', 'Upwell', 'tower', 29, 1800, 5),
  (5, 'Pippin Mill', 'Brindle', 'post', 23, 1798, 7),
  (6, 'Juniper Mill', 'Dunmore', 'smock', 25, 1882, 7),
  (7, 'Harbour Mill', 'Farley', 'post', 27, 1799, 7),
  (8, 'Saffron Mill', 'Elmstead', 'post', 32, 1695, 5),
  (9, 'Clover Mill', 'Farley', 'post', 20, 1764, 4);

CREATE TABLE miller (
  miller_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  age INTEGER,
  village TEXT,
  wage INTEGER,
  mill_id INTEGER REFERENCES mill(mill_id)
);
INSERT INTO miller VALUES
  (1, 'Sunil', 'Moreau', 41, 'Harlow', 452, 5),
  (2, 'Ada', 'Brandt', 69, 'Harlow', 655, 7),
  (3, 'Umar', 'Ito', 57, 'Glenrock', 316, 7),
  (4, 'Carys', 'Quinn', 56, 'Glenrock', 725, 2),
  (5, 'Lars', 'Tanaka', 57, 'Marden', 551, 6),
  (6, 'Nuno', 'Haddad', 56, 'Norwick', 375, 1),
  (7, 'Pavel', 'Fofana', 74, 'Marden', 781, 6),
  (8, 'Hamid', 'Eklund', 71, 'Penrith', 305, 4);

CREATE TABLE customer (
  customer_id INTEGER PRIMARY KEY,
  name TEXT,
  address TEXT,
  phone TEXT,
  credit_limit INTEGER
);
INSERT INTO customer VALUES
  (1, 'Clover Bakery', 'Thistle Road', '555-0167', 2037),
  (2, 'Hazel Bakery', 'Comet Road', '555-0134', 4174),
  (3, 'Onyx Bakery', 'Hazel Road', '555-0155', 3705),
  (4, 'Sorrel Bakery', 'Sorrel Road', NULL, 3460),
  (5, 'Marble Bakery', 'Indigo Road', '555-0134', 3384),
  (6, 'Thistle Bakery', 'Clover Road', '555-0101', 3928),
  (7, 'Pippin Bakery', 'Marble Road', '555-0167', 657),
  (8, 'Harbour Bakery', 'Amber Road', '555-0167', 3310),
  (9, 'Nimbus Bakery', 'Harbour Road', NULL, 1982),
  (10, 'Saffron Bakery', 'Juniper Road', '555-0155', 4429);

CREATE TABLE batch (
  batch_id INTEGER PRIMARY KEY,
  miller_id INTEGER REFERENCES miller(miller_id),
  customer_id INTEGER REFERENCES customer(customer_id),
  grain TEXT,
  weight INTEGER,
  price INTEGER,
  milled_on DATE
);
INSERT INTO batch VALUES
  (1, 4, 2, 'wheat', 528, 91, '2022-12-10'),
  (2, 1, 8, 'barley', 85, 561, '2023-03-10'),
  (3, 6, 9, 'barley', 61, 150, '2024-10-09'),
  (4, 7, 4, 'rye', 148, 528, '2023-10-19'),
  (5, 7, 2, 'rye', 191, 650, '2022-08-18'),
  (6, 7, 8, 'barley', 122, 560, '2022-06-20'),
  (7, 3, 4, 'barley', 216, 658, '2021-03-01'),
  (8, 2, 1, 'spelt', 145, 494, '2021-08-20'),
  (9, 7, 8, 'wheat', 613, 274, '2024-12-11'),
  (10, 3, 4, 'rye', 467, 624, '2022-07-17'),
  (11, 5, 5, 'wheat', 732, 234, '2023-03-01'),
  (12, 1, 4, 'wheat', 767, 370, '2022-09-13'),
  (13, 4, 9, 'wheat', 561, 422, '2024-09-16'),
  (14, 1, 6, 'spelt', 21, 125, '2023-08-01'),
  (15, 2, 8, 'rye', 22, 388, '2021-06-13'),
  (16, 2, 7, 'wheat', 720, 622, '2022-03-21'),
  (17, 4, 5, 'rye', 507, 509, '2023-11-02'),
  (18, 7, 2, 'barley', 329, 499, '2023-01-09');
