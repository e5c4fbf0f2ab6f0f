CREATE TABLE Building (
  BuildingID INTEGER PRIMARY KEY,
  BuildingName TEXT,
  City TEXT,
  Floors INTEGER
);
INSERT INTO Building VALUES
  (1, 'Foundry', 'Utrecht', 5),
  (2, 'Glasshouse', 'Lyon', 9),
  (3, 'Mill', 'Perth', 8),
  (4, 'Annexe', 'Utrecht', 2),
  (5, 'Tower', 'Lyon', 10),
  (6, 'Pavilion', 'Utrecht', 9);

CREATE TABLE Room (
  RoomID INTEGER PRIMARY KEY,
  RoomName TEXT,
  BuildingID INTEGER REFERENCES Building(BuildingID),
  Seats INTEGER,
  FloorNo INTEGER,
  HasVideo INTEGER,
  HourlyCharge INTEGER
);
INSERT INTO Room VALUES
  (1, 'Ada', 3, 13, 3, 0, 6),
  (2, 'Boole', 1, 10, 1, 1, 6),
  (3, 'Curie', 2, 26, 5, 0, 35),
  (4, 'Darwin', 5, 24, 4, 1, 53),
  (5, 'Euler', 2, 19, 9, 0, 75),
  (6, 'Faraday', 1, 37, 2, 1, 73),
  (7, 'Gauss', 1, 37, 7, 1, 22),
  (8, 'Hopper', 3, 15, 1, 0, 12),
  (9, 'Kepler', 3, 26, 1, 1, 81),
  (10, 'Lovelace', 3, 9, 0, 0, 56);

CREATE TABLE Person (
  PersonID INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Department TEXT,
  Assistant INTEGER REFERENCES Person(PersonID),
  Extension TEXT
);
INSERT INTO Person VALUES
  (1, 'Clara', 'Boyd', 'Finance', NULL, 'x484'),
  (2, 'Kofi', 'Petrov', 'Sales', NULL, 'x375'),
  (3, 'Mona', 'Ueda', 'Design', 2, 'x748'),
  (4, 'Lena', 'Reyes', 'People', 1, 'x307'),
  (5, 'Olga', 'Kaur', 'Design', 4, 'x800'),
  (6, 'Dev', 'Sato', 'Design', 1, 'x570'),
  (7, 'Tariq', 'Quinn', 'People', 2, 'x845'),
  (8, 'Pablo', 'Haddad', 'Design', 1, 'x915'),
  (9, 'Hana', 'Novak', 'People', 3, 'x577'),
  (10, 'Vera', 'Brandt', 'Finance', 3, 'x254'),
  (11, 'Fiona', 'Mbeki', 'Sales', 3, 'x839'),
  (12, 'Aidan', 'Cho', 'Finance', 3, 'x493'),
  (13, 'Uma', 'Acheson', 'Sales', 1, 'x309'),
  (14, 'Rania', 'Nunez', 'Finance', 4, 'x587');

CREATE TABLE Reservation (
  ReservationID INTEGER PRIMARY KEY,
  Topic TEXT,
  RoomID INTEGER REFERENCES Room(RoomID),
  Organiser INTEGER REFERENCES Person(PersonID),
  BookedBy INTEGER REFERENCES Person(PersonID),
  StartsAt TIMESTAMP,
  EndsAt TIMESTAMP,
  Attendees INTEGER,
  CheckedIn INTEGER,
  Recurring INTEGER,
  CateringCost REAL
);
INSERT INTO Reservation VALUES
  (1, 'All hands', 9, 7, 11, '2024-01-17 07:49:00', '2024-01-17 10:00:00', 19, 1, 0, 175.54),
  (2, 'Budget review', 3, 6, 1, '2024-05-10 10:17:00', '2024-05-10 14:05:00', 23, 1, 0, 275.1),
  (3, 'Interview', 6, 1, 10, '2025-06-17 10:10:00', '2025-06-17 10:21:00', 28, 0, 1, 90.91),
  (4, 'Client pitch', 6, 10, 10, '2025-03-27 15:06:00', '2025-03-27 18:44:00', 7, 0, 0, 299.03),
  (5, 'Budget review', 2, 7, 6, '2024-09-11 16:22:00', '2024-09-11 18:40:00', 14, 1, 1, 209.77),
  (6, 'All hands', 2, 7, 9, '2024-01-21 15:32:00', '2024-01-21 19:18:00', 17, 1, 0, 160.0),
  (7, 'Budget review', 4, 11, 4, '2025-06-15 18:15:00', '2025-06-15 20:02:00', 5, 1, 0, 120.27),
  (8, 'Design review', 4, 11, 11, '2025-04-12 15:58:00', '2025-04-12 16:08:00', 2, 1, 1, 148.17),
  (9, 'Weekly sync', 6, 12, 2, '2024-10-17 12:58:00', '2024-10-17 13:54:00', 16, 0, 0, 19.21),
  (10, 'Interview', 4, 10, 8, '2024-02-12 17:02:00', '2024-02-12 19:17:00', 23, 0, 0, 257.12),
  (11, 'Design review', 6, 2, 10, '2024-12-23 15:03:00', '2024-12-23 18:59:00', 24, 0, 1, 240.43),
  (12, 'Client pitch', 3, 10, 7, '2025-01-03 13:10:00', '2025-01-03 14:51:00', 13, 0, 1, 252.29),
  (13, 'Budget review', 7, 5, 11, '2022-05-28 19:16:00', '2022-05-28 20:28:00', 1, 0, 0, 177.47),
  (14, 'Client pitch', 2, 5, 8, '2023-12-04 14:59:00', '2023-12-04 15:31:00', 10, 0, 0, 294.44),
  (15, 'Interview', 2, 6, 9, '2025-05-15 18:31:00', '2025-05-15 22:18:00', 28, 0, 1, 228.88),
  (16, 'All hands', 8, 13, 5, '2025-04-01 19:54:00', '2025-04-01 23:24:00', 13, 1, 1, 240.02),
  (17, 'Design review', 3, 12, 13, '2024-09-18 13:49:00', '2024-09-18 14:46:00', 22, 1, 0, NULL),
  (18, 'Weekly sync', 9, 8, 13, '2025-05-31 13:42:00', '2025-05-31 14:27:00', 22, 1, 1, NULL),
  (19, 'Weekly sync', 2, 12, 2, '2023-10-21 19:20:00', '2023-10-21 19:51:00', 5, 1, 1, 173.38),
  (20, 'Weekly sync', 8, 5, 8, '2025-06-12 12:31:00', '2025-06-12 14:07:00', 8, 0, 1, 119.25);

