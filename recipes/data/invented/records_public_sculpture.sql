CREATE TABLE BOROUGH (
  BOROUGH_NO INTEGER PRIMARY KEY,
  NAME TEXT,
  POPULATION INTEGER
);
INSERT INTO BOROUGH VALUES
  (1, 'Eastbank', 50785),
  (2, 'Kingsmead', 76170),
  (3, 'Old Port', 145021),
  (4, 'Fairhill', 221201),
  (5, 'Larkfield', 163510),
  (6, 'Stonebridge', 89900);

CREATE TABLE PARK (
  PARK_NO INTEGER PRIMARY KEY,
  NAME TEXT,
  BOROUGH_NO INTEGER REFERENCES BOROUGH(BOROUGH_NO),
  AREA_HA REAL
);
INSERT INTO PARK VALUES
  (1, 'Jubilee Green', 2, 35.9),
  (2, 'Mill Gardens', 6, 3.3),
  (3, 'Pier Walk', 4, 13.9),
  (4, 'Victoria Fields', 2, 6.3),
  (5, 'The Common', 5, 49.1),
  (6, 'Canal Side', 3, 2.6),
  (7, 'Rose Square', 4, 14.1),
  (8, 'Beacon Hill', 1, 9.6);

CREATE TABLE MATERIAL (
  MATERIAL_NO INTEGER PRIMARY KEY,
  NAME TEXT
);
INSERT INTO MATERIAL VALUES
  (1, 'Bronze'),
  (2, 'Marble'),
  (3, 'Steel'),
  (4, 'Oak'),
  (5, 'Concrete'),
  (6, 'Glass');

CREATE TABLE SCULPTOR (
  SCULPTOR_NO INTEGER PRIMARY KEY,
  FNAME TEXT,
  LNAME TEXT,
  NATIONALITY TEXT,
  BORN_YR INTEGER
);
INSERT INTO SCULPTOR VALUES
  (1, 'Barbara', 'Heap', 'Italian', 1946),
  (2, 'Emeka', 'Udo', 'Nigerian', 1978),
  (3, 'Lotte', 'Vries', 'Welsh', 1915),
  (4, 'Anish', 'Rana', 'Italian', 1961),
  (5, 'Paolo', 'Conti', 'Italian', 1948),
  (6, 'Sian', 'Rees', 'Dutch', 1939),
  (7, 'Viktor', 'Balan', 'Dutch', 1950);

CREATE TABLE ARTWORK (
  ARTWORK_NO INTEGER PRIMARY KEY,
  TITLE TEXT,
  PARK_NO INTEGER REFERENCES PARK(PARK_NO),
  MATERIAL_NO INTEGER REFERENCES MATERIAL(MATERIAL_NO),
  SCULPTOR_NO INTEGER REFERENCES SCULPTOR(SCULPTOR_NO),
  UNVEILED_YR INTEGER,
  HEIGHT_CM INTEGER,
  MASS_KG INTEGER,
  INSURED_VAL INTEGER,
  LISTED_FLG BOOLEAN
);
INSERT INTO ARTWORK VALUES
  (1, 'The Swimmer', 3, 3, 2, 1961, 207, 6195, 380397, 1),
  (2, 'Two Forms', 5, 1, 4, 1964, 942, 5594, 16698, 1),
  (3, 'Iron Tree', 4, 2, 7, 1983, 898, 7948, 75727, 1),
  (4, 'Mother and Child', 2, 2, 3, 2002, 453, 1626, 617341, 0),
  (5, 'Wave', 6, 5, 2, 1954, 1131, 182, 516887, 1),
  (6, 'Fisherman', 1, 6, 7, 1923, 379, 3545, 651992, 1),
  (7, 'Sky Ladder', 4, 2, 3, 1979, 357, 8490, 99758, 1),
  (8, 'Sleeping Lion', 5, 4, 6, 1958, 607, 3214, 317910, 1),
  (9, 'The Knot', 1, 2, 2, 1970, 590, 3313, 721722, 0),
  (10, 'Beacon', 7, 6, 1, 2024, 444, 5738, 577165, 1),
  (11, 'Three Hares', 6, 4, 3, 1947, 339, 3652, 779607, 0),
  (12, 'Echo', 4, 1, 5, 1952, 60, 169, 537223, 0);

CREATE TABLE CONTRACTOR (
  CONTRACTOR_NO INTEGER PRIMARY KEY,
  NAME TEXT,
  PHONE TEXT
);
INSERT INTO CONTRACTOR VALUES
  (1, 'Patina Ltd', '555-0134'),
  (2, 'Stone Care', '555-0199'),
  (3, 'CleanCo', '555-0133'),
  (4, 'Forge Works', '555-0169'),
  (5, 'Heritage Hands', '555-0174'),
  (6, 'Apex Access', '555-0152');

CREATE TABLE TREATMENT (
  TREATMENT_NO INTEGER PRIMARY KEY,
  ARTWORK_NO INTEGER REFERENCES ARTWORK(ARTWORK_NO),
  CONTRACTOR_NO INTEGER REFERENCES CONTRACTOR(CONTRACTOR_NO),
  DONE_DT DATE,
  KIND TEXT,
  COST_AMT INTEGER,
  LABOUR_HRS INTEGER
);
INSERT INTO TREATMENT VALUES
  (1, 1, 2, '2025-06-04', 'cleaning', 3817, 35),
  (2, 9, 3, '2024-09-06', 'waxing', 6258, 75),
  (3, 2, 5, '2024-03-23', 'cleaning', 4675, 58),
  (4, 11, 2, '2024-04-25', 'waxing', 1235, 44),
  (5, 11, 1, '2024-04-21', 'waxing', 894, 59),
  (6, 4, 6, '2024-03-17', 'waxing', 6297, 110),
  (7, 3, 4, '2024-08-28', 'waxing', 3209, 8),
  (8, 7, 2, '2023-06-23', 'waxing', 7323, 120),
  (9, 7, 1, '2024-04-27', 'graffiti', 2650, 80),
  (10, 6, 2, '2023-05-18', 'waxing', 6047, 111),
  (11, 2, 4, '2023-11-15', 'graffiti', 4931, 5),
  (12, 10, 5, '2024-06-17', 'waxing', 6833, 12),
  (13, 3, 4, '2022-06-05', 'waxing', 420, 112),
  (14, 7, 3, '2025-06-08', 'repair', 6300, 112),
  (15, 5, 3, '2023-09-21', 'cleaning', 1404, 23),
  (16, 7, 1, '2023-08-01', 'graffiti', 4146, 96),
  (17, 8, 3, '2024-12-05', 'repair', 217, 29),
  (18, 8, 1, '2023-12-14', 'graffiti', 6855, 40),
  (19, 6, 1, '2025-04-09', 'graffiti', 8258, 27),
  (20, 8, 4, '2024-10-27', 'cleaning', 8536, 44);
