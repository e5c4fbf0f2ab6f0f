CREATE TABLE Developer (
  DeveloperId INTEGER PRIMARY KEY,
  Handle TEXT,
  Country TEXT,
  PayoutPct INTEGER,
  IsVerified BOOLEAN,
  JoinedOn DATE
);
INSERT INTO Developer VALUES
  (1, 'codeotter', 'Brazil', 79, 0, '2022-10-12'),
  (2, 'pixelsmith', 'USA', 56, 1, '2024-02-10'),
  (3, 'devdora', 'USA', 71, 1, '2023-07-15'),
  (4, 'byteberry', 'Brazil', 70, 1, '2021-07-15'),
  (5, 'stackfox', 'India', 71, 1, '2025-05-26'),
  (6, 'nullninja', 'India', 70, 0, '2024-01-19'),
  (7, 'tabsy', 'Poland', 56, 0, '2022-01-17');

CREATE TABLE HostApp (
  HostAppId INTEGER PRIMARY KEY,
  Name TEXT
);
INSERT INTO HostApp VALUES
  (1, 'PageCraft'),
  (2, 'SheetFlow'),
  (3, 'ShopKit'),
  (4, 'DrawPad'),
  (5, 'MailRoom'),
  (6, 'TaskHive');

CREATE TABLE Section (
  SectionId INTEGER PRIMARY KEY,
  Name TEXT
);
INSERT INTO Section VALUES
  (1, 'Analytics'),
  (2, 'Security'),
  (3, 'Themes'),
  (4, 'Automation'),
  (5, 'Forms'),
  (6, 'Backup');

CREATE TABLE Plugin (
  PluginId INTEGER PRIMARY KEY,
  Name TEXT,
  DeveloperId INTEGER REFERENCES Developer (DeveloperId),
  HostAppId INTEGER REFERENCES HostApp (HostAppId),
  SectionId INTEGER REFERENCES Section (SectionId),
  Price REAL,
  Installs INTEGER,
  SizeBytes INTEGER
);
INSERT INTO Plugin VALUES
  (1, 'Chart Wizard', 6, 3, 1, 45.19, 232412, 6091834),
  (2, 'Lockdown', 6, 6, 3, 98.51, 61055, 13125190),
  (3, 'Midnight Theme', 2, 1, 5, 127.52, 249358, 17744854),
  (4, 'Auto Sorter', 6, 6, 3, 65.22, 242731, 13050912),
  (5, 'Form Forge', 1, 1, 1, 28.83, 56528, 16878906),
  (6, 'Safe Copy', 6, 2, 5, 107.88, 154900, 7002897),
  (7, 'Heat Mapper', 6, 3, 3, 70.99, 182042, 9417824),
  (8, 'Spam Shield', 5, 3, 6, 35.79, 55293, 2033098),
  (9, 'Bulk Edit', 6, 6, 3, 29.95, 135314, 2475734),
  (10, 'Pastel Pack', 6, 1, 4, 101.86, 80382, 774234);

CREATE TABLE "Release" (
  ReleaseId INTEGER PRIMARY KEY,
  PluginId INTEGER REFERENCES Plugin (PluginId),
  Version TEXT,
  ReleasedOn DATE,
  BugsFixed INTEGER
);
INSERT INTO "Release" VALUES
  (1, 3, '2.3', '2025-05-13', 22),
  (2, 8, '2.0', '2022-02-25', 13),
  (3, 7, '3.0', '2022-10-30', 19),
  (4, 6, '2.3', '2024-02-28', 17),
  (5, 4, '2.3', '2022-02-16', 20),
  (6, 6, '1.0', '2023-06-28', 4),
  (7, 2, '3.0', '2024-01-26', 17),
  (8, 3, '2.3', '2024-04-27', 24),
  (9, 9, '1.0', '2023-11-22', 22),
  (10, 3, '3.0', '2023-06-25', 20),
  (11, 9, '3.0', '2025-02-12', 0),
  (12, 7, '1.1', '2025-06-17', 8),
  (13, 5, '2.3', '2023-06-12', 12),
  (14, 1, '1.0', '2023-10-31', 0),
  (15, 5, '1.0', '2024-01-23', 5),
  (16, 4, '3.0', '2025-05-10', 15),
  (17, 8, '3.0', '2025-03-23', 28),
  (18, 5, '2.0', '2025-02-19', 5),
  (19, 9, '2.0', '2025-05-13', 19),
  (20, 2, '2.0', '2024-01-16', 5);

