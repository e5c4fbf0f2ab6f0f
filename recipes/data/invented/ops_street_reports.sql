CREATE TABLE wards (
  ward_code INTEGER PRIMARY KEY,
  ward_name TEXT,
  population INTEGER,
  area_km2 REAL,
  councillor TEXT
);
INSERT INTO wards VALUES
  (1, 'Abbey', 16350, 3.77, 'Helen Marsh'),
  (2, 'Brookside', 10200, 12.22, 'Gus Pike'),
  (3, 'Chapelfield', 18200, 4.2, 'Rania Iqbal'),
  (4, 'Dunstan', 14550, 1.34, 'Omar Ferreira'),
  (5, 'Eastgate', 7900, 11.36, 'Chidi Sato'),
  (6, 'Fairlawn', 16800, 10.03, 'Mona Zielinski'),
  (7, 'Greenhill', 14650, 7.81, 'Marco Petrov');

CREATE TABLE categories (
  category_code INTEGER PRIMARY KEY,
  category_name TEXT,
  department TEXT,
  target_days INTEGER
);
INSERT INTO categories VALUES
  (1, 'Pothole', 'Parks', 15),
  (2, 'Graffiti', 'Highways', 2),
  (3, 'Fly tipping', 'Environment', 23),
  (4, 'Streetlight', 'Highways', 2),
  (5, 'Blocked drain', 'Parks', 3),
  (6, 'Fallen tree', 'Environment', 27);

CREATE TABLE reports (
  report_no INTEGER PRIMARY KEY,
  ward_code INTEGER REFERENCES wards(ward_code),
  category_code INTEGER REFERENCES categories(category_code),
  street TEXT,
  reported_at TIMESTAMP,
  fixed_at TIMESTAMP,
  reported_via TEXT,
  severity INTEGER,
  anonymous INTEGER,
  duplicate_of INTEGER REFERENCES reports(report_no),
  state TEXT
);
INSERT INTO reports VALUES
  (1, 4, 3, 'Mill Road', '2024-03-02 08:00:00', '2024-03-20 08:00:00', 'phone', 2, 0, NULL, 'logged'),
  (2, 6, 4, 'Station Road', '2025-05-09 15:23:00', NULL, 'website', 2, 1, 1, 'scheduled'),
  (3, 3, 3, 'High Street', '2025-05-03 08:05:00', '2025-05-27 08:05:00', 'website', 5, 1, 2, 'fixed'),
  (4, 4, 5, 'Church Lane', '2025-01-20 19:23:00', '2025-02-16 19:23:00', 'app', 5, 1, 3, 'dismissed'),
  (5, 4, 5, 'Station Road', '2025-06-08 17:09:00', '2025-06-21 17:09:00', 'phone', 3, 1, 4, 'dismissed'),
  (6, 5, 2, 'Elm Avenue', '2023-04-10 18:01:00', '2023-04-28 18:01:00', 'website', 4, 1, 4, 'scheduled'),
  (7, 4, 1, 'Station Road', '2024-07-10 07:43:00', '2024-08-03 07:43:00', 'phone', 2, 0, 4, 'fixed'),
  (8, 3, 5, 'Mill Road', '2025-06-18 15:11:00', '2025-06-29 15:11:00', 'website', 1, 1, 2, 'fixed'),
  (9, 1, 2, 'Elm Avenue', '2025-01-29 17:54:00', '2025-02-26 17:54:00', 'phone', 5, 0, 1, 'dismissed'),
  (10, 4, 1, 'Mill Road', '2025-02-17 12:37:00', NULL, 'app', 1, 0, 3, 'fixed'),
  (11, 1, 1, 'High Street', '2025-04-10 14:50:00', '2025-04-18 14:50:00', 'phone', 3, 1, 4, 'logged'),
  (12, 1, 4, 'High Street', '2025-05-11 16:46:00', '2025-06-01 16:46:00', 'phone', 4, 1, 3, 'logged'),
  (13, 4, 1, 'Elm Avenue', '2025-06-18 08:23:00', NULL, 'website', 2, 0, 4, 'scheduled'),
  (14, 4, 3, 'Church Lane', '2025-06-15 18:31:00', '2025-06-25 18:31:00', 'app', 3, 1, 1, 'logged'),
  (15, 1, 3, 'Church Lane', '2025-05-06 13:33:00', NULL, 'phone', 1, 0, 2, 'fixed'),
  (16, 3, 1, 'Elm Avenue', '2025-03-11 10:12:00', '2025-04-08 10:12:00', 'app', 5, 0, 2, 'logged'),
  (17, 4, 4, 'Mill Road', '2025-05-31 19:25:00', NULL, 'website', 3, 0, 4, 'dismissed'),
  (18, 2, 4, 'High Street', '2023-03-14 16:07:00', '2023-03-20 16:07:00', 'app', 4, 0, 4, 'scheduled'),
  (19, 6, 1, 'Station Road', '2024-01-02 12:13:00', '2024-01-16 12:13:00', 'app', 3, 0, NULL, 'scheduled'),
  (20, 6, 5, 'Church Lane', '2025-02-02 15:28:00', '2025-03-01 15:28:00', 'app', 1, 1, 2, 'dismissed');

