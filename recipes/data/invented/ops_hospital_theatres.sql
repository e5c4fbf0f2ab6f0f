CREATE TABLE Ward (
  WardID INTEGER PRIMARY KEY,
  WardName TEXT,
  Beds INTEGER,
  Division TEXT,
  FloorLevel INTEGER
);
INSERT INTO Ward VALUES
  (1, 'Ash', 26, 'children', 2),
  (2, 'Birch', 28, 'medical', 3),
  (3, 'Cedar', 32, 'children', 1),
  (4, 'Larch', 22, 'surgical', 2),
  (5, 'Rowan', 17, 'surgical', 6),
  (6, 'Willow', 12, 'medical', 5);

CREATE TABLE Doctor (
  DoctorID INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Specialty TEXT,
  Consultant BOOLEAN,
  AppointedOn DATE
);
INSERT INTO Doctor VALUES
  (1, 'Ravi', 'Sethi', 'orthopaedics', 1, '2025-06-12'),
  (2, 'Rania', 'Reyes', 'anaesthetics', 1, '2025-06-06'),
  (3, 'Greta', 'Brandt', 'orthopaedics', 1, '2025-06-05'),
  (4, 'Keiko', 'Costa', 'cardiology', 1, '2025-04-21'),
  (5, 'Hana', 'Okoye', 'anaesthetics', 1, '2025-06-09'),
  (6, 'Zoe', 'Diallo', 'urology', 1, '2021-06-28'),
  (7, 'Uma', 'Novak', 'cardiology', 0, '2024-05-08'),
  (8, 'Dev', 'Ueda', 'orthopaedics', 0, '2025-05-27'),
  (9, 'Nora', 'Lindqvist', 'orthopaedics', 0, '2025-06-11'),
  (10, 'Pablo', 'Mbeki', 'cardiology', 0, '2023-06-10'),
  (11, 'Vera', 'Petrov', 'urology', 0, '2025-05-01'),
  (12, 'Jade', 'Quinn', 'urology', 0, '2025-05-29'),
  (13, 'Amara', 'Cho', 'cardiology', 1, '2025-02-13'),
  (14, 'Lena', 'Moreau', 'anaesthetics', 0, '2025-02-05');

CREATE TABLE Patient (
  PatientID INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  BornOn DATE,
  WeightKg REAL,
  BloodGroup TEXT,
  Town TEXT
);
INSERT INTO Patient VALUES
  (1, 'Ida', 'Brook', '1988-11-19', 124.8, 'A', 'Utrecht'),
  (2, 'Omar', 'Baptiste', '1968-08-10', 114.97, 'A', 'Glasgow'),
  (3, 'Ben', 'Jansen', '1995-07-15', 111.91, 'B', 'Glasgow'),
  (4, 'Nils', 'Fofana', '1992-10-12', 95.22, 'B', 'Glasgow'),
  (5, 'Marco', 'Iqbal', '2006-02-01', 58.83, 'AB', 'Lyon'),
  (6, 'Aidan', 'Dunne', '1985-01-16', 103.64, 'O', 'Lyon'),
  (7, 'Chidi', 'Novak', '1995-05-25', 82.28, 'O', 'Utrecht'),
  (8, 'Keiko', 'Lindqvist', '1994-11-08', 52.1, 'AB', 'Glasgow'),
  (9, 'Ines', 'Rossi', '1978-02-18', 99.7, 'A', 'Glasgow'),
  (10, 'Farid', 'Mbeki', '1990-01-02', 57.84, 'O', 'Utrecht'),
  (11, 'Hana', 'Gill', '1959-12-17', 79.87, 'A', 'Glasgow'),
  (12, 'Hugo', 'Zielinski', '1968-02-17', 53.61, 'AB', 'Glasgow'),
  (13, 'Tariq', 'Walsh', '1968-03-07', 63.86, 'B', 'Lyon'),
  (14, 'Amara', 'Petrov', '1992-10-22', 126.64, 'B', 'Utrecht');

