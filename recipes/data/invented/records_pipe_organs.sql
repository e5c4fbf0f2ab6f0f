CREATE TABLE Builder (
  BuilderId INTEGER PRIMARY KEY,
  Name TEXT,
  Country TEXT
);
INSERT INTO Builder VALUES
  (1, 'Harrow and Sons', 'Germany'),
  (2, 'Silber', 'France'),
  (3, 'Cavalier', 'England'),
  (4, 'Father Wills', 'England'),
  (5, 'Marcus Orgel', 'Germany'),
  (6, 'Flint', 'England');

CREATE TABLE Diocese (
  DioceseId INTEGER PRIMARY KEY,
  Name TEXT
);
INSERT INTO Diocese VALUES
  (1, 'Northmark'),
  (2, 'Saint Asaph'),
  (3, 'Lowlands'),
  (4, 'Ely Fen'),
  (5, 'Westvale'),
  (6, 'Coastland');

CREATE TABLE Church (
  ChurchId INTEGER PRIMARY KEY,
  Name TEXT,
  DioceseId INTEGER REFERENCES Diocese(DioceseId),
  Town TEXT,
  Seats INTEGER
);
INSERT INTO Church VALUES
  (1, 'All Saints', 1, 'Bexley', 1226),
  (2, 'Holy Cross', 5, 'Bexley', 1171),
  (3, 'St Olave', 4, 'Corfe', 254),
  (4, 'Trinity', 2, 'Bexley', 722),
  (5, 'Christ Church', 4, 'Bexley', 330),
  (6, 'St Bride', 2, 'Alder', 135),
  (7, 'Old Minster', 6, 'Corfe', 527),
  (8, 'Grace Chapel', 3, 'Bexley', 1388);

CREATE TABLE Organ (
  OrganId INTEGER PRIMARY KEY,
  Name TEXT,
  ChurchId INTEGER REFERENCES Church(ChurchId),
  BuilderId INTEGER REFERENCES Builder(BuilderId),
  YearBuilt INTEGER,
  Manuals INTEGER,
  PitchHz INTEGER,
  Playable BOOLEAN
);
INSERT INTO Organ VALUES
  (1, 'Great West', 5, 3, 1989, 4, 436, 0),
  (2, 'Chancel', 4, 1, 1899, 1, 459, 0),
  (3, 'Lady Chapel', 2, 6, 1733, 3, 421, 1),
  (4, 'Nave', 7, 1, 1983, 5, 452, 0),
  (5, 'Choir Box', 1, 4, 1738, 4, 434, 0),
  (6, 'Gallery', 3, 6, 1941, 5, 457, 0),
  (7, 'Transept', 6, 2, 1799, 2, 441, 1),
  (8, 'Positive', 4, 4, 1739, 5, 463, 0),
  (9, 'Jubilee', 3, 5, 1791, 1, 419, 1),
  (10, 'Memorial', 3, 1, 1882, 3, 435, 0);

CREATE TABLE StopFamily (
  FamilyId INTEGER PRIMARY KEY,
  Name TEXT
);
INSERT INTO StopFamily VALUES
  (1, 'Principal'),
  (2, 'Flute'),
  (3, 'Reed'),
  (4, 'String'),
  (5, 'Mixture'),
  (6, 'Hybrid');

CREATE TABLE OrganStop (
  StopId INTEGER PRIMARY KEY,
  Name TEXT,
  OrganId INTEGER REFERENCES Organ(OrganId),
  FamilyId INTEGER REFERENCES StopFamily(FamilyId),
  PipeCount INTEGER,
  LongestPipeMm INTEGER,
  Material TEXT
);
INSERT INTO OrganStop VALUES
  (1, 'Open Diapason', 8, 6, 82, 4559, 'tin'),
  (2, 'Bourdon', 2, 3, 228, 7425, 'zinc'),
  (3, 'Trumpet', 4, 1, 30, 4689, 'tin'),
  (4, 'Gamba', 5, 2, 41, 1624, 'wood'),
  (5, 'Cornet', 3, 6, 120, 5720, 'zinc'),
  (6, 'Oboe', 1, 3, 166, 2931, 'wood'),
  (7, 'Piccolo', 6, 3, 155, 3356, 'wood'),
  (8, 'Celeste', 7, 2, 287, 2066, 'zinc'),
  (9, 'Tuba', 3, 2, 270, 3032, 'wood'),
  (10, 'Gemshorn', 9, 6, 278, 3026, 'zinc'),
  (11, 'Fifteenth', 4, 5, 288, 9610, 'tin'),
  (12, 'Clarion', 3, 1, 197, 4829, 'tin'),
  (13, 'Dulciana', 4, 2, 177, 4944, 'wood'),
  (14, 'Sesquialtera', 1, 4, 288, 7151, 'tin');

CREATE TABLE Recital (
  RecitalId INTEGER PRIMARY KEY,
  OrganId INTEGER REFERENCES Organ(OrganId),
  Organist TEXT,
  HeldAt DATETIME,
  LengthMinutes INTEGER,
  Audience INTEGER,
  Collection REAL
);
INSERT INTO Recital VALUES
  (1, 1, 'Jane Park', '2025-02-21 18:11:00', 81, 55, 475.16),
  (2, 8, 'Li Na', '2024-09-04 07:17:00', 114, 21, 510.26),
  (3, 4, 'Li Na', '2024-07-03 07:08:00', 90, 34, 411.06),
  (4, 5, 'Otto Rehm', '2025-03-29 12:30:00', 39, 13, 299.13),
  (5, 1, 'Paul Dumas', '2024-12-30 15:25:00', 49, 46, 180.93),
  (6, 9, 'Paul Dumas', '2024-11-06 14:44:00', 57, 23, 659.67),
  (7, 2, 'Paul Dumas', '2025-05-22 19:23:00', 54, 23, 421.83),
  (8, 8, 'Paul Dumas', '2025-03-22 18:10:00', 128, 16, 68.54),
  (9, 7, 'Li Na', '2023-08-09 11:52:00', 72, 13, 727.17),
  (10, 7, 'Li Na', '2024-11-20 11:34:00', 116, 43, 869.85),
  (11, 3, 'Otto Rehm', '2024-01-31 19:14:00', 70, 20, 117.9),
  (12, 4, 'Jane Park', '2022-10-03 07:44:00', 86, 13, 821.16),
  (13, 6, 'Otto Rehm', '2025-02-19 09:35:00', 78, 75, 415.67),
  (14, 9, 'Otto Rehm', '2024-08-12 07:14:00', 109, 32, 559.52),
  (15, 9, 'Li Na', '2023-01-29 17:03:00', 54, 77, 849.71),
  (16, 5, 'Paul Dumas', '2024-07-02 08:09:00', 56, 77, 66.23),
  (17, 1, 'Paul Dumas', '2024-03-21 11:03:00', 34, 57, 497.52),
  (18, 1, 'Otto Rehm', '2024-04-24 13:13:00', 94, 60, 881.36),
  (19, 8, 'Li Na', '2022-10-08 20:27:00', 102, 27, 242.11),
  (20, 1, 'Otto Rehm', '2022-09-12 11:39:00', 68, 24, 841.48);
