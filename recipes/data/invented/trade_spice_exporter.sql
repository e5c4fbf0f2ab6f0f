CREATE TABLE Trader (
  TraderId INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Desk TEXT,
  SeniorId INTEGER REFERENCES Trader (TraderId),
  HireDate DATE,
  Country TEXT
);
INSERT INTO Trader VALUES
  (1, 'Leela', 'Nair', 'Asia', NULL, '2024-02-26', 'Germany'),
  (2, 'Elif', 'Rahman', 'Europe', 1, '2024-04-05', 'Finland'),
  (3, 'Jade', 'Whitlock', 'Americas', 1, '2025-04-03', 'Netherlands'),
  (4, 'Ada', 'Farrow', 'Asia', 2, '2023-12-14', 'Finland'),
  (5, 'Kira', 'Keane', 'Americas', 2, '2024-12-28', 'Netherlands'),
  (6, 'Farid', 'Brandt', 'Asia', 2, '2024-07-19', 'USA'),
  (7, 'Yara', 'Yilmaz', 'Americas', 3, '2023-03-24', 'Canada'),
  (8, 'Carla', 'Iyer', 'Europe', 2, '2024-11-14', 'Ireland'),
  (9, 'Milo', 'Nair', 'Asia', 3, '2024-12-26', 'Ireland'),
  (10, 'Gus', 'Baptiste', 'Europe', 1, '2025-06-09', 'USA'),
  (11, 'Fay', 'Kowal', 'Asia', 1, '2025-05-10', 'Germany'),
  (12, 'Ivo', 'Abbott', 'Europe', 2, '2025-05-10', 'USA'),
  (13, 'Hana', 'Varga', 'Americas', 2, '2024-02-28', 'Ireland');

CREATE TABLE Importer (
  ImporterId INTEGER PRIMARY KEY,
  CompanyName TEXT,
  ContactFirstName TEXT,
  ContactLastName TEXT,
  City TEXT,
  Country TEXT,
  TraderId INTEGER REFERENCES Trader (TraderId)
);
INSERT INTO Importer VALUES
  (1, 'Nordgewurz', 'Anke', 'Ito', 'Mumbai', 'India', 12),
  (2, 'Willow Holdings', 'Chloe', 'Klein', 'Porto', 'Portugal', 3),
  (3, 'Summit Ltd', 'Bert', 'Ross', 'Mumbai', 'India', 8),
  (4, 'Cobalt Ltd', 'Chloe', 'Ross', 'Ghent', 'Belgium', 2),
  (5, 'Ironbridge Group', 'Eva', 'Klein', 'Toronto', 'Canada', 5),
  (6, 'Eastgate Works', 'Chloe', 'Maas', 'Hamburg', 'Germany', 3),
  (7, 'Millbrook Works', 'Bert', 'Klein', 'Ghent', 'Belgium', 8),
  (8, 'Thistle Trading', 'Bert', 'Maas', 'Hamburg', 'Germany', 2),
  (9, 'Dunmore Brothers', 'Bert', 'Ito', 'Osaka', 'Japan', 4),
  (10, 'Upland Works', 'Anke', 'Vos', 'Recife', 'Brazil', 7),
  (11, 'Quayside Works', 'Dirk', 'Klein', 'Aarhus', 'Denmark', 6),
  (12, 'Kestrel Trading', 'Bert', 'Maas', 'Denver', 'USA', 5),
  (13, 'Foxglove Trading', 'Chloe', 'Klein', 'Antwerp', 'Belgium', 9);

CREATE TABLE SpiceClass (
  SpiceClassId INTEGER PRIMARY KEY,
  Name TEXT
);
INSERT INTO SpiceClass VALUES
  (1, 'Seeds'),
  (2, 'Barks'),
  (3, 'Roots'),
  (4, 'Peppers'),
  (5, 'Blends'),
  (6, 'Flowers');

CREATE TABLE Cooperative (
  CooperativeId INTEGER PRIMARY KEY,
  Name TEXT,
  Region TEXT,
  Members INTEGER,
  IsFairtrade INTEGER
);
INSERT INTO Cooperative VALUES
  (1, 'Malabar Growers', 'Gujarat', 814, 0),
  (2, 'Hill Women Union', 'Gujarat', 1788, 1),
  (3, 'Green Valley', 'Assam', 1294, 1),
  (4, 'Idukki Collective', 'Assam', 369, 1),
  (5, 'Sunrise Farmers', 'Kerala', 659, 0),
  (6, 'Delta Roots', 'Gujarat', 1674, 0);

CREATE TABLE Spice (
  SpiceId INTEGER PRIMARY KEY,
  Name TEXT,
  SpiceClassId INTEGER REFERENCES SpiceClass (SpiceClassId),
  CooperativeId INTEGER REFERENCES Cooperative (CooperativeId),
  PricePerKg REAL,
  MoisturePct REAL
);
INSERT INTO Spice VALUES
  (1, 'Cumin', 6, 5, 74.02, 7.14),
  (2, 'Cassia', 5, 6, 5.29, 10.25),
  (3, 'Turmeric', 4, 2, 15.48, 11.46),
  (4, 'Black Pepper', 5, 3, 73.93, 8.97),
  (5, 'Garam Masala', 6, 5, 12.74, 9.43),
  (6, 'Saffron', 6, 4, 62.16, 7.6),
  (7, 'Ginger', 1, 3, 42.26, 13.68),
  (8, 'Cardamom', 2, 1, 50.25, 11.64),
  (9, 'Fennel', 5, 5, 65.44, 7.32),
  (10, 'Long Pepper', 4, 5, 16.86, 12.86);

