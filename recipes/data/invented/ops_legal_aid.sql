CREATE TABLE OFFICE (
  OFFICE_CD INTEGER PRIMARY KEY,
  OFFICE_NAME TEXT,
  CITY TEXT
);
INSERT INTO OFFICE VALUES
  (1, 'Bridge Street', 'Tampa'),
  (2, 'Court Square', 'Tampa'),
  (3, 'Docklands', 'Cardiff'),
  (4, 'Eastside', 'Dublin'),
  (5, 'Fountain Row', 'Dublin'),
  (6, 'Guildhall', 'Cardiff');

CREATE TABLE ADVISER (
  ADVISER_ID INTEGER PRIMARY KEY,
  FIRST_NM TEXT,
  LAST_NM TEXT,
  OFFICE_CD INTEGER REFERENCES OFFICE(OFFICE_CD),
  ROLE TEXT,
  RATE_PER_HR INTEGER,
  SUPERVISOR_ID INTEGER REFERENCES ADVISER(ADVISER_ID)
);
INSERT INTO ADVISER VALUES
  (1, 'Jen', 'Carr', 4, 'trainee', 57, NULL),
  (2, 'Hana', 'Moreau', 5, 'trainee', 82, 1),
  (3, 'Rania', 'Fofana', 2, 'solicitor', 98, 1),
  (4, 'Yusuf', 'Vargas', 4, 'paralegal', 157, 3),
  (5, 'Bianca', 'Ueda', 1, 'solicitor', 196, 2),
  (6, 'Ximena', 'Jansen', 3, 'trainee', 126, 2),
  (7, 'Gus', 'Zielinski', 5, 'solicitor', 96, 2),
  (8, 'Uma', 'Eriksen', 2, 'paralegal', 48, 3),
  (9, 'Pablo', 'Novak', 3, 'solicitor', 126, 1),
  (10, 'Carla', 'Ferreira', 1, 'paralegal', 128, 3),
  (11, 'Ines', 'Nunez', 4, 'paralegal', 60, 2),
  (12, 'Greta', 'Brandt', 3, 'trainee', 172, 4),
  (13, 'Farid', 'Sato', 2, 'solicitor', 58, 1),
  (14, 'Hugo', 'Horvat', 4, 'paralegal', 110, 3);

CREATE TABLE CLIENT (
  CLIENT_ID INTEGER PRIMARY KEY,
  CLIENT_NM TEXT,
  CITY TEXT,
  LANGUAGE TEXT,
  MONTHLY_INCOME INTEGER,
  DEPENDANTS INTEGER,
  INTERPRETER_IND BOOLEAN
);
INSERT INTO CLIENT VALUES
  (1, 'Amal Yusuf', 'Dublin', 'Arabic', 2243, 1, 1),
  (2, 'Uma Pike', 'Bristol', 'Somali', 1084, 5, 0),
  (3, 'Ines Cho', 'Leeds', 'Polish', 333, 2, 1),
  (4, 'Dev Nunez', 'Dublin', 'English', 195, 4, 0),
  (5, 'Bianca Abbott', 'Utrecht', 'Arabic', 391, 0, 1),
  (6, 'Kofi Kaur', 'Utrecht', 'Polish', 1115, 1, 0),
  (7, 'Tariq Reyes', 'Bristol', 'Polish', 734, 0, 0),
  (8, 'Amara Novak', 'Dublin', 'English', 1263, 2, 0),
  (9, 'Ximena Vargas', 'Leeds', 'Somali', 858, 5, 1),
  (10, 'Omar Rossi', 'Bristol', 'Somali', 2448, 4, 0),
  (11, 'Aidan Yilmaz', 'Dublin', 'Arabic', 20, 4, 1),
  (12, 'Hugo Sato', 'Leeds', 'English', 125, 0, 1),
  (13, 'Lena Fofana', 'Leeds', 'English', 711, 0, 1),
  (14, 'Jade Costa', 'Utrecht', 'Polish', 838, 0, 0);

CREATE TABLE MATTER (
  MATTER_ID INTEGER PRIMARY KEY,
  FILE_REF TEXT,
  CLIENT_ID INTEGER REFERENCES CLIENT(CLIENT_ID),
  LEAD_ADVISER INTEGER REFERENCES ADVISER(ADVISER_ID),
  AREA TEXT,
  OPEN_DT DATE,
  CLOSE_DT DATE,
  RESULT TEXT,
  AWARD_AMT INTEGER,
  FUNDING_CAP INTEGER,
  URGENT_IND BOOLEAN
);
INSERT INTO MATTER VALUES
  (1, 'LA310', 13, 2, 'employment', '2021-10-30', '2022-05-03', 'lost', 8050, 5900, 0),
  (2, 'LA422', 7, 4, 'employment', '2025-04-03', NULL, 'won', 16550, 3350, 1),
  (3, 'LA581', 6, 8, 'housing', '2024-08-12', '2025-02-21', 'won', 7800, 5800, 1),
  (4, 'LA675', 11, 5, 'immigration', '2025-04-27', NULL, 'won', 900, 3650, 1),
  (5, 'LA287', 13, 9, 'employment', '2024-09-29', '2024-10-26', 'settled', 17150, 8050, 0),
  (6, 'LA930', 1, 8, 'debt', '2025-02-09', NULL, 'settled', 5450, 5100, 1),
  (7, 'LA245', 12, 2, 'debt', '2025-03-02', '2025-04-12', 'lost', 2300, 2150, 1),
  (8, 'LA316', 2, 12, 'debt', '2025-05-09', '2025-10-27', 'settled', 16250, 3300, 0),
  (9, 'LA918', 9, 6, 'immigration', '2024-08-02', '2025-02-03', NULL, 15150, 7900, 0),
  (10, 'LA515', 12, 4, 'housing', '2022-06-02', '2022-09-07', 'settled', 2500, 8300, 0),
  (11, 'LA786', 1, 9, 'family', '2024-03-16', '2024-06-07', 'lost', 5250, 2750, 0),
  (12, 'LA290', 1, 5, 'immigration', '2025-06-12', '2025-10-13', NULL, 3950, 3100, 1),
  (13, 'LA964', 4, 10, 'housing', '2023-09-06', '2024-01-12', 'won', 700, 2000, 1),
  (14, 'LA121', 7, 7, 'family', '2024-11-02', '2025-03-04', NULL, 5700, 5850, 0);

