CREATE TABLE plant_families (
  family_id INTEGER PRIMARY KEY,
  name TEXT,
  is_monocot BOOLEAN
);
INSERT INTO plant_families VALUES
  (1, 'Rosaceae', 1),
  (2, 'Fabaceae', 0),
  (3, 'Poaceae', 0),
  (4, 'Lamiaceae', 0),
  (5, 'Apiaceae', 0),
  (6, 'Ericaceae', 0);

CREATE TABLE genera (
  genus_id INTEGER PRIMARY KEY,
  name TEXT,
  family_id INTEGER REFERENCES plant_families(family_id)
);
INSERT INTO genera VALUES
  (1, 'Rubus', 3),
  (2, 'Vicia', 4),
  (3, 'Festuca', 2),
  (4, 'Mentha', 3),
  (5, 'Daucus', 6),
  (6, 'Erica', 1),
  (7, 'Sorbus', 6),
  (8, 'Lotus', 5);

CREATE TABLE species (
  species_id INTEGER PRIMARY KEY,
  common_name TEXT,
  genus_id INTEGER REFERENCES genera(genus_id),
  max_height_cm INTEGER,
  described_year INTEGER,
  threat_status TEXT
);
INSERT INTO species VALUES
  (1, 'bramble', 3, 262, 1754, 'vulnerable'),
  (2, 'tufted vetch', 2, 416, 1816, 'secure'),
  (3, 'red fescue', 2, 445, 1776, 'secure'),
  (4, 'water mint', 1, 712, 1855, 'endangered'),
  (5, 'wild carrot', 4, 281, 1879, 'endangered'),
  (6, 'bell heather', 1, 79, 1920, 'vulnerable'),
  (7, 'rowan', 7, 279, 1838, 'vulnerable'),
  (8, 'trefoil', 6, 452, 1877, 'secure'),
  (9, 'dewberry', 3, 84, 1801, 'vulnerable'),
  (10, 'corn mint', 5, 827, 1935, 'endangered');

CREATE TABLE habitats (
  habitat_id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO habitats VALUES
  (1, 'Bog'),
  (2, 'Dune'),
  (3, 'Meadow'),
  (4, 'Woodland'),
  (5, 'Scree'),
  (6, 'Saltmarsh');

CREATE TABLE collectors (
  collector_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  country TEXT
);
INSERT INTO collectors VALUES
  (1, 'Edith', 'Marsh', 'Ghana'),
  (2, 'Ravi', 'Menon', 'India'),
  (3, 'Sofia', 'Duarte', 'India'),
  (4, 'Kwame', 'Boateng', 'India'),
  (5, 'Jun', 'Mori', 'Portugal'),
  (6, 'Marta', 'Kral', 'Ghana'),
  (7, 'Liam', 'Byrne', 'Japan');

CREATE TABLE sheets (
  sheet_id INTEGER PRIMARY KEY,
  barcode TEXT,
  species_id INTEGER REFERENCES species(species_id),
  habitat_id INTEGER REFERENCES habitats(habitat_id),
  collector_id INTEGER REFERENCES collectors(collector_id),
  collected_on DATE,
  altitude_m INTEGER,
  dry_weight_g REAL,
  digitised BOOLEAN
);
INSERT INTO sheets VALUES
  (1, 'SH-101', 4, 3, 3, '2024-03-14', 1491, 61.6, 0),
  (2, 'SH-102', 8, 6, 5, '2025-05-22', 210, 11.9, 0),
  (3, 'SH-103', 1, 5, 7, '2022-05-29', NULL, 26.2, 0),
  (4, 'SH-104', 9, 3, 7, '2022-07-05', 523, 30.4, 0),
  (5, 'SH-105', 9, 3, 1, '2025-06-17', 710, 41.8, 0),
  (6, 'SH-106', 5, 4, 6, '2023-07-04', 893, 67.1, 0),
  (7, 'SH-107', 6, 1, 6, '2024-05-12', NULL, 42.3, 1),
  (8, 'SH-108', 6, 4, 2, '2024-07-29', 1095, 17.6, 0),
  (9, 'SH-109', 7, 2, 7, '2024-02-08', 1467, 27.1, 0),
  (10, 'SH-110', 7, 6, 4, '2025-02-11', 1092, 70.3, 0),
  (11, 'SH-111', 7, 4, 3, '2025-01-17', NULL, 71.3, 0),
  (12, 'SH-112', 8, 4, 5, '2024-06-19', 1670, 69.4, 0),
  (13, 'SH-113', 2, 5, 2, '2025-03-15', 1039, 65.2, 1),
  (14, 'SH-114', 1, 2, 1, '2024-12-07', 1344, 27.1, 1),
  (15, 'SH-115', 5, 2, 6, '2023-12-17', NULL, 12.2, 0),
  (16, 'SH-116', 5, 5, 7, '2024-02-05', 1184, 19.9, 1),
  (17, 'SH-117', 2, 5, 5, '2024-03-03', 627, 75.1, 0),
  (18, 'SH-118', 7, 2, 4, '2025-01-05', 1621, 40.5, 0),
  (19, 'SH-119', 6, 2, 5, '2022-06-08', NULL, 64.8, 0),
  (20, 'SH-120', 3, 2, 7, '2024-04-30', 183, 39.5, 0);

CREATE TABLE institutions (
  institution_id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT
);
INSERT INTO institutions VALUES
  (1, 'Northgate College', 'Norway'),
  (2, 'Fen Institute', 'Chile'),
  (3, 'Alder Gardens', 'Kenya'),
  (4, 'Cape Museum', 'Chile'),
  (5, 'Tarn University', 'Norway'),
  (6, 'Moss Trust', 'Kenya');

CREATE TABLE sheet_loans (
  loan_id INTEGER PRIMARY KEY,
  sheet_id INTEGER REFERENCES sheets(sheet_id),
  institution_id INTEGER REFERENCES institutions(institution_id),
  sent_on DATE,
  returned_on DATE,
  insured_value INTEGER
);
INSERT INTO sheet_loans VALUES
  (1, 5, 3, '2023-03-19', '2023-07-06', 147),
  (2, 8, 3, '2022-04-20', '2022-05-13', 480),
  (3, 3, 2, '2023-06-10', NULL, 417),
  (4, 11, 5, '2025-01-07', '2025-05-25', 729),
  (5, 4, 6, '2024-01-05', '2024-07-08', 638),
  (6, 2, 4, '2024-05-06', '2024-11-14', 255),
  (7, 18, 1, '2024-11-17', NULL, 153),
  (8, 12, 1, '2022-11-13', '2023-03-02', 308),
  (9, 14, 2, '2025-03-08', '2025-03-24', 224),
  (10, 15, 3, '2023-09-01', '2024-01-04', 346),
  (11, 1, 4, '2024-07-07', NULL, 756),
  (12, 16, 2, '2024-01-23', '2024-05-24', 750),
  (13, 9, 4, '2024-10-17', '2025-03-30', 665),
  (14, 10, 4, '2022-10-22', '2023-04-16', 431),
  (15, 13, 4, '2025-04-07', NULL, 881),
  (16, 11, 5, '2023-04-15', '2023-04-18', 166),
  (17, 17, 3, '2023-09-29', '2024-02-04', 897),
  (18, 7, 1, '2024-03-29', '2024-06-05', 536),
  (19, 6, 1, '2024-06-19', NULL, 262),
  (20, 19, 2, '2025-02-25', '2025-08-04', 111);