CREATE TABLE Customer (
  CustomerId INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Organisation TEXT,
  Country TEXT,
  Email TEXT
);
INSERT INTO Customer VALUES
  (1, 'Rui', 'Matos', 'Oakfield Holdings', 'Austria', 'rui48@example.com'),
  (2, 'Nora', 'Iyer', 'Ironbridge Trading', 'India', 'nora1@example.com'),
  (3, 'Colm', 'Costa', NULL, 'Sweden', 'colm89@example.org'),
  (4, 'Emil', 'Jansen', NULL, 'Austria', 'emil35@mail.example'),
  (5, 'Zane', 'Quinn', 'Yarrow Ltd', 'China', 'zane70@example.com'),
  (6, 'Kira', 'Ibarra', NULL, 'Germany', 'kira50@mail.example'),
  (7, 'Farid', 'Baptiste', 'Harbour Partners', 'Sweden', 'farid17@example.org'),
  (8, 'Olga', 'Doyle', 'Alder Ltd', 'Austria', 'olga30@mail.example'),
  (9, 'Hana', 'Sato', 'Thistle Supply', 'UK', 'hana68@mail.example'),
  (10, 'Ivo', 'Whitlock', 'Vantage Ltd', 'Germany', 'ivo54@example.com'),
  (11, 'Kofi', 'Brandt', 'Summit Trading', 'Germany', 'kofi2@example.org'),
  (12, 'Ada', 'Fontaine', 'Pinnacle Ltd', 'France', 'ada7@mail.example');

CREATE TABLE Sale (
  SaleId INTEGER PRIMARY KEY,
  CustomerId INTEGER REFERENCES Customer (CustomerId),
  PluginId INTEGER REFERENCES Plugin (PluginId),
  SoldAt DATETIME,
  Tier TEXT,
  Gross REAL,
  ProcessorFee REAL,
  WasRefunded BOOLEAN
);
INSERT INTO Sale VALUES
  (1, 6, 2, '2024-10-22 17:22:00', 'single site', 41.5, 9.52, 1),
  (2, 10, 2, '2022-02-03 09:38:00', 'unlimited', 160.86, 11.45, 1),
  (3, 2, 9, '2021-11-17 15:23:00', 'five sites', 85.18, 1.33, 1),
  (4, 6, 2, '2021-12-10 10:36:00', 'five sites', 62.62, 2.06, 0),
  (5, 10, 2, '2025-03-29 13:49:00', 'single site', 196.05, 2.82, 1),
  (6, 5, 5, '2022-02-01 11:03:00', 'single site', 432.8, 4.72, 1),
  (7, 11, 1, '2025-05-11 12:04:00', 'single site', 347.4, 7.12, 1),
  (8, 9, 6, '2025-06-17 08:59:00', 'single site', 398.61, 2.64, 1),
  (9, 1, 4, '2025-05-28 16:50:00', 'five sites', 183.87, 4.32, 0),
  (10, 10, 9, '2025-06-06 12:32:00', 'unlimited', 274.25, 6.65, 0),
  (11, 10, 1, '2025-05-03 14:37:00', 'five sites', 171.46, 7.66, 1),
  (12, 3, 8, '2024-12-22 08:59:00', 'single site', 412.31, 6.85, 0),
  (13, 4, 9, '2024-04-13 10:26:00', 'unlimited', 225.56, 8.18, 0),
  (14, 1, 8, '2024-09-18 17:38:00', 'unlimited', 408.53, 13.86, 1),
  (15, 9, 5, '2025-05-19 10:04:00', 'single site', 30.88, 1.45, 1),
  (16, 1, 3, '2024-06-19 12:13:00', 'single site', 302.67, 7.15, 1),
  (17, 4, 2, '2025-04-22 15:45:00', 'five sites', 317.46, 10.1, 0),
  (18, 3, 6, '2024-08-27 11:59:00', 'single site', 271.27, 11.09, 1),
  (19, 8, 6, '2025-01-23 13:04:00', 'five sites', 138.45, 6.03, 1),
  (20, 2, 1, '2021-03-09 09:21:00', 'single site', 74.26, 10.69, 1);

CREATE TABLE Payout (
  PayoutId INTEGER PRIMARY KEY,
  DeveloperId INTEGER REFERENCES Developer (DeveloperId),
  PaidOn DATE,
  Amount REAL
);
INSERT INTO Payout VALUES
  (1, 1, '2025-04-22', 2727.95),
  (2, 5, '2023-09-06', 2761.35),
  (3, 6, '2024-07-23', 1536.21),
  (4, 4, '2024-09-19', 2218.4),
  (5, 1, '2023-02-07', 3257.35),
  (6, 1, '2024-06-01', 2568.25),
  (7, 6, '2021-04-29', 78.25),
  (8, 7, '2025-04-08', 234.32),
  (9, 4, '2024-10-15', 1261.63),
  (10, 1, '2023-12-17', 2174.79),
  (11, 3, '2023-10-06', 3543.98),
  (12, 1, '2023-01-21', 1954.11),
  (13, 1, '2025-06-10', 968.76),
  (14, 7, '2024-06-20', 912.23),
  (15, 4, '2024-08-30', 4793.75),
  (16, 6, '2025-05-14', 817.15),
  (17, 6, '2025-05-31', 3380.97),
  (18, 3, '2023-02-07', 1129.01),
  (19, 4, '2023-04-27', 1027.32),
  (20, 2, '2023-12-10', 1315.12);
