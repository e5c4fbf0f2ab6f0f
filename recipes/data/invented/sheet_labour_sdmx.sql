CREATE TABLE DF_LFS_A (
  REF_AREA TEXT,
  SEX TEXT,
  TIME_PERIOD INTEGER,
  UNEMP_RATE REAL,
  EMP_THS INTEGER,
  AVG_HRS_WK REAL,
  MED_WAGE_EUR INTEGER,
  OBS_STATUS TEXT
);
INSERT INTO DF_LFS_A VALUES
  ('Norland', 'Female', 2022, 7.7, 1626, 30.9, 33949, 'final'),
  ('Norland', 'Female', 2023, 3.8, 1555, 30.6, 31540, 'estimate'),
  ('Norland', 'Female', 2024, 11.4, 2142, 38.7, 26496, 'final'),
  ('Norland', 'Male', 2022, 8.6, 1445, 30.5, 39868, 'estimate'),
  ('Norland', 'Male', 2023, 4.6, 1437, 41.6, 25154, 'final'),
  ('Norland', 'Male', 2024, 4.1, 1310, 37.0, 25901, 'final'),
  ('Sudmark', 'Female', 2022, 12.2, 1960, 33.6, 26211, 'final'),
  ('Sudmark', 'Female', 2023, 6.3, 1327, 40.8, 32690, 'final'),
  ('Sudmark', 'Female', 2024, 5.3, 745, 37.2, 35707, 'final'),
  ('Sudmark', 'Male', 2022, 9.8, 1032, 33.5, 49905, 'estimate'),
  ('Sudmark', 'Male', 2023, 8.0, 1588, 29.3, 31751, 'final'),
  ('Sudmark', 'Male', 2024, 7.1, 1158, 29.1, 33367, 'final'),
  ('Vestria', 'Female', 2022, 4.5, 1202, 31.0, 30396, 'final'),
  ('Vestria', 'Female', 2023, 4.0, 750, 36.5, 43788, 'estimate'),
  ('Vestria', 'Female', 2024, 10.5, 800, 32.1, 39200, 'final'),
  ('Vestria', 'Male', 2022, 2.9, 2255, 36.4, 29832, 'estimate'),
  ('Vestria', 'Male', 2023, 2.7, 845, 41.9, 48850, 'final'),
  ('Vestria', 'Male', 2024, 3.4, 2350, 37.1, 48679, 'estimate');
