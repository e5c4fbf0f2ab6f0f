CREATE TABLE lodge (
  id INTEGER PRIMARY KEY,
  name TEXT,
  sleeps INTEGER,
  nightly_rate REAL,
  area_sqm INTEGER,
  zone TEXT,
  hot_tub BOOLEAN,
  step_free BOOLEAN
);
INSERT INTO lodge VALUES
  (1, 'Bracken', 3, 254.03, 70, 'woodland', 0, 1),
  (2, 'Curlew', 9, 196.47, 60, 'meadow', 0, 0),
  (3, 'Dipper', 2, 183.91, 81, 'meadow', 1, 0),
  (4, 'Elder', 7, 177.56, 40, 'meadow', 1, 0),
  (5, 'Fern', 8, 274.84, 70, 'shore', 1, 0),
  (6, 'Goldcrest', 8, 146.68, 158, 'shore', 0, 1),
  (7, 'Hazel', 2, 86.69, 98, 'woodland', 1, 1),
  (8, 'Ivy', 9, 179.96, 133, 'shore', 0, 0),
  (9, 'Jackdaw', 4, 232.58, 157, 'woodland', 0, 1);

CREATE TABLE guest (
  id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  country TEXT,
  email TEXT,
  newsletter BOOLEAN
);
INSERT INTO guest VALUES
  (1, 'Paula', 'Stein', 'Japan', 'paula.stein@example.org', 1),
  (2, 'Rob', 'Finch', 'Japan', 'rob.finch@mail.example', 1),
  (3, 'Lena', 'Iqbal', 'Japan', 'lena.iqbal@mail.example', 0),
  (4, 'Ines', 'Pike', 'Poland', 'ines.pike@mail.example', 0),
  (5, 'Wes', 'Jansen', 'Poland', 'wes.jansen@example.org', 0),
  (6, 'Nora', 'Horvat', 'Germany', 'nora.horvat@example.org', 0),
  (7, 'Yusuf', 'Zielinski', 'Germany', 'yusuf.zielinski@mail.example', 0),
  (8, 'Hana', 'Dunne', 'India', 'hana.dunne@example.com', 1),
  (9, 'Pablo', 'Costa', 'India', 'pablo.costa@example.org', 1),
  (10, 'Greta', 'Lindqvist', 'France', 'greta.lindqvist@mail.example', 1),
  (11, 'Bianca', 'Gill', 'Japan', 'bianca.gill@example.com', 0),
  (12, 'Tariq', 'Kaur', 'France', 'tariq.kaur@example.com', 1),
  (13, 'Jonas', 'Moreau', 'Japan', 'jonas.moreau@example.com', 1),
  (14, 'Olga', 'Abbott', 'Germany', 'olga.abbott@example.com', 0);

CREATE TABLE booking (
  id INTEGER PRIMARY KEY,
  reference TEXT,
  lodge_id INTEGER REFERENCES lodge(id),
  guest_id INTEGER REFERENCES guest(id),
  booked_on DATE,
  arrival DATE,
  departure DATE,
  adults INTEGER,
  children INTEGER,
  total REAL,
  deposit INTEGER,
  source TEXT,
  status TEXT
);
INSERT INTO booking VALUES
  (1, 'LB318', 5, 7, '2022-05-24', '2022-05-28', '2022-06-05', 4, 3, 1707.88, 81, 'direct', 'confirmed'),
  (2, 'LB450', 6, 8, '2025-06-06', '2025-08-10', '2025-08-12', 2, 4, 1236.17, 75, 'direct', 'completed'),
  (3, 'LB777', 1, 13, '2025-03-14', '2025-03-21', '2025-03-30', 3, 2, 933.01, 116, 'direct', 'cancelled'),
  (4, 'LB638', 4, 8, '2025-06-12', '2025-06-21', '2025-06-28', 5, 0, 627.85, 136, 'marketplace', 'confirmed'),
  (5, 'LB490', 4, 5, '2024-04-11', '2024-06-14', '2024-06-24', 2, 4, 1859.99, 53, 'marketplace', 'cancelled'),
  (6, 'LB500', 4, 12, '2025-06-12', '2025-08-08', '2025-08-18', 5, 2, 2835.51, 142, 'agent', 'confirmed'),
  (7, 'LB880', 1, 12, '2025-04-05', '2025-05-14', '2025-05-23', 1, 0, 907.64, 110, 'marketplace', 'confirmed'),
  (8, 'LB772', 2, 4, '2025-05-31', '2025-06-28', '2025-07-05', 4, 3, 985.89, 126, 'agent', 'completed'),
  (9, 'LB920', 6, 5, '2025-01-18', '2025-02-07', '2025-02-17', 3, 2, 1973.57, 39, 'direct', 'completed'),
  (10, 'LB569', 3, 1, '2025-01-06', '2025-03-10', '2025-03-16', 6, 2, 1006.91, 88, 'direct', 'completed'),
  (11, 'LB278', 1, 13, '2023-06-11', '2023-08-06', '2023-08-07', 4, 0, 734.81, 137, 'marketplace', 'cancelled'),
  (12, 'LB107', 1, 6, '2024-07-31', '2024-09-05', '2024-09-11', 5, 0, 3026.25, 30, 'agent', 'confirmed'),
  (13, 'LB663', 7, 5, '2022-07-07', '2022-09-14', '2022-09-18', 4, 3, 232.42, 80, 'agent', 'cancelled'),
  (14, 'LB756', 1, 1, '2022-02-05', '2022-04-04', '2022-04-05', 6, 1, 744.43, 56, 'agent', 'cancelled');

