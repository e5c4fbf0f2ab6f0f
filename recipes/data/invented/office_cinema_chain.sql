CREATE TABLE Cinema (
  CinemaID INTEGER PRIMARY KEY,
  Name TEXT,
  Town TEXT,
  NumScreens INTEGER
);
INSERT INTO Cinema VALUES
  (1, 'Starlight', 'Oslo', 11),
  (2, 'Regal Quay', 'Osaka', 13),
  (3, 'The Plaza', 'Leeds', 1),
  (4, 'Corner Screen', 'Porto', 11);

CREATE TABLE Distributor (
  DistributorID INTEGER PRIMARY KEY,
  Name TEXT,
  Country TEXT
);
INSERT INTO Distributor VALUES
  (1, 'Pryce Foods', 'Spain'),
  (2, 'Joshi Partners', 'Spain'),
  (3, 'Castell Works', 'Spain'),
  (4, 'Castell Group', 'India'),
  (5, 'Kemp Media', 'France');

CREATE TABLE Feature (
  FeatureID INTEGER PRIMARY KEY,
  Title TEXT,
  Genre TEXT,
  RuntimeMins INTEGER,
  AgeLimit INTEGER,
  ReleasedBy INTEGER REFERENCES Distributor(DistributorID)
);
INSERT INTO Feature VALUES
  (1, 'Moon Garden', 'comedy', 133, 6, 2),
  (2, 'Red Orchard', 'drama', 127, 7, 2),
  (3, 'Cold Harbour', 'drama', 156, 3, 4),
  (4, 'The Last Tram', 'thriller', 87, 15, 1),
  (5, 'Paper Tigers', 'comedy', 110, 18, 4);

CREATE TABLE Showing (
  ShowingID INTEGER PRIMARY KEY,
  Venue INTEGER REFERENCES Cinema(CinemaID),
  Feature INTEGER REFERENCES Feature(FeatureID),
  ShowDate DATE,
  TicketsSold INTEGER,
  TicketPrice REAL,
  Is3D INTEGER
);
INSERT INTO Showing VALUES
  (1, 2, 3, '2025-06-14', 26, 10.79, 0),
  (2, 1, 1, '2020-06-27', 271, 10.31, 0),
  (3, 3, 4, '2021-05-20', 194, 10.2, 0),
  (4, 1, 2, '2022-02-02', 179, 6.44, 1),
  (5, 2, 1, '2025-07-03', 266, 6.0, 0),
  (6, 1, 3, '2022-03-17', 72, 15.76, 1),
  (7, 3, 2, '2023-07-04', 93, 5.02, 1),
  (8, 2, 2, '2024-05-27', 213, 10.61, 0);
