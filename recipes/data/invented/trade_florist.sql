CREATE TABLE Employees (
  EmployeeID INTEGER PRIMARY KEY,
  GivenName TEXT,
  Surname TEXT,
  Position TEXT,
  SupervisorID INTEGER REFERENCES Employees (EmployeeID),
  StartDate DATE,
  Mobile TEXT
);
INSERT INTO Employees VALUES
  (1, 'Holly', 'Marsh', 'Shop Manager', NULL, '2025-05-28', '555-0148'),
  (2, 'Nora', 'Nair', 'Driver', 1, '2023-01-24', '555-0155'),
  (3, 'Pavel', 'Costa', 'Shop Manager', 2, '2022-09-05', '555-0168'),
  (4, 'Umar', 'Fontaine', 'Shop Manager', 1, '2025-01-06', '555-0139'),
  (5, 'Zane', 'Farrow', 'Shop Manager', 1, '2024-11-26', '555-0186'),
  (6, 'Jade', 'Ueda', 'Shop Manager', 3, '2025-05-20', '555-0135'),
  (7, 'Mona', 'Brandt', 'Florist', 3, '2024-09-26', '555-0147'),
  (8, 'Lena', 'Gill', 'Driver', 1, '2025-05-10', '555-0161'),
  (9, 'Farid', 'Iyer', 'Florist', 2, '2023-01-22', '555-0113'),
  (10, 'Emil', 'Baptiste', 'Florist', 2, '2025-05-17', '555-0112'),
  (11, 'Hana', 'Okafor', 'Florist', 3, '2024-01-23', '555-0136'),
  (12, 'Kira', 'Lindqvist', 'Florist', 2, '2024-08-22', '555-0149');

CREATE TABLE Customers (
  CustomerID INTEGER PRIMARY KEY,
  GivenName TEXT,
  Surname TEXT,
  Company TEXT,
  Town TEXT,
  Email TEXT,
  Phone TEXT
);
INSERT INTO Customers VALUES
  (1, 'Ewan', 'Birch', 'Foxglove Co', 'Leeds', 'ewan51@example.com', '555-0114'),
  (2, 'Greta', 'Birch', 'Larch Services', 'London', 'greta34@example.org', '555-0128'),
  (3, 'Ines', 'Abbott', 'Vantage Ltd', 'London', 'ines39@example.com', '555-0115'),
  (4, 'Yara', 'Sato', 'Redfern Works', 'Derby', 'yara56@example.com', '555-0113'),
  (5, 'Lena', 'Ueda', 'Millbrook Services', 'Glasgow', 'lena72@example.com', '555-0185'),
  (6, 'Zane', 'Lindqvist', NULL, 'Bath', 'zane5@example.com', '555-0119'),
  (7, 'Tara', 'Doyle', 'Kestrel Services', 'Bristol', 'tara54@mail.example', '555-0195'),
  (8, 'Kira', 'Nair', 'Thistle Services', 'Leeds', 'kira62@example.com', '555-0197'),
  (9, 'Nora', 'Moreau', 'Dunmore Supply', 'Leeds', 'nora19@mail.example', '555-0117'),
  (10, 'Fay', 'Kowal', 'Pinnacle Co', 'Bristol', 'fay35@example.org', '555-0161'),
  (11, 'Hana', 'Brandt', 'Granite Ltd', 'Bristol', 'hana77@mail.example', '555-0165'),
  (12, 'Dina', 'Keane', 'Upland Holdings', 'Leeds', 'dina40@mail.example', NULL),
  (13, 'Omar', 'Horvat', 'Willow Supply', 'York', 'omar15@mail.example', '555-0157');

CREATE TABLE Growers (
  GrowerID INTEGER PRIMARY KEY,
  Name TEXT,
  Country TEXT
);
INSERT INTO Growers VALUES
  (1, 'Van Dael', 'Netherlands'),
  (2, 'Sunmeadow', 'Colombia'),
  (3, 'Rift Blooms', 'Netherlands'),
  (4, 'Petal Farm', 'Kenya'),
  (5, 'Casa Flor', 'UK'),
  (6, 'Glasshouse Nine', 'Colombia');

CREATE TABLE Flowers (
  FlowerID INTEGER PRIMARY KEY,
  Name TEXT,
  Colour TEXT,
  GrowerID INTEGER REFERENCES Growers (GrowerID),
  CostPerStem REAL,
  VaseLifeDays INTEGER
);
INSERT INTO Flowers VALUES
  (1, 'Rose', 'pink', 6, 2.38, 16),
  (2, 'Tulip', 'pink', 3, 2.46, 12),
  (3, 'Peony', 'white', 4, 2.35, 15),
  (4, 'Freesia', 'yellow', 4, 0.5, 13),
  (5, 'Lily', 'red', 1, 0.32, 19),
  (6, 'Dahlia', 'white', 3, 0.64, 10),
  (7, 'Eucalyptus', 'white', 4, 2.43, 14),
  (8, 'Aster', 'red', 3, 0.98, 16);

CREATE TABLE Bouquets (
  BouquetID INTEGER PRIMARY KEY,
  Name TEXT,
  Size TEXT,
  Price REAL
);
INSERT INTO Bouquets VALUES
  (1, 'Blush', 'large', 36.47),
  (2, 'Golden Hour', 'large', 115.09),
  (3, 'Snowdrift', 'medium', 88.62),
  (4, 'Wild Meadow', 'medium', 19.38),
  (5, 'True Love', 'large', 64.0),
  (6, 'Pocket Posy', 'small', 113.12),
  (7, 'Grand Gesture', 'medium', 47.15);