CREATE TABLE extra (
  id INTEGER PRIMARY KEY,
  label TEXT,
  price REAL
);
INSERT INTO extra VALUES
  (1, 'Firewood', 47.58),
  (2, 'Canoe', 21.42),
  (3, 'Hamper', 53.5),
  (4, 'Cot', 9.79),
  (5, 'Bike hire', 41.54),
  (6, 'Late checkout', 32.17);

CREATE TABLE booking_extra (
  id INTEGER PRIMARY KEY,
  booking_id INTEGER REFERENCES booking(id),
  extra_id INTEGER REFERENCES extra(id),
  qty INTEGER
);
INSERT INTO booking_extra VALUES
  (1, 2, 5, 3),
  (2, 9, 4, 1),
  (3, 7, 2, 5),
  (4, 7, 5, 3),
  (5, 11, 2, 1),
  (6, 12, 4, 2),
  (7, 9, 1, 5),
  (8, 2, 2, 3),
  (9, 3, 1, 2),
  (10, 1, 4, 2),
  (11, 8, 5, 3),
  (12, 1, 2, 5),
  (13, 10, 1, 5),
  (14, 9, 4, 4),
  (15, 1, 5, 3),
  (16, 10, 5, 1),
  (17, 5, 2, 3),
  (18, 8, 3, 4),
  (19, 1, 1, 4),
  (20, 9, 5, 1);

CREATE TABLE review (
  id INTEGER PRIMARY KEY,
  booking_id INTEGER REFERENCES booking(id),
  stars INTEGER,
  posted_on DATE,
  comment TEXT
);
INSERT INTO review VALUES
  (1, 6, 4, '2024-08-14', 'Lovely and quiet'),
  (2, 3, 5, '2025-04-23', 'Too cold at night'),
  (3, 2, 2, '2025-05-22', 'Spotless kitchen'),
  (4, 1, 5, '2025-06-12', 'Too cold at night'),
  (5, 8, 4, '2025-06-07', 'Noisy neighbours'),
  (6, 5, 2, '2024-09-09', NULL),
  (7, 11, 4, '2024-08-19', NULL),
  (8, 12, 2, '2023-10-19', 'Noisy neighbours'),
  (9, 13, 3, '2025-01-11', 'Lovely and quiet'),
  (10, 12, 1, '2025-01-16', 'Spotless kitchen'),
  (11, 12, 4, '2025-06-06', 'Too cold at night'),
  (12, 3, 3, '2024-06-04', 'Lovely and quiet'),
  (13, 3, 4, '2025-05-29', NULL),
  (14, 5, 2, '2025-06-12', 'Noisy neighbours'),
  (15, 9, 4, '2021-12-25', 'Great for kids'),
  (16, 12, 4, '2025-06-07', 'Great for kids'),
  (17, 12, 4, '2024-02-05', 'Too cold at night'),
  (18, 11, 2, '2025-06-15', NULL),
  (19, 3, 3, '2025-06-07', NULL),
  (20, 8, 2, '2024-07-04', 'Lovely and quiet');
