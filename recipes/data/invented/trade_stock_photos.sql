CREATE TABLE Photographer (
  PhotographerId INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Country TEXT,
  Email TEXT,
  IsExclusive INTEGER
);
INSERT INTO Photographer VALUES
  (1, 'Liv', 'Sandvik', 'UK', 'liv92@mail.example', 0),
  (2, 'Bea', 'Varga', 'Ireland', 'bea96@example.com', 1),
  (3, 'Ines', 'Ibarra', 'Netherlands', 'ines6@mail.example', 1),
  (4, 'Pavel', 'Yilmaz', 'UK', 'pavel84@mail.example', 0),
  (5, 'Wes', 'Mensah', 'UK', 'wes69@example.org', 0),
  (6, 'Fay', 'Iyer', 'Spain', 'fay43@example.com', 0),
  (7, 'Milo', 'Lindqvist', 'India', 'milo62@mail.example', 1),
  (8, 'Rosa', 'Tran', 'UK', 'rosa45@example.com', 0),
  (9, 'Ivo', 'Gill', 'Ireland', 'ivo92@example.com', 1),
  (10, 'Tara', 'Haddad', 'India', 'tara55@example.com', 1),
  (11, 'Jonas', 'Whitlock', 'Finland', 'jonas9@example.org', 1),
  (12, 'Hugo', 'Moreau', 'Spain', 'hugo93@example.org', 0);

CREATE TABLE Theme (
  ThemeId INTEGER PRIMARY KEY,
  Name TEXT
);
INSERT INTO Theme VALUES
  (1, 'Nature'),
  (2, 'Food'),
  (3, 'Business'),
  (4, 'Travel'),
  (5, 'Sport'),
  (6, 'Abstract');

CREATE TABLE Shoot (
  ShootId INTEGER PRIMARY KEY,
  Title TEXT,
  PhotographerId INTEGER REFERENCES Photographer (PhotographerId),
  ShotOn DATE
);
INSERT INTO Shoot VALUES
  (1, 'Arctic Light', 7, '2025-05-05'),
  (2, 'Street Kitchens', 6, '2025-05-09'),
  (3, 'Open Office', 8, '2021-05-28'),
  (4, 'Desert Roads', 7, '2024-01-05'),
  (5, 'Match Day', 10, '2025-02-19'),
  (6, 'Ink in Water', 3, '2025-05-08'),
  (7, 'Harvest', 2, '2024-05-17');

CREATE TABLE Image (
  ImageId INTEGER PRIMARY KEY,
  Caption TEXT,
  ShootId INTEGER REFERENCES Shoot (ShootId),
  ThemeId INTEGER REFERENCES Theme (ThemeId),
  WidthPx INTEGER,
  HeightPx INTEGER,
  Bytes INTEGER,
  Views INTEGER,
  BasePrice NUMERIC(10,2)
);
INSERT INTO Image VALUES
  (1, 'Glacier at dawn', 5, 3, 5329, 5049, 42147784, 13058, 40.19),
  (2, 'Noodle stall', 6, 1, 8294, 4536, 22848260, 8749, 30.37),
  (3, 'Team huddle', 7, 6, 8415, 2704, 4524476, 73737, 46.34),
  (4, 'Empty highway', 2, 1, 5839, 1794, 23670245, 60292, 76.97),
  (5, 'Last minute goal', 2, 5, 3555, 4122, 23024056, 46912, 36.88),
  (6, 'Blue swirl', 7, 1, 6813, 5550, 8570294, 67780, 66.88),
  (7, 'Wheat field', 4, 5, 3428, 2024, 48242733, 18066, 21.84),
  (8, 'Fox in snow', 6, 4, 4556, 5846, 23994753, 15019, 7.67),
  (9, 'Coffee break', 4, 1, 5350, 1808, 5743810, 0, 47.8),
  (10, 'Red canyon', 7, 6, 6720, 2954, 29625790, 8075, 2.31),
  (11, 'Night market', 1, 2, 2561, 2357, 45759198, 69484, 41.75);

CREATE TABLE Keyword (
  KeywordId INTEGER PRIMARY KEY,
  Word TEXT
);
INSERT INTO Keyword VALUES
  (1, 'sunset'),
  (2, 'people'),
  (3, 'winter'),
  (4, 'aerial'),
  (5, 'macro'),
  (6, 'urban'),
  (7, 'minimal');

CREATE TABLE ImageKeyword (
  ImageId INTEGER REFERENCES Image (ImageId),
  KeywordId INTEGER REFERENCES Keyword (KeywordId),
  PRIMARY KEY (ImageId, KeywordId)
);
INSERT INTO ImageKeyword VALUES
  (5, 2),
  (2, 7),
  (5, 7),
  (6, 7),
  (4, 6),
  (10, 7),
  (6, 6),
  (4, 7),
  (3, 4),
  (10, 4),
  (1, 6),
  (5, 1),
  (1, 1),
  (6, 1),
  (3, 3),
  (6, 3),
  (10, 3),
  (4, 3);

