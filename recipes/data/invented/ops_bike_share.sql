CREATE TABLE Stations (
  StationId INTEGER PRIMARY KEY,
  StationName TEXT,
  Zone TEXT,
  Docks INTEGER,
  ElevationM INTEGER,
  HasCharger INTEGER
);
INSERT INTO Stations VALUES
  (1, 'Town Hall', 'campus', 34, 55, 1),
  (2, 'Union Square', 'outer', 23, 88, 1),
  (3, 'Ferry Quay', 'outer', 46, 140, 0),
  (4, 'Campus North', 'inner', 24, 68, 1),
  (5, 'Hospital', 'inner', 19, 92, 1),
  (6, 'Stadium', 'campus', 48, 93, 0),
  (7, 'Market Cross', 'inner', 18, 82, 0),
  (8, 'Park Gate', 'outer', 13, 107, 0);

CREATE TABLE Bikes (
  BikeId INTEGER PRIMARY KEY,
  FrameNo TEXT,
  Model TEXT,
  InService DATE,
  BatteryPct INTEGER,
  Retired INTEGER
);
INSERT INTO Bikes VALUES
  (1, 'BK300', 'cargo', '2024-02-15', 27, 1),
  (2, 'BK512', 'ebike', '2024-10-28', 54, 1),
  (3, 'BK473', 'ebike', '2025-06-11', NULL, 0),
  (4, 'BK413', 'classic', '2024-10-05', 20, 1),
  (5, 'BK338', 'classic', '2025-06-15', 5, 0),
  (6, 'BK805', 'cargo', '2024-03-16', NULL, 0),
  (7, 'BK809', 'ebike', '2025-01-01', 71, 1),
  (8, 'BK779', 'ebike', '2025-01-14', NULL, 1),
  (9, 'BK974', 'classic', '2025-05-22', NULL, 0),
  (10, 'BK238', 'classic', '2025-02-01', 32, 0),
  (11, 'BK836', 'cargo', '2025-02-21', 77, 1),
  (12, 'BK729', 'cargo', '2024-03-11', 43, 0),
  (13, 'BK521', 'ebike', '2024-06-28', 80, 0),
  (14, 'BK767', 'classic', '2025-06-07', 86, 1);

CREATE TABLE Riders (
  RiderId INTEGER PRIMARY KEY,
  Name TEXT,
  Pass TEXT,
  BirthYear INTEGER,
  HomeCity TEXT,
  JoinedOn DATE
);
INSERT INTO Riders VALUES
  (1, 'Tim Alder', 'annual', 1984, 'Perth', '2023-09-14'),
  (2, 'Wes Kaur', 'monthly', 1982, 'Utrecht', '2025-05-28'),
  (3, 'Omar Fofana', 'monthly', 1956, 'Perth', '2024-08-22'),
  (4, 'Farid Okoye', 'monthly', 1955, 'Lyon', '2025-04-24'),
  (5, 'Yusuf Rossi', 'annual', 1971, 'Lyon', '2025-06-10'),
  (6, 'Elif Tran', 'casual', 1979, 'Utrecht', '2025-04-13'),
  (7, 'Chidi Moreau', 'casual', 1967, 'Ghent', '2025-05-05'),
  (8, 'Greta Vargas', 'monthly', 1957, 'Perth', '2024-01-10'),
  (9, 'Gus Novak', 'annual', 1979, 'Ghent', '2025-01-31'),
  (10, 'Zoe Horvat', 'annual', 1956, 'Lyon', '2025-06-01'),
  (11, 'Pablo Yilmaz', 'annual', 1959, 'Lyon', '2025-04-20'),
  (12, 'Sam Quinn', 'casual', 1996, 'Utrecht', '2025-04-20'),
  (13, 'Keiko Kemp', 'monthly', 1964, 'Perth', '2024-07-15'),
  (14, 'Tariq Dunne', 'casual', 1967, 'Ghent', '2025-05-26');

