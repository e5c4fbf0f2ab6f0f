CREATE TABLE EMPLOYEES (
  EMP_NO INTEGER PRIMARY KEY,
  EMP_NAME TEXT,
  DIVISION TEXT,
  START_DT TEXT,
  FULL_TIME TEXT
);
INSERT INTO EMPLOYEES VALUES
  (1, 'Noor Alder', 'Field', '2024-04-08', 'Y'),
  (2, 'Cleo Ibarra', 'Plant', '2022-12-22', 'N'),
  (3, 'Pia Soler', 'Office', '2023-03-21', 'N'),
  (4, 'Cleo Rusk', 'Field', '2025-07-15', 'Y'),
  (5, 'Theo Castell', 'Plant', '2022-11-09', 'N');

CREATE TABLE PROVIDERS (
  PROV_NO INTEGER PRIMARY KEY,
  PROV_NAME TEXT,
  CITY TEXT,
  ACCREDITED TEXT
);
INSERT INTO PROVIDERS VALUES
  (1, 'Farrow Works', 'Bristol', 'N'),
  (2, 'Ueda Partners', 'Porto', 'Y'),
  (3, 'Pryce Partners', 'Denver', 'N'),
  (4, 'Brook Group', 'Bristol', 'Y'),
  (5, 'Nakata Labs', 'Porto', 'N');

CREATE TABLE MODULES (
  MOD_NO INTEGER PRIMARY KEY,
  MOD_TITLE TEXT,
  RUN_BY INTEGER REFERENCES PROVIDERS(PROV_NO),
  HRS INTEGER,
  COST_PP INTEGER,
  MANDATORY TEXT,
  PREREQ INTEGER REFERENCES MODULES(MOD_NO)
);
INSERT INTO MODULES VALUES
  (1, 'Fire Safety', 2, 14, 434, 'Y', 3),
  (2, 'First Aid', 2, 9, 150, 'N', 3),
  (3, 'Data Privacy', 3, 7, 434, 'N', NULL),
  (4, 'Manual Handling', 2, 2, 240, 'N', 2),
  (5, 'Ladder Safety', 3, 11, 21, 'Y', 4);

CREATE TABLE COMPLETIONS (
  EMP INTEGER REFERENCES EMPLOYEES(EMP_NO),
  MODULE INTEGER REFERENCES MODULES(MOD_NO),
  DONE_DT DATE,
  SCORE INTEGER,
  ATTEMPTS INTEGER
);
INSERT INTO COMPLETIONS VALUES
  (2, 1, '2021-08-21', 74, 1),
  (4, 3, '2022-11-15', 99, 1),
  (3, 3, '2024-04-01', 86, 4),
  (4, 1, '2022-08-26', 87, 1),
  (3, 2, '2021-10-15', 49, 2),
  (3, 4, '2025-06-27', 59, 3),
  (4, 4, '2021-05-24', 42, 3),
  (3, 1, '2023-07-01', 62, 2);
