CREATE TABLE RadioStation (
  Station_ID INTEGER PRIMARY KEY,
  Call_Name TEXT,
  Frequency REAL,
  Weekly_Listeners INTEGER,
  Owner TEXT
);
INSERT INTO RadioStation VALUES
  (1, 'Wave FM', 99.9, 405103, 'Joshi Labs'),
  (2, 'City Beat', 91.1, 173587, 'Kemp Group'),
  (3, 'Valley Sound', 102.7, 30120, 'Alder Works'),
  (4, 'Gold AM', 99.3, 739548, 'Holt Media');

CREATE TABLE Band (
  Band_ID INTEGER PRIMARY KEY,
  Name TEXT,
  Home_Country TEXT,
  Formed INTEGER,
  Members INTEGER
);
INSERT INTO Band VALUES
  (1, 'Low Orbit', 'Canada', 1993, 7),
  (2, 'Tin Foxes', 'Canada', 1981, 6),
  (3, 'Velvet Ash', 'India', 1977, 3),
  (4, 'The Marrows', 'Mexico', 2008, 4);

CREATE TABLE Tune (
  Tune_ID INTEGER PRIMARY KEY,
  Name TEXT,
  By_Band INTEGER REFERENCES Band(Band_ID),
  Seconds INTEGER,
  Peak_Position INTEGER
);
INSERT INTO Tune VALUES
  (1, 'Undertow', 2, 410, 84),
  (2, 'Slow Burn', 1, 300, 87),
  (3, 'Paper Moon Road', 2, 347, 37),
  (4, 'Bright Wire', 2, 162, 3),
  (5, 'Slow Train', 2, 320, 16);

CREATE TABLE Airplay (
  Station INTEGER REFERENCES RadioStation(Station_ID),
  Tune INTEGER REFERENCES Tune(Tune_ID),
  Week_Of TEXT,
  Spins INTEGER,
  Royalty REAL
);
INSERT INTO Airplay VALUES
  (2, 4, '2020-02-26', 53, 265.2),
  (1, 3, '2020-03-14', 34, 184.7),
  (2, 4, '2024-02-01', 23, 33.1),
  (3, 1, '2025-02-24', 11, 295.3),
  (2, 2, '2025-02-16', 32, 87.6),
  (3, 1, '2022-12-09', 7, 112.9),
  (2, 4, '2023-02-24', 59, 110.1),
  (1, 3, '2022-07-13', 46, 8.6);
