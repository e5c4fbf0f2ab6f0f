CREATE TABLE scientists (
  sci_id INTEGER PRIMARY KEY,
  sci_name TEXT,
  title TEXT,
  department TEXT,
  publications INTEGER
);
INSERT INTO scientists VALUES
  (1, 'Farid Kovac', 'professor', 'ecology', 24),
  (2, 'Greta Ito', 'lecturer', 'toxicology', 99),
  (3, 'Umar Petrov', 'professor', 'genetics', 112),
  (4, 'Ada Lind', 'professor', 'ecology', 75),
  (5, 'Sunil Fofana', 'professor', 'genetics', 111),
  (6, 'Greta Lind', 'technician', 'genetics', 118),
  (7, 'Umar Moreau', 'technician', 'genetics', 124),
  (8, 'Yara Rao', 'professor', 'genetics', 49),
  (9, 'Ada Dunne', 'professor', 'genetics', 28),
  (10, 'Keiko Eklund', 'technician', 'toxicology', 102),
  (11, 'Hamid Varga', 'lecturer', 'ecology', 13);

CREATE TABLE colonies (
  col_id INTEGER PRIMARY KEY,
  species TEXT,
  source_country TEXT,
  headcount INTEGER,
  room TEXT,
  generation INTEGER
);
INSERT INTO colonies VALUES
  (1, 'weevil', 'Norway', 4153, 'C3', 58),
  (2, 'scarab', 'Kenya', 3038, 'A1', 36),
  (3, 'scarab', 'Poland', 100, 'C3', 58),
  (4, 'firefly', 'Ghana', 2074, 'B2', 49),
  (5, 'scarab', 'Norway', 2708, 'A1', 27),
  (6, 'firefly', 'Portugal', 4644, 'C3', 56),
  (7, 'firefly', 'Portugal', 1724, 'B2', 9),
  (8, 'ladybird', 'Ghana', 4689, 'C3', 44),
  (9, 'ladybird', 'Kenya', 2093, 'B2', 49),
  (10, 'weevil', 'Norway', 2072, 'C3', 20),
  (11, 'ladybird', 'Kenya', 2342, 'B2', 45);

CREATE TABLE experiments (
  exp_id INTEGER PRIMARY KEY,
  sci_id INTEGER REFERENCES scientists(sci_id),
  col_id INTEGER REFERENCES colonies(col_id),
  exp_name TEXT,
  treatment TEXT,
  sample_size INTEGER,
  survival_pct INTEGER,
  duration_days INTEGER,
  funding INTEGER
);
INSERT INTO experiments VALUES
  (1, 1, 7, 'Onyx Assay', 'pesticide', 74, 98, 19, 2952),
  (2, 3, 4, 'Willow Assay', 'darkness', 253, 44, 75, 15544),
  (3, 8, 2, 'Meadow Assay', 'heat', 363, 41, 51, 14199),
  (4, 10, 4, 'Falcon Assay', 'heat', 111, 50, 76, 26058),
  (5, 3, 8, 'Comet Assay', 'darkness', 333, 67, 2, 28418),
  (6, 3, 1, 'Nimbus Assay', 'starvation', 19, 60, 18, 9869),
  (7, 1, 1, 'Bramble Assay', 'pesticide', 243, 75, 59, 14883),
  (8, 3, 8, 'Zephyr Assay', 'heat', 281, 40, 41, 13112),
  (9, 10, 8, 'Juniper Assay', 'heat', 294, 29, 66, 31329),
  (10, 9, 10, 'Saffron Assay', 'darkness', 229, 60, 3, 11850),
  (11, 10, 7, 'Amber Assay', 'starvation', 123, 24, 10, 1280),
  (12, 6, 10, 'Sorrel Assay', 'pesticide', 46, 40, 71, 3902),
  (13, 3, 7, 'Indigo Assay', 'darkness', 113, 8, 16, 17762),
  (14, 2, 7, 'Pippin Assay', 'heat', 90, 98, 75, 17400),
  (15, 10, 3, 'Hazel Assay', 'pesticide', 344, 24, 64, 29720),
  (16, 3, 7, 'Clover Assay', 'darkness', 244, 35, 70, 24499),
  (17, 2, 1, 'Thistle Assay', 'starvation', 183, 15, 50, 20686),
  (18, 10, 9, 'Harbour Assay', 'heat', 79, 12, 90, 9068);
