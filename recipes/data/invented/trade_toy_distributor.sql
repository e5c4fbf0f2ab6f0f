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
  (1, 'Wonder Box', 'Jade Moreau', 'Berlin', 'Germany', NULL, 14),
  (2, 'Thistle Services', 'Ada Horvat', 'Ghent', 'Belgium', '555-0132', 10),
  (3, 'Newhaven Services', 'Dev Kowal', 'Vienna', 'Austria', '555-0137', 8),
  (4, 'Larch Holdings', 'Greta Novak', 'Vienna', 'Austria', NULL, 1),
  (5, 'Cobalt Holdings', 'Yara Iyer', 'Bath', 'UK', '555-0163', 3),
  (6, 'Willow Ltd', 'Gus Fontaine', 'Madrid', 'Spain', '555-0140', 8),
  (7, 'Foxglove Partners', 'Carla Sato', 'Madrid', 'Spain', '555-0169', 9),
  (8, 'Upland Group', 'Nora Keane', 'Berlin', 'Germany', '555-0129', 9),
  (9, 'Alder Holdings', 'Tara Cho', 'Vienna', 'Austria', NULL, 3),
  (10, 'Summit Partners', 'Dina Jansen', 'Bath', 'UK', '555-0146', 6),
  (11, 'Redfern Supply', 'Pia Abbott', 'Bath', 'UK', '555-0119', 7),
  (12, 'Ironbridge Works', 'Olga Varga', 'York', 'UK', '555-0123', 7),
  (13, 'Dunmore Trading', 'Luis Mensah', 'Berlin', 'Germany', NULL, 7);

CREATE TABLE Factory (
  FactoryId INTEGER PRIMARY KEY,
  Name TEXT,
  Country TEXT,
  AuditScore INTEGER
);
INSERT INTO Factory VALUES
  (1, 'Happy Mould', 'France', 97),
  (2, 'Woodwise', 'Ireland', 74),
  (3, 'Plush Planet', 'France', 62),
  (4, 'Brickline', 'China', 50),
  (5, 'Spinco', 'UK', 74),
  (6, 'Little Gears', 'France', 60);

CREATE TABLE Franchise (
  FranchiseId INTEGER PRIMARY KEY,
  Name TEXT,
  RoyaltyPct INTEGER
);
INSERT INTO Franchise VALUES
  (1, 'Dino Dash', 13),
  (2, 'Moon Pups', 10),
  (3, 'Pirate Cove', 11),
  (4, 'Robo Pals', 13),
  (5, 'Fairy Glen', 11),
  (6, 'Farm Friends', 13);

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
  (1, 'Stomping Rex', 5, 3, 0, 35.31, 46.77, 1),
  (2, 'Rocket Kennel', 6, 5, 6, 12.65, 74.78, 0),
  (3, 'Treasure Ship', 4, 4, 1, 37.08, 74.5, 1),
  (4, 'Wind-up Bot', 5, 5, 0, 2.92, 86.25, 0),
  (5, 'Glitter Wand', 2, 4, 5, 20.58, 88.28, 0),
  (6, 'Tractor Set', 6, 4, 4, 15.75, 78.45, 0),
  (7, 'Egg Surprise', 3, 5, 2, 5.84, 54.99, 1),
  (8, 'Cuddle Pup', 6, 5, 3, 7.38, 86.51, 1),
  (9, 'Cannon Fort', 4, 6, 0, 33.41, 78.6, 0),
  (10, 'Stacking Barn', 3, 4, 8, 39.57, 80.36, 0);

CREATE TABLE Booking (
  BookingId INTEGER PRIMARY KEY,
  ToyshopId INTEGER REFERENCES Toyshop (ToyshopId),
  BookedOn DATE,
  ShipToCity TEXT,
  Carriage NUMERIC(10,2),
  Total NUMERIC(10,2)
);
INSERT INTO Booking VALUES
  (1, 1, '2025-01-06', 'Lyon', 69.45, 777.73),
  (2, 11, '2025-05-03', 'Lyon', 79.26, 6266.27),
  (3, 7, '2024-09-09', 'Nantes', 31.93, 402.56),
  (4, 4, '2025-05-25', 'Lyon', 10.05, 967.54),
  (5, 2, '2025-05-19', 'Lyon', 78.13, 4676.49),
  (6, 2, '2025-06-13', 'Nantes', 15.76, 4888.65),
  (7, 8, '2025-04-28', 'Lyon', 84.05, 1402.4),
  (8, 4, '2025-03-10', 'Nantes', 80.48, 558.29),
  (9, 12, '2025-04-22', 'Paris', 71.57, 6815.42),
  (10, 3, '2025-06-02', 'Nantes', 31.78, 5159.47),
  (11, 1, '2025-04-05', 'Paris', 61.53, 1117.77),
  (12, 2, '2025-04-19', 'Nantes', 80.09, 5310.15),
  (13, 8, '2025-06-02', 'Paris', 3.29, 6299.46),
  (14, 11, '2025-06-08', 'Paris', 35.87, 5274.51),
  (15, 6, '2023-04-08', 'Paris', 73.05, 2980.57),
  (16, 10, '2025-06-08', 'Lyon', 63.17, 838.23),
  (17, 12, '2024-02-10', 'Lyon', 39.51, 996.8),
  (18, 9, '2024-09-12', 'Paris', 78.78, 2972.25),
  (19, 2, '2022-06-29', 'Nantes', 51.93, 334.33),
  (20, 1, '2023-12-30', 'Lyon', 18.7, 1617.74);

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
