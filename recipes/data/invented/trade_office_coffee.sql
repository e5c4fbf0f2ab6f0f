CREATE TABLE route_driver (
  driver_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  team_lead_id INTEGER REFERENCES route_driver (driver_id),
  van_reg TEXT,
  licence_expiry DATE
);
INSERT INTO route_driver VALUES
  (1, 'Ray', 'Dunn', NULL, 'VAN1003', '2025-04-29'),
  (2, 'Bruno', 'Doyle', 1, 'VAN1009', '2024-12-11'),
  (3, 'Nora', 'Varga', 1, 'VAN1010', '2025-06-19'),
  (4, 'Ivo', 'Ueda', 1, 'VAN1007', '2025-04-21'),
  (5, 'Amir', 'Fontaine', 2, 'VAN1004', '2025-05-16'),
  (6, 'Ada', 'Okafor', 1, 'VAN1001', '2025-02-19'),
  (7, 'Carla', 'Tran', 3, 'VAN1005', '2025-01-22'),
  (8, 'Bea', 'Engel', 1, 'VAN1006', '2025-01-17'),
  (9, 'Dev', 'Sato', 1, 'VAN1008', '2025-07-19'),
  (10, 'Nils', 'Lindqvist', 1, 'VAN1011', '2025-04-16'),
  (11, 'Pavel', 'Nair', 2, 'VAN1002', '2025-06-14');

CREATE TABLE site (
  site_id INTEGER PRIMARY KEY,
  company TEXT,
  city TEXT,
  floor_count INTEGER,
  headcount INTEGER,
  driver_id INTEGER REFERENCES route_driver (driver_id),
  contract_start DATE
);
INSERT INTO site VALUES
  (1, 'Orbit Media', 'Galway', 23, 429, 9, '2024-07-12'),
  (2, 'Cobalt Supply', 'Cork', 11, 1067, 3, '2024-06-28'),
  (3, 'Yarrow Services', 'Galway', 29, 1016, 9, '2025-03-19'),
  (4, 'Newhaven Trading', 'Galway', 7, 899, 2, '2023-04-27'),
  (5, 'Dunmore Ltd', 'Galway', 11, 1174, 10, '2024-01-08'),
  (6, 'Millbrook Trading', 'Cork', 12, 441, 1, '2021-11-11'),
  (7, 'Juniper Co', 'Dublin', 1, 1141, 7, '2025-05-05'),
  (8, 'Upland Supply', 'Cork', 28, 103, 10, '2024-04-28'),
  (9, 'Kestrel Holdings', 'Galway', 16, 905, 8, '2025-04-13'),
  (10, 'Eastgate Ltd', 'Dublin', 3, 385, 2, '2025-05-10');

CREATE TABLE machine_model (
  model_id INTEGER PRIMARY KEY,
  model_name TEXT,
  maker TEXT,
  monthly_lease REAL,
  cups_per_hour INTEGER
);
INSERT INTO machine_model VALUES
  (1, 'Barista 200', 'Rheo', 165.61, 232),
  (2, 'Quickcup', 'Jolt', 135.64, 155),
  (3, 'Bean Tower', 'Cafina', 160.83, 127),
  (4, 'Pod Mini', 'Cafina', 49.43, 177),
  (5, 'Duo Steam', 'Cafina', 216.51, 216),
  (6, 'Aqua Plus', 'Cafina', 216.34, 196);

CREATE TABLE machine (
  machine_id INTEGER PRIMARY KEY,
  asset_tag TEXT,
  site_id INTEGER REFERENCES site (site_id),
  model_id INTEGER REFERENCES machine_model (model_id),
  installed DATE,
  cups_served INTEGER,
  is_working BOOLEAN
);
INSERT INTO machine VALUES
  (1, 'CM1004', 9, 3, '2023-10-28', 25222, 1),
  (2, 'CM1011', 6, 1, '2025-05-08', 64341, 0),
  (3, 'CM1002', 2, 6, '2023-01-22', 34677, 1),
  (4, 'CM1003', 8, 5, '2025-04-30', 35897, 1),
  (5, 'CM1012', 7, 3, '2024-09-01', 2336, 0),
  (6, 'CM1001', 2, 4, '2021-04-19', 38616, 0),
  (7, 'CM1018', 1, 1, '2024-01-19', 47588, 1),
  (8, 'CM1006', 6, 6, '2021-02-05', 59682, 0),
  (9, 'CM1017', 7, 4, '2025-06-01', 50419, 0),
  (10, 'CM1008', 1, 1, '2025-01-24', 40465, 0),
  (11, 'CM1015', 2, 1, '2023-09-17', 12074, 1),
  (12, 'CM1005', 3, 1, '2024-09-04', 20541, 1),
  (13, 'CM1013', 9, 2, '2021-12-03', 49247, 1),
  (14, 'CM1019', 5, 5, '2025-04-27', 68147, 1),
  (15, 'CM1009', 2, 2, '2022-02-06', 66088, 0),
  (16, 'CM1020', 9, 2, '2024-01-16', 26464, 0),
  (17, 'CM1014', 7, 6, '2024-12-11', 83159, 1),
  (18, 'CM1010', 6, 5, '2021-05-02', 17731, 0),
  (19, 'CM1016', 3, 5, '2024-01-06', 65005, 0),
  (20, 'CM1007', 2, 1, '2025-06-08', 27327, 1);

