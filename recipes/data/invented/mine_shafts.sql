CREATE TABLE MINE (
  MINE_CD TEXT PRIMARY KEY,
  MINE_NAME TEXT,
  ORE TEXT,
  STATE TEXT,
  MAX_DEPTH INTEGER,
  WORKERS INTEGER
);
INSERT INTO MINE VALUES
  ('BLK', 'Garnet Pit', 'tin', 'Vesk', 1559, 1429),
  ('RDG', 'Umber Pit', 'zinc', 'Ardmore', 748, 997),
  ('KRN', 'Drift Pit', 'copper', 'Ardmore', 1256, 54),
  ('DLT', 'Fable Pit', 'tin', 'Norland', 1313, 1328);

CREATE TABLE SHIFT (
  SHIFT_ID INTEGER PRIMARY KEY,
  MINE_CD TEXT,
  FOREMAN TEXT,
  SHIFT_TYPE TEXT,
  TONNES INTEGER,
  SHIFT_DATE DATE,
  FOREIGN KEY (MINE_CD) REFERENCES MINE (MINE_CD)
);
INSERT INTO SHIFT VALUES
  (1, 'RDG', 'Priya Jarrow', 'night', 789, '2021-10-08'),
  (2, 'KRN', 'Yara Kestrin', 'night', 26, '2025-06-24'),
  (3, 'BLK', 'Bram Quarrie', 'night', 778, '2020-10-27'),
  (4, 'KRN', 'Hugo Tarn', 'night', 690, '2022-06-14'),
  (5, 'KRN', 'Lars Wexler', 'day', 740, '2025-12-21'),
  (6, 'RDG', 'Mina Marrin', 'day', 117, '2019-11-01');

CREATE TABLE INCIDENT (
  INC_ID INTEGER PRIMARY KEY,
  SHIFT_ID INTEGER,
  KIND TEXT,
  INJURED INTEGER,
  KILLED INTEGER,
  NOTE TEXT,
  FOREIGN KEY (SHIFT_ID) REFERENCES SHIFT (SHIFT_ID)
);
INSERT INTO INCIDENT VALUES
  (1, 5, 'rockfall', 5, 2, 'pump failed'),
  (2, 5, 'rockfall', 0, 2, 'alarm late'),
  (3, 4, 'gas leak', 2, 1, 'roof gave way'),
  (4, 4, 'gas leak', 1, 0, 'pump failed'),
  (5, 5, 'rockfall', 2, 1, 'alarm late'),
  (6, 2, 'flooding', 3, 0, 'pump failed'),
  (7, 1, 'rockfall', 0, 1, 'alarm late'),
  (8, 3, 'flooding', 4, 0, 'alarm late');
