CREATE TABLE crew_member (
  id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  grade TEXT,
  supervisor INTEGER REFERENCES crew_member (id),
  day_rate INTEGER,
  born DATE
);
INSERT INTO crew_member VALUES
  (1, 'Del', 'Hardy', 'surveyor', NULL, 99, '1995-06-08'),
  (2, 'Milo', 'Sato', 'surveyor', 1, 190, '1993-07-21'),
  (3, 'Rosa', 'Cho', 'driver', 1, 225, '1998-04-02'),
  (4, 'Olga', 'Zeller', 'surveyor', 3, 213, '1979-07-12'),
  (5, 'Colm', 'Quinn', 'foreman', 1, 141, '1987-02-28'),
  (6, 'Ada', 'Brandt', 'surveyor', 3, 210, '1970-06-01'),
  (7, 'Amir', 'Keane', 'surveyor', 3, 195, '1991-03-21'),
  (8, 'Pavel', 'Rahman', 'driver', 2, 105, '1980-02-10'),
  (9, 'Luis', 'Abbott', 'porter', 2, 123, '2002-06-27'),
  (10, 'Nora', 'Haddad', 'driver', 2, 100, '1993-05-27'),
  (11, 'Elif', 'Whitlock', 'foreman', 2, 130, '1985-12-17'),
  (12, 'Wes', 'Farrow', 'porter', 1, 220, '1992-06-16');

CREATE TABLE client (
  id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  email TEXT,
  phone TEXT,
  heard_via TEXT
);
INSERT INTO client VALUES
  (1, 'Fay', 'Morgan', 'fay94@example.org', '555-0157', 'friend'),
  (2, 'Nora', 'Quinn', 'nora66@example.org', '555-0130', 'estate agent'),
  (3, 'Olga', 'Tran', 'olga19@mail.example', '555-0127', 'estate agent'),
  (4, 'Hana', 'Horvat', 'hana2@mail.example', '555-0169', 'van livery'),
  (5, 'Bruno', 'Varga', 'bruno56@example.com', '555-0141', 'estate agent'),
  (6, 'Kofi', 'Duarte', 'kofi80@mail.example', '555-0178', 'estate agent'),
  (7, 'Lena', 'Nair', 'lena20@mail.example', '555-0169', 'friend'),
  (8, 'Bea', 'Eze', 'bea80@mail.example', '555-0190', 'estate agent'),
  (9, 'Dina', 'Whitlock', 'dina51@example.com', '555-0125', 'google'),
  (10, 'Rosa', 'Moreau', 'rosa82@example.com', '555-0118', 'friend'),
  (11, 'Tara', 'Fontaine', 'tara51@mail.example', '555-0113', 'van livery'),
  (12, 'Yara', 'Novak', 'yara19@example.com', '555-0174', 'friend');

CREATE TABLE vehicle (
  id INTEGER PRIMARY KEY,
  plate TEXT,
  body TEXT,
  capacity_m3 INTEGER,
  odometer_km INTEGER,
  mot_due DATE
);
INSERT INTO vehicle VALUES
  (1, 'RM1003', 'luton', 9, 87944, '2025-05-09'),
  (2, 'RM1002', 'luton', 52, 106628, '2025-02-13'),
  (3, 'RM1010', 'lorry', 42, 240188, '2025-01-05'),
  (4, 'RM1012', 'lorry', 38, 16170, '2025-05-17'),
  (5, 'RM1006', 'luton', 45, 191581, '2025-02-04'),
  (6, 'RM1005', 'lorry', 11, 116730, '2024-12-20'),
  (7, 'RM1009', 'lorry', 21, 108960, '2025-05-03'),
  (8, 'RM1004', 'luton', 15, 88101, '2025-01-12'),
  (9, 'RM1001', 'transit', 13, 66306, '2025-07-03'),
  (10, 'RM1007', 'transit', 9, 210784, '2025-04-23'),
  (11, 'RM1013', 'luton', 59, 86532, '2024-12-06'),
  (12, 'RM1008', 'luton', 8, 135750, '2025-05-25'),
  (13, 'RM1014', 'luton', 20, 190573, '2025-03-24'),
  (14, 'RM1011', 'lorry', 28, 175940, '2025-05-15');

