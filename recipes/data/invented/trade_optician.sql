CREATE TABLE Practice (
  PracticeId INTEGER PRIMARY KEY,
  Name TEXT,
  City TEXT
);
INSERT INTO Practice VALUES
  (1, 'Bridge Street', 'Bath'),
  (2, 'Parkside', 'York'),
  (3, 'Mall Unit', 'Derby'),
  (4, 'Harbourfront', 'Leeds'),
  (5, 'West End', 'Bristol'),
  (6, 'Abbey Gate', 'Glasgow');

CREATE TABLE Clinician (
  ClinicianId INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Role TEXT,
  PracticeId INTEGER REFERENCES Practice (PracticeId),
  ManagerId INTEGER REFERENCES Clinician (ClinicianId),
  Salary INTEGER
);
INSERT INTO Clinician VALUES
  (1, 'Asha', 'Menon', 'receptionist', 2, NULL, 62643),
  (2, 'Greta', 'Yilmaz', 'receptionist', 1, 1, 57821),
  (3, 'Hugo', 'Fontaine', 'receptionist', 5, 1, 42947),
  (4, 'Yara', 'Moreau', 'optometrist', 6, 2, 50803),
  (5, 'Amir', 'Keane', 'optometrist', 6, 3, 63493),
  (6, 'Emil', 'Engel', 'receptionist', 3, 2, 43916),
  (7, 'Jonas', 'Haddad', 'dispenser', 3, 1, 36555),
  (8, 'Bea', 'Doyle', 'receptionist', 1, 1, 57436),
  (9, 'Colm', 'Petrov', 'dispenser', 3, 1, 41330),
  (10, 'Gus', 'Nair', 'optometrist', 3, 2, 40605),
  (11, 'Umar', 'Eze', 'optometrist', 4, 1, 42876),
  (12, 'Farid', 'Costa', 'receptionist', 6, 1, 54568),
  (13, 'Wes', 'Sato', 'receptionist', 1, 3, 25657),
  (14, 'Mona', 'Abbott', 'dispenser', 3, 2, 34625);

CREATE TABLE Customer (
  CustomerId INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  DateOfBirth DATE,
  City TEXT,
  Phone TEXT,
  Insurer TEXT
);
INSERT INTO Customer VALUES
  (1, 'Noel', 'Archer', '1997-02-04', 'Glasgow', '555-0187', 'Medicash'),
  (2, 'Elif', 'Nair', '1976-05-27', 'York', '555-0167', 'Medicash'),
  (3, 'Gus', 'Ibarra', '1974-05-15', 'Bath', '555-0163', 'Medicash'),
  (4, 'Ada', 'Farrow', '1982-05-18', 'London', '555-0152', 'VisionPlus'),
  (5, 'Sami', 'Iyer', '1972-05-26', 'Bath', '555-0151', 'Medicash'),
  (6, 'Nora', 'Costa', '1998-05-14', 'Derby', '555-0156', 'VisionPlus'),
  (7, 'Kofi', 'Kowal', '1979-01-07', 'Bristol', '555-0185', 'VisionPlus'),
  (8, 'Dev', 'Baptiste', '1986-10-25', 'York', '555-0164', 'VisionPlus'),
  (9, 'Zane', 'Doyle', '1981-12-28', 'Leeds', '555-0177', 'VisionPlus'),
  (10, 'Hugo', 'Sato', '1977-02-19', 'London', '555-0183', NULL);

CREATE TABLE Label (
  LabelId INTEGER PRIMARY KEY,
  Name TEXT,
  Country TEXT
);
INSERT INTO Label VALUES
  (1, 'Occhio', 'UK'),
  (2, 'Lindgren', 'Spain'),
  (3, 'Bold Eye', 'UK'),
  (4, 'Featherlite', 'Austria'),
  (5, 'Retro Row', 'Italy'),
  (6, 'Kidspecs', 'Italy');

