CREATE TABLE nurseries (
  nursery_id INTEGER PRIMARY KEY,
  nursery TEXT,
  town TEXT,
  places INTEGER,
  inspection_grade TEXT
);
INSERT INTO nurseries VALUES
  (1, 'Little Acorns', 'Perth', 21, 'good'),
  (2, 'Sunbeams', 'Leeds', 75, 'good'),
  (3, 'Puddle Lane', 'Perth', 49, 'inadequate'),
  (4, 'Treetops', 'Dublin', 49, 'inadequate'),
  (5, 'Busy Bees', 'Dublin', 86, 'outstanding'),
  (6, 'Rainbow House', 'Leeds', 75, 'outstanding');

CREATE TABLE rooms (
  room_id INTEGER PRIMARY KEY,
  room_name TEXT,
  nursery_id INTEGER REFERENCES nurseries(nursery_id),
  age_band TEXT,
  day_fee REAL
);
INSERT INTO rooms VALUES
  (1, 'Ducklings', 1, 'baby', 69.64),
  (2, 'Owls', 5, 'baby', 46.52),
  (3, 'Foxes', 3, 'baby', 89.21),
  (4, 'Badgers', 1, 'toddler', 65.65),
  (5, 'Robins', 2, 'toddler', 45.98),
  (6, 'Otters', 3, 'toddler', 72.91),
  (7, 'Hedgehogs', 5, 'preschool', 66.77),
  (8, 'Wrens', 2, 'preschool', 70.05);

CREATE TABLE staff (
  staff_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  qualification_level INTEGER,
  hourly_wage REAL,
  first_aid BOOLEAN,
  start_date DATE
);
INSERT INTO staff VALUES
  (1, 'Hugo', 'Dunne', 2, 11.9, 1, '2025-05-22'),
  (2, 'Liam', 'Cho', 3, 17.22, 0, '2025-03-20'),
  (3, 'Amara', 'Jansen', 3, 17.33, 0, '2025-06-18'),
  (4, 'Pablo', 'Moreau', 2, 12.62, 0, '2024-01-14'),
  (5, 'Marco', 'Kaur', 2, 18.78, 0, '2025-04-29'),
  (6, 'Ben', 'Eriksen', 5, 11.69, 1, '2024-10-22'),
  (7, 'Vera', 'Baptiste', 3, 18.28, 1, '2025-06-11'),
  (8, 'Bianca', 'Horvat', 6, 10.8, 0, '2025-05-01'),
  (9, 'Mona', 'Okoye', 1, 14.31, 0, '2025-06-07'),
  (10, 'Uma', 'Rossi', 6, 11.23, 0, '2024-07-12'),
  (11, 'Kofi', 'Yilmaz', 3, 14.91, 1, '2023-07-30'),
  (12, 'Gus', 'Vargas', 1, 18.71, 1, '2023-11-06'),
  (13, 'Emil', 'Lindqvist', 3, 13.49, 1, '2025-06-08'),
  (14, 'Nils', 'Fofana', 2, 11.65, 1, '2025-06-05');

CREATE TABLE parents (
  parent_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  phone TEXT,
  email TEXT,
  pays_by TEXT
);
INSERT INTO parents VALUES
  (1, 'Ines', 'Sato', '555-0139', 'ines.sato@mail.example', 'direct debit'),
  (2, 'Fiona', 'Acheson', '555-0113', 'fiona.acheson@example.com', 'direct debit'),
  (3, 'Olga', 'Dunne', '555-0104', 'olga.dunne@example.org', 'voucher'),
  (4, 'Jonas', 'Nunez', '555-0143', 'jonas.nunez@example.com', 'card'),
  (5, 'Wes', 'Okoye', '555-0110', 'wes.okoye@example.com', 'card'),
  (6, 'Sam', 'Walsh', '555-0100', NULL, 'direct debit'),
  (7, 'Emil', 'Rossi', '555-0148', 'emil.rossi@example.org', 'direct debit'),
  (8, 'Ximena', 'Kemp', '555-0194', 'ximena.kemp@example.com', 'direct debit'),
  (9, 'Dana', 'Fofana', '555-0114', 'dana.fofana@example.com', 'voucher'),
  (10, 'Kofi', 'Mbeki', '555-0169', 'kofi.mbeki@example.com', 'voucher'),
  (11, 'Keiko', 'Vargas', '555-0158', NULL, 'voucher'),
  (12, 'Amara', 'Gill', '555-0163', 'amara.gill@mail.example', 'card'),
  (13, 'Dev', 'Tran', '555-0121', 'dev.tran@example.org', 'voucher'),
  (14, 'Marco', 'Yilmaz', '555-0153', 'marco.yilmaz@example.org', 'card');

