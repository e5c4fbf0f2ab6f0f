CREATE TABLE Locations (
  LocationCode INTEGER PRIMARY KEY,
  LocationName TEXT,
  City TEXT,
  TotalDesks INTEGER
);
INSERT INTO Locations VALUES
  (1, 'Dock Nine', 'Bristol', 260),
  (2, 'The Mill', 'Austin', 289),
  (3, 'Print House', 'Leeds', 107),
  (4, 'Skyline', 'Madrid', 184);

CREATE TABLE Companies (
  CompanyCode INTEGER PRIMARY KEY,
  CompanyName TEXT,
  Sector TEXT,
  BasedAt INTEGER REFERENCES Locations(LocationCode),
  DesksRented INTEGER,
  MonthlyBill INTEGER
);
INSERT INTO Companies VALUES
  (1, 'Quill Media', 'software', 3, 6, 7609),
  (2, 'Rusk Partners', 'software', 3, 2, 7613),
  (3, 'Nakata Labs', 'design', 3, 23, 1660),
  (4, 'Ibarra Works', 'finance', 1, 18, 3747),
  (5, 'Ueda Group', 'finance', 1, 26, 3514),
  (6, 'Dunmore Labs', 'finance', 1, 19, 5488),
  (7, 'Brook Partners', 'software', 3, 19, 5485),
  (8, 'Quill Foods', 'software', 1, 4, 3703);

CREATE TABLE People (
  PersonCode INTEGER PRIMARY KEY,
  PersonName TEXT,
  WorksFor INTEGER REFERENCES Companies(CompanyCode),
  HasKey TEXT
);
INSERT INTO People VALUES
  (1, 'Tessa Brook', 6, 'N'),
  (2, 'Vera Ibarra', 7, 'N'),
  (3, 'Mina Quill', 6, 'Y'),
  (4, 'Pia Wray', 6, 'Y'),
  (5, 'Marcus Holt', 3, 'N'),
  (6, 'Dev Thorne', 1, 'N'),
  (7, 'Sana Kemp', 6, 'Y'),
  (8, 'Vera Alder', 7, 'N');

CREATE TABLE MeetingRooms (
  RoomCode INTEGER PRIMARY KEY,
  RoomName TEXT,
  Seats INTEGER,
  HourlyPrice INTEGER,
  HasScreen TEXT
);
INSERT INTO MeetingRooms VALUES
  (1, 'Bunker', 4, 15, 'N'),
  (2, 'Fishbowl', 17, 52, 'N'),
  (3, 'Library', 12, 42, 'N'),
  (4, 'Greenhouse', 3, 25, 'N'),
  (5, 'Nook', 6, 68, 'Y');

CREATE TABLE Reservations (
  ResCode INTEGER PRIMARY KEY,
  Room INTEGER REFERENCES MeetingRooms(RoomCode),
  ReservedBy INTEGER REFERENCES People(PersonCode),
  ResDate DATE,
  Hours INTEGER,
  Attendees INTEGER
);
INSERT INTO Reservations VALUES
  (1, 1, 5, '2025-09-02', 8, 10),
  (2, 3, 2, '2023-04-05', 5, 4),
  (3, 1, 5, '2021-04-06', 6, 24),
  (4, 1, 7, '2021-05-28', 3, 23),
  (5, 3, 5, '2021-07-06', 5, 10),
  (6, 4, 6, '2025-06-16', 7, 21),
  (7, 4, 5, '2022-03-05', 7, 12),
  (8, 3, 4, '2022-04-10', 8, 14);
