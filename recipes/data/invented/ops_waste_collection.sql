CREATE TABLE round (
  round_id INTEGER PRIMARY KEY,
  round_name TEXT,
  collection_day TEXT,
  properties INTEGER,
  rural INTEGER
);
INSERT INTO round VALUES
  (1, 'North A', 'Friday', 916, 0),
  (2, 'North B', 'Tuesday', 1102, 0),
  (3, 'Central', 'Tuesday', 956, 1),
  (4, 'Villages', 'Thursday', 791, 1),
  (5, 'Trade East', 'Wednesday', 605, 0),
  (6, 'Riverside', 'Monday', 435, 1),
  (7, 'Estates', 'Monday', 1082, 0);

CREATE TABLE truck (
  truck_id INTEGER PRIMARY KEY,
  fleet_no TEXT,
  capacity_kg INTEGER,
  fuel TEXT,
  acquired DATE
);
INSERT INTO truck VALUES
  (1, 'RC210', 10000, 'electric', '2021-12-01'),
  (2, 'RC442', 12450, 'electric', '2023-03-20'),
  (3, 'RC171', 8800, 'electric', '2025-04-28'),
  (4, 'RC310', 13150, 'electric', '2024-07-13'),
  (5, 'RC345', 13000, 'diesel', '2025-04-24'),
  (6, 'RC822', 10800, 'diesel', '2025-06-16'),
  (7, 'RC457', 13650, 'diesel', '2025-03-25'),
  (8, 'RC141', 11650, 'diesel', '2025-06-15'),
  (9, 'RC458', 12800, 'diesel', '2024-03-30'),
  (10, 'RC851', 9150, 'electric', '2023-07-20'),
  (11, 'RC266', 8200, 'electric', '2025-06-12'),
  (12, 'RC123', 9200, 'electric', '2025-06-14'),
  (13, 'RC813', 13300, 'diesel', '2024-06-07'),
  (14, 'RC377', 11250, 'diesel', '2025-06-06');

CREATE TABLE worker (
  worker_id INTEGER PRIMARY KEY,
  full_name TEXT,
  job TEXT,
  weekly_hours INTEGER,
  agency_staff INTEGER
);
INSERT INTO worker VALUES
  (1, 'Col Mason', 'loader', 31, 1),
  (2, 'Olga Horvat', 'loader', 20, 1),
  (3, 'Dev Kemp', 'driver', 35, 0),
  (4, 'Pablo Baptiste', 'loader', 36, 1),
  (5, 'Rania Jansen', 'loader', 35, 1),
  (6, 'Keiko Kaur', 'driver', 20, 0),
  (7, 'Hana Abbott', 'loader', 24, 0),
  (8, 'Sam Walsh', 'driver', 35, 0),
  (9, 'Greta Okoye', 'driver', 35, 0),
  (10, 'Farid Reyes', 'driver', 20, 0),
  (11, 'Dana Petrov', 'loader', 27, 1),
  (12, 'Lena Ferreira', 'driver', 28, 0),
  (13, 'Jade Eriksen', 'driver', 41, 1),
  (14, 'Kofi Mbeki', 'loader', 26, 1);

CREATE TABLE facility (
  facility_id INTEGER PRIMARY KEY,
  facility_name TEXT,
  gate_fee_per_tonne REAL,
  distance_km INTEGER
);
INSERT INTO facility VALUES
  (1, 'Moor Landfill', 38.65, 47),
  (2, 'Eco Park', 115.6, 37),
  (3, 'Green Compost', 100.82, 55),
  (4, 'Bay Incinerator', 118.56, 58),
  (5, 'Glassworks', 41.05, 37),
  (6, 'Paper Mill', 23.05, 19);

