CREATE TABLE SalesPerson (
  SalesPersonID INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Region TEXT,
  ManagerID INTEGER REFERENCES SalesPerson (SalesPersonID),
  CommissionPct INTEGER
);
INSERT INTO SalesPerson VALUES
  (1, 'Ana', 'Prieto', 'Iberia', NULL, 2),
  (2, 'Hana', 'Eze', 'Iberia', 1, 1),
  (3, 'Milo', 'Novak', 'DACH', 1, 1),
  (4, 'Yara', 'Zeller', 'Nordics', 2, 1),
  (5, 'Nils', 'Yilmaz', 'Nordics', 1, 5),
  (6, 'Fay', 'Fontaine', 'Iberia', 1, 6),
  (7, 'Greta', 'Kowal', 'DACH', 3, 1),
  (8, 'Ines', 'Farrow', 'DACH', 3, 3),
  (9, 'Luis', 'Jansen', 'Nordics', 1, 2),
  (10, 'Amir', 'Moreau', 'Nordics', 1, 5);

CREATE TABLE Customer (
  CustomerID INTEGER PRIMARY KEY,
  Name TEXT,
  Sector TEXT,
  City TEXT,
  Country TEXT,
  SalesPersonID INTEGER REFERENCES SalesPerson (SalesPersonID)
);
INSERT INTO Customer VALUES
  (1, 'Olivar Foods', 'beverage', 'Nantes', 'France', 4),
  (2, 'Summit Brothers', 'cosmetics', 'Cork', 'Ireland', 6),
  (3, 'Millbrook Works', 'cosmetics', 'Turku', 'Finland', 8),
  (4, 'Harbour Supply', 'beverage', 'Madrid', 'Spain', 4),
  (5, 'Brightwater Supply', 'cosmetics', 'Denver', 'USA', 8),
  (6, 'Willow Services', 'pharma', 'Malmo', 'Sweden', 4),
  (7, 'Foxglove Group', 'beverage', 'Sydney', 'Australia', 8),
  (8, 'Newhaven Co', 'cosmetics', 'Osaka', 'Japan', 8),
  (9, 'Oakfield Trading', 'beverage', 'Lyon', 'France', 8),
  (10, 'Ironbridge Holdings', 'beverage', 'Porto', 'Portugal', 4),
  (11, 'Vantage Holdings', 'sauces', 'Madrid', 'Spain', 8),
  (12, 'Kestrel Group', 'pharma', 'Sydney', 'Australia', 6);

CREATE TABLE Material (
  MaterialID INTEGER PRIMARY KEY,
  Name TEXT,
  IsRecyclable INTEGER,
  CostPerKg REAL
);
INSERT INTO Material VALUES
  (1, 'Clear Glass', 0, 3.64),
  (2, 'Amber Glass', 1, 3.05),
  (3, 'PET', 1, 4.23),
  (4, 'Aluminium', 1, 2.84),
  (5, 'HDPE', 0, 1.68),
  (6, 'Bioplastic', 1, 5.15);

CREATE TABLE Container (
  ContainerID INTEGER PRIMARY KEY,
  Name TEXT,
  MaterialID INTEGER REFERENCES Material (MaterialID),
  CapacityMl INTEGER,
  WeightG INTEGER,
  PricePerThousand REAL
);
INSERT INTO Container VALUES
  (1, 'Boston Round', 1, 1055, 239, 287.33),
  (2, 'Swing Top', 1, 1536, 475, 1196.55),
  (3, 'Dropper 30', 1, 1994, 290, 1135.64),
  (4, 'Sauce Woozy', 4, 1539, 764, 870.57),
  (5, 'Jam Hex', 5, 916, 533, 839.81),
  (6, 'Slim Can', 6, 1205, 369, 152.15),
  (7, 'Pump Bottle', 6, 862, 102, 1214.7),
  (8, 'Pill Jar', 6, 45, 474, 1216.33),
  (9, 'Growler', 3, 1322, 627, 1373.25);

