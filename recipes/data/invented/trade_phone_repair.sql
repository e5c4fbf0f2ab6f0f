CREATE TABLE branches (
  id INTEGER PRIMARY KEY,
  name TEXT,
  city TEXT,
  monthly_rent INTEGER
);
INSERT INTO branches VALUES
  (1, 'High Street', 'London', 1252),
  (2, 'Station Kiosk', 'Leeds', 1993),
  (3, 'Riverside', 'York', 2933),
  (4, 'Northgate', 'Bath', 1220),
  (5, 'Market Hall', 'Derby', 984),
  (6, 'Campus', 'Glasgow', 1536);

CREATE TABLE technicians (
  id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  branch_id INTEGER REFERENCES branches (id),
  supervisor_id INTEGER REFERENCES technicians (id),
  hourly_rate NUMERIC(10,2),
  started_on DATE
);
INSERT INTO technicians VALUES
  (1, 'Tom', 'Reyes', 5, NULL, 30.47, '2024-03-23'),
  (2, 'Vera', 'Ueda', 4, 1, 30.76, '2025-05-27'),
  (3, 'Emil', 'Tran', 2, 2, 14.27, '2025-05-13'),
  (4, 'Dev', 'Novak', 3, 3, 21.8, '2023-12-30'),
  (5, 'Kira', 'Abbott', 1, 3, 25.71, '2024-04-04'),
  (6, 'Zane', 'Brandt', 6, 3, 16.98, '2025-05-25'),
  (7, 'Wes', 'Farrow', 5, 3, 30.52, '2024-09-22'),
  (8, 'Ivo', 'Duarte', 6, 3, 16.17, '2025-06-11'),
  (9, 'Hana', 'Costa', 5, 1, 31.64, '2024-12-21'),
  (10, 'Gus', 'Keane', 6, 2, 14.69, '2024-11-08'),
  (11, 'Pia', 'Sato', 2, 1, 25.4, '2025-04-23');

CREATE TABLE customers (
  id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  email TEXT,
  phone TEXT,
  city TEXT
);
INSERT INTO customers VALUES
  (1, 'Lucy', 'Amato', 'lucy17@example.org', '555-0115', 'Bristol'),
  (2, 'Pavel', 'Haddad', 'pavel67@example.com', '555-0156', 'York'),
  (3, 'Dina', 'Engel', NULL, '555-0112', 'London'),
  (4, 'Umar', 'Lindqvist', NULL, '555-0137', 'Glasgow'),
  (5, 'Bruno', 'Nair', 'bruno86@example.org', '555-0191', 'York'),
  (6, 'Omar', 'Horvat', 'omar44@mail.example', '555-0144', 'Bristol'),
  (7, 'Jade', 'Farrow', 'jade84@example.com', '555-0170', 'Glasgow'),
  (8, 'Jonas', 'Jansen', 'jonas42@mail.example', '555-0119', 'Derby'),
  (9, 'Hugo', 'Tran', NULL, '555-0116', 'Leeds'),
  (10, 'Rosa', 'Mensah', 'rosa38@example.org', '555-0138', 'York'),
  (11, 'Ada', 'Rahman', 'ada6@example.com', '555-0123', 'Bath'),
  (12, 'Yara', 'Doyle', 'yara48@mail.example', '555-0123', 'Glasgow');

CREATE TABLE devices (
  id INTEGER PRIMARY KEY,
  owner_id INTEGER REFERENCES customers (id),
  brand TEXT,
  kind TEXT,
  serial_no TEXT
);
INSERT INTO devices VALUES
  (1, 5, 'Samsung', 'phone', 'SN1004'),
  (2, 8, 'Samsung', 'watch', 'SN1011'),
  (3, 8, 'Apple', 'phone', 'SN1015'),
  (4, 11, 'Samsung', 'watch', 'SN1013'),
  (5, 9, 'Nokia', 'tablet', 'SN1002'),
  (6, 8, 'Nokia', 'phone', 'SN1014'),
  (7, 2, 'Google', 'tablet', 'SN1005'),
  (8, 7, 'Google', 'phone', 'SN1008'),
  (9, 2, 'Samsung', 'watch', 'SN1007'),
  (10, 8, 'Samsung', 'tablet', 'SN1019'),
  (11, 6, 'Nokia', 'phone', 'SN1012'),
  (12, 3, 'Apple', 'phone', 'SN1009'),
  (13, 5, 'Nokia', 'tablet', 'SN1010'),
  (14, 11, 'Nokia', 'watch', 'SN1018'),
  (15, 6, 'Apple', 'watch', 'SN1020'),
  (16, 10, 'Nokia', 'tablet', 'SN1006'),
  (17, 6, 'Samsung', 'tablet', 'SN1016'),
  (18, 3, 'Nokia', 'watch', 'SN1003'),
  (19, 7, 'Apple', 'tablet', 'SN1017'),
  (20, 6, 'Google', 'tablet', 'SN1001');

