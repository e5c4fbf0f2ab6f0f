CREATE TABLE Practices (
  PracticeCode INTEGER PRIMARY KEY,
  PracticeName TEXT,
  City TEXT,
  Chairs INTEGER
);
INSERT INTO Practices VALUES
  (1, 'Quayside', 'Glasgow', 8),
  (2, 'Elm Park', 'Toronto', 6),
  (3, 'Market Square', 'Utrecht', 5),
  (4, 'Southfields', 'Glasgow', 8),
  (5, 'Abbeygate', 'Utrecht', 9),
  (6, 'Highbury Road', 'Toronto', 5);

CREATE TABLE Dentists (
  DentistCode INTEGER PRIMARY KEY,
  DentistName TEXT,
  PracticeCode INTEGER REFERENCES Practices(PracticeCode),
  Specialism TEXT,
  Qualified DATE,
  FeeSplitPct INTEGER
);
INSERT INTO Dentists VALUES
  (1, 'Asha Menon', 2, 'hygiene', '2025-06-17', 42),
  (2, 'Bianca Dunne', 4, 'general', '2025-06-18', 39),
  (3, 'Dana Brandt', 3, 'orthodontics', '2025-03-31', 50),
  (4, 'Amara Pike', 1, 'general', '2025-06-08', 51),
  (5, 'Liam Costa', 4, 'orthodontics', '2024-09-16', 36),
  (6, 'Elif Sato', 1, 'orthodontics', '2025-06-07', 45),
  (7, 'Carla Moreau', 1, 'hygiene', '2023-04-14', 35),
  (8, 'Omar Reyes', 1, 'hygiene', '2025-06-07', 51),
  (9, 'Nils Horvat', 1, 'implants', '2023-09-28', 52),
  (10, 'Mona Zielinski', 3, 'orthodontics', '2023-12-11', 48),
  (11, 'Marco Ferreira', 4, 'implants', '2025-06-14', 41),
  (12, 'Jade Mbeki', 4, 'general', '2024-09-23', 37),
  (13, 'Tariq Nunez', 5, 'implants', '2023-06-25', 43),
  (14, 'Ximena Tran', 1, 'general', '2025-05-01', 49);

CREATE TABLE Patients (
  PatientCode INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  DOB DATE,
  City TEXT,
  Scheme TEXT,
  RecallDue DATE,
  Nervous INTEGER,
  Mobile TEXT
);
INSERT INTO Patients VALUES
  (1, 'Vic', 'Hale', '1979-04-21', 'Leeds', 'public', '2025-03-04', 1, '555-0181'),
  (2, 'Nils', 'Kemp', '1982-11-12', 'Tampa', 'public', '2025-05-27', 0, NULL),
  (3, 'Amara', 'Pike', '1981-07-31', 'Austin', 'plan', '2025-03-13', 0, '555-0130'),
  (4, 'Liam', 'Tran', '1998-03-21', 'Austin', 'plan', '2025-05-26', 0, '555-0150'),
  (5, 'Olga', 'Cho', '1977-01-25', 'Toronto', 'public', '2025-07-17', 1, '555-0170'),
  (6, 'Emil', 'Jansen', '2003-01-09', 'Austin', 'private', '2025-06-14', 1, '555-0194'),
  (7, 'Vera', 'Yilmaz', '1994-04-12', 'Tampa', 'public', '2025-04-12', 1, '555-0198'),
  (8, 'Wes', 'Reyes', '1982-05-02', 'Leeds', 'plan', '2025-07-22', 1, '555-0117'),
  (9, 'Uma', 'Quinn', '1970-10-09', 'Austin', 'public', '2025-07-05', 0, NULL),
  (10, 'Ivan', 'Acheson', '1966-10-04', 'Tampa', 'private', '2025-06-17', 0, '555-0122'),
  (11, 'Keiko', 'Ferreira', '1989-11-04', 'Leeds', 'private', '2025-06-29', 1, '555-0156'),
  (12, 'Gus', 'Vargas', '1967-06-23', 'Austin', 'private', '2025-04-26', 1, NULL),
  (13, 'Elif', 'Sato', '2005-08-03', 'Toronto', 'private', '2025-03-15', 0, '555-0171'),
  (14, 'Omar', 'Diallo', '1988-01-22', 'Toronto', 'plan', '2025-06-30', 0, '555-0163');

CREATE TABLE Treatments (
  TreatmentCode INTEGER PRIMARY KEY,
  Description TEXT,
  StandardFee INTEGER,
  ChairMinutes INTEGER,
  NeedsLab INTEGER
);
INSERT INTO Treatments VALUES
  (1, 'Check up', 1904, 23, 0),
  (2, 'Scale and polish', 1217, 80, 1),
  (3, 'Filling', 2052, 69, 0),
  (4, 'Root canal', 1168, 17, 0),
  (5, 'Crown', 617, 51, 1),
  (6, 'Extraction', 803, 16, 0),
  (7, 'Whitening', 2134, 42, 1),
  (8, 'Implant', 1652, 59, 1);

