CREATE TABLE Shop (
  ShopNo INTEGER PRIMARY KEY,
  Street TEXT,
  Town TEXT,
  OpeningHour INTEGER,
  Attended TEXT
);
INSERT INTO Shop VALUES
  (1, '73 Kestrin Street', 'Graz', 6, 'No'),
  (2, '94 Norvik Lane', 'Lyon', 5, 'Yes'),
  (3, '80 Lomax Street', 'Graz', 7, 'No'),
  (4, '129 Selwin Road', 'Graz', 6, 'No'),
  (5, '38 Farrowe Street', 'Lyon', 8, 'No'),
  (6, '122 Rudd Lane', 'Bergen', 6, 'No'),
  (7, '108 Pellow Lane', 'Ghent', 6, 'Yes'),
  (8, '24 Dunmoor Lane', 'Halifax', 7, 'No');

CREATE TABLE Machine (
  MachineNo INTEGER PRIMARY KEY,
  ShopNo INTEGER,
  Kind TEXT,
  Brand TEXT,
  DrumSize INTEGER,
  CyclePrice REAL,
  FOREIGN KEY (ShopNo) REFERENCES Shop (ShopNo)
);
INSERT INTO Machine VALUES
  (1, 2, 'dryer', 'Tumblo', 12, 4.1),
  (2, 7, 'washer', 'Tumblo', 7, 5.9),
  (3, 6, 'dryer', 'Spinex', 14, 3.1),
  (4, 1, 'washer', 'Lavo', 13, 2.1),
  (5, 2, 'dryer', 'Spinex', 17, 6.5),
  (6, 5, 'washer', 'Tumblo', 8, 3.8),
  (7, 5, 'dryer', 'Spinex', 12, 5.4);

CREATE TABLE Member (
  CardNo INTEGER PRIMARY KEY,
  Name TEXT,
  Level INTEGER,
  Age INTEGER,
  Balance INTEGER
);
INSERT INTO Member VALUES
  (1, 'Hugo Quarrie', 4, 24, 82),
  (2, 'Edith Tarn', 1, 51, 75),
  (3, 'Tessa Jarrow', 2, 74, 41),
  (4, 'Jonas Marrin', 4, 56, 6),
  (5, 'Umar Rudd', 2, 78, 50),
  (6, 'Wim Rudd', 2, 41, 83);

CREATE TABLE Cycle (
  CardNo INTEGER,
  MachineNo INTEGER,
  RunDate TEXT,
  NumLoads INTEGER,
  TotalSpent INTEGER,
  FOREIGN KEY (CardNo) REFERENCES Member (CardNo),
  FOREIGN KEY (MachineNo) REFERENCES Machine (MachineNo)
);
INSERT INTO Cycle VALUES
  (4, 2, '2019-07-18', 1, 26),
  (3, 2, '2019-12-27', 3, 33),
  (5, 6, '2025-12-23', 4, 21),
  (2, 4, '2020-06-02', 2, 32),
  (1, 4, '2021-02-01', 1, 17),
  (3, 2, '2022-05-22', 3, 32),
  (4, 5, '2023-12-01', 4, 13),
  (4, 3, '2023-07-24', 2, 8);
