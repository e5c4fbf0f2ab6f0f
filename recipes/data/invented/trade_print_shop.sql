CREATE TABLE Operator (
  OperatorId INTEGER PRIMARY KEY,
  LastName TEXT,
  FirstName TEXT,
  Title TEXT,
  AnswersTo INTEGER REFERENCES Operator (OperatorId),
  BirthDate DATE,
  HireDate DATE,
  City TEXT,
  Phone TEXT
);
INSERT INTO Operator VALUES
  (1, 'Pace', 'Dario', 'Finisher', NULL, '1987-02-08', '2024-12-12', 'Dublin', '555-0147'),
  (2, 'Costa', 'Dev', 'Estimator', 1, '1983-01-16', '2023-12-24', 'Galway', '555-0189'),
  (3, 'Novak', 'Zane', 'Works Manager', 1, '1979-07-07', '2025-05-20', 'Galway', '555-0147'),
  (4, 'Moreau', 'Lena', 'Finisher', 3, '1991-04-04', '2022-06-04', 'Cork', '555-0118'),
  (5, 'Jansen', 'Emil', 'Works Manager', 1, '1999-02-16', '2022-07-26', 'Dublin', '555-0188'),
  (6, 'Zeller', 'Ines', 'Finisher', 3, '1971-04-05', '2024-01-18', 'Cork', '555-0153'),
  (7, 'Quinn', 'Pia', 'Works Manager', 1, '1985-06-30', '2022-08-03', 'Dublin', '555-0186'),
  (8, 'Petrov', 'Pavel', 'Finisher', 1, '1995-05-23', '2024-01-12', 'Dublin', '555-0166'),
  (9, 'Haddad', 'Greta', 'Finisher', 1, '1975-12-23', '2023-10-29', 'Galway', '555-0145'),
  (10, 'Brandt', 'Bea', 'Estimator', 1, '1978-12-12', '2023-07-14', 'Cork', '555-0116'),
  (11, 'Abbott', 'Vera', 'Press Operator', 3, '1994-03-27', '2023-07-14', 'Galway', '555-0169');

CREATE TABLE Account (
  AccountId INTEGER PRIMARY KEY,
  Organisation TEXT,
  ContactName TEXT,
  Address TEXT,
  City TEXT,
  Country TEXT,
  Fax TEXT,
  EstimatorId INTEGER REFERENCES Operator (OperatorId)
);
INSERT INTO Account VALUES
  (1, 'Fenwick Dental', 'Gus Sato', '68 Thistle Road', 'Calgary', 'Canada', '555-0114', 1),
  (2, 'Oakfield Supply', 'Farid Jansen', '173 Thistle Road', 'Vienna', 'Austria', '555-0162', 3),
  (3, 'Kestrel Brothers', 'Hana Doyle', '158 Oakfield Lane', 'Berlin', 'Germany', NULL, 10),
  (4, 'Upland Brothers', 'Carla Eze', '109 Pinnacle Street', 'Chicago', 'USA', '555-0161', 5),
  (5, 'Juniper Works', 'Zane Rahman', '138 Quayside Road', 'Vienna', 'Austria', '555-0136', 9),
  (6, 'Summit Works', 'Kofi Varga', '173 Harbour Lane', 'Calgary', 'Canada', NULL, 8),
  (7, 'Harbour Supply', 'Elif Farrow', '97 Foxglove Road', 'Cork', 'Ireland', '555-0171', 9),
  (8, 'Yarrow Ltd', 'Ines Costa', '113 Kestrel Street', 'Chicago', 'USA', '555-0174', 6),
  (9, 'Cobalt Ltd', 'Jonas Kowal', '108 Vantage Road', 'Paris', 'France', '555-0188', 7),
  (10, 'Redfern Group', 'Tara Fontaine', '177 Ironbridge Street', 'Turku', 'Finland', '555-0114', 1),
  (11, 'Alder Trading', 'Kira Mensah', '83 Quayside Lane', 'Oslo', 'Norway', NULL, 5),
  (12, 'Brightwater Ltd', 'Bea Moreau', '138 Larch Road', 'Vienna', 'Austria', '555-0123', 4),
  (13, 'Quayside Services', 'Vera Nair', '120 Granite Street', 'Galway', 'Ireland', '555-0125', 5),
  (14, 'Newhaven Group', 'Greta Horvat', '147 Brightwater Street', 'Chicago', 'USA', '555-0156', 6);

CREATE TABLE Press (
  PressId INTEGER PRIMARY KEY,
  Name TEXT,
  Process TEXT,
  SheetsPerHour INTEGER,
  InstalledOn DATE
);
INSERT INTO Press VALUES
  (1, 'Big Blue', 'letterpress', 9691, '2023-10-16'),
  (2, 'Indigo One', 'digital', 1876, '2025-06-10'),
  (3, 'Riso', 'letterpress', 6237, '2025-04-30'),
  (4, 'Wide Roll', 'litho', 4391, '2024-02-29'),
  (5, 'Old Platen', 'litho', 3223, '2025-05-04'),
  (6, 'Sprinter', 'digital', 3572, '2024-02-11');

