CREATE TABLE Specialist (
  SpecialistId INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Department TEXT,
  HeadId INTEGER REFERENCES Specialist (SpecialistId),
  JoinedOn DATE
);
INSERT INTO Specialist VALUES
  (1, 'Tomas', 'Vik', 'Ceramics', NULL, '2025-01-25'),
  (2, 'Dev', 'Sato', 'Ceramics', 1, '2025-04-28'),
  (3, 'Tara', 'Rahman', 'Ceramics', 2, '2022-02-09'),
  (4, 'Pavel', 'Quinn', 'Furniture', 3, '2024-12-17'),
  (5, 'Nora', 'Varga', 'Maps', 2, '2024-08-05'),
  (6, 'Pia', 'Brandt', 'Ceramics', 2, '2023-06-26'),
  (7, 'Kofi', 'Tran', 'Maps', 3, '2024-04-21'),
  (8, 'Dina', 'Kowal', 'Furniture', 3, '2025-05-31'),
  (9, 'Colm', 'Farrow', 'Silver', 1, '2024-12-25'),
  (10, 'Kira', 'Zeller', 'Maps', 2, '2025-05-14'),
  (11, 'Carla', 'Ibarra', 'Furniture', 1, '2024-12-04');

CREATE TABLE Consignor (
  ConsignorId INTEGER PRIMARY KEY,
  Name TEXT,
  City TEXT,
  Country TEXT,
  CommissionPct INTEGER
);
INSERT INTO Consignor VALUES
  (1, 'Carla Mensah', 'Odense', 'Denmark', 14),
  (2, 'Olga Costa', 'Zurich', 'Switzerland', 20),
  (3, 'Sami Doyle', 'York', 'UK', 24),
  (4, 'Dev Duarte', 'Odense', 'Denmark', 16),
  (5, 'Luis Gill', 'Halifax', 'Canada', 19),
  (6, 'Emil Okafor', 'Zurich', 'Switzerland', 9),
  (7, 'Colm Iyer', 'Ghent', 'Belgium', 22),
  (8, 'Bea Petrov', 'Graz', 'Austria', 21),
  (9, 'Lena Quinn', 'Graz', 'Austria', 25),
  (10, 'Vera Zeller', 'Halifax', 'Canada', 22);

CREATE TABLE Sale (
  SaleId INTEGER PRIMARY KEY,
  Title TEXT,
  HeldOn DATE,
  Room TEXT
);
INSERT INTO Sale VALUES
  (1, 'Spring Interiors', '2023-07-31', 'Annexe'),
  (2, 'Country House', '2022-10-27', 'Main'),
  (3, 'Fine Silver', '2025-05-03', 'Online'),
  (4, 'Travel and Maps', '2021-05-23', 'Online'),
  (5, 'Winter Attic', '2025-01-31', 'Annexe'),
  (6, 'Asian Art', '2025-02-07', 'Main'),
  (7, 'Collectors Evening', '2024-11-07', 'Main');

CREATE TABLE Lot (
  LotId INTEGER PRIMARY KEY,
  Description TEXT,
  SaleId INTEGER REFERENCES Sale (SaleId),
  ConsignorId INTEGER REFERENCES Consignor (ConsignorId),
  CataloguedBy INTEGER REFERENCES Specialist (SpecialistId),
  LowEstimate INTEGER,
  HighEstimate INTEGER,
  Reserve INTEGER,
  HammerPrice INTEGER
);
INSERT INTO Lot VALUES
  (1, 'Delft charger', 6, 2, 1, 959, 3503, 952, 7831),
  (2, 'Oak coffer', 4, 8, 1, 498, 5080, 1201, 1828),
  (3, 'Georgian teapot', 2, 7, 5, 284, 3472, 950, 3188),
  (4, 'Sea chart', 3, 3, 4, 416, 5702, 779, 918),
  (5, 'Pair of vases', 3, 8, 2, 1673, 2985, 1591, 5347),
  (6, 'Longcase clock', 4, 4, 5, 742, 2112, 1408, NULL),
  (7, 'Snuff box', 2, 8, 6, 1102, 2663, 1204, 4777),
  (8, 'Globe on stand', 4, 6, 2, 1904, 2611, 539, 6479),
  (9, 'Tea caddy', 6, 1, 7, 1619, 4404, 1287, 5598),
  (10, 'Writing slope', 3, 6, 7, 124, 3603, 1387, 5534),
  (11, 'Candlesticks', 4, 5, 4, 1397, 3670, 499, 2218),
  (12, 'Bronze hare', 5, 6, 3, 454, 5935, 655, 462);

