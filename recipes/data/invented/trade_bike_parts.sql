CREATE TABLE Brand (
  BrandId INTEGER PRIMARY KEY,
  Name TEXT,
  Country TEXT
);
INSERT INTO Brand VALUES
  (1, 'Velora', 'Germany'),
  (2, 'Crankworks', 'UK'),
  (3, 'Tourmalet', 'Germany'),
  (4, 'Ridgeback Forge', 'UK'),
  (5, 'Spoke Lab', 'UK'),
  (6, 'Kinetta', 'Italy');

CREATE TABLE Category (
  CategoryId INTEGER PRIMARY KEY,
  Name TEXT,
  ParentCategoryId INTEGER REFERENCES Category (CategoryId)
);
INSERT INTO Category VALUES
  (1, 'Drivetrain', NULL),
  (2, 'Wheels', NULL),
  (3, 'Brakes', 1),
  (4, 'Cockpit', 3),
  (5, 'Lighting', 3),
  (6, 'Tyres', 2);

CREATE TABLE Part (
  PartId INTEGER PRIMARY KEY,
  Name TEXT,
  BrandId INTEGER REFERENCES Brand (BrandId),
  CategoryId INTEGER REFERENCES Category (CategoryId),
  Price REAL,
  Cost REAL,
  WeightGrams INTEGER,
  InStock INTEGER,
  IsDiscontinued INTEGER
);
INSERT INTO Part VALUES
  (1, 'Carbon Bar', 6, 4, 229.7, 171.16, 240, 4, 0),
  (2, 'Gravel Tyre', 5, 6, 263.38, 148.61, 493, 18, 0),
  (3, 'Disc Rotor', 3, 4, 268.99, 157.48, 1384, 85, 1),
  (4, 'Chain 11s', 6, 4, 262.84, 129.83, 848, 0, 1),
  (5, 'Dynamo Lamp', 6, 3, 129.94, 84.13, 1372, 68, 1),
  (6, 'Alloy Stem', 3, 4, 56.56, 43.95, 794, 38, 0),
  (7, 'Rear Hub', 6, 4, 24.56, 13.89, 150, 35, 1),
  (8, 'Wide Cassette', 6, 4, 153.99, 68.13, 692, 36, 0),
  (9, 'Cork Tape', 3, 4, 172.03, 98.68, 560, 84, 1),
  (10, 'Brake Hose', 3, 5, 204.24, 125.2, 1064, 39, 1);

CREATE TABLE Rider (
  RiderId INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Email TEXT,
  Address TEXT,
  City TEXT,
  Country TEXT,
  PostCode TEXT,
  JoinedOn DATE
);
INSERT INTO Rider VALUES
  (1, 'Piet', 'Claes', 'piet72@example.com', '152 Millbrook Lane', 'Lyon', 'France', '96840', '2025-03-25'),
  (2, 'Anja', 'Roth', 'anja27@example.org', '133 Kestrel Street', 'Ghent', 'Belgium', '97453', '2025-04-11'),
  (3, 'Wes', 'Ueda', 'wes12@example.org', '40 Vantage Street', 'Ottawa', 'Canada', '80843', '2024-03-04'),
  (4, 'Hugo', 'Abbott', 'hugo94@example.com', '29 Redfern Lane', 'Utrecht', 'Netherlands', '53760', '2025-01-15'),
  (5, 'Nora', 'Mensah', 'nora16@example.org', '169 Cobalt Street', 'Krakow', 'Poland', '78230', '2025-05-03'),
  (6, 'Omar', 'Baptiste', 'omar76@example.org', '167 Harbour Street', 'Bath', 'UK', '74029', '2021-06-24'),
  (7, 'Kofi', 'Rahman', 'kofi38@mail.example', '125 Upland Road', 'Ghent', 'Belgium', '59361', '2024-06-06'),
  (8, 'Yara', 'Keane', 'yara86@mail.example', '32 Pinnacle Street', 'Paris', 'France', '94720', '2025-06-06'),
  (9, 'Colm', 'Yilmaz', 'colm74@example.org', '3 Millbrook Street', 'Hamburg', 'Germany', '81829', '2024-11-27'),
  (10, 'Jade', 'Lindqvist', 'jade84@example.org', '8 Larch Road', 'Odense', 'Denmark', '78667', '2025-06-01');

