CREATE TABLE Buildings (
  building_id INTEGER PRIMARY KEY,
  building_name TEXT,
  street_address TEXT,
  floors INTEGER,
  owner_name TEXT
);
INSERT INTO Buildings VALUES
  (1, 'Alder Tower', '80 Lomax Road', 38, 'Yara Norvik'),
  (2, 'Onyx Tower', '80 Lomax Lane', 4, 'Vera Galt'),
  (3, 'Nimbus Tower', '66 Jarrow Street', 13, 'Sami Tarn'),
  (4, 'Cobalt Tower', '59 Ivers Street', 24, 'Yara Aldren'),
  (5, 'Zephyr Tower', '45 Galt Lane', 47, 'Priya Tarn'),
  (6, 'Beacon Tower', '143 Varga Road', 59, 'Sami Lomax'),
  (7, 'Saffron Tower', '31 Elvik Lane', 41, 'Farid Varga'),
  (8, 'Pebble Tower', '17 Corvale Street', 13, 'Sami Quarrie');

CREATE TABLE Lifts (
  lift_id INTEGER PRIMARY KEY,
  building_id INTEGER,
  brand TEXT,
  max_load INTEGER,
  speed REAL,
  install_year INTEGER,
  FOREIGN KEY (building_id) REFERENCES Buildings (building_id)
);
INSERT INTO Lifts VALUES
  (1, 1, 'Ascenda', 2357, 2.7, 2003),
  (2, 6, 'Vertix', 1499, 3.7, 2015),
  (3, 5, 'Hoistwell', 1156, 4.0, 2020),
  (4, 5, 'Vertix', 1257, 2.6, 1996),
  (5, 1, 'Ascenda', 862, 0.5, 1987),
  (6, 3, 'Ascenda', 969, 2.1, 1997),
  (7, 7, 'Vertix', 1331, 4.3, 2003);

CREATE TABLE Mechanics (
  mechanic_id INTEGER PRIMARY KEY,
  first_name TEXT,
  middle_name TEXT,
  last_name TEXT,
  mobile_number TEXT,
  home_phone TEXT
);
INSERT INTO Mechanics VALUES
  (1, 'Farid', 'Edith', 'Elvik', '555-0135', '555-0143'),
  (2, 'Dario', 'Sami', 'Rudd', '555-0143', '555-0157'),
  (3, 'Edith', 'Greta', 'Jarrow', '555-0112', '555-0173'),
  (4, 'Quinn', 'Ines', 'Farrowe', '555-0100', '555-0187'),
  (5, 'Bram', 'Priya', 'Pellow', '555-0137', '555-0184'),
  (6, 'Hugo', 'Noor', 'Selwin', '555-0125', '555-0125'),
  (7, 'Rosa', 'Hugo', 'Tarn', '555-0131', '555-0167');

CREATE TABLE Repairs (
  repair_id INTEGER PRIMARY KEY,
  lift_id INTEGER,
  fixed_by INTEGER,
  repair_date DATE,
  charge INTEGER,
  other_details TEXT,
  FOREIGN KEY (lift_id) REFERENCES Lifts (lift_id),
  FOREIGN KEY (fixed_by) REFERENCES Mechanics (mechanic_id)
);
INSERT INTO Repairs VALUES
  (1, 5, 5, '2024-02-19', 2163, 'door sensor'),
  (2, 5, 5, '2023-01-15', 591, 'door stuck'),
  (3, 1, 6, '2019-08-11', 2380, 'door sensor'),
  (4, 6, 2, '2022-04-24', 1328, 'door sensor'),
  (5, 2, 5, '2025-11-07', 1840, 'cable worn'),
  (6, 1, 6, '2021-01-28', 2269, 'door sensor');
