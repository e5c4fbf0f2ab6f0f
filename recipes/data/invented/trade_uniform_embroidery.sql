CREATE TABLE tblStaff (
  StaffID INTEGER PRIMARY KEY,
  StaffName TEXT,
  Dept TEXT,
  MgrID INTEGER REFERENCES tblStaff (StaffID),
  AnnualPay INTEGER,
  DateJoined DATE
);
INSERT INTO tblStaff VALUES
  (1, 'Nadia Kerr', 'embroidery', NULL, 41044, '2024-05-01'),
  (2, 'Jonas Okafor', 'sales', 1, 21633, '2022-04-17'),
  (3, 'Milo Mensah', 'sales', 2, 50552, '2024-02-04'),
  (4, 'Dina Engel', 'embroidery', 2, 37234, '2024-03-20'),
  (5, 'Rosa Nair', 'embroidery', 1, 49057, '2022-02-08'),
  (6, 'Pavel Farrow', 'dispatch', 1, 27444, '2025-05-11'),
  (7, 'Dev Novak', 'dispatch', 3, 25579, '2024-06-01'),
  (8, 'Ivo Ueda', 'sales', 1, 40213, '2024-11-12'),
  (9, 'Vera Doyle', 'sales', 3, 49486, '2024-10-21'),
  (10, 'Ada Moreau', 'dispatch', 1, 39173, '2024-07-15');

CREATE TABLE tblCustomer (
  CustID INTEGER PRIMARY KEY,
  CustName TEXT,
  CustType TEXT,
  Town TEXT,
  Postcode TEXT,
  DiscountPct INTEGER
);
INSERT INTO tblCustomer VALUES
  (1, 'Hillside Academy', 'sports club', 'Derby', '45790', 11),
  (2, 'Larch Holdings', 'sports club', 'London', '85186', 16),
  (3, 'Granite Brothers', 'business', 'London', '70333', 10),
  (4, 'Upland Brothers', 'school', 'Glasgow', '48661', 7),
  (5, 'Harbour Brothers', 'sports club', 'York', '82965', 10),
  (6, 'Brightwater Co', 'business', 'Derby', '59620', 0),
  (7, 'Millbrook Works', 'sports club', 'Bristol', '78376', 10),
  (8, 'Foxglove Group', 'business', 'Bath', '58550', 17),
  (9, 'Vantage Services', 'school', 'Glasgow', '65729', 1),
  (10, 'Kestrel Holdings', 'school', 'York', '64677', 8),
  (11, 'Juniper Partners', 'sports club', 'Leeds', '60677', 19);

CREATE TABLE tblSupplier (
  SupplierID INTEGER PRIMARY KEY,
  SupplierName TEXT,
  Country TEXT,
  MinOrderValue INTEGER
);
INSERT INTO tblSupplier VALUES
  (1, 'Stitchwell', 'Netherlands', 311),
  (2, 'Cottonfield', 'Ireland', 198),
  (3, 'ProWear', 'Ireland', 391),
  (4, 'Loomcraft', 'Netherlands', 852),
  (5, 'Northern Knit', 'UK', 405),
  (6, 'Basics Direct', 'UK', 308);

CREATE TABLE tblGarment (
  GarmentID INTEGER PRIMARY KEY,
  Description TEXT,
  SupplierID INTEGER REFERENCES tblSupplier (SupplierID),
  Colour TEXT,
  SellPrice NUMERIC(10,2),
  CostPrice NUMERIC(10,2),
  QtyOnHand INTEGER
);
INSERT INTO tblGarment VALUES
  (1, 'Polo shirt', 2, 'navy', 37.85, 27.45, 320),
  (2, 'Zip hoodie', 4, 'bottle green', 58.02, 38.16, 19),
  (3, 'Blazer', 3, 'red', 54.31, 39.2, 0),
  (4, 'Hi-vis vest', 1, 'bottle green', 57.53, 38.5, 132),
  (5, 'Beanie', 6, 'bottle green', 7.48, 4.56, 139),
  (6, 'Bib apron', 3, 'navy', 7.48, 4.32, 185),
  (7, 'Rugby top', 4, 'bottle green', 14.34, 9.4, 83),
  (8, 'Fleece jacket', 1, 'black', 5.85, 2.69, 15),
  (9, 'Book bag', 4, 'bottle green', 37.66, 15.83, 340);