CREATE TABLE Fault (
  FaultID INTEGER PRIMARY KEY,
  RoomID INTEGER REFERENCES Room(RoomID),
  Equipment TEXT,
  ReportedOn DATE,
  FixedOn DATE,
  RepairCost REAL
);
INSERT INTO Fault VALUES
  (1, 6, 'lighting', '2023-04-18', '2023-04-25', 124.94),
  (2, 9, 'lighting', '2025-02-27', '2025-03-13', 639.43),
  (3, 6, 'aircon', '2025-06-17', '2025-06-29', 87.7),
  (4, 8, 'microphone', '2024-11-15', '2024-11-30', 115.52),
  (5, 8, 'microphone', '2025-06-12', NULL, 684.9),
  (6, 8, 'lighting', '2025-04-15', '2025-04-18', 628.37),
  (7, 2, 'screen', '2025-06-07', '2025-06-13', 50.07),
  (8, 5, 'lighting', '2025-02-02', NULL, 627.89),
  (9, 9, 'microphone', '2022-05-18', '2022-05-20', 417.46),
  (10, 7, 'aircon', '2025-06-16', '2025-06-20', 510.69),
  (11, 8, 'microphone', '2025-06-17', '2025-06-27', 680.78),
  (12, 2, 'aircon', '2025-06-03', '2025-06-17', 541.65),
  (13, 6, 'lighting', '2024-06-30', NULL, 633.21),
  (14, 5, 'screen', '2025-04-06', NULL, 453.55),
  (15, 3, 'screen', '2025-04-15', '2025-05-03', 157.4),
  (16, 2, 'microphone', '2025-05-19', '2025-06-01', 663.84),
  (17, 2, 'screen', '2024-08-24', '2024-09-01', 68.13),
  (18, 2, 'aircon', '2025-01-28', NULL, 166.31),
  (19, 5, 'screen', '2025-02-20', '2025-02-22', 333.47),
  (20, 7, 'aircon', '2025-03-08', '2025-03-13', 73.25);

CREATE TABLE Visitor (
  VisitorID INTEGER PRIMARY KEY,
  VisitorName TEXT,
  Company TEXT,
  ReservationID INTEGER REFERENCES Reservation(ReservationID),
  BadgeReturned INTEGER
);
INSERT INTO Visitor VALUES
  (1, 'Ian Mercer', 'Vantage Supply', 6, 0),
  (2, 'Omar Costa', 'Harlow Labs', 1, 1),
  (3, 'Jonas Iqbal', 'Solace Supply', 19, 1),
  (4, 'Ines Haddad', 'Oakhill Partners', 19, 1),
  (5, 'Gus Fofana', 'Dunmore Foods', 1, 1),
  (6, 'Vera Vargas', 'Cobalt Trading', 14, 1),
  (7, 'Olga Ueda', 'Lumen Holdings', 11, 0),
  (8, 'Greta Yilmaz', 'Pinnacle Works', 7, 1),
  (9, 'Zoe Reyes', 'Yarrow Supply', 11, 0),
  (10, 'Nora Baptiste', 'Marlin Foods', 14, 0),
  (11, 'Yusuf Jansen', 'Upland Works', 6, 0),
  (12, 'Keiko Rossi', 'Redfern Media', 3, 0),
  (13, 'Pablo Cho', 'Tidewater Holdings', 17, 1),
  (14, 'Hana Kaur', 'Granite Trading', 13, 0);
