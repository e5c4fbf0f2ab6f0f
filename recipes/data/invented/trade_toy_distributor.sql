CREATE TABLE Employee (
  EmployeeId INTEGER PRIMARY KEY,
  Surname TEXT,
  GivenName TEXT,
  Post TEXT,
  LeaderId INTEGER REFERENCES Employee (EmployeeId),
  BornOn DATE,
  JoinedOn DATE,
  City TEXT
);
INSERT INTO Employee VALUES
  (1, 'Falk', 'Nina', 'Field Seller', NULL, '2000-05-07', '2025-04-19', 'Nantes'),
  (2, 'Iyer', 'Tara', 'Key Account Lead', 1, '2002-12-14', '2024-07-02', 'Paris'),
  (3, 'Moreau', 'Nils', 'Key Account Lead', 2, '1990-05-13', '2025-04-28', 'Nantes'),
  (4, 'Ibarra', 'Ada', 'Field Seller', 3, '1997-07-08', '2023-05-26', 'Lyon'),
  (5, 'Eze', 'Pia', 'Key Account Lead', 2, '1967-12-27', '2024-03-13', 'Lyon'),
  (6, 'Kowal', 'Gus', 'Commercial Director', 1, '1974-05-30', '2024-10-03', 'Lyon'),
  (7, 'Costa', 'Elif', 'Commercial Director', 2, '1974-04-09', '2024-05-24', 'Lyon'),
  (8, 'Gill', 'Milo', 'Commercial Director', 3, '1985-09-19', '2023-05-17', 'Lyon'),
  (9, 'Okafor', 'Rosa', 'Key Account Lead', 3, '1971-05-09', '2024-10-26', 'Paris'),
  (10, 'Zeller', 'Hana', 'Key Account Lead', 3, '1968-06-12', '2023-02-07', 'Lyon'),
  (11, 'Brandt', 'Greta', 'Key Account Lead', 2, '1996-10-31', '2025-04-18', 'Lyon'),
  (12, 'Whitlock', 'Fay', 'Field Seller', 1, '1994-06-18', '2024-02-02', 'Paris'),
  (13, 'Ueda', 'Zane', 'Commercial Director', 2, '1980-06-02', '2023-09-14', 'Paris'),
  (14, 'Mensah', 'Jade', 'Commercial Director', 2, '1994-02-19', '2025-05-20', 'Lyon'),
  (15, 'Quinn', 'Jonas', 'Commercial Director', 1, '1984-02-04', '2024-09-08', 'Nantes');

CREATE TABLE Toyshop (
  ToyshopId INTEGER PRIMARY KEY,
  ShopName TEXT,
  Owner TEXT,
  City TEXT,
  Country TEXT,
  Phone TEXT,
  SellerId INTEGER REFERENCES Employee (EmployeeId)
);
INSERT INTO Toyshop VALUES
  (1, 'Wonder Box', 'Greta Jansen', 'Denver', 'USA', '555-0129', 6),
  (2, 'Kestrel Co', 'Farid Moreau', 'Turku', 'Finland', '555-0144', 7),
  (3, 'Foxglove Services', 'Ines Iyer', 'Denver', 'USA', '555-0146', 7),
  (4, 'Dunmore Works', 'Jade Okafor', 'Valencia', 'Spain', '555-0119', 7),
  (5, 'Harbour Ltd', 'Nils Brandt', 'Antwerp', 'Belgium', '555-0123', 11),
  (6, 'Redfern Ltd', 'Pavel Varga', 'Lyon', 'France', '555-0110', 13),
  (7, 'Brightwater Ltd', 'Yara Horvat', 'Cork', 'Ireland', '555-0122', 7),
  (8, 'Yarrow Holdings', 'Nora Eze', 'Berlin', 'Germany', '555-0158', 2),
  (9, 'Oakfield Services', 'Hana Keane', 'Turku', 'Finland', '555-0190', 2),
  (10, 'Upland Supply', 'Vera Cho', 'Turku', 'Finland', '555-0172', 14),
  (11, 'Larch Holdings', 'Colm Mensah', 'Cork', 'Ireland', NULL, 10),
  (12, 'Newhaven Partners', 'Ada Rahman', 'Glasgow', 'UK', '555-0139', 13),
  (13, 'Alder Partners', 'Olga Nair', 'Lyon', 'France', '555-0154', 12);