CREATE TABLE Frame (
  FrameId INTEGER PRIMARY KEY,
  Model TEXT,
  LabelId INTEGER REFERENCES Label (LabelId),
  Material TEXT,
  WeightG INTEGER,
  RetailPrice REAL,
  TradeCost REAL
);
INSERT INTO Frame VALUES
  (1, 'Aviator 2', 5, 'titanium', 19, 339.71, 244.1),
  (2, 'Round Tortoise', 1, 'titanium', 22, 167.74, 69.67),
  (3, 'Slimline', 6, 'acetate', 26, 130.53, 96.95),
  (4, 'Cat Eye', 4, 'acetate', 40, 245.82, 109.53),
  (5, 'Flexi Junior', 5, 'acetate', 21, 214.35, 116.65),
  (6, 'Rimless Air', 1, 'steel', 24, 285.49, 141.37),
  (7, 'Square One', 1, 'steel', 27, 40.79, 30.63),
  (8, 'Clubhouse', 5, 'acetate', 16, 391.88, 271.65),
  (9, 'Half Moon', 2, 'steel', 11, 264.21, 110.34);

CREATE TABLE Dispense (
  DispenseId INTEGER PRIMARY KEY,
  CustomerId INTEGER REFERENCES Customer (CustomerId),
  FrameId INTEGER REFERENCES Frame (FrameId),
  ServedBy INTEGER REFERENCES Clinician (ClinicianId),
  OrderedOn DATE,
  ReadyOn DATE,
  LensType TEXT,
  LensPrice REAL,
  TotalPaid REAL,
  WasRemade INTEGER
);
INSERT INTO Dispense VALUES
  (1, 7, 6, 3, '2024-05-14', '2024-06-09', 'varifocal', 244.98, 122.49, 1),
  (2, 1, 5, 2, '2025-05-20', '2025-05-29', 'bifocal', 56.79, 404.47, 0),
  (3, 6, 3, 6, '2025-05-31', '2025-06-25', 'varifocal', 89.65, 698.53, 1),
  (4, 5, 2, 4, '2024-06-18', '2024-06-23', 'varifocal', 124.37, 589.59, 1),
  (5, 8, 8, 11, '2025-06-12', '2025-06-26', 'bifocal', 378.68, 522.57, 1),
  (6, 3, 8, 10, '2024-06-04', NULL, 'single vision', 79.94, 93.96, 1),
  (7, 5, 5, 6, '2021-12-14', NULL, 'bifocal', 278.7, 287.67, 1),
  (8, 2, 4, 8, '2025-04-27', '2025-04-30', 'varifocal', 106.33, 756.48, 0),
  (9, 3, 1, 5, '2024-02-08', '2024-02-13', 'single vision', 345.84, 529.6, 1),
  (10, 6, 1, 5, '2025-04-22', '2025-04-29', 'varifocal', 222.32, 747.84, 1),
  (11, 2, 7, 3, '2025-02-20', NULL, 'bifocal', 197.21, 739.25, 1),
  (12, 2, 2, 11, '2024-03-13', NULL, 'varifocal', 226.44, 406.86, 1),
  (13, 5, 2, 4, '2024-12-04', NULL, 'varifocal', 69.36, 497.98, 0),
  (14, 6, 3, 9, '2025-05-25', '2025-06-24', 'single vision', 378.44, 682.47, 0),
  (15, 8, 6, 9, '2025-06-09', '2025-06-16', 'bifocal', 320.59, 132.3, 0),
  (16, 2, 3, 5, '2024-05-08', '2024-06-04', 'bifocal', 193.65, 148.52, 1),
  (17, 9, 6, 6, '2025-06-06', '2025-06-27', 'varifocal', 315.76, 152.58, 1),
  (18, 9, 3, 3, '2024-07-12', '2024-07-22', 'single vision', 71.81, 599.49, 0),
  (19, 6, 3, 1, '2025-05-09', NULL, 'single vision', 220.0, 164.18, 1),
  (20, 8, 6, 4, '2025-06-11', '2025-06-12', 'varifocal', 130.49, 518.71, 0);