CREATE TABLE move (
  id INTEGER PRIMARY KEY,
  client_id INTEGER REFERENCES client (id),
  vehicle_id INTEGER REFERENCES vehicle (id),
  booked_on DATE,
  move_date DATE,
  from_city TEXT,
  to_city TEXT,
  distance_km INTEGER,
  volume_m3 INTEGER,
  price REAL,
  tip INTEGER
);
INSERT INTO move VALUES
  (1, 7, 13, '2025-05-11', '2025-05-13', 'Bath', 'London', 634, 42, 1361.33, NULL),
  (2, 1, 4, '2025-06-10', '2025-07-06', 'Bath', 'Leeds', 643, 29, 2967.91, 16),
  (3, 10, 6, '2023-08-14', '2023-08-30', 'Derby', 'Bristol', 320, 65, 2306.71, 13),
  (4, 6, 5, '2024-08-03', '2024-08-06', 'Derby', 'Leeds', 303, 55, 1916.61, 19),
  (5, 9, 9, '2025-05-07', '2025-05-16', 'Leeds', 'London', 520, 50, 2978.06, 98),
  (6, 8, 6, '2024-01-01', '2024-01-09', 'Bath', 'London', 255, 9, 2126.62, 93),
  (7, 7, 2, '2023-09-09', '2023-09-29', 'York', 'York', 117, 64, 4167.56, 98),
  (8, 2, 9, '2024-03-19', '2024-04-07', 'York', 'York', 24, 48, 807.77, 61),
  (9, 3, 1, '2025-06-05', '2025-06-13', 'Bath', 'London', 39, 28, 2261.9, 95),
  (10, 8, 9, '2024-03-15', '2024-04-08', 'York', 'Leeds', 278, 16, 2645.85, 40),
  (11, 2, 8, '2025-03-09', '2025-04-02', 'Derby', 'Bristol', 480, 57, 900.76, 34),
  (12, 2, 5, '2024-06-09', '2024-06-22', 'Bath', 'York', 322, 20, 1546.12, 24),
  (13, 6, 1, '2023-01-06', '2023-01-10', 'Leeds', 'Leeds', 436, 12, 3014.21, NULL),
  (14, 7, 12, '2025-04-20', '2025-04-24', 'Derby', 'London', 311, 18, 526.33, 84),
  (15, 6, 3, '2023-12-14', '2023-12-29', 'Bath', 'Bristol', 574, 15, 2632.13, 102),
  (16, 5, 1, '2025-04-30', '2025-05-12', 'Leeds', 'Bristol', 258, 26, 1904.9, 112),
  (17, 6, 10, '2025-05-30', '2025-06-04', 'Leeds', 'London', 439, 16, 1311.17, NULL),
  (18, 7, 9, '2024-02-24', '2024-03-05', 'Derby', 'London', 331, 57, 1868.79, 82),
  (19, 7, 3, '2025-05-07', '2025-05-16', 'York', 'York', 164, 56, 3082.71, NULL),
  (20, 1, 6, '2022-02-07', '2022-03-01', 'Bath', 'York', 500, 18, 2294.55, NULL);

CREATE TABLE move_crew (
  move_id INTEGER REFERENCES move (id),
  crew_member_id INTEGER REFERENCES crew_member (id),
  hours INTEGER,
  PRIMARY KEY (move_id, crew_member_id)
);
INSERT INTO move_crew VALUES
  (17, 7, 3),
  (16, 11, 12),
  (1, 1, 5),
  (17, 10, 9),
  (8, 9, 8),
  (9, 4, 7),
  (15, 6, 8),
  (3, 7, 6),
  (12, 10, 4),
  (7, 10, 13),
  (15, 5, 4),
  (18, 8, 10),
  (9, 2, 8),
  (17, 6, 5),
  (5, 5, 11),
  (3, 9, 6),
  (7, 11, 8),
  (17, 1, 8),
  (4, 11, 4),
  (10, 8, 7);

CREATE TABLE extra (
  id INTEGER PRIMARY KEY,
  name TEXT,
  unit_price REAL
);
INSERT INTO extra VALUES
  (1, 'Packing', 242.5),
  (2, 'Piano handling', 277.82),
  (3, 'Storage week', 206.32),
  (4, 'Wardrobe boxes', 293.29),
  (5, 'Dismantling', 245.68),
  (6, 'Cleaning', 253.53),
  (7, 'Insurance top-up', 132.79);

CREATE TABLE move_extra (
  move_id INTEGER REFERENCES move (id),
  extra_id INTEGER REFERENCES extra (id),
  quantity INTEGER,
  PRIMARY KEY (move_id, extra_id)
);
INSERT INTO move_extra VALUES
  (10, 5, 7),
  (17, 5, 7),
  (9, 4, 6),
  (18, 4, 6),
  (6, 7, 4),
  (1, 6, 1),
  (15, 6, 7),
  (7, 6, 6),
  (5, 6, 1),
  (14, 6, 1),
  (12, 3, 3),
  (12, 5, 4),
  (17, 4, 2),
  (19, 7, 7),
  (19, 5, 6),
  (4, 6, 1),
  (4, 3, 7),
  (3, 3, 4);

CREATE TABLE claim (
  id INTEGER PRIMARY KEY,
  move_id INTEGER REFERENCES move (id),
  item TEXT,
  claimed REAL,
  paid_out REAL,
  filed_on DATE
);
INSERT INTO claim VALUES
  (1, 3, 'mirror', 441.13, 196.18, '2025-04-28'),
  (2, 10, 'sofa', 766.76, 565.2, '2025-03-08'),
  (3, 12, 'sofa', 720.2, 358.32, '2023-02-09'),
  (4, 2, 'sofa', 1106.02, 821.26, '2022-06-13'),
  (5, 15, 'table', 1079.05, 533.83, '2025-05-24'),
  (6, 6, 'television', 777.9, 564.22, '2023-09-24'),
  (7, 6, 'television', 83.31, 34.0, '2025-05-11'),
  (8, 6, 'television', 445.6, 318.64, '2024-03-19'),
  (9, 14, 'table', 670.25, 514.67, '2024-10-07'),
  (10, 6, 'television', 1183.09, 735.14, '2025-05-28'),
  (11, 3, 'television', 567.02, 439.15, '2023-06-07'),
  (12, 19, 'mirror', 405.23, 205.55, '2024-08-12'),
  (13, 12, 'table', 326.48, 252.68, '2023-12-01'),
  (14, 9, 'table', 346.3, 241.3, '2024-11-24'),
  (15, 16, 'table', 1112.49, 547.64, '2025-05-27'),
  (16, 3, 'television', 913.63, 639.8, '2024-03-25'),
  (17, 19, 'mirror', 329.26, 135.2, '2021-04-07'),
  (18, 4, 'table', 266.06, 118.35, '2024-07-15'),
  (19, 3, 'television', 1188.16, 821.1, '2023-07-24'),
  (20, 1, 'table', 778.93, 528.1, '2024-05-02');
