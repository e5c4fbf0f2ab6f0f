CREATE TABLE Harbours (
  Code TEXT PRIMARY KEY,
  HarbourName TEXT,
  Island TEXT,
  Berths INTEGER
);
INSERT INTO Harbours VALUES
  ('KLM', 'Stavik', 'Mainland', 4),
  ('STV', 'Kilmar', 'Skarra', 2),
  ('ORN', 'Oran Bay', 'Lewin', 6),
  ('BRY', 'Bray Head', 'Mainland', 1),
  ('TUL', 'Tully', 'Lewin', 6);

CREATE TABLE Vessels (
  VesselId INTEGER PRIMARY KEY,
  VesselName TEXT,
  PassengerLimit INTEGER,
  Built INTEGER
);
INSERT INTO Vessels VALUES
  (1, 'Puffin', 508, 1998),
  (2, 'Sea Lark', 410, 2012),
  (3, 'Northern Maid', 652, 2018),
  (4, 'Grey Seal', 987, 2002);

CREATE TABLE Sailings (
  SailingNo INTEGER PRIMARY KEY,
  Origin TEXT REFERENCES Harbours(Code),
  Dest TEXT REFERENCES Harbours(Code),
  Vessel INTEGER REFERENCES Vessels(VesselId),
  SailDate TEXT,
  Minutes INTEGER,
  Cancelled TEXT
);
INSERT INTO Sailings VALUES
  (1, 'KLM', 'ORN', 3, '2025-02-15', 56, 'N'),
  (2, 'ORN', 'STV', 2, '2022-02-17', 115, 'N'),
  (3, 'BRY', 'BRY', 1, '2024-07-26', 154, 'N'),
  (4, 'ORN', 'STV', 1, '2022-03-03', 254, 'N'),
  (5, 'STV', 'BRY', 3, '2023-08-16', 90, 'Y'),
  (6, 'KLM', 'BRY', 3, '2025-06-28', 62, 'N'),
  (7, 'KLM', 'ORN', 2, '2025-12-01', 127, 'N'),
  (8, 'ORN', 'ORN', 2, '2021-06-03', 288, 'N');

CREATE TABLE Tickets (
  TicketNo INTEGER PRIMARY KEY,
  Sailing INTEGER REFERENCES Sailings(SailingNo),
  Passenger TEXT,
  FareType TEXT,
  Fare REAL
);
INSERT INTO Tickets VALUES
  (1, 7, 'Mina Alder', 'senior', 76.36),
  (2, 2, 'Tessa Quill', 'child', 60.44),
  (3, 1, 'Tessa Ibarra', 'adult', 25.77),
  (4, 3, 'Ines Lindt', 'child', 76.73),
  (5, 5, 'Ines Joshi', 'child', 23.18),
  (6, 2, 'Otto Nakata', 'child', 34.07),
  (7, 7, 'Cleo Kemp', 'adult', 76.06),
  (8, 1, 'Owen Gale', 'child', 76.28);
