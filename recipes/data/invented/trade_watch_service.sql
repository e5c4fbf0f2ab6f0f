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
  (1, 'W1002', 2, 4, 'automatic', 1948, 29505, 30),
  (2, 'W1009', 5, 6, 'automatic', 1970, 27436, 43),
  (3, 'W1003', 7, 3, 'hand wound', 2015, 31057, 41),
  (4, 'W1007', 8, 6, 'automatic', 1976, 41778, 35),
  (5, 'W1019', 6, 1, 'automatic', 1960, 44633, 35),
  (6, 'W1012', 2, 3, 'automatic', 1988, 33061, 40),
  (7, 'W1014', 4, 1, 'automatic', 1975, 27762, 46),
  (8, 'W1018', 9, 6, 'hand wound', 1953, 31753, 30),
  (9, 'W1015', 7, 3, 'hand wound', 2000, 378, 44),
  (10, 'W1010', 7, 6, 'quartz', 1970, 35662, 46),
  (11, 'W1013', 8, 5, 'hand wound', 1987, 33799, 29),
  (12, 'W1006', 10, 6, 'quartz', 2020, 38540, 38),
  (13, 'W1016', 9, 2, 'quartz', 1994, 3614, 44),
  (14, 'W1011', 5, 2, 'quartz', 1982, 19880, 34),
  (15, 'W1001', 10, 5, 'quartz', 2005, 17962, 36),
  (16, 'W1005', 7, 4, 'hand wound', 1955, 24197, 28),
  (17, 'W1004', 4, 1, 'automatic', 2005, 16408, 37),
  (18, 'W1008', 4, 4, 'hand wound', 2001, 26426, 39),
  (19, 'W1017', 2, 2, 'automatic', 1996, 11862, 31),
  (20, 'W1020', 1, 2, 'automatic', 2007, 9769, 46);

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
  (1, 8, 7, '2024-03-11', '2024-03-20', 328.19, 661.33),
  (2, 18, 12, '2024-12-11', NULL, 1330.67, 346.81),
  (3, 6, 1, '2025-05-21', '2025-06-07', 1005.28, 1201.94),
  (4, 17, 11, '2024-04-02', '2024-04-09', 533.34, 501.73),
  (5, 8, 5, '2024-05-05', '2024-05-12', 422.87, 210.42),
  (6, 5, 8, '2024-05-14', '2024-05-28', 1212.14, 1559.36),
  (7, 8, 9, '2023-02-23', '2023-03-24', 576.22, 1382.87),
  (8, 4, 7, '2024-11-25', '2024-12-02', 997.26, 255.4),
  (9, 5, 14, '2025-04-23', '2025-05-13', 1446.34, 1571.86),
  (10, 9, 7, '2022-09-01', '2022-09-11', 1229.39, 1349.31),
  (11, 7, 4, '2025-05-09', NULL, 917.78, 669.98),
  (12, 10, 14, '2024-12-24', '2024-12-30', 248.44, 860.4),
  (13, 4, 13, '2024-06-24', '2024-07-22', 297.86, 113.47),
  (14, 5, 4, '2023-09-17', '2023-10-01', 305.43, 1532.86),
  (15, 9, 9, '2023-07-16', '2023-08-12', 597.61, 499.48),
  (16, 16, 7, '2025-04-07', '2025-04-14', 761.4, 225.28),
  (17, 17, 4, '2025-04-15', '2025-05-01', 1122.39, 204.47),
  (18, 5, 11, '2024-09-12', '2024-10-02', 1211.49, 279.0),
  (19, 15, 2, '2023-08-04', NULL, 66.68, 1619.11),
  (20, 14, 3, '2022-12-30', '2023-01-27', 1315.64, 1411.96);

CREATE TABLE Service (
  ServiceId INTEGER PRIMARY KEY,
  Name TEXT,
  StandardPrice REAL,
  GuaranteeMonths INTEGER
);
INSERT INTO Service VALUES
  (1, 'Full Overhaul', 308.3, 18),
  (2, 'Battery Swap', 503.18, 2),
  (3, 'Crystal Replacement', 364.72, 1),
  (4, 'Polish', 130.98, 16),
  (5, 'Pressure Test', 337.99, 0),
  (6, 'Regulation', 200.37, 4),
  (7, 'Strap Fitting', 492.16, 21);

CREATE TABLE WorkOrderService (
  WorkOrderId INTEGER REFERENCES WorkOrder (WorkOrderId),
  ServiceId INTEGER REFERENCES Service (ServiceId),
  MinutesSpent INTEGER,
  PRIMARY KEY (WorkOrderId, ServiceId)
);
INSERT INTO WorkOrderService VALUES
  (16, 7, 270),
  (3, 7, 451),
  (15, 4, 189),
  (2, 7, 160),
  (5, 2, 406),
  (10, 2, 295),
  (17, 4, 15),
  (4, 2, 104),
  (3, 6, 371),
  (5, 5, 446),
  (8, 7, 451),
  (16, 2, 312),
  (11, 2, 14),
  (8, 5, 259),
  (1, 6, 295),
  (3, 5, 214),
  (18, 1, 405);
