CREATE TABLE agency (
  agency_id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT
);
INSERT INTO agency VALUES
  (1, 'Geo Survey', 'Greece'),
  (2, 'Polar Institute', 'Iceland'),
  (3, 'Volcano Watch', 'Chile'),
  (4, 'Tech University', 'Greece'),
  (5, 'Coast Lab', 'Chile'),
  (6, 'Civil Defence', 'Greece');

CREATE TABLE network (
  network_id INTEGER PRIMARY KEY,
  name TEXT,
  agency_id INTEGER REFERENCES agency(agency_id),
  start_yr INTEGER
);
INSERT INTO network VALUES
  (1, 'Rift Array', 5, 1975),
  (2, 'Andes North', 6, 1984),
  (3, 'Aegean Net', 5, 1974),
  (4, 'Ice Cap', 4, 1970),
  (5, 'Urban Grid', 1, 1973),
  (6, 'Deep Bore', 3, 1995),
  (7, 'Fjord Line', 2, 1979);

CREATE TABLE ground_type (
  ground_id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO ground_type VALUES
  (1, 'Bedrock'),
  (2, 'Clay'),
  (3, 'Gravel'),
  (4, 'Ice'),
  (5, 'Lava'),
  (6, 'Sand');

CREATE TABLE station (
  station_id INTEGER PRIMARY KEY,
  name TEXT,
  network_id INTEGER REFERENCES network(network_id),
  ground_id INTEGER REFERENCES ground_type(ground_id),
  elevation_m INTEGER,
  solar_powered BOOLEAN,
  closed_on DATE
);
INSERT INTO station VALUES
  (1, 'Black Ridge', 6, 1, 2323, 0, '2024-04-10'),
  (2, 'Hot Spring', 4, 4, 3738, 0, '2023-11-08'),
  (3, 'Lighthouse', 2, 2, 32, 0, NULL),
  (4, 'Old Mine', 6, 3, 1742, 0, '2024-04-15'),
  (5, 'Glacier Toe', 6, 5, 3205, 0, '2024-03-27'),
  (6, 'Town Hall', 7, 4, 2110, 0, '2025-03-12'),
  (7, 'South Cape', 1, 6, 1235, 1, NULL),
  (8, 'Crater Rim', 3, 6, 3789, 1, '2024-04-16'),
  (9, 'Sheep Farm', 5, 4, 676, 0, '2025-01-09'),
  (10, 'Dam Wall', 1, 5, 2285, 1, '2024-10-06');

CREATE TABLE manufacturer (
  manufacturer_id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT
);
INSERT INTO manufacturer VALUES
  (1, 'Tremor Tech', 'Japan'),
  (2, 'Geosense', 'Japan'),
  (3, 'Nanometra', 'Switzerland'),
  (4, 'Kinetic', 'Switzerland'),
  (5, 'Strecker', 'Canada'),
  (6, 'Lennart', 'Japan');

CREATE TABLE sensor (
  sensor_id INTEGER PRIMARY KEY,
  serial TEXT,
  station_id INTEGER REFERENCES station(station_id),
  manufacturer_id INTEGER REFERENCES manufacturer(manufacturer_id),
  kind TEXT,
  sample_rate_hz INTEGER,
  cost_eur INTEGER,
  installed_on DATE
);
INSERT INTO sensor VALUES
  (1, 'SE-101', 2, 5, 'geophone', 265, 25450, '2023-09-26'),
  (2, 'SE-102', 1, 6, 'accelerometer', 74, 26825, '2024-11-21'),
  (3, 'SE-103', 8, 5, 'accelerometer', 320, 28319, '2024-12-08'),
  (4, 'SE-104', 5, 5, 'accelerometer', 447, 1778, '2025-03-15'),
  (5, 'SE-105', 7, 2, 'broadband', 168, 12969, '2023-11-28'),
  (6, 'SE-106', 4, 4, 'broadband', 182, 19417, '2025-05-23'),
  (7, 'SE-107', 2, 2, 'broadband', 176, 18257, '2025-04-30'),
  (8, 'SE-108', 3, 2, 'broadband', 214, 22925, '2025-03-08'),
  (9, 'SE-109', 1, 2, 'broadband', 297, 28101, '2024-07-10'),
  (10, 'SE-110', 7, 4, 'geophone', 404, 7475, '2025-06-09'),
  (11, 'SE-111', 5, 6, 'geophone', 443, 11278, '2023-10-29'),
  (12, 'SE-112', 6, 6, 'geophone', 24, 28701, '2023-12-03'),
  (13, 'SE-113', 9, 6, 'accelerometer', 346, 12431, '2024-10-24'),
  (14, 'SE-114', 9, 3, 'accelerometer', 459, 25266, '2024-10-06'),
  (15, 'SE-115', 7, 1, 'geophone', 164, 26284, '2023-10-23'),
  (16, 'SE-116', 8, 4, 'accelerometer', 318, 24392, '2024-08-19'),
  (17, 'SE-117', 8, 2, 'accelerometer', 484, 6020, '2022-10-16'),
  (18, 'SE-118', 3, 6, 'geophone', 355, 11971, '2024-07-31'),
  (19, 'SE-119', 5, 4, 'broadband', 243, 10780, '2023-06-16'),
  (20, 'SE-120', 7, 6, 'accelerometer', 464, 29422, '2024-09-19');

CREATE TABLE recording (
  recording_id INTEGER PRIMARY KEY,
  sensor_id INTEGER REFERENCES sensor(sensor_id),
  triggered_at DATETIME,
  magnitude REAL,
  distance_km INTEGER,
  length_ms INTEGER,
  size_kb INTEGER,
  quality TEXT
);
INSERT INTO recording VALUES
  (1, 14, '2025-05-02 12:37:00', 3.2, 803, 88795, 876, 'clipped'),
  (2, 15, '2025-04-12 13:48:00', 0.5, 651, 162598, 4441, 'noisy'),
  (3, 7, '2024-08-13 12:17:00', 4.4, 798, 384178, 6206, 'clipped'),
  (4, 4, '2024-01-12 10:02:00', 4.3, 617, 567554, 2040, 'clipped'),
  (5, 8, '2024-06-19 10:23:00', 6.7, 469, 279065, 8436, 'good'),
  (6, 9, '2023-04-20 19:41:00', 6.1, 68, 252091, 3209, 'good'),
  (7, 16, '2025-01-30 08:42:00', 5.7, 172, 471420, 5693, 'clipped'),
  (8, 5, '2024-11-18 07:14:00', 2.5, 464, 192705, 3264, 'good'),
  (9, 6, '2025-01-03 20:09:00', 5.2, 225, 261889, 7504, 'clipped'),
  (10, 2, '2024-02-29 16:20:00', 1.8, 367, 417252, 6526, 'good'),
  (11, 17, '2023-03-21 18:43:00', 3.2, 826, 90241, 3877, 'clipped'),
  (12, 12, '2024-10-30 21:02:00', 4.8, 47, 149030, 6254, 'clipped'),
  (13, 1, '2024-11-02 12:50:00', 4.3, 167, 412628, 6204, 'noisy'),
  (14, 19, '2025-03-21 08:20:00', 2.2, 494, 403714, 7720, 'noisy'),
  (15, 7, '2023-07-04 17:27:00', 6.1, 762, 133037, 5649, 'clipped'),
  (16, 11, '2024-11-10 12:45:00', 2.9, 582, 392794, 2817, 'noisy'),
  (17, 10, '2023-04-30 10:28:00', 3.6, 2, 197229, 5402, 'good'),
  (18, 18, '2023-04-12 21:02:00', 2.4, 552, 128948, 4439, 'good'),
  (19, 13, '2023-05-24 10:51:00', 2.9, 629, 557247, 6332, 'clipped'),
  (20, 3, '2025-04-01 14:34:00', 1.3, 197, 337889, 1364, 'noisy');
