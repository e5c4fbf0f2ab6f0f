CREATE TABLE SalesPerson (
  SalesPersonID INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Region TEXT,
  ManagerID INTEGER REFERENCES SalesPerson (SalesPersonID),
  CommissionPct INTEGER
);
INSERT INTO SalesPerson VALUES
  (1, 'Ana', 'Prieto', 'Nordics', NULL, 2),
  (2, 'Hana', 'Eze', 'Nordics', 1, 1),
  (3, 'Milo', 'Novak', 'DACH', 1, 1),
  (4, 'Yara', 'Zeller', 'Iberia', 2, 1),
  (5, 'Nils', 'Yilmaz', 'Iberia', 1, 5),
  (6, 'Fay', 'Fontaine', 'Nordics', 1, 6),
  (7, 'Greta', 'Kowal', 'DACH', 3, 1),
  (8, 'Ines', 'Farrow', 'DACH', 3, 3),
  (9, 'Luis', 'Jansen', 'Iberia', 1, 2),
  (10, 'Amir', 'Moreau', 'Iberia', 1, 5);

CREATE TABLE Customer (
  CustomerID INTEGER PRIMARY KEY,
  Name TEXT,
  Sector TEXT,
  City TEXT,
  Country TEXT,
  SalesPersonID INTEGER REFERENCES SalesPerson (SalesPersonID)
);
INSERT INTO Customer VALUES
  (1, 'Kestrel Services', 'beverage', 'Madrid', 'Spain', 6),
  (2, 'Quayside Holdings', 'pharma', 'Lyon', 'France', 8),
  (3, 'Willow Group', 'pharma', 'Bath', 'UK', 9),
  (4, 'Yarrow Trading', 'sauces', 'Turku', 'Finland', 3),
  (5, 'Larch Supply', 'beverage', 'Jaipur', 'India', 9),
  (6, 'Brightwater Works', 'cosmetics', 'Porto', 'Portugal', 1),
  (7, 'Alder Group', 'cosmetics', 'Lyon', 'France', 3),
  (8, 'Ironbridge Co', 'sauces', 'Paris', 'France', 7),
  (9, 'Summit Trading', 'sauces', 'Perth', 'Australia', 8),
  (10, 'Oakfield Ltd', 'cosmetics', 'Madrid', 'Spain', 5),
  (11, 'Thistle Holdings', 'pharma', 'Porto', 'Portugal', 1),
  (12, 'Upland Ltd', 'cosmetics', 'Turku', 'Finland', 7);

CREATE TABLE Material (
  MaterialID INTEGER PRIMARY KEY,
  Name TEXT,
  IsRecyclable INTEGER,
  CostPerKg REAL
);
INSERT INTO Material VALUES
  (1, 'Clear Glass', 1, 2.83),
  (2, 'Amber Glass', 1, 3.36),
  (3, 'PET', 1, 4.13),
  (4, 'Aluminium', 0, 5.26),
  (5, 'HDPE', 1, 1.85),
  (6, 'Bioplastic', 0, 4.56);

CREATE TABLE Container (
  ContainerID INTEGER PRIMARY KEY,
  Name TEXT,
  MaterialID INTEGER REFERENCES Material (MaterialID),
  CapacityMl INTEGER,
  WeightG INTEGER,
  PricePerThousand REAL
);
INSERT INTO Container VALUES
  (1, 'Boston Round', 6, 1527, 585, 407.93),
  (2, 'Swing Top', 4, 1815, 876, 827.64),
  (3, 'Dropper 30', 5, 1065, 359, 1099.1),
  (4, 'Sauce Woozy', 4, 737, 829, 1158.55),
  (5, 'Jam Hex', 1, 203, 354, 1393.36),
  (6, 'Slim Can', 6, 948, 627, 1029.47),
  (7, 'Pump Bottle', 2, 1998, 830, 1359.62),
  (8, 'Pill Jar', 4, 1254, 603, 1136.0),
  (9, 'Growler', 3, 362, 78, 889.93);

CREATE TABLE Closure (
  ClosureID INTEGER PRIMARY KEY,
  Name TEXT,
  Colour TEXT
);
INSERT INTO Closure VALUES
  (1, 'Screw Cap', 'white'),
  (2, 'Cork', 'white'),
  (3, 'Pipette', 'black'),
  (4, 'Crown', 'black'),
  (5, 'Lotion Pump', 'black'),
  (6, 'Child Lock', 'gold');

