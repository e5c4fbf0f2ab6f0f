CREATE TABLE venue (
  venue_id INTEGER PRIMARY KEY,
  venue_name TEXT,
  town TEXT,
  has_pool BOOLEAN
);
INSERT INTO venue VALUES
  (1, 'Aqua Park', 'Malmo', 0),
  (2, 'Northside', 'Cardiff', 1),
  (3, 'Victoria Baths', 'Porto', 0),
  (4, 'The Dome', 'Toronto', 0),
  (5, 'Meadow Gym', 'Toronto', 1),
  (6, 'Quarry Hall', 'Cardiff', 1);

CREATE TABLE membership_type (
  type_id INTEGER PRIMARY KEY,
  type_name TEXT,
  monthly_price REAL,
  joining_fee INTEGER
);
INSERT INTO membership_type VALUES
  (1, 'Off Peak', 61.29, 11),
  (2, 'Anytime', 81.86, 0),
  (3, 'Family', 39.96, 35),
  (4, 'Student', 62.79, 12),
  (5, 'Swim Only', 32.48, 15),
  (6, 'Corporate', 20.64, 24);

CREATE TABLE member (
  member_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  type_id INTEGER REFERENCES membership_type(type_id),
  birth_date DATE,
  joined_on DATE,
  cancelled_on DATE,
  buddy_id INTEGER REFERENCES member(member_id),
  frozen BOOLEAN
);
INSERT INTO member VALUES
  (1, 'Kay', 'Nolan', 2, '2006-02-05', '2025-06-10', NULL, NULL, 0),
  (2, 'Ines', 'Vargas', 3, '1991-10-07', '2025-06-08', '2026-01-07', NULL, 1),
  (3, 'Jade', 'Iqbal', 4, '1997-08-19', '2025-06-12', '2025-12-01', 2, 0),
  (4, 'Ximena', 'Novak', 4, '1993-09-12', '2024-04-29', '2024-12-19', 2, 1),
  (5, 'Gus', 'Jansen', 2, '1972-05-10', '2024-10-10', '2025-01-23', 1, 0),
  (6, 'Lena', 'Walsh', 4, '1968-03-25', '2025-06-17', '2025-08-13', 2, 0),
  (7, 'Olga', 'Abbott', 5, '2004-08-15', '2025-06-11', '2026-01-11', 1, 1),
  (8, 'Mona', 'Cho', 5, '1997-09-19', '2024-08-28', '2024-10-04', 2, 1),
  (9, 'Hana', 'Pike', 4, '1968-09-16', '2025-03-07', '2025-05-03', 3, 0),
  (10, 'Chidi', 'Petrov', 3, '1996-01-25', '2025-04-10', '2025-06-17', 2, 1),
  (11, 'Carla', 'Kemp', 3, '1970-06-20', '2023-03-15', NULL, NULL, 0),
  (12, 'Fiona', 'Baptiste', 2, '2001-10-10', '2025-06-18', NULL, 2, 1),
  (13, 'Ben', 'Horvat', 3, '2000-08-12', '2023-02-09', NULL, NULL, 1),
  (14, 'Nils', 'Sato', 2, '1984-04-04', '2025-05-12', NULL, NULL, 0);

CREATE TABLE instructor (
  instructor_id INTEGER PRIMARY KEY,
  name TEXT,
  hourly_fee INTEGER,
  qualified_since DATE
);
INSERT INTO instructor VALUES
  (1, 'Marta Silva', 40, '2025-06-14'),
  (2, 'Ximena Iqbal', 29, '2023-02-10'),
  (3, 'Jade Cho', 42, '2025-05-02'),
  (4, 'Rania Acheson', 53, '2023-04-27'),
  (5, 'Elif Yilmaz', 25, '2022-03-18'),
  (6, 'Olga Reyes', 51, '2022-11-02'),
  (7, 'Marco Rossi', 37, '2025-04-27'),
  (8, 'Carla Brandt', 43, '2025-06-16'),
  (9, 'Pablo Diallo', 25, '2022-10-24'),
  (10, 'Liam Tran', 48, '2025-06-08'),
  (11, 'Nora Gill', 23, '2024-07-02'),
  (12, 'Amara Nunez', 45, '2025-06-10'),
  (13, 'Chidi Jansen', 53, '2024-04-13'),
  (14, 'Kofi Haddad', 18, '2025-06-07');

