CREATE TABLE Drone (
  Drone_ID INTEGER PRIMARY KEY,
  Model TEXT,
  Manufacturer TEXT,
  Max_Speed INTEGER,
  Battery_Life INTEGER,
  Weight REAL,
  Price INTEGER
);
INSERT INTO Drone VALUES
  (1, 'Harbor X', 'Hexon', 41, 61, 6.7, 3951),
  (2, 'Alder X', 'Volant', 133, 15, 11.6, 2443),
  (3, 'Quill X', 'Skyra', 134, 35, 8.2, 6400),
  (4, 'Umber X', 'Skyra', 87, 67, 7.3, 18735),
  (5, 'Juniper X', 'Hexon', 70, 43, 7.9, 7185),
  (6, 'Nimbus X', 'Hexon', 83, 51, 8.3, 6103);

CREATE TABLE Client (
  Client_ID INTEGER PRIMARY KEY,
  Name TEXT,
  Industry TEXT,
  Headquarter TEXT
);
INSERT INTO Client VALUES
  (1, 'Nimbus Estates', 'farming', 'Austin'),
  (2, 'Lantern Estates', 'insurance', 'Graz'),
  (3, 'Willow Estates', 'farming', 'Austin'),
  (4, 'Drift Estates', 'insurance', 'Basel'),
  (5, 'Ripple Estates', 'insurance', 'Basel'),
  (6, 'Vesper Estates', 'mining', 'Austin');

CREATE TABLE Mission (
  Mission_ID INTEGER PRIMARY KEY,
  Drone_ID INTEGER,
  Client_ID INTEGER,
  Pilot TEXT,
  Hectares INTEGER,
  Photos_Taken INTEGER,
  Date TEXT,
  Success TEXT,
  FOREIGN KEY (Drone_ID) REFERENCES Drone (Drone_ID),
  FOREIGN KEY (Client_ID) REFERENCES Client (Client_ID)
);
INSERT INTO Mission VALUES
  (1, 2, 2, 'Greta Tarn', 373, 1044, '2025-02-22', 'T'),
  (2, 4, 2, 'Kira Brisk', 328, 1707, '2022-05-27', 'T'),
  (3, 4, 3, 'Priya Galt', 469, 5179, '2021-05-19', 'T'),
  (4, 3, 2, 'Farid Dunmoor', 415, 505, '2019-05-13', 'T'),
  (5, 5, 1, 'Greta Brisk', 255, 302, '2022-05-11', 'F'),
  (6, 4, 1, 'Umar Brisk', 875, 5219, '2025-11-03', 'T'),
  (7, 3, 5, 'Edith Aldren', 733, 5902, '2025-10-22', 'F'),
  (8, 4, 5, 'Ada Hollin', 260, 2648, '2023-03-18', 'T');
