CREATE TABLE Rep (
  RepId INTEGER PRIMARY KEY,
  RepName TEXT,
  Territory TEXT,
  ReportsToRepId INTEGER REFERENCES Rep (RepId),
  BaseSalary INTEGER
);
INSERT INTO Rep VALUES
  (1, 'Cara Boyd', 'South East', NULL, 45607),
  (2, 'Umar Sato', 'South East', 1, 52489),
  (3, 'Wes Brandt', 'Scotland', 1, 37577),
  (4, 'Elif Quinn', 'Scotland', 2, 30512),
  (5, 'Hana Varga', 'Wales', 1, 51444),
  (6, 'Amir Petrov', 'Scotland', 3, 33212),
  (7, 'Nora Ibarra', 'South East', 3, 29526),
  (8, 'Jonas Horvat', 'South East', 1, 39944),
  (9, 'Olga Lindqvist', 'South East', 2, 49308),
  (10, 'Rosa Haddad', 'Wales', 1, 49154),
  (11, 'Kira Iyer', 'Midlands', 1, 53451),
  (12, 'Vera Farrow', 'Midlands', 2, 33718),
  (13, 'Farid Engel', 'Midlands', 3, 49700),
  (14, 'Luis Abbott', 'Wales', 3, 29954),
  (15, 'Sami Ueda', 'Scotland', 1, 53843);

CREATE TABLE Stockist (
  StockistId INTEGER PRIMARY KEY,
  StockistName TEXT,
  Channel TEXT,
  City TEXT,
  RepId INTEGER REFERENCES Rep (RepId),
  OpenedOn DATE
);
INSERT INTO Stockist VALUES
  (1, 'Decor Depot', 'DIY chain', 'Bath', 3, '2023-04-12'),
  (2, 'Harbour Works', 'DIY chain', 'Derby', 1, '2024-11-27'),
  (3, 'Yarrow Co', 'decorator centre', 'Bath', 3, '2025-03-18'),
  (4, 'Oakfield Brothers', 'DIY chain', 'London', 12, '2025-05-29'),
  (5, 'Brightwater Services', 'independent', 'Glasgow', 13, '2025-02-02'),
  (6, 'Pinnacle Partners', 'decorator centre', 'London', 8, '2024-10-16'),
  (7, 'Eastgate Works', 'independent', 'Bath', 13, '2025-03-11'),
  (8, 'Upland Services', 'DIY chain', 'York', 14, '2025-05-27'),
  (9, 'Quayside Co', 'decorator centre', 'Bath', 1, '2024-08-26'),
  (10, 'Cobalt Co', 'DIY chain', 'Bristol', 6, '2024-07-14'),
  (11, 'Ironbridge Holdings', 'independent', 'Bristol', 3, '2023-07-19'),
  (12, 'Thistle Services', 'independent', 'Leeds', 12, '2022-02-26'),
  (13, 'Vantage Group', 'decorator centre', 'Bath', 7, '2025-01-19'),
  (14, 'Willow Partners', 'decorator centre', 'Leeds', 6, '2024-05-14'),
  (15, 'Larch Partners', 'DIY chain', 'York', 3, '2024-10-04');

CREATE TABLE ColourFamily (
  ColourFamilyId INTEGER PRIMARY KEY,
  FamilyName TEXT
);
INSERT INTO ColourFamily VALUES
  (1, 'Blues'),
  (2, 'Greens'),
  (3, 'Neutrals'),
  (4, 'Reds'),
  (5, 'Yellows'),
  (6, 'Greys');

CREATE TABLE Shade (
  ShadeId INTEGER PRIMARY KEY,
  ShadeName TEXT,
  ColourFamilyId INTEGER REFERENCES ColourFamily (ColourFamilyId),
  IntroducedYear INTEGER
);
INSERT INTO Shade VALUES
  (1, 'Harbour Mist', 1, 2021),
  (2, 'Moss Path', 3, 2016),
  (3, 'Bone', 3, 2019),
  (4, 'Brick Dust', 5, 2022),
  (5, 'Buttercup', 5, 2017),
  (6, 'Slate Roof', 1, 2022),
  (7, 'Deep Ink', 1, 2016),
  (8, 'Sage Leaf', 6, 2023),
  (9, 'Oatmeal', 5, 2019);

CREATE TABLE Tin (
  TinId INTEGER PRIMARY KEY,
  Sku TEXT,
  ShadeId INTEGER REFERENCES Shade (ShadeId),
  Finish TEXT,
  VolumeMl INTEGER,
  TradePrice REAL,
  MakeCost REAL
);
INSERT INTO Tin VALUES
  (1, 'PT1006', 1, 'eggshell', 6270, 94.67, 43.02),
  (2, 'PT1002', 5, 'gloss', 3721, 75.93, 36.46),
  (3, 'PT1003', 5, 'matt', 2345, 27.07, 15.01),
  (4, 'PT1019', 1, 'matt', 6404, 47.36, 34.47),
  (5, 'PT1020', 1, 'eggshell', 4964, 87.68, 56.96),
  (6, 'PT1007', 6, 'gloss', 6542, 23.97, 17.72),
  (7, 'PT1004', 1, 'eggshell', 9371, 53.77, 41.52),
  (8, 'PT1010', 8, 'matt', 4461, 93.71, 58.77),
  (9, 'PT1013', 4, 'matt', 2900, 14.34, 6.33),
  (10, 'PT1014', 1, 'eggshell', 8766, 26.94, 12.61),
  (11, 'PT1012', 3, 'matt', 2416, 56.64, 23.47),
  (12, 'PT1016', 4, 'eggshell', 4812, 88.43, 48.22),
  (13, 'PT1011', 5, 'eggshell', 2822, 41.01, 29.06),
  (14, 'PT1018', 6, 'eggshell', 1537, 69.1, 43.84),
  (15, 'PT1008', 2, 'matt', 1073, 48.56, 22.86),
  (16, 'PT1017', 1, 'eggshell', 3827, 79.66, 43.6),
  (17, 'PT1009', 7, 'gloss', 7120, 74.41, 53.59),
  (18, 'PT1015', 3, 'eggshell', 3770, 94.9, 61.38),
  (19, 'PT1005', 1, 'eggshell', 4346, 31.41, 19.8),
  (20, 'PT1001', 5, 'gloss', 5449, 76.77, 59.57);

