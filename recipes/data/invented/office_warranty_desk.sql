CREATE TABLE MFR (
  MFR_ID INTEGER PRIMARY KEY,
  MFR_NAME TEXT,
  HQ TEXT
);
INSERT INTO MFR VALUES
  (1, 'Arctix', 'Denver'),
  (2, 'Cyclo', 'Oslo'),
  (3, 'Brewell', 'Dublin'),
  (4, 'Domus', 'Oslo');

CREATE TABLE APPLIANCE (
  APPL_ID INTEGER PRIMARY KEY,
  MODEL_NAME TEXT,
  MADE_BY INTEGER REFERENCES MFR(MFR_ID),
  APPL_TYPE TEXT,
  WARRANTY_MTHS INTEGER,
  MSRP INTEGER
);
INSERT INTO APPLIANCE VALUES
  (1, 'Spin Pro', 3, 'washer', 20, 408),
  (2, 'Frost 200', 3, 'fridge', 24, 1193),
  (3, 'Quick Boil', 1, 'kettle', 11, 997),
  (4, 'Dust Away', 1, 'washer', 50, 268),
  (5, 'Frost 400', 3, 'kettle', 49, 28);

CREATE TABLE OWNER (
  OWNER_ID INTEGER PRIMARY KEY,
  OWNER_NAME TEXT,
  STATE TEXT
);
INSERT INTO OWNER VALUES
  (1, 'Tessa Gale', 'Maine'),
  (2, 'Yusuf Voss', 'Idaho'),
  (3, 'Cleo Holt', 'Idaho'),
  (4, 'Yusuf Dunmore', 'Maine'),
  (5, 'Noor Rusk', 'Utah');

CREATE TABLE REGISTRATION (
  REG_ID INTEGER PRIMARY KEY,
  APPL INTEGER REFERENCES APPLIANCE(APPL_ID),
  OWNER INTEGER REFERENCES OWNER(OWNER_ID),
  PURCH_DT DATE,
  EXT_COVER TEXT
);
INSERT INTO REGISTRATION VALUES
  (1, 3, 2, '2022-08-22', 'Y'),
  (2, 4, 1, '2025-02-05', 'N'),
  (3, 4, 2, '2023-11-17', 'Y'),
  (4, 2, 3, '2023-07-09', 'Y'),
  (5, 2, 1, '2023-01-19', 'Y'),
  (6, 3, 2, '2025-10-28', 'Y'),
  (7, 2, 3, '2021-01-01', 'Y'),
  (8, 3, 1, '2021-09-07', 'N');

CREATE TABLE CLAIM (
  CLAIM_ID INTEGER PRIMARY KEY,
  REG INTEGER REFERENCES REGISTRATION(REG_ID),
  FILED_DT TEXT,
  FAULT TEXT,
  RESOLUTION TEXT,
  COST REAL
);
INSERT INTO CLAIM VALUES
  (1, 3, '2020-09-02', 'leak', 'refund', 71.5),
  (2, 5, '2020-10-01', 'no power', 'replace', 15.9),
  (3, 2, '2020-10-15', 'no power', 'replace', 453.8),
  (4, 1, '2025-07-01', 'noise', 'repair', 613.5),
  (5, 2, '2024-04-22', 'no power', 'repair', 536.1),
  (6, 5, '2025-05-19', 'noise', 'refund', 680.1),
  (7, 4, '2025-09-18', 'noise', 'repair', 179.1),
  (8, 4, '2025-03-05', 'leak', 'replace', 446.0);
