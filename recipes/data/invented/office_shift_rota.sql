CREATE TABLE Sites (
  SiteNo INTEGER PRIMARY KEY,
  SiteName TEXT,
  Client TEXT,
  MinGuards INTEGER
);
INSERT INTO Sites VALUES
  (1, 'Stadium', 'Ibarra Supply', 8),
  (2, 'Mall', 'Pryce Group', 6),
  (3, 'North Gate', 'Rusk Supply', 7),
  (4, 'Data Hall', 'Rusk Foods', 5);

CREATE TABLE Guards (
  GuardNo INTEGER PRIMARY KEY,
  GivenName TEXT,
  FamilyName TEXT,
  PayRate REAL,
  LicenceExpiry TEXT,
  Supervisor INTEGER REFERENCES Guards(GuardNo)
);
INSERT INTO Guards VALUES
  (1, 'Hugo', 'Lindt', 20.08, '2022-04-06', 3),
  (2, 'Carla', 'Dunmore', 21.75, '2022-09-21', 1),
  (3, 'Lars', 'Holt', 23.92, '2023-03-28', 5),
  (4, 'Edda', 'Thorne', 19.33, '2022-02-18', 1),
  (5, 'Marcus', 'Kemp', 20.97, '2023-06-15', 5),
  (6, 'Zoe', 'Castell', 20.41, '2024-05-05', 1),
  (7, 'Tessa', 'Gale', 13.04, '2020-05-21', 7),
  (8, 'Farid', 'Nakata', 16.62, '2024-10-20', 5);

CREATE TABLE Shifts (
  ShiftNo INTEGER PRIMARY KEY,
  WorkedBy INTEGER REFERENCES Guards(GuardNo),
  PostedAt INTEGER REFERENCES Sites(SiteNo),
  ShiftDate DATE,
  Period TEXT,
  HoursWorked INTEGER,
  MinutesLate INTEGER
);
INSERT INTO Shifts VALUES
  (1, 1, 3, '2023-02-09', 'late', 6, 40),
  (2, 3, 3, '2020-01-10', 'early', 11, 21),
  (3, 2, 2, '2022-02-09', 'early', 7, 19),
  (4, 7, 2, '2023-07-23', 'late', 4, 18),
  (5, 6, 3, '2025-05-20', 'night', 8, 15),
  (6, 7, 3, '2021-01-02', 'night', 6, 2),
  (7, 3, 3, '2025-03-05', 'early', 7, 25),
  (8, 5, 3, '2021-10-05', 'night', 8, 22);

CREATE TABLE Incidents (
  IncidentNo INTEGER PRIMARY KEY,
  DuringShift INTEGER REFERENCES Shifts(ShiftNo),
  Category TEXT,
  Severity INTEGER,
  PoliceCalled TEXT
);
INSERT INTO Incidents VALUES
  (1, 7, 'alarm', 4, 'N'),
  (2, 6, 'alarm', 5, 'Y'),
  (3, 6, 'trespass', 1, 'Y'),
  (4, 6, 'trespass', 5, 'N'),
  (5, 2, 'theft', 3, 'Y'),
  (6, 2, 'alarm', 2, 'Y'),
  (7, 6, 'alarm', 5, 'Y'),
  (8, 6, 'theft', 3, 'N');
