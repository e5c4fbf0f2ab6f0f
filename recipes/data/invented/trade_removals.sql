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
  (5, 'Colm', 'Quinn', 'porter', 1, 141, '1987-02-28'),
  (6, 'Ada', 'Brandt', 'surveyor', 3, 210, '1970-06-01'),
  (7, 'Amir', 'Keane', 'surveyor', 3, 195, '1991-03-21'),
  (8, 'Pavel', 'Rahman', 'driver', 2, 105, '1980-02-10'),
  (9, 'Luis', 'Abbott', 'foreman', 2, 123, '2002-06-27'),
  (10, 'Nora', 'Haddad', 'driver', 2, 100, '1993-05-27'),
  (11, 'Elif', 'Whitlock', 'porter', 2, 130, '1985-12-17'),
  (12, 'Wes', 'Farrow', 'foreman', 1, 220, '1992-06-16');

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
  (1, 'RM1003', 'lorry', 45, 16170, '2025-04-23'),
  (2, 'RM1012', 'luton', 11, 191581, '2025-01-14'),
  (3, 'RM1005', 'luton', 21, 116730, '2025-01-26'),
  (4, 'RM1008', 'luton', 15, 108960, '2025-04-01'),
  (5, 'RM1011', 'luton', 13, 88101, '2024-12-20'),
  (6, 'RM1004', 'lorry', 9, 66306, '2025-05-03'),
  (7, 'RM1009', 'luton', 59, 210784, '2025-01-12'),
  (8, 'RM1002', 'lorry', 8, 86532, '2025-07-03'),
  (9, 'RM1001', 'lorry', 20, 135750, '2025-04-23'),
  (10, 'RM1006', 'transit', 28, 190573, '2024-12-06'),
  (11, 'RM1013', 'luton', 57, 175940, '2025-05-25'),
  (12, 'RM1007', 'lorry', 17, 113775, '2025-03-24'),
  (13, 'RM1014', 'transit', 19, 211607, '2025-05-15'),
  (14, 'RM1010', 'lorry', 35, 200967, '2025-01-27');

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
  (1, 10, 5, '2025-06-12', '2025-06-28', 'Leeds', 'Leeds', 303, 64, 1916.61, 98),
  (2, 6, 9, '2023-12-21', '2023-12-24', 'Bath', 'London', 520, 48, 2978.06, 61),
  (3, 9, 6, '2024-08-03', '2024-08-12', 'York', 'Bristol', 255, 28, 2126.62, 95),
  (4, 8, 2, '2025-05-07', '2025-05-15', 'Derby', 'London', 117, 16, 4167.56, NULL),
  (5, 7, 9, '2024-01-01', '2024-01-21', 'Bath', 'Leeds', 24, 57, 807.77, 34),
  (6, 2, 1, '2023-09-09', '2023-09-28', 'Derby', 'York', 39, 20, 2261.9, 24),
  (7, 3, 9, '2024-03-19', '2024-03-27', 'Derby', 'Leeds', 278, 12, 2645.85, 74),
  (8, 8, 8, '2025-06-05', '2025-06-29', 'Bath', 'London', 480, 18, 900.76, NULL),
  (9, 2, 5, '2024-03-15', '2024-04-08', 'Derby', 'Bristol', 322, 15, 1546.12, NULL),
  (10, 2, 1, '2025-03-09', '2025-03-22', 'Bath', 'London', 436, 26, 3014.21, 112),
  (11, 6, 12, '2024-06-09', '2024-06-13', 'Bath', 'Bristol', 311, 16, 526.33, 68),
  (12, 7, 3, '2023-01-06', '2023-01-10', 'Leeds', 'Bristol', 574, 57, 2632.13, NULL),
  (13, 6, 1, '2025-04-20', '2025-05-05', 'York', 'Bristol', 258, 56, 1904.9, 80),
  (14, 5, 10, '2023-12-14', '2023-12-26', 'York', 'London', 439, 18, 1311.17, 36),
  (15, 6, 9, '2025-04-30', '2025-05-05', 'York', 'York', 331, 23, 1868.79, 11),
  (16, 7, 3, '2025-05-30', '2025-06-09', 'Derby', 'London', 164, 9, 3082.71, NULL),
  (17, 7, 6, '2024-02-24', '2024-03-04', 'Bath', 'Bristol', 500, 49, 2294.55, 58),
  (18, 1, 1, '2025-05-07', '2025-05-29', 'Leeds', 'Leeds', 603, 10, 3513.31, 68),
  (19, 4, 10, '2022-02-07', '2022-02-17', 'Leeds', 'York', 398, 38, 334.56, 17),
  (20, 6, 11, '2025-05-24', '2025-06-19', 'Leeds', 'London', 76, 59, 2959.13, 68);

