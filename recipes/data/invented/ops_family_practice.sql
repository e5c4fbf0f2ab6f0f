CREATE TABLE clinician (
  id INTEGER PRIMARY KEY,
  given_name TEXT,
  family_name TEXT,
  role TEXT,
  sessions_per_week INTEGER,
  is_locum BOOLEAN
);
INSERT INTO clinician VALUES
  (1, 'Anita', 'Rao', 'pharmacist', 5, 0),
  (2, 'Jade', 'Cho', 'GP', 5, 1),
  (3, 'Dev', 'Fofana', 'nurse', 3, 1),
  (4, 'Tariq', 'Kaur', 'nurse', 8, 1),
  (5, 'Aidan', 'Brandt', 'midwife', 5, 1),
  (6, 'Dana', 'Pike', 'GP', 5, 1),
  (7, 'Carla', 'Tran', 'midwife', 7, 0),
  (8, 'Olga', 'Reyes', 'nurse', 2, 1),
  (9, 'Keiko', 'Zielinski', 'midwife', 5, 0),
  (10, 'Uma', 'Baptiste', 'pharmacist', 4, 1),
  (11, 'Ben', 'Quinn', 'pharmacist', 3, 0),
  (12, 'Nora', 'Haddad', 'GP', 9, 0),
  (13, 'Ximena', 'Jansen', 'nurse', 2, 0),
  (14, 'Greta', 'Vargas', 'GP', 6, 0);

CREATE TABLE patient (
  id INTEGER PRIMARY KEY,
  given_name TEXT,
  family_name TEXT,
  dob DATE,
  sex TEXT,
  town TEXT,
  registered_on DATE,
  usual_doctor INTEGER REFERENCES clinician(id),
  smoker BOOLEAN,
  phone TEXT
);
INSERT INTO patient VALUES
  (1, 'Ruth', 'Adler', '1984-07-16', 'male', 'Porto', '2025-05-24', 11, 0, NULL),
  (2, 'Leo', 'Marsh', '1995-09-14', 'female', 'Porto', '2022-11-07', 13, 0, '555-0133'),
  (3, 'Nora', 'Jansen', '1970-10-04', 'male', 'Bristol', '2023-09-25', 5, 1, '555-0197'),
  (4, 'Mona', 'Haddad', '1977-10-15', 'male', 'Leeds', '2025-05-30', 13, 1, '555-0149'),
  (5, 'Bianca', 'Ferreira', '1961-03-17', 'female', 'Bristol', '2025-02-28', 9, 0, NULL),
  (6, 'Hana', 'Acheson', '1988-08-29', 'female', 'Cardiff', '2024-06-06', 3, 0, NULL),
  (7, 'Uma', 'Nunez', '1970-02-26', 'male', 'Porto', '2024-05-13', 11, 0, NULL),
  (8, 'Amara', 'Mbeki', '2005-01-01', 'female', 'Cardiff', '2025-05-14', 12, 1, '555-0170'),
  (9, 'Pablo', 'Horvat', '1977-03-05', 'male', 'Leeds', '2024-10-25', 4, 1, '555-0175'),
  (10, 'Chidi', 'Vargas', '1979-12-15', 'male', 'Bristol', '2025-03-25', 7, 0, NULL),
  (11, 'Yusuf', 'Walsh', '1965-07-22', 'female', 'Leeds', '2025-04-19', 2, 1, '555-0129'),
  (12, 'Dev', 'Brandt', '1974-08-24', 'male', 'Porto', '2025-06-07', 8, 1, '555-0110'),
  (13, 'Elif', 'Reyes', '2001-10-06', 'female', 'Cardiff', '2023-04-15', 11, 0, NULL),
  (14, 'Jonas', 'Rossi', '1998-05-03', 'female', 'Cardiff', '2025-06-12', 8, 1, '555-0165');

