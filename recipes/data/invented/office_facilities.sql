CREATE TABLE BLDG (
  BLDG_ID INTEGER PRIMARY KEY,
  BLDG_NAME TEXT,
  CITY TEXT,
  FLOORS INTEGER,
  HEIGHT_M INTEGER,
  ANNUAL_RENT INTEGER,
  LEASE_END_YR INTEGER
);
INSERT INTO BLDG VALUES
  (1, 'Mast Tower', 'Dublin', 39, 14, 1957667, 2039),
  (2, 'Keel House', 'Lyon', 31, 103, 622217, 2028),
  (3, 'Anchor Court', 'Madrid', 24, 75, 536039, 2031),
  (4, 'Rope Works', 'Toronto', 28, 137, 2802618, 2027);

CREATE TABLE CONTRACTOR (
  CONTR_ID INTEGER PRIMARY KEY,
  CONTR_NAME TEXT,
  TRADE TEXT,
  CALLOUT_FEE INTEGER
);
INSERT INTO CONTRACTOR VALUES
  (1, 'Joshi Media', 'cleaning', 183),
  (2, 'Voss Partners', 'cleaning', 175),
  (3, 'Kemp Supply', 'plumbing', 146),
  (4, 'Pryce Supply', 'plumbing', 145),
  (5, 'Gale Labs', 'electrical', 94);

CREATE TABLE OCCUPANT (
  OCC_ID INTEGER PRIMARY KEY,
  OCC_NAME TEXT,
  DEPT TEXT,
  SITS_IN INTEGER REFERENCES BLDG(BLDG_ID)
);
INSERT INTO OCCUPANT VALUES
  (1, 'Owen Ueda', 'Legal', 1),
  (2, 'Carla Nakata', 'Audit', 2),
  (3, 'Carla Dunmore', 'Sales', 2),
  (4, 'Uma Holt', 'Legal', 3),
  (5, 'Yusuf Alder', 'Audit', 3),
  (6, 'Greta Castell', 'Sales', 2),
  (7, 'Vera Dunmore', 'Audit', 1),
  (8, 'Greta Rusk', 'Audit', 1);

CREATE TABLE WORK_ORDER (
  WO_ID INTEGER PRIMARY KEY,
  REPORTED_BY INTEGER REFERENCES OCCUPANT(OCC_ID),
  SENT_TO INTEGER REFERENCES CONTRACTOR(CONTR_ID),
  PROBLEM TEXT,
  URGENCY INTEGER,
  RAISED_DT DATE,
  FIXED_DT TEXT,
  PARTS_COST INTEGER,
  LABOUR_COST INTEGER
);
INSERT INTO WORK_ORDER VALUES
  (1, 7, 2, 'Broken door', 2, '2023-03-23', '2022-01-06', 756, 780),
  (2, 2, 1, 'Broken door', 3, '2025-12-18', '2023-12-15', 257, 314),
  (3, 5, 2, 'Broken light', 1, '2021-05-22', '2021-06-25', 536, 44),
  (4, 3, 1, 'Broken door', 5, '2023-05-02', '2023-03-04', 411, 540),
  (5, 6, 1, 'Broken light', 2, '2020-03-07', '2023-01-25', 242, 159),
  (6, 6, 2, 'No heating', 3, '2024-02-06', '2021-07-02', 739, 232),
  (7, 1, 1, 'Blocked sink', 1, '2022-05-06', '2022-09-08', 148, 848),
  (8, 4, 3, 'No heating', 3, '2024-04-09', NULL, 719, 246);
