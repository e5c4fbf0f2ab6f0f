CREATE TABLE ward (
  wardno INTEGER PRIMARY KEY,
  wardname TEXT,
  households INTEGER,
  councillor TEXT
);
INSERT INTO ward VALUES
  (1, 'Zephyr Ward', 6596, 'Wim Aldren'),
  (2, 'Thistle Ward', 6450, 'Umar Rudd'),
  (3, 'Lantern Ward', 8855, 'Hugo Rudd'),
  (4, 'Quill Ward', 3818, 'Quinn Lomax'),
  (5, 'Beacon Ward', 4687, 'Tessa Lomax'),
  (6, 'Harbor Ward', 2834, 'Otto Varga'),
  (7, 'Garnet Ward', 1492, 'Otto Ivers'),
  (8, 'Alder Ward', 4665, 'Tessa Varga');

CREATE TABLE crew (
  crewid INTEGER PRIMARY KEY,
  leader TEXT,
  crewsize INTEGER,
  vehicle TEXT
);
INSERT INTO crew VALUES
  (1, 'Jonas Galt', 4, 'RV11'),
  (2, 'Noor Farrowe', 2, 'RV54'),
  (3, 'Hugo Norvik', 2, 'RV71'),
  (4, 'Edith Marrin', 2, 'RV70'),
  (5, 'Otto Lomax', 2, 'RV90'),
  (6, 'Cleo Aldren', 6, 'RV51'),
  (7, 'Tessa Wexler', 6, 'RV38');

CREATE TABLE pickup (
  pickupid INTEGER PRIMARY KEY,
  wardno INTEGER,
  crewid INTEGER,
  material TEXT,
  tonnes REAL,
  weekday TEXT,
  missedbins INTEGER,
  FOREIGN KEY (wardno) REFERENCES ward (wardno),
  FOREIGN KEY (crewid) REFERENCES crew (crewid)
);
INSERT INTO pickup VALUES
  (1, 5, 2, 'glass', 1.5, 'Friday', 30),
  (2, 3, 5, 'glass', 1.4, 'Friday', 29),
  (3, 6, 4, 'paper', 5.1, 'Monday', 20),
  (4, 7, 4, 'paper', 13.1, 'Tuesday', 11),
  (5, 3, 5, 'paper', 7.7, 'Monday', 24),
  (6, 7, 6, 'glass', 9.7, 'Friday', 4),
  (7, 2, 2, 'plastic', 7.7, 'Friday', 23);

CREATE TABLE complaint (
  complaintid INTEGER PRIMARY KEY,
  wardno INTEGER,
  topic TEXT,
  resolved TEXT,
  received DATE,
  FOREIGN KEY (wardno) REFERENCES ward (wardno)
);
INSERT INTO complaint VALUES
  (1, 6, 'late', 'Y', '2021-01-03'),
  (2, 7, 'spillage', 'Y', '2025-02-11'),
  (3, 7, 'noise', 'Y', '2019-02-25'),
  (4, 6, 'late', 'N', '2024-07-02'),
  (5, 5, 'late', 'N', '2024-10-22'),
  (6, 1, 'late', 'N', '2024-03-13'),
  (7, 5, 'spillage', 'N', '2022-03-19');