CREATE TABLE Paper (
  PaperId INTEGER PRIMARY KEY,
  Name TEXT,
  Gsm INTEGER,
  CostPerSheet REAL,
  IsRecycled INTEGER
);
INSERT INTO Paper VALUES
  (1, 'Silk 150', 138, 0.48, 0),
  (2, 'Kraft Brown', 194, 0.57, 0),
  (3, 'Laid Ivory', 161, 0.43, 1),
  (4, 'Gloss 300', 236, 0.15, 1),
  (5, 'Bond 80', 94, 0.5, 1),
  (6, 'Cotton Rag', 137, 0.62, 0),
  (7, 'Eco Matt', 342, 0.45, 0);

CREATE TABLE Job (
  JobId INTEGER PRIMARY KEY,
  AccountId INTEGER REFERENCES Account (AccountId),
  PressId INTEGER REFERENCES Press (PressId),
  PaperId INTEGER REFERENCES Paper (PaperId),
  Item TEXT,
  Copies INTEGER,
  ReceivedOn DATE,
  DueOn DATE,
  RunSeconds INTEGER,
  Quoted REAL,
  Billed REAL
);
INSERT INTO Job VALUES
  (1, 11, 6, 5, 'booklets', 12329, '2025-06-12', '2025-07-10', 7757, 1506.23, 998.15),
  (2, 1, 2, 2, 'flyers', 8219, '2024-07-28', '2024-08-13', 5037, 519.04, NULL),
  (3, 12, 1, 4, 'flyers', 15657, '2021-08-01', '2021-08-24', 1452, 199.2, 2587.56),
  (4, 12, 3, 7, 'business cards', 17540, '2023-11-28', '2023-12-14', 6520, 289.5, 234.6),
  (5, 10, 2, 6, 'posters', 13621, '2025-01-31', '2025-02-04', 9044, 2203.77, NULL),
  (6, 5, 2, 3, 'business cards', 18283, '2024-03-27', '2024-04-15', 7203, 2569.9, 994.0),
  (7, 8, 1, 7, 'flyers', 2267, '2025-06-08', '2025-06-09', 321, 482.57, 2851.93),
  (8, 13, 4, 3, 'business cards', 5209, '2025-04-05', '2025-04-16', 5262, 2311.08, NULL),
  (9, 3, 3, 7, 'posters', 5044, '2023-09-10', '2023-10-06', 4622, 746.84, NULL),
  (10, 4, 5, 2, 'flyers', 7885, '2023-07-01', '2023-07-19', 2861, 180.46, 970.46),
  (11, 1, 6, 5, 'booklets', 18112, '2024-01-24', '2024-02-11', 11269, 202.89, 1845.39),
  (12, 7, 3, 2, 'booklets', 8073, '2024-02-21', '2024-03-20', 9007, 1494.49, NULL),
  (13, 2, 6, 6, 'flyers', 4284, '2025-06-07', '2025-07-07', 10703, 293.39, 2602.6),
  (14, 10, 6, 7, 'business cards', 693, '2024-05-06', '2024-05-24', 10757, 255.78, 399.29),
  (15, 8, 6, 4, 'business cards', 614, '2024-08-07', '2024-08-15', 2308, 2859.68, 2724.46),
  (16, 6, 5, 6, 'business cards', 7422, '2025-04-05', '2025-04-14', 1870, 2851.58, 1369.88),
  (17, 3, 5, 3, 'flyers', 10633, '2022-02-12', '2022-03-11', 7022, 200.17, 889.18),
  (18, 9, 2, 5, 'booklets', 12812, '2024-10-02', '2024-10-28', 13339, 951.13, 2190.97),
  (19, 1, 5, 6, 'posters', 19748, '2025-06-13', '2025-07-12', 4745, 2853.01, NULL),
  (20, 8, 6, 6, 'posters', 19163, '2023-09-01', '2023-09-06', 11795, 2466.98, 266.29);

CREATE TABLE Receipt (
  ReceiptId INTEGER PRIMARY KEY,
  JobId INTEGER REFERENCES Job (JobId),
  ReceivedOn DATE,
  Method TEXT,
  Amount REAL
);
INSERT INTO Receipt VALUES
  (1, 1, '2021-03-18', 'cheque', 740.23),
  (2, 7, '2025-05-28', 'cheque', 1650.95),
  (3, 10, '2024-05-07', 'cheque', 1373.67),
  (4, 1, '2024-12-22', 'bank transfer', 1927.09),
  (5, 9, '2025-05-22', 'card', 90.71),
  (6, 2, '2025-03-12', 'bank transfer', 1941.1),
  (7, 16, '2025-05-06', 'bank transfer', 410.91),
  (8, 3, '2022-12-20', 'card', 175.67),
  (9, 12, '2025-05-13', 'card', 1851.27),
  (10, 10, '2025-06-10', 'bank transfer', 1758.5),
  (11, 15, '2023-07-01', 'cheque', 1042.19),
  (12, 3, '2024-04-23', 'card', 1429.47),
  (13, 1, '2024-01-12', 'bank transfer', 1381.12),
  (14, 14, '2023-09-29', 'bank transfer', 645.5),
  (15, 8, '2023-08-26', 'cheque', 498.17),
  (16, 12, '2023-10-21', 'bank transfer', 1507.24),
  (17, 9, '2024-06-18', 'cheque', 187.06),
  (18, 2, '2025-05-20', 'cheque', 93.8),
  (19, 4, '2023-12-15', 'cheque', 1740.19),
  (20, 4, '2025-06-11', 'cheque', 1957.46);