CREATE TABLE Visits (
  VisitNo INTEGER PRIMARY KEY,
  PatientCode INTEGER REFERENCES Patients(PatientCode),
  TreatedBy INTEGER REFERENCES Dentists(DentistCode),
  ReferredBy INTEGER REFERENCES Dentists(DentistCode),
  TreatmentCode INTEGER REFERENCES Treatments(TreatmentCode),
  VisitDate DATE,
  Tooth INTEGER,
  Charged REAL,
  Received REAL,
  Emergency INTEGER
);
INSERT INTO Visits VALUES
  (1, 8, 1, 11, 7, '2025-06-10', 6, 1377.94, 2.57, 1),
  (2, 10, 6, 9, 6, '2024-02-22', NULL, 936.22, 5.35, 1),
  (3, 7, 3, NULL, 1, '2025-04-20', 12, 187.73, 8.52, 0),
  (4, 6, 8, 4, 6, '2024-05-14', 9, 466.98, 18.0, 0),
  (5, 8, 13, 3, 7, '2025-06-13', 13, 1701.76, 9.03, 1),
  (6, 1, 4, 11, 7, '2025-05-31', 4, 948.93, 1.87, 0),
  (7, 1, 2, NULL, 1, '2024-11-01', NULL, 983.62, 16.83, 1),
  (8, 9, 2, NULL, 1, '2025-02-26', NULL, 1575.85, 13.05, 0),
  (9, 13, 4, 1, 2, '2025-05-12', 24, 140.86, 0.3, 1),
  (10, 11, 13, 5, 3, '2023-10-25', 17, 1394.05, 19.4, 1),
  (11, 1, 8, 11, 6, '2025-05-25', 29, 1523.31, 16.03, 0),
  (12, 5, 8, 6, 3, '2024-08-07', 8, 1712.86, 5.64, 0),
  (13, 7, 5, 2, 4, '2024-04-17', 18, 914.44, 13.36, 0),
  (14, 4, 12, NULL, 3, '2024-08-27', 14, 854.82, 8.44, 1),
  (15, 2, 3, 8, 6, '2025-01-25', 15, 957.71, 19.74, 0),
  (16, 9, 13, 8, 7, '2025-05-03', NULL, 1673.64, 13.05, 1),
  (17, 3, 8, 12, 6, '2025-06-09', 31, 66.41, 19.32, 1),
  (18, 2, 5, 4, 4, '2024-11-09', 21, 1180.81, 23.77, 0),
  (19, 6, 13, 9, 6, '2025-01-31', 13, 1926.97, 12.58, 1),
  (20, 4, 13, NULL, 3, '2024-07-13', NULL, 1026.98, 19.66, 0);

CREATE TABLE LabOrders (
  LabOrderNo INTEGER PRIMARY KEY,
  VisitNo INTEGER REFERENCES Visits(VisitNo),
  Laboratory TEXT,
  SentOn DATE,
  BackOn DATE,
  LabFee REAL,
  Remake INTEGER
);
INSERT INTO LabOrders VALUES
  (1, 16, 'Ceramica', '2025-01-22', '2025-01-25', 475.7, 1),
  (2, 11, 'Ceramica', '2025-05-26', '2025-06-10', 537.37, 1),
  (3, 14, 'Ceramica', '2024-10-10', NULL, 51.64, 0),
  (4, 13, 'Smileworks', '2025-06-15', NULL, 222.21, 1),
  (5, 4, 'Smileworks', '2025-02-28', '2025-03-15', 147.89, 1),
  (6, 8, 'Ceramica', '2025-06-13', '2025-06-16', 373.39, 0),
  (7, 19, 'ProDent', '2025-05-07', '2025-05-14', 353.53, 0),
  (8, 1, 'Smileworks', '2025-06-18', NULL, 176.1, 1),
  (9, 5, 'ProDent', '2025-06-08', '2025-06-21', 127.17, 0),
  (10, 9, 'Ceramica', '2025-01-19', NULL, 383.9, 0),
  (11, 13, 'ProDent', '2025-05-09', '2025-05-13', 413.93, 1),
  (12, 15, 'ProDent', '2025-06-08', '2025-06-11', 108.87, 0),
  (13, 16, 'Ceramica', '2025-06-04', '2025-06-10', 238.67, 0),
  (14, 6, 'Smileworks', '2022-01-17', '2022-01-24', 474.09, 1),
  (15, 12, 'ProDent', '2025-06-13', '2025-06-27', 566.52, 1),
  (16, 8, 'ProDent', '2025-05-02', '2025-05-21', 502.73, 1),
  (17, 18, 'Ceramica', '2025-06-14', '2025-06-28', 43.0, 0),
  (18, 7, 'Smileworks', '2025-06-07', '2025-06-08', 286.01, 0),
  (19, 6, 'ProDent', '2025-05-30', '2025-06-11', 181.95, 1),
  (20, 9, 'Smileworks', '2025-04-28', '2025-05-08', 257.84, 0);