CREATE TABLE Admission (
  AdmissionID INTEGER PRIMARY KEY,
  PatientID INTEGER REFERENCES Patient(PatientID),
  WardID INTEGER REFERENCES Ward(WardID),
  AdmittedAt TIMESTAMP,
  DischargedAt TIMESTAMP,
  Route TEXT,
  Diagnosis TEXT,
  Readmission BOOLEAN,
  TotalCost INTEGER
);
INSERT INTO Admission VALUES
  (1, 11, 5, '2022-12-08 07:38:00', '2022-12-09 07:38:00', 'transfer', 'pneumonia', 1, 13050),
  (2, 8, 5, '2025-06-10 14:52:00', '2025-06-23 14:52:00', 'emergency', 'knee arthritis', 0, 5650),
  (3, 12, 4, '2025-06-11 07:40:00', NULL, 'elective', 'chest pain', 1, 11650),
  (4, 10, 2, '2025-05-04 08:02:00', '2025-05-07 08:02:00', 'elective', 'knee arthritis', 0, 12600),
  (5, 2, 5, '2025-06-07 19:37:00', '2025-06-19 19:37:00', 'transfer', 'pneumonia', 0, 12950),
  (6, 5, 2, '2024-05-16 17:07:00', '2024-05-27 17:07:00', 'elective', 'kidney stone', 1, 4350),
  (7, 5, 1, '2025-06-08 16:07:00', '2025-06-13 16:07:00', 'elective', 'knee arthritis', 1, 13350),
  (8, 10, 5, '2025-06-13 15:20:00', NULL, 'emergency', 'kidney stone', 0, 12550),
  (9, 10, 3, '2025-03-04 14:52:00', '2025-03-15 14:52:00', 'transfer', 'hip fracture', 0, 9850),
  (10, 9, 4, '2025-06-05 14:24:00', NULL, 'transfer', 'kidney stone', 0, 7850),
  (11, 6, 5, '2025-04-17 10:38:00', '2025-04-29 10:38:00', 'transfer', 'chest pain', 1, 10500),
  (12, 10, 4, '2025-06-13 15:57:00', NULL, 'elective', 'hip fracture', 1, 8800),
  (13, 1, 1, '2025-06-18 13:17:00', '2025-06-25 13:17:00', 'elective', 'kidney stone', 1, 23500),
  (14, 12, 5, '2022-12-06 16:57:00', '2022-12-19 16:57:00', 'elective', 'hip fracture', 1, 4650),
  (15, 12, 4, '2024-07-25 17:48:00', NULL, 'transfer', 'pneumonia', 0, 6250),
  (16, 9, 5, '2025-06-18 07:20:00', '2025-06-19 07:20:00', 'emergency', 'chest pain', 1, 25250),
  (17, 12, 5, '2025-06-12 17:18:00', '2025-06-23 17:18:00', 'emergency', 'chest pain', 0, 3050),
  (18, 5, 5, '2025-06-11 15:31:00', '2025-06-21 15:31:00', 'emergency', 'hip fracture', 1, 28000),
  (19, 10, 1, '2025-04-17 16:33:00', '2025-04-26 16:33:00', 'emergency', 'knee arthritis', 0, 8400),
  (20, 13, 2, '2025-03-21 15:58:00', '2025-03-30 15:58:00', 'emergency', 'pneumonia', 0, 16500);

CREATE TABLE Operation (
  OperationID INTEGER PRIMARY KEY,
  AdmissionID INTEGER REFERENCES Admission(AdmissionID),
  Surgeon INTEGER REFERENCES Doctor(DoctorID),
  Anaesthetist INTEGER REFERENCES Doctor(DoctorID),
  ProcedureName TEXT,
  Theatre TEXT,
  StartedAt TIMESTAMP,
  PlannedMins INTEGER,
  ActualMins INTEGER,
  BloodLossMl INTEGER,
  Complication BOOLEAN
);
INSERT INTO Operation VALUES
  (1, 12, 10, 6, 'hip repair', 'T1', '2025-06-12 09:20:00', 132, 131, 72, 1),
  (2, 2, 8, 3, 'knee replacement', 'T3', '2022-06-17 19:25:00', 160, 276, 474, 0),
  (3, 17, 10, 13, 'stent', 'T3', '2025-06-07 13:02:00', 168, 217, 913, 1),
  (4, 9, 7, 13, 'knee replacement', 'T2', '2024-08-20 10:25:00', 227, 295, 519, 1),
  (5, 3, 7, 12, 'stent', 'T2', '2023-11-12 10:03:00', 124, 211, 804, 0),
  (6, 1, 5, 13, 'stent', 'T2', '2025-01-16 10:00:00', 102, 120, 784, 1),
  (7, 14, 1, 2, 'hip repair', 'T3', '2025-04-22 19:00:00', 191, 123, 497, 0),
  (8, 15, 9, 9, 'knee replacement', 'T2', '2025-05-05 14:42:00', 189, 58, 615, 1),
  (9, 1, 4, 12, 'hip repair', 'T1', '2024-11-08 07:43:00', 132, 269, 32, 1),
  (10, 6, 12, 8, 'stone removal', 'T1', '2025-06-16 08:22:00', 116, 255, 187, 1),
  (11, 16, 2, 12, 'knee replacement', 'T3', '2024-02-06 15:26:00', 185, 217, 58, 0),
  (12, 14, 9, 4, 'stone removal', 'T2', '2024-05-28 15:53:00', 229, 142, 468, 0),
  (13, 17, 7, 3, 'stone removal', 'T2', '2025-02-03 13:40:00', 192, 242, 163, 1),
  (14, 7, 6, 2, 'stent', 'T1', '2023-06-18 18:10:00', 122, 187, 256, 0),
  (15, 11, 11, 11, 'stone removal', 'T2', '2025-04-06 14:07:00', 89, 100, 1047, 0),
  (16, 12, 7, 10, 'hip repair', 'T1', '2025-06-07 09:10:00', 40, 135, 732, 0),
  (17, 7, 6, 13, 'stone removal', 'T3', '2024-09-25 14:55:00', 163, 44, 256, 1),
  (18, 7, 2, 9, 'hip repair', 'T1', '2025-06-17 11:42:00', 30, 106, 729, 0),
  (19, 3, 8, 13, 'knee replacement', 'T1', '2021-08-09 15:24:00', 97, 82, 739, 0),
  (20, 1, 8, 3, 'stent', 'T3', '2025-03-17 09:01:00', 199, 150, 770, 1);