CREATE TABLE move_crew (
  move_id INTEGER REFERENCES move (id),
  crew_member_id INTEGER REFERENCES crew_member (id),
  hours INTEGER,
  PRIMARY KEY (move_id, crew_member_id)
);
INSERT INTO move_crew VALUES
  (9, 6, 5),
  (15, 7, 6),
  (3, 10, 4),
  (12, 10, 13),
  (7, 5, 4),
  (15, 8, 10),
  (18, 2, 8),
  (17, 5, 11),
  (5, 9, 6),
  (3, 11, 8),
  (7, 1, 8),
  (17, 11, 4),
  (4, 8, 7),
  (10, 1, 10),
  (14, 10, 13),
  (2, 3, 9),
  (19, 7, 10),
  (18, 6, 3),
  (8, 5, 9);

CREATE TABLE extra (
  id INTEGER PRIMARY KEY,
  name TEXT,
  unit_price REAL
);
INSERT INTO extra VALUES
  (1, 'Packing', 232.42),
  (2, 'Piano handling', 187.2),
  (3, 'Storage week', 193.07),
  (4, 'Wardrobe boxes', 269.72),
  (5, 'Dismantling', 171.45),
  (6, 'Cleaning', 243.66),
  (7, 'Insurance top-up', 142.44);

CREATE TABLE move_extra (
  move_id INTEGER REFERENCES move (id),
  extra_id INTEGER REFERENCES extra (id),
  quantity INTEGER,
  PRIMARY KEY (move_id, extra_id)
);
INSERT INTO move_extra VALUES
  (5, 4, 4),
  (14, 3, 2),
  (12, 3, 4),
  (7, 7, 6),
  (17, 1, 1),
  (19, 5, 4),
  (6, 7, 2),
  (4, 7, 5),
  (4, 4, 6),
  (3, 6, 1),
  (19, 1, 8),
  (16, 6, 3),
  (14, 1, 3),
  (11, 1, 3),
  (13, 2, 7),
  (11, 3, 3),
  (10, 6, 2),
  (14, 7, 6);

CREATE TABLE claim (
  id INTEGER PRIMARY KEY,
  move_id INTEGER REFERENCES move (id),
  item TEXT,
  claimed REAL,
  paid_out REAL,
  filed_on DATE
);
INSERT INTO claim VALUES
  (1, 9, 'table', 83.31, 34.0, '2024-02-14'),
  (2, 16, 'table', 445.6, 318.64, '2025-06-13'),
  (3, 3, 'table', 670.25, 514.67, '2024-05-17'),
  (4, 19, 'television', 1183.09, 735.14, '2025-02-13'),
  (5, 4, 'sofa', 567.02, 439.15, '2024-03-19'),
  (6, 3, 'television', 405.23, 205.55, '2024-10-07'),
  (7, 1, 'television', 326.48, 252.68, '2025-05-28'),
  (8, 19, 'television', 346.3, 241.3, '2023-06-07'),
  (9, 16, 'mirror', 1112.49, 547.64, '2024-08-12'),
  (10, 1, 'mirror', 913.63, 639.8, '2023-12-01'),
  (11, 1, 'mirror', 329.26, 135.2, '2024-11-24'),
  (12, 4, 'sofa', 266.06, 118.35, '2025-05-27'),
  (13, 14, 'table', 1188.16, 821.1, '2024-03-25'),
  (14, 18, 'table', 778.93, 528.1, '2021-04-07'),
  (15, 6, 'sofa', 169.68, 74.38, '2024-07-15'),
  (16, 14, 'sofa', 1017.65, 717.03, '2023-07-24'),
  (17, 19, 'sofa', 322.85, 168.76, '2024-05-02'),
  (18, 1, 'table', 1033.35, 454.11, '2025-05-05'),
  (19, 19, 'sofa', 314.7, 230.21, '2023-01-02'),
  (20, 15, 'sofa', 983.4, 491.82, '2025-05-13');
