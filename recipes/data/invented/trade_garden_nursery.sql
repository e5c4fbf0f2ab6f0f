CREATE TABLE Agent (
  AgentId INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Title TEXT,
  LineManagerId INTEGER REFERENCES Agent (AgentId),
  HireDate DATE,
  City TEXT,
  Email TEXT
);
INSERT INTO Agent VALUES
  (1, 'Beth', 'Carrow', 'Head of Sales', NULL, '2025-05-11', 'York', 'beth46@example.com'),
  (2, 'Rosa', 'Quinn', 'Sales Agent', 1, '2024-08-03', 'Leeds', 'rosa41@example.com'),
  (3, 'Farid', 'Jansen', 'Sales Agent', 1, '2025-03-10', 'Bristol', 'farid1@example.org'),
  (4, 'Nils', 'Eze', 'Grower', 2, '2025-04-29', 'Glasgow', 'nils63@example.org'),
  (5, 'Dina', 'Keane', 'Sales Agent', 2, '2025-06-03', 'London', 'dina80@example.org'),
  (6, 'Olga', 'Yilmaz', 'Grower', 1, '2025-02-14', 'Derby', 'olga40@mail.example'),
  (7, 'Wes', 'Moreau', 'Sales Agent', 1, '2025-06-04', 'York', 'wes95@example.org'),
  (8, 'Tara', 'Sato', 'Grower', 3, '2024-02-25', 'Bath', 'tara7@mail.example'),
  (9, 'Carla', 'Horvat', 'Grower', 3, '2024-04-30', 'London', 'carla84@example.org'),
  (10, 'Dev', 'Mensah', 'Sales Agent', 1, '2025-05-29', 'Leeds', 'dev9@mail.example');

CREATE TABLE Landscaper (
  LandscaperId INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Firm TEXT,
  Address TEXT,
  City TEXT,
  County TEXT,
  Phone TEXT,
  AgentId INTEGER REFERENCES Agent (AgentId)
);
INSERT INTO Landscaper VALUES
  (1, 'Alun', 'Rees', NULL, '160 Brightwater Street', 'Leeds', 'Powys', '555-0118', 1),
  (2, 'Hana', 'Lindqvist', 'Dunmore Supply', '95 Brightwater Lane', 'London', 'Powys', '555-0121', 7),
  (3, 'Tara', 'Yilmaz', 'Upland Holdings', '76 Redfern Road', 'Glasgow', 'Fife', '555-0147', 4),
  (4, 'Milo', 'Mensah', 'Yarrow Brothers', '64 Granite Road', 'Glasgow', 'Powys', '555-0111', 3),
  (5, 'Mona', 'Ibarra', 'Foxglove Group', '136 Kestrel Street', 'London', 'Kent', '555-0124', 3),
  (6, 'Kofi', 'Engel', 'Vantage Holdings', '18 Vantage Street', 'Bath', 'Devon', '555-0158', 6),
  (7, 'Vera', 'Zeller', 'Pinnacle Services', '130 Yarrow Lane', 'Bristol', 'Devon', '555-0143', 8),
  (8, 'Lena', 'Farrow', NULL, '31 Cobalt Street', 'London', 'Kent', '555-0199', 9),
  (9, 'Bea', 'Nair', NULL, '101 Foxglove Street', 'London', 'Fife', '555-0137', 7),
  (10, 'Kira', 'Abbott', NULL, '116 Ironbridge Road', 'York', 'Powys', '555-0158', 6),
  (11, 'Amir', 'Cho', 'Ironbridge Co', '149 Larch Street', 'Derby', 'Fife', '555-0138', 9);

CREATE TABLE PlantGroup (
  PlantGroupId INTEGER PRIMARY KEY,
  Name TEXT
);
INSERT INTO PlantGroup VALUES
  (1, 'Shrubs'),
  (2, 'Perennials'),
  (3, 'Grasses'),
  (4, 'Ferns'),
  (5, 'Climbers'),
  (6, 'Trees');

CREATE TABLE Genus (
  GenusId INTEGER PRIMARY KEY,
  Name TEXT,
  PlantGroupId INTEGER REFERENCES PlantGroup (PlantGroupId)
);
INSERT INTO Genus VALUES
  (1, 'Acer', 4),
  (2, 'Salvia', 3),
  (3, 'Carex', 6),
  (4, 'Dryopteris', 2),
  (5, 'Clematis', 5),
  (6, 'Hebe', 6),
  (7, 'Betula', 6);