CREATE TABLE tblLogo (
  LogoID INTEGER PRIMARY KEY,
  LogoName TEXT,
  StitchCount INTEGER,
  ThreadColours INTEGER
);
INSERT INTO tblLogo VALUES
  (1, 'Oak crest', 15920, 7),
  (2, 'Falcon badge', 23271, 7),
  (3, 'Twin anchors', 8801, 1),
  (4, 'Script mark', 5536, 4),
  (5, 'Lion shield', 2194, 9),
  (6, 'Sun roundel', 9318, 9),
  (7, 'Chef hat', 13080, 8);

CREATE TABLE tblOrder (
  OrderID INTEGER PRIMARY KEY,
  CustID INTEGER REFERENCES tblCustomer (CustID),
  SoldBy INTEGER REFERENCES tblStaff (StaffID),
  DateOrdered DATE,
  DateShipped DATE,
  IsRush INTEGER,
  OrderValue NUMERIC(10,2)
);
INSERT INTO tblOrder VALUES
  (1, 10, 2, '2025-05-25', '2025-06-18', 0, 511.99),
  (2, 7, 4, '2021-08-22', '2021-08-25', 1, 3592.71),
  (3, 10, 7, '2025-03-06', '2025-03-08', 0, 3036.92),
  (4, 9, 7, '2025-01-03', '2025-01-17', 1, 2788.17),
  (5, 1, 8, '2025-05-11', '2025-06-07', 1, 1742.55),
  (6, 10, 5, '2025-05-15', '2025-06-13', 1, 837.53),
  (7, 8, 9, '2023-05-10', NULL, 0, 1950.99),
  (8, 7, 2, '2023-03-19', '2023-04-18', 0, 398.6),
  (9, 4, 9, '2025-05-25', '2025-06-01', 1, 3445.96),
  (10, 8, 4, '2023-02-02', '2023-02-20', 0, 2576.16),
  (11, 9, 5, '2021-11-05', NULL, 1, 3786.65),
  (12, 6, 4, '2023-11-08', '2023-11-26', 1, 3828.92),
  (13, 9, 5, '2023-04-29', '2023-05-03', 1, 1428.21),
  (14, 5, 7, '2024-11-19', NULL, 1, 2275.98),
  (15, 9, 3, '2025-05-31', '2025-06-24', 1, 2912.92),
  (16, 7, 2, '2021-03-19', '2021-04-09', 1, 3350.8),
  (17, 7, 5, '2025-04-07', '2025-04-10', 1, 2980.42),
  (18, 5, 3, '2025-06-11', '2025-06-26', 1, 2392.1),
  (19, 9, 2, '2024-04-07', NULL, 1, 3618.95),
  (20, 7, 5, '2025-03-25', '2025-03-28', 1, 1886.2);

CREATE TABLE tblOrderLine (
  LineID INTEGER PRIMARY KEY,
  OrderID INTEGER REFERENCES tblOrder (OrderID),
  GarmentID INTEGER REFERENCES tblGarment (GarmentID),
  LogoID INTEGER REFERENCES tblLogo (LogoID),
  Size TEXT,
  Qty INTEGER,
  Price NUMERIC(10,2)
);
INSERT INTO tblOrderLine VALUES
  (1, 5, 8, 3, 'XL', 87, 55.72),
  (2, 5, 5, 6, 'XL', 150, 26.98),
  (3, 11, 4, 1, 'L', 69, 42.34),
  (4, 5, 2, 2, 'S', 16, 24.48),
  (5, 19, 8, 6, 'S', 107, 38.13),
  (6, 2, 8, 5, 'L', 79, 39.65),
  (7, 16, 6, 3, 'L', 133, 29.04),
  (8, 17, 8, 2, 'L', 87, 25.85),
  (9, 8, 6, 6, 'L', 64, 30.34),
  (10, 12, 5, 3, 'M', 100, 38.8),
  (11, 8, 4, 4, 'M', 46, 54.21),
  (12, 12, 7, 4, 'XL', 39, 10.9),
  (13, 12, 1, 4, 'S', 102, 28.15),
  (14, 18, 5, 3, 'M', 67, 40.2),
  (15, 14, 1, 1, 'M', 49, 59.3),
  (16, 15, 7, 7, 'L', 57, 57.86),
  (17, 15, 8, 5, 'XL', 63, 18.64),
  (18, 17, 5, 3, 'L', 142, 29.29),
  (19, 4, 8, 4, 'M', 145, 40.55),
  (20, 19, 8, 3, 'S', 56, 59.12);
