CREATE TABLE clients (
  client_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  born DATE,
  district TEXT,
  funding TEXT,
  key_worker INTEGER REFERENCES carers(carer_id),
  lives_alone INTEGER,
  weekly_hours INTEGER,
  started DATE
);
INSERT INTO clients VALUES
  (1, 'Elsie', 'Ward', '1960-04-02', 'Uplands', 'private', 11, 1, 14, '2024-04-12'),
  (2, 'Harold', 'Finn', '1996-10-12', 'Harbourside', 'insurer', 8, 0, 2, '2024-09-28'),
  (3, 'Ivan', 'Horvat', '1974-08-08', 'Harbourside', 'council', 13, 1, 9, '2025-02-07'),
  (4, 'Pablo', 'Rossi', '1980-12-07', 'Uplands', 'insurer', 3, 0, 31, '2024-07-11'),
  (5, 'Tariq', 'Brandt', '1986-12-01', 'Old Quarter', 'council', 10, 1, 15, '2025-05-10'),
  (6, 'Liam', 'Walsh', '1993-02-18', 'Harbourside', 'insurer', 2, 0, 35, '2023-02-17'),
  (7, 'Aidan', 'Diallo', '1970-09-09', 'Harbourside', 'insurer', 10, 1, 40, '2022-11-14'),
  (8, 'Amara', 'Kaur', '1962-01-31', 'Uplands', 'council', 12, 1, 15, '2025-01-05'),
  (9, 'Sam', 'Quinn', '2004-03-15', 'Old Quarter', 'council', 1, 0, 2, '2022-11-19'),
  (10, 'Hana', 'Moreau', '1961-06-04', 'Harbourside', 'council', 9, 0, 31, '2024-09-07'),
  (11, 'Ximena', 'Yilmaz', '1996-12-17', 'Old Quarter', 'private', 12, 1, 33, '2025-06-09'),
  (12, 'Zoe', 'Baptiste', '2003-05-18', 'Uplands', 'private', 8, 1, 25, '2024-12-10'),
  (13, 'Marco', 'Dunne', '1986-02-18', 'Old Quarter', 'private', 6, 0, 40, '2024-05-15'),
  (14, 'Dev', 'Haddad', '1966-12-15', 'Uplands', 'private', 5, 0, 21, '2025-04-02');

CREATE TABLE carers (
  carer_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  pay_rate REAL,
  drives INTEGER,
  contract TEXT,
  supervisor_id INTEGER REFERENCES carers(carer_id),
  check_expiry DATE
);
INSERT INTO carers VALUES
  (1, 'Grace', 'Obi', 17.74, 0, 'bank', NULL, '2025-05-16'),
  (2, 'Wes', 'Petrov', 15.46, 0, 'bank', 1, '2025-02-28'),
  (3, 'Omar', 'Moreau', 12.38, 1, 'bank', 1, '2025-04-19'),
  (4, 'Sam', 'Horvat', 18.53, 1, 'bank', 3, '2025-07-27'),
  (5, 'Jade', 'Novak', 12.24, 1, 'bank', 2, '2025-03-12'),
  (6, 'Yusuf', 'Kaur', 12.99, 0, 'permanent', 4, '2025-05-04'),
  (7, 'Keiko', 'Diallo', 17.89, 0, 'permanent', 4, '2025-05-06'),
  (8, 'Nora', 'Vargas', 16.87, 1, 'permanent', 2, '2025-02-21'),
  (9, 'Marco', 'Jansen', 13.08, 0, 'bank', 3, '2025-05-10'),
  (10, 'Dana', 'Ueda', 14.73, 0, 'permanent', 4, '2025-04-20'),
  (11, 'Ivan', 'Zielinski', 11.13, 1, 'permanent', 1, '2025-03-26'),
  (12, 'Liam', 'Lindqvist', 11.93, 1, 'permanent', 2, '2025-06-21'),
  (13, 'Greta', 'Okoye', 17.83, 1, 'bank', 1, '2025-07-03'),
  (14, 'Ines', 'Mbeki', 15.75, 0, 'permanent', 3, '2025-04-06');