CREATE TABLE collection (
  collection_id INTEGER PRIMARY KEY,
  round_id INTEGER REFERENCES round(round_id),
  truck_id INTEGER REFERENCES truck(truck_id),
  driver INTEGER REFERENCES worker(worker_id),
  loader INTEGER REFERENCES worker(worker_id),
  tipped_at INTEGER REFERENCES facility(facility_id),
  left_depot DATETIME,
  back_at_depot DATETIME,
  stream TEXT,
  net_weight_kg INTEGER,
  contaminated INTEGER,
  fuel_litres REAL
);
INSERT INTO collection VALUES
  (1, 6, 11, 9, 7, 3, '2025-03-12 11:34:00', '2025-03-12 18:34:00', 'refuse', 1800, 1, 87.71),
  (2, 1, 12, 11, 8, 1, '2025-04-12 08:26:00', '2025-04-12 09:26:00', 'refuse', 7100, 0, 50.56),
  (3, 1, 2, 13, 9, 5, '2025-05-07 13:03:00', '2025-05-07 16:03:00', 'garden', 2350, 1, 46.73),
  (4, 2, 9, 5, 1, 5, '2025-05-15 09:58:00', '2025-05-15 13:58:00', 'glass', 10750, 1, 79.93),
  (5, 5, 5, 3, 4, 4, '2024-04-13 10:32:00', '2024-04-13 17:32:00', 'glass', 4950, 1, 44.01),
  (6, 5, 13, 7, 1, 5, '2024-02-18 17:49:00', '2024-02-18 23:49:00', 'refuse', 5100, 0, 33.32),
  (7, 2, 12, 5, 7, 4, '2025-04-24 10:06:00', '2025-04-24 11:06:00', 'glass', 12750, 0, 38.66),
  (8, 3, 11, 3, 12, 4, '2021-06-28 07:57:00', '2021-06-28 11:57:00', 'recycling', 11250, 1, 26.13),
  (9, 6, 6, 8, 8, 4, '2025-06-12 19:23:00', '2025-06-13 01:23:00', 'refuse', 3450, 1, 22.54),
  (10, 2, 10, 3, 8, 4, '2025-06-11 13:35:00', '2025-06-11 22:35:00', 'recycling', 3650, 0, 82.13),
  (11, 1, 9, 3, 7, 5, '2021-08-25 13:53:00', '2021-08-25 14:53:00', 'recycling', 9600, 0, 35.59),
  (12, 5, 3, 8, 10, 4, '2024-11-27 13:53:00', '2024-11-27 19:53:00', 'garden', 10950, 0, 84.72),
  (13, 6, 2, 2, 8, 1, '2024-03-01 19:43:00', '2024-03-01 21:43:00', 'glass', 9600, 0, 84.8),
  (14, 3, 10, 2, 10, 3, '2022-11-13 11:02:00', '2022-11-13 18:02:00', 'recycling', 10800, 1, 81.02),
  (15, 3, 3, 2, 1, 4, '2024-06-29 15:30:00', '2024-06-29 16:30:00', 'refuse', 2750, 0, 82.93),
  (16, 4, 4, 8, 12, 5, '2024-12-22 08:54:00', '2024-12-22 11:54:00', 'glass', 11950, 1, 37.37),
  (17, 4, 12, 10, 7, 1, '2024-04-13 07:33:00', '2024-04-13 08:33:00', 'garden', 8400, 1, 87.57),
  (18, 6, 13, 10, 6, 4, '2023-03-08 15:30:00', '2023-03-09 00:30:00', 'recycling', 10500, 0, 14.89),
  (19, 6, 12, 10, 1, 3, '2023-02-01 07:39:00', '2023-02-01 09:39:00', 'garden', 10500, 0, 61.27),
  (20, 3, 6, 6, 5, 2, '2025-02-09 17:51:00', '2025-02-09 18:51:00', 'garden', 2400, 1, 49.12);

CREATE TABLE missed_bin (
  missed_id INTEGER PRIMARY KEY,
  collection_id INTEGER REFERENCES collection(collection_id),
  street TEXT,
  reported_on DATE,
  cleared_on DATE,
  excuse TEXT,
  assisted INTEGER
);
INSERT INTO missed_bin VALUES
  (1, 13, 'Dale View', '2025-04-13', '2025-04-16', 'not out', 0),
  (2, 17, 'Ash Grove', '2024-03-17', '2024-03-22', 'not out', 0),
  (3, 9, 'Bell Lane', '2025-01-03', NULL, 'not out', 0),
  (4, 15, 'Cross Street', '2025-04-23', '2025-04-28', 'crew error', 0),
  (5, 19, 'Dale View', '2025-06-12', NULL, 'not out', 0),
  (6, 18, 'Ash Grove', '2023-09-23', '2023-09-25', 'blocked access', 1),
  (7, 14, 'Ash Grove', '2025-06-08', NULL, 'crew error', 1),
  (8, 11, 'Dale View', '2024-10-26', NULL, 'crew error', 1),
  (9, 17, 'Dale View', '2025-06-11', '2025-06-15', 'not out', 0),
  (10, 18, 'Bell Lane', '2025-05-01', '2025-05-04', 'blocked access', 0),
  (11, 6, 'Cross Street', '2024-12-25', NULL, 'not out', 0),
  (12, 3, 'Bell Lane', '2024-10-14', '2024-10-18', 'crew error', 1),
  (13, 8, 'Ferry Road', '2025-06-07', '2025-06-11', 'blocked access', 1),
  (14, 18, 'Cross Street', '2025-06-11', NULL, 'blocked access', 0),
  (15, 1, 'Ferry Road', '2024-01-21', '2024-01-22', 'blocked access', 1),
  (16, 4, 'Ferry Road', '2024-09-27', '2024-09-28', 'blocked access', 1),
  (17, 11, 'Ash Grove', '2025-03-11', NULL, 'crew error', 1),
  (18, 16, 'Ferry Road', '2023-02-12', '2023-02-16', 'blocked access', 1),
  (19, 2, 'Bell Lane', '2023-11-20', '2023-11-25', 'crew error', 1),
  (20, 6, 'Cross Street', '2023-04-17', '2023-04-22', 'not out', 0);
