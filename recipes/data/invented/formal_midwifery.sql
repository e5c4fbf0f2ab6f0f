CREATE TABLE STAFF (
  STAFF_NO INTEGER PRIMARY KEY,
  FIRST_NM TEXT,
  LAST_NM TEXT,
  GRADE TEXT,
  SALARY INTEGER,
  HIRE_DT DATE
);
INSERT INTO STAFF VALUES
  (1, 'Sunil', 'Ueda', 'lead', 30231, '2022-08-19'),
  (2, 'Pavel', 'Jansen', 'lead', 57317, '2024-02-28'),
  (3, 'Carys', 'Brandt', 'junior', 52813, '2021-09-07'),
  (4, 'Umar', 'Abara', 'lead', 54770, '2024-02-04'),
  (5, 'Odile', 'Kovac', 'senior', 31107, '2023-07-16'),
  (6, 'Lars', 'Walsh', 'lead', 53405, '2022-02-14'),
  (7, 'Tova', 'Lind', 'senior', 33403, '2024-04-04'),
  (8, 'Zoltan', 'Fofana', 'junior', 45981, '2022-08-15'),
  (9, 'Ada', 'Ito', 'lead', 60513, '2023-12-24'),
  (10, 'Greta', 'Haddad', 'lead', 45169, '2023-01-06');

CREATE TABLE MOTHER (
  MOTHER_NO INTEGER PRIMARY KEY,
  FULL_NM TEXT,
  AGE INTEGER,
  CITY TEXT,
  OCCUPATION TEXT,
  PHONE TEXT
);
INSERT INTO MOTHER VALUES
  (1, 'Ada Silva', 28, 'Kelso', 'lawyer', '555-0126'),
  (2, 'Umar Quinn', 20, 'Lydney', 'baker', '555-0126'),
  (3, 'Keiko Dunne', 19, 'Selby', 'nurse', '555-0113'),
  (4, 'Elif Rao', 43, 'Thornby', 'teacher', NULL),
  (5, 'Rosa Tanaka', 36, 'Penrith', 'baker', '555-0188'),
  (6, 'Hamid Silva', 43, 'Kelso', 'teacher', '555-0172'),
  (7, 'Pavel Silva', 18, 'Penrith', 'lawyer', '555-0188'),
  (8, 'Greta Petrov', 28, 'Penrith', 'teacher', '555-0141');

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
  (1, 7, 5, '2022-05-04', 'water', 'girl', 3.5, 10),
  (2, 7, 5, '2024-08-04', 'water', 'boy', 4.4, 22),
  (3, 1, 2, '2021-12-24', 'caesarean', 'girl', 2.4, 8),
  (4, 6, 5, '2024-03-08', 'natural', 'girl', 3.3, 17),
  (5, 2, 2, '2021-03-23', 'caesarean', 'girl', 3.5, 22),
  (6, 5, 5, '2023-03-01', 'caesarean', 'girl', 4.2, 21),
  (7, 2, 9, '2022-02-22', 'natural', 'boy', 2.2, 10),
  (8, 3, 9, '2024-04-14', 'caesarean', 'girl', 2.8, 9),
  (9, 2, 3, '2022-01-28', 'caesarean', 'girl', 4.1, 19),
  (10, 4, 2, '2022-04-26', 'natural', 'boy', 4.5, 24),
  (11, 5, 8, '2022-04-08', 'natural', 'girl', 2.8, 24),
  (12, 6, 1, '2021-09-15', 'natural', 'boy', 3.0, 10),
  (13, 6, 1, '2023-11-23', 'water', 'girl', 2.9, 3),
  (14, 4, 3, '2023-09-10', 'caesarean', 'girl', 4.4, 15),
  (15, 3, 2, '2023-05-15', 'water', 'boy', 4.7, 11),
  (16, 2, 8, '2024-06-21', 'water', 'boy', 3.4, 21),
  (17, 3, 2, '2023-02-14', 'caesarean', 'boy', 3.2, 3),
  (18, 3, 8, '2021-05-01', 'natural', 'girl', 2.6, 22),
  (19, 5, 1, '2024-01-01', 'water', 'girl', 2.2, 17);