CREATE TABLE Closure (
  ClosureID INTEGER PRIMARY KEY,
  Name TEXT,
  Colour TEXT
);
INSERT INTO Closure VALUES
  (1, 'Screw Cap', 'gold'),
  (2, 'Cork', 'black'),
  (3, 'Pipette', 'white'),
  (4, 'Crown', 'black'),
  (5, 'Lotion Pump', 'black'),
  (6, 'Child Lock', 'black');

CREATE TABLE ContainerClosure (
  ContainerID INTEGER REFERENCES Container (ContainerID),
  ClosureID INTEGER REFERENCES Closure (ClosureID),
  PRIMARY KEY (ContainerID, ClosureID)
);
INSERT INTO ContainerClosure VALUES
  (5, 3),
  (2, 1),
  (7, 1),
  (5, 2),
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
  (1, 3);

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
  (1, 2, '2024-11-09', '2024-12-01', '2024-12-15', 26, 3660.85),
  (2, 10, '2023-08-14', '2023-09-12', '2023-09-20', 6, 45111.2),
  (3, 6, '2024-10-17', '2024-11-01', '2024-11-29', 14, 9318.47),
  (4, 7, '2025-04-24', '2025-05-05', '2025-05-28', 8, 1674.61),
  (5, 11, '2025-04-22', '2025-04-29', '2025-05-13', 19, 1660.46),
  (6, 4, '2025-05-09', '2025-05-24', '2025-06-10', 3, 32877.49),
  (7, 2, '2025-05-13', '2025-06-07', '2025-06-18', 6, 38898.34),
  (8, 7, '2025-02-14', '2025-03-06', '2025-03-08', 8, 23675.6),
  (9, 5, '2024-05-27', '2024-06-05', '2024-06-14', 26, 21370.46),
  (10, 10, '2025-05-06', '2025-05-14', NULL, 23, 1866.37),
  (11, 6, '2025-05-18', '2025-06-11', '2025-06-20', 11, 47267.3),
  (12, 11, '2025-05-25', '2025-06-04', '2025-06-08', 10, 1124.36),
  (13, 3, '2023-10-10', '2023-10-31', '2023-11-30', 22, 42251.66),
  (14, 8, '2023-11-17', '2023-12-04', '2023-12-22', 15, 17560.29),
  (15, 1, '2025-01-31', '2025-02-13', '2025-03-04', 3, 12135.3),
  (16, 7, '2024-06-15', '2024-06-20', '2024-07-10', 16, 20385.18),
  (17, 7, '2025-05-06', '2025-06-04', NULL, 17, 36193.78),
  (18, 5, '2024-01-01', '2024-01-26', '2024-02-15', 23, 7176.67),
  (19, 5, '2024-10-04', '2024-10-28', '2024-10-29', 22, 16152.16),
  (20, 6, '2025-05-14', '2025-05-16', '2025-06-08', 20, 46918.42);

CREATE TABLE SalesOrderLine (
  LineID INTEGER PRIMARY KEY,
  SalesOrderID INTEGER REFERENCES SalesOrder (SalesOrderID),
  ContainerID INTEGER REFERENCES Container (ContainerID),
  Thousands INTEGER,
  PricePerThousand REAL
);
INSERT INTO SalesOrderLine VALUES
  (1, 12, 4, 69, 1032.95),
  (2, 5, 5, 58, 1177.89),
  (3, 14, 5, 86, 323.37),
  (4, 13, 2, 14, 1207.73),
  (5, 3, 5, 31, 341.99),
  (6, 6, 6, 81, 130.58),
  (7, 14, 6, 17, 188.19),
  (8, 5, 5, 5, 810.98),
  (9, 1, 3, 8, 474.95),
  (10, 7, 2, 3, 500.05),
  (11, 10, 1, 29, 507.49),
  (12, 17, 5, 4, 685.15),
  (13, 10, 1, 48, 1215.39),
  (14, 5, 6, 40, 520.94),
  (15, 19, 3, 44, 911.73),
  (16, 16, 3, 53, 346.84),
  (17, 12, 3, 4, 344.12),
  (18, 12, 5, 2, 247.55),
  (19, 2, 4, 20, 234.39),
  (20, 11, 4, 18, 870.26);