CREATE TABLE crews (
  crew_no INTEGER PRIMARY KEY,
  crew_name TEXT,
  crew_size INTEGER,
  contractor INTEGER,
  base TEXT
);
INSERT INTO crews VALUES
  (1, 'Alpha', 3, 0, 'Cardiff'),
  (2, 'Bravo', 4, 0, 'Leeds'),
  (3, 'Charlie', 3, 1, 'Ghent'),
  (4, 'Delta', 5, 1, 'Leeds'),
  (5, 'Echo', 4, 1, 'Utrecht'),
  (6, 'Foxtrot', 3, 0, 'Utrecht');

CREATE TABLE jobs (
  job_no INTEGER PRIMARY KEY,
  report_no INTEGER REFERENCES reports(report_no),
  crew_no INTEGER REFERENCES crews(crew_no),
  attended_on DATE,
  on_site_minutes INTEGER,
  materials_cost REAL,
  labour_cost REAL,
  needs_return INTEGER
);
INSERT INTO jobs VALUES
  (1, 3, 3, '2025-06-17', 321, 166.84, 200.68, 0),
  (2, 16, 1, '2025-06-06', 73, 270.77, 689.36, 0),
  (3, 5, 2, '2025-04-22', 267, 506.51, 677.7, 0),
  (4, 17, 2, '2024-05-14', 133, 486.04, 121.98, 0),
  (5, 19, 3, '2025-06-05', 74, 790.41, 541.39, 0),
  (6, 11, 5, '2023-02-25', 358, 398.0, 1098.87, 1),
  (7, 2, 3, '2025-06-15', 353, 624.84, 198.01, 1),
  (8, 2, 4, '2024-02-28', 343, 302.58, 309.16, 1),
  (9, 5, 5, '2024-10-02', 357, 224.78, 207.24, 1),
  (10, 1, 5, '2024-03-30', 68, 229.81, 492.75, 1),
  (11, 11, 3, '2025-06-09', 292, 423.07, 133.3, 1),
  (12, 16, 2, '2025-02-02', 125, 872.58, 168.22, 0),
  (13, 15, 3, '2025-04-22', 336, 440.66, 304.48, 0),
  (14, 4, 1, '2025-05-26', 336, 93.62, 207.17, 1),
  (15, 3, 2, '2025-05-24', 25, 621.48, 1142.13, 1),
  (16, 9, 1, '2025-05-12', 61, 21.31, 529.17, 1),
  (17, 8, 4, '2025-05-20', 313, 755.95, 1042.73, 1),
  (18, 1, 3, '2025-06-17', 36, 794.75, 78.69, 0),
  (19, 7, 4, '2024-01-08', 42, 467.61, 949.99, 0),
  (20, 1, 2, '2025-06-07', 156, 832.38, 419.72, 0);
