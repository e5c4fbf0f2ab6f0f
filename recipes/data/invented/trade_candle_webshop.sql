CREATE TABLE Shopper (
  ShopperId INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Email TEXT,
  Address TEXT,
  City TEXT,
  State TEXT,
  Country TEXT,
  SignedUpAt DATETIME,
  AcceptsMarketing INTEGER
);
INSERT INTO Shopper VALUES
  (1, 'Dana', 'Wolfe', 'dana38@example.com', '153 Thistle Street', 'Austin', 'WA', 'USA', '2023-06-03 15:47:00', 0),
  (2, 'Fay', 'Lindqvist', 'fay72@example.com', '111 Yarrow Lane', 'Nantes', 'ON', 'France', '2025-04-29 10:49:00', 0),
  (3, 'Hana', 'Fontaine', 'hana58@example.org', '8 Ironbridge Lane', 'Nantes', NULL, 'France', '2025-05-25 15:10:00', 0),
  (4, 'Luis', 'Nair', 'luis16@mail.example', '45 Oakfield Lane', 'Delft', 'TX', 'Netherlands', '2023-07-12 12:27:00', 0),
  (5, 'Amir', 'Okafor', 'amir23@example.org', '29 Larch Lane', 'Halifax', 'NY', 'Canada', '2025-06-01 10:10:00', 0),
  (6, 'Kira', 'Eze', 'kira76@example.org', '46 Eastgate Street', 'Perth', 'TX', 'Australia', '2025-01-12 10:22:00', 0),
  (7, 'Tara', 'Engel', 'tara88@example.org', '111 Eastgate Street', 'Denver', 'TX', 'USA', '2025-05-24 11:59:00', 1),
  (8, 'Kofi', 'Zeller', 'kofi66@example.com', '108 Quayside Street', 'Delft', 'TX', 'Netherlands', '2025-02-15 12:45:00', 1),
  (9, 'Milo', 'Duarte', 'milo68@mail.example', '112 Newhaven Street', 'Sydney', NULL, 'Australia', '2021-03-28 17:29:00', 1),
  (10, 'Farid', 'Whitlock', 'farid36@example.org', '17 Dunmore Street', 'Seattle', 'NY', 'USA', '2023-10-25 18:00:00', 0),
  (11, 'Mona', 'Iyer', 'mona9@example.com', '37 Thistle Street', 'Perth', NULL, 'Australia', '2025-05-06 11:46:00', 1),
  (12, 'Jade', 'Gill', 'jade35@mail.example', '169 Yarrow Lane', 'Austin', NULL, 'USA', '2025-04-20 14:57:00', 1),
  (13, 'Olga', 'Abbott', 'olga13@mail.example', '98 Larch Street', 'Uppsala', 'ON', 'Sweden', '2025-05-12 14:41:00', 0);

CREATE TABLE "Range" (
  RangeId INTEGER PRIMARY KEY,
  Name TEXT
);
INSERT INTO "Range" VALUES
  (1, 'Woodland'),
  (2, 'Coastal'),
  (3, 'Bakery'),
  (4, 'Midnight'),
  (5, 'Herb Garden'),
  (6, 'Festive');

CREATE TABLE Scent (
  ScentId INTEGER PRIMARY KEY,
  Name TEXT,
  RangeId INTEGER REFERENCES "Range" (RangeId),
  Perfumer TEXT
);
INSERT INTO Scent VALUES
  (1, 'Cedar', 3, 'Lena Costa'),
  (2, 'Sea Salt', 5, 'Emil Nair'),
  (3, 'Vanilla', 2, 'Jade Haddad'),
  (4, 'Amber', 1, NULL),
  (5, 'Rosemary', 4, 'Olga Gill'),
  (6, 'Clove', 2, NULL),
  (7, 'Fig', 6, 'Vera Eze');

CREATE TABLE Vessel (
  VesselId INTEGER PRIMARY KEY,
  Name TEXT
);
INSERT INTO Vessel VALUES
  (1, 'Tin'),
  (2, 'Glass Jar'),
  (3, 'Ceramic Pot'),
  (4, 'Pillar'),
  (5, 'Tealight'),
  (6, 'Concrete Bowl');

