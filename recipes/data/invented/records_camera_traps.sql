CREATE TABLE reserve (
  reserve_id INTEGER PRIMARY KEY,
  name TEXT,
  region TEXT,
  area_ha INTEGER
);
INSERT INTO reserve VALUES
  (1, 'Black Fen', 'Coastal', 5385),
  (2, 'Karst Ridge', 'North', 1064),
  (3, 'Otter Valley', 'Upland', 760),
  (4, 'High Pines', 'Coastal', 8352),
  (5, 'Redmoor', 'Upland', 3908),
  (6, 'Silver Lake', 'Upland', 6472);

CREATE TABLE transect (
  transect_id INTEGER PRIMARY KEY,
  name TEXT,
  reserve_id INTEGER REFERENCES reserve(reserve_id),
  length_m INTEGER
);
INSERT INTO transect VALUES
  (1, 'Beaver Dam', 2, 3439),
  (2, 'Old Quarry', 4, 1035),
  (3, 'East Gate', 3, 823),
  (4, 'Fire Break', 6, 2015),
  (5, 'Long Ride', 2, 5224),
  (6, 'Salt Lick', 4, 5580),
  (7, 'Ford', 1, 2836),
  (8, 'Summit', 5, 3408);

CREATE TABLE camera_model (
  model_id INTEGER PRIMARY KEY,
  name TEXT,
  megapixels INTEGER,
  price REAL
);
INSERT INTO camera_model VALUES
  (1, 'TrailEye', 14, 242.4),
  (2, 'NightFox', 18, 402.48),
  (3, 'Sentry', 16, 161.09),
  (4, 'Bushcam', 21, 155.58),
  (5, 'Owl Pro', 12, 291.5),
  (6, 'Scout', 30, 199.16);

CREATE TABLE camera (
  camera_id INTEGER PRIMARY KEY,
  tag TEXT,
  transect_id INTEGER REFERENCES transect(transect_id),
  model_id INTEGER REFERENCES camera_model(model_id),
  installed_on DATE,
  battery_pct INTEGER,
  is_active BOOLEAN
);
INSERT INTO camera VALUES
  (1, 'CA-101', 7, 5, '2025-06-05', 85, 1),
  (2, 'CA-102', 7, 6, '2022-10-28', 30, 1),
  (3, 'CA-103', 2, 1, '2024-07-25', 98, 1),
  (4, 'CA-104', 5, 6, '2024-05-17', 41, 0),
  (5, 'CA-105', 4, 1, '2024-06-27', 43, 1),
  (6, 'CA-106', 3, 5, '2024-09-16', 9, 0),
  (7, 'CA-107', 5, 3, '2024-04-22', 64, 1),
  (8, 'CA-108', 4, 1, '2024-11-04', 35, 1),
  (9, 'CA-109', 3, 3, '2023-10-21', 4, 1),
  (10, 'CA-110', 1, 4, '2025-02-18', 38, 0),
  (11, 'CA-111', 5, 2, '2025-05-07', 49, 1),
  (12, 'CA-112', 6, 4, '2025-02-21', 13, 0),
  (13, 'CA-113', 3, 3, '2022-05-16', 63, 1),
  (14, 'CA-114', 7, 5, '2025-04-15', 50, 0),
  (15, 'CA-115', 7, 1, '2025-02-12', 93, 0),
  (16, 'CA-116', 1, 5, '2024-02-26', 83, 1),
  (17, 'CA-117', 6, 1, '2024-06-08', 40, 0),
  (18, 'CA-118', 1, 2, '2025-03-28', 4, 0),
  (19, 'CA-119', 2, 4, '2024-05-07', 62, 0),
  (20, 'CA-120', 3, 3, '2024-12-02', 55, 0);

