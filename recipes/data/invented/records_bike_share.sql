CREATE TABLE city (
  city_id INTEGER PRIMARY KEY,
  name TEXT,
  population INTEGER
);
INSERT INTO city VALUES
  (1, 'Aldport', 801605),
  (2, 'Brixen', 743394),
  (3, 'Calder', 628672),
  (4, 'Dunwich', 203572),
  (5, 'Esker', 466187),
  (6, 'Fallow', 119686);

CREATE TABLE district (
  district_id INTEGER PRIMARY KEY,
  name TEXT,
  city_id INTEGER REFERENCES city(city_id)
);
INSERT INTO district VALUES
  (1, 'Old Town', 4),
  (2, 'Campus', 6),
  (3, 'Docks', 2),
  (4, 'Uptown', 5),
  (5, 'Market', 1),
  (6, 'Lakeside', 5),
  (7, 'Airfield', 3),
  (8, 'Mills', 2);

CREATE TABLE dock (
  dock_id INTEGER PRIMARY KEY,
  name TEXT,
  district_id INTEGER REFERENCES district(district_id),
  slots INTEGER,
  has_charger BOOLEAN
);
INSERT INTO dock VALUES
  (1, 'Library', 7, 10, 1),
  (2, 'Main Gate', 3, 24, 1),
  (3, 'Fish Quay', 4, 55, 1),
  (4, 'Opera', 1, 34, 0),
  (5, 'Corn Hall', 6, 34, 0),
  (6, 'Boathouse', 7, 46, 0),
  (7, 'Hangar', 1, 32, 0),
  (8, 'Weir', 2, 49, 1),
  (9, 'Stadium', 5, 55, 0),
  (10, 'Clinic', 6, 56, 1);

CREATE TABLE maker (
  maker_id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO maker VALUES
  (1, 'Velo Nord'),
  (2, 'Spoke'),
  (3, 'Urbana'),
  (4, 'Ampere'),
  (5, 'Cargo King'),
  (6, 'Fold Co');

CREATE TABLE bike_model (
  model_id INTEGER PRIMARY KEY,
  name TEXT,
  maker_id INTEGER REFERENCES maker(maker_id),
  weight_kg INTEGER,
  gears INTEGER,
  electric BOOLEAN,
  unit_cost INTEGER
);
INSERT INTO bike_model VALUES
  (1, 'Commuter', 1, 23, 6, 0, 805),
  (2, 'Glide', 4, 22, 5, 0, 3004),
  (3, 'Volt', 3, 15, 9, 1, 377),
  (4, 'Hauler', 4, 19, 8, 1, 2943),
  (5, 'Pocket', 2, 27, 9, 1, 2368),
  (6, 'Tourer', 5, 25, 2, 0, 1392),
  (7, 'Volt Plus', 6, 24, 1, 1, 940);

CREATE TABLE bike (
  bike_id INTEGER PRIMARY KEY,
  frame_no TEXT,
  model_id INTEGER REFERENCES bike_model(model_id),
  bought_on DATE,
  state TEXT
);
INSERT INTO bike VALUES
  (1, 'BI-101', 3, '2023-09-26', 'retired'),
  (2, 'BI-102', 2, '2024-06-08', 'workshop'),
  (3, 'BI-103', 6, '2025-06-07', 'retired'),
  (4, 'BI-104', 2, '2024-05-21', 'workshop'),
  (5, 'BI-105', 7, '2022-11-22', 'retired'),
  (6, 'BI-106', 6, '2023-07-30', 'retired'),
  (7, 'BI-107', 4, '2025-04-26', 'workshop'),
  (8, 'BI-108', 1, '2023-03-02', 'active'),
  (9, 'BI-109', 1, '2024-12-26', 'workshop'),
  (10, 'BI-110', 2, '2025-05-21', 'workshop'),
  (11, 'BI-111', 5, '2022-04-22', 'workshop'),
  (12, 'BI-112', 6, '2023-12-18', 'retired'),
  (13, 'BI-113', 5, '2024-08-14', 'active'),
  (14, 'BI-114', 1, '2024-04-25', 'workshop'),
  (15, 'BI-115', 4, '2024-04-18', 'active'),
  (16, 'BI-116', 3, '2024-10-12', 'retired'),
  (17, 'BI-117', 6, '2025-05-20', 'active'),
  (18, 'BI-118', 4, '2024-06-28', 'retired'),
  (19, 'BI-119', 1, '2025-05-04', 'active'),
  (20, 'BI-120', 4, '2024-07-10', 'workshop');

CREATE TABLE pass_type (
  pass_id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO pass_type VALUES
  (1, 'Annual'),
  (2, 'Monthly'),
  (3, 'Day'),
  (4, 'Student'),
  (5, 'Corporate'),
  (6, 'Casual');

CREATE TABLE ride (
  ride_id INTEGER PRIMARY KEY,
  bike_id INTEGER REFERENCES bike(bike_id),
  dock_id INTEGER REFERENCES dock(dock_id),
  pass_id INTEGER REFERENCES pass_type(pass_id),
  started_at DATETIME,
  duration_s INTEGER,
  distance_m INTEGER,
  charge_cents INTEGER
);
INSERT INTO ride VALUES
  (1, 18, 2, 2, '2024-12-09 12:11:00', 4707, 4463, 1371),
  (2, 10, 4, 3, '2024-06-27 09:27:00', 735, 1670, 1241),
  (3, 14, 3, 6, '2024-09-09 20:34:00', 4387, 20357, 632),
  (4, 11, 9, 4, '2024-11-29 19:04:00', 5240, 17556, 9),
  (5, 7, 5, 6, '2024-12-08 15:05:00', 2830, 7677, 1343),
  (6, 4, 1, 5, '2024-06-05 12:11:00', 4087, 17000, 143),
  (7, 1, 7, 4, '2023-11-03 17:22:00', 6601, 6317, 647),
  (8, 17, 3, 3, '2024-06-20 12:03:00', 4863, 7655, 30),
  (9, 5, 7, 1, '2024-09-23 07:41:00', 4991, 9702, 327),
  (10, 12, 8, 1, '2024-06-12 09:40:00', 2798, 4646, 1371),
  (11, 4, 7, 2, '2025-06-12 09:54:00', 2732, 10973, 1417),
  (12, 3, 4, 1, '2023-03-18 08:16:00', 2887, 9964, 438),
  (13, 6, 5, 6, '2024-12-20 17:12:00', 6233, 20713, 79),
  (14, 8, 7, 5, '2024-02-20 18:12:00', 5297, 6853, 468),
  (15, 13, 2, 6, '2023-10-04 19:15:00', 5390, 1971, 358),
  (16, 15, 2, 5, '2024-04-18 14:33:00', 3580, 14556, 1083),
  (17, 16, 6, 4, '2024-11-11 19:09:00', 721, 11351, 1103),
  (18, 2, 2, 1, '2024-01-04 17:49:00', 1323, 21744, 1200),
  (19, 9, 8, 3, '2024-02-04 20:00:00', 5253, 1416, 60),
  (20, 19, 2, 1, '2024-09-17 16:33:00', 5700, 3422, 327);
