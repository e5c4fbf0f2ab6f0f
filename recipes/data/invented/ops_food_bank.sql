CREATE TABLE centres (
  id INTEGER PRIMARY KEY,
  name TEXT,
  town TEXT,
  has_freezer BOOLEAN,
  opened DATE
);
INSERT INTO centres VALUES
  (1, 'St Annes Hall', 'Dublin', 1, '2025-06-12'),
  (2, 'The Depot', 'Leeds', 1, '2025-01-13'),
  (3, 'Riverside Hub', 'Lyon', 0, '2025-05-15'),
  (4, 'Methodist Rooms', 'Lyon', 0, '2025-04-26'),
  (5, 'Northside Pantry', 'Leeds', 1, '2025-04-24'),
  (6, 'Old Library', 'Dublin', 0, '2025-05-13');

CREATE TABLE agencies (
  id INTEGER PRIMARY KEY,
  name TEXT,
  sector TEXT
);
INSERT INTO agencies VALUES
  (1, 'Citizens Desk', 'charity'),
  (2, 'Family First', 'health'),
  (3, 'Age Matters', 'health'),
  (4, 'Job Point', 'council'),
  (5, 'Safe Haven', 'charity'),
  (6, 'Youth Link', 'council');

CREATE TABLE households (
  id INTEGER PRIMARY KEY,
  contact_name TEXT,
  adults INTEGER,
  children INTEGER,
  postcode_area TEXT,
  first_seen DATE,
  has_cooker BOOLEAN
);
INSERT INTO households VALUES
  (1, 'Carol Webb', 1, 3, 'E4', '2025-05-17', 0),
  (2, 'Greta Walsh', 3, 0, 'N2', '2025-05-03', 0),
  (3, 'Chidi Fofana', 1, 0, 'N1', '2024-04-22', 1),
  (4, 'Dev Eriksen', 4, 4, 'N1', '2021-08-22', 1),
  (5, 'Ben Ferreira', 3, 1, 'W7', '2025-06-09', 1),
  (6, 'Nils Lindqvist', 2, 3, 'N1', '2025-05-28', 0),
  (7, 'Wes Jansen', 3, 3, 'E4', '2025-04-20', 1),
  (8, 'Zoe Mbeki', 3, 3, 'N2', '2024-03-08', 0),
  (9, 'Gus Okoye', 3, 3, 'W7', '2025-06-06', 1),
  (10, 'Keiko Zielinski', 4, 1, 'E4', '2025-06-13', 0),
  (11, 'Emil Gill', 2, 5, 'N1', '2024-09-24', 0),
  (12, 'Jonas Rossi', 3, 4, 'W7', '2025-05-18', 1),
  (13, 'Tariq Nunez', 4, 5, 'N2', '2025-06-08', 0),
  (14, 'Amara Quinn', 4, 5, 'N2', '2025-06-15', 1);

CREATE TABLE vouchers (
  id INTEGER PRIMARY KEY,
  household_id INTEGER REFERENCES households(id),
  agency_id INTEGER REFERENCES agencies(id),
  centre_id INTEGER REFERENCES centres(id),
  issued DATE,
  redeemed DATE,
  reason TEXT,
  parcel_kg REAL,
  delivered BOOLEAN
);
INSERT INTO vouchers VALUES
  (1, 8, 5, 4, '2025-06-14', '2025-06-22', 'low income', 13.79, 1),
  (2, 9, 5, 2, '2025-03-13', NULL, 'debt', 16.51, 1),
  (3, 10, 1, 2, '2024-12-09', '2024-12-19', 'low income', 12.23, 1),
  (4, 13, 1, 4, '2025-03-10', '2025-03-14', 'homelessness', 21.02, 1),
  (5, 3, 1, 2, '2025-01-20', '2025-01-26', 'low income', 18.37, 1),
  (6, 1, 1, 2, '2025-01-19', NULL, 'homelessness', 6.05, 0),
  (7, 6, 3, 3, '2025-06-16', '2025-06-21', 'homelessness', 5.23, 0),
  (8, 1, 3, 5, '2024-04-07', NULL, 'debt', 6.81, 0),
  (9, 7, 4, 2, '2023-05-25', '2023-05-29', 'debt', 29.12, 1),
  (10, 2, 2, 1, '2025-01-06', NULL, 'debt', 22.73, 1),
  (11, 1, 5, 4, '2025-06-09', NULL, 'illness', 12.93, 0),
  (12, 2, 2, 3, '2022-10-12', '2022-10-17', 'illness', 10.49, 0),
  (13, 7, 4, 3, '2025-03-21', NULL, 'homelessness', 10.51, 0),
  (14, 7, 5, 2, '2025-02-13', '2025-02-17', 'debt', 14.05, 0),
  (15, 5, 3, 2, '2024-10-09', NULL, 'low income', 28.22, 1),
  (16, 9, 1, 3, '2025-06-06', '2025-06-11', 'illness', 23.24, 0),
  (17, 6, 3, 2, '2025-06-06', '2025-06-11', 'illness', 26.83, 0),
  (18, 11, 5, 4, '2024-10-16', '2024-10-19', 'illness', 9.61, 0),
  (19, 9, 1, 4, '2023-04-23', '2023-04-24', 'homelessness', 6.41, 1),
  (20, 1, 1, 1, '2025-04-26', '2025-05-02', 'low income', 23.45, 1);

