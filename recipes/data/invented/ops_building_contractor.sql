CREATE TABLE Projects (
  ProjectNo INTEGER PRIMARY KEY,
  ProjectName TEXT,
  Sector TEXT,
  Town TEXT,
  ContractValue INTEGER,
  StartOnSite DATE,
  PlannedFinish DATE,
  ActualFinish DATE,
  PercentComplete INTEGER,
  SiteManager INTEGER REFERENCES Managers(ManagerNo)
);
INSERT INTO Projects VALUES
  (1, 'Mill Flats', 'commercial', 'Bristol', 4205950, '2024-08-24', '2024-11-13', '2025-01-23', 4, 8),
  (2, 'North School', 'public', 'Bristol', 1561300, '2023-09-29', '2024-01-15', NULL, 25, 6),
  (3, 'Ring Road Depot', 'public', 'Lyon', 4029550, '2025-01-13', '2025-01-21', '2025-03-13', 54, 4),
  (4, 'Harbour Clinic', 'residential', 'Denver', 1521250, '2025-06-13', '2025-12-30', '2025-08-04', 99, 7),
  (5, 'Elm Terrace', 'residential', 'Tampa', 1123950, '2025-01-26', '2025-01-29', NULL, 35, 3),
  (6, 'Civic Library', 'public', 'Tampa', 7607900, '2023-07-06', '2023-09-16', NULL, 20, 3),
  (7, 'Water Tower', 'residential', 'Denver', 974150, '2025-05-19', '2025-08-19', '2025-11-24', 15, 13),
  (8, 'Station Hotel', 'commercial', 'Lyon', 591400, '2024-02-24', '2024-04-13', '2024-08-11', 18, 10);

CREATE TABLE Managers (
  ManagerNo INTEGER PRIMARY KEY,
  Name TEXT,
  Chartered BOOLEAN,
  DayRate INTEGER
);
INSERT INTO Managers VALUES
  (1, 'Sean Mulvey', 1, 251),
  (2, 'Chidi Reyes', 0, 463),
  (3, 'Ines Yilmaz', 1, 531),
  (4, 'Kofi Haddad', 0, 583),
  (5, 'Nils Okoye', 1, 570),
  (6, 'Ivan Kemp', 1, 446),
  (7, 'Fiona Brandt', 1, 550),
  (8, 'Jonas Baptiste', 0, 527),
  (9, 'Wes Pike', 0, 582),
  (10, 'Mona Sato', 0, 303),
  (11, 'Liam Eriksen', 1, 315),
  (12, 'Greta Dunne', 1, 555),
  (13, 'Amara Ferreira', 0, 476),
  (14, 'Carla Abbott', 0, 383);

CREATE TABLE Subcontractors (
  SubNo INTEGER PRIMARY KEY,
  Company TEXT,
  Trade TEXT,
  InsuranceExpiry DATE,
  Approved BOOLEAN,
  Town TEXT
);
INSERT INTO Subcontractors VALUES
  (1, 'Quarry Works', 'electrical', '2025-05-11', 1, 'Toronto'),
  (2, 'Brightway Group', 'roofing', '2025-03-24', 0, 'Toronto'),
  (3, 'Vantage Partners', 'groundworks', '2025-05-01', 0, 'Dublin'),
  (4, 'Foxglove Foods', 'groundworks', '2025-07-13', 0, 'Dublin'),
  (5, 'Pinnacle Systems', 'scaffolding', '2025-07-23', 1, 'Dublin'),
  (6, 'Harlow Labs', 'roofing', '2025-04-21', 0, 'Toronto'),
  (7, 'Cobalt Works', 'roofing', '2025-06-30', 0, 'Toronto'),
  (8, 'Everly Labs', 'scaffolding', '2025-02-19', 1, 'Glasgow'),
  (9, 'Oakhill Partners', 'groundworks', '2025-06-16', 1, 'Glasgow'),
  (10, 'Juniper Trading', 'electrical', '2025-05-03', 1, 'Toronto'),
  (11, 'Marlin Media', 'groundworks', '2025-07-25', 0, 'Glasgow'),
  (12, 'Redfern Supply', 'roofing', '2025-06-02', 1, 'Glasgow'),
  (13, 'Granite Supply', 'electrical', '2025-02-24', 1, 'Dublin'),
  (14, 'Tidewater Supply', 'scaffolding', '2025-07-13', 0, 'Dublin');