CREATE TABLE Bidder (
  BidderId INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  PaddleNo INTEGER,
  Country TEXT,
  IsDealer BOOLEAN
);
INSERT INTO Bidder VALUES
  (1, 'Iris', 'Lang', 525, 'France', 0),
  (2, 'Lena', 'Costa', 425, 'USA', 1),
  (3, 'Elif', 'Tran', 857, 'Italy', 1),
  (4, 'Gus', 'Ueda', 942, 'Belgium', 0),
  (5, 'Bea', 'Gill', 565, 'USA', 0),
  (6, 'Umar', 'Doyle', 253, 'Italy', 1),
  (7, 'Ivo', 'Jansen', 726, 'Ireland', 1),
  (8, 'Hana', 'Brandt', 507, 'UK', 0),
  (9, 'Wes', 'Ibarra', 742, 'Ireland', 0),
  (10, 'Dina', 'Eze', 193, 'UK', 1);

CREATE TABLE Bid (
  BidId INTEGER PRIMARY KEY,
  LotId INTEGER REFERENCES Lot (LotId),
  BidderId INTEGER REFERENCES Bidder (BidderId),
  PlacedAt DATETIME,
  Amount INTEGER,
  Via TEXT,
  IsWinning BOOLEAN
);
INSERT INTO Bid VALUES
  (1, 9, 5, '2024-01-03 11:16:00', 7606, 'phone', 0),
  (2, 10, 1, '2025-01-06 16:30:00', 2907, 'room', 0),
  (3, 9, 5, '2025-04-19 17:07:00', 6426, 'room', 1),
  (4, 4, 2, '2025-05-29 10:27:00', 6008, 'room', 1),
  (5, 2, 7, '2025-05-14 16:33:00', 4485, 'phone', 1),
  (6, 7, 8, '2024-06-27 14:27:00', 2596, 'phone', 1),
  (7, 9, 9, '2024-07-26 11:02:00', 3334, 'phone', 0),
  (8, 1, 3, '2024-09-04 08:37:00', 536, 'absentee', 0),
  (9, 8, 4, '2023-04-16 12:44:00', 8208, 'phone', 0),
  (10, 9, 2, '2024-04-14 10:24:00', 6583, 'room', 1),
  (11, 8, 9, '2022-01-10 09:02:00', 7749, 'absentee', 0),
  (12, 10, 4, '2025-05-10 12:46:00', 3826, 'absentee', 1),
  (13, 6, 5, '2022-12-01 12:13:00', 8371, 'absentee', 0),
  (14, 8, 1, '2024-06-07 15:17:00', 4179, 'internet', 1),
  (15, 7, 2, '2025-06-06 14:28:00', 176, 'absentee', 0),
  (16, 8, 6, '2024-11-05 08:19:00', 1411, 'absentee', 1),
  (17, 11, 1, '2024-03-14 17:58:00', 6862, 'internet', 0),
  (18, 6, 9, '2024-11-09 13:01:00', 8396, 'room', 1),
  (19, 2, 2, '2025-04-30 08:34:00', 8267, 'room', 1),
  (20, 2, 7, '2025-06-10 16:56:00', 6702, 'internet', 1);
