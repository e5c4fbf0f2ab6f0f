CREATE TABLE Watchmaker (
  WatchmakerId INTEGER PRIMARY KEY,
  GivenName TEXT,
  FamilyName TEXT,
  Grade TEXT,
  OverseerId INTEGER REFERENCES Watchmaker (WatchmakerId),
  BenchRate INTEGER,
  QualifiedOn DATE
);
INSERT INTO Watchmaker VALUES
  (1, 'Lea', 'Girard', 'journeyman', NULL, 56, '2025-01-24'),
  (2, 'Lena', 'Farrow', 'journeyman', 1, 107, '2025-04-21'),
  (3, 'Pia', 'Duarte', 'master', 2, 70, '2024-02-20'),
  (4, 'Greta', 'Petrov', 'journeyman', 1, 112, '2021-06-18'),
  (5, 'Wes', 'Fontaine', 'apprentice', 1, 65, '2024-01-11'),
  (6, 'Zane', 'Cho', 'master', 3, 38, '2025-01-08'),
  (7, 'Pavel', 'Eze', 'master', 1, 36, '2025-05-05'),
  (8, 'Vera', 'Kowal', 'master', 2, 80, '2023-01-25'),
  (9, 'Luis', 'Doyle', 'apprentice', 2, 41, '2024-02-13'),
  (10, 'Emil', 'Baptiste', 'journeyman', 3, 124, '2025-03-14'),
  (11, 'Olga', 'Tran', 'apprentice', 1, 127, '2025-01-10'),
  (12, 'Fay', 'Okafor', 'journeyman', 2, 43, '2024-12-10'),
  (13, 'Umar', 'Haddad', 'apprentice', 3, 93, '2024-07-25'),
  (14, 'Colm', 'Zeller', 'journeyman', 2, 82, '2023-03-14'),
  (15, 'Ines', 'Ibarra', 'journeyman', 2, 56, '2025-05-01');

CREATE TABLE Marque (
  MarqueId INTEGER PRIMARY KEY,
  Name TEXT,
  Country TEXT,
  FoundedYear INTEGER
);
INSERT INTO Marque VALUES
  (1, 'Aurel', 'Switzerland', 1879),
  (2, 'Chronex', 'UK', 1850),
  (3, 'Belmont', 'UK', 1954),
  (4, 'Tessier', 'Switzerland', 1881),
  (5, 'Nordmark', 'Italy', 2000),
  (6, 'Okada', 'UK', 1954);

CREATE TABLE Owner (
  OwnerId INTEGER PRIMARY KEY,
  GivenName TEXT,
  FamilyName TEXT,
  City TEXT,
  Country TEXT,
  Phone TEXT,
  Email TEXT
);
INSERT INTO Owner VALUES
  (1, 'Emil', 'Roth', 'Dublin', 'Ireland', '555-0121', 'emil18@mail.example'),
  (2, 'Milo', 'Okafor', 'Boston', 'USA', '555-0112', 'milo1@mail.example'),
  (3, 'Nils', 'Cho', 'Gdansk', 'Poland', '555-0118', 'nils44@mail.example'),
  (4, 'Amir', 'Varga', 'Zurich', 'Switzerland', '555-0170', 'amir22@example.com'),
  (5, 'Omar', 'Iyer', 'Boston', 'USA', '555-0126', 'omar51@example.org'),
  (6, 'Emil', 'Nair', 'Nantes', 'France', '555-0166', 'emil56@example.org'),
  (7, 'Bea', 'Novak', 'Nantes', 'France', '555-0161', 'bea25@example.org'),
  (8, 'Luis', 'Haddad', 'Nantes', 'France', '555-0177', 'luis90@example.org'),
  (9, 'Carla', 'Gill', 'Leeds', 'UK', '555-0180', NULL),
  (10, 'Sami', 'Mensah', 'Zurich', 'Switzerland', '555-0143', 'sami20@mail.example'),
  (11, 'Mona', 'Tran', 'Zurich', 'Switzerland', '555-0193', NULL);

