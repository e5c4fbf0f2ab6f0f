CREATE TABLE production_line (
  line_no INTEGER PRIMARY KEY,
  line_name TEXT,
  plant TEXT,
  output_per_hour INTEGER
);
INSERT INTO production_line VALUES
  (1, 'Bottling', 'Ghent', 8000),
  (2, 'Canning', 'Perth', 2800),
  (3, 'Labelling', 'Ghent', 6000),
  (4, 'Mixing', 'Tampa', 1500),
  (5, 'Palletising', 'Lyon', 7550),
  (6, 'Washing', 'Perth', 5500);

CREATE TABLE machine (
  machine_no INTEGER PRIMARY KEY,
  machine_name TEXT,
  line_no INTEGER REFERENCES production_line(line_no),
  part_of INTEGER REFERENCES machine(machine_no),
  maker TEXT,
  commissioned DATE,
  replacement_cost INTEGER,
  power_kw INTEGER,
  critical BOOLEAN
);
INSERT INTO machine VALUES
  (1, 'Filler A', 3, NULL, 'Ohashi', '2024-02-14', 71700, 90, 1),
  (2, 'Filler B', 3, NULL, 'Krantz', '2025-03-25', 360500, 122, 0),
  (3, 'Capper', 3, 1, 'Krantz', '2024-01-28', 32850, 104, 1),
  (4, 'Seamer', 5, 3, 'Krantz', '2023-11-25', 73200, 89, 0),
  (5, 'Mixer', 2, 3, 'Ohashi', '2025-06-18', 321200, 63, 0),
  (6, 'Conveyor', 2, NULL, 'Ohashi', '2025-06-07', 162150, 36, 1),
  (7, 'Wrapper', 4, 2, 'Belmont', '2025-05-22', 370350, 2, 0),
  (8, 'Boiler', 2, NULL, 'Belmont', '2025-02-04', 96900, 75, 0),
  (9, 'Compressor', 4, 4, 'Belmont', '2024-09-02', 250000, 140, 1),
  (10, 'Labeller', 2, 3, 'Krantz', '2025-01-24', 287150, 62, 1),
  (11, 'Chiller', 4, NULL, 'Ohashi', '2025-06-14', 11350, 48, 0);

CREATE TABLE technician (
  tech_no INTEGER PRIMARY KEY,
  full_name TEXT,
  trade TEXT,
  shift TEXT,
  hourly_cost INTEGER
);
INSERT INTO technician VALUES
  (1, 'Bo Larsen', 'electrical', 'night', 22),
  (2, 'Mona Eriksen', 'mechanical', 'late', 26),
  (3, 'Farid Fofana', 'mechanical', 'early', 30),
  (4, 'Nora Gill', 'electrical', 'early', 24),
  (5, 'Hana Jansen', 'controls', 'night', 38),
  (6, 'Dana Nunez', 'controls', 'late', 45),
  (7, 'Yusuf Zielinski', 'electrical', 'late', 43),
  (8, 'Zoe Brandt', 'mechanical', 'early', 24),
  (9, 'Emil Petrov', 'controls', 'early', 30),
  (10, 'Keiko Cho', 'mechanical', 'late', 44),
  (11, 'Chidi Lindqvist', 'electrical', 'night', 47),
  (12, 'Olga Reyes', 'mechanical', 'late', 30),
  (13, 'Rania Quinn', 'controls', 'night', 23),
  (14, 'Gus Novak', 'electrical', 'early', 43);

