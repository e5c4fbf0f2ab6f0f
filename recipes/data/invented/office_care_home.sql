CREATE TABLE WING (
  WING_NO INTEGER PRIMARY KEY,
  WING_NAME TEXT,
  BEDS INTEGER,
  WEEKLY_FEE INTEGER
);
INSERT INTO WING VALUES
  (1, 'Heather', 30, 1428),
  (2, 'Thistle', 28, 1345),
  (3, 'Bluebell', 13, 1409),
  (4, 'Primrose', 30, 1298);

CREATE TABLE RESIDENT (
  RES_NO INTEGER PRIMARY KEY,
  RES_NAME TEXT,
  AGE INTEGER,
  WING INTEGER REFERENCES WING(WING_NO),
  FUNDING TEXT,
  MOVED_IN DATE,
  USES_WHEELCHAIR TEXT
);
INSERT INTO RESIDENT VALUES
  (1, 'Ada Wray', 100, 2, 'council', '2023-01-12', 'N'),
  (2, 'Kira Ueda', 69, 3, 'council', '2022-12-21', 'Y'),
  (3, 'Ines Eriks', 77, 2, 'mixed', '2022-08-18', 'N'),
  (4, 'Hugo Moreau', 70, 1, 'council', '2021-12-07', 'Y'),
  (5, 'Noor Joshi', 87, 3, 'private', '2021-05-12', 'N'),
  (6, 'Zoe Okoro', 80, 1, 'mixed', '2022-11-01', 'Y'),
  (7, 'Greta Yates', 73, 3, 'council', '2022-09-26', 'N'),
  (8, 'Marcus Eriks', 75, 2, 'private', '2021-09-01', 'N');

CREATE TABLE RELATIVE (
  REL_NO INTEGER PRIMARY KEY,
  REL_NAME TEXT,
  OF_RESIDENT INTEGER REFERENCES RESIDENT(RES_NO),
  RELATION TEXT,
  TEL TEXT
);
INSERT INTO RELATIVE VALUES
  (1, 'Kira Dunmore', 4, 'daughter', '555-0171'),
  (2, 'Cleo Rusk', 5, 'spouse', '555-0193'),
  (3, 'Zoe Voss', 7, 'daughter', '555-0126'),
  (4, 'Carla Farrow', 6, 'daughter', '555-0137'),
  (5, 'Ravi Moreau', 5, 'son', '555-0110'),
  (6, 'Cleo Ibarra', 7, 'daughter', '555-0194'),
  (7, 'Zoe Castell', 7, 'spouse', '555-0197'),
  (8, 'Dev Alder', 1, 'spouse', '555-0121');

CREATE TABLE ACTIVITY (
  ACT_NO INTEGER PRIMARY KEY,
  ACT_NAME TEXT,
  DAY_OF_WEEK TEXT
);
INSERT INTO ACTIVITY VALUES
  (1, 'Choir', 'Friday'),
  (2, 'Bingo', 'Friday'),
  (3, 'Gardening', 'Sunday'),
  (4, 'Chair Yoga', 'Tuesday');

CREATE TABLE TAKES_PART (
  RES INTEGER REFERENCES RESIDENT(RES_NO),
  ACT INTEGER REFERENCES ACTIVITY(ACT_NO),
  TIMES_ATTENDED INTEGER
);
INSERT INTO TAKES_PART VALUES
  (4, 3, 38),
  (5, 3, 34),
  (4, 2, 20),
  (5, 2, 7),
  (7, 3, 50),
  (4, 2, 21),
  (6, 3, 38),
  (6, 3, 5);
