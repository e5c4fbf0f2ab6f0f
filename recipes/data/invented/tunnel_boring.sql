CREATE TABLE PROJECT (
  PRJ_ID INTEGER PRIMARY KEY,
  PRJ_NAME TEXT,
  PURPOSE TEXT,
  CITY TEXT,
  BUDGET_M INTEGER,
  SPENT_M INTEGER,
  START_YR INTEGER
);
INSERT INTO PROJECT VALUES
  (1, 'Saffron Link', 'road', 'Turin', 3495, 795, 2021),
  (2, 'Meadow Link', 'road', 'Turin', 1823, 2186, 2016),
  (3, 'Onyx Link', 'road', 'Halifax', 984, 2153, 2015),
  (4, 'Ember Link', 'metro', 'Osaka', 832, 87, 2009),
  (5, 'Umber Link', 'sewer', 'Turin', 1757, 734, 2021),
  (6, 'Thistle Link', 'metro', 'Osaka', 3347, 495, 2017),
  (7, 'Juniper Link', 'sewer', 'Halifax', 2211, 2562, 2020),
  (8, 'Beacon Link', 'metro', 'Halifax', 2496, 2438, 2016);

CREATE TABLE MACHINE (
  TBM_ID INTEGER PRIMARY KEY,
  TBM_NAME TEXT,
  DIAMETER REAL,
  SUPPLIER TEXT,
  WEIGHT_T INTEGER
);
INSERT INTO MACHINE VALUES
  (1, 'Bram', 4.6, 'Mitsura', 5534),
  (2, 'Quinn', 3.5, 'Robur', 5883),
  (3, 'Cleo', 4.3, 'Robur', 4475),
  (4, 'Ada', 6.6, 'Herrick', 1188),
  (5, 'Yara', 4.1, 'Robur', 5202),
  (6, 'Dario', 4.8, 'Robur', 5578),
  (7, 'Ines', 15.7, 'Mitsura', 5962);

CREATE TABLE DRIVE (
  PRJ_ID INTEGER,
  TBM_ID INTEGER,
  METRES INTEGER,
  DAYS INTEGER,
  GROUND TEXT,
  FOREIGN KEY (PRJ_ID) REFERENCES PROJECT (PRJ_ID),
  FOREIGN KEY (TBM_ID) REFERENCES MACHINE (TBM_ID)
);
INSERT INTO DRIVE VALUES
  (5, 3, 7307, 675, 'granite'),
  (6, 1, 7774, 610, 'granite'),
  (5, 1, 2701, 762, 'chalk'),
  (1, 2, 470, 189, 'chalk'),
  (2, 1, 5030, 422, 'chalk'),
  (7, 1, 9613, 447, 'clay'),
  (1, 4, 11353, 444, 'chalk');