CREATE TABLE work_order (
  wo_no INTEGER PRIMARY KEY,
  machine_no INTEGER REFERENCES machine(machine_no),
  raised_by INTEGER REFERENCES technician(tech_no),
  done_by INTEGER REFERENCES technician(tech_no),
  wo_type TEXT,
  raised_at DATETIME,
  finished_at DATETIME,
  due_on DATE,
  downtime_min INTEGER,
  labour_hours REAL,
  parts_cost INTEGER,
  failure_mode TEXT
);
INSERT INTO work_order VALUES
  (1, 2, 11, 1, 'inspection', '2023-11-16 14:06:00', '2023-11-17 20:06:00', '2025-03-18', 406, 4.39, 1607, 'jam'),
  (2, 6, 5, 1, 'breakdown', '2023-07-24 08:02:00', '2023-07-25 03:02:00', '2025-06-18', 32, 9.88, 159, 'leak'),
  (3, 9, 5, 8, 'preventive', '2025-06-12 07:34:00', '2025-06-13 02:34:00', '2025-06-02', 352, 11.23, 251, NULL),
  (4, 9, 8, NULL, 'preventive', '2025-04-26 13:28:00', '2025-04-28 06:28:00', '2025-03-30', 373, 10.11, 1574, NULL),
  (5, 2, 13, NULL, 'breakdown', '2025-06-07 12:11:00', '2025-06-09 18:11:00', '2025-07-03', 172, 7.51, 351, 'wear'),
  (6, 5, 10, 7, 'breakdown', '2025-05-23 12:06:00', NULL, '2025-07-16', 254, 10.34, 2084, 'overheating'),
  (7, 3, 2, 6, 'inspection', '2023-07-05 13:32:00', NULL, '2025-06-16', 356, 5.96, 103, NULL),
  (8, 1, 11, NULL, 'preventive', '2025-03-20 14:06:00', NULL, '2025-03-19', 60, 4.85, 1111, 'overheating'),
  (9, 5, 10, 2, 'preventive', '2025-05-07 07:39:00', '2025-05-08 01:39:00', '2025-04-03', 433, 8.46, 1225, 'leak'),
  (10, 2, 10, 10, 'preventive', '2024-03-03 12:45:00', '2024-03-04 09:45:00', '2025-06-07', 370, 8.42, 749, 'jam'),
  (11, 10, 4, 7, 'breakdown', '2025-05-28 19:44:00', '2025-05-29 10:44:00', '2025-05-08', 166, 5.48, 672, NULL),
  (12, 3, 5, 2, 'preventive', '2025-03-25 07:09:00', '2025-03-26 00:09:00', '2025-07-21', 247, 1.31, 1431, 'overheating'),
  (13, 2, 4, 9, 'breakdown', '2025-06-08 08:33:00', '2025-06-09 09:33:00', '2025-06-05', 455, 13.43, 649, 'overheating'),
  (14, 8, 11, 12, 'inspection', '2025-04-28 19:36:00', NULL, '2025-06-20', 414, 11.17, 1727, 'leak'),
  (15, 2, 7, 1, 'breakdown', '2022-02-08 08:08:00', NULL, '2025-06-08', 179, 10.98, 1783, NULL),
  (16, 7, 4, 7, 'breakdown', '2025-06-02 16:28:00', '2025-06-04 12:28:00', '2025-04-08', 355, 3.98, 54, 'leak'),
  (17, 9, 7, 6, 'inspection', '2025-04-15 07:31:00', '2025-04-17 00:31:00', '2025-05-13', 131, 2.23, 411, 'wear'),
  (18, 10, 1, NULL, 'inspection', '2025-05-13 10:20:00', '2025-05-14 09:20:00', '2025-05-13', 191, 4.13, 2080, NULL),
  (19, 2, 5, 1, 'preventive', '2024-09-21 09:14:00', '2024-09-21 13:14:00', '2025-04-26', 126, 0.73, 344, NULL),
  (20, 4, 10, 10, 'inspection', '2025-06-14 13:34:00', '2025-06-15 07:34:00', '2025-04-17', 423, 7.51, 1386, 'leak');

CREATE TABLE reading (
  reading_no INTEGER PRIMARY KEY,
  machine_no INTEGER REFERENCES machine(machine_no),
  taken_at DATETIME,
  temperature_c REAL,
  vibration_mm_s REAL,
  run_seconds INTEGER,
  alarm BOOLEAN
);
INSERT INTO reading VALUES
  (1, 4, '2021-07-23 16:56:00', 85.39, 8.88, 79500, 0),
  (2, 9, '2025-06-18 11:06:00', 52.58, 6.87, 71750, 1),
  (3, 1, '2024-11-18 10:22:00', 89.41, 0.49, 58000, 1),
  (4, 9, '2024-08-17 19:24:00', 99.03, 3.62, 79900, 0),
  (5, 5, '2021-09-25 16:52:00', 85.33, 0.57, 5150, 1),
  (6, 9, '2025-01-11 08:45:00', 96.12, 7.34, 53850, 0),
  (7, 8, '2025-05-25 09:18:00', 56.41, 1.84, 22150, 1),
  (8, 1, '2025-06-08 14:50:00', 49.56, 11.62, 5950, 1),
  (9, 5, '2025-06-02 10:16:00', 82.14, 11.82, 37550, 0),
  (10, 1, '2025-05-16 17:53:00', 93.59, 6.93, 62850, 0),
  (11, 9, '2025-05-20 14:45:00', 86.81, 1.84, 61300, 1),
  (12, 4, '2024-03-13 13:24:00', 79.99, 1.26, 36550, 1),
  (13, 4, '2025-06-08 07:26:00', 28.24, 9.23, 5050, 1),
  (14, 7, '2023-07-23 11:05:00', 94.75, 2.47, 51600, 0),
  (15, 6, '2023-11-15 14:19:00', 92.33, 8.86, 74700, 0),
  (16, 1, '2025-04-18 13:33:00', 70.07, 0.37, 60050, 0),
  (17, 7, '2024-05-17 11:43:00', 43.74, 7.75, 3650, 0),
  (18, 9, '2024-12-03 09:02:00', 109.24, 7.17, 26400, 0),
  (19, 7, '2025-06-03 11:34:00', 80.06, 8.61, 1300, 1),
  (20, 2, '2025-06-12 13:54:00', 45.92, 10.33, 3100, 1);