CREATE TABLE appointment (
  id INTEGER PRIMARY KEY,
  patient_id INTEGER REFERENCES patient(id),
  seen_by INTEGER REFERENCES clinician(id),
  booked_at DATETIME,
  starts_at DATETIME,
  length_min INTEGER,
  wait_min INTEGER,
  mode TEXT,
  outcome TEXT
);
INSERT INTO appointment VALUES
  (1, 7, 13, '2025-05-06 13:24:00', '2025-05-13 13:24:00', 20, 46, 'telephone', 'attended'),
  (2, 6, 5, '2025-03-10 18:57:00', '2025-03-21 18:57:00', 34, 35, 'telephone', 'missed'),
  (3, 6, 3, '2025-03-11 09:18:00', '2025-03-18 09:18:00', 45, 17, 'video', 'missed'),
  (4, 13, 3, '2025-06-15 09:18:00', '2025-06-18 09:18:00', 21, 20, 'surgery', 'attended'),
  (5, 4, 3, '2025-06-09 19:21:00', '2025-06-24 19:21:00', 22, 7, 'video', 'missed'),
  (6, 10, 4, '2024-06-01 18:32:00', '2024-06-04 18:32:00', 45, 20, 'surgery', 'attended'),
  (7, 4, 3, '2022-01-08 10:42:00', '2022-01-18 10:42:00', 14, 50, 'telephone', 'cancelled'),
  (8, 4, 12, '2025-05-26 16:54:00', '2025-06-05 16:54:00', 8, 9, 'surgery', 'cancelled'),
  (9, 6, 7, '2025-01-12 12:50:00', '2025-01-24 12:50:00', 20, 33, 'video', 'cancelled'),
  (10, 12, 11, '2025-06-08 19:24:00', '2025-06-14 19:24:00', 36, 20, 'surgery', 'attended'),
  (11, 11, 5, '2025-05-04 07:25:00', '2025-05-07 07:25:00', 9, 37, 'telephone', 'missed'),
  (12, 4, 1, '2025-02-02 10:48:00', '2025-02-19 10:48:00', 21, 31, 'telephone', 'cancelled'),
  (13, 1, 3, '2025-05-30 08:38:00', '2025-06-17 08:38:00', 13, 34, 'video', 'missed'),
  (14, 8, 3, '2024-09-18 14:27:00', '2024-09-23 14:27:00', 37, 15, 'video', 'attended'),
  (15, 9, 2, '2024-12-09 13:08:00', '2024-12-24 13:08:00', 25, 58, 'video', 'attended'),
  (16, 4, 12, '2025-05-28 12:29:00', '2025-06-09 12:29:00', 32, 20, 'telephone', 'missed'),
  (17, 8, 3, '2024-05-02 11:15:00', '2024-05-04 11:15:00', 7, 59, 'video', 'missed'),
  (18, 4, 10, '2024-10-02 19:48:00', '2024-10-03 19:48:00', 32, 21, 'telephone', 'attended'),
  (19, 8, 9, '2025-06-16 13:34:00', '2025-06-23 13:34:00', 38, 13, 'surgery', 'cancelled'),
  (20, 11, 3, '2025-05-22 17:04:00', '2025-05-31 17:04:00', 34, 41, 'surgery', 'cancelled');

CREATE TABLE medicine (
  id INTEGER PRIMARY KEY,
  name TEXT,
  drug_class TEXT,
  unit_cost REAL,
  controlled BOOLEAN
);
INSERT INTO medicine VALUES
  (1, 'Amoxicillin', 'antibiotic', 3.12, 0),
  (2, 'Metformin', 'antidiabetic', 0.49, 1),
  (3, 'Ramipril', 'antihypertensive', 5.52, 1),
  (4, 'Sertraline', 'antidepressant', 4.72, 0),
  (5, 'Salbutamol', 'bronchodilator', 5.37, 0),
  (6, 'Omeprazole', 'antacid', 4.21, 1),
  (7, 'Codeine', 'opioid', 4.05, 0);

CREATE TABLE prescription (
  id INTEGER PRIMARY KEY,
  appointment_id INTEGER REFERENCES appointment(id),
  medicine_id INTEGER REFERENCES medicine(id),
  issued_on DATE,
  quantity INTEGER,
  dose_mg INTEGER,
  is_repeat BOOLEAN
);
INSERT INTO prescription VALUES
  (1, 18, 2, '2025-06-13', 69, 14, 1),
  (2, 5, 4, '2025-06-08', 16, 446, 0),
  (3, 17, 5, '2025-04-21', 7, 380, 0),
  (4, 4, 6, '2025-01-01', 66, 432, 0),
  (5, 16, 3, '2024-04-26', 59, 129, 1),
  (6, 10, 5, '2025-06-07', 9, 448, 1),
  (7, 6, 3, '2025-06-14', 12, 430, 1),
  (8, 2, 1, '2025-06-06', 77, 34, 1),
  (9, 1, 2, '2025-06-07', 61, 483, 0),
  (10, 2, 6, '2025-06-13', 10, 269, 1),
  (11, 17, 4, '2025-05-05', 66, 462, 0),
  (12, 3, 4, '2024-12-03', 58, 307, 1),
  (13, 1, 6, '2025-01-29', 21, 14, 0),
  (14, 4, 4, '2025-06-14', 45, 192, 0),
  (15, 7, 3, '2025-04-10', 50, 253, 0),
  (16, 6, 2, '2024-02-20', 61, 441, 1),
  (17, 2, 3, '2025-06-13', 48, 358, 0),
  (18, 8, 3, '2024-08-09', 21, 55, 1),
  (19, 17, 5, '2025-06-08', 43, 338, 1),
  (20, 13, 5, '2023-05-14', 30, 243, 0);
