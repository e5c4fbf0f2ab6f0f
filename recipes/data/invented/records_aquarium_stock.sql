CREATE TABLE GALLERY (
  GAL_ID INTEGER PRIMARY KEY,
  GAL_NAME TEXT,
  FLOOR_NO INTEGER
);
INSERT INTO GALLERY VALUES
  (1, 'Coral Coast', 2),
  (2, 'Amazon', 0),
  (3, 'Deep Sea', 0),
  (4, 'Rock Pools', 2),
  (5, 'Mangrove', 1),
  (6, 'Polar', 1);

CREATE TABLE TANK (
  TANK_ID INTEGER PRIMARY KEY,
  TANK_NAME TEXT,
  GAL_ID INTEGER REFERENCES GALLERY(GAL_ID),
  VOLUME_L INTEGER,
  TEMP_C REAL,
  WATER TEXT
);
INSERT INTO TANK VALUES
  (1, 'Big Reef', 5, 646505, 25.0, 'salt'),
  (2, 'Flooded Forest', 3, 722862, 24.6, 'salt'),
  (3, 'Twilight', 6, 748563, 26.0, 'fresh'),
  (4, 'Touch Pool', 4, 666772, 18.0, 'brackish'),
  (5, 'Root Maze', 3, 452759, 27.1, 'fresh'),
  (6, 'Ice Shelf', 2, 548292, 6.0, 'salt'),
  (7, 'Nursery', 1, 490420, 25.5, 'brackish'),
  (8, 'Kelp Tower', 6, 331256, 12.9, 'salt'),
  (9, 'Lagoon', 5, 21090, 10.7, 'brackish');

CREATE TABLE FAMILY (
  FAM_ID INTEGER PRIMARY KEY,
  FAM_NAME TEXT
);
INSERT INTO FAMILY VALUES
  (1, 'Wrasses'),
  (2, 'Cichlids'),
  (3, 'Rays'),
  (4, 'Seahorses'),
  (5, 'Catfish'),
  (6, 'Jellies');

CREATE TABLE SPECIES (
  SP_ID INTEGER PRIMARY KEY,
  COMMON_NAME TEXT,
  FAM_ID INTEGER REFERENCES FAMILY(FAM_ID),
  ADULT_LEN_MM INTEGER,
  LIFESPAN_YRS INTEGER,
  VENOMOUS BOOLEAN
);
INSERT INTO SPECIES VALUES
  (1, 'Cleaner Wrasse', 4, 54, 30, 0),
  (2, 'Discus', 2, 41, 12, 1),
  (3, 'Thornback', 3, 78, 13, 1),
  (4, 'Pygmy Seahorse', 1, 858, 26, 0),
  (5, 'Redtail', 5, 1591, 12, 1),
  (6, 'Moon Jelly', 4, 774, 24, 1),
  (7, 'Oscar', 5, 64, 28, 0),
  (8, 'Eagle Ray', 5, 975, 25, 0),
  (9, 'Pipefish', 6, 583, 3, 1),
  (10, 'Cuckoo Wrasse', 6, 382, 7, 0);

CREATE TABLE SUPPLIER (
  SUP_ID INTEGER PRIMARY KEY,
  SUP_NAME TEXT,
  COUNTRY TEXT
);
INSERT INTO SUPPLIER VALUES
  (1, 'Blue Water', 'Fiji'),
  (2, 'Rio Exports', 'Peru'),
  (3, 'Ocean Bred', 'Fiji'),
  (4, 'Zoo Exchange', 'Peru'),
  (5, 'Reef Farm', 'Germany'),
  (6, 'Nordsee', 'Peru');

CREATE TABLE BATCH (
  BATCH_ID INTEGER PRIMARY KEY,
  BATCH_CODE TEXT,
  SP_ID INTEGER REFERENCES SPECIES(SP_ID),
  TANK_ID INTEGER REFERENCES TANK(TANK_ID),
  SUP_ID INTEGER REFERENCES SUPPLIER(SUP_ID),
  ARRIVED_DT DATE,
  HEAD_COUNT INTEGER,
  LOSSES INTEGER,
  UNIT_COST REAL,
  CAPTIVE_BRED BOOLEAN
);
INSERT INTO BATCH VALUES
  (1, 'BA-101', 5, 8, 5, '2024-11-05', 45, 0, 319.49, 1),
  (2, 'BA-102', 8, 8, 5, '2023-03-09', 109, 1, 108.24, 0),
  (3, 'BA-103', 6, 1, 2, '2024-09-19', 95, 2, 53.34, 0),
  (4, 'BA-104', 2, 5, 2, '2023-08-19', 118, 3, 308.69, 0),
  (5, 'BA-105', 1, 1, 5, '2023-10-25', 49, 4, 285.08, 1),
  (6, 'BA-106', 6, 4, 3, '2022-09-08', 60, 0, 337.31, 1),
  (7, 'BA-107', 6, 4, 3, '2024-07-31', 45, 2, 58.22, 1),
  (8, 'BA-108', 6, 4, 6, '2025-04-07', 81, 4, 110.54, 1),
  (9, 'BA-109', 8, 6, 2, '2024-11-09', 78, 3, 256.09, 1),
  (10, 'BA-110', 1, 2, 4, '2023-08-28', 83, 2, 25.81, 0),
  (11, 'BA-111', 4, 6, 3, '2025-04-11', 45, 3, 176.69, 0),
  (12, 'BA-112', 8, 7, 5, '2024-01-01', 37, 2, 49.75, 1),
  (13, 'BA-113', 9, 6, 1, '2024-03-18', 103, 0, 245.56, 0),
  (14, 'BA-114', 6, 8, 4, '2024-12-18', 43, 4, 138.89, 1),
  (15, 'BA-115', 4, 8, 3, '2024-09-24', 92, 3, 58.77, 0),
  (16, 'BA-116', 7, 2, 1, '2024-06-27', 75, 2, 119.47, 1),
  (17, 'BA-117', 6, 8, 4, '2024-05-12', 100, 1, 19.89, 1),
  (18, 'BA-118', 3, 3, 6, '2023-03-26', 92, 4, 43.32, 0),
  (19, 'BA-119', 7, 3, 6, '2025-05-09', 29, 3, 217.26, 1),
  (20, 'BA-120', 3, 3, 5, '2025-04-27', 93, 2, 9.83, 0);