CREATE TABLE BouquetFlowers (
  BouquetID INTEGER REFERENCES Bouquets (BouquetID),
  FlowerID INTEGER REFERENCES Flowers (FlowerID),
  Stems INTEGER,
  PRIMARY KEY (BouquetID, FlowerID)
);
INSERT INTO BouquetFlowers VALUES
  (6, 4, 7),
  (6, 5, 11),
  (7, 2, 3),
  (5, 6, 8),
  (4, 3, 12),
  (7, 3, 6),
  (7, 1, 6),
  (7, 5, 10),
  (1, 6, 7),
  (4, 1, 2),
  (3, 6, 3),
  (4, 4, 14),
  (5, 4, 14),
  (3, 1, 3),
  (1, 1, 2),
  (2, 3, 6),
  (4, 6, 3),
  (6, 6, 14),
  (1, 5, 11);

CREATE TABLE Orders (
  OrderID INTEGER PRIMARY KEY,
  CustomerID INTEGER REFERENCES Customers (CustomerID),
  TakenBy INTEGER REFERENCES Employees (EmployeeID),
  OrderDate DATE,
  DeliveryDate DATE,
  Occasion TEXT,
  DeliveryTown TEXT,
  DeliveryFee REAL,
  GrandTotal REAL
);
INSERT INTO Orders VALUES
  (1, 5, 3, '2022-11-15', '2022-11-17', 'sympathy', 'London', 10.79, 135.24),
  (2, 3, 6, '2023-09-02', '2023-09-27', 'birthday', 'Derby', 0.58, 164.21),
  (3, 6, 3, '2024-07-26', '2024-08-19', 'birthday', 'York', 4.8, 205.0),
  (4, 3, 4, '2025-06-07', '2025-06-08', 'thank you', 'Glasgow', 2.02, 22.09),
  (5, 10, 3, '2024-03-17', '2024-03-22', 'birthday', 'Bath', 4.97, 26.21),
  (6, 11, 10, '2023-06-13', '2023-07-11', 'birthday', 'Leeds', 6.75, 185.93),
  (7, 7, 10, '2025-06-04', '2025-06-12', 'thank you', 'Leeds', 5.94, 217.57),
  (8, 5, 8, '2025-04-10', '2025-04-14', 'thank you', 'Derby', 11.87, 172.22),
  (9, 2, 11, '2022-02-24', '2022-03-18', 'birthday', 'York', 4.47, 120.37),
  (10, 1, 6, '2025-02-01', '2025-02-08', 'anniversary', 'Bath', 4.31, 176.91),
  (11, 5, 4, '2021-11-24', '2021-12-20', 'sympathy', 'London', 9.49, 230.81),
  (12, 3, 7, '2023-12-18', '2024-01-15', 'anniversary', 'Bristol', 11.0, 64.99),
  (13, 5, 9, '2024-10-08', '2024-10-14', 'birthday', 'Leeds', 7.32, 70.25),
  (14, 5, 4, '2025-04-26', '2025-04-28', 'anniversary', 'Bath', 3.96, 215.02),
  (15, 9, 6, '2022-05-10', '2022-05-17', 'sympathy', 'Derby', 1.82, 116.75),
  (16, 11, 3, '2022-11-02', '2022-11-29', 'sympathy', 'Bristol', 8.53, 92.58),
  (17, 3, 8, '2025-05-10', '2025-05-16', 'birthday', 'Leeds', 9.49, 131.61),
  (18, 8, 9, '2021-06-13', '2021-06-19', 'anniversary', 'London', 6.28, 244.3),
  (19, 7, 11, '2024-08-20', '2024-08-28', 'thank you', 'York', 6.73, 87.24),
  (20, 3, 6, '2023-01-05', '2023-01-22', NULL, 'York', 6.83, 213.2);

CREATE TABLE OrderItems (
  OrderItemID INTEGER PRIMARY KEY,
  OrderID INTEGER REFERENCES Orders (OrderID),
  BouquetID INTEGER REFERENCES Bouquets (BouquetID),
  Qty INTEGER,
  PriceEach REAL
);
INSERT INTO OrderItems VALUES
  (1, 18, 2, 2, 102.19),
  (2, 2, 3, 1, 103.25),
  (3, 12, 6, 2, 35.95),
  (4, 11, 6, 1, 111.74),
  (5, 10, 5, 1, 34.99),
  (6, 15, 2, 2, 99.3),
  (7, 12, 2, 1, 52.58),
  (8, 1, 1, 3, 19.44),
  (9, 8, 1, 3, 98.54),
  (10, 19, 3, 3, 110.91),
  (11, 8, 3, 3, 104.61),
  (12, 10, 3, 1, 82.9),
  (13, 13, 3, 3, 86.42),
  (14, 15, 4, 2, 81.57),
  (15, 9, 1, 3, 46.89),
  (16, 2, 6, 2, 88.43),
  (17, 15, 3, 1, 101.51),
  (18, 1, 5, 2, 93.56),
  (19, 15, 4, 2, 92.09),
  (20, 10, 2, 2, 44.74);
