CREATE TABLE Vendor (
  VendorKey INTEGER PRIMARY KEY,
  VendorName TEXT,
  Country TEXT,
  SupportPhone TEXT
);
INSERT INTO Vendor VALUES
  (1, 'Optiva', 'Germany', '555-0185'),
  (2, 'Brandt Labs', 'Germany', '555-0123'),
  (3, 'Helix Instruments', 'Norway', '555-0118'),
  (4, 'Quanta', 'Japan', '555-0113'),
  (5, 'Norsk Vakuum', 'Japan', '555-0130'),
  (6, 'Meiko', 'Germany', '555-0130');

CREATE TABLE ProductLine (
  LineKey INTEGER PRIMARY KEY,
  LineName TEXT,
  VendorKey INTEGER REFERENCES Vendor(VendorKey)
);
INSERT INTO ProductLine VALUES
  (1, 'ClearView', 4),
  (2, 'SpinMax', 6),
  (3, 'MassPro', 5),
  (4, 'CryoLine', 3),
  (5, 'SeqOne', 6),
  (6, 'NanoScan', 2),
  (7, 'PhotonX', 3),
  (8, 'ThermoCore', 1);

CREATE TABLE InstrumentType (
  TypeKey INTEGER PRIMARY KEY,
  Name TEXT
);
INSERT INTO InstrumentType VALUES
  (1, 'Microscope'),
  (2, 'Centrifuge'),
  (3, 'Spectrometer'),
  (4, 'Sequencer'),
  (5, 'Cytometer'),
  (6, 'Freezer');

CREATE TABLE Instrument (
  InstrumentKey INTEGER PRIMARY KEY,
  Name TEXT,
  LineKey INTEGER REFERENCES ProductLine(LineKey),
  TypeKey INTEGER REFERENCES InstrumentType(TypeKey),
  PurchaseCost INTEGER,
  PurchaseYear INTEGER,
  PowerWatts INTEGER,
  HourlyRate REAL,
  Room TEXT
);
INSERT INTO Instrument VALUES
  (1, 'Big Blue', 6, 3, 371594, 2025, 2095, 24.14, 'L2'),
  (2, 'Hubble', 5, 6, 45860, 2021, 4440, 81.9, 'G04'),
  (3, 'Whirly', 4, 1, 89685, 2022, 4102, 35.49, 'G04'),
  (4, 'Gandalf', 1, 1, 482979, 2014, 5312, 22.85, 'B12'),
  (5, 'Frosty', 6, 5, 491600, 2024, 4382, 52.45, 'G04'),
  (6, 'Sparky', 4, 5, 196012, 2012, 5852, 123.91, 'L2'),
  (7, 'Atlas', 3, 6, 723567, 2013, 2766, 132.56, 'G04'),
  (8, 'Pascal', 1, 3, 91933, 2011, 3454, 77.22, 'L2'),
  (9, 'Curie', 7, 2, 240946, 2023, 404, 82.78, 'G04'),
  (10, 'Nemo', 2, 6, 50528, 2014, 5014, 41.91, 'G04'),
  (11, 'Bertha', 5, 4, 526598, 2011, 4890, 105.05, 'L2');

CREATE TABLE Faculty (
  FacultyKey INTEGER PRIMARY KEY,
  Name TEXT
);
INSERT INTO Faculty VALUES
  (1, 'Medicine'),
  (2, 'Engineering'),
  (3, 'Life Sciences'),
  (4, 'Chemistry'),
  (5, 'Physics'),
  (6, 'Agriculture');

CREATE TABLE ResearchGroup (
  GroupKey INTEGER PRIMARY KEY,
  Name TEXT,
  FacultyKey INTEGER REFERENCES Faculty(FacultyKey),
  AnnualBudget INTEGER
);
INSERT INTO ResearchGroup VALUES
  (1, 'Cell Dynamics', 3, 301440),
  (2, 'Soft Matter', 4, 269852),
  (3, 'Soil Biome', 2, 667002),
  (4, 'Catalysis', 6, 796103),
  (5, 'Neuro Repair', 6, 105429),
  (6, 'Photonics', 5, 278895),
  (7, 'Plant Immunity', 1, 284789),
  (8, 'Biofilms', 6, 599916);

CREATE TABLE Researcher (
  ResearcherKey INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  GroupKey INTEGER REFERENCES ResearchGroup(GroupKey),
  Position TEXT,
  Email TEXT
);
INSERT INTO Researcher VALUES
  (1, 'Aisha', 'Bello', 2, 'student', 'aisha0@example.org'),
  (2, 'Tomas', 'Ruiz', 1, 'postdoc', 'tomas1@example.org'),
  (3, 'Wen', 'Zhao', 7, 'technician', 'wen2@example.org'),
  (4, 'Carla', 'Neri', 1, 'professor', 'carla3@example.org'),
  (5, 'Idris', 'Kamal', 5, 'technician', 'idris4@example.org'),
  (6, 'Maja', 'Sand', 3, 'professor', 'maja5@example.org'),
  (7, 'Noel', 'Frey', 4, 'professor', 'noel6@example.org'),
  (8, 'Sunita', 'Iyer', 3, 'student', 'sunita7@example.org'),
  (9, 'Erik', 'Holm', 6, 'student', 'erik8@example.org');

