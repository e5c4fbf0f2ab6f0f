CREATE TABLE Staff (
  StaffId INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  JobTitle TEXT,
  ManagerId INTEGER REFERENCES Staff (StaffId),
  HiredOn DATE,
  Salary INTEGER,
  Email TEXT
);
INSERT INTO Staff VALUES
  (1, 'Maren', 'Holt', 'Sales Director', NULL, '2025-06-09', 37067, 'maren90@example.org'),
  (2, 'Bea', 'Farrow', 'Taster', 1, '2023-05-05', 63010, 'bea80@example.org'),
  (3, 'Yara', 'Kowal', 'Account Manager', 2, '2022-11-02', 65040, 'yara47@example.org'),
  (4, 'Emil', 'Duarte', 'Account Manager', 3, '2025-05-27', 44149, 'emil29@example.org'),
  (5, 'Colm', 'Okafor', 'Sales Director', 1, '2025-06-12', 32318, 'colm58@mail.example'),
  (6, 'Kofi', 'Doyle', 'Taster', 1, '2024-08-13', 49792, 'kofi24@example.com'),
  (7, 'Nora', 'Novak', 'Account Manager', 3, '2023-08-03', 49312, 'nora50@mail.example'),
  (8, 'Jade', 'Mensah', 'Taster', 2, '2023-09-19', 34296, 'jade74@mail.example'),
  (9, 'Dev', 'Baptiste', 'Taster', 1, '2022-10-05', 43005, 'dev60@mail.example'),
  (10, 'Pia', 'Fontaine', 'Sales Director', 3, '2024-06-28', 66863, 'pia56@mail.example'),
  (11, 'Dina', 'Rahman', 'Account Manager', 3, '2023-12-15', 35705, 'dina20@mail.example'),
  (12, 'Farid', 'Petrov', 'Account Manager', 3, '2025-04-22', 45557, 'farid70@example.com');

CREATE TABLE Client (
  ClientId INTEGER PRIMARY KEY,
  BusinessName TEXT,
  Kind TEXT,
  City TEXT,
  Country TEXT,
  Phone TEXT,
  CreditLimit INTEGER,
  AccountManagerId INTEGER REFERENCES Staff (StaffId)
);
INSERT INTO Client VALUES
  (1, 'Copper Kettle', 'cafe', 'Calgary', 'Canada', NULL, 4724, 9),
  (2, 'Larch Ltd', 'grocer', 'Uppsala', 'Sweden', '555-0127', 6555, 3),
  (3, 'Juniper Group', 'hotel', 'Hamburg', 'Germany', '555-0156', 8464, 1),
  (4, 'Harbour Ltd', 'hotel', 'Porto', 'Portugal', '555-0193', 7583, 11),
  (5, 'Upland Services', 'cafe', 'Madrid', 'Spain', '555-0185', 4655, 5),
  (6, 'Yarrow Brothers', 'hotel', 'Calgary', 'Canada', '555-0151', 5183, 4),
  (7, 'Vantage Holdings', 'hotel', 'Cork', 'Ireland', NULL, 5544, 5),
  (8, 'Willow Services', 'grocer', 'Lyon', 'France', '555-0153', 1866, 2),
  (9, 'Oakfield Partners', 'cafe', 'Seattle', 'USA', '555-0127', 4305, 4),
  (10, 'Kestrel Holdings', 'grocer', 'Espoo', 'Finland', '555-0111', 6453, 9),
  (11, 'Pinnacle Ltd', 'grocer', 'Recife', 'Brazil', NULL, 2533, 2),
  (12, 'Millbrook Works', 'cafe', 'Uppsala', 'Sweden', NULL, 7048, 6),
  (13, 'Cobalt Group', 'hotel', 'Espoo', 'Finland', '555-0118', 1448, 11),
  (14, 'Ironbridge Works', 'grocer', 'Nantes', 'France', '555-0174', 3368, 8),
  (15, 'Brightwater Holdings', 'cafe', 'Hamburg', 'Germany', '555-0197', 2667, 9);

CREATE TABLE Family (
  FamilyId INTEGER PRIMARY KEY,
  Name TEXT
);
INSERT INTO Family VALUES
  (1, 'Black'),
  (2, 'Green'),
  (3, 'Oolong'),
  (4, 'Herbal'),
  (5, 'White'),
  (6, 'Smoked');