CREATE TABLE children (
  child_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  date_of_birth DATE,
  room_id INTEGER REFERENCES rooms(room_id),
  key_person INTEGER REFERENCES staff(staff_id),
  main_parent INTEGER REFERENCES parents(parent_id),
  second_parent INTEGER REFERENCES parents(parent_id),
  allergy TEXT,
  days_per_week INTEGER,
  funded BOOLEAN
);
INSERT INTO children VALUES
  (1, 'Milo', 'Hart', '2024-06-20', 2, 9, 3, 3, 'egg', 1, 1),
  (2, 'Ava', 'Quinn', '2025-05-28', 2, 13, 3, NULL, 'dairy', 5, 1),
  (3, 'Pablo', 'Petrov', '2024-12-12', 4, 13, 3, 1, 'nuts', 3, 0),
  (4, 'Ben', 'Costa', '2025-05-18', 5, 1, 9, 7, 'dairy', 5, 1),
  (5, 'Jonas', 'Ferreira', '2024-02-06', 4, 11, 1, NULL, 'nuts', 4, 0),
  (6, 'Farid', 'Lindqvist', '2024-04-21', 4, 11, 5, 12, 'dairy', 1, 0),
  (7, 'Hana', 'Diallo', '2025-05-22', 4, 2, 3, 6, 'egg', 3, 0),
  (8, 'Amara', 'Vargas', '2024-12-28', 2, 10, 2, NULL, 'egg', 5, 0),
  (9, 'Elif', 'Nunez', '2025-04-26', 3, 9, 2, 12, 'dairy', 5, 1),
  (10, 'Zoe', 'Baptiste', '2025-05-17', 6, 8, 9, 2, 'egg', 3, 0),
  (11, 'Nils', 'Eriksen', '2021-10-05', 7, 9, 12, 9, 'dairy', 3, 1),
  (12, 'Greta', 'Novak', '2025-05-14', 4, 5, 9, NULL, NULL, 5, 0),
  (13, 'Dana', 'Fofana', '2025-02-16', 6, 1, 10, 9, NULL, 4, 1),
  (14, 'Marco', 'Jansen', '2025-04-26', 2, 9, 12, 7, 'nuts', 5, 1);

CREATE TABLE attendance (
  attendance_id INTEGER PRIMARY KEY,
  child_id INTEGER REFERENCES children(child_id),
  signed_in DATETIME,
  signed_out DATETIME,
  nap_minutes INTEGER,
  late_pickup BOOLEAN
);
INSERT INTO attendance VALUES
  (1, 2, '2024-07-26 08:19:00', '2024-07-26 09:19:00', 128, 0),
  (2, 8, '2025-05-08 18:58:00', '2025-05-09 03:58:00', 21, 0),
  (3, 3, '2025-05-24 16:39:00', '2025-05-24 21:39:00', 70, 1),
  (4, 9, '2025-06-10 08:56:00', '2025-06-10 17:56:00', 144, 1),
  (5, 1, '2023-09-05 09:46:00', '2023-09-05 18:46:00', 12, 1),
  (6, 7, '2025-02-01 09:25:00', '2025-02-01 14:25:00', 111, 1),
  (7, 2, '2025-01-28 13:17:00', '2025-01-28 21:17:00', 107, 0),
  (8, 6, '2025-01-16 17:35:00', '2025-01-17 02:35:00', 69, 1),
  (9, 12, '2023-01-17 12:36:00', '2023-01-17 15:36:00', 7, 1),
  (10, 1, '2025-03-02 18:28:00', '2025-03-03 03:28:00', 124, 1),
  (11, 6, '2025-04-27 16:46:00', '2025-04-27 17:46:00', 51, 1),
  (12, 10, '2024-02-16 15:44:00', '2024-02-16 22:44:00', 48, 0),
  (13, 7, '2023-04-02 18:12:00', '2023-04-02 23:12:00', 106, 0),
  (14, 2, '2022-04-14 12:08:00', '2022-04-14 14:08:00', 54, 0),
  (15, 6, '2023-07-06 11:21:00', '2023-07-06 12:21:00', 40, 0),
  (16, 12, '2023-12-29 15:05:00', '2023-12-29 19:05:00', 77, 0),
  (17, 7, '2025-06-06 11:05:00', '2025-06-06 12:05:00', 51, 0),
  (18, 2, '2023-07-22 18:11:00', '2023-07-22 21:11:00', 52, 1),
  (19, 4, '2024-01-06 15:07:00', '2024-01-06 23:07:00', 143, 0),
  (20, 13, '2025-02-09 12:04:00', '2025-02-09 14:04:00', 102, 1);

CREATE TABLE invoices (
  invoice_id INTEGER PRIMARY KEY,
  child_id INTEGER REFERENCES children(child_id),
  invoice_date DATE,
  amount_due REAL,
  amount_paid REAL,
  settled BOOLEAN
);
INSERT INTO invoices VALUES
  (1, 2, '2023-04-17', 1386.2, 125.05, 0),
  (2, 9, '2025-05-03', 905.12, 111.98, 0),
  (3, 12, '2025-05-09', 761.67, 184.16, 0),
  (4, 3, '2025-03-31', 727.84, 57.84, 0),
  (5, 11, '2025-05-16', 1143.63, 83.02, 1),
  (6, 9, '2025-01-15', 1111.19, 75.48, 1),
  (7, 9, '2025-06-15', 686.59, 169.46, 0),
  (8, 5, '2025-06-16', 1073.73, 48.25, 0),
  (9, 7, '2025-03-10', 340.06, 40.27, 1),
  (10, 6, '2025-06-09', 574.8, 163.61, 1),
  (11, 7, '2025-06-16', 1371.23, 129.65, 0),
  (12, 5, '2023-07-11', 558.26, 94.89, 0),
  (13, 13, '2025-02-24', 457.42, 44.8, 1),
  (14, 8, '2025-06-08', 1369.37, 176.23, 0),
  (15, 6, '2025-03-20', 1182.21, 24.64, 1),
  (16, 13, '2023-11-06', 869.19, 78.09, 1),
  (17, 8, '2025-06-09', 872.25, 75.73, 1),
  (18, 13, '2023-12-09', 1311.35, 172.36, 0),
  (19, 9, '2025-06-06', 706.0, 29.84, 1),
  (20, 1, '2025-01-09', 1306.71, 82.46, 1);
