CREATE TABLE engineers (
  eng_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  patch TEXT,
  manager_id INTEGER REFERENCES engineers (eng_id),
  gas_safe INTEGER,
  hired DATE
);
INSERT INTO engineers VALUES
  (1, 'Tariq', 'Bell', 'south', NULL, 0, '2025-05-08'),
  (2, 'Elif', 'Farrow', 'south', 1, 0, '2024-12-03'),
  (3, 'Omar', 'Moreau', 'central', 1, 0, '2024-03-16'),
  (4, 'Nora', 'Gill', 'north', 2, 0, '2024-05-20'),
  (5, 'Mona', 'Nair', 'central', 1, 1, '2025-06-13'),
  (6, 'Tara', 'Iyer', 'central', 3, 1, '2025-04-24'),
  (7, 'Kofi', 'Mensah', 'central', 1, 1, '2023-06-24'),
  (8, 'Vera', 'Haddad', 'south', 1, 1, '2023-10-14'),
  (9, 'Lena', 'Tran', 'central', 2, 0, '2025-04-26'),
  (10, 'Hana', 'Petrov', 'north', 3, 0, '2025-04-30'),
  (11, 'Wes', 'Quinn', 'central', 1, 0, '2025-05-19'),
  (12, 'Pia', 'Jansen', 'north', 2, 1, '2023-03-31');

CREATE TABLE customers (
  cust_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  street TEXT,
  town TEXT,
  postcode TEXT,
  has_care_plan INTEGER
);
INSERT INTO customers VALUES
  (1, 'Bill', 'Oakley', '98 Ironbridge Lane', 'Bath', '98781', 1),
  (2, 'Farid', 'Duarte', '127 Brightwater Lane', 'Glasgow', '27292', 0),
  (3, 'Bruno', 'Doyle', '5 Kestrel Street', 'London', '46444', 1),
  (4, 'Emil', 'Engel', '84 Alder Road', 'Bristol', '58333', 0),
  (5, 'Kofi', 'Whitlock', '118 Harbour Street', 'Derby', '35288', 0),
  (6, 'Amir', 'Okafor', '45 Dunmore Lane', 'London', '73896', 1),
  (7, 'Kira', 'Ueda', '14 Thistle Road', 'York', '65246', 1),
  (8, 'Olga', 'Cho', '23 Thistle Lane', 'Leeds', '79755', 0),
  (9, 'Omar', 'Horvat', '45 Millbrook Lane', 'London', '31325', 1),
  (10, 'Carla', 'Varga', '111 Larch Street', 'York', '36494', 0);

CREATE TABLE makes (
  make_id INTEGER PRIMARY KEY,
  make_name TEXT,
  country TEXT
);
INSERT INTO makes VALUES
  (1, 'Whirlo', 'UK'),
  (2, 'Frostline', 'Germany'),
  (3, 'Bekker', 'Italy'),
  (4, 'Hotspur', 'Germany'),
  (5, 'Candor', 'UK'),
  (6, 'Mielo', 'Germany');

CREATE TABLE appliances (
  appl_id INTEGER PRIMARY KEY,
  cust_id INTEGER REFERENCES customers (cust_id),
  make_id INTEGER REFERENCES makes (make_id),
  appl_type TEXT,
  purchased DATE
);
INSERT INTO appliances VALUES
  (1, 4, 1, 'oven', '2023-06-02'),
  (2, 5, 6, 'washer', '2024-08-26'),
  (3, 7, 4, 'fridge', '2025-06-04'),
  (4, 4, 3, 'oven', '2025-05-31'),
  (5, 3, 4, 'washer', '2024-11-14'),
  (6, 9, 3, 'dishwasher', '2025-04-25'),
  (7, 9, 5, 'oven', '2024-12-02'),
  (8, 8, 3, 'washer', '2024-01-10'),
  (9, 6, 1, 'fridge', '2023-12-26'),
  (10, 2, 2, 'dryer', '2025-03-05'),
  (11, 2, 6, 'fridge', '2025-05-16'),
  (12, 9, 3, 'dryer', '2023-10-05'),
  (13, 4, 1, 'dryer', '2025-05-29'),
  (14, 1, 5, 'dryer', '2022-01-20'),
  (15, 9, 2, 'dishwasher', '2021-10-21'),
  (16, 8, 3, 'fridge', '2025-02-16'),
  (17, 4, 5, 'oven', '2024-02-12'),
  (18, 3, 6, 'washer', '2025-06-07'),
  (19, 9, 2, 'oven', '2024-12-04'),
  (20, 1, 4, 'dishwasher', '2022-04-02');

