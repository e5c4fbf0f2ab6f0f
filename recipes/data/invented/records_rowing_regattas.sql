CREATE TABLE districts (
  id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO districts VALUES
  (1, 'Thames Upper'),
  (2, 'Fenland'),
  (3, 'Severn'),
  (4, 'Tyne'),
  (5, 'Lakes'),
  (6, 'Solent');

CREATE TABLE clubs (
  id INTEGER PRIMARY KEY,
  name TEXT,
  district_id INTEGER REFERENCES districts(id),
  founded INTEGER,
  members INTEGER
);
INSERT INTO clubs VALUES
  (1, 'Avon Blades', 2, 1916, 97),
  (2, 'City Scullers', 1, 1846, 501),
  (3, 'Mill Reach', 3, 1998, 358),
  (4, 'Kingfisher', 1, 1851, 464),
  (5, 'Old Wharf', 4, 1944, 153),
  (6, 'Tideway United', 6, 1938, 76),
  (7, 'St Brides', 6, 1911, 192),
  (8, 'Heron', 5, 1899, 514);

CREATE TABLE boat_classes (
  id INTEGER PRIMARY KEY,
  name TEXT,
  seats INTEGER
);
INSERT INTO boat_classes VALUES
  (1, 'Single', 5),
  (2, 'Double', 6),
  (3, 'Pair', 5),
  (4, 'Quad', 5),
  (5, 'Coxed Four', 1),
  (6, 'Eight', 4);

CREATE TABLE boats (
  id INTEGER PRIMARY KEY,
  name TEXT,
  club_id INTEGER REFERENCES clubs(id),
  class_id INTEGER REFERENCES boat_classes(id),
  hull_weight_kg INTEGER,
  built_year INTEGER,
  builder TEXT
);
INSERT INTO boats VALUES
  (1, 'Arrow', 2, 2, 93, 2003, 'Sykora'),
  (2, 'Mayfly', 3, 4, 85, 2008, 'Sykora'),
  (3, 'Resolute', 2, 2, 59, 2009, 'Winton'),
  (4, 'Pike', 7, 3, 67, 2000, 'Sykora'),
  (5, 'Silver Lady', 6, 5, 88, 2012, 'Sykora'),
  (6, 'Tempest', 4, 3, 66, 2008, 'Winton'),
  (7, 'Dart', 7, 4, 39, 2001, 'Winton'),
  (8, 'Osprey', 1, 5, 47, 2019, 'Winton'),
  (9, 'Valiant', 5, 6, 97, 2017, 'Winton'),
  (10, 'Minnow', 2, 1, 66, 1999, 'Falk'),
  (11, 'Zephyr', 4, 4, 47, 2019, 'Falk');

CREATE TABLE regattas (
  id INTEGER PRIMARY KEY,
  name TEXT,
  town TEXT,
  held_on DATE
);
INSERT INTO regattas VALUES
  (1, 'Spring Head', 'Hexham', '2025-03-25'),
  (2, 'Town Cup', 'Hexham', '2024-10-25'),
  (3, 'Lantern Sprint', 'Ely', '2025-02-16'),
  (4, 'Autumn Fours', 'Hexham', '2024-09-22'),
  (5, 'Bridge Trophy', 'Bewdley', '2024-09-20'),
  (6, 'Frostbite', 'Bewdley', '2025-06-05');

CREATE TABLE races (
  id INTEGER PRIMARY KEY,
  race_code TEXT,
  regatta_id INTEGER REFERENCES regattas(id),
  distance_m INTEGER,
  category TEXT,
  round TEXT
);
INSERT INTO races VALUES
  (1, 'RA-101', 2, 3876, 'junior', 'heat'),
  (2, 'RA-102', 6, 677, 'junior', 'heat'),
  (3, 'RA-103', 2, 1968, 'masters', 'heat'),
  (4, 'RA-104', 1, 708, 'open', 'heat'),
  (5, 'RA-105', 4, 817, 'masters', 'semi'),
  (6, 'RA-106', 4, 4965, 'masters', 'final'),
  (7, 'RA-107', 6, 2540, 'junior', 'semi'),
  (8, 'RA-108', 5, 2347, 'junior', 'semi'),
  (9, 'RA-109', 3, 761, 'masters', 'heat'),
  (10, 'RA-110', 6, 3153, 'masters', 'final'),
  (11, 'RA-111', 4, 4973, 'open', 'semi'),
  (12, 'RA-112', 4, 570, 'junior', 'semi'),
  (13, 'RA-113', 3, 3914, 'open', 'heat'),
  (14, 'RA-114', 3, 4082, 'open', 'heat'),
  (15, 'RA-115', 1, 2657, 'open', 'heat'),
  (16, 'RA-116', 2, 659, 'masters', 'semi'),
  (17, 'RA-117', 1, 910, 'open', 'final'),
  (18, 'RA-118', 1, 2606, 'masters', 'semi'),
  (19, 'RA-119', 5, 4282, 'masters', 'final'),
  (20, 'RA-120', 3, 2732, 'masters', 'final');

CREATE TABLE results (
  id INTEGER PRIMARY KEY,
  race_id INTEGER REFERENCES races(id),
  boat_id INTEGER REFERENCES boats(id),
  lane INTEGER,
  place INTEGER,
  time_seconds REAL,
  points INTEGER,
  entry_fee INTEGER
);
INSERT INTO results VALUES
  (1, 8, 7, 2, 3, 908.6, 8, 64),
  (2, 2, 10, 5, 2, 742.6, 4, 38),
  (3, 12, 3, 4, 4, 763.5, 3, 78),
  (4, 17, 1, 5, 4, 253.6, 8, 39),
  (5, 16, 6, 4, 3, 662.6, 3, 41),
  (6, 4, 9, 2, 3, 912.2, 2, 21),
  (7, 3, 5, 3, 1, 353.2, 11, 52),
  (8, 11, 7, 4, 1, 347.9, 2, 72),
  (9, 5, 3, 3, 2, 787.2, 6, 52),
  (10, 11, 4, 6, 4, 350.5, 12, 58),
  (11, 19, 1, 1, 1, 1100.5, 4, 82),
  (12, 18, 3, 3, 4, 117.8, 9, 25),
  (13, 13, 8, 3, 2, 120.7, 7, 36),
  (14, 15, 7, 2, 3, 1016.6, 8, 10),
  (15, 1, 5, 5, 4, 781.3, 4, 41),
  (16, 14, 2, 3, 4, 971.5, 2, 16),
  (17, 10, 6, 1, 4, 729.8, 8, 80),
  (18, 6, 2, 1, 1, 236.1, 3, 42),
  (19, 9, 1, 6, 2, 1254.2, 10, 32),
  (20, 7, 10, 4, 4, 617.0, 4, 53);
