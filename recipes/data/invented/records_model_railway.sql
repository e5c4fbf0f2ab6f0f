CREATE TABLE Brand (
  BrandID INTEGER PRIMARY KEY,
  Name TEXT,
  Country TEXT
);
INSERT INTO Brand VALUES
  (1, 'Tinplate Co', 'Austria'),
  (2, 'Marlin', 'Austria'),
  (3, 'Fleisch', 'Japan'),
  (4, 'Dapple', 'Italy'),
  (5, 'Kato Works', 'Italy'),
  (6, 'Lima Nova', 'Japan');

CREATE TABLE ProductRange (
  RangeID INTEGER PRIMARY KEY,
  Name TEXT,
  BrandID INTEGER REFERENCES Brand(BrandID),
  LaunchYear INTEGER
);
INSERT INTO ProductRange VALUES
  (1, 'Steam Classics', 3, 1998),
  (2, 'Modern Freight', 1, 2006),
  (3, 'Alpine', 1, 1988),
  (4, 'Branch Line', 5, 1993),
  (5, 'Starter', 2, 2004),
  (6, 'Royal Train', 6, 1977),
  (7, 'Metro', 1, 1979),
  (8, 'Collectors', 4, 1985);

CREATE TABLE Scale (
  ScaleID INTEGER PRIMARY KEY,
  Name TEXT,
  GaugeMm REAL
);
INSERT INTO Scale VALUES
  (1, 'HO', 43.5),
  (2, 'OO', 30.1),
  (3, 'TT', 27.3),
  (4, 'Narrow Gauge', 29.4),
  (5, 'Garden', 9.7),
  (6, 'Micro', 38.3);

CREATE TABLE StockType (
  TypeID INTEGER PRIMARY KEY,
  Name TEXT
);
INSERT INTO StockType VALUES
  (1, 'Locomotive'),
  (2, 'Coach'),
  (3, 'Wagon'),
  (4, 'Railcar'),
  (5, 'Crane'),
  (6, 'Snowplough');

CREATE TABLE Model (
  ModelID INTEGER PRIMARY KEY,
  Name TEXT,
  RangeID INTEGER REFERENCES ProductRange(RangeID),
  ScaleID INTEGER REFERENCES Scale(ScaleID),
  TypeID INTEGER REFERENCES StockType(TypeID),
  LengthMm INTEGER,
  WeightG INTEGER,
  RRP REAL,
  HasSound BOOLEAN,
  InStock INTEGER
);
INSERT INTO Model VALUES
  (1, 'Flying Fox', 7, 2, 5, 389, 184, 290.91, 0, 14),
  (2, 'Coal Hopper', 5, 6, 3, 143, 1018, 301.09, 0, 15),
  (3, 'Dining Car', 1, 6, 1, 415, 343, 104.78, 1, 35),
  (4, 'Red Arrow', 3, 4, 1, 99, 66, 150.24, 0, 30),
  (5, 'Tank Engine', 2, 2, 2, 458, 1240, 310.68, 0, 8),
  (6, 'Milk Tanker', 6, 1, 6, 352, 851, 375.21, 1, 29),
  (7, 'Sleeper', 2, 1, 3, 174, 142, 168.87, 0, 25),
  (8, 'Big Hook', 1, 6, 4, 290, 698, 201.65, 0, 33),
  (9, 'Mail Van', 5, 5, 2, 93, 1134, 292.12, 0, 29),
  (10, 'Shunter', 4, 2, 5, 475, 146, 294.87, 0, 39),
  (11, 'Glacier Car', 4, 2, 3, 469, 45, 341.83, 0, 6),
  (12, 'Brake Van', 4, 3, 6, 235, 1299, 67.37, 1, 39);

CREATE TABLE Dealer (
  DealerID INTEGER PRIMARY KEY,
  Name TEXT,
  City TEXT,
  Country TEXT
);
INSERT INTO Dealer VALUES
  (1, 'Platform Nine', 'York', 'England'),
  (2, 'Hobby Hut', 'Kobe', 'Japan'),
  (3, 'Signal Box', 'York', 'Japan'),
  (4, 'Little Lines', 'Kobe', 'Austria'),
  (5, 'The Sidings', 'Linz', 'Austria'),
  (6, 'Toy Depot', 'Linz', 'Japan');

CREATE TABLE Invoice (
  InvoiceID INTEGER PRIMARY KEY,
  InvoiceNo TEXT,
  DealerID INTEGER REFERENCES Dealer(DealerID),
  InvoiceDate DATE,
  PaidDate DATE,
  Freight REAL
);
INSERT INTO Invoice VALUES
  (1, 'IN-101', 5, '2023-09-23', '2023-10-05', 47.73),
  (2, 'IN-102', 6, '2023-10-25', '2023-12-08', 17.58),
  (3, 'IN-103', 3, '2025-02-27', NULL, 15.68),
  (4, 'IN-104', 6, '2024-04-19', '2024-06-18', 32.39),
  (5, 'IN-105', 6, '2023-07-29', '2023-09-20', 8.13),
  (6, 'IN-106', 1, '2025-04-09', '2025-04-12', 16.48),
  (7, 'IN-107', 1, '2023-03-15', NULL, 12.47),
  (8, 'IN-108', 5, '2023-12-11', '2024-01-11', 45.27),
  (9, 'IN-109', 5, '2024-08-09', '2024-09-27', 7.48),
  (10, 'IN-110', 1, '2023-11-27', '2024-01-12', 59.19),
  (11, 'IN-111', 2, '2025-03-25', NULL, 43.36),
  (12, 'IN-112', 4, '2023-08-25', '2023-10-15', 31.76),
  (13, 'IN-113', 4, '2023-02-28', '2023-03-19', 43.37),
  (14, 'IN-114', 3, '2025-03-28', '2025-05-22', 38.22),
  (15, 'IN-115', 3, '2024-09-07', NULL, 26.85),
  (16, 'IN-116', 1, '2024-06-16', '2024-08-03', 5.91),
  (17, 'IN-117', 5, '2022-12-14', '2023-01-21', 36.64),
  (18, 'IN-118', 4, '2024-10-25', '2024-11-11', 24.55),
  (19, 'IN-119', 3, '2025-01-22', NULL, 23.03),
  (20, 'IN-120', 5, '2024-12-31', '2025-01-05', 39.28);

CREATE TABLE InvoiceItem (
  ItemID INTEGER PRIMARY KEY,
  InvoiceID INTEGER REFERENCES Invoice(InvoiceID),
  ModelID INTEGER REFERENCES Model(ModelID),
  Qty INTEGER,
  UnitPrice REAL
);
INSERT INTO InvoiceItem VALUES
  (1, 17, 3, 1, 144.07),
  (2, 3, 2, 10, 148.26),
  (3, 4, 10, 2, 87.66),
  (4, 6, 6, 11, 99.0),
  (5, 9, 4, 7, 348.25),
  (6, 5, 4, 11, 156.83),
  (7, 1, 4, 8, 88.78),
  (8, 7, 9, 6, 38.8),
  (9, 6, 9, 4, 109.72),
  (10, 12, 1, 6, 187.45),
  (11, 15, 8, 1, 206.67),
  (12, 16, 7, 11, 55.83),
  (13, 8, 11, 12, 103.41),
  (14, 10, 10, 5, 345.0),
  (15, 18, 7, 3, 302.98),
  (16, 13, 2, 7, 317.71),
  (17, 2, 7, 12, 153.4),
  (18, 11, 7, 3, 59.75),
  (19, 19, 5, 3, 275.89),
  (20, 14, 5, 11, 261.2);