CREATE TABLE consumable (
  sku_id INTEGER PRIMARY KEY,
  label TEXT,
  category TEXT,
  pack_weight_g INTEGER,
  list_price REAL
);
INSERT INTO consumable VALUES
  (1, 'House Beans', 'dairy free', 4608, 35.88),
  (2, 'Decaf Beans', 'dairy free', 2472, 10.24),
  (3, 'Oat Milk', 'cleaning', 4523, 23.97),
  (4, 'Cocoa Mix', 'cleaning', 2310, 16.26),
  (5, 'Paper Cups', 'cleaning', 3185, 10.89),
  (6, 'Descaler', 'coffee', 817, 8.27),
  (7, 'Sugar Sticks', 'dairy free', 4213, 27.64),
  (8, 'Chai Powder', 'sundries', 1603, 23.12);

CREATE TABLE restock (
  restock_id INTEGER PRIMARY KEY,
  site_id INTEGER REFERENCES site (site_id),
  visit_date DATE,
  amount_billed REAL
);
INSERT INTO restock VALUES
  (1, 2, '2021-03-03', 124.24),
  (2, 2, '2022-09-01', 664.48),
  (3, 7, '2024-07-11', 161.46),
  (4, 7, '2023-07-04', 393.93),
  (5, 6, '2023-08-20', 417.53),
  (6, 8, '2024-04-22', 590.98),
  (7, 5, '2024-07-11', 252.52),
  (8, 3, '2024-02-18', 557.38),
  (9, 1, '2024-02-26', 282.15),
  (10, 6, '2024-02-01', 157.65),
  (11, 4, '2023-06-02', 319.83),
  (12, 9, '2023-10-28', 188.29),
  (13, 3, '2025-04-28', 432.66),
  (14, 8, '2025-01-14', 856.06),
  (15, 7, '2024-09-13', 147.37),
  (16, 6, '2024-05-16', 713.11),
  (17, 6, '2025-05-14', 475.1),
  (18, 2, '2025-05-13', 357.03),
  (19, 8, '2024-10-24', 732.07),
  (20, 4, '2024-05-13', 284.88);

CREATE TABLE restock_line (
  restock_id INTEGER REFERENCES restock (restock_id),
  sku_id INTEGER REFERENCES consumable (sku_id),
  packs INTEGER,
  PRIMARY KEY (restock_id, sku_id)
);
INSERT INTO restock_line VALUES
  (18, 5, 2),
  (8, 2, 12),
  (5, 3, 16),
  (6, 2, 30),
  (15, 4, 5),
  (7, 3, 5),
  (14, 4, 9),
  (2, 7, 18),
  (3, 2, 15),
  (3, 4, 13),
  (15, 1, 11),
  (6, 3, 4),
  (7, 1, 27),
  (16, 3, 14),
  (18, 2, 7),
  (4, 7, 26),
  (19, 5, 27),
  (4, 1, 9),
  (10, 2, 14);

CREATE TABLE callout (
  callout_id INTEGER PRIMARY KEY,
  machine_id INTEGER REFERENCES machine (machine_id),
  reported_at DATETIME,
  fixed_at DATETIME,
  problem TEXT
);
INSERT INTO callout VALUES
  (1, 5, '2024-09-05 13:38:00', NULL, 'leak'),
  (2, 19, '2022-12-28 12:48:00', '2022-12-28 22:04:00', 'card reader'),
  (3, 3, '2024-03-03 13:25:00', '2024-03-03 14:31:00', 'grinder jam'),
  (4, 12, '2025-02-16 14:37:00', '2025-02-16 23:36:00', 'grinder jam'),
  (5, 5, '2024-08-14 16:33:00', '2024-08-14 20:31:00', 'no power'),
  (6, 16, '2024-12-14 08:43:00', NULL, 'grinder jam'),
  (7, 16, '2025-06-11 17:06:00', '2025-06-12 00:43:00', 'leak'),
  (8, 12, '2025-02-06 09:01:00', '2025-02-06 12:45:00', 'card reader'),
  (9, 3, '2025-05-21 16:16:00', NULL, 'leak'),
  (10, 2, '2025-06-05 11:25:00', '2025-06-05 12:28:00', 'leak'),
  (11, 2, '2025-02-13 10:56:00', '2025-02-13 19:25:00', 'card reader'),
  (12, 14, '2025-06-05 14:53:00', '2025-06-05 16:19:00', 'card reader'),
  (13, 11, '2023-07-15 17:15:00', '2023-07-15 20:13:00', 'grinder jam'),
  (14, 8, '2024-12-14 11:20:00', '2024-12-14 13:38:00', 'grinder jam'),
  (15, 14, '2024-10-20 16:39:00', '2024-10-20 17:56:00', 'card reader'),
  (16, 4, '2025-06-03 15:02:00', '2025-06-03 18:20:00', 'no power'),
  (17, 5, '2025-05-28 10:48:00', '2025-05-28 12:01:00', 'grinder jam'),
  (18, 8, '2021-07-12 09:13:00', '2021-07-12 14:40:00', 'leak'),
  (19, 14, '2024-05-31 10:23:00', '2024-05-31 11:16:00', 'leak'),
  (20, 7, '2025-04-19 14:48:00', '2025-04-19 18:19:00', 'card reader');