CREATE TABLE animal_order (
  order_id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO animal_order VALUES
  (1, 'Carnivora'),
  (2, 'Rodentia'),
  (3, 'Ungulata'),
  (4, 'Lagomorpha'),
  (5, 'Galliformes'),
  (6, 'Strigiformes');

CREATE TABLE diet (
  diet_id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO diet VALUES
  (1, 'Herbivore'),
  (2, 'Omnivore'),
  (3, 'Predator'),
  (4, 'Insectivore'),
  (5, 'Scavenger'),
  (6, 'Granivore');

CREATE TABLE species (
  species_id INTEGER PRIMARY KEY,
  name TEXT,
  order_id INTEGER REFERENCES animal_order(order_id),
  diet_id INTEGER REFERENCES diet(diet_id),
  typical_mass_g INTEGER,
  protected BOOLEAN
);
INSERT INTO species VALUES
  (1, 'Lynx', 5, 4, 19714, 1),
  (2, 'Badger', 4, 4, 64811, 1),
  (3, 'Red Deer', 4, 2, 111203, 1),
  (4, 'Pine Marten', 2, 3, 46985, 0),
  (5, 'Wild Boar', 6, 6, 68469, 0),
  (6, 'Hare', 5, 5, 127186, 1),
  (7, 'Dormouse', 3, 1, 80712, 1),
  (8, 'Capercaillie', 1, 3, 53313, 0),
  (9, 'Wolf', 3, 5, 148843, 0),
  (10, 'Tawny Owl', 6, 2, 128197, 1);

CREATE TABLE clip (
  clip_id INTEGER PRIMARY KEY,
  camera_id INTEGER REFERENCES camera(camera_id),
  species_id INTEGER REFERENCES species(species_id),
  recorded_at DATETIME,
  duration_ms INTEGER,
  file_bytes INTEGER,
  animals_seen INTEGER,
  temp_c REAL,
  verified_by TEXT
);
INSERT INTO clip VALUES
  (1, 6, 5, '2023-09-18 11:42:00', 32865, 11517403, 1, 26.1, 'Tess'),
  (2, 16, 2, '2023-04-12 16:44:00', 27452, 19184138, 9, 12.3, 'Milos'),
  (3, 4, 6, '2025-06-03 14:37:00', 47177, 89746186, 5, 10.3, NULL),
  (4, 17, 1, '2025-04-06 21:05:00', 21450, 68819153, 6, 24.7, 'Tess'),
  (5, 5, 2, '2023-02-12 18:18:00', 43280, 57489630, 4, 12.1, 'Anka'),
  (6, 9, 2, '2022-12-21 09:29:00', 69685, 27724604, 6, 20.3, 'Milos'),
  (7, 8, 2, '2025-02-08 12:48:00', 57817, 75991319, 1, 9.2, NULL),
  (8, 11, 7, '2024-10-27 16:20:00', 51360, 14458051, 4, 14.2, 'Anka'),
  (9, 15, 3, '2025-04-30 13:20:00', 92897, 41184553, 2, 25.1, 'Tess'),
  (10, 2, 1, '2025-04-25 08:31:00', 28565, 50875507, 7, 1.7, 'Milos'),
  (11, 18, 6, '2024-03-06 16:46:00', 63469, 45861716, 1, 1.0, NULL),
  (12, 3, 8, '2023-07-26 18:43:00', 74154, 88795842, 2, 17.0, 'Milos'),
  (13, 12, 8, '2024-01-02 20:24:00', 104791, 11030371, 8, 15.0, 'Tess'),
  (14, 7, 9, '2024-10-17 14:27:00', 16549, 36480824, 3, 25.2, 'Anka'),
  (15, 10, 1, '2024-02-22 21:13:00', 103753, 20888813, 9, 3.6, NULL),
  (16, 1, 8, '2024-02-26 14:39:00', 71212, 49846741, 5, 17.1, 'Anka'),
  (17, 13, 4, '2023-08-23 21:04:00', 62225, 71833521, 6, 4.4, 'Milos'),
  (18, 19, 3, '2024-12-09 21:12:00', 81700, 87311984, 6, 24.4, 'Tess'),
  (19, 14, 3, '2024-09-16 17:36:00', 87976, 81989290, 5, 18.8, NULL),
  (20, 15, 3, '2024-10-20 16:44:00', 100529, 41005846, 8, 24.4, 'Anka');