CREATE TABLE Sale (
  SaleId INTEGER PRIMARY KEY,
  RiderId INTEGER REFERENCES Rider (RiderId),
  SoldAt DATETIME,
  ShipCity TEXT,
  ShipCountry TEXT,
  Postage REAL,
  Total REAL,
  Status TEXT
);
INSERT INTO Sale VALUES
  (1, 2, '2025-06-13 15:25:00', 'Milan', 'Italy', 7.18, 337.93, 'sent'),
  (2, 6, '2023-04-23 12:18:00', 'Xiamen', 'China', 6.42, 116.61, 'packed'),
  (3, 4, '2025-04-06 14:36:00', 'Lyon', 'France', 12.83, 99.13, 'packed'),
  (4, 8, '2025-04-27 09:39:00', 'Milan', 'Italy', 9.22, 79.64, 'packed'),
  (5, 8, '2024-09-28 17:17:00', 'Pune', 'India', 0.32, 799.21, 'sent'),
  (6, 4, '2024-11-28 11:39:00', 'Lyon', 'France', 3.7, 689.43, 'packed'),
  (7, 1, '2024-04-08 14:07:00', 'Milan', 'Italy', 11.23, 682.08, 'returned'),
  (8, 6, '2021-03-20 10:03:00', 'Lyon', 'France', 17.0, 392.79, 'sent'),
  (9, 7, '2023-03-16 14:07:00', 'Kyoto', 'Japan', 9.62, 377.43, 'returned'),
  (10, 6, '2023-08-01 13:37:00', 'Aarhus', 'Denmark', 2.39, 437.37, 'sent'),
  (11, 7, '2023-08-04 14:32:00', 'Hamburg', 'Germany', 16.84, 359.06, 'sent'),
  (12, 3, '2025-05-21 16:25:00', 'Hobart', 'Australia', 17.16, 209.68, 'sent'),
  (13, 8, '2024-09-13 09:52:00', 'Ghent', 'Belgium', 11.42, 120.37, 'returned'),
  (14, 5, '2024-11-21 14:18:00', 'Leeds', 'UK', 17.53, 147.44, 'packed'),
  (15, 4, '2025-05-25 14:19:00', 'Derby', 'UK', 13.3, 105.7, 'packed'),
  (16, 9, '2024-06-18 09:46:00', 'Oslo', 'Norway', 10.36, 857.74, 'packed'),
  (17, 6, '2024-06-19 12:48:00', 'Ottawa', 'Canada', 11.47, 558.76, 'packed'),
  (18, 6, '2024-05-23 14:57:00', 'Uppsala', 'Sweden', 9.27, 842.39, 'sent'),
  (19, 2, '2024-02-03 08:19:00', 'Graz', 'Austria', 11.46, 890.72, 'packed'),
  (20, 1, '2024-02-08 17:32:00', 'Graz', 'Austria', 3.78, 733.04, 'sent');

CREATE TABLE SaleItem (
  SaleItemId INTEGER PRIMARY KEY,
  SaleId INTEGER REFERENCES Sale (SaleId),
  PartId INTEGER REFERENCES Part (PartId),
  Quantity INTEGER,
  UnitPrice REAL
);
INSERT INTO SaleItem VALUES
  (1, 5, 5, 2, 232.14),
  (2, 4, 6, 2, 288.83),
  (3, 17, 6, 2, 265.39),
  (4, 19, 7, 3, 42.4),
  (5, 19, 2, 3, 30.07),
  (6, 10, 1, 1, 318.55),
  (7, 11, 7, 3, 315.37),
  (8, 17, 5, 3, 266.76),
  (9, 3, 8, 3, 319.26),
  (10, 10, 8, 1, 73.98),
  (11, 13, 4, 3, 171.52),
  (12, 8, 5, 4, 282.03),
  (13, 1, 1, 2, 113.36),
  (14, 13, 7, 2, 84.25),
  (15, 9, 6, 3, 279.0),
  (16, 12, 7, 4, 11.17),
  (17, 5, 3, 3, 271.16),
  (18, 12, 7, 2, 180.63),
  (19, 19, 9, 3, 294.38),
  (20, 4, 7, 2, 24.91);

CREATE TABLE Review (
  ReviewId INTEGER PRIMARY KEY,
  PartId INTEGER REFERENCES Part (PartId),
  Stars INTEGER,
  PostedOn DATE,
  Comment TEXT
);
INSERT INTO Review VALUES
  (1, 9, 5, '2024-03-17', 'checked'),
  (2, 5, 4, '2025-04-18', 'checked'),
  (3, 6, 3, '2025-04-19', NULL),
  (4, 1, 1, '2024-07-11', NULL),
  (5, 8, 1, '2024-12-01', 'follow up'),
  (6, 8, 1, '2024-12-12', 'call first'),
  (7, 2, 5, '2025-04-24', 'see email'),
  (8, 9, 5, '2023-11-24', 'checked'),
  (9, 5, 5, '2025-04-29', 'checked'),
  (10, 9, 3, '2025-05-27', 'checked'),
  (11, 4, 5, '2024-05-30', 'follow up'),
  (12, 9, 1, '2023-04-02', NULL),
  (13, 2, 5, '2025-05-22', 'follow up'),
  (14, 3, 1, '2024-05-24', NULL),
  (15, 8, 3, '2025-06-01', 'checked'),
  (16, 9, 4, '2021-05-09', 'urgent'),
  (17, 1, 2, '2023-04-21', NULL),
  (18, 7, 5, '2025-06-06', 'call first'),
  (19, 8, 2, '2024-09-23', 'see email'),
  (20, 4, 1, '2023-11-02', NULL);
