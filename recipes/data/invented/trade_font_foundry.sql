CREATE TABLE Designer (
  DesignerId INTEGER PRIMARY KEY,
  FullName TEXT,
  Country TEXT,
  RoyaltyPct INTEGER,
  JoinedOn DATE
);
INSERT INTO Designer VALUES
  (1, 'Noor Aziz', 'Switzerland', 46, '2024-11-22'),
  (2, 'Dina Ibarra', 'UK', 52, '2023-02-08'),
  (3, 'Farid Rahman', 'China', 26, '2024-07-10'),
  (4, 'Jade Nair', 'Portugal', 58, '2023-04-19'),
  (5, 'Elif Jansen', 'Netherlands', 20, '2025-04-22'),
  (6, 'Ines Quinn', 'Denmark', 50, '2024-10-23'),
  (7, 'Nora Gill', 'Netherlands', 26, '2024-12-05'),
  (8, 'Luis Zeller', 'Portugal', 51, '2023-06-08'),
  (9, 'Lena Yilmaz', 'Spain', 47, '2023-02-13'),
  (10, 'Milo Sato', 'Switzerland', 41, '2024-02-12'),
  (11, 'Dev Farrow', 'Netherlands', 24, '2025-05-14'),
  (12, 'Olga Okafor', 'Italy', 41, '2021-08-29');

CREATE TABLE Classification (
  ClassificationId INTEGER PRIMARY KEY,
  Label TEXT
);
INSERT INTO Classification VALUES
  (1, 'Serif'),
  (2, 'Grotesque'),
  (3, 'Script'),
  (4, 'Monospace'),
  (5, 'Slab'),
  (6, 'Blackletter');

CREATE TABLE Typeface (
  TypefaceId INTEGER PRIMARY KEY,
  Title TEXT,
  DesignerId INTEGER REFERENCES Designer (DesignerId),
  ClassificationId INTEGER REFERENCES Classification (ClassificationId),
  ReleasedOn DATE,
  GlyphCount INTEGER,
  FileSizeBytes INTEGER,
  ListPrice NUMERIC(10,2),
  IsVariable INTEGER
);
INSERT INTO Typeface VALUES
  (1, 'Marlow Text', 2, 3, '2025-06-13', 690, 2115524, 231.68, 1),
  (2, 'Kiln Sans', 11, 3, '2025-04-24', 2260, 3387431, 190.34, 0),
  (3, 'Quill Hand', 3, 3, '2023-02-25', 733, 3978685, 141.14, 0),
  (4, 'Gridline Mono', 3, 3, '2025-03-31', 617, 1240254, 45.41, 1),
  (5, 'Boulder Slab', 1, 2, '2024-11-02', 1058, 1711041, 108.54, 1),
  (6, 'Abbey Gothic', 4, 5, '2022-07-16', 2029, 3955353, 181.73, 1),
  (7, 'Nimbus Neue', 4, 2, '2025-04-26', 1306, 2521683, 180.53, 0),
  (8, 'Pica Display', 10, 4, '2024-02-19', 1242, 2440879, 187.8, 1);

CREATE TABLE Buyer (
  BuyerId INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Studio TEXT,
  City TEXT,
  Country TEXT,
  Email TEXT
);
INSERT INTO Buyer VALUES
  (1, 'Ida', 'Brenner', 'Oakfield Holdings', 'Denver', 'USA', 'ida5@example.com'),
  (2, 'Tara', 'Whitlock', NULL, 'Lisbon', 'Portugal', 'tara47@example.org'),
  (3, 'Ines', 'Nair', 'Newhaven Partners', 'Portland', 'USA', 'ines2@example.com'),
  (4, 'Rosa', 'Varga', 'Juniper Co', 'Toronto', 'Canada', 'rosa52@example.com'),
  (5, 'Nora', 'Mensah', 'Brightwater Holdings', 'Lisbon', 'Portugal', 'nora25@example.org'),
  (6, 'Zane', 'Abbott', 'Ironbridge Trading', 'Berlin', 'Germany', 'zane54@example.com'),
  (7, 'Farid', 'Petrov', 'Harbour Partners', 'Glasgow', 'UK', 'farid73@mail.example'),
  (8, 'Kira', 'Jansen', 'Upland Works', 'Glasgow', 'UK', 'kira13@mail.example'),
  (9, 'Dev', 'Duarte', 'Dunmore Group', 'Munich', 'Germany', 'dev59@mail.example'),
  (10, 'Hana', 'Rahman', 'Foxglove Holdings', 'Austin', 'USA', 'hana49@mail.example'),
  (11, 'Jonas', 'Okafor', 'Vantage Services', 'Osaka', 'Japan', 'jonas75@example.org'),
  (12, 'Nils', 'Doyle', 'Granite Works', 'Portland', 'USA', 'nils7@example.com'),
  (13, 'Lena', 'Gill', NULL, 'Recife', 'Brazil', 'lena14@example.org'),
  (14, 'Fay', 'Moreau', 'Eastgate Ltd', 'Berlin', 'Germany', 'fay11@mail.example'),
  (15, 'Ivo', 'Kowal', 'Larch Co', 'Bath', 'UK', 'ivo10@example.org');