CREATE TABLE Watch (
  WatchId INTEGER PRIMARY KEY,
  SerialNumber TEXT,
  OwnerId INTEGER REFERENCES Owner (OwnerId),
  MarqueId INTEGER REFERENCES Marque (MarqueId),
  Movement TEXT,
  YearMade INTEGER,
  InsuredValue INTEGER,
  CaseMm INTEGER
);
INSERT INTO Watch VALUES
  (1, 'W1002', 2, 6, 'quartz', 1953, 31753, 46),
  (2, 'W1009', 4, 3, 'automatic', 2000, 378, 30),
  (3, 'W1008', 9, 6, 'automatic', 1970, 35662, 44),
  (4, 'W1011', 7, 5, 'quartz', 1987, 33799, 46),
  (5, 'W1018', 7, 6, 'hand wound', 2020, 38540, 29),
  (6, 'W1016', 8, 2, 'hand wound', 1994, 3614, 38),
  (7, 'W1014', 10, 2, 'quartz', 1982, 19880, 44),
  (8, 'W1010', 9, 5, 'automatic', 2005, 17962, 34),
  (9, 'W1001', 5, 4, 'hand wound', 1955, 24197, 36),
  (10, 'W1004', 10, 1, 'automatic', 2005, 16408, 28),
  (11, 'W1012', 7, 4, 'hand wound', 2001, 26426, 37),
  (12, 'W1020', 4, 2, 'hand wound', 1996, 11862, 39),
  (13, 'W1006', 4, 2, 'automatic', 2007, 9769, 31),
  (14, 'W1005', 2, 6, 'automatic', 1992, 4367, 46),
  (15, 'W1013', 1, 1, 'quartz', 1988, 32535, 35),
  (16, 'W1017', 7, 1, 'hand wound', 1995, 27805, 45),
  (17, 'W1019', 6, 6, 'automatic', 2016, 14997, 33),
  (18, 'W1007', 2, 4, 'automatic', 2021, 44662, 44),
  (19, 'W1015', 5, 2, 'automatic', 1999, 14497, 35),
  (20, 'W1003', 1, 4, 'automatic', 1988, 25977, 32);

CREATE TABLE WorkOrder (
  WorkOrderId INTEGER PRIMARY KEY,
  WatchId INTEGER REFERENCES Watch (WatchId),
  WatchmakerId INTEGER REFERENCES Watchmaker (WatchmakerId),
  DroppedOff DATE,
  Collected DATE,
  Estimate REAL,
  FinalPrice REAL
);
INSERT INTO WorkOrder VALUES
  (1, 8, 14, '2025-05-03', '2025-05-10', 422.87, 210.42),
  (2, 4, 7, '2024-04-02', '2024-04-16', 1212.14, 1559.36),
  (3, 5, 4, '2024-05-05', '2024-06-03', 576.22, 1382.87),
  (4, 9, 14, '2024-05-14', '2024-05-21', 997.26, 255.4),
  (5, 7, 13, '2023-02-23', '2023-03-15', 1446.34, 1571.86),
  (6, 10, 4, '2024-11-25', '2024-12-05', 1229.39, 1349.31),
  (7, 4, 9, '2025-04-23', NULL, 917.78, 669.98),
  (8, 5, 7, '2022-09-01', '2022-09-07', 248.44, 860.4),
  (9, 9, 4, '2025-05-09', '2025-06-06', 297.86, 113.47),
  (10, 16, 11, '2024-12-24', '2025-01-07', 305.43, 1532.86),
  (11, 17, 2, '2024-06-24', '2024-07-21', 597.61, 499.48),
  (12, 5, 3, '2023-09-17', '2023-09-24', 761.4, 225.28),
  (13, 15, 3, '2023-07-16', '2023-08-01', 1122.39, 204.47),
  (14, 14, 8, '2025-04-07', '2025-04-27', 1211.49, 279.0),
  (15, 13, 1, '2025-04-15', NULL, 66.68, 1619.11),
  (16, 1, 4, '2024-09-12', '2024-10-10', 1315.64, 1411.96),
  (17, 10, 13, '2023-08-04', NULL, 557.65, 932.37),
  (18, 15, 3, '2022-12-30', '2023-01-04', 297.36, 1512.03),
  (19, 18, 7, '2023-11-09', '2023-12-09', 1005.06, 1100.19),
  (20, 13, 3, '2024-11-14', '2024-12-12', 425.57, 404.96);

CREATE TABLE Service (
  ServiceId INTEGER PRIMARY KEY,
  Name TEXT,
  StandardPrice REAL,
  GuaranteeMonths INTEGER
);
INSERT INTO Service VALUES
  (1, 'Full Overhaul', 337.99, 21),
  (2, 'Battery Swap', 200.37, 16),
  (3, 'Crystal Replacement', 492.16, 15),
  (4, 'Polish', 356.84, 2),
  (5, 'Pressure Test', 35.17, 14),
  (6, 'Regulation', 313.17, 1),
  (7, 'Strap Fitting', 291.28, 0);

CREATE TABLE WorkOrderService (
  WorkOrderId INTEGER REFERENCES WorkOrder (WorkOrderId),
  ServiceId INTEGER REFERENCES Service (ServiceId),
  MinutesSpent INTEGER,
  PRIMARY KEY (WorkOrderId, ServiceId)
);
INSERT INTO WorkOrderService VALUES
  (10, 7, 104),
  (17, 7, 562),
  (4, 6, 160),
  (2, 5, 371),
  (2, 7, 446),
  (3, 2, 451),
  (5, 2, 312),
  (8, 5, 295),
  (16, 6, 259),
  (11, 6, 559),
  (1, 1, 214),
  (1, 3, 405),
  (3, 4, 106),
  (18, 2, 366),
  (15, 5, 354),
  (8, 7, 462),
  (8, 4, 403),
  (16, 3, 371),
  (5, 1, 366);
