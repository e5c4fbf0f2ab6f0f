CREATE TABLE COURTHOUSE (
  COURT_ID INTEGER PRIMARY KEY,
  COURT_NAME TEXT,
  TOWN TEXT,
  ROOMS INTEGER
);
INSERT INTO COURTHOUSE VALUES
  (1, 'Selby Court', 'Ashby', 16),
  (2, 'Lydney Court', 'Norwick', 3),
  (3, 'Norwick Court', 'Thornby', 2),
  (4, 'Oakham Court', 'Thornby', 18),
  (5, 'Penrith Court', 'Thornby', 18),
  (6, 'Upwell Court', 'Upwell', 3),
  (7, 'Redcliff Court', 'Norwick', 8),
  (8, 'Dunmore Court', 'Ashby', 11),
  (9, 'Farley Court', 'Norwick', 11),
  (10, 'Thornby Court', 'Thornby', 10),
  (11, 'Kelso Court', 'Thornby', 20);

CREATE TABLE JUDGE (
  JUDGE_ID INTEGER PRIMARY KEY,
  JUDGE_NAME TEXT,
  COURT_ID INTEGER REFERENCES COURTHOUSE(COURT_ID),
  YEARS_ON_BENCH INTEGER,
  GENDER TEXT
);
INSERT INTO JUDGE VALUES
  (1, 'Greta Lind', 7, 28, 'female'),
  (2, 'Omar Quinn', 10, 5, 'female'),
  (3, 'Rosa Dunne', 1, 21, 'female'),
  (4, 'Greta Ito', 1, 15, 'female'),
  (5, 'Yara Varga', 4, 5, 'male'),
  (6, 'Bram Brandt', 4, 18, 'female'),
  (7, 'Greta Young', 9, 21, 'male'),
  (8, 'Lars Abara', 7, 20, 'female'),
  (9, 'Tova Okafor', 7, 19, 'male');

CREATE TABLE TRIAL (
  TRIAL_ID INTEGER PRIMARY KEY,
  JUDGE_ID INTEGER REFERENCES JUDGE(JUDGE_ID),
  DEFENDANT TEXT,
  OFFENCE TEXT,
  VERDICT TEXT,
  DAYS INTEGER,
  START_DT DATE
);
INSERT INTO TRIAL VALUES
  (1, 6, 'Pavel Brandt', 'theft', 'acquitted', 27, '2023-10-07'),
  (2, 1, 'Ines Walsh', 'arson', 'acquitted', 28, '2022-03-27'),
  (3, 4, 'Keiko Gruber', 'fraud', 'guilty', 35, '2021-02-05'),
  (4, 6, 'Zoltan Young', 'fraud', 'hung', 37, '2023-10-09'),
  (5, 6, 'Umar Tanaka', 'assault', 'hung', 36, '2023-11-22'),
  (6, 3, 'Greta Ueda', 'assault', 'hung', 7, '2021-05-01'),
  (7, 5, 'Mira Jansen', 'fraud', 'hung', 26, '2023-01-27'),
  (8, 4, 'Rosa Dunne', 'fraud', 'hung', 10, '2024-11-27'),
  (9, 5, 'Carys Okafor', 'fraud', 'guilty', 14, '2023-08-05');

CREATE TABLE JUROR (
  JUROR_ID INTEGER PRIMARY KEY,
  JUROR_NAME TEXT,
  OCCUPATION TEXT,
  AGE INTEGER,
  TOWN TEXT,
  EDUCATION TEXT
);
INSERT INTO JUROR VALUES
  (1, 'Ada Young', 'teacher', 61, 'Redcliff', 'university'),
  (2, 'Carys Eklund', 'clerk', 56, 'Corwen', 'primary'),
  (3, 'Farid Quinn', 'clerk', 27, 'Ashby', 'secondary'),
  (4, 'Carys Quinn', 'teacher', 34, 'Farley', 'secondary'),
  (5, 'Umar Lind', 'chef', 47, 'Selby', 'university'),
  (6, 'Greta Ito', 'chef', 68, 'Farley', 'university'),
  (7, 'Hamid Eklund', 'plumber', 72, 'Redcliff', 'secondary'),
  (8, 'Keiko Costa', 'plumber', 49, 'Corwen', 'primary'),
  (9, 'Odile Walsh', 'teacher', 42, 'Selby', 'university'),
  (10, 'Ada Abara', 'teacher', 34, 'Selby', 'primary');

CREATE TABLE SERVICE (
  TRIAL_ID INTEGER REFERENCES TRIAL(TRIAL_ID),
  JUROR_ID INTEGER REFERENCES JUROR(JUROR_ID),
  SEAT_NO INTEGER,
  ALLOWANCE INTEGER
);
INSERT INTO SERVICE VALUES
  (5, 7, 6, 776),
  (7, 2, 1, 324),
  (2, 7, 12, 745),
  (8, 8, 2, 665),
  (4, 3, 12, 79),
  (6, 2, 1, 533),
  (3, 8, 4, 786),
  (2, 9, 5, 421),
  (2, 6, 1, 596),
  (6, 7, 10, 513),
  (1, 6, 4, 662),
  (5, 5, 2, 849),
  (4, 9, 2, 414),
  (5, 1, 10, 812),
  (3, 6, 8, 249),
  (4, 6, 10, 623),
  (2, 9, 2, 229),
  (5, 6, 7, 483),
  (7, 3, 3, 678);