CREATE TABLE Valuations (
  ValuationNo INTEGER PRIMARY KEY,
  ProjectNo INTEGER REFERENCES Projects(ProjectNo),
  SubNo INTEGER REFERENCES Subcontractors(SubNo),
  Submitted DATE,
  Paid DATE,
  Claimed INTEGER,
  Certified INTEGER,
  Retention REAL
);
INSERT INTO Valuations VALUES
  (1, 6, 4, '2021-10-24', '2021-11-21', 56500, 9800, 0.04),
  (2, 5, 2, '2025-06-13', '2025-07-31', 59000, 12850, 0.03),
  (3, 6, 5, '2025-06-08', '2025-06-28', 44750, 19750, 0.05),
  (4, 7, 9, '2025-05-01', '2025-05-11', 83000, 15050, 0.04),
  (5, 7, 3, '2025-06-06', '2025-06-14', 24550, 19550, 0.04),
  (6, 6, 2, '2023-07-10', NULL, 77200, 5550, 0.02),
  (7, 1, 8, '2025-06-13', '2025-06-14', 24750, 9450, 0.05),
  (8, 5, 9, '2025-04-21', NULL, 41550, 4200, 0.03),
  (9, 2, 11, '2025-01-05', '2025-01-31', 47600, 18650, 0.04),
  (10, 3, 8, '2023-11-30', '2023-12-04', 40750, 9700, 0.05),
  (11, 4, 1, '2021-11-05', NULL, 85750, 12850, 0.03),
  (12, 4, 11, '2025-06-12', '2025-08-01', 63950, 13150, 0.04),
  (13, 1, 8, '2025-06-11', '2025-07-03', 71400, 13950, 0.05),
  (14, 7, 5, '2025-06-14', NULL, 79450, 15900, 0.02),
  (15, 7, 4, '2025-06-11', NULL, 88800, 19900, 0.03),
  (16, 1, 2, '2025-05-10', '2025-06-23', 61400, 7900, 0.03),
  (17, 4, 1, '2025-06-11', '2025-07-06', 47500, 15250, 0.05),
  (18, 1, 3, '2024-11-19', '2024-12-16', 58100, 9700, 0.04),
  (19, 5, 10, '2025-06-15', '2025-08-01', 53450, 12300, 0.03),
  (20, 5, 6, '2025-06-07', NULL, 26750, 11950, 0.05);

CREATE TABLE ChangeOrders (
  ChangeNo INTEGER PRIMARY KEY,
  ProjectNo INTEGER REFERENCES Projects(ProjectNo),
  Raised DATE,
  Cause TEXT,
  ExtraCost INTEGER,
  DelayDays INTEGER,
  Agreed BOOLEAN
);
INSERT INTO ChangeOrders VALUES
  (1, 4, '2022-05-03', 'design error', 97600, 17, 0),
  (2, 1, '2025-05-27', 'ground conditions', 112400, 29, 0),
  (3, 1, '2024-05-11', 'weather', 16700, 31, 1),
  (4, 6, '2025-05-29', 'weather', 109000, 5, 0),
  (5, 4, '2025-05-26', 'client request', 111950, 1, 1),
  (6, 7, '2022-12-19', 'ground conditions', 7850, 21, 1),
  (7, 7, '2025-06-16', 'design error', 43300, 22, 1),
  (8, 2, '2025-06-06', 'design error', 107350, 8, 0),
  (9, 1, '2024-12-13', 'weather', 105350, 41, 1),
  (10, 6, '2022-07-06', 'client request', 16650, 43, 0),
  (11, 2, '2025-04-29', 'ground conditions', 30650, 26, 1),
  (12, 3, '2025-02-09', 'ground conditions', 17050, 30, 0),
  (13, 6, '2024-03-02', 'client request', 105900, 18, 0),
  (14, 2, '2024-08-19', 'client request', 105650, 41, 1),
  (15, 1, '2025-05-02', 'design error', 38700, 5, 1),
  (16, 7, '2025-05-29', 'weather', 107300, 14, 0),
  (17, 3, '2025-06-09', 'weather', 119100, 15, 0),
  (18, 2, '2025-01-23', 'design error', 30800, 14, 1),
  (19, 6, '2024-02-21', 'client request', 112200, 18, 1),
  (20, 3, '2025-04-25', 'ground conditions', 14900, 6, 0);

CREATE TABLE Accidents (
  AccidentNo INTEGER PRIMARY KEY,
  ProjectNo INTEGER REFERENCES Projects(ProjectNo),
  Happened DATETIME,
  Injury TEXT,
  DaysLost INTEGER,
  Reportable BOOLEAN
);
INSERT INTO Accidents VALUES
  (1, 5, '2025-05-27 07:31:00', 'fracture', 17, 1),
  (2, 3, '2025-05-16 15:38:00', 'sprain', 18, 0),
  (3, 7, '2024-09-06 07:37:00', 'cut', 20, 0),
  (4, 1, '2025-06-14 16:25:00', 'sprain', 13, 1),
  (5, 5, '2025-02-25 16:42:00', 'cut', 17, 1),
  (6, 2, '2023-10-24 12:01:00', 'sprain', 6, 1),
  (7, 5, '2025-05-21 09:45:00', 'burn', 19, 0),
  (8, 4, '2024-05-04 14:06:00', 'cut', 21, 1),
  (9, 4, '2024-11-03 19:08:00', 'sprain', 28, 1),
  (10, 2, '2025-03-27 09:27:00', 'burn', 6, 1),
  (11, 3, '2023-11-10 11:31:00', 'fracture', 30, 0),
  (12, 7, '2025-06-16 19:57:00', 'sprain', 25, 0),
  (13, 1, '2022-08-08 13:24:00', 'cut', 17, 0),
  (14, 7, '2025-04-27 17:02:00', 'burn', 18, 1),
  (15, 7, '2024-03-19 19:02:00', 'fracture', 28, 0),
  (16, 1, '2025-04-21 17:03:00', 'fracture', 1, 0),
  (17, 5, '2025-06-18 10:53:00', 'burn', 17, 1),
  (18, 1, '2025-01-10 16:53:00', 'burn', 0, 1),
  (19, 4, '2025-06-01 14:37:00', 'cut', 30, 0),
  (20, 1, '2025-06-17 08:50:00', 'fracture', 16, 0);