CREATE TABLE Rides (
  RideId INTEGER PRIMARY KEY,
  RiderId INTEGER REFERENCES Riders(RiderId),
  BikeId INTEGER REFERENCES Bikes(BikeId),
  StartStation INTEGER REFERENCES Stations(StationId),
  EndStation INTEGER REFERENCES Stations(StationId),
  StartTime DATETIME,
  DurationSec INTEGER,
  DistanceM INTEGER,
  FareCents INTEGER,
  PromoCode TEXT
);
INSERT INTO Rides VALUES
  (1, 10, 13, 6, 7, '2025-05-04 10:45:00', 3720, 4100, 72, 'WELCOME'),
  (2, 1, 11, 2, 1, '2024-09-19 10:13:00', 3920, 13900, 1362, 'SPRING'),
  (3, 13, 1, 7, 2, '2025-06-10 12:55:00', 4670, 12200, 1270, 'FRIEND'),
  (4, 8, 5, 2, 4, '2022-09-26 19:23:00', 4370, 13050, 122, 'SPRING'),
  (5, 2, 6, 1, 7, '2025-04-15 08:39:00', 1970, 2150, 492, 'WELCOME'),
  (6, 9, 9, 4, 3, '2025-06-10 19:47:00', 1770, 8300, 1189, 'FRIEND'),
  (7, 5, 11, 6, 3, '2025-06-08 07:09:00', 5320, 11150, 984, 'WELCOME'),
  (8, 8, 10, 1, 2, '2023-06-11 12:49:00', 2570, 15150, 261, 'SPRING'),
  (9, 12, 1, 5, 6, '2025-06-11 15:42:00', 4670, 1850, 389, NULL),
  (10, 4, 11, 1, 1, '2025-04-28 08:47:00', 2320, 11600, 461, NULL),
  (11, 5, 3, 7, 2, '2024-04-09 09:45:00', 3720, 9150, 380, 'FRIEND'),
  (12, 11, 1, 3, 4, '2024-04-27 12:36:00', 5120, 5500, 506, 'WELCOME'),
  (13, 13, 5, 5, 6, '2023-10-28 10:56:00', 3920, 5500, 72, 'FRIEND'),
  (14, 11, 11, 7, 6, '2024-09-04 15:31:00', 3920, 11050, 843, 'SPRING'),
  (15, 12, 11, 2, 5, '2025-02-01 19:04:00', 5070, 13100, 817, 'WELCOME'),
  (16, 10, 2, 4, 2, '2025-05-02 11:56:00', 1720, 3200, 58, 'SPRING'),
  (17, 13, 8, 4, 1, '2025-05-09 12:43:00', 2270, 10350, 547, 'SPRING'),
  (18, 13, 9, 1, 7, '2025-06-07 17:25:00', 2620, 6400, 322, NULL),
  (19, 1, 5, 7, 4, '2024-09-30 17:50:00', 2420, 8850, 55, 'WELCOME'),
  (20, 13, 13, 3, 6, '2024-05-23 14:56:00', 270, 11000, 869, 'FRIEND');

CREATE TABLE Repairs (
  RepairId INTEGER PRIMARY KEY,
  BikeId INTEGER REFERENCES Bikes(BikeId),
  Issue TEXT,
  OpenedOn DATE,
  ClosedOn DATE,
  Cost REAL,
  Mechanic TEXT
);
INSERT INTO Repairs VALUES
  (1, 11, 'chain', '2023-09-24', '2023-10-01', 78.97, 'Jonas Kaur'),
  (2, 3, 'brakes', '2024-10-08', '2024-10-09', 7.14, 'Nils Zielinski'),
  (3, 3, 'brakes', '2024-12-30', '2024-12-31', 17.8, 'Carla Tran'),
  (4, 12, 'battery', '2025-06-17', '2025-06-21', 18.02, 'Dev Petrov'),
  (5, 5, 'puncture', '2024-01-11', '2024-01-17', 124.84, 'Emil Okoye'),
  (6, 5, 'battery', '2025-05-25', '2025-06-02', 117.52, 'Elif Pike'),
  (7, 13, 'battery', '2025-06-12', '2025-06-19', 15.94, 'Rania Horvat'),
  (8, 13, 'puncture', '2023-07-04', '2023-07-14', 155.82, 'Ivan Moreau'),
  (9, 11, 'puncture', '2025-06-02', '2025-06-05', 178.3, 'Yusuf Quinn'),
  (10, 4, 'battery', '2025-04-27', '2025-04-28', 14.94, 'Nora Gill'),
  (11, 5, 'chain', '2025-06-10', NULL, 17.56, 'Sam Reyes'),
  (12, 9, 'brakes', '2023-12-02', '2023-12-04', 173.14, 'Greta Acheson'),
  (13, 8, 'chain', '2024-02-06', '2024-02-12', 30.17, 'Zoe Yilmaz'),
  (14, 2, 'chain', '2025-03-22', NULL, 8.55, 'Dana Vargas'),
  (15, 1, 'battery', '2025-06-12', '2025-06-15', 33.63, 'Fiona Costa'),
  (16, 8, 'brakes', '2023-09-14', NULL, 176.96, 'Liam Jansen'),
  (17, 9, 'puncture', '2025-05-10', '2025-05-11', 158.99, 'Uma Brandt'),
  (18, 10, 'chain', '2024-04-01', NULL, 17.26, 'Bianca Ueda'),
  (19, 6, 'brakes', '2022-04-04', '2022-04-13', 37.23, 'Aidan Mbeki'),
  (20, 7, 'puncture', '2025-05-27', '2025-06-01', 116.72, 'Hugo Abbott');
