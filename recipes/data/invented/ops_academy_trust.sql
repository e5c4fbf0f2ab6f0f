CREATE TABLE School (
  SchoolKey INTEGER PRIMARY KEY,
  SchoolName TEXT,
  Phase TEXT,
  Town TEXT,
  Capacity INTEGER
);
INSERT INTO School VALUES
  (1, 'Oakfield', 'primary', 'Bristol', 198),
  (2, 'St Brides', 'primary', 'Leipzig', 886),
  (3, 'Marsh Lane', 'secondary', 'Denver', 1159),
  (4, 'Kingsmead', 'secondary', 'Utrecht', 975),
  (5, 'The Grove', 'secondary', 'Bristol', 689),
  (6, 'Northcote', 'primary', 'Utrecht', 1313);

CREATE TABLE Staff (
  StaffKey INTEGER PRIMARY KEY,
  Forename TEXT,
  Surname TEXT,
  Post TEXT,
  Fte REAL,
  Joined DATE
);
INSERT INTO Staff VALUES
  (1, 'Ann', 'Doyle', 'tutor', 0.78, '2025-05-01'),
  (2, 'Wes', 'Okoye', 'tutor', 0.81, '2024-09-05'),
  (3, 'Rania', 'Abbott', 'librarian', 0.81, '2023-04-29'),
  (4, 'Omar', 'Eriksen', 'librarian', 0.77, '2023-04-25'),
  (5, 'Fiona', 'Cho', 'counsellor', 0.91, '2023-08-26'),
  (6, 'Yusuf', 'Nunez', 'counsellor', 0.6, '2023-10-02'),
  (7, 'Mona', 'Dunne', 'tutor', 0.84, '2025-06-11'),
  (8, 'Ines', 'Vargas', 'tutor', 0.85, '2025-04-22'),
  (9, 'Amara', 'Petrov', 'deputy', 0.94, '2024-07-28'),
  (10, 'Liam', 'Zielinski', 'librarian', 0.45, '2025-06-09'),
  (11, 'Jade', 'Lindqvist', 'deputy', 0.46, '2025-06-03'),
  (12, 'Emil', 'Horvat', 'counsellor', 0.78, '2025-06-18'),
  (13, 'Ben', 'Quinn', 'deputy', 0.99, '2025-03-24'),
  (14, 'Nils', 'Baptiste', 'counsellor', 0.5, '2022-01-22');

CREATE TABLE Pupil (
  PupilKey INTEGER PRIMARY KEY,
  Forename TEXT,
  Surname TEXT,
  SchoolKey INTEGER REFERENCES School(SchoolKey),
  YearGroup INTEGER,
  BirthDate DATE,
  FreeMeals BOOLEAN,
  House TEXT,
  Buddy INTEGER REFERENCES Pupil(PupilKey),
  TravelMode TEXT
);
INSERT INTO Pupil VALUES
  (1, 'Maya', 'Osei', 2, 4, '2015-10-19', 0, 'Blue', NULL, 'car'),
  (2, 'Leo', 'Tran', 4, 10, '2017-03-11', 1, 'Gold', 1, 'cycle'),
  (3, 'Sam', 'Eriksen', 3, 9, '2014-11-04', 0, 'Red', 1, 'car'),
  (4, 'Bianca', 'Quinn', 2, 7, '2018-03-14', 1, 'Blue', 1, 'cycle'),
  (5, 'Farid', 'Rossi', 1, 8, '2012-02-12', 1, 'Green', 4, 'walk'),
  (6, 'Amara', 'Sato', 3, 4, '2017-03-05', 0, 'Blue', 1, 'cycle'),
  (7, 'Liam', 'Horvat', 1, 3, '2013-12-21', 1, 'Gold', 1, 'walk'),
  (8, 'Yusuf', 'Abbott', 2, 9, '2009-10-30', 1, 'Red', 3, 'bus'),
  (9, 'Marco', 'Gill', 4, 10, '2014-11-26', 1, 'Gold', 4, 'bus'),
  (10, 'Fiona', 'Tran', 1, 1, '2019-12-23', 0, 'Red', 2, 'walk'),
  (11, 'Sam', 'Lindqvist', 3, 5, '2018-10-15', 0, 'Green', 2, 'car'),
  (12, 'Mona', 'Diallo', 4, 11, '2015-08-24', 0, 'Green', 4, 'bus'),
  (13, 'Emil', 'Novak', 4, 5, '2011-10-14', 1, 'Red', 4, 'bus'),
  (14, 'Jade', 'Costa', 1, 6, '2010-06-29', 0, 'Blue', 2, 'walk');