CREATE TABLE Booking (
  BookingKey INTEGER PRIMARY KEY,
  InstrumentKey INTEGER REFERENCES Instrument(InstrumentKey),
  ResearcherKey INTEGER REFERENCES Researcher(ResearcherKey),
  StartTime DATETIME,
  DurationMinutes INTEGER,
  Charge REAL,
  Samples INTEGER,
  Status TEXT
);
INSERT INTO Booking VALUES
  (1, 7, 6, '2025-01-21 14:13:00', 358, 888.77, 71, 'no-show'),
  (2, 6, 3, '2025-05-05 12:49:00', 486, 186.66, 51, 'cancelled'),
  (3, 1, 1, '2025-04-13 08:23:00', 215, 589.2, 60, 'no-show'),
  (4, 7, 4, '2024-05-22 16:33:00', 33, 124.95, 49, 'completed'),
  (5, 8, 8, '2024-01-23 20:12:00', 331, 24.44, 78, 'cancelled'),
  (6, 8, 5, '2025-03-28 16:04:00', 368, 498.45, 43, 'no-show'),
  (7, 2, 5, '2024-08-12 14:23:00', 123, 862.41, 10, 'no-show'),
  (8, 10, 8, '2024-07-01 18:23:00', 108, 673.32, 24, 'no-show'),
  (9, 9, 3, '2022-11-26 20:46:00', 470, 446.3, 22, 'cancelled'),
  (10, 4, 2, '2024-12-10 14:56:00', 17, 798.8, 94, 'cancelled'),
  (11, 3, 8, '2024-04-18 07:13:00', 465, 320.92, 24, 'no-show'),
  (12, 1, 3, '2023-02-03 21:11:00', 584, 56.63, 54, 'completed'),
  (13, 6, 1, '2023-01-15 16:36:00', 224, 412.6, 66, 'no-show'),
  (14, 5, 4, '2024-07-21 17:05:00', 478, 374.55, 57, 'completed'),
  (15, 4, 8, '2025-05-03 13:33:00', 323, 384.48, 20, 'completed'),
  (16, 10, 2, '2025-05-04 20:59:00', 583, 217.41, 55, 'cancelled'),
  (17, 4, 5, '2024-04-11 15:52:00', 181, 485.47, 47, 'cancelled'),
  (18, 8, 7, '2024-05-15 19:42:00', 435, 89.28, 8, 'completed'),
  (19, 2, 3, '2025-02-21 16:13:00', 51, 865.99, 12, 'cancelled'),
  (20, 7, 2, '2024-07-19 09:14:00', 399, 378.08, 49, 'completed');

CREATE TABLE ServiceVisit (
  VisitKey INTEGER PRIMARY KEY,
  InstrumentKey INTEGER REFERENCES Instrument(InstrumentKey),
  VisitDate DATE,
  Cost INTEGER,
  DowntimeHours INTEGER,
  Reason TEXT
);
INSERT INTO ServiceVisit VALUES
  (1, 6, '2024-10-30', 7398, 69, 'calibration'),
  (2, 3, '2022-12-08', 1757, 2, 'calibration'),
  (3, 5, '2025-03-28', 289, 10, 'repair'),
  (4, 9, '2023-05-15', 5436, 55, 'repair'),
  (5, 5, '2024-07-21', 5494, 13, 'calibration'),
  (6, 7, '2022-05-05', 5992, 28, 'upgrade'),
  (7, 7, '2024-03-16', 745, 8, 'calibration'),
  (8, 9, '2024-04-16', 3164, 2, 'calibration'),
  (9, 10, '2024-08-17', 1930, 65, 'upgrade'),
  (10, 1, '2025-01-27', 8913, 104, 'calibration'),
  (11, 10, '2023-12-06', 6278, 67, 'calibration'),
  (12, 1, '2024-02-13', 4329, 35, 'upgrade'),
  (13, 4, '2024-08-24', 6978, 92, 'upgrade'),
  (14, 3, '2022-08-15', 6061, 71, 'repair'),
  (15, 4, '2025-05-26', 626, 30, 'repair'),
  (16, 8, '2024-01-22', 8235, 23, 'upgrade'),
  (17, 2, '2025-03-16', 3417, 37, 'calibration'),
  (18, 1, '2023-05-17', 8985, 35, 'upgrade'),
  (19, 5, '2024-03-23', 4499, 112, 'repair'),
  (20, 8, '2024-08-06', 8212, 97, 'repair');
