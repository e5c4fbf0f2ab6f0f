CREATE TABLE authority (
  auth_code INTEGER PRIMARY KEY,
  auth_name TEXT,
  chair TEXT,
  annual_budget INTEGER,
  staff_count INTEGER
);
INSERT INTO authority VALUES
  (1, 'Selby Board', 'Keiko Jansen', 2428179, 265),
  (2, 'Brindle Board', 'Lars Rao', 7274265, 212),
  (3, 'Dunmore Board', 'Mira Moreau', 3029572, 240),
  (4, 'Redcliff Board', 'Nuno Ueda', 5905806, 271),
  (5, 'Norwick Board', 'Yara Varga', 4328539, 16),
  (6, 'Farley Board', 'Umar Petrov', 364947, 110),
  (7, 'Thornby Board', 'Jonas Moreau', 2025999, 176),
  (8, 'Corwen Board', 'Pavel Lind', 6885373, 207),
  (9, 'Elmstead Board', 'Mira Abara', 534159, 112);

CREATE TABLE dike (
  dike_code INTEGER PRIMARY KEY,
  auth_code INTEGER REFERENCES authority(auth_code),
  dike_name TEXT,
  river TEXT,
  length_km INTEGER,
  crest_height REAL,
  material TEXT,
  built INTEGER
);
INSERT INTO dike VALUES
  (1, 6, 'Thistle Bank', 'Arle', 2, 8.7, 'sand', 1949),
  (2, 6, 'Marden Bank', 'Dene', 4, 6.0, 'sand', 1916),
  (3, 8, 'Comet Bank', 'Cale', 2, 8.6, 'concrete', 1942),
  (4, 2, 'Pippin Bank', 'Brue', 18, 4.8, 'sand', 1993),
  (5, 6, 'Willow Bank', 'Dene', 44, 3.6, 'concrete', 1901),
  (6, 2, 'Amber Bank', 'Dene', 38, 4.1, 'concrete', 1988),
  (7, 6, 'Nimbus Bank', 'Arle', 7, 7.4, 'clay', 2005),
  (8, 6, 'Harbour Bank', 'Cale', 26, 2.6, 'clay', 1925);

CREATE TABLE breach (
  breach_code INTEGER PRIMARY KEY,
  dike_code INTEGER REFERENCES dike(dike_code),
  breach_date DATE,
  cause TEXT,
  homes_flooded INTEGER,
  repair_cost INTEGER
);
INSERT INTO breach VALUES
  (1, 5, '2024-11-06', 'burrowing', 778, 34170),
  (2, 3, '2022-12-05', 'seepage', 792, 899315),
  (3, 1, '2022-08-04', 'overtopping', 508, 497698),
  (4, 7, '2023-02-22', 'seepage', 342, 812935),
  (5, 4, '2023-09-27', 'seepage', 9, 499652),
  (6, 6, '2021-12-19', 'overtopping', 78, 579933),
  (7, 6, '2023-12-14', 'overtopping', 39, 153347),
  (8, 5, '2024-01-25', 'overtopping', 74, 95834),
  (9, 1, '2022-04-17', 'seepage', 558, 704007),
  (10, 2, '2023-02-23', 'seepage', 289, 782732),
  (11, 5, '2021-07-17', 'burrowing', 256, 327962),
  (12, 3, '2023-06-09', 'burrowing', 317, 380142),
  (13, 2, '2024-11-17', 'burrowing', 291, 47415),
  (14, 7, '2024-09-14', 'seepage', 790, 328254),
  (15, 3, '2021-12-28', 'overtopping', 227, 306826),
  (16, 3, '2024-04-04', 'overtopping', 331, 197085),
  (17, 2, '2022-11-07', 'seepage', 179, 627308);