CREATE TABLE visits (
  visit_id INTEGER PRIMARY KEY,
  client_id INTEGER REFERENCES clients(client_id),
  carer_id INTEGER REFERENCES carers(carer_id),
  planned_start DATETIME,
  actual_start DATETIME,
  planned_minutes INTEGER,
  actual_minutes INTEGER,
  visit_kind TEXT,
  status TEXT,
  charge REAL,
  travel_km REAL
);
INSERT INTO visits VALUES
  (1, 10, 9, '2025-01-03 12:01:00', '2025-01-03 12:04:00', 103, 47, 'companionship', 'cancelled', 50.2, 6.77),
  (2, 13, 8, '2023-01-01 07:27:00', '2023-01-01 08:02:00', 20, 67, 'bedtime', 'cancelled', 37.94, 3.82),
  (3, 7, 7, '2025-06-12 15:59:00', '2025-06-12 16:23:00', 53, 102, 'breakfast', 'cancelled', 29.44, 13.62),
  (4, 13, 1, '2025-01-01 16:01:00', NULL, 43, 99, 'bedtime', 'cancelled', 14.51, 15.7),
  (5, 10, 9, '2025-06-07 19:29:00', NULL, 76, 33, 'bedtime', 'cancelled', 47.02, 10.41),
  (6, 10, 6, '2025-02-21 15:31:00', '2025-02-21 15:50:00', 89, 48, 'companionship', 'done', 33.16, 9.32),
  (7, 7, 9, '2025-05-10 16:23:00', '2025-05-10 16:28:00', 85, 123, 'bedtime', 'done', 36.87, 2.52),
  (8, 5, 9, '2024-10-09 14:15:00', '2024-10-09 14:40:00', 37, 44, 'breakfast', 'missed', 52.45, 7.55),
  (9, 5, 4, '2025-03-07 19:52:00', '2025-03-07 20:39:00', 103, 63, 'lunch', 'done', 20.8, 9.75),
  (10, 2, 5, '2025-06-09 08:51:00', '2025-06-09 09:30:00', 18, 97, 'lunch', 'done', 54.05, 7.47),
  (11, 1, 6, '2023-08-07 13:38:00', '2023-08-07 14:08:00', 63, 17, 'bedtime', 'done', 34.01, 13.18),
  (12, 12, 12, '2023-03-26 09:40:00', '2023-03-26 10:00:00', 21, 78, 'lunch', 'missed', 56.94, 15.24),
  (13, 12, 5, '2024-04-22 07:13:00', '2024-04-22 07:30:00', 64, 20, 'breakfast', 'done', 9.58, 0.61),
  (14, 4, 13, '2024-07-30 16:02:00', NULL, 106, 33, 'lunch', 'missed', 38.1, 7.02),
  (15, 1, 1, '2025-06-16 11:50:00', '2025-06-16 12:28:00', 40, 25, 'breakfast', 'missed', 35.23, 4.58),
  (16, 11, 11, '2025-06-01 11:31:00', '2025-06-01 11:49:00', 84, 127, 'companionship', 'missed', 38.38, 4.57),
  (17, 6, 3, '2025-01-26 09:56:00', '2025-01-26 10:21:00', 63, 58, 'breakfast', 'missed', 22.89, 9.4),
  (18, 4, 11, '2022-05-18 12:33:00', '2022-05-18 13:06:00', 113, 123, 'companionship', 'cancelled', 14.17, 1.75),
  (19, 12, 8, '2024-08-01 07:39:00', '2024-08-01 07:43:00', 55, 21, 'companionship', 'done', 29.97, 14.88),
  (20, 6, 1, '2022-10-29 16:30:00', '2022-10-29 16:43:00', 45, 77, 'lunch', 'missed', 48.95, 16.5);

CREATE TABLE concerns (
  concern_id INTEGER PRIMARY KEY,
  visit_id INTEGER REFERENCES visits(visit_id),
  raised_on DATE,
  topic TEXT,
  risk TEXT,
  resolved INTEGER
);
INSERT INTO concerns VALUES
  (1, 2, '2023-07-24', 'medication', 'low', 1),
  (2, 15, '2024-10-19', 'mood', 'high', 0),
  (3, 4, '2025-05-29', 'fall', 'high', 0),
  (4, 10, '2023-11-17', 'medication', 'medium', 1),
  (5, 1, '2025-04-24', 'fall', 'medium', 0),
  (6, 16, '2024-10-14', 'nutrition', 'medium', 0),
  (7, 15, '2024-02-10', 'nutrition', 'low', 0),
  (8, 3, '2024-04-09', 'mood', 'low', 1),
  (9, 9, '2025-06-12', 'medication', 'high', 0),
  (10, 17, '2025-06-01', 'fall', 'medium', 1),
  (11, 7, '2025-05-07', 'nutrition', 'medium', 1),
  (12, 11, '2025-02-22', 'nutrition', 'low', 1),
  (13, 4, '2024-12-31', 'mood', 'low', 1),
  (14, 8, '2025-02-24', 'medication', 'medium', 0),
  (15, 6, '2025-06-07', 'fall', 'low', 1),
  (16, 19, '2025-06-14', 'mood', 'high', 1),
  (17, 19, '2025-05-04', 'mood', 'high', 0),
  (18, 7, '2023-07-03', 'fall', 'low', 0),
  (19, 4, '2023-06-24', 'nutrition', 'medium', 0),
  (20, 8, '2025-05-06', 'medication', 'high', 1);

CREATE TABLE certificates (
  cert_id INTEGER PRIMARY KEY,
  carer_id INTEGER REFERENCES carers(carer_id),
  subject TEXT,
  passed_on DATE,
  mark INTEGER
);
INSERT INTO certificates VALUES
  (1, 6, 'Food hygiene', '2025-04-05', 84),
  (2, 2, 'Food hygiene', '2024-05-08', 62),
  (3, 13, 'Dementia', '2025-06-03', 66),
  (4, 2, 'Food hygiene', '2025-06-06', 55),
  (5, 12, 'Food hygiene', '2025-06-15', 86),
  (6, 8, 'First aid', '2025-06-08', 81),
  (7, 7, 'Moving and handling', '2025-06-16', 65),
  (8, 8, 'Moving and handling', '2025-06-01', 99),
  (9, 7, 'Moving and handling', '2024-06-08', 91),
  (10, 8, 'First aid', '2025-03-14', 92),
  (11, 5, 'Moving and handling', '2025-02-28', 79),
  (12, 10, 'Moving and handling', '2025-05-10', 58),
  (13, 10, 'Dementia', '2025-06-06', 61),
  (14, 3, 'First aid', '2024-08-12', 79),
  (15, 6, 'First aid', '2023-03-15', 89),
  (16, 13, 'Dementia', '2025-05-17', 75),
  (17, 1, 'Dementia', '2025-06-07', 57),
  (18, 7, 'Dementia', '2023-08-24', 79),
  (19, 12, 'Food hygiene', '2025-05-25', 72),
  (20, 4, 'First aid', '2023-03-15', 96);