CREATE TABLE Factory (
  FactoryId INTEGER PRIMARY KEY,
  Name TEXT,
  Country TEXT,
  AuditScore INTEGER
);
INSERT INTO Factory VALUES
  (1, 'Happy Mould', 'India', 74),
  (2, 'Woodwise', 'UK', 60),
  (3, 'Plush Planet', 'China', 90),
  (4, 'Brickline', 'Ireland', 80),
  (5, 'Spinco', 'India', 85),
  (6, 'Little Gears', 'China', 93);

CREATE TABLE Franchise (
  FranchiseId INTEGER PRIMARY KEY,
  Name TEXT,
  RoyaltyPct INTEGER
);
INSERT INTO Franchise VALUES
  (1, 'Dino Dash', 11),
  (2, 'Moon Pups', 13),
  (3, 'Pirate Cove', 12),
  (4, 'Robo Pals', 13),
  (5, 'Fairy Glen', 10),
  (6, 'Farm Friends', 12);

CREATE TABLE Toy (
  ToyId INTEGER PRIMARY KEY,
  Name TEXT,
  FranchiseId INTEGER REFERENCES Franchise (FranchiseId),
  FactoryId INTEGER REFERENCES Factory (FactoryId),
  MinAge INTEGER,
  WholesalePrice NUMERIC(10,2),
  Rrp NUMERIC(10,2),
  NeedsBatteries BOOLEAN
);
INSERT INTO Toy VALUES
  (1, 'Stomping Rex', 2, 4, 5, 2.92, 86.25, 0),
  (2, 'Rocket Kennel', 6, 4, 4, 20.58, 88.28, 0),
  (3, 'Treasure Ship', 3, 5, 2, 15.75, 78.45, 0),
  (4, 'Wind-up Bot', 6, 5, 3, 5.84, 54.99, 1),
  (5, 'Glitter Wand', 4, 6, 0, 7.38, 86.51, 1),
  (6, 'Tractor Set', 3, 4, 8, 33.41, 78.6, 0),
  (7, 'Egg Surprise', 3, 1, 3, 39.57, 80.36, 0),
  (8, 'Cuddle Pup', 5, 4, 9, 2.76, 69.57, 1),
  (9, 'Cannon Fort', 4, 1, 0, 30.13, 74.52, 0),
  (10, 'Stacking Barn', 5, 2, 4, 29.85, 65.11, 1);

CREATE TABLE Booking (
  BookingId INTEGER PRIMARY KEY,
  ToyshopId INTEGER REFERENCES Toyshop (ToyshopId),
  BookedOn DATE,
  ShipToCity TEXT,
  Carriage NUMERIC(10,2),
  Total NUMERIC(10,2)
);
INSERT INTO Booking VALUES
  (1, 2, '2025-05-03', 'Paris', 69.45, 777.73),
  (2, 8, '2024-09-09', 'Paris', 79.26, 6266.27),
  (3, 4, '2025-05-25', 'Paris', 31.93, 402.56),
  (4, 12, '2025-05-19', 'Lyon', 10.05, 967.54),
  (5, 3, '2025-06-13', 'Lyon', 78.13, 4676.49),
  (6, 1, '2025-04-28', 'Nantes', 15.76, 4888.65),
  (7, 2, '2025-03-10', 'Paris', 84.05, 1402.4),
  (8, 8, '2025-04-22', 'Paris', 80.48, 558.29),
  (9, 11, '2025-06-02', 'Nantes', 71.57, 6815.42),
  (10, 6, '2025-04-05', 'Lyon', 31.78, 5159.47),
  (11, 10, '2025-04-19', 'Nantes', 61.53, 1117.77),
  (12, 12, '2025-06-02', 'Nantes', 80.09, 5310.15),
  (13, 9, '2025-06-08', 'Lyon', 3.29, 6299.46),
  (14, 2, '2023-04-08', 'Nantes', 35.87, 5274.51),
  (15, 1, '2025-06-08', 'Nantes', 73.05, 2980.57),
  (16, 4, '2024-02-10', 'Nantes', 63.17, 838.23),
  (17, 11, '2024-09-12', 'Paris', 39.51, 996.8),
  (18, 3, '2022-06-29', 'Lyon', 78.78, 2972.25),
  (19, 1, '2023-12-30', 'Nantes', 51.93, 334.33),
  (20, 10, '2025-06-06', 'Paris', 18.7, 1617.74);

