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
  (1, 'Emil', 'Roth', 'Graz', 'Austria', '555-0142', NULL),
  (2, 'Kira', 'Novak', 'Dublin', 'Ireland', '555-0154', 'kira71@example.org'),
  (3, 'Dev', 'Cho', 'Krakow', 'Poland', '555-0118', 'dev84@example.com'),
  (4, 'Zane', 'Doyle', 'Leeds', 'UK', '555-0136', 'zane95@example.com'),
  (5, 'Vera', 'Okafor', 'Zurich', 'Switzerland', '555-0164', 'vera87@example.org'),
  (6, 'Nils', 'Baptiste', 'Leeds', 'UK', '555-0121', NULL),
  (7, 'Amir', 'Kowal', 'Boston', 'USA', '555-0112', NULL),
  (8, 'Lena', 'Quinn', 'Leeds', 'UK', '555-0118', 'lena40@example.org'),
  (9, 'Emil', 'Brandt', 'Nantes', 'France', '555-0170', NULL),
  (10, 'Bea', 'Keane', 'Graz', 'Austria', '555-0126', NULL),
  (11, 'Farid', 'Zeller', 'Zurich', 'Switzerland', '555-0166', 'farid59@example.com');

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
  (1, 'W1002', 7, 6, 'hand wound', 1975, 27762, 40),
  (2, 'W1009', 8, 1, 'automatic', 1953, 31753, 46),
  (3, 'W1003', 6, 3, 'hand wound', 2000, 378, 30),
  (4, 'W1014', 2, 1, 'hand wound', 1970, 35662, 44),
  (5, 'W1013', 4, 6, 'automatic', 1987, 33799, 46),
  (6, 'W1008', 9, 3, 'quartz', 2020, 38540, 29),
  (7, 'W1011', 7, 6, 'hand wound', 1994, 3614, 38),
  (8, 'W1020', 7, 5, 'automatic', 1982, 19880, 44),
  (9, 'W1016', 8, 6, 'quartz', 2005, 17962, 34),
  (10, 'W1015', 10, 2, 'automatic', 1955, 24197, 36),
  (11, 'W1018', 9, 2, 'quartz', 2005, 16408, 28),
  (12, 'W1007', 5, 5, 'hand wound', 2001, 26426, 37),
  (13, 'W1006', 10, 4, 'automatic', 1996, 11862, 39),
  (14, 'W1017', 7, 1, 'automatic', 2007, 9769, 31),
  (15, 'W1010', 4, 4, 'hand wound', 1992, 4367, 46),
  (16, 'W1001', 4, 2, 'automatic', 1988, 32535, 35),
  (17, 'W1005', 2, 2, 'quartz', 1995, 27805, 45),
  (18, 'W1004', 1, 6, 'hand wound', 2016, 14997, 33),
  (19, 'W1012', 7, 1, 'automatic', 2021, 44662, 44),
  (20, 'W1019', 6, 1, 'automatic', 1999, 14497, 35);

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
  (1, 5, 7, '2025-05-21', '2025-05-28', 422.87, 210.42),
  (2, 8, 14, '2024-04-02', '2024-04-16', 1212.14, 1559.36),
  (3, 4, 7, '2024-05-05', '2024-06-03', 576.22, 1382.87),
  (4, 5, 4, '2024-05-14', '2024-05-21', 997.26, 255.4),
  (5, 9, 14, '2023-02-23', '2023-03-15', 1446.34, 1571.86),
  (6, 7, 13, '2024-11-25', '2024-12-05', 1229.39, 1349.31),
  (7, 10, 4, '2025-04-23', NULL, 917.78, 669.98),
  (8, 4, 9, '2022-09-01', '2022-09-07', 248.44, 860.4),
  (9, 5, 7, '2025-05-09', '2025-06-06', 297.86, 113.47),
  (10, 9, 4, '2024-12-24', '2025-01-07', 305.43, 1532.86),
  (11, 16, 11, '2024-06-24', '2024-07-21', 597.61, 499.48),
  (12, 17, 2, '2023-09-17', '2023-09-24', 761.4, 225.28),
  (13, 5, 3, '2023-07-16', '2023-08-01', 1122.39, 204.47),
  (14, 15, 3, '2025-04-07', '2025-04-27', 1211.49, 279.0),
  (15, 14, 8, '2025-04-15', NULL, 66.68, 1619.11),
  (16, 13, 1, '2024-09-12', '2024-10-10', 1315.64, 1411.96),
  (17, 1, 4, '2023-08-04', NULL, 557.65, 932.37),
  (18, 10, 13, '2022-12-30', '2023-01-04', 297.36, 1512.03),
  (19, 15, 3, '2023-11-09', '2023-12-09', 1005.06, 1100.19),
  (20, 18, 7, '2024-11-14', '2024-12-12', 425.57, 404.96);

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
