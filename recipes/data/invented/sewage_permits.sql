CREATE TABLE Facilities (
  "Facility ID" INTEGER PRIMARY KEY,
  "Facility Name" TEXT,
  Sector TEXT,
  City TEXT,
  "No of Employees" INTEGER
);
INSERT INTO Facilities VALUES
  (1, 'Cobalt Plant', 'brewing', 'Quito', 1793),
  (2, 'Vesper Plant', 'brewing', 'Quito', 1169),
  (3, 'Harbor Plant', 'plating', 'Osaka', 1030),
  (4, 'Garnet Plant', 'plating', 'Graz', 904),
  (5, 'Indigo Plant', 'textiles', 'Osaka', 338),
  (6, 'Ember Plant', 'brewing', 'Graz', 1520),
  (7, 'Beacon Plant', 'textiles', 'Quito', 878);

CREATE TABLE Pollutants (
  Code TEXT PRIMARY KEY,
  Pollutant TEXT,
  "Legal Limit" INTEGER
);
INSERT INTO Pollutants VALUES
  ('NH', 'Ammonia', 100),
  ('PB', 'Chloride', 4),
  ('CL', 'Lead', 175),
  ('ZN', 'Zinc', 36);

CREATE TABLE Discharges (
  "Facility ID" INTEGER,
  Code TEXT,
  "Measured Level" INTEGER,
  "Sample Year" INTEGER,
  FOREIGN KEY ("Facility ID") REFERENCES Facilities ("Facility ID"),
  FOREIGN KEY (Code) REFERENCES Pollutants (Code)
);
INSERT INTO Discharges VALUES
  (6, 'PB', 358, 2022),
  (3, 'PB', 227, 2022),
  (1, 'CL', 390, 2024),
  (1, 'CL', 186, 2021),
  (6, 'NH', 106, 2021),
  (2, 'PB', 142, 2021),
  (3, 'PB', 131, 2021);

CREATE TABLE Penalties (
  "Penalty ID" INTEGER PRIMARY KEY,
  "Facility ID" INTEGER,
  Amount INTEGER,
  Paid TEXT,
  FOREIGN KEY ("Facility ID") REFERENCES Facilities ("Facility ID")
);
INSERT INTO Penalties VALUES
  (1, 4, 81623, 'N'),
  (2, 6, 8637, 'N'),
  (3, 1, 63699, 'N'),
  (4, 6, 64972, 'Y'),
  (5, 2, 62406, 'N'),
  (6, 3, 23965, 'N'),
  (7, 1, 65848, 'N');
