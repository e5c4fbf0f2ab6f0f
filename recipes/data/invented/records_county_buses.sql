CREATE TABLE operator (
  operator_id INTEGER PRIMARY KEY,
  name TEXT,
  head_office TEXT,
  fleet_size INTEGER
);
INSERT INTO operator VALUES
  (1, 'Greenline', 'Whitby', 46),
  (2, 'Dales Motor', 'Whitby', 145),
  (3, 'Coastal Link', 'Skipton', 215),
  (4, 'Red Kite', 'Whitby', 58),
  (5, 'Metrobus', 'Ripon', 159),
  (6, 'Valley Cars', 'Skipton', 169);

CREATE TABLE service_type (
  service_type_id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO service_type VALUES
  (1, 'Express'),
  (2, 'Local'),
  (3, 'Night'),
  (4, 'School'),
  (5, 'Rural'),
  (6, 'Shuttle');

CREATE TABLE line (
  line_id INTEGER PRIMARY KEY,
  name TEXT,
  operator_id INTEGER REFERENCES operator(operator_id),
  service_type_id INTEGER REFERENCES service_type(service_type_id),
  length_km REAL,
  headway_min INTEGER
);
INSERT INTO line VALUES
  (1, 'Harbour Flyer', 3, 4, 26.6, 82),
  (2, 'Moor Rider', 3, 5, 69.8, 16),
  (3, 'Town Circle', 5, 3, 67.6, 68),
  (4, 'Owl One', 6, 1, 27.7, 59),
  (5, 'College Link', 2, 6, 38.2, 34),
  (6, 'Dale Hopper', 5, 3, 4.3, 71),
  (7, 'Market Runner', 1, 1, 13.3, 30),
  (8, 'Coastliner', 4, 2, 25.8, 13),
  (9, 'Park Ride', 4, 3, 5.7, 11);

CREATE TABLE fare_zone (
  zone_id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO fare_zone VALUES
  (1, 'Inner'),
  (2, 'Outer'),
  (3, 'Coast'),
  (4, 'Moors'),
  (5, 'Riverside'),
  (6, 'University');

CREATE TABLE stop (
  stop_id INTEGER PRIMARY KEY,
  name TEXT,
  zone_id INTEGER REFERENCES fare_zone(zone_id),
  has_shelter BOOLEAN,
  step_free BOOLEAN,
  elevation_m INTEGER
);
INSERT INTO stop VALUES
  (1, 'Clock Tower', 6, 1, 0, 308),
  (2, 'Infirmary', 1, 1, 1, 198),
  (3, 'Pier Head', 3, 1, 1, 207),
  (4, 'Abbey Gate', 5, 0, 0, 253),
  (5, 'High School', 1, 1, 0, 285),
  (6, 'Retail Park', 6, 0, 0, 241),
  (7, 'Cross Keys', 2, 0, 0, 88),
  (8, 'Station Road', 4, 1, 1, 163),
  (9, 'Lido', 1, 1, 0, 157),
  (10, 'Green End', 1, 0, 1, 231);

CREATE TABLE line_stop (
  line_id INTEGER REFERENCES line(line_id),
  stop_id INTEGER REFERENCES stop(stop_id),
  stop_sequence INTEGER,
  dwell_seconds INTEGER,
  PRIMARY KEY (line_id, stop_id)
);
INSERT INTO line_stop VALUES
  (2, 6, 17, 93),
  (2, 9, 15, 42),
  (6, 6, 2, 105),
  (2, 3, 3, 59),
  (1, 8, 10, 105),
  (5, 3, 25, 24),
  (7, 5, 6, 75),
  (8, 8, 21, 115),
  (8, 5, 7, 20),
  (5, 1, 19, 17),
  (8, 2, 9, 37),
  (5, 9, 3, 75),
  (7, 7, 16, 75),
  (6, 4, 19, 88),
  (4, 6, 23, 112),
  (4, 8, 13, 42),
  (1, 5, 7, 41),
  (3, 1, 18, 30),
  (8, 7, 1, 101);

CREATE TABLE trip (
  trip_id INTEGER PRIMARY KEY,
  trip_ref TEXT,
  line_id INTEGER REFERENCES line(line_id),
  departed_at DATETIME,
  run_minutes INTEGER,
  late_seconds INTEGER,
  cancelled BOOLEAN
);
INSERT INTO trip VALUES
  (1, 'TR-101', 2, '2024-01-23 13:56:00', 59, 197, 1),
  (2, 'TR-102', 5, '2025-03-03 11:26:00', 42, 326, 1),
  (3, 'TR-103', 2, '2024-10-22 17:07:00', 74, 79, 0),
  (4, 'TR-104', 6, '2024-03-26 20:46:00', 75, 557, 1),
  (5, 'TR-105', 1, '2024-12-14 08:56:00', 101, 98, 1),
  (6, 'TR-106', 6, '2022-12-12 18:16:00', 46, 928, 0),
  (7, 'TR-107', 5, '2024-10-11 13:05:00', 90, 240, 0),
  (8, 'TR-108', 3, '2024-07-12 10:00:00', 70, 500, 1),
  (9, 'TR-109', 4, '2025-04-02 09:46:00', 93, 636, 0),
  (10, 'TR-110', 6, '2022-11-29 21:05:00', 108, 618, 0),
  (11, 'TR-111', 8, '2025-04-23 09:02:00', 86, 751, 0),
  (12, 'TR-112', 8, '2023-06-08 16:28:00', 118, 263, 1),
  (13, 'TR-113', 2, '2024-11-12 19:37:00', 28, 346, 0),
  (14, 'TR-114', 7, '2025-05-30 12:27:00', 70, 426, 1),
  (15, 'TR-115', 7, '2023-10-01 08:32:00', 84, 924, 0),
  (16, 'TR-116', 2, '2023-05-02 14:04:00', 87, 347, 1),
  (17, 'TR-117', 3, '2024-09-11 16:02:00', 39, 65, 0),
  (18, 'TR-118', 3, '2024-08-30 21:15:00', 16, 80, 1),
  (19, 'TR-119', 6, '2024-11-20 12:17:00', 67, 394, 0),
  (20, 'TR-120', 4, '2023-08-02 21:16:00', 126, 437, 1);

CREATE TABLE fare_product (
  product_id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO fare_product VALUES
  (1, 'Single'),
  (2, 'Day Rover'),
  (3, 'Weekly'),
  (4, 'Child'),
  (5, 'Concession'),
  (6, 'Group');

CREATE TABLE ticket_sale (
  sale_id INTEGER PRIMARY KEY,
  trip_id INTEGER REFERENCES trip(trip_id),
  product_id INTEGER REFERENCES fare_product(product_id),
  passengers INTEGER,
  amount_pence INTEGER,
  paid_by TEXT
);
INSERT INTO ticket_sale VALUES
  (1, 14, 4, 5, 171, 'cash'),
  (2, 13, 1, 2, 1935, 'card'),
  (3, 15, 3, 5, 2267, 'cash'),
  (4, 7, 5, 6, 1702, 'cash'),
  (5, 5, 1, 6, 1178, 'cash'),
  (6, 2, 2, 5, 2194, 'app'),
  (7, 6, 2, 3, 2008, 'cash'),
  (8, 18, 3, 6, 2391, 'card'),
  (9, 17, 4, 5, 864, 'cash'),
  (10, 19, 5, 5, 1715, 'cash'),
  (11, 3, 5, 4, 1972, 'cash'),
  (12, 11, 4, 4, 2418, 'app'),
  (13, 10, 1, 3, 2869, 'app'),
  (14, 12, 2, 3, 559, 'app'),
  (15, 4, 3, 3, 1192, 'app'),
  (16, 8, 5, 1, 384, 'cash'),
  (17, 10, 3, 1, 2036, 'cash'),
  (18, 1, 6, 5, 2290, 'app'),
  (19, 16, 1, 6, 806, 'app'),
  (20, 9, 6, 1, 1497, 'app');
