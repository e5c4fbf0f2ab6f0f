CREATE TABLE Attendants (
  attendantId INTEGER PRIMARY KEY,
  firstName TEXT,
  lastName TEXT,
  mobile TEXT,
  coordinatorId INTEGER REFERENCES Attendants (attendantId),
  hourlyPay REAL
);
INSERT INTO Attendants VALUES
  (1, 'Jo', 'Patel', '555-0122', NULL, 17.7),
  (2, 'Hana', 'Petrov', '555-0171', 1, 13.27),
  (3, 'Tara', 'Kowal', '555-0144', 1, 12.32),
  (4, 'Rosa', 'Cho', '555-0138', 3, 14.03),
  (5, 'Jade', 'Moreau', '555-0180', 3, 18.06),
  (6, 'Carla', 'Tran', '555-0112', 2, 16.74),
  (7, 'Elif', 'Ueda', '555-0122', 1, 18.08),
  (8, 'Kira', 'Mensah', '555-0121', 3, 15.42),
  (9, 'Mona', 'Quinn', '555-0135', 3, 14.63),
  (10, 'Olga', 'Yilmaz', '555-0134', 3, 11.79),
  (11, 'Ada', 'Duarte', '555-0141', 2, 12.53),
  (12, 'Lena', 'Okafor', '555-0152', 1, 15.04),
  (13, 'Wes', 'Farrow', '555-0127', 2, 13.21),
  (14, 'Amir', 'Whitlock', '555-0198', 2, 18.4),
  (15, 'Kofi', 'Brandt', '555-0186', 1, 15.32);

CREATE TABLE Locations (
  locationId INTEGER PRIMARY KEY,
  locationName TEXT,
  locationType TEXT,
  city TEXT,
  commissionPct INTEGER
);
INSERT INTO Locations VALUES
  (1, 'City Hospital', 'education', 'Leeds', 18),
  (2, 'Bus Station', 'health', 'Bristol', 22),
  (3, 'Tech Campus', 'leisure', 'Glasgow', 8),
  (4, 'Leisure Centre', 'transport', 'York', 18),
  (5, 'Town Library', 'transport', 'Derby', 14),
  (6, 'Ferry Terminal', 'transport', 'London', 8),
  (7, 'Sixth Form', 'transport', 'Bath', 12);

CREATE TABLE Machines (
  machineId INTEGER PRIMARY KEY,
  machineCode TEXT,
  locationId INTEGER REFERENCES Locations (locationId),
  attendantId INTEGER REFERENCES Attendants (attendantId),
  slots INTEGER,
  takesCard BOOLEAN,
  installedOn DATE
);
INSERT INTO Machines VALUES
  (1, 'VM1005', 2, 4, 53, 0, '2025-06-17'),
  (2, 'VM1002', 3, 13, 25, 1, '2024-08-22'),
  (3, 'VM1008', 5, 7, 45, 1, '2023-08-21'),
  (4, 'VM1003', 2, 9, 48, 0, '2024-10-17'),
  (5, 'VM1013', 1, 4, 60, 1, '2024-10-11'),
  (6, 'VM1009', 1, 2, 40, 1, '2025-05-18'),
  (7, 'VM1020', 6, 13, 48, 0, '2023-07-01'),
  (8, 'VM1016', 5, 4, 40, 0, '2023-05-30'),
  (9, 'VM1017', 2, 14, 40, 1, '2023-01-08'),
  (10, 'VM1007', 2, 5, 53, 0, '2025-05-06'),
  (11, 'VM1014', 2, 1, 60, 0, '2025-04-23'),
  (12, 'VM1018', 3, 3, 38, 0, '2024-03-18'),
  (13, 'VM1015', 4, 8, 60, 0, '2025-06-10'),
  (14, 'VM1001', 6, 5, 20, 0, '2025-05-08'),
  (15, 'VM1006', 7, 9, 33, 0, '2025-04-29'),
  (16, 'VM1004', 3, 8, 54, 1, '2024-06-28'),
  (17, 'VM1011', 4, 7, 27, 0, '2024-02-28'),
  (18, 'VM1010', 5, 12, 20, 1, '2025-04-30'),
  (19, 'VM1012', 5, 6, 22, 1, '2023-08-23'),
  (20, 'VM1019', 6, 11, 31, 0, '2025-01-04');

CREATE TABLE Brands (
  brandId INTEGER PRIMARY KEY,
  brandName TEXT
);
INSERT INTO Brands VALUES
  (1, 'Fizzo'),
  (2, 'Crunchy Co'),
  (3, 'Nutrabar'),
  (4, 'Alpine Spring'),
  (5, 'Choco Loco'),
  (6, 'Zest');

