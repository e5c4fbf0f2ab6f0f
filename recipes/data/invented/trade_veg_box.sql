CREATE TABLE farms (
  id INTEGER PRIMARY KEY,
  farm_name TEXT,
  county TEXT,
  miles_away INTEGER,
  certified_organic BOOLEAN
);
INSERT INTO farms VALUES
  (1, 'Hollow Acre', 'Essex', 56, 0),
  (2, 'Two Oaks', 'Essex', 52, 0),
  (3, 'Fen End', 'Suffolk', 60, 0),
  (4, 'Sunny Bank', 'Norfolk', 30, 0),
  (5, 'Crow Wood', 'Norfolk', 72, 1),
  (6, 'Marsh Gate', 'Norfolk', 59, 0);

CREATE TABLE produce (
  id INTEGER PRIMARY KEY,
  item TEXT,
  farm_id INTEGER REFERENCES farms (id),
  kind TEXT,
  cost_per_kg REAL
);
INSERT INTO produce VALUES
  (1, 'carrots', 4, 'leafy', 4.01),
  (2, 'kale', 1, 'fruit', 3.47),
  (3, 'leeks', 6, 'root', 0.79),
  (4, 'beetroot', 2, 'fruit', 1.45),
  (5, 'apples', 1, 'root', 1.42),
  (6, 'squash', 2, 'leafy', 3.59),
  (7, 'new potatoes', 2, 'leafy', 4.31),
  (8, 'rhubarb', 3, 'fruit', 2.13),
  (9, 'chard', 4, 'fruit', 3.08),
  (10, 'plums', 1, 'leafy', 2.04);

CREATE TABLE box_types (
  id INTEGER PRIMARY KEY,
  box_name TEXT,
  price REAL,
  serves INTEGER
);
INSERT INTO box_types VALUES
  (1, 'Mini', 25.31, 2),
  (2, 'Couple', 18.85, 6),
  (3, 'Household', 24.25, 2),
  (4, 'Fruit Only', 12.36, 4),
  (5, 'Juicer', 22.92, 1),
  (6, 'Feast', 36.45, 2);

CREATE TABLE box_recipes (
  box_type_id INTEGER REFERENCES box_types (id),
  produce_id INTEGER REFERENCES produce (id),
  grams INTEGER,
  PRIMARY KEY (box_type_id, produce_id)
);
INSERT INTO box_recipes VALUES
  (5, 3, 1928),
  (5, 9, 388),
  (1, 7, 1047),
  (1, 8, 2278),
  (2, 4, 2328),
  (5, 4, 1692),
  (6, 5, 1491),
  (5, 8, 2362),
  (1, 5, 590),
  (1, 2, 1739),
  (4, 8, 1898),
  (1, 4, 523),
  (6, 4, 2162),
  (4, 5, 2172),
  (4, 9, 2445),
  (2, 7, 1450);

CREATE TABLE rounds (
  id INTEGER PRIMARY KEY,
  round_name TEXT,
  delivery_day TEXT,
  driver TEXT
);
INSERT INTO rounds VALUES
  (1, 'East Loop', 'Thursday', 'Greta Gill'),
  (2, 'Old Town', 'Thursday', 'Nils Mensah'),
  (3, 'Villages', 'Friday', 'Elif Eze'),
  (4, 'Seafront', 'Tuesday', 'Ines Farrow'),
  (5, 'University', 'Wednesday', 'Nora Cho'),
  (6, 'Hillside', 'Tuesday', 'Tara Engel');

