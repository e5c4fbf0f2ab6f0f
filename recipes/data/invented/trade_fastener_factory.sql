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
  (1, 'Summit Brothers', 'Krakow', 'Poland', 'silver'),
  (2, 'Redfern Trading', 'Osaka', 'Japan', 'bronze'),
  (3, 'Cobalt Works', 'Bath', 'UK', 'silver'),
  (4, 'Dunmore Trading', 'Bath', 'UK', 'bronze'),
  (5, 'Newhaven Brothers', 'Hamburg', 'Germany', 'gold'),
  (6, 'Juniper Trading', 'Osaka', 'Japan', 'silver'),
  (7, 'Thistle Holdings', 'Lyon', 'France', 'bronze'),
  (8, 'Alder Partners', 'London', 'UK', 'gold'),
  (9, 'Pinnacle Works', 'Ningbo', 'China', 'silver'),
  (10, 'Quayside Holdings', 'Bath', 'UK', 'silver'),
  (11, 'Harbour Co', 'Lyon', 'France', 'silver');

CREATE TABLE Purchase_Order (
  PO_ID INTEGER PRIMARY KEY,
  PO_Number TEXT,
  Distributor_ID INTEGER REFERENCES Distributor (Distributor_ID),
  Order_Date DATE,
  Order_Total REAL,
  Currency TEXT
);
INSERT INTO Purchase_Order VALUES
  (1, 'PO1008', 7, '2024-09-15', 32624.02, 'EUR'),
  (2, 'PO1003', 1, '2023-09-27', 16749.98, 'EUR'),
  (3, 'PO1015', 6, '2024-11-09', 36822.96, 'EUR'),
  (4, 'PO1009', 1, '2024-03-30', 15377.54, 'GBP'),
  (5, 'PO1006', 5, '2025-06-06', 7745.31, 'EUR'),
  (6, 'PO1018', 9, '2025-04-27', 24360.73, 'EUR'),
  (7, 'PO1019', 3, '2022-09-23', 5584.38, 'USD'),
  (8, 'PO1010', 3, '2025-06-17', 37473.29, 'USD'),
  (9, 'PO1016', 3, '2023-09-03', 14361.55, 'EUR'),
  (10, 'PO1014', 1, '2024-11-08', 2841.47, 'USD'),
  (11, 'PO1007', 7, '2025-05-04', 3147.42, 'GBP'),
  (12, 'PO1017', 10, '2025-04-22', 33419.75, 'USD'),
  (13, 'PO1020', 2, '2024-04-09', 21036.77, 'EUR'),
  (14, 'PO1005', 9, '2021-06-16', 35254.75, 'EUR'),
  (15, 'PO1004', 6, '2024-09-26', 17998.46, 'EUR'),
  (16, 'PO1001', 6, '2024-05-25', 14639.42, 'GBP'),
  (17, 'PO1002', 5, '2025-01-27', 25435.65, 'EUR'),
  (18, 'PO1012', 5, '2024-12-26', 28571.3, 'USD'),
  (19, 'PO1013', 2, '2024-01-04', 25998.77, 'USD'),
  (20, 'PO1011', 9, '2021-11-11', 18046.39, 'EUR');

CREATE TABLE PO_Line (
  PO_Line_ID INTEGER PRIMARY KEY,
  PO_ID INTEGER REFERENCES Purchase_Order (PO_ID),
  Product_ID INTEGER REFERENCES Product (Product_ID),
  Boxes INTEGER,
  Box_Price REAL
);
INSERT INTO PO_Line VALUES
  (1, 19, 8, 443, 28.92),
  (2, 16, 5, 78, 27.32),
  (3, 16, 4, 454, 3.04),
  (4, 6, 3, 660, 8.73),
  (5, 6, 6, 606, 11.46),
  (6, 4, 6, 12, 13.64),
  (7, 11, 3, 455, 35.39),
  (8, 7, 7, 585, 23.48),
  (9, 14, 7, 139, 19.06),
  (10, 12, 1, 206, 22.83),
  (11, 11, 6, 369, 27.59),
  (12, 4, 7, 168, 17.87),
  (13, 13, 1, 885, 26.64),
  (14, 3, 2, 662, 3.3),
  (15, 4, 8, 256, 41.86),
  (16, 5, 3, 40, 11.71),
  (17, 2, 5, 803, 36.67),
  (18, 19, 4, 854, 35.76),
  (19, 6, 8, 142, 9.37),
  (20, 3, 1, 306, 10.12);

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
  (1, 18, '2024-09-13', '2024-10-11', 'sea', 7637, 718.74),
  (2, 10, '2025-03-30', NULL, 'sea', 4342, 3059.75),
  (3, 4, '2023-12-04', NULL, 'air', 2202, 1155.65),
  (4, 3, '2023-05-20', '2023-06-13', 'road', 1528, 3158.72),
  (5, 5, '2022-12-17', '2023-01-04', 'air', 8029, 375.69),
  (6, 19, '2024-08-15', '2024-08-16', 'road', 8157, 2101.52),
  (7, 9, '2025-06-02', NULL, 'sea', 6805, 2408.57),
  (8, 4, '2025-05-25', '2025-06-18', 'sea', 4515, 1743.34),
  (9, 12, '2023-02-04', '2023-02-10', 'sea', 3697, 986.58),
  (10, 14, '2023-09-15', '2023-09-25', 'road', 1190, 920.42),
  (11, 7, '2025-05-01', '2025-05-29', 'road', 6004, 2149.34),
  (12, 2, '2025-04-26', '2025-05-18', 'road', 928, 328.0),
  (13, 11, '2022-10-21', NULL, 'road', 4948, 2425.78),
  (14, 16, '2025-02-13', '2025-03-06', 'air', 269, 2903.12),
  (15, 1, '2024-08-21', NULL, 'sea', 4129, 2111.68),
  (16, 2, '2022-10-06', '2022-10-26', 'road', 4838, 2341.31),
  (17, 2, '2023-07-20', '2023-08-04', 'sea', 1626, 1730.81),
  (18, 17, '2023-08-30', '2023-09-16', 'road', 7305, 3052.95),
  (19, 19, '2024-04-05', '2024-04-23', 'road', 4935, 2121.3),
  (20, 16, '2024-08-10', '2024-09-01', 'sea', 6305, 2697.3);
