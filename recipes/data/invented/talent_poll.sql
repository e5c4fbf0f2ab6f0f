CREATE TABLE AREAS (
  AREA_NO INTEGER PRIMARY KEY,
  REGION TEXT,
  DIAL_PREFIX INTEGER
);
INSERT INTO AREAS VALUES
  (1, 'Coast', 624),
  (2, 'North', 713),
  (3, 'Coast', 385),
  (4, 'South', 869),
  (5, 'North', 716),
  (6, 'North', 420);

CREATE TABLE ACTS (
  ACT_NO INTEGER PRIMARY KEY,
  ACT_NAME TEXT,
  TALENT TEXT,
  MEMBERS INTEGER,
  HOME_AREA INTEGER,
  FOREIGN KEY (HOME_AREA) REFERENCES AREAS (AREA_NO)
);
INSERT INTO ACTS VALUES
  (1, 'Magic Mo', 'magic', 3, 2),
  (2, 'Tap Twins', 'dance', 1, 5),
  (3, 'Sky Ribbons', 'circus', 10, 4),
  (4, 'The Jugglers', 'dance', 6, 5),
  (5, 'Mini Magic', 'dance', 4, 2);

CREATE TABLE BALLOTS (
  BALLOT_ID INTEGER PRIMARY KEY,
  CAST_FOR INTEGER,
  CAST_IN INTEGER,
  METHOD TEXT,
  CAST_ON DATE,
  FOREIGN KEY (CAST_FOR) REFERENCES ACTS (ACT_NO),
  FOREIGN KEY (CAST_IN) REFERENCES AREAS (AREA_NO)
);
INSERT INTO BALLOTS VALUES
  (1, 3, 3, 'app', '2023-09-16'),
  (2, 4, 5, 'app', '2019-04-10'),
  (3, 1, 3, 'app', '2024-02-08'),
  (4, 1, 4, 'text', '2022-06-27'),
  (5, 4, 2, 'text', '2022-04-16'),
  (6, 2, 2, 'app', '2025-08-05'),
  (7, 3, 5, 'text', '2022-06-12'),
  (8, 2, 5, 'call', '2025-05-20');