CREATE TABLE Snacks (
  snackId INTEGER PRIMARY KEY,
  snackName TEXT,
  brandId INTEGER REFERENCES Brands (brandId),
  category TEXT,
  calories INTEGER,
  priceCents INTEGER,
  costCents INTEGER
);
INSERT INTO Snacks VALUES
  (1, 'Cola Can', 3, 'sweet', 192, 310, 177),
  (2, 'Salted Crisps', 1, 'sweet', 227, 103, 69),
  (3, 'Protein Bar', 5, 'savoury', 165, 198, 107),
  (4, 'Still Water', 5, 'savoury', 132, 219, 123),
  (5, 'Milk Chocolate', 2, 'drink', 182, 122, 90),
  (6, 'Orange Fizz', 5, 'savoury', 0, 244, 119),
  (7, 'Trail Mix', 6, 'savoury', 155, 252, 171),
  (8, 'Mint Gum', 4, 'sweet', 196, 239, 175),
  (9, 'Iced Tea', 5, 'drink', 152, 266, 182);

CREATE TABLE Vends (
  vendId INTEGER PRIMARY KEY,
  machineId INTEGER REFERENCES Machines (machineId),
  snackId INTEGER REFERENCES Snacks (snackId),
  vendedAt DATETIME,
  paidCents INTEGER,
  payment TEXT
);
INSERT INTO Vends VALUES
  (1, 16, 8, '2025-05-09 08:30:00', 255, 'coin'),
  (2, 9, 2, '2023-01-09 08:16:00', 261, 'coin'),
  (3, 7, 1, '2025-06-12 09:08:00', 196, 'card'),
  (4, 2, 4, '2025-05-26 09:09:00', 81, 'card'),
  (5, 3, 5, '2025-02-21 14:23:00', 128, 'coin'),
  (6, 11, 7, '2025-06-08 13:09:00', 307, 'phone'),
  (7, 8, 5, '2022-01-21 17:47:00', 120, 'card'),
  (8, 6, 4, '2023-02-28 15:42:00', 186, 'coin'),
  (9, 10, 7, '2025-06-10 09:01:00', 140, 'coin'),
  (10, 12, 1, '2025-04-09 14:43:00', 268, 'coin'),
  (11, 18, 8, '2023-08-05 10:43:00', 264, 'phone'),
  (12, 6, 3, '2023-05-25 14:22:00', 127, 'card'),
  (13, 16, 4, '2021-03-25 14:34:00', 108, 'card'),
  (14, 10, 7, '2025-05-11 14:45:00', 115, 'card'),
  (15, 13, 5, '2024-04-22 15:39:00', 254, 'card'),
  (16, 10, 2, '2025-05-01 08:56:00', 261, 'coin'),
  (17, 5, 8, '2024-03-10 16:12:00', 209, 'card'),
  (18, 1, 7, '2025-05-08 12:30:00', 269, 'phone'),
  (19, 17, 3, '2023-10-09 10:06:00', 208, 'coin'),
  (20, 5, 7, '2023-01-03 09:25:00', 255, 'coin');

CREATE TABLE CashCollections (
  collectionId INTEGER PRIMARY KEY,
  machineId INTEGER REFERENCES Machines (machineId),
  collectedOn DATE,
  expectedCents INTEGER,
  countedCents INTEGER
);
INSERT INTO CashCollections VALUES
  (1, 7, '2025-05-14', 15643, 27601),
  (2, 6, '2023-09-02', 15766, 24142),
  (3, 6, '2025-04-22', 29797, 5420),
  (4, 9, '2024-03-19', 4585, 5439),
  (5, 5, '2024-05-24', 10598, 2578),
  (6, 14, '2021-08-23', 17370, 11260),
  (7, 9, '2022-08-22', 28670, 7136),
  (8, 16, '2024-05-28', 16624, 27215),
  (9, 13, '2024-05-05', 29381, 25180),
  (10, 12, '2024-07-29', 2813, 22244),
  (11, 11, '2023-12-20', 7308, 29743),
  (12, 16, '2025-01-04', 23494, 18311),
  (13, 6, '2024-11-27', 18112, 22045),
  (14, 6, '2024-02-09', 14370, 8406),
  (15, 19, '2025-06-01', 4104, 2313),
  (16, 11, '2025-05-19', 25085, 24859),
  (17, 18, '2024-10-18', 17184, 11606),
  (18, 17, '2021-12-22', 18673, 14193),
  (19, 12, '2025-04-23', 9276, 19883),
  (20, 8, '2024-11-30', 12051, 14846);