CREATE TABLE Absence (
  AbsenceKey INTEGER PRIMARY KEY,
  PupilKey INTEGER REFERENCES Pupil(PupilKey),
  AbsentOn DATE,
  Reason TEXT,
  Authorised BOOLEAN,
  SessionsMissed INTEGER
);
INSERT INTO Absence VALUES
  (1, 9, '2023-08-16', 'medical', 1, 9),
  (2, 6, '2025-06-01', 'medical', 1, 9),
  (3, 5, '2025-05-01', 'holiday', 1, 1),
  (4, 6, '2025-06-18', 'unexplained', 1, 9),
  (5, 9, '2025-06-06', 'unexplained', 0, 1),
  (6, 5, '2023-11-03', 'medical', 0, 9),
  (7, 8, '2024-12-08', 'holiday', 1, 10),
  (8, 6, '2025-06-15', 'holiday', 0, 4),
  (9, 11, '2025-02-12', 'illness', 0, 8),
  (10, 5, '2024-10-24', 'medical', 1, 10),
  (11, 11, '2025-05-14', 'illness', 0, 10),
  (12, 2, '2025-06-07', 'illness', 1, 9),
  (13, 2, '2024-02-19', 'unexplained', 0, 2),
  (14, 8, '2022-09-21', 'illness', 0, 9),
  (15, 8, '2025-03-25', 'illness', 1, 10),
  (16, 8, '2025-06-16', 'medical', 1, 3),
  (17, 12, '2025-04-26', 'unexplained', 1, 8),
  (18, 6, '2025-05-03', 'unexplained', 0, 3),
  (19, 4, '2025-06-07', 'holiday', 0, 10),
  (20, 5, '2025-03-21', 'holiday', 0, 1);

CREATE TABLE Incident (
  IncidentKey INTEGER PRIMARY KEY,
  PupilKey INTEGER REFERENCES Pupil(PupilKey),
  RecordedBy INTEGER REFERENCES Staff(StaffKey),
  OccurredAt DATETIME,
  Kind TEXT,
  DetentionMins INTEGER,
  ParentContacted BOOLEAN
);
INSERT INTO Incident VALUES
  (1, 7, 2, '2025-06-15 09:05:00', 'lateness', 7, 0),
  (2, 1, 4, '2023-07-14 12:47:00', 'lateness', 80, 1),
  (3, 12, 10, '2024-06-20 17:41:00', 'uniform', 53, 0),
  (4, 13, 4, '2025-06-10 17:31:00', 'lateness', 63, 0),
  (5, 3, 1, '2025-01-13 13:15:00', 'disruption', 36, 1),
  (6, 4, 10, '2023-10-08 10:08:00', 'disruption', 69, 0),
  (7, 2, 5, '2025-04-08 10:50:00', 'bullying', 51, 1),
  (8, 9, 4, '2025-06-17 08:27:00', 'disruption', 35, 0),
  (9, 5, 12, '2025-01-26 19:11:00', 'lateness', 81, 1),
  (10, 10, 10, '2025-06-16 18:40:00', 'lateness', 48, 1),
  (11, 4, 1, '2023-04-17 08:43:00', 'disruption', 45, 0),
  (12, 13, 1, '2025-06-13 12:36:00', 'uniform', 2, 0),
  (13, 6, 5, '2024-08-15 14:23:00', 'uniform', 1, 1),
  (14, 9, 4, '2025-06-13 11:21:00', 'uniform', 56, 0),
  (15, 11, 9, '2025-03-25 11:06:00', 'bullying', 25, 0),
  (16, 3, 5, '2025-04-13 15:57:00', 'bullying', 28, 1),
  (17, 11, 8, '2025-01-22 11:51:00', 'disruption', 20, 1),
  (18, 2, 4, '2025-04-20 11:48:00', 'bullying', 52, 1),
  (19, 12, 3, '2023-06-13 17:37:00', 'bullying', 41, 0),
  (20, 5, 2, '2025-01-18 19:49:00', 'uniform', 65, 1);

CREATE TABLE Outing (
  OutingKey INTEGER PRIMARY KEY,
  Destination TEXT,
  LedBy INTEGER REFERENCES Staff(StaffKey),
  OutingDate DATE,
  PricePerHead REAL,
  Places INTEGER
);
INSERT INTO Outing VALUES
  (1, 'Science Centre', 7, '2025-05-28', 34.15, 20),
  (2, 'Castle', 8, '2025-04-19', 89.48, 15),
  (3, 'Tide Pools', 6, '2025-04-26', 83.31, 18),
  (4, 'Parliament', 8, '2025-05-15', 17.39, 21),
  (5, 'City Farm', 3, '2025-02-22', 66.27, 32),
  (6, 'Planetarium', 12, '2025-04-06', 89.89, 45),
  (7, 'Ski Slope', 2, '2025-03-11', 52.42, 34);

CREATE TABLE OutingPlace (
  PlaceKey INTEGER PRIMARY KEY,
  OutingKey INTEGER REFERENCES Outing(OutingKey),
  PupilKey INTEGER REFERENCES Pupil(PupilKey),
  AmountPaid REAL,
  ConsentGiven BOOLEAN
);
INSERT INTO OutingPlace VALUES
  (1, 3, 12, 3.22, 1),
  (2, 5, 7, 23.5, 1),
  (3, 1, 11, 16.78, 0),
  (4, 4, 5, 15.89, 1),
  (5, 1, 2, 5.02, 0),
  (6, 6, 9, 4.52, 1),
  (7, 5, 13, 33.55, 0),
  (8, 4, 3, 35.84, 1),
  (9, 4, 6, 29.93, 0),
  (10, 2, 4, 16.31, 1),
  (11, 3, 8, 0.77, 0),
  (12, 6, 3, 38.05, 0),
  (13, 4, 13, 22.76, 0),
  (14, 5, 2, 18.87, 1),
  (15, 4, 13, 24.71, 1),
  (16, 1, 12, 30.81, 1),
  (17, 3, 6, 32.03, 0),
  (18, 1, 9, 9.07, 0),
  (19, 2, 13, 21.09, 0),
  (20, 4, 7, 13.39, 1);