CREATE TABLE visits (
  visit_id INTEGER PRIMARY KEY,
  appl_id INTEGER REFERENCES appliances (appl_id),
  eng_id INTEGER REFERENCES engineers (eng_id),
  visit_at DATETIME,
  duration_seconds INTEGER,
  travel_km INTEGER,
  result TEXT,
  callout_fee REAL,
  labour_fee REAL,
  stars INTEGER
);
INSERT INTO visits VALUES
  (1, 7, 8, '2024-03-16 11:59:00', 859, 58, 'fixed', 34.82, 144.57, 1),
  (2, 5, 10, '2024-04-05 15:40:00', 4184, 11, 'beyond repair', 60.95, 87.77, 2),
  (3, 7, 2, '2025-04-25 14:49:00', 6510, 42, 'no access', 20.57, 72.18, 4),
  (4, 16, 1, '2025-01-22 08:24:00', 4389, 19, 'fixed', 73.33, 95.74, NULL),
  (5, 17, 9, '2024-09-23 13:31:00', 2986, 26, 'no access', 61.38, 104.05, 1),
  (6, 7, 5, '2025-05-23 17:19:00', 2802, 10, 'beyond repair', 28.53, 56.43, 4),
  (7, 16, 5, '2024-07-30 17:38:00', 9030, 33, 'fixed', 44.61, 96.89, 5),
  (8, 7, 2, '2025-05-16 16:25:00', 999, 54, 'beyond repair', 8.86, 49.1, 2),
  (9, 6, 3, '2025-04-26 10:11:00', 9256, 5, 'no access', 8.83, 54.48, 2),
  (10, 14, 1, '2024-09-02 15:35:00', 10310, 54, 'beyond repair', 41.07, 43.23, 1),
  (11, 1, 11, '2025-04-30 17:27:00', 10618, 5, 'no access', 38.44, 116.48, 3),
  (12, 12, 2, '2025-05-09 17:18:00', 7311, 42, 'fixed', 74.94, 116.51, 2),
  (13, 14, 10, '2024-07-16 17:59:00', 7105, 59, 'parts needed', 74.96, 79.54, NULL),
  (14, 5, 4, '2024-05-15 15:02:00', 4607, 29, 'no access', 25.13, 186.32, 4),
  (15, 8, 6, '2023-09-18 13:47:00', 1468, 28, 'no access', 33.81, 25.41, 2),
  (16, 17, 6, '2025-01-29 13:42:00', 3756, 60, 'no access', 21.18, 56.31, NULL),
  (17, 16, 1, '2025-02-07 15:51:00', 3307, 58, 'no access', 5.84, 156.87, 1),
  (18, 1, 6, '2024-10-15 17:54:00', 4722, 58, 'no access', 49.06, 195.92, 2),
  (19, 8, 11, '2024-07-18 09:04:00', 1900, 16, 'beyond repair', 49.48, 146.86, NULL),
  (20, 9, 9, '2023-02-08 08:39:00', 2102, 13, 'no access', 67.46, 84.46, 2);

CREATE TABLE wholesalers (
  wholesaler_id INTEGER PRIMARY KEY,
  name TEXT,
  lead_days INTEGER
);
INSERT INTO wholesalers VALUES
  (1, 'Spares Hub', 14),
  (2, 'PartsNow', 1),
  (3, 'Elektra', 8),
  (4, 'Fixit Supply', 4),
  (5, 'Coil and Co', 9),
  (6, 'White Goods Direct', 2);

CREATE TABLE spares (
  spare_id INTEGER PRIMARY KEY,
  description TEXT,
  wholesaler_id INTEGER REFERENCES wholesalers (wholesaler_id),
  sell_price REAL,
  buy_price REAL,
  van_stock INTEGER
);
INSERT INTO spares VALUES
  (1, 'Drain pump', 3, 73.42, 37.32, 7),
  (2, 'Door seal', 1, 58.62, 24.54, 0),
  (3, 'Heating element', 2, 45.91, 23.95, 9),
  (4, 'Thermostat', 5, 39.71, 27.82, 5),
  (5, 'Drive belt', 1, 18.26, 11.5, 10),
  (6, 'Control board', 3, 96.27, 61.03, 8),
  (7, 'Fan motor', 6, 96.03, 71.38, 1),
  (8, 'Carbon brushes', 6, 42.95, 19.85, 3);

CREATE TABLE visit_spares (
  visit_id INTEGER REFERENCES visits (visit_id),
  spare_id INTEGER REFERENCES spares (spare_id),
  qty INTEGER,
  PRIMARY KEY (visit_id, spare_id)
);
INSERT INTO visit_spares VALUES
  (12, 6, 3),
  (1, 7, 3),
  (17, 4, 3),
  (5, 4, 2),
  (2, 1, 2),
  (9, 7, 2),
  (1, 2, 3),
  (3, 1, 2),
  (8, 1, 3),
  (17, 3, 2),
  (5, 7, 2),
  (9, 2, 1),
  (10, 2, 2),
  (13, 1, 1),
  (19, 7, 1),
  (14, 4, 3),
  (3, 4, 2),
  (8, 6, 2),
  (15, 6, 1);