CREATE TABLE Estate (
  EstateId INTEGER PRIMARY KEY,
  Name TEXT,
  Country TEXT,
  AltitudeM INTEGER
);
INSERT INTO Estate VALUES
  (1, 'Misty Ridge', 'China', 1937),
  (2, 'Kanoka', 'Japan', 591),
  (3, 'Blue Terrace', 'Japan', 1596),
  (4, 'Lantern Hill', 'Kenya', 2143),
  (5, 'Two Rivers', 'India', 1888),
  (6, 'Cloud Gate', 'Kenya', 1485);

CREATE TABLE Tea (
  TeaId INTEGER PRIMARY KEY,
  Name TEXT,
  FamilyId INTEGER REFERENCES Family (FamilyId),
  EstateId INTEGER REFERENCES Estate (EstateId),
  PricePerKg REAL,
  StockKg INTEGER,
  IsOrganic BOOLEAN
);
INSERT INTO Tea VALUES
  (1, 'Morning Assam', 1, 5, 97.56, 0, 1),
  (2, 'Jade Needle', 5, 4, 27.47, 66, 0),
  (3, 'Iron Buddha', 2, 4, 23.45, 77, 1),
  (4, 'Lemon Verbena', 2, 5, 90.15, 49, 0),
  (5, 'Silver Tip', 5, 3, 64.3, 33, 1),
  (6, 'Pine Smoke', 5, 1, 52.88, 126, 0),
  (7, 'Spring Sencha', 4, 6, 99.65, 294, 0),
  (8, 'Earl Blue', 6, 6, 66.39, 230, 1);

CREATE TABLE Bill (
  BillId INTEGER PRIMARY KEY,
  ClientId INTEGER REFERENCES Client (ClientId),
  BillDate DATE,
  PaidDate DATE,
  DeliveryCity TEXT,
  Total REAL
);
INSERT INTO Bill VALUES
  (1, 13, '2025-05-31', NULL, 'Nantes', 574.63),
  (2, 9, '2021-05-16', NULL, 'Nantes', 1815.97),
  (3, 9, '2022-06-18', '2022-07-11', 'Nantes', 612.82),
  (4, 10, '2023-03-12', NULL, 'Lyon', 390.5),
  (5, 5, '2023-10-15', '2023-11-11', 'Paris', 1151.72),
  (6, 6, '2022-05-14', NULL, 'Bristol', 390.29),
  (7, 11, '2025-06-15', NULL, 'Nantes', 2432.51),
  (8, 13, '2024-12-29', NULL, 'Lyon', 1658.06),
  (9, 12, '2023-05-08', '2023-05-28', 'Paris', 1134.72),
  (10, 13, '2022-12-12', NULL, 'Lyon', 678.79),
  (11, 4, '2024-07-23', '2024-08-06', 'Nantes', 247.28),
  (12, 9, '2023-02-18', '2023-03-10', 'Lyon', 859.47),
  (13, 3, '2025-06-04', '2025-07-04', 'Lyon', 410.18),
  (14, 9, '2025-03-06', '2025-03-21', 'Paris', 2099.75),
  (15, 4, '2024-12-24', '2025-01-08', 'Bristol', 1933.11),
  (16, 9, '2022-03-01', NULL, 'Paris', 2133.94),
  (17, 1, '2025-05-20', '2025-05-30', 'Lyon', 2142.38),
  (18, 1, '2024-07-30', NULL, 'Bristol', 1206.82),
  (19, 8, '2025-06-17', '2025-07-16', 'Lyon', 2204.21),
  (20, 11, '2024-01-03', '2024-01-19', 'Paris', 1701.15);

CREATE TABLE BillItem (
  BillItemId INTEGER PRIMARY KEY,
  BillId INTEGER REFERENCES Bill (BillId),
  TeaId INTEGER REFERENCES Tea (TeaId),
  Kilos INTEGER,
  PricePerKg REAL
);
INSERT INTO BillItem VALUES
  (1, 5, 4, 18, 78.0),
  (2, 5, 6, 29, 80.61),
  (3, 16, 5, 14, 92.85),
  (4, 12, 7, 9, 97.69),
  (5, 16, 3, 29, 47.05),
  (6, 12, 5, 3, 56.1),
  (7, 2, 5, 29, 39.66),
  (8, 16, 1, 26, 94.69),
  (9, 15, 7, 7, 87.4),
  (10, 11, 3, 13, 103.03),
  (11, 17, 4, 17, 38.44),
  (12, 16, 1, 18, 53.12),
  (13, 16, 7, 17, 132.17),
  (14, 4, 4, 10, 108.39),
  (15, 12, 3, 16, 30.36),
  (16, 12, 4, 13, 36.91),
  (17, 2, 3, 16, 111.74),
  (18, 9, 5, 18, 20.08),
  (19, 17, 6, 29, 72.11),
  (20, 2, 6, 22, 50.51);
