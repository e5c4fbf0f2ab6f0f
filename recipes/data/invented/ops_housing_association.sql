CREATE TABLE estates (
  estate_ref INTEGER PRIMARY KEY,
  estate_name TEXT,
  borough TEXT,
  built_year INTEGER
);
INSERT INTO estates VALUES
  (1, 'Larch Court', 'Northam', 1958),
  (2, 'Weavers Yard', 'Northam', 1963),
  (3, 'Canon Fields', 'Southwick', 1974),
  (4, 'Beacon Rise', 'Easterly', 1955),
  (5, 'Sidings', 'Easterly', 2018),
  (6, 'Maple Cross', 'Southwick', 1963);

CREATE TABLE homes (
  home_ref INTEGER PRIMARY KEY,
  address TEXT,
  estate_ref INTEGER REFERENCES estates(estate_ref),
  dwelling TEXT,
  bedrooms INTEGER,
  weekly_rent REAL,
  energy_band TEXT,
  is_void BOOLEAN
);
INSERT INTO homes VALUES
  (1, '1 Larch Walk', 1, 'flat', 2, 135.0, 'D', 1),
  (2, '4 Loom Street', 5, 'bungalow', 1, 159.7, 'A', 0),
  (3, '9 Canon Way', 1, 'house', 1, 146.85, 'A', 0),
  (4, '12 Beacon Road', 3, 'bungalow', 4, 137.06, 'B', 1),
  (5, '3 Signal Close', 2, 'house', 1, 129.26, 'D', 1),
  (6, '7 Maple Drive', 4, 'flat', 4, 149.96, 'C', 0),
  (7, '15 Loom Street', 2, 'flat', 3, 95.48, 'A', 0),
  (8, '22 Canon Way', 3, 'house', 4, 199.83, 'B', 0),
  (9, '6 Beacon Road', 4, 'bungalow', 2, 177.19, 'C', 0),
  (10, '18 Larch Walk', 5, 'bungalow', 4, 199.26, 'D', 1),
  (11, '2 Signal Close', 2, 'flat', 3, 98.92, 'B', 1),
  (12, '30 Maple Drive', 2, 'house', 3, 138.76, 'C', 1);

CREATE TABLE tenants (
  tenant_ref INTEGER PRIMARY KEY,
  given TEXT,
  surname TEXT,
  home_ref INTEGER REFERENCES homes(home_ref),
  moved_in DATE,
  moved_out DATE,
  household_size INTEGER,
  arrears INTEGER,
  on_benefit BOOLEAN
);
INSERT INTO tenants VALUES
  (1, 'Pat', 'Doyle', 10, '2025-06-13', '2025-09-15', 5, 181, 0),
  (2, 'Greta', 'Petrov', 8, '2024-04-20', '2024-09-17', 2, 1420, 0),
  (3, 'Marco', 'Jansen', 5, '2024-09-25', '2025-04-03', 5, 1248, 0),
  (4, 'Amara', 'Cho', 7, '2025-01-01', '2025-09-30', 5, 1140, 1),
  (5, 'Ines', 'Abbott', 3, '2025-06-12', '2025-09-03', 2, 1243, 1),
  (6, 'Fiona', 'Brandt', 1, '2025-03-15', '2025-08-04', 4, 311, 1),
  (7, 'Jade', 'Rossi', 10, '2025-01-20', '2025-09-26', 5, 1561, 1),
  (8, 'Tariq', 'Eriksen', 1, '2025-06-17', '2025-12-28', 5, 866, 0),
  (9, 'Uma', 'Gill', 8, '2025-05-10', '2025-07-03', 6, 1268, 1),
  (10, 'Aidan', 'Baptiste', 9, '2021-06-02', '2021-08-07', 3, 88, 1),
  (11, 'Wes', 'Moreau', 9, '2025-05-15', NULL, 2, 913, 0),
  (12, 'Nils', 'Yilmaz', 9, '2024-01-13', '2024-10-26', 5, 844, 1),
  (13, 'Kofi', 'Vargas', 10, '2025-02-08', '2025-09-18', 2, 1793, 0),
  (14, 'Chidi', 'Horvat', 7, '2025-05-20', '2025-12-25', 7, 1538, 0);

CREATE TABLE contractors (
  contractor_ref INTEGER PRIMARY KEY,
  firm TEXT,
  trade TEXT,
  callout_fee INTEGER
);
INSERT INTO contractors VALUES
  (1, 'Ironwood Works', 'plumber', 76),
  (2, 'Upland Trading', 'joiner', 104),
  (3, 'Foxglove Supply', 'plumber', 30),
  (4, 'Norcott Partners', 'roofer', 101),
  (5, 'Lumen Supply', 'roofer', 62),
  (6, 'Solace Media', 'joiner', 80),
  (7, 'Yarrow Holdings', 'plumber', 116),
  (8, 'Granite Foods', 'electrician', 118),
  (9, 'Cobalt Works', 'electrician', 93),
  (10, 'Westby Foods', 'electrician', 69),
  (11, 'Vantage Partners', 'plumber', 118),
  (12, 'Oakhill Group', 'electrician', 120),
  (13, 'Alder Supply', 'joiner', 85),
  (14, 'Everly Labs', 'roofer', 43);