CREATE TABLE Purchase (
  PurchaseId INTEGER PRIMARY KEY,
  BuyerId INTEGER REFERENCES Buyer (BuyerId),
  PurchasedAt DATETIME,
  Coupon TEXT,
  PayMethod TEXT,
  Amount NUMERIC(10,2)
);
INSERT INTO Purchase VALUES
  (1, 1, '2025-05-22 10:36:00', 'STUDENT', 'card', 886.47),
  (2, 4, '2024-10-24 09:45:00', 'WINTER', 'transfer', 511.88),
  (3, 11, '2025-04-05 11:31:00', 'STUDENT', 'transfer', 257.2),
  (4, 4, '2025-01-15 15:00:00', 'WINTER', 'transfer', 394.72),
  (5, 11, '2024-07-12 15:41:00', 'LAUNCH', 'transfer', 632.16),
  (6, 9, '2025-05-25 09:52:00', 'LAUNCH', 'card', 534.8),
  (7, 11, '2023-06-25 17:48:00', 'STUDENT', 'PayPal', 485.6),
  (8, 6, '2025-02-06 11:10:00', 'WINTER', 'PayPal', 29.12),
  (9, 2, '2025-05-22 12:25:00', 'STUDENT', 'transfer', 264.21),
  (10, 3, '2025-05-22 16:08:00', NULL, 'PayPal', 823.09),
  (11, 8, '2023-09-24 15:21:00', 'WINTER', 'PayPal', 878.13),
  (12, 6, '2024-08-13 13:36:00', 'LAUNCH', 'PayPal', 306.76),
  (13, 3, '2025-05-10 13:10:00', 'STUDENT', 'card', 832.05),
  (14, 2, '2023-05-25 08:22:00', 'LAUNCH', 'PayPal', 769.4),
  (15, 3, '2023-11-11 09:24:00', 'WINTER', 'transfer', 84.75),
  (16, 1, '2025-05-16 17:50:00', 'STUDENT', 'card', 290.23),
  (17, 6, '2025-02-23 12:44:00', 'LAUNCH', 'card', 254.71),
  (18, 4, '2025-05-22 16:03:00', 'LAUNCH', 'transfer', 768.52),
  (19, 14, '2024-12-21 17:58:00', 'LAUNCH', 'transfer', 465.86),
  (20, 10, '2025-02-03 14:01:00', 'STUDENT', 'card', 539.87);

CREATE TABLE Licence (
  LicenceId INTEGER PRIMARY KEY,
  PurchaseId INTEGER REFERENCES Purchase (PurchaseId),
  TypefaceId INTEGER REFERENCES Typeface (TypefaceId),
  Usage TEXT,
  Seats INTEGER,
  SeatPrice NUMERIC(10,2)
);
INSERT INTO Licence VALUES
  (1, 5, 2, 'app', 16, 57.11),
  (2, 7, 6, 'broadcast', 22, 18.99),
  (3, 2, 5, 'broadcast', 12, 58.16),
  (4, 10, 4, 'desktop', 3, 43.79),
  (5, 13, 7, 'broadcast', 24, 81.11),
  (6, 15, 1, 'web', 21, 24.03),
  (7, 17, 2, 'web', 1, 22.07),
  (8, 6, 2, 'broadcast', 16, 54.69),
  (9, 16, 5, 'app', 7, 19.65),
  (10, 2, 4, 'app', 20, 30.26),
  (11, 7, 6, 'broadcast', 10, 59.68),
  (12, 19, 7, 'broadcast', 2, 61.39),
  (13, 15, 7, 'broadcast', 23, 65.15),
  (14, 4, 3, 'web', 11, 69.96),
  (15, 1, 1, 'app', 25, 78.69),
  (16, 2, 7, 'desktop', 5, 23.89),
  (17, 3, 2, 'broadcast', 23, 46.36),
  (18, 4, 3, 'app', 13, 18.19),
  (19, 9, 2, 'web', 9, 31.58),
  (20, 5, 2, 'broadcast', 10, 52.51);

CREATE TABLE Language (
  LanguageId INTEGER PRIMARY KEY,
  Name TEXT
);
INSERT INTO Language VALUES
  (1, 'Greek'),
  (2, 'Polish'),
  (3, 'Turkish'),
  (4, 'Vietnamese'),
  (5, 'Icelandic'),
  (6, 'Welsh');

CREATE TABLE TypefaceLanguage (
  TypefaceId INTEGER REFERENCES Typeface (TypefaceId),
  LanguageId INTEGER REFERENCES Language (LanguageId),
  PRIMARY KEY (TypefaceId, LanguageId)
);
INSERT INTO TypefaceLanguage VALUES
  (3, 3),
  (4, 4),
  (5, 1),
  (6, 4),
  (5, 4),
  (1, 3),
  (6, 5),
  (7, 1),
  (1, 1),
  (1, 2),
  (2, 2),
  (2, 1),
  (3, 4),
  (6, 2),
  (7, 6),
  (3, 2);
