CREATE TABLE Unit (
  UNIT_ID INTEGER PRIMARY KEY,
  UNIT_NAME TEXT,
  CHAIRS INTEGER,
  TOWN TEXT
);
INSERT INTO Unit VALUES
  (1, 'Lantern Clinic', 20, 'Perth'),
  (2, 'Drift Clinic', 10, 'Halifax'),
  (3, 'Zephyr Clinic', 21, 'Perth'),
  (4, 'Indigo Clinic', 22, 'Halifax'),
  (5, 'Saffron Clinic', 11, 'Quito'),
  (6, 'Alder Clinic', 20, 'Denver');

CREATE TABLE Nurse (
  NURSE_ID INTEGER PRIMARY KEY,
  NAME TEXT,
  BAND INTEGER,
  UNIT_ID INTEGER,
  PART_TIME TEXT,
  FOREIGN KEY (UNIT_ID) REFERENCES Unit (UNIT_ID)
);
INSERT INTO Nurse VALUES
  (1, 'Quinn Elvik', 6, 5, 'N'),
  (2, 'Yara Ivers', 6, 2, 'N'),
  (3, 'Yara Quarrie', 7, 3, 'Y'),
  (4, 'Mina Jarrow', 7, 3, 'N'),
  (5, 'Ada Lomax', 6, 1, 'N'),
  (6, 'Wim Varga', 8, 5, 'N');

CREATE TABLE Patient (
  PT_ID INTEGER PRIMARY KEY,
  NAME TEXT,
  AGE INTEGER,
  ACCESS_TYPE TEXT,
  HOME_UNIT INTEGER,
  ON_TRANSPLANT_LIST TEXT,
  FOREIGN KEY (HOME_UNIT) REFERENCES Unit (UNIT_ID)
);
INSERT INTO Patient VALUES
  (1, 'Umar Lomax', 36, 'fistula', 2, 'N'),
  (2, 'Noor Wexler', 45, 'fistula', 5, 'Y'),
  (3, 'Bram Selwin', 83, 'fistula', 5, 'Y'),
  (4, 'Greta Quarrie', 80, 'graft', 3, 'N'),
  (5, 'Edith Pellow', 51, 'graft', 1, 'N'),
  (6, 'Cleo Rudd', 20, 'catheter', 3, 'N'),
  (7, 'Edith Varga', 36, 'fistula', 1, 'Y'),
  (8, 'Lars Farrowe', 47, 'graft', 2, 'N');

CREATE TABLE Treatment (
  TX_ID INTEGER PRIMARY KEY,
  PT_ID INTEGER,
  NURSE_ID INTEGER,
  PRE_WEIGHT INTEGER,
  POST_WEIGHT INTEGER,
  MINUTES INTEGER,
  TX_DATE TEXT,
  FOREIGN KEY (PT_ID) REFERENCES Patient (PT_ID),
  FOREIGN KEY (NURSE_ID) REFERENCES Nurse (NURSE_ID)
);
INSERT INTO Treatment VALUES
  (1, 6, 3, 91, 68, 237, '2021-12-13'),
  (2, 2, 5, 85, 69, 231, '2021-02-08'),
  (3, 5, 1, 86, 67, 215, '2020-08-05'),
  (4, 3, 5, 103, 66, 153, '2024-11-09'),
  (5, 7, 1, 101, 68, 210, '2024-12-18'),
  (6, 7, 1, 104, 66, 204, '2024-08-19');