CREATE TABLE donors (
  id INTEGER PRIMARY KEY,
  name TEXT,
  type TEXT,
  town TEXT
);
INSERT INTO donors VALUES
  (1, 'Alder Foods', 'supermarket', 'Dublin'),
  (2, 'Norcott Partners', 'supermarket', 'Leipzig'),
  (3, 'Dunmore Works', 'school', 'Malmo'),
  (4, 'Everly Group', 'school', 'Malmo'),
  (5, 'Upland Holdings', 'supermarket', 'Dublin'),
  (6, 'Pinnacle Partners', 'business', 'Leipzig'),
  (7, 'Redfern Works', 'school', 'Malmo'),
  (8, 'Westby Trading', 'supermarket', 'Dublin'),
  (9, 'Harlow Systems', 'church', 'Malmo'),
  (10, 'Granite Media', 'business', 'Leipzig'),
  (11, 'Brightway Trading', 'school', 'Dublin'),
  (12, 'Foxglove Trading', 'business', 'Leipzig'),
  (13, 'Kestrel Foods', 'church', 'Leipzig'),
  (14, 'Lumen Works', 'church', 'Dublin');

CREATE TABLE donations (
  id INTEGER PRIMARY KEY,
  donor_id INTEGER REFERENCES donors(id),
  centre_id INTEGER REFERENCES centres(id),
  received DATE,
  food_group TEXT,
  weight_kg REAL,
  wasted_kg REAL,
  est_value INTEGER
);
INSERT INTO donations VALUES
  (1, 11, 5, '2025-06-09', 'cereal', 139.04, 0.6, 373),
  (2, 7, 4, '2025-05-25', 'toiletries', 109.63, 0.59, 380),
  (3, 10, 1, '2022-03-16', 'toiletries', 72.16, 1.73, 14),
  (4, 3, 3, '2025-06-10', 'pasta', 35.76, 1.65, 703),
  (5, 1, 4, '2025-04-13', 'cereal', 302.17, 1.7, 670),
  (6, 3, 5, '2022-01-31', 'toiletries', 391.29, 0.91, 437),
  (7, 6, 3, '2024-03-09', 'fresh', 175.46, 1.73, 44),
  (8, 12, 3, '2024-03-25', 'cereal', 283.69, 0.36, 420),
  (9, 5, 3, '2025-01-14', 'tins', 5.45, 1.19, 565),
  (10, 12, 4, '2022-09-30', 'cereal', 40.34, 0.29, 705),
  (11, 5, 4, '2025-03-24', 'tins', 326.25, 1.19, 314),
  (12, 7, 2, '2025-06-08', 'fresh', 179.92, 1.45, 629),
  (13, 7, 4, '2025-06-12', 'pasta', 176.06, 0.63, 733),
  (14, 5, 4, '2025-05-05', 'tins', 141.83, 0.68, 53),
  (15, 13, 3, '2023-10-12', 'toiletries', 325.55, 1.05, 373),
  (16, 13, 4, '2024-09-12', 'pasta', 152.81, 1.45, 442),
  (17, 10, 3, '2024-04-15', 'pasta', 342.46, 0.51, 878),
  (18, 3, 1, '2025-06-18', 'fresh', 216.24, 0.94, 249),
  (19, 11, 3, '2025-02-13', 'tins', 352.09, 0.85, 654),
  (20, 2, 3, '2023-07-22', 'fresh', 233.12, 0.04, 190);
