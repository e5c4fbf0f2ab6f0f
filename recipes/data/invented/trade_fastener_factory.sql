CREATE TABLE Employee (
  Emp_ID INTEGER PRIMARY KEY,
  First_Name TEXT,
  Last_Name TEXT,
  Shift TEXT,
  Supervisor_ID INTEGER REFERENCES Employee (Emp_ID),
  Hourly_Pay REAL,
  Hire_Date DATE
);
INSERT INTO Employee VALUES
  (1, 'Marek', 'Dudek', 'weekend', NULL, 25.24, '2025-05-11'),
  (2, 'Hugo', 'Okafor', 'day', 1, 24.43, '2023-12-14'),
  (3, 'Elif', 'Brandt', 'day', 1, 37.48, '2021-02-08'),
  (4, 'Rosa', 'Doyle', 'weekend', 3, 20.03, '2024-08-22'),
  (5, 'Carla', 'Sato', 'night', 2, 15.26, '2023-10-02'),
  (6, 'Jade', 'Eze', 'weekend', 3, 28.36, '2021-05-11'),
  (7, 'Ivo', 'Duarte', 'day', 2, 23.11, '2025-04-18'),
  (8, 'Hana', 'Lindqvist', 'night', 2, 16.8, '2025-04-27'),
  (9, 'Sami', 'Tran', 'weekend', 3, 22.74, '2023-05-02'),
  (10, 'Tara', 'Nair', 'weekend', 3, 20.8, '2025-04-24'),
  (11, 'Kira', 'Rahman', 'night', 2, 25.27, '2024-02-09'),
  (12, 'Kofi', 'Iyer', 'day', 2, 16.92, '2024-01-22'),
  (13, 'Bruno', 'Costa', 'night', 2, 35.02, '2024-10-22'),
  (14, 'Pavel', 'Haddad', 'weekend', 2, 30.65, '2024-08-14'),
  (15, 'Colm', 'Kowal', 'night', 3, 26.05, '2023-07-01');

CREATE TABLE Product_Line (
  Line_ID INTEGER PRIMARY KEY,
  Line_Name TEXT
);
INSERT INTO Product_Line VALUES
  (1, 'Bolts'),
  (2, 'Nuts'),
  (3, 'Washers'),
  (4, 'Rivets'),
  (5, 'Screws'),
  (6, 'Anchors');

CREATE TABLE Product (
  Product_ID INTEGER PRIMARY KEY,
  Product_Name TEXT,
  Line_ID INTEGER REFERENCES Product_Line (Line_ID),
  Alloy TEXT,
  Length_mm INTEGER,
  Price_Per_Box REAL,
  Boxes_In_Stock INTEGER
);
INSERT INTO Product VALUES
  (1, 'Hex M8', 6, 'stainless', 28, 33.56, 673),
  (2, 'Nyloc M6', 2, 'zinc plated', 6, 4.79, 2568),
  (3, 'Penny 25', 3, 'stainless', 31, 42.3, 647),
  (4, 'Pop 4x10', 5, 'zinc plated', 6, 30.31, 2741),
  (5, 'Deck 50', 3, 'stainless', 115, 20.22, 662),
  (6, 'Sleeve M12', 4, 'zinc plated', 108, 25.77, 0),
  (7, 'Coach M10', 6, 'zinc plated', 44, 25.27, 954),
  (8, 'Wing M5', 4, 'brass', 132, 3.43, 1557),
  (9, 'Drywall 35', 2, 'stainless', 96, 6.07, 1739);

