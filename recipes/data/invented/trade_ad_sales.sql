CREATE TABLE AccountExec (
  AccountExecId INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Office TEXT,
  DirectorId INTEGER REFERENCES AccountExec (AccountExecId),
  Target INTEGER,
  StartDate DATE
);
INSERT INTO AccountExec VALUES
  (1, 'Sam', 'Okoro', 'Glasgow', NULL, 151573, '2024-01-19'),
  (2, 'Luis', 'Eze', 'Glasgow', 1, 135765, '2025-05-01'),
  (3, 'Colm', 'Fontaine', 'Manchester', 1, 108452, '2023-05-30'),
  (4, 'Pavel', 'Keane', 'London', 2, 296236, '2023-05-23'),
  (5, 'Nora', 'Iyer', 'London', 1, 66988, '2023-05-09'),
  (6, 'Emil', 'Ibarra', 'Glasgow', 1, 113489, '2025-06-13'),
  (7, 'Milo', 'Petrov', 'Glasgow', 3, 78923, '2022-01-04'),
  (8, 'Zane', 'Sato', 'Manchester', 1, 106370, '2023-10-04'),
  (9, 'Greta', 'Yilmaz', 'London', 3, 172603, '2024-03-22'),
  (10, 'Pia', 'Okafor', 'Glasgow', 2, 143787, '2025-05-30'),
  (11, 'Farid', 'Doyle', 'Glasgow', 1, 106113, '2021-03-13'),
  (12, 'Fay', 'Kowal', 'London', 3, 264369, '2024-10-29'),
  (13, 'Gus', 'Abbott', 'Glasgow', 1, 81652, '2024-02-14'),
  (14, 'Vera', 'Zeller', 'Glasgow', 2, 258015, '2025-02-08');

CREATE TABLE Advertiser (
  AdvertiserId INTEGER PRIMARY KEY,
  Name TEXT,
  Industry TEXT,
  Country TEXT,
  AccountExecId INTEGER REFERENCES AccountExec (AccountExecId)
);
INSERT INTO Advertiser VALUES
  (1, 'Kestrel Motors', 'fashion', 'Italy', 2),
  (2, 'Granite Group', 'finance', 'Italy', 11),
  (3, 'Foxglove Brothers', 'food', 'UK', 7),
  (4, 'Brightwater Brothers', 'automotive', 'UK', 10),
  (5, 'Oakfield Co', 'fashion', 'Canada', 12),
  (6, 'Pinnacle Supply', 'food', 'Canada', 6),
  (7, 'Juniper Works', 'finance', 'Denmark', 1),
  (8, 'Summit Group', 'finance', 'China', 3),
  (9, 'Harbour Holdings', 'finance', 'China', 8),
  (10, 'Larch Works', 'automotive', 'UK', 12),
  (11, 'Quayside Holdings', 'food', 'UK', 5),
  (12, 'Newhaven Works', 'fashion', 'France', 3);

CREATE TABLE Agency (
  AgencyId INTEGER PRIMARY KEY,
  Name TEXT,
  CommissionPct INTEGER,
  City TEXT
);
INSERT INTO Agency VALUES
  (1, 'Bright Spark', 7, 'London'),
  (2, 'Mediacore', 14, 'Glasgow'),
  (3, 'Fox and Hound', 14, 'Bath'),
  (4, 'Plan B', 12, 'Bristol'),
  (5, 'Northstar', 13, 'Derby'),
  (6, 'Loud', 14, 'Leeds');

CREATE TABLE Campaign (
  CampaignId INTEGER PRIMARY KEY,
  Name TEXT,
  AdvertiserId INTEGER REFERENCES Advertiser (AdvertiserId),
  AgencyId INTEGER REFERENCES Agency (AgencyId),
  StartsOn DATE,
  EndsOn DATE,
  Budget INTEGER
);
INSERT INTO Campaign VALUES
  (1, 'Summer Splash', 7, 2, '2024-01-29', '2024-01-30', 15000),
  (2, 'Drive Electric', 9, 2, '2021-10-11', '2021-10-12', 23726),
  (3, 'New Season', 2, 5, '2025-05-30', '2025-06-05', 45542),
  (4, 'Save Smarter', 9, 2, '2022-12-04', '2022-12-12', 56256),
  (5, 'Taste It', 3, 1, '2025-06-10', '2025-07-04', 65976),
  (6, 'Back to School', 6, 4, '2024-04-16', '2024-05-12', 9904),
  (7, 'Big Sale', 3, 3, '2024-02-25', '2024-03-15', 53218),
  (8, 'Winter Warmers', 6, 2, '2025-05-23', '2025-06-01', 49107),
  (9, 'Go Green', 3, 4, '2023-06-20', '2023-07-08', 18184),
  (10, 'Launch Week', 2, 3, '2022-04-23', '2022-05-01', 70150),
  (11, 'Fresh Start', 1, 3, '2023-04-10', '2023-04-20', 80048);

CREATE TABLE Format (
  FormatId INTEGER PRIMARY KEY,
  Name TEXT
);
INSERT INTO Format VALUES
  (1, 'Billboard'),
  (2, 'Bus Shelter'),
  (3, 'Digital Screen'),
  (4, 'Rail Poster'),
  (5, 'Banner'),
  (6, 'Kiosk');

CREATE TABLE Panel (
  PanelId INTEGER PRIMARY KEY,
  Location TEXT,
  FormatId INTEGER REFERENCES Format (FormatId),
  City TEXT,
  WeeklyRate INTEGER,
  DailyFootfall INTEGER,
  IsLit INTEGER
);
INSERT INTO Panel VALUES
  (1, 'Ring Road North', 1, 'Glasgow', 1817, 22183, 0),
  (2, 'Central Station', 1, 'York', 1323, 73209, 0),
  (3, 'Airport Approach', 1, 'Leeds', 760, 67090, 1),
  (4, 'Market Square', 1, 'Bath', 2227, 92874, 1),
  (5, 'Stadium Way', 3, 'Leeds', 294, 102218, 1),
  (6, 'Retail Park', 4, 'Bristol', 3073, 92018, 0),
  (7, 'Tunnel Exit', 1, 'Derby', 354, 93831, 1),
  (8, 'College Gate', 5, 'York', 1632, 20797, 1),
  (9, 'Pier Head', 5, 'London', 3746, 13826, 0);

CREATE TABLE Placement (
  PlacementId INTEGER PRIMARY KEY,
  CampaignId INTEGER REFERENCES Campaign (CampaignId),
  PanelId INTEGER REFERENCES Panel (PanelId),
  Weeks INTEGER,
  AgreedRate INTEGER
);
INSERT INTO Placement VALUES
  (1, 6, 5, 1, 3458),
  (2, 4, 4, 7, 3260),
  (3, 4, 4, 8, 1254),
  (4, 9, 8, 10, 487),
  (5, 3, 3, 5, 2193),
  (6, 9, 3, 1, 962),
  (7, 8, 3, 8, 2693),
  (8, 2, 1, 9, 3545),
  (9, 4, 5, 4, 3637),
  (10, 2, 3, 2, 759),
  (11, 7, 2, 10, 2035),
  (12, 10, 8, 5, 3710),
  (13, 1, 7, 3, 1471),
  (14, 2, 1, 12, 1425),
  (15, 1, 4, 9, 1012),
  (16, 10, 2, 6, 847),
  (17, 1, 3, 10, 2740),
  (18, 8, 7, 9, 2666),
  (19, 4, 2, 12, 130),
  (20, 6, 3, 9, 690);