CREATE TABLE ContainerClosure (
  ContainerID INTEGER REFERENCES Container (ContainerID),
  ClosureID INTEGER REFERENCES Closure (ClosureID),
  PRIMARY KEY (ContainerID, ClosureID)
);
INSERT INTO ContainerClosure VALUES
  (5, 4),
  (6, 5),
  (8, 5),
  (6, 6),
  (3, 5),
  (1, 6),
  (8, 6),
  (5, 6),
  (3, 4),
  (4, 2),
  (3, 1),
  (1, 3),
  (6, 1),
  (1, 5),
  (4, 6),
  (7, 4);

CREATE TABLE SalesOrder (
  SalesOrderID INTEGER PRIMARY KEY,
  CustomerID INTEGER REFERENCES Customer (CustomerID),
  OrderDate DATE,
  RequiredDate DATE,
  ShippedDate DATE,
  Pallets INTEGER,
  Amount REAL
);
INSERT INTO SalesOrder VALUES
  (1, 11, '2023-08-14', '2023-08-25', '2023-09-17', 3, 8669.14),
  (2, 4, '2024-10-17', '2024-10-24', '2024-11-07', 6, 28729.18),
  (3, 2, '2025-04-24', '2025-05-09', '2025-05-26', 8, 15480.7),
  (4, 7, '2025-04-22', '2025-05-17', '2025-05-28', 26, 3980.81),
  (5, 5, '2025-05-09', '2025-05-29', '2025-05-31', 23, 19420.37),
  (6, 10, '2025-05-13', '2025-05-22', '2025-05-31', 11, 1049.0),
  (7, 6, '2025-02-14', '2025-02-22', NULL, 10, 8235.1),
  (8, 11, '2024-05-27', '2024-06-20', '2024-06-29', 22, 15416.62),
  (9, 3, '2025-05-06', '2025-05-16', '2025-05-20', 15, 28565.62),
  (10, 8, '2025-05-18', '2025-06-08', '2025-07-08', 3, 11112.6),
  (11, 1, '2025-05-25', '2025-06-11', '2025-06-29', 16, 5953.38),
  (12, 7, '2023-10-10', '2023-10-23', '2023-11-11', 17, 5747.11),
  (13, 7, '2023-11-17', '2023-11-22', '2023-12-12', 23, 25152.41),
  (14, 5, '2025-01-31', '2025-03-01', NULL, 22, 24160.6),
  (15, 5, '2024-06-15', '2024-07-10', '2024-07-30', 20, 16811.36),
  (16, 6, '2025-05-06', '2025-05-30', '2025-05-31', 3, 38592.63),
  (17, 3, '2024-01-01', '2024-01-03', '2024-01-26', 26, 22239.19),
  (18, 4, '2024-10-04', '2024-10-18', '2024-11-11', 6, 7097.13),
  (19, 7, '2025-05-14', '2025-05-22', NULL, 4, 30397.18),
  (20, 9, '2024-02-29', '2024-03-28', NULL, 1, 19585.03);

CREATE TABLE SalesOrderLine (
  LineID INTEGER PRIMARY KEY,
  SalesOrderID INTEGER REFERENCES SalesOrder (SalesOrderID),
  ContainerID INTEGER REFERENCES Container (ContainerID),
  Thousands INTEGER,
  PricePerThousand REAL
);
INSERT INTO SalesOrderLine VALUES
  (1, 6, 2, 81, 120.71),
  (2, 14, 5, 17, 803.7),
  (3, 5, 6, 5, 1227.39),
  (4, 1, 6, 8, 1325.36),
  (5, 7, 5, 3, 101.8),
  (6, 10, 3, 29, 957.87),
  (7, 17, 2, 4, 362.06),
  (8, 10, 1, 48, 1092.23),
  (9, 5, 5, 40, 257.62),
  (10, 19, 1, 44, 106.53),
  (11, 16, 6, 53, 461.66),
  (12, 12, 3, 4, 600.49),
  (13, 12, 3, 2, 170.58),
  (14, 2, 3, 20, 294.86),
  (15, 11, 5, 18, 560.47),
  (16, 7, 4, 72, 1333.61),
  (17, 17, 4, 26, 165.26),
  (18, 9, 8, 20, 1169.33),
  (19, 19, 2, 34, 328.8),
  (20, 10, 4, 27, 1201.15);