CREATE TABLE Plant (
  PlantId INTEGER PRIMARY KEY,
  Name TEXT,
  GenusId INTEGER REFERENCES Genus (GenusId),
  Breeder TEXT,
  HeightCm INTEGER,
  PotLitres INTEGER,
  Price REAL,
  IsHardy INTEGER
);
INSERT INTO Plant VALUES
  (1, 'Bloodgood', 7, 'Piet Oud', 488, 21, 41.44, 0),
  (2, 'Hot Lips', 3, NULL, 796, 25, 14.89, 0),
  (3, 'Evergold', 3, NULL, 550, 20, 79.03, 0),
  (4, 'Autumn Fern', 6, NULL, 658, 2, 11.76, 1),
  (5, 'Nelly Moser', 2, 'Jonas Brandt', 312, 26, 47.78, 1),
  (6, 'Red Edge', 1, 'Dev Duarte', 415, 10, 52.66, 0),
  (7, 'Snow Queen', 7, 'Bea Doyle', 433, 2, 75.41, 1),
  (8, 'Caradonna', 3, 'Nils Haddad', 590, 9, 65.85, 1),
  (9, 'Ice Dance', 2, 'Umar Tran', 512, 17, 70.43, 0),
  (10, 'Montana', 5, 'Pavel Ibarra', 452, 2, 63.34, 0);

CREATE TABLE Docket (
  DocketId INTEGER PRIMARY KEY,
  LandscaperId INTEGER REFERENCES Landscaper (LandscaperId),
  DocketDate DATE,
  SiteCity TEXT,
  SiteCounty TEXT,
  Total REAL
);
INSERT INTO Docket VALUES
  (1, 3, '2025-05-15', 'Bath', 'Devon', 853.92),
  (2, 1, '2024-01-19', 'Leeds', 'Powys', 2269.84),
  (3, 4, '2023-10-03', 'Glasgow', 'Powys', 848.21),
  (4, 5, '2024-07-09', 'Bath', 'Devon', 1865.02),
  (5, 10, '2022-06-17', 'Bath', 'Kent', 2207.82),
  (6, 2, '2025-05-14', 'Bristol', 'Fife', 2845.14),
  (7, 8, '2024-11-11', 'Derby', 'Devon', 1609.59),
  (8, 9, '2024-08-29', 'Bristol', 'Devon', 1287.08),
  (9, 8, '2025-04-26', 'Bath', 'Devon', 1570.24),
  (10, 7, '2024-11-19', 'York', 'Devon', 1038.82),
  (11, 5, '2024-02-20', 'York', 'Devon', 2822.82),
  (12, 6, '2025-04-20', 'London', 'Fife', 2301.62),
  (13, 9, '2023-09-24', 'Bath', 'Kent', 1369.24),
  (14, 5, '2025-06-07', 'London', 'Fife', 2522.86),
  (15, 6, '2025-01-20', 'London', 'Powys', 2278.01),
  (16, 3, '2025-05-31', 'Bristol', 'Kent', 2973.32),
  (17, 1, '2024-08-24', 'London', 'Kent', 1582.26),
  (18, 10, '2023-09-27', 'York', 'Devon', 2828.26),
  (19, 6, '2025-05-31', 'Glasgow', 'Fife', 2227.92),
  (20, 7, '2024-12-22', 'Derby', 'Kent', 1913.38);

CREATE TABLE DocketLine (
  DocketLineId INTEGER PRIMARY KEY,
  DocketId INTEGER REFERENCES Docket (DocketId),
  PlantId INTEGER REFERENCES Plant (PlantId),
  Price REAL,
  Quantity INTEGER
);
INSERT INTO DocketLine VALUES
  (1, 9, 1, 39.91, 14),
  (2, 16, 9, 69.55, 55),
  (3, 12, 4, 59.49, 75),
  (4, 17, 3, 38.15, 18),
  (5, 7, 3, 37.17, 80),
  (6, 1, 1, 9.55, 36),
  (7, 7, 9, 27.58, 42),
  (8, 9, 7, 30.4, 76),
  (9, 5, 9, 37.79, 16),
  (10, 17, 4, 34.24, 46),
  (11, 15, 2, 25.45, 59),
  (12, 2, 1, 2.1, 33),
  (13, 9, 1, 81.0, 73),
  (14, 4, 7, 65.21, 51),
  (15, 15, 5, 49.63, 6),
  (16, 4, 6, 20.85, 1),
  (17, 3, 6, 29.87, 19),
  (18, 15, 2, 31.03, 60),
  (19, 14, 8, 89.09, 33),
  (20, 10, 2, 56.58, 62);
