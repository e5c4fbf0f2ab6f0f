CREATE TABLE Forests (
  Forest_ID INTEGER PRIMARY KEY,
  Forest_Name TEXT,
  Hectares INTEGER,
  Ownership TEXT,
  Region TEXT
);
INSERT INTO Forests VALUES
  (1, 'Indigo Wood', 7228, 'state', 'East'),
  (2, 'Umber Wood', 5417, 'trust', 'East'),
  (3, 'Quill Wood', 8766, 'private', 'Highland'),
  (4, 'Zephyr Wood', 3636, 'private', 'West'),
  (5, 'Beacon Wood', 6974, 'trust', 'West'),
  (6, 'Onyx Wood', 6534, 'state', 'Highland');

CREATE TABLE Hauliers (
  Haulier_ID INTEGER PRIMARY KEY,
  Company_Name TEXT,
  Number_of_Trucks INTEGER,
  Phone TEXT
);
INSERT INTO Hauliers VALUES
  (1, 'Ember Haulage', 15, '555-0159'),
  (2, 'Cobalt Haulage', 38, '555-0133'),
  (3, 'Juniper Haulage', 1, '555-0157'),
  (4, 'Meadow Haulage', 13, '555-0115'),
  (5, 'Pebble Haulage', 13, '555-0137'),
  (6, 'Ripple Haulage', 40, '555-0118'),
  (7, 'Onyx Haulage', 38, '555-0123');

CREATE TABLE Loads (
  Load_ID INTEGER PRIMARY KEY,
  Cut_From INTEGER,
  Carried_By INTEGER,
  Species TEXT,
  Gross_Weight INTEGER,
  Tare_Weight INTEGER,
  Moisture REAL,
  Arrival_Date TEXT,
  FOREIGN KEY (Cut_From) REFERENCES Forests (Forest_ID),
  FOREIGN KEY (Carried_By) REFERENCES Hauliers (Haulier_ID)
);
INSERT INTO Loads VALUES
  (1, 1, 5, 'larch', 33, 11, 22.2, '2022-08-04'),
  (2, 3, 4, 'larch', 29, 11, 47.9, '2025-01-23'),
  (3, 4, 3, 'spruce', 38, 12, 28.6, '2021-10-12'),
  (4, 2, 1, 'oak', 26, 14, 19.7, '2025-01-11'),
  (5, 4, 2, 'oak', 41, 16, 31.4, '2022-09-15'),
  (6, 5, 1, 'spruce', 38, 14, 26.5, '2024-01-25'),
  (7, 2, 6, 'larch', 20, 14, 47.3, '2022-07-16');
