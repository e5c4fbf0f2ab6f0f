CREATE TABLE Owner (
  OwnerID INTEGER PRIMARY KEY,
  Name TEXT,
  HQ TEXT
);
INSERT INTO Owner VALUES
  (1, 'Beacon Group', 'Perth'),
  (2, 'Aldous Trust', 'Cardiff'),
  (3, 'Northern Print', 'Cardiff'),
  (4, 'Civic Media', 'Hull'),
  (5, 'Tern Holdings', 'Cardiff'),
  (6, 'Free Press Coop', 'Perth');

CREATE TABLE Newspaper (
  NewspaperID INTEGER PRIMARY KEY,
  Name TEXT,
  OwnerID INTEGER REFERENCES Owner(OwnerID),
  Founded INTEGER,
  Circulation INTEGER
);
INSERT INTO Newspaper VALUES
  (1, 'Daily Lantern', 3, 1930, 141333),
  (2, 'Port Courier', 1, 1915, 92047),
  (3, 'Valley Echo', 4, 1890, 223690),
  (4, 'The Sentinel', 5, 1985, 167441),
  (5, 'Morning Tide', 6, 1965, 149507),
  (6, 'Weekly Plough', 2, 1910, 23849),
  (7, 'City Argus', 4, 1941, 96311);

CREATE TABLE Issue (
  IssueID INTEGER PRIMARY KEY,
  IssueCode TEXT,
  NewspaperID INTEGER REFERENCES Newspaper(NewspaperID),
  PublishedOn DATE,
  PageCount INTEGER,
  CoverPriceCents INTEGER
);
INSERT INTO Issue VALUES
  (1, 'IS-101', 4, '2023-04-01', 36, 178),
  (2, 'IS-102', 7, '2024-07-23', 29, 87),
  (3, 'IS-103', 2, '2025-03-08', 59, 75),
  (4, 'IS-104', 3, '2023-05-29', 62, 245),
  (5, 'IS-105', 6, '2024-10-25', 84, 251),
  (6, 'IS-106', 7, '2025-01-17', 35, 295),
  (7, 'IS-107', 5, '2023-02-03', 31, 165),
  (8, 'IS-108', 1, '2025-06-14', 18, 314),
  (9, 'IS-109', 3, '2024-06-30', 96, 271),
  (10, 'IS-110', 3, '2024-08-11', 93, 234),
  (11, 'IS-111', 2, '2024-10-04', 83, 268),
  (12, 'IS-112', 5, '2022-06-12', 61, 75),
  (13, 'IS-113', 5, '2024-01-01', 73, 174),
  (14, 'IS-114', 1, '2023-06-06', 77, 304),
  (15, 'IS-115', 5, '2024-12-18', 67, 349),
  (16, 'IS-116', 4, '2024-02-05', 79, 274),
  (17, 'IS-117', 5, '2025-01-17', 15, 206),
  (18, 'IS-118', 6, '2023-11-30', 45, 226),
  (19, 'IS-119', 3, '2023-05-28', 42, 105),
  (20, 'IS-120', 6, '2024-09-22', 50, 257);

CREATE TABLE Desk (
  DeskID INTEGER PRIMARY KEY,
  Name TEXT
);
INSERT INTO Desk VALUES
  (1, 'Politics'),
  (2, 'Sport'),
  (3, 'Business'),
  (4, 'Arts'),
  (5, 'Obituaries'),
  (6, 'Courts');

CREATE TABLE Journalist (
  JournalistID INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Freelance BOOLEAN,
  StartYear INTEGER
);
INSERT INTO Journalist VALUES
  (1, 'Hal', 'Burke', 1, 1985),
  (2, 'Rita', 'Sayer', 1, 2000),
  (3, 'Owen', 'Pugh', 1, 1999),
  (4, 'Mina', 'Darzi', 0, 1999),
  (5, 'Seth', 'Cole', 0, 1997),
  (6, 'Carys', 'Bevan', 1, 2001),
  (7, 'Luis', 'Mora', 0, 2005),
  (8, 'Jean', 'Tait', 0, 2002);

CREATE TABLE Article (
  ArticleID INTEGER PRIMARY KEY,
  Headline TEXT,
  IssueID INTEGER REFERENCES Issue(IssueID),
  DeskID INTEGER REFERENCES Desk(DeskID),
  JournalistID INTEGER REFERENCES Journalist(JournalistID),
  Words INTEGER,
  PageNo INTEGER,
  HasPhoto BOOLEAN
);
INSERT INTO Article VALUES
  (1, 'Bridge vote delayed', 18, 3, 6, 2590, 2, 0),
  (2, 'United go top', 17, 1, 1, 2009, 5, 0),
  (3, 'Mill to close', 1, 6, 5, 680, 5, 0),
  (4, 'New wing opens', 10, 6, 2, 1386, 3, 0),
  (5, 'Farewell to a poet', 5, 2, 3, 1672, 4, 0),
  (6, 'Fraud trial begins', 4, 1, 7, 458, 3, 0),
  (7, 'Budget row deepens', 8, 3, 5, 595, 2, 1),
  (8, 'Derby called off', 3, 5, 2, 778, 6, 1),
  (9, 'Port profits soar', 16, 1, 6, 2861, 6, 1),
  (10, 'Flood inquiry opens', 14, 6, 4, 1740, 2, 0),
  (11, 'Choir wins gold', 9, 5, 1, 2351, 6, 0),
  (12, 'Mayor resigns', 19, 4, 6, 1043, 6, 0),
  (13, 'Strike ends', 15, 1, 7, 2233, 4, 0);

CREATE TABLE Reprint (
  ReprintID INTEGER PRIMARY KEY,
  ArticleID INTEGER REFERENCES Article(ArticleID),
  RequestedOn DATE,
  Purpose TEXT,
  Copies INTEGER,
  Fee REAL
);
INSERT INTO Reprint VALUES
  (1, 10, '2025-02-18', 'family', 27, 18.62),
  (2, 9, '2022-10-01', 'family', 4, 4.32),
  (3, 8, '2024-01-03', 'legal', 16, 11.29),
  (4, 7, '2025-05-22', 'commercial', 14, 105.2),
  (5, 12, '2024-03-19', 'family', 25, 79.94),
  (6, 8, '2022-09-18', 'family', 4, 58.66),
  (7, 7, '2024-08-10', 'family', 23, 110.92),
  (8, 11, '2025-05-19', 'research', 30, 82.98),
  (9, 2, '2024-10-14', 'family', 3, 31.58),
  (10, 4, '2024-06-09', 'commercial', 11, 102.91),
  (11, 9, '2025-04-08', 'family', 11, 101.56),
  (12, 9, '2024-02-18', 'commercial', 22, 61.6),
  (13, 1, '2024-01-19', 'research', 21, 19.75),
  (14, 3, '2025-01-25', 'legal', 1, 35.45),
  (15, 6, '2023-08-07', 'commercial', 7, 46.2),
  (16, 5, '2025-03-18', 'commercial', 3, 85.37),
  (17, 2, '2024-10-07', 'research', 25, 41.36),
  (18, 12, '2025-03-25', 'research', 22, 51.73),
  (19, 8, '2023-08-21', 'family', 17, 42.3),
  (20, 11, '2022-06-06', 'commercial', 26, 116.0);
