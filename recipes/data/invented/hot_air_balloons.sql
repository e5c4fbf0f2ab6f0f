CREATE TABLE BALLOON (
  REG TEXT PRIMARY KEY,
  NICKNAME TEXT,
  VOLUME INTEGER,
  SEATS INTEGER,
  BUILT INTEGER,
  MAKER TEXT
);
INSERT INTO BALLOON VALUES
  ('GB33', 'Nimbus', 3303, 12, 2019, 'Lindqvist'),
  ('GB23', 'Garnet', 4536, 7, 2012, 'Skyloom'),
  ('GB25', 'Thistle', 10167, 19, 2022, 'Lindqvist'),
  ('GB31', 'Beacon', 7784, 19, 2005, 'Skyloom'),
  ('GB98', 'Willow', 1927, 3, 2000, 'Aerola'),
  ('GB29', 'Quill', 2824, 14, 2008, 'Lindqvist');

CREATE TABLE PILOT (
  LIC_NO INTEGER PRIMARY KEY,
  PNAME TEXT,
  AGE INTEGER,
  TOTAL_HOURS INTEGER,
  NO_OF_FLIGHTS INTEGER
);
INSERT INTO PILOT VALUES
  (1, 'Zeno Norvik', 59, 2287, 1465),
  (2, 'Bram Marrin', 25, 4822, 464),
  (3, 'Zeno Aldren', 33, 2886, 2209),
  (4, 'Dario Dunmoor', 62, 3865, 755),
  (5, 'Vera Selwin', 24, 1674, 571),
  (6, 'Mina Varga', 59, 4633, 625),
  (7, 'Greta Ivers', 57, 4626, 392),
  (8, 'Wim Quarrie', 59, 1067, 1978);

CREATE TABLE MEADOW (
  MID INTEGER PRIMARY KEY,
  MNAME TEXT,
  PARISH TEXT
);
INSERT INTO MEADOW VALUES
  (1, 'Quill Field', 'Birley'),
  (2, 'Kestrel Field', 'Birley'),
  (3, 'Juniper Field', 'Birley'),
  (4, 'Lantern Field', 'Ashcombe'),
  (5, 'Drift Field', 'Coldham'),
  (6, 'Nimbus Field', 'Birley'),
  (7, 'Willow Field', 'Ashcombe'),
  (8, 'Fable Field', 'Coldham');

CREATE TABLE TRIP (
  TRIP_NO INTEGER PRIMARY KEY,
  REG TEXT,
  FLOWN_BY INTEGER,
  TAKEOFF INTEGER,
  LANDING INTEGER,
  PAX INTEGER,
  PEAK_ALT INTEGER,
  FOREIGN KEY (REG) REFERENCES BALLOON (REG),
  FOREIGN KEY (FLOWN_BY) REFERENCES PILOT (LIC_NO),
  FOREIGN KEY (TAKEOFF) REFERENCES MEADOW (MID),
  FOREIGN KEY (LANDING) REFERENCES MEADOW (MID)
);
INSERT INTO TRIP VALUES
  (1, 'GB25', 7, 6, 3, 2, 1443),
  (2, 'GB98', 4, 7, 5, 11, 2596),
  (3, 'GB25', 5, 4, 7, 5, 1195),
  (4, 'GB33', 3, 1, 4, 13, 284),
  (5, 'GB31', 7, 4, 2, 3, 2239),
  (6, 'GB98', 1, 1, 7, 11, 260);