CREATE TABLE Subscriber (
  SubscriberId INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Company TEXT,
  City TEXT,
  Country TEXT
);
INSERT INTO Subscriber VALUES
  (1, 'Marc', 'Dufour', 'Foxglove Works', 'Halifax', 'Canada'),
  (2, 'Tara', 'Lindqvist', 'Harbour Partners', 'Sydney', 'Australia'),
  (3, 'Hugo', 'Yilmaz', NULL, 'Turku', 'Finland'),
  (4, 'Omar', 'Ueda', NULL, 'Chicago', 'USA'),
  (5, 'Vera', 'Rahman', 'Juniper Ltd', 'Ghent', 'Belgium'),
  (6, 'Bruno', 'Cho', 'Yarrow Services', 'Bristol', 'UK'),
  (7, 'Jonas', 'Keane', 'Pinnacle Supply', 'Bristol', 'UK'),
  (8, 'Amir', 'Okafor', NULL, 'Chicago', 'USA'),
  (9, 'Kofi', 'Horvat', 'Redfern Supply', 'Ghent', 'Belgium'),
  (10, 'Milo', 'Baptiste', 'Ironbridge Trading', 'Ghent', 'Belgium'),
  (11, 'Ines', 'Moreau', 'Brightwater Group', 'Sydney', 'Australia'),
  (12, 'Ada', 'Iyer', 'Dunmore Trading', 'Ghent', 'Belgium'),
  (13, 'Pavel', 'Jansen', NULL, 'Lisbon', 'Portugal'),
  (14, 'Umar', 'Mensah', NULL, 'Toronto', 'Canada');

CREATE TABLE Checkout (
  CheckoutId INTEGER PRIMARY KEY,
  SubscriberId INTEGER REFERENCES Subscriber (SubscriberId),
  CheckoutDate DATETIME,
  BillingCountry TEXT,
  Total NUMERIC(10,2)
);
INSERT INTO Checkout VALUES
  (1, 6, '2025-06-08 13:41:00', 'Canada', 345.42),
  (2, 6, '2025-05-25 14:12:00', 'Portugal', 300.91),
  (3, 10, '2024-02-24 15:03:00', 'Italy', 46.38),
  (4, 10, '2024-09-26 11:02:00', 'Spain', 314.05),
  (5, 12, '2025-03-31 11:32:00', 'Portugal', 13.83),
  (6, 8, '2025-06-10 17:18:00', 'Switzerland', 283.08),
  (7, 7, '2024-05-03 17:33:00', 'Germany', 289.84),
  (8, 12, '2023-12-24 14:08:00', 'Switzerland', 352.11),
  (9, 7, '2024-04-18 10:08:00', 'Germany', 389.24),
  (10, 8, '2024-10-27 14:14:00', 'Switzerland', 7.12),
  (11, 2, '2024-06-04 16:45:00', 'Germany', 77.1),
  (12, 5, '2024-10-02 13:24:00', 'Germany', 246.75),
  (13, 6, '2025-02-20 14:10:00', 'Norway', 136.62),
  (14, 12, '2025-05-02 08:33:00', 'Finland', 90.34),
  (15, 1, '2024-04-07 16:56:00', 'Spain', 303.31),
  (16, 2, '2024-11-26 10:03:00', 'Germany', 150.73),
  (17, 2, '2024-05-30 09:01:00', 'Canada', 262.47),
  (18, 3, '2025-06-13 09:37:00', 'UK', 323.57),
  (19, 10, '2025-05-04 12:46:00', 'USA', 360.41),
  (20, 11, '2025-04-23 10:32:00', 'Finland', 41.17);

CREATE TABLE Download (
  DownloadId INTEGER PRIMARY KEY,
  CheckoutId INTEGER REFERENCES Checkout (CheckoutId),
  ImageId INTEGER REFERENCES Image (ImageId),
  Licence TEXT,
  Fee NUMERIC(10,2)
);
INSERT INTO Download VALUES
  (1, 17, 5, 'extended', 25.83),
  (2, 2, 6, 'extended', 8.82),
  (3, 1, 8, 'standard', 69.87),
  (4, 6, 10, 'editorial', 14.55),
  (5, 18, 5, 'extended', 106.25),
  (6, 5, 9, 'standard', 44.74),
  (7, 9, 4, 'standard', 62.36),
  (8, 5, 3, 'extended', 5.3),
  (9, 2, 6, 'standard', 117.34),
  (10, 16, 3, 'extended', 145.4),
  (11, 8, 1, 'standard', 46.05),
  (12, 14, 5, 'editorial', 148.69),
  (13, 14, 6, 'editorial', 23.64),
  (14, 10, 10, 'standard', 90.4),
  (15, 7, 5, 'extended', 100.74),
  (16, 4, 6, 'editorial', 114.46),
  (17, 8, 10, 'editorial', 14.48),
  (18, 4, 2, 'editorial', 146.57),
  (19, 5, 8, 'standard', 119.11),
  (20, 18, 1, 'extended', 24.4);
