CREATE TABLE DRUG (
  DRUG_CD INTEGER PRIMARY KEY,
  DRUG_NM TEXT,
  FORM TEXT,
  STRENGTH_MG INTEGER,
  PACK_PRICE REAL,
  GENERIC_IND TEXT
);
INSERT INTO DRUG VALUES
  (1, 'Somnex', 'syrup', 445, 66.89, 'N'),
  (2, 'Lipora', 'syrup', 5, 37.02, 'N'),
  (3, 'Calmera', 'tablet', 249, 24.25, 'Y'),
  (4, 'Dolofen', 'tablet', 22, 60.83, 'Y'),
  (5, 'Ventira', 'inhaler', 369, 46.91, 'N');

CREATE TABLE PRESCRIBER (
  PRESC_CD INTEGER PRIMARY KEY,
  PRESC_NM TEXT,
  SURGERY TEXT
);
INSERT INTO PRESCRIBER VALUES
  (1, 'Dev Okoro', 'Bay Clinic'),
  (2, 'Cleo Voss', 'Bay Clinic'),
  (3, 'Carla Brook', 'Elm Practice'),
  (4, 'Pia Wray', 'Hill Centre'),
  (5, 'Ravi Lindt', 'Elm Practice');

CREATE TABLE PATIENT (
  PAT_CD INTEGER PRIMARY KEY,
  PAT_NM TEXT,
  AGE INTEGER,
  SEX TEXT,
  POSTCODE TEXT
);
INSERT INTO PATIENT VALUES
  (1, 'Uma Yates', 90, 'F', 'PK639'),
  (2, 'Noor Pryce', 85, 'F', 'PR501'),
  (3, 'Mina Wray', 66, 'F', 'PK961'),
  (4, 'Yusuf Moreau', 11, 'M', 'PX568'),
  (5, 'Sana Wray', 74, 'M', 'PM120');

CREATE TABLE RX (
  RX_NO INTEGER PRIMARY KEY,
  PAT INTEGER REFERENCES PATIENT(PAT_CD),
  WRITTEN_BY INTEGER REFERENCES PRESCRIBER(PRESC_CD),
  DRUG INTEGER REFERENCES DRUG(DRUG_CD),
  PACKS INTEGER,
  REFILLS_LEFT INTEGER,
  FILL_DT TEXT
);
INSERT INTO RX VALUES
  (1, 2, 1, 2, 2, 0, '2020-04-08'),
  (2, 4, 2, 4, 2, 5, '2023-10-19'),
  (3, 4, 3, 3, 1, 3, '2025-11-20'),
  (4, 1, 2, 2, 2, 5, '2022-11-28'),
  (5, 2, 1, 3, 5, 0, '2023-07-02'),
  (6, 4, 2, 4, 6, 2, '2022-12-14'),
  (7, 4, 1, 4, 6, 3, '2023-09-01'),
  (8, 3, 1, 1, 6, 2, '2024-12-05');