CREATE TABLE repairs (
  repair_ref INTEGER PRIMARY KEY,
  home_ref INTEGER REFERENCES homes(home_ref),
  contractor_ref INTEGER REFERENCES contractors(contractor_ref),
  problem TEXT,
  urgency TEXT,
  raised DATE,
  completed DATE,
  quoted REAL,
  final_cost REAL
);
INSERT INTO repairs VALUES
  (1, 5, 8, 'broken lock', 'emergency', '2023-09-15', '2023-10-15', 651.56, 457.64),
  (2, 9, 11, 'damp', 'routine', '2025-06-18', NULL, 489.87, 1143.32),
  (3, 6, 9, 'broken lock', 'urgent', '2024-04-05', NULL, 110.12, 1515.55),
  (4, 5, 12, 'no heating', 'emergency', '2025-06-14', '2025-07-06', 309.11, 1120.62),
  (5, 11, 7, 'leak', 'emergency', '2025-06-06', '2025-06-21', 1481.64, 1792.72),
  (6, 5, 6, 'damp', 'urgent', '2023-06-10', '2023-06-21', 618.57, 485.54),
  (7, 5, 4, 'leak', 'urgent', '2025-06-17', '2025-06-30', 158.77, 1772.54),
  (8, 3, 9, 'broken lock', 'urgent', '2021-12-24', '2022-01-09', 871.17, 300.57),
  (9, 2, 4, 'leak', 'routine', '2025-06-17', '2025-07-11', 531.31, 1460.18),
  (10, 3, 8, 'no heating', 'routine', '2025-05-25', '2025-06-23', 1309.57, 975.47),
  (11, 9, 12, 'damp', 'emergency', '2024-04-05', '2024-04-19', 1331.93, 721.85),
  (12, 9, 12, 'broken lock', 'emergency', '2022-08-16', '2022-09-15', 809.04, 114.46),
  (13, 2, 13, 'broken lock', 'emergency', '2024-02-11', NULL, 151.25, 1043.53),
  (14, 6, 7, 'no heating', 'routine', '2021-06-21', '2021-07-04', 1153.6, 924.72),
  (15, 1, 8, 'leak', 'emergency', '2025-04-20', NULL, 807.37, 1299.73),
  (16, 10, 9, 'no heating', 'urgent', '2025-02-21', '2025-02-27', 1437.28, 1723.16),
  (17, 5, 2, 'leak', 'routine', '2022-03-28', '2022-03-31', 1143.58, 1434.33),
  (18, 1, 10, 'damp', 'urgent', '2024-01-30', NULL, 726.69, 930.51),
  (19, 2, 6, 'no heating', 'routine', '2025-06-06', NULL, 1483.41, 1710.59),
  (20, 7, 7, 'damp', 'urgent', '2023-10-14', '2023-10-28', 324.62, 921.5);

CREATE TABLE rent_payments (
  payment_ref INTEGER PRIMARY KEY,
  tenant_ref INTEGER REFERENCES tenants(tenant_ref),
  paid_on DATE,
  amount REAL,
  paid_by TEXT
);
INSERT INTO rent_payments VALUES
  (1, 1, '2025-06-07', 719.99, 'standing order'),
  (2, 11, '2024-07-03', 474.53, 'cash'),
  (3, 4, '2025-06-13', 512.71, 'cash'),
  (4, 7, '2025-06-08', 171.65, 'standing order'),
  (5, 12, '2024-08-24', 426.71, 'card'),
  (6, 12, '2025-02-27', 384.16, 'card'),
  (7, 4, '2025-04-26', 632.33, 'standing order'),
  (8, 2, '2021-07-04', 307.61, 'card'),
  (9, 11, '2024-09-28', 609.22, 'cash'),
  (10, 13, '2025-01-29', 342.33, 'standing order'),
  (11, 8, '2025-05-29', 397.77, 'card'),
  (12, 2, '2025-05-24', 705.53, 'standing order'),
  (13, 11, '2024-06-05', 373.98, 'card'),
  (14, 5, '2024-05-29', 633.05, 'cash'),
  (15, 6, '2025-05-11', 434.91, 'card'),
  (16, 11, '2025-01-21', 543.55, 'cash'),
  (17, 8, '2025-05-22', 259.28, 'cash'),
  (18, 5, '2025-01-22', 468.8, 'standing order'),
  (19, 1, '2025-05-11', 163.75, 'card'),
  (20, 1, '2024-12-28', 160.1, 'standing order');