CREATE TABLE BookingLine (
  BookingLineId INTEGER PRIMARY KEY,
  BookingId INTEGER REFERENCES Booking (BookingId),
  ToyId INTEGER REFERENCES Toy (ToyId),
  Units INTEGER,
  UnitPrice NUMERIC(10,2)
);
INSERT INTO BookingLine VALUES
  (1, 18, 4, 217, 2.23),
  (2, 8, 1, 222, 6.23),
  (3, 8, 9, 188, 23.92),
  (4, 8, 9, 163, 16.36),
  (5, 17, 5, 174, 26.12),
  (6, 5, 2, 192, 28.97),
  (7, 5, 7, 14, 13.16),
  (8, 9, 7, 208, 14.46),
  (9, 14, 5, 62, 6.01),
  (10, 14, 2, 224, 42.85),
  (11, 10, 9, 179, 35.03),
  (12, 2, 1, 209, 6.27),
  (13, 18, 2, 147, 33.04),
  (14, 8, 1, 163, 4.45),
  (15, 13, 3, 168, 36.58),
  (16, 6, 4, 88, 43.25),
  (17, 13, 4, 145, 40.61),
  (18, 16, 8, 215, 6.72),
  (19, 5, 9, 210, 4.15),
  (20, 15, 8, 90, 44.86);

CREATE TABLE Recall (
  RecallId INTEGER PRIMARY KEY,
  ToyId INTEGER REFERENCES Toy (ToyId),
  AnnouncedOn DATE,
  Hazard TEXT,
  UnitsAffected INTEGER
);
INSERT INTO Recall VALUES
  (1, 4, '2025-01-29', 'sharp edge', 7753),
  (2, 9, '2024-12-05', 'sharp edge', 6228),
  (3, 3, '2023-08-07', 'paint', 7709),
  (4, 3, '2024-09-27', 'sharp edge', 7320),
  (5, 5, '2022-11-15', 'sharp edge', 8849),
  (6, 9, '2023-08-29', 'choking', 4120),
  (7, 7, '2025-05-01', 'paint', 7153),
  (8, 8, '2025-04-27', 'paint', 4507),
  (9, 3, '2025-06-03', 'sharp edge', 7115),
  (10, 7, '2021-11-09', 'choking', 3436),
  (11, 2, '2025-06-03', 'sharp edge', 4803),
  (12, 5, '2023-09-03', 'choking', 6864),
  (13, 7, '2024-07-29', 'choking', 3202),
  (14, 2, '2025-04-25', 'choking', 6378),
  (15, 6, '2025-05-11', 'sharp edge', 1022),
  (16, 6, '2023-06-29', 'sharp edge', 1627),
  (17, 3, '2024-12-23', 'paint', 8010),
  (18, 7, '2023-04-13', 'paint', 6838),
  (19, 9, '2022-04-28', 'paint', 7126),
  (20, 6, '2024-05-14', 'choking', 2642);