CREATE TABLE Production_Run (
  Run_ID INTEGER PRIMARY KEY,
  Product_ID INTEGER REFERENCES Product (Product_ID),
  Operator_ID INTEGER REFERENCES Employee (Emp_ID),
  Run_Date DATE,
  Good_Units INTEGER,
  Scrap_Units INTEGER,
  Downtime_Seconds INTEGER
);
INSERT INTO Production_Run VALUES
  (1, 6, 7, '2023-07-05', 78336, 355, 5218),
  (2, 4, 7, '2023-06-23', 78318, 908, 0),
  (3, 5, 8, '2023-02-25', 63415, 1796, 2364),
  (4, 6, 12, '2024-08-26', 22981, 1109, 5964),
  (5, 2, 2, '2023-09-22', 33544, 832, 528),
  (6, 2, 3, '2023-08-24', 69125, 1295, 4013),
  (7, 6, 3, '2025-06-09', 8563, 1612, 767),
  (8, 3, 2, '2022-06-18', 42262, 1167, 1986),
  (9, 3, 12, '2022-05-21', 21883, 1355, 2351),
  (10, 3, 4, '2025-05-25', 74017, 376, 1531),
  (11, 1, 5, '2023-01-02', 5789, 4, 778),
  (12, 4, 8, '2024-09-07', 76356, 490, 6611),
  (13, 4, 13, '2024-05-08', 20607, 892, 7067),
  (14, 2, 3, '2022-09-06', 65007, 611, 25),
  (15, 2, 13, '2022-11-16', 25282, 678, 4800),
  (16, 4, 14, '2025-04-30', 34400, 0, 5585),
  (17, 3, 3, '2025-05-05', 85511, 227, 7114),
  (18, 1, 9, '2023-12-30', 2921, 584, 4114),
  (19, 6, 5, '2024-09-20', 34139, 1035, 6229),
  (20, 1, 12, '2024-12-27', 89991, 703, 2034);

CREATE TABLE Distributor (
  Distributor_ID INTEGER PRIMARY KEY,
  Company TEXT,
  City TEXT,
  Country TEXT,
  Tier TEXT
);
INSERT INTO Distributor VALUES
  (1, 'Willow Holdings', 'Lyon', 'France', 'silver'),
  (2, 'Dunmore Co', 'Lyon', 'France', 'bronze'),
  (3, 'Vantage Supply', 'York', 'UK', 'silver'),
  (4, 'Cobalt Trading', 'Zurich', 'Switzerland', 'bronze'),
  (5, 'Larch Works', 'Kyoto', 'Japan', 'silver'),
  (6, 'Upland Partners', 'Utrecht', 'Netherlands', 'bronze'),
  (7, 'Quayside Group', 'Hamburg', 'Germany', 'bronze'),
  (8, 'Juniper Brothers', 'Graz', 'Austria', 'gold'),
  (9, 'Granite Supply', 'Lyon', 'France', 'bronze'),
  (10, 'Harbour Works', 'Krakow', 'Poland', 'bronze'),
  (11, 'Yarrow Partners', 'Utrecht', 'Netherlands', 'gold');

CREATE TABLE Purchase_Order (
  PO_ID INTEGER PRIMARY KEY,
  PO_Number TEXT,
  Distributor_ID INTEGER REFERENCES Distributor (Distributor_ID),
  Order_Date DATE,
  Order_Total REAL,
  Currency TEXT
);
INSERT INTO Purchase_Order VALUES
  (1, 'PO1008', 5, '2023-09-27', 15377.54, 'GBP'),
  (2, 'PO1003', 9, '2024-11-09', 7745.31, 'EUR'),
  (3, 'PO1015', 3, '2024-03-30', 24360.73, 'EUR'),
  (4, 'PO1004', 3, '2025-06-06', 5584.38, 'EUR'),
  (5, 'PO1013', 3, '2025-04-27', 37473.29, 'EUR'),
  (6, 'PO1016', 1, '2022-09-23', 14361.55, 'USD'),
  (7, 'PO1014', 7, '2025-06-17', 2841.47, 'USD'),
  (8, 'PO1009', 10, '2023-09-03', 3147.42, 'EUR'),
  (9, 'PO1017', 2, '2024-11-08', 33419.75, 'EUR'),
  (10, 'PO1018', 9, '2025-05-04', 21036.77, 'USD'),
  (11, 'PO1010', 6, '2025-04-22', 35254.75, 'GBP'),
  (12, 'PO1012', 6, '2024-04-09', 17998.46, 'USD'),
  (13, 'PO1020', 5, '2021-06-16', 14639.42, 'EUR'),
  (14, 'PO1006', 5, '2024-09-26', 25435.65, 'EUR'),
  (15, 'PO1019', 2, '2024-05-25', 28571.3, 'GBP'),
  (16, 'PO1002', 9, '2025-01-27', 25998.77, 'EUR'),
  (17, 'PO1011', 9, '2024-12-26', 18046.39, 'USD'),
  (18, 'PO1005', 3, '2024-01-04', 9900.05, 'USD'),
  (19, 'PO1007', 5, '2021-11-11', 18591.06, 'EUR'),
  (20, 'PO1001', 5, '2023-12-14', 23036.93, 'USD');