CREATE TABLE Candle (
  CandleId INTEGER PRIMARY KEY,
  Name TEXT,
  ScentId INTEGER REFERENCES Scent (ScentId),
  VesselId INTEGER REFERENCES Vessel (VesselId),
  BurnMinutes INTEGER,
  WeightG INTEGER,
  UnitPrice REAL
);
INSERT INTO Candle VALUES
  (1, 'Cabin Fever', 7, 1, 4545, 394, 45.14),
  (2, 'Low Tide', 2, 6, 564, 413, 11.95),
  (3, 'Sunday Bake', 3, 3, 737, 899, 40.63),
  (4, 'After Dark', 4, 6, 1428, 442, 10.18),
  (5, 'Kitchen Sill', 2, 4, 2887, 200, 50.41),
  (6, 'Yule Log', 3, 4, 2926, 1168, 25.23),
  (7, 'Orchard Wall', 1, 3, 1386, 961, 48.78),
  (8, 'Driftwood', 2, 3, 2402, 930, 49.0),
  (9, 'Ember Glow', 7, 5, 777, 332, 15.9),
  (10, 'First Frost', 5, 2, 1843, 444, 24.33);

CREATE TABLE WebOrder (
  WebOrderId INTEGER PRIMARY KEY,
  ShopperId INTEGER REFERENCES Shopper (ShopperId),
  PlacedAt DATETIME,
  ShippingCity TEXT,
  ShippingCountry TEXT,
  ShippingState TEXT,
  GiftWrap INTEGER,
  Total REAL
);
INSERT INTO WebOrder VALUES
  (1, 3, '2024-11-16 09:36:00', 'Toronto', 'Canada', 'ON', 1, 121.42),
  (2, 4, '2025-04-25 08:49:00', 'Bristol', 'UK', 'ON', 1, 96.78),
  (3, 1, '2023-11-24 15:21:00', 'Odense', 'Denmark', 'CA', 1, 178.27),
  (4, 11, '2025-05-13 14:54:00', 'Cork', 'Ireland', 'NY', 0, 119.4),
  (5, 11, '2025-01-03 10:18:00', 'Ghent', 'Belgium', 'NY', 1, 53.59),
  (6, 5, '2025-05-02 14:42:00', 'Cork', 'Ireland', 'ON', 1, 217.08),
  (7, 1, '2024-02-26 17:36:00', 'Cork', 'Ireland', 'NY', 1, 57.36),
  (8, 9, '2024-11-14 08:52:00', 'Zurich', 'Switzerland', NULL, 0, 145.68),
  (9, 10, '2025-05-30 08:29:00', 'Bristol', 'UK', 'ON', 0, 146.63),
  (10, 3, '2024-04-13 08:39:00', 'Milan', 'Italy', 'CA', 1, 99.89),
  (11, 9, '2024-08-20 16:46:00', 'Turin', 'Italy', 'CA', 1, 207.6),
  (12, 1, '2024-11-20 16:29:00', 'Chicago', 'USA', 'CA', 1, 184.8),
  (13, 12, '2025-05-14 14:26:00', 'Dublin', 'Ireland', 'WA', 1, 77.11),
  (14, 10, '2025-06-17 15:50:00', 'Denver', 'USA', NULL, 0, 221.81),
  (15, 2, '2022-05-29 09:41:00', 'Chicago', 'USA', 'WA', 1, 104.96),
  (16, 2, '2023-04-14 17:03:00', 'Denver', 'USA', 'WA', 0, 114.51),
  (17, 3, '2025-05-16 17:57:00', 'Turin', 'Italy', 'NY', 1, 115.43),
  (18, 10, '2025-05-02 13:51:00', 'Odense', 'Denmark', 'TX', 1, 136.47),
  (19, 2, '2025-04-19 17:28:00', 'Merida', 'Mexico', 'NY', 0, 194.65),
  (20, 4, '2025-06-05 15:09:00', 'Zurich', 'Switzerland', 'TX', 1, 270.74);

CREATE TABLE WebOrderItem (
  WebOrderItemId INTEGER PRIMARY KEY,
  WebOrderId INTEGER REFERENCES WebOrder (WebOrderId),
  CandleId INTEGER REFERENCES Candle (CandleId),
  UnitPrice REAL,
  Quantity INTEGER
);
INSERT INTO WebOrderItem VALUES
  (1, 10, 9, 19.19, 2),
  (2, 3, 5, 36.76, 6),
  (3, 5, 3, 9.74, 4),
  (4, 18, 6, 16.61, 1),
  (5, 6, 4, 35.94, 1),
  (6, 9, 9, 18.38, 2),
  (7, 9, 7, 38.53, 1),
  (8, 4, 2, 52.71, 1),
  (9, 13, 7, 3.67, 6),
  (10, 11, 3, 53.98, 1),
  (11, 18, 9, 27.84, 2),
  (12, 3, 1, 7.45, 5),
  (13, 11, 2, 54.46, 1),
  (14, 1, 3, 6.69, 4),
  (15, 9, 8, 37.42, 5),
  (16, 7, 8, 43.27, 5),
  (17, 12, 4, 42.81, 1),
  (18, 18, 5, 37.22, 5),
  (19, 6, 7, 8.72, 1),
  (20, 13, 8, 16.7, 1);
