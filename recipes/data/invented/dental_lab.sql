CREATE TABLE DENTIST (
  DENT_ID INTEGER PRIMARY KEY,
  FNAME TEXT,
  LNAME TEXT,
  CITY TEXT,
  PHONE TEXT,
  EMAIL TEXT
);
INSERT INTO DENTIST VALUES
  (1, 'Mina', 'Galt', 'Graz', '555-0113', 'vera@example.org'),
  (2, 'Cleo', 'Oster', 'Graz', '555-0106', 'cleo@example.org'),
  (3, 'Yara', 'Selwin', 'Perth', '555-0135', 'rosa@example.org'),
  (4, 'Tessa', 'Marrin', 'Perth', '555-0153', 'ada@example.org'),
  (5, 'Zeno', 'Dunmoor', 'Perth', '555-0118', 'sami@example.org'),
  (6, 'Lars', 'Hollin', 'Porto', '555-0137', 'bram@example.org'),
  (7, 'Wim', 'Corvale', 'Bergen', '555-0127', 'otto@example.org');

CREATE TABLE TECHNICIAN (
  TECH_ID INTEGER PRIMARY KEY,
  FNAME TEXT,
  LNAME TEXT,
  HIRE_DT TEXT,
  WAGE INTEGER
);
INSERT INTO TECHNICIAN VALUES
  (1, 'Hugo', 'Rudd', '2021-06-24', 19),
  (2, 'Edith', 'Kestrin', '2020-07-08', 35),
  (3, 'Ada', 'Selwin', '2021-06-27', 36),
  (4, 'Priya', 'Varga', '2025-03-26', 40),
  (5, 'Vera', 'Dunmoor', '2024-02-21', 31),
  (6, 'Wim', 'Marrin', '2025-06-20', 40),
  (7, 'Cleo', 'Quarrie', '2021-10-12', 29),
  (8, 'Kira', 'Jarrow', '2021-11-02', 44);

CREATE TABLE REF_APPLIANCE (
  APPL_CD TEXT PRIMARY KEY,
  APPL_DESC TEXT
);
INSERT INTO REF_APPLIANCE VALUES
  ('RT', 'Crown'),
  ('CR', 'Bridge'),
  ('BR', 'Denture'),
  ('DN', 'Retainer');

CREATE TABLE JOB (
  JOB_ID INTEGER PRIMARY KEY,
  ORDERED_BY INTEGER,
  MADE_BY INTEGER,
  APPL_CD TEXT,
  COST INTEGER,
  DUE_DT DATE,
  RUSH_YN TEXT,
  FOREIGN KEY (ORDERED_BY) REFERENCES DENTIST (DENT_ID),
  FOREIGN KEY (MADE_BY) REFERENCES TECHNICIAN (TECH_ID),
  FOREIGN KEY (APPL_CD) REFERENCES REF_APPLIANCE (APPL_CD)
);
INSERT INTO JOB VALUES
  (1, 6, 6, 'BR', 645, '2020-08-25', 'N'),
  (2, 6, 5, 'BR', 494, '2023-03-13', 'Y'),
  (3, 5, 7, 'RT', 709, '2023-08-13', 'Y'),
  (4, 6, 3, 'RT', 405, '2020-09-03', 'N'),
  (5, 1, 2, 'RT', 247, '2022-10-21', 'Y'),
  (6, 4, 1, 'RT', 220, '2021-06-26', 'Y');