CREATE TABLE HEARING (
  HEARING_ID INTEGER PRIMARY KEY,
  MATTER_ID INTEGER REFERENCES MATTER(MATTER_ID),
  HEARING_DT DATE,
  VENUE TEXT,
  JUDGE TEXT,
  LENGTH_MIN INTEGER,
  ADJOURNED_IND BOOLEAN,
  REMOTE_IND BOOLEAN
);
INSERT INTO HEARING VALUES
  (1, 2, '2025-06-01', 'Tribunal', 'Hugo Abbott', 199, 1, 0),
  (2, 8, '2025-06-12', 'High Court', 'Kofi Iqbal', 268, 0, 1),
  (3, 1, '2025-04-26', 'Tribunal', 'Dana Cho', 177, 0, 1),
  (4, 7, '2025-04-03', 'County Court', 'Bianca Ueda', 72, 0, 0),
  (5, 4, '2025-05-14', 'County Court', 'Gus Brandt', 223, 1, 1),
  (6, 12, '2025-03-10', 'Tribunal', 'Chidi Vargas', 153, 1, 0),
  (7, 9, '2025-07-09', 'High Court', 'Hana Sato', 213, 0, 1),
  (8, 4, '2025-07-11', 'County Court', 'Omar Jansen', 311, 0, 0),
  (9, 13, '2025-04-17', 'Tribunal', 'Amara Baptiste', 332, 1, 0),
  (10, 7, '2025-05-09', 'High Court', 'Emil Eriksen', 111, 1, 0),
  (11, 8, '2025-05-09', 'County Court', 'Farid Mbeki', 109, 0, 0),
  (12, 6, '2025-05-21', 'High Court', 'Wes Petrov', 338, 0, 1),
  (13, 9, '2025-02-26', 'Tribunal', 'Greta Costa', 200, 1, 0),
  (14, 11, '2025-06-09', 'High Court', 'Jade Gill', 67, 1, 0),
  (15, 7, '2025-05-17', 'Tribunal', 'Lena Ferreira', 199, 0, 1),
  (16, 8, '2025-05-07', 'County Court', 'Zoe Quinn', 116, 0, 1),
  (17, 9, '2025-05-13', 'County Court', 'Marco Lindqvist', 316, 0, 1),
  (18, 3, '2025-05-08', 'Tribunal', 'Pablo Yilmaz', 279, 1, 0),
  (19, 9, '2025-04-24', 'County Court', 'Nils Okoye', 150, 1, 1),
  (20, 2, '2025-07-02', 'High Court', 'Mona Kaur', 179, 1, 1);

CREATE TABLE TIME_REC (
  REC_ID INTEGER PRIMARY KEY,
  MATTER_ID INTEGER REFERENCES MATTER(MATTER_ID),
  WORK_DT DATE,
  WORK_TYPE TEXT,
  MINS INTEGER,
  COST_AMT REAL
);
INSERT INTO TIME_REC VALUES
  (1, 11, '2024-02-01', 'drafting', 61, 13.15),
  (2, 1, '2025-01-23', 'travel', 101, 413.32),
  (3, 7, '2025-04-28', 'advocacy', 50, 189.83),
  (4, 2, '2025-03-25', 'travel', 138, 267.05),
  (5, 6, '2024-12-30', 'drafting', 59, 375.83),
  (6, 5, '2025-06-14', 'travel', 106, 569.23),
  (7, 9, '2022-04-01', 'advice', 261, 278.09),
  (8, 8, '2025-04-12', 'advocacy', 220, 625.15),
  (9, 2, '2025-06-09', 'drafting', 284, 550.16),
  (10, 3, '2025-05-13', 'travel', 143, 446.07),
  (11, 13, '2024-06-27', 'advice', 237, 140.76),
  (12, 13, '2024-11-09', 'travel', 199, 646.24),
  (13, 1, '2025-06-17', 'advocacy', 95, 221.37),
  (14, 13, '2024-03-30', 'advice', 47, 666.67),
  (15, 5, '2025-06-06', 'advice', 10, 336.43),
  (16, 6, '2025-06-15', 'advocacy', 291, 693.77),
  (17, 7, '2025-03-06', 'drafting', 30, 79.08),
  (18, 6, '2025-02-18', 'advice', 113, 441.5),
  (19, 13, '2025-06-04', 'advocacy', 194, 576.21),
  (20, 2, '2025-06-01', 'drafting', 51, 259.03);
