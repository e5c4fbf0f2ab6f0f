CREATE TABLE STAFF (
  STAFF_NO INTEGER PRIMARY KEY,
  FIRST_NM TEXT,
  LAST_NM TEXT,
  GRADE TEXT,
  SALARY INTEGER,
  HIRE_DT DATE
);
INSERT INTO STAFF VALUES
  (1, 'Sunil', 'Okafor', 'lead', 31262, '2023-11-16'),
  (2, 'Pavel', 'Ueda', 'lead', 49420, '2023-04-15'),
  (3, 'Carys', 'Jansen', 'lead', 54666, '2024-02-28'),
  (4, 'Umar', 'Brandt', 'lead', 30231, '2021-09-07'),
  (5, 'Odile', 'Abara', 'lead', 57317, '2024-02-04'),
  (6, 'Lars', 'Kovac', 'lead', 52813, '2023-07-16'),
  (7, 'Tova', 'Walsh', 'senior', 54770, '2022-02-14'),
  (8, 'Zoltan', 'Lind', 'senior', 31107, '2024-04-04'),
  (9, 'Ada', 'Fofana', 'senior', 53405, '2022-08-15'),
  (10, 'Greta', 'Ito', 'junior', 33403, '2023-12-24');

CREATE TABLE MOTHER (
  MOTHER_NO INTEGER PRIMARY KEY,
  FULL_NM TEXT,
  AGE INTEGER,
  CITY TEXT,
  OCCUPATION TEXT,
  PHONE TEXT
);
INSERT INTO MOTHER VALUES
  (1, 'Lars Okafor', 28, 'Lydney', 'baker', '555-0113'),
  (2, 'Bram Quinn', 41, 'Brindle', 'nurse', '555-0141'),
  (3, 'Greta Young', 38, 'Ashby', 'teacher', '555-0113'),
  (4, 'Ada Silva', 36, 'Brindle', 'nurse', NULL),
  (5, 'Umar Quinn', 20, 'Selby', 'baker', '555-0141'),
  (6, 'Keiko Dunne', 44, 'Brindle', 'baker', '555-0188'),
  (7, 'Elif Rao', 26, 'Brindle', 'teacher', '555-0126'),
  (8, 'Rosa Tanaka', 28, 'Corwen', 'lawyer', '555-0172');

CREATE TABLE BIRTH (
  BIRTH_NO INTEGER PRIMARY KEY,
  MOTHER_NO INTEGER REFERENCES MOTHER(MOTHER_NO),
  STAFF_NO INTEGER REFERENCES STAFF(STAFF_NO),
  BIRTH_DT DATE,
  METHOD TEXT,
  GENDER TEXT,
  WT REAL,
  DURATION INTEGER
);
INSERT INTO BIRTH VALUES
  (1, 6, 5, '2021-09-08', 'natural', 'girl', 4.3, 18),
  (2, 4, 5, '2023-02-17', 'caesarean', 'boy', 2.4, 3),
  (3, 7, 5, '2024-08-04', 'natural', 'girl', 3.5, 12),
  (4, 7, 2, '2021-12-24', 'natural', 'girl', 3.9, 10),
  (5, 1, 5, '2024-03-08', 'caesarean', 'boy', 3.1, 22),
  (6, 6, 2, '2021-03-23', 'natural', 'girl', 3.3, 8),
  (7, 2, 5, '2023-03-01', 'natural', 'boy', 2.6, 17),
  (8, 5, 9, '2022-02-22', 'water', 'girl', 4.8, 22),
  (9, 2, 9, '2024-04-14', 'water', 'girl', 2.6, 21),
  (10, 3, 3, '2022-01-28', 'caesarean', 'boy', 3.1, 10),
  (11, 2, 2, '2022-04-26', 'natural', 'girl', 3.2, 9),
  (12, 4, 8, '2022-04-08', 'caesarean', 'boy', 2.9, 19),
  (13, 5, 1, '2021-09-15', 'water', 'boy', 4.2, 24),
  (14, 6, 1, '2023-11-23', 'natural', 'boy', 2.1, 24),
  (15, 6, 3, '2023-09-10', 'water', 'boy', 3.5, 10),
  (16, 4, 2, '2023-05-15', 'water', 'girl', 4.3, 3),
  (17, 3, 8, '2024-06-21', 'natural', 'girl', 4.5, 15),
  (18, 2, 2, '2023-02-14', 'water', 'girl', 2.5, 11),
  (19, 3, 8, '2021-05-01', 'caesarean', 'boy', 3.3, 21);