CREATE TABLE repairs (
  id INTEGER PRIMARY KEY,
  device_id INTEGER REFERENCES devices (id),
  handled_by INTEGER REFERENCES technicians (id),
  booked_at DATETIME,
  finished_at DATETIME,
  fault TEXT,
  status TEXT,
  charge NUMERIC(10,2),
  labour_seconds INTEGER,
  under_warranty INTEGER
);
INSERT INTO repairs VALUES
  (1, 13, 3, '2024-09-22 14:45:00', '2024-10-15 16:09:30', 'battery', 'waiting', 117.86, 5954, 1),
  (2, 6, 3, '2025-06-17 08:06:00', '2025-06-30 09:18:57', 'battery', 'abandoned', 264.44, 4202, 1),
  (3, 11, 10, '2024-06-23 11:43:00', NULL, 'charging port', 'in progress', 71.04, 8938, 1),
  (4, 14, 6, '2022-05-17 11:01:00', '2022-06-08 12:02:12', 'battery', 'in progress', 30.25, 2366, 1),
  (5, 19, 9, '2023-02-05 17:45:00', NULL, 'cracked screen', 'in progress', 230.42, 4374, 1),
  (6, 16, 9, '2024-03-27 13:48:00', '2024-04-04 14:15:50', 'charging port', 'abandoned', 107.95, 8184, 1),
  (7, 13, 3, '2024-03-26 17:45:00', '2024-04-23 19:39:53', 'charging port', 'waiting', 89.29, 2625, 1),
  (8, 6, 7, '2024-01-20 17:44:00', NULL, 'battery', 'collected', 196.66, 4412, 1),
  (9, 2, 4, '2024-06-18 17:47:00', '2024-06-20 18:23:18', 'water damage', 'collected', 114.18, 8044, 0),
  (10, 6, 1, '2025-05-29 11:54:00', '2025-06-11 12:13:56', 'water damage', 'collected', 95.98, 7106, 1),
  (11, 8, 7, '2024-01-18 17:18:00', '2024-02-02 19:08:58', 'battery', 'waiting', 105.09, 7526, 0),
  (12, 9, 10, '2025-02-27 17:26:00', '2025-03-23 17:49:21', 'water damage', 'collected', 308.49, 6805, 1),
  (13, 6, 1, '2024-01-03 13:21:00', '2024-01-22 14:17:29', 'charging port', 'waiting', 192.88, 6260, 1),
  (14, 4, 2, '2024-03-31 17:33:00', '2024-04-11 18:51:46', 'cracked screen', 'abandoned', 87.82, 8818, 0),
  (15, 5, 6, '2025-06-09 10:55:00', '2025-06-25 12:06:54', 'charging port', 'abandoned', 93.55, 6311, 0),
  (16, 13, 7, '2024-02-24 17:06:00', '2024-02-26 18:35:48', 'charging port', 'abandoned', 300.17, 4813, 1),
  (17, 18, 2, '2025-05-24 12:34:00', NULL, 'water damage', 'in progress', 212.83, 2139, 1),
  (18, 15, 3, '2025-05-03 16:22:00', '2025-05-13 16:54:23', 'battery', 'in progress', 172.79, 5648, 1),
  (19, 13, 1, '2025-05-20 17:44:00', '2025-06-15 18:14:53', 'battery', 'waiting', 155.25, 8811, 1),
  (20, 5, 6, '2025-05-26 10:49:00', '2025-05-31 11:55:26', 'charging port', 'waiting', 211.02, 1935, 0);

CREATE TABLE parts (
  id INTEGER PRIMARY KEY,
  name TEXT,
  price NUMERIC(10,2),
  cost NUMERIC(10,2),
  on_hand INTEGER,
  reorder_level INTEGER
);
INSERT INTO parts VALUES
  (1, 'OLED panel', 6.67, 3.88, 10, 15),
  (2, 'Battery cell', 107.31, 67.05, 17, 15),
  (3, 'USB-C socket', 18.24, 13.25, 6, 13),
  (4, 'Rear glass', 36.9, 29.28, 12, 13),
  (5, 'Camera module', 101.1, 42.94, 22, 6),
  (6, 'Speaker mesh', 112.14, 66.34, 0, 15),
  (7, 'Flex cable', 15.7, 12.41, 16, 5);

CREATE TABLE repair_parts (
  repair_id INTEGER REFERENCES repairs (id),
  part_id INTEGER REFERENCES parts (id),
  qty INTEGER,
  PRIMARY KEY (repair_id, part_id)
);
INSERT INTO repair_parts VALUES
  (3, 7, 1),
  (16, 5, 1),
  (17, 5, 2),
  (5, 3, 3),
  (13, 3, 1),
  (13, 4, 2),
  (17, 4, 2),
  (14, 5, 3),
  (18, 2, 1),
  (19, 5, 3),
  (4, 5, 3),
  (6, 3, 1),
  (8, 6, 3),
  (10, 7, 1),
  (14, 1, 3),
  (18, 4, 1),
  (13, 5, 1),
  (2, 6, 1);
