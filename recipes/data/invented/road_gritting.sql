CREATE TABLE DISTRICT (
  DIST_ID INTEGER PRIMARY KEY,
  DIST_NM TEXT,
  SALT_STOCK INTEGER,
  SUPERVISOR TEXT
);
INSERT INTO DISTRICT VALUES
  (1, 'Alder Vale', 7990, 'Zeno Varga'),
  (2, 'Harbor Vale', 8370, 'Jonas Norvik'),
  (3, 'Vesper Vale', 5403, 'Priya Lomax'),
  (4, 'Indigo Vale', 1740, 'Farid Varga'),
  (5, 'Umber Vale', 3094, 'Rosa Jarrow'),
  (6, 'Garnet Vale', 8957, 'Mina Galt'),
  (7, 'Thistle Vale', 8242, 'Mina Aldren'),
  (8, 'Fable Vale', 2782, 'Kira Elvik');

CREATE TABLE ROAD (
  ROAD_REF TEXT PRIMARY KEY,
  DIST_ID INTEGER,
  CLASS TEXT,
  MILES REAL,
  PRIORITY INTEGER,
  BUS_ROUTE TEXT,
  FOREIGN KEY (DIST_ID) REFERENCES DISTRICT (DIST_ID)
);
INSERT INTO ROAD VALUES
  ('B52', 6, 'trunk', 14.3, 1, 'N'),
  ('B44', 5, 'rural', 9.7, 3, 'N'),
  ('B82', 5, 'rural', 13.5, 1, 'Y'),
  ('B13', 4, 'trunk', 12.6, 3, 'Y'),
  ('B21', 6, 'rural', 3.7, 3, 'Y'),
  ('B53', 7, 'trunk', 22.1, 2, 'N'),
  ('B26', 3, 'urban', 31.3, 2, 'Y'),
  ('B25', 6, 'trunk', 2.5, 1, 'N');

CREATE TABLE DRIVER (
  DRV_ID INTEGER PRIMARY KEY,
  DRV_NM TEXT,
  AGE INTEGER,
  HOME_TOWN TEXT
);
INSERT INTO DRIVER VALUES
  (1, 'Ines Pellow', 62, 'Leeds'),
  (2, 'Hugo Hollin', 53, 'Halifax'),
  (3, 'Umar Norvik', 29, 'Perth'),
  (4, 'Dario Ivers', 44, 'Halifax'),
  (5, 'Sami Tarn', 42, 'Ghent'),
  (6, 'Otto Varga', 24, 'Ghent');

CREATE TABLE RUN (
  RUN_ID INTEGER PRIMARY KEY,
  ROAD_REF TEXT,
  DRV_ID INTEGER,
  RUN_DT DATE,
  SALT_USED REAL,
  AIR_TEMP INTEGER,
  FOREIGN KEY (ROAD_REF) REFERENCES ROAD (ROAD_REF),
  FOREIGN KEY (DRV_ID) REFERENCES DRIVER (DRV_ID)
);
INSERT INTO RUN VALUES
  (1, 'B52', 3, '2022-08-26', 1.1, -3),
  (2, 'B26', 3, '2021-04-28', 9.8, -14),
  (3, 'B53', 3, '2023-12-25', 4.7, -6),
  (4, 'B13', 2, '2025-12-04', 7.9, 3),
  (5, 'B52', 1, '2019-05-21', 1.0, -5),
  (6, 'B21', 4, '2025-08-10', 6.2, -8),
  (7, 'B26', 3, '2019-08-26', 7.9, -7);