CREATE TABLE session (
  session_id INTEGER PRIMARY KEY,
  activity TEXT,
  venue_id INTEGER REFERENCES venue(venue_id),
  instructor_id INTEGER REFERENCES instructor(instructor_id),
  starts_at DATETIME,
  length_minutes INTEGER,
  capacity INTEGER,
  intensity TEXT
);
INSERT INTO session VALUES
  (1, 'Boxing', 1, 9, '2022-08-11 08:31:00', 88, 18, 'medium'),
  (2, 'Pilates', 1, 4, '2025-01-21 19:09:00', 76, 19, 'medium'),
  (3, 'Spin', 5, 1, '2025-06-18 13:29:00', 50, 16, 'low'),
  (4, 'Boxing', 1, 6, '2025-01-08 14:43:00', 63, 20, 'low'),
  (5, 'Aqua fit', 3, 7, '2025-03-27 18:27:00', 40, 12, 'high'),
  (6, 'Aqua fit', 3, 12, '2024-06-05 13:02:00', 66, 9, 'medium'),
  (7, 'Yoga', 4, 7, '2024-12-29 14:49:00', 83, 6, 'high'),
  (8, 'Aqua fit', 2, 9, '2023-04-04 16:30:00', 49, 13, 'high'),
  (9, 'Aqua fit', 5, 9, '2024-09-16 13:23:00', 33, 7, 'medium'),
  (10, 'Pilates', 5, 1, '2024-05-22 09:23:00', 70, 23, 'high'),
  (11, 'Yoga', 3, 10, '2025-04-28 16:27:00', 33, 10, 'high'),
  (12, 'Yoga', 3, 3, '2021-09-22 08:10:00', 37, 25, 'low'),
  (13, 'Boxing', 5, 6, '2024-11-15 10:55:00', 37, 9, 'low'),
  (14, 'Yoga', 5, 3, '2024-07-15 19:09:00', 48, 11, 'low'),
  (15, 'Spin', 4, 12, '2025-04-17 11:45:00', 61, 16, 'medium'),
  (16, 'Spin', 3, 4, '2024-01-17 13:57:00', 58, 15, 'high'),
  (17, 'Pilates', 4, 11, '2025-06-13 07:07:00', 69, 16, 'medium'),
  (18, 'Pilates', 3, 8, '2025-02-09 08:42:00', 89, 19, 'low'),
  (19, 'Spin', 3, 13, '2025-05-09 18:47:00', 76, 16, 'low'),
  (20, 'Boxing', 5, 4, '2024-06-06 15:08:00', 82, 27, 'medium');

CREATE TABLE booking (
  booking_id INTEGER PRIMARY KEY,
  session_id INTEGER REFERENCES session(session_id),
  member_id INTEGER REFERENCES member(member_id),
  booked_at DATETIME,
  attended BOOLEAN,
  waitlisted BOOLEAN,
  fee_paid REAL,
  calories INTEGER
);
INSERT INTO booking VALUES
  (1, 10, 3, '2024-10-15 19:14:00', 1, 0, 5.75, NULL),
  (2, 17, 11, '2025-04-25 15:19:00', 1, 1, 5.36, 744),
  (3, 2, 10, '2025-06-06 16:07:00', 0, 1, 3.64, NULL),
  (4, 17, 2, '2023-08-09 07:10:00', 0, 0, 1.41, NULL),
  (5, 16, 12, '2024-03-10 14:17:00', 0, 0, 0.01, NULL),
  (6, 4, 13, '2025-05-03 10:28:00', 0, 1, 4.19, 124),
  (7, 18, 6, '2023-10-12 09:29:00', 1, 1, 4.23, NULL),
  (8, 4, 4, '2025-06-08 10:37:00', 0, 0, 5.5, 345),
  (9, 15, 9, '2024-02-23 08:25:00', 1, 1, 0.26, 379),
  (10, 12, 7, '2025-06-15 17:02:00', 0, 0, 0.26, 283),
  (11, 8, 1, '2025-03-27 08:45:00', 0, 0, 4.14, 423),
  (12, 17, 13, '2023-04-30 12:26:00', 1, 1, 5.86, NULL),
  (13, 18, 8, '2025-01-12 11:03:00', 0, 1, 5.79, NULL),
  (14, 11, 10, '2025-06-02 16:51:00', 0, 0, 4.61, 624),
  (15, 8, 3, '2024-11-08 15:20:00', 1, 1, 6.68, NULL),
  (16, 14, 3, '2025-06-06 10:05:00', 1, 1, 1.15, 563),
  (17, 12, 6, '2024-09-12 13:05:00', 1, 0, 0.63, 327),
  (18, 2, 12, '2025-04-15 15:41:00', 1, 0, 2.02, 651),
  (19, 13, 13, '2024-08-13 13:57:00', 1, 1, 6.85, 678),
  (20, 6, 9, '2025-01-12 16:44:00', 0, 0, 0.69, 555);