CREATE TABLE households (
  id INTEGER PRIMARY KEY,
  contact_name TEXT,
  street TEXT,
  town TEXT,
  round_id INTEGER REFERENCES rounds (id),
  joined DATE,
  paused BOOLEAN,
  dislikes TEXT
);
INSERT INTO households VALUES
  (1, 'Tess Ward', '18 Thistle Lane', 'Bath', 6, '2023-08-10', 1, 'celery'),
  (2, 'Mona Kowal', '168 Eastgate Road', 'Bristol', 5, '2023-07-28', 1, 'celery'),
  (3, 'Carla Engel', '164 Redfern Lane', 'Bristol', 1, '2025-06-13', 1, NULL),
  (4, 'Bea Brandt', '15 Dunmore Road', 'Leeds', 2, '2023-03-01', 1, 'fennel'),
  (5, 'Jade Jansen', '168 Brightwater Road', 'Bristol', 1, '2023-06-29', 0, 'sprouts'),
  (6, 'Emil Yilmaz', '10 Quayside Street', 'York', 6, '2022-05-24', 1, 'fennel'),
  (7, 'Olga Zeller', '150 Ironbridge Road', 'Glasgow', 6, '2024-01-05', 1, NULL),
  (8, 'Colm Gill', '59 Oakfield Lane', 'York', 6, '2025-01-18', 0, 'fennel'),
  (9, 'Elif Abbott', '96 Granite Street', 'Glasgow', 6, '2022-09-05', 1, 'fennel'),
  (10, 'Yara Mensah', '157 Juniper Street', 'Bath', 5, '2021-06-04', 1, 'fennel'),
  (11, 'Umar Horvat', '32 Upland Lane', 'Derby', 5, '2022-08-10', 0, 'fennel'),
  (12, 'Ivo Novak', '138 Larch Street', 'London', 5, '2025-06-13', 0, NULL),
  (13, 'Dev Haddad', '77 Summit Street', 'Bath', 1, '2024-02-11', 0, 'celery');

CREATE TABLE drops (
  id INTEGER PRIMARY KEY,
  household_id INTEGER REFERENCES households (id),
  box_type_id INTEGER REFERENCES box_types (id),
  drop_date DATE,
  charged REAL,
  left_with TEXT
);
INSERT INTO drops VALUES
  (1, 9, 3, '2025-05-20', 15.88, 'neighbour'),
  (2, 6, 6, '2024-03-13', 18.06, 'neighbour'),
  (3, 7, 3, '2025-05-14', 33.48, 'neighbour'),
  (4, 4, 6, '2023-02-05', 20.12, 'customer'),
  (5, 8, 4, '2025-02-13', 34.36, 'neighbour'),
  (6, 4, 4, '2024-02-25', 23.74, 'customer'),
  (7, 3, 6, '2024-07-11', 29.44, 'customer'),
  (8, 1, 5, '2022-10-07', 23.08, 'neighbour'),
  (9, 3, 2, '2023-01-12', 13.1, 'customer'),
  (10, 9, 4, '2023-01-18', 39.59, 'customer'),
  (11, 6, 4, '2025-05-28', 35.97, 'neighbour'),
  (12, 5, 6, '2025-06-01', 12.68, 'porch'),
  (13, 6, 3, '2024-04-27', 20.82, 'neighbour'),
  (14, 7, 3, '2025-05-09', 11.04, 'customer'),
  (15, 8, 1, '2021-12-21', 35.88, 'porch'),
  (16, 10, 3, '2025-02-23', 24.16, 'customer'),
  (17, 1, 5, '2024-05-24', 11.07, 'customer'),
  (18, 5, 3, '2024-11-19', 23.9, 'porch'),
  (19, 7, 6, '2025-06-04', 34.82, 'customer'),
  (20, 10, 2, '2024-08-20', 9.59, 'neighbour');

CREATE TABLE complaints (
  id INTEGER PRIMARY KEY,
  drop_id INTEGER REFERENCES drops (id),
  reason TEXT,
  credit_given REAL
);
INSERT INTO complaints VALUES
  (1, 17, 'bruised', 3.62),
  (2, 11, 'wrong box', 0.5),
  (3, 8, 'wrong box', 5.53),
  (4, 18, 'missing item', 4.33),
  (5, 7, 'bruised', 8.66),
  (6, 7, 'wrong box', 7.2),
  (7, 5, 'wrong box', 2.12),
  (8, 17, 'missing item', 3.74),
  (9, 8, 'missing item', 9.78),
  (10, 1, 'late', 7.16),
  (11, 12, 'late', 9.32),
  (12, 4, 'late', 1.82),
  (13, 14, 'late', 7.42),
  (14, 6, 'wrong box', 11.91),
  (15, 13, 'wrong box', 8.34),
  (16, 5, 'bruised', 13.27),
  (17, 9, 'missing item', 11.69),
  (18, 14, 'late', 11.8),
  (19, 18, 'late', 13.11),
  (20, 11, 'wrong box', 7.09);
