CREATE TABLE Reservoir (
  Reservoir_ID INTEGER PRIMARY KEY,
  Name TEXT,
  County TEXT,
  Capacity INTEGER,
  Depth INTEGER,
  Completed_Year INTEGER
);
INSERT INTO Reservoir VALUES
  (1, 'Indigo Water', 'Marl', 29736, 73, 1935),
  (2, 'Thistle Water', 'Dene', 78432, 57, 1942),
  (3, 'Beacon Water', 'Ashby', 48017, 41, 1983),
  (4, 'Willow Water', 'Dene', 86257, 5, 1961),
  (5, 'Ember Water', 'Dene', 76458, 63, 1897),
  (6, 'Vesper Water', 'Ashby', 80022, 69, 1981);

CREATE TABLE Plant (
  Plant_ID INTEGER PRIMARY KEY,
  Name TEXT,
  Source INTEGER,
  Households_Served INTEGER,
  Operator TEXT,
  FOREIGN KEY (Source) REFERENCES Reservoir (Reservoir_ID)
);
INSERT INTO Plant VALUES
  (1, 'Willow Works', 2, 15171, 'ClearFlow'),
  (2, 'Meadow Works', 2, 16442, 'AquaNord'),
  (3, 'Juniper Works', 3, 24743, 'ClearFlow'),
  (4, 'Drift Works', 2, 81079, 'Civic'),
  (5, 'Zephyr Works', 1, 18914, 'ClearFlow'),
  (6, 'Beacon Works', 3, 39080, 'AquaNord');

CREATE TABLE Sample (
  Sample_ID INTEGER PRIMARY KEY,
  Plant_ID INTEGER,
  pH REAL,
  Lead_Level REAL,
  Result TEXT,
  Date_Taken DATE,
  FOREIGN KEY (Plant_ID) REFERENCES Plant (Plant_ID)
);
INSERT INTO Sample VALUES
  (1, 5, 6.0, 4.6, 'Pass', '2025-11-24'),
  (2, 4, 8.3, 2.6, 'Fail', '2021-12-02'),
  (3, 1, 6.3, 13.0, 'Fail', '2019-07-23'),
  (4, 3, 7.2, 3.5, 'Pass', '2023-08-03'),
  (5, 2, 7.4, 12.5, 'Pass', '2021-05-02'),
  (6, 2, 7.1, 10.9, 'Pass', '2019-11-13'),
  (7, 1, 8.3, 12.9, 'Pass', '2023-10-25');