CREATE TABLE Invoice (
  InvoiceId INTEGER PRIMARY KEY,
  StockistId INTEGER REFERENCES Stockist (StockistId),
  InvoiceDate DATE,
  DueDate DATE,
  SettledDate DATE,
  NetTotal REAL
);
INSERT INTO Invoice VALUES
  (1, 12, '2025-05-05', '2025-06-04', NULL, 2455.23),
  (2, 4, '2024-09-13', '2024-10-01', '2024-10-20', 6547.22),
  (3, 14, '2024-04-06', '2024-04-23', '2024-05-07', 7486.86),
  (4, 2, '2022-03-19', '2022-04-06', '2022-05-01', 2746.05),
  (5, 2, '2024-08-25', '2024-08-26', '2024-09-19', 3368.51),
  (6, 2, '2024-08-20', '2024-09-02', '2024-09-25', 4991.34),
  (7, 13, '2024-10-26', '2024-11-14', '2024-12-14', 4528.84),
  (8, 13, '2022-12-30', '2023-01-20', NULL, 7404.58),
  (9, 13, '2025-04-25', '2025-05-07', '2025-05-25', 2969.06),
  (10, 8, '2025-04-25', '2025-05-19', '2025-05-30', 3162.73),
  (11, 11, '2025-05-14', '2025-05-30', '2025-06-21', 2011.57),
  (12, 3, '2021-03-08', '2021-04-07', '2021-04-12', 6618.57),
  (13, 5, '2021-04-07', '2021-04-21', NULL, 3378.68),
  (14, 2, '2025-05-21', '2025-06-04', '2025-07-01', 5331.3),
  (15, 3, '2025-05-20', '2025-05-22', '2025-06-09', 6336.22),
  (16, 9, '2025-05-14', '2025-06-12', '2025-06-22', 1054.94),
  (17, 7, '2024-06-14', '2024-06-22', '2024-06-27', 8046.17),
  (18, 10, '2024-06-05', '2024-06-10', '2024-06-27', 3698.91),
  (19, 2, '2024-05-18', '2024-05-22', '2024-05-27', 6587.47),
  (20, 2, '2025-05-27', '2025-06-19', '2025-07-06', 6242.43);

CREATE TABLE InvoiceRow (
  InvoiceRowId INTEGER PRIMARY KEY,
  InvoiceId INTEGER REFERENCES Invoice (InvoiceId),
  TinId INTEGER REFERENCES Tin (TinId),
  Tins INTEGER,
  NetPrice REAL
);
INSERT INTO InvoiceRow VALUES
  (1, 9, 13, 7, 6.9),
  (2, 10, 13, 7, 54.07),
  (3, 13, 13, 98, 13.12),
  (4, 7, 10, 104, 55.0),
  (5, 12, 9, 116, 43.6),
  (6, 4, 15, 106, 63.73),
  (7, 17, 7, 88, 27.44),
  (8, 13, 15, 96, 86.36),
  (9, 6, 4, 9, 78.75),
  (10, 3, 10, 81, 7.81),
  (11, 6, 9, 13, 90.47),
  (12, 6, 2, 88, 34.88),
  (13, 15, 7, 27, 67.16),
  (14, 8, 7, 83, 19.51),
  (15, 4, 18, 50, 19.82),
  (16, 19, 18, 49, 21.36),
  (17, 18, 19, 100, 56.17),
  (18, 3, 6, 29, 53.44),
  (19, 15, 14, 49, 90.67),
  (20, 6, 6, 25, 80.79);

CREATE TABLE CreditNote (
  CreditNoteId INTEGER PRIMARY KEY,
  InvoiceId INTEGER REFERENCES Invoice (InvoiceId),
  RaisedOn DATE,
  Reason TEXT,
  Value REAL
);
INSERT INTO CreditNote VALUES
  (1, 15, '2021-07-24', 'short delivery', 288.43),
  (2, 3, '2021-12-13', 'wrong shade', 318.65),
  (3, 19, '2024-08-15', 'dented', 455.35),
  (4, 10, '2022-08-29', 'wrong shade', 231.82),
  (5, 9, '2024-05-14', 'short delivery', 65.75),
  (6, 6, '2021-11-23', 'wrong shade', 507.05),
  (7, 17, '2021-08-31', 'short delivery', 406.6),
  (8, 16, '2024-03-28', 'dented', 497.83),
  (9, 16, '2025-01-31', 'short delivery', 556.46),
  (10, 15, '2023-01-05', 'wrong shade', 29.41),
  (11, 2, '2022-06-21', 'dented', 320.92),
  (12, 2, '2024-02-03', 'wrong shade', 428.44),
  (13, 7, '2025-04-21', 'dented', 378.73),
  (14, 1, '2024-09-22', 'dented', 235.14),
  (15, 18, '2023-10-07', 'dented', 96.85),
  (16, 1, '2025-06-13', 'dented', 56.75),
  (17, 6, '2024-01-28', 'dented', 540.6),
  (18, 5, '2024-03-14', 'wrong shade', 126.9),
  (19, 8, '2024-01-31', 'short delivery', 350.14),
  (20, 4, '2025-06-04', 'wrong shade', 202.48);
