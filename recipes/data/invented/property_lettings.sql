CREATE TABLE Landlords (
  landlord_id INTEGER PRIMARY KEY,
  landlord_name TEXT,
  phone TEXT,
  overseas_yn TEXT
);
INSERT INTO Landlords VALUES
  (1, 'Greta Dunmoor', '555-0148', 'Y'),
  (2, 'Tessa Kestrin', '555-0118', 'Y'),
  (3, 'Sami Wexler', '555-0100', 'N'),
  (4, 'Cleo Pellow', '555-0185', 'N'),
  (5, 'Hugo Norvik', '555-0154', 'Y'),
  (6, 'Dario Kestrin', '555-0184', 'Y'),
  (7, 'Ada Quarrie', '555-0181', 'Y');

CREATE TABLE Ref_Dwelling_Types (
  dwelling_type_code TEXT PRIMARY KEY,
  dwelling_type_name TEXT
);
INSERT INTO Ref_Dwelling_Types VALUES
  ('BG', 'Bungalow'),
  ('FL', 'Flat'),
  ('HS', 'Studio'),
  ('ST', 'House');

CREATE TABLE Dwellings (
  dwelling_id INTEGER PRIMARY KEY,
  landlord_id INTEGER,
  dwelling_type_code TEXT,
  address TEXT,
  room_count INTEGER,
  bathroom_count INTEGER,
  asking_rent INTEGER,
  furnished_yn TEXT,
  FOREIGN KEY (landlord_id) REFERENCES Landlords (landlord_id),
  FOREIGN KEY (dwelling_type_code) REFERENCES Ref_Dwelling_Types (dwelling_type_code)
);
INSERT INTO Dwellings VALUES
  (1, 2, 'FL', '17 Corvale Street', 4, 2, 2281, 'N'),
  (2, 5, 'HS', '38 Farrowe Lane', 3, 1, 2786, 'N'),
  (3, 5, 'FL', '31 Elvik Street', 6, 2, 1268, 'N'),
  (4, 1, 'HS', '31 Elvik Road', 5, 3, 590, 'Y'),
  (5, 3, 'BG', '108 Pellow Road', 4, 2, 1099, 'N'),
  (6, 5, 'FL', '101 Oster Street', 1, 2, 625, 'N');

CREATE TABLE Tenancies (
  tenancy_id INTEGER PRIMARY KEY,
  dwelling_id INTEGER,
  tenant_name TEXT,
  agreed_rent INTEGER,
  start_date DATE,
  end_date DATE,
  FOREIGN KEY (dwelling_id) REFERENCES Dwellings (dwelling_id)
);
INSERT INTO Tenancies VALUES
  (1, 1, 'Hugo Ivers', 1883, '2025-01-01', '2025-05-20'),
  (2, 2, 'Ines Galt', 1575, '2021-06-17', '2020-02-25'),
  (3, 2, 'Jonas Farrowe', 1836, '2022-10-06', '2020-11-15'),
  (4, 4, 'Priya Dunmoor', 955, '2024-04-24', '2023-09-03'),
  (5, 5, 'Vera Oster', 1427, '2023-10-16', NULL),
  (6, 1, 'Kira Wexler', 1332, '2022-08-01', '2025-06-25'),
  (7, 1, 'Noor Elvik', 1418, '2023-06-01', '2020-10-06'),
  (8, 4, 'Otto Farrowe', 1880, '2022-03-22', '2021-07-16');
