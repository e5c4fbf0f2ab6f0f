CREATE TABLE Artists (
  ArtistID INTEGER PRIMARY KEY,
  Alias TEXT,
  Specialty TEXT,
  HourlyRate INTEGER,
  YearsTattooing INTEGER
);
INSERT INTO Artists VALUES
  (1, 'Juniper', 'realism', 141, 24),
  (2, 'Indigo', 'lettering', 208, 4),
  (3, 'Willow', 'lettering', 92, 29),
  (4, 'Meadow', 'realism', 174, 24),
  (5, 'Thistle', 'blackwork', 132, 11),
  (6, 'Cobalt', 'blackwork', 179, 20);

CREATE TABLE Clients (
  ClientID INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  DOB DATE,
  Phone TEXT,
  ReferredBy INTEGER,
  FOREIGN KEY (ReferredBy) REFERENCES Clients (ClientID)
);
INSERT INTO Clients VALUES
  (1, 'Jonas', 'Elvik', '1996-11-01', '555-0157', 4),
  (2, 'Vera', 'Kestrin', '1965-01-10', '555-0174', 6),
  (3, 'Sami', 'Ivers', '1992-08-06', '555-0194', 7),
  (4, 'Cleo', 'Aldren', '1961-02-13', '555-0141', 3),
  (5, 'Noor', 'Pellow', '1998-02-07', '555-0175', 4),
  (6, 'Otto', 'Dunmoor', '1992-10-27', '555-0187', 2),
  (7, 'Tessa', 'Wexler', '1999-09-17', '555-0169', 6),
  (8, 'Umar', 'Marrin', '1994-08-14', '555-0127', 7);

CREATE TABLE Sittings (
  SittingID INTEGER PRIMARY KEY,
  ArtistID INTEGER,
  ClientID INTEGER,
  BodyPart TEXT,
  Hours INTEGER,
  Tip INTEGER,
  SittingDate TEXT,
  FOREIGN KEY (ArtistID) REFERENCES Artists (ArtistID),
  FOREIGN KEY (ClientID) REFERENCES Clients (ClientID)
);
INSERT INTO Sittings VALUES
  (1, 3, 5, 'ankle', 4, 5, '2025-01-04'),
  (2, 4, 1, 'arm', 2, 21, '2020-10-14'),
  (3, 5, 1, 'back', 6, 44, '2022-11-28'),
  (4, 1, 6, 'back', 6, 21, '2023-05-05'),
  (5, 4, 6, 'arm', 6, 9, '2019-11-04'),
  (6, 4, 2, 'back', 3, 0, '2019-04-07'),
  (7, 5, 5, 'ankle', 2, 74, '2019-09-06'),
  (8, 1, 6, 'back', 2, 12, '2021-12-26');
