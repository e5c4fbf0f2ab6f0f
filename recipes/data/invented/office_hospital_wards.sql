CREATE TABLE ward (
  ward_code INTEGER PRIMARY KEY,
  ward_name TEXT,
  speciality TEXT,
  number_of_beds INTEGER,
  avg_stay_days REAL
);
INSERT INTO ward VALUES
  (1, 'Cedar', 'trauma', 22, 11.85),
  (2, 'Rowan', 'cardiac', 35, 1.94),
  (3, 'Maple', 'maternity', 11, 1.91),
  (4, 'Juniper', 'maternity', 39, 3.15);

CREATE TABLE consultant (
  staff_code INTEGER PRIMARY KEY,
  surname TEXT,
  forename TEXT,
  years_in_post INTEGER
);
INSERT INTO consultant VALUES
  (1, 'Lindt', 'Hugo', 2),
  (2, 'Farrow', 'Uma', 9),
  (3, 'Eriks', 'Mina', 13),
  (4, 'Voss', 'Ada', 30),
  (5, 'Joshi', 'Edda', 18);

CREATE TABLE inpatient (
  nhs_ref INTEGER PRIMARY KEY,
  full_name TEXT,
  age INTEGER,
  blood_group TEXT,
  smoker TEXT
);
INSERT INTO inpatient VALUES
  (1, 'Dev Alder', 19, 'A', 'Y'),
  (2, 'Yusuf Joshi', 8, 'A', 'N'),
  (3, 'Cleo Holt', 75, 'O', 'N'),
  (4, 'Marcus Pryce', 7, 'B', 'N'),
  (5, 'Otto Pryce', 9, 'AB', 'Y');

CREATE TABLE admission (
  adm_no INTEGER PRIMARY KEY,
  patient INTEGER REFERENCES inpatient(nhs_ref),
  ward INTEGER REFERENCES ward(ward_code),
  under_care_of INTEGER REFERENCES consultant(staff_code),
  admitted DATE,
  discharged DATE,
  diagnosis TEXT,
  total_cost INTEGER
);
INSERT INTO admission VALUES
  (1, 4, 3, 1, '2024-10-15', '2025-11-02', 'angina', 1203),
  (2, 1, 2, 3, '2020-01-05', '2022-05-12', 'pneumonia', 2375),
  (3, 3, 1, 3, '2025-05-28', '2022-10-01', 'angina', 14873),
  (4, 1, 3, 3, '2021-02-21', '2022-12-27', 'pneumonia', 1273),
  (5, 2, 1, 1, '2024-07-18', '2023-08-05', 'pneumonia', 12944),
  (6, 2, 3, 4, '2021-10-03', '2020-05-13', 'fracture', 1993),
  (7, 2, 3, 4, '2022-04-05', '2023-08-26', 'fracture', 3968),
  (8, 3, 1, 1, '2021-12-06', NULL, 'angina', 20164);
