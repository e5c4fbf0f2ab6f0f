CREATE TABLE Handset (
  HandsetId INTEGER PRIMARY KEY,
  Brand TEXT,
  ModelName TEXT,
  ScreenInches REAL,
  ReleaseYear INTEGER,
  LaunchPrice INTEGER
);
INSERT INTO Handset VALUES
  (1, 'Orbis', 'Quill 5', 6.6, 2024, 1048),
  (2, 'Orbis', 'Fable 5', 5.5, 2018, 1077),
  (3, 'Orbis', 'Juniper 5', 4.5, 2024, 220),
  (4, 'Orbis', 'Kestrel 5', 6.5, 2021, 520),
  (5, 'Nuvo', 'Thistle 5', 5.0, 2020, 380),
  (6, 'Kite', 'Cobalt 5', 6.2, 2020, 1061),
  (7, 'Nuvo', 'Zephyr 5', 5.3, 2018, 999),
  (8, 'Nuvo', 'Nimbus 5', 5.5, 2022, 216);

CREATE TABLE Tech (
  TechId INTEGER PRIMARY KEY,
  TechName TEXT,
  Kiosk TEXT,
  Age INTEGER
);
INSERT INTO Tech VALUES
  (1, 'Otto Marrin', 'Station', 46),
  (2, 'Dario Selwin', 'Campus', 21),
  (3, 'Ines Brisk', 'Mall', 54),
  (4, 'Dario Ivers', 'Campus', 55),
  (5, 'Umar Farrowe', 'Station', 49),
  (6, 'Tessa Kestrin', 'Station', 31),
  (7, 'Ines Selwin', 'Campus', 58);

CREATE TABLE Ticket (
  TicketId INTEGER PRIMARY KEY,
  HandsetId INTEGER,
  TechId INTEGER,
  Fault TEXT,
  PartsCost INTEGER,
  LabourCost INTEGER,
  UnderWarranty TEXT,
  Opened DATE,
  Closed DATE,
  FOREIGN KEY (HandsetId) REFERENCES Handset (HandsetId),
  FOREIGN KEY (TechId) REFERENCES Tech (TechId)
);
INSERT INTO Ticket VALUES
  (1, 7, 1, 'battery', 104, 41, 'T', '2020-11-25', '2025-06-04'),
  (2, 6, 1, 'screen', 201, 32, 'F', '2020-05-06', '2024-09-09'),
  (3, 5, 2, 'water damage', 23, 56, 'T', '2020-12-13', '2021-12-18'),
  (4, 7, 6, 'water damage', 140, 47, 'T', '2023-01-06', '2020-12-12'),
  (5, 2, 5, 'screen', 105, 76, 'T', '2021-03-26', '2021-06-17'),
  (6, 1, 5, 'water damage', 225, 65, 'F', '2023-02-28', NULL);