CREATE TABLE PO_Line (
  PO_Line_ID INTEGER PRIMARY KEY,
  PO_ID INTEGER REFERENCES Purchase_Order (PO_ID),
  Product_ID INTEGER REFERENCES Product (Product_ID),
  Boxes INTEGER,
  Box_Price REAL
);
INSERT INTO PO_Line VALUES
  (1, 12, 7, 369, 13.64),
  (2, 11, 7, 168, 35.39),
  (3, 4, 1, 885, 23.48),
  (4, 13, 6, 662, 19.06),
  (5, 3, 7, 256, 22.83),
  (6, 4, 1, 40, 27.59),
  (7, 5, 2, 803, 17.87),
  (8, 2, 8, 854, 26.64),
  (9, 19, 3, 142, 3.3),
  (10, 6, 5, 306, 41.86),
  (11, 3, 4, 609, 11.71),
  (12, 15, 8, 230, 36.67),
  (13, 10, 1, 573, 35.76),
  (14, 19, 7, 109, 9.37),
  (15, 17, 2, 33, 10.12),
  (16, 7, 7, 102, 44.78),
  (17, 6, 1, 159, 15.03),
  (18, 12, 7, 692, 5.92),
  (19, 12, 3, 220, 31.94),
  (20, 6, 4, 775, 46.07);

CREATE TABLE Shipment (
  Shipment_ID INTEGER PRIMARY KEY,
  PO_ID INTEGER REFERENCES Purchase_Order (PO_ID),
  Ship_Date DATE,
  Arrival_Date DATE,
  Mode TEXT,
  Weight_kg INTEGER,
  Freight_Cost REAL
);
INSERT INTO Shipment VALUES
  (1, 4, '2024-05-13', '2024-05-19', 'air', 1626, 590.55),
  (2, 12, '2022-12-18', '2022-12-28', 'road', 7305, 371.5),
  (3, 14, '2023-12-09', '2024-01-06', 'air', 4935, 1632.08),
  (4, 7, '2025-06-02', '2025-06-24', 'road', 6305, 2932.17),
  (5, 2, '2025-05-25', '2025-06-13', 'air', 3477, 2856.42),
  (6, 11, '2023-02-04', '2023-02-25', 'sea', 2458, 1392.49),
  (7, 16, '2023-09-15', '2023-10-08', 'sea', 5756, 561.91),
  (8, 1, '2025-05-01', '2025-05-21', 'air', 1985, 869.66),
  (9, 2, '2025-04-26', '2025-05-11', 'air', 1687, 2725.12),
  (10, 2, '2022-10-21', '2022-11-07', 'air', 4096, 1426.72),
  (11, 17, '2025-02-13', NULL, 'air', 8823, 1499.51),
  (12, 19, '2024-08-21', '2024-09-12', 'sea', 4677, 2485.59),
  (13, 16, '2022-10-06', NULL, 'sea', 4874, 3043.25),
  (14, 9, '2023-07-20', '2023-07-26', 'road', 8675, 508.01),
  (15, 9, '2023-08-30', '2023-09-19', 'air', 4529, 1621.34),
  (16, 13, '2024-04-05', '2024-04-10', 'road', 1438, 2095.47),
  (17, 9, '2024-08-10', '2024-08-23', 'sea', 7640, 975.23),
  (18, 3, '2023-03-05', '2023-03-16', 'sea', 8758, 418.24),
  (19, 18, '2022-04-30', '2022-05-18', 'air', 6006, 430.89),
  (20, 9, '2021-05-01', '2021-05-23', 'road', 3466, 1200.27);