CREATE TABLE Contract (
  ContractId INTEGER PRIMARY KEY,
  ImporterId INTEGER REFERENCES Importer (ImporterId),
  SignedOn DATE,
  DestinationPort TEXT,
  Incoterm TEXT,
  ContractValue REAL
);
INSERT INTO Contract VALUES
  (1, 6, '2022-05-24', 'Rotterdam', 'EXW', 94366.46),
  (2, 5, '2025-05-08', 'Yokohama', 'CIF', 97428.36),
  (3, 2, '2025-05-18', 'Newark', 'FOB', 68910.34),
  (4, 8, '2022-05-31', 'Hamburg', 'EXW', 101765.42),
  (5, 7, '2024-01-20', 'Newark', 'CIF', 32259.39),
  (6, 6, '2023-08-28', 'Newark', 'CIF', 31784.42),
  (7, 8, '2025-04-23', 'Hamburg', 'EXW', 12660.23),
  (8, 7, '2025-04-23', 'Newark', 'FOB', 9447.96),
  (9, 4, '2024-06-13', 'Yokohama', 'EXW', 12700.72),
  (10, 1, '2025-04-21', 'Yokohama', 'EXW', 98690.97),
  (11, 9, '2022-03-10', 'Rotterdam', 'FOB', 26763.13),
  (12, 12, '2024-08-30', 'Yokohama', 'CIF', 64572.63),
  (13, 5, '2024-05-07', 'Newark', 'CIF', 95395.58),
  (14, 11, '2025-06-01', 'Yokohama', 'EXW', 108453.46),
  (15, 10, '2024-08-18', 'Rotterdam', 'EXW', 119812.55),
  (16, 6, '2022-06-10', 'Newark', 'CIF', 119009.44),
  (17, 2, '2025-06-06', 'Newark', 'FOB', 24077.29),
  (18, 10, '2025-06-02', 'Hamburg', 'EXW', 29303.67),
  (19, 8, '2024-08-11', 'Rotterdam', 'EXW', 92489.2),
  (20, 5, '2025-06-10', 'Yokohama', 'EXW', 39493.0);

CREATE TABLE ContractLine (
  ContractLineId INTEGER PRIMARY KEY,
  ContractId INTEGER REFERENCES Contract (ContractId),
  SpiceId INTEGER REFERENCES Spice (SpiceId),
  WeightKg INTEGER,
  PricePerKg REAL
);
INSERT INTO ContractLine VALUES
  (1, 13, 9, 5075, 40.29),
  (2, 7, 7, 5583, 29.6),
  (3, 12, 6, 1395, 69.96),
  (4, 17, 6, 4134, 76.12),
  (5, 6, 6, 5320, 39.56),
  (6, 5, 5, 1853, 64.14),
  (7, 15, 2, 4511, 7.96),
  (8, 5, 4, 4802, 17.15),
  (9, 11, 7, 4719, 84.81),
  (10, 5, 4, 4202, 76.32),
  (11, 15, 4, 5463, 14.42),
  (12, 10, 6, 2512, 26.18),
  (13, 13, 5, 5644, 88.91),
  (14, 2, 5, 1514, 51.89),
  (15, 16, 5, 3474, 39.15),
  (16, 4, 3, 138, 12.04),
  (17, 6, 4, 5823, 77.63),
  (18, 11, 3, 1157, 32.26),
  (19, 1, 2, 3170, 87.28),
  (20, 4, 7, 3483, 64.78);

CREATE TABLE Remittance (
  RemittanceId INTEGER PRIMARY KEY,
  ContractId INTEGER REFERENCES Contract (ContractId),
  ReceivedOn DATE,
  Amount REAL,
  BankCharge REAL
);
INSERT INTO Remittance VALUES
  (1, 6, '2025-01-02', 14969.6, 6.48),
  (2, 15, '2024-03-12', 7537.21, 16.74),
  (3, 12, '2025-06-07', 43827.26, 42.73),
  (4, 4, '2025-05-29', 18099.68, 33.63),
  (5, 16, '2023-09-01', 42499.86, 59.55),
  (6, 12, '2024-05-14', 44922.17, 73.04),
  (7, 17, '2024-01-17', 7566.97, 41.23),
  (8, 17, '2023-05-28', 2471.61, 28.34),
  (9, 6, '2022-02-07', 31660.48, 31.8),
  (10, 1, '2024-02-14', 43806.46, 30.68),
  (11, 2, '2022-04-12', 38259.04, 46.61),
  (12, 9, '2022-06-23', 2920.22, 15.07),
  (13, 10, '2021-11-15', 48979.28, 41.44),
  (14, 1, '2025-01-20', 15414.86, 44.01),
  (15, 10, '2025-05-30', 20929.26, 40.72),
  (16, 10, '2024-06-09', 46326.38, 15.28),
  (17, 10, '2024-03-28', 23338.52, 32.6),
  (18, 18, '2025-06-05', 59715.25, 54.87),
  (19, 7, '2022-04-06', 13590.55, 74.84),
  (20, 9, '2022-09-11', 44850.19, 56.36);
