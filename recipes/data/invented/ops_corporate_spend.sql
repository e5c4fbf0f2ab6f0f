CREATE TABLE cost_centres (
  cc_id INTEGER PRIMARY KEY,
  cc_name TEXT,
  yearly_limit INTEGER,
  division TEXT
);
INSERT INTO cost_centres VALUES
  (1, 'Sales', 41450, 'South'),
  (2, 'Research', 59150, 'South'),
  (3, 'Legal', 78050, 'North'),
  (4, 'Marketing', 144350, 'North'),
  (5, 'Facilities', 167250, 'South'),
  (6, 'Support', 26450, 'North');

CREATE TABLE people (
  person_id INTEGER PRIMARY KEY,
  first TEXT,
  last TEXT,
  cc_id INTEGER REFERENCES cost_centres(cc_id),
  grade INTEGER,
  home_office TEXT,
  has_card BOOLEAN
);
INSERT INTO people VALUES
  (1, 'Ingrid', 'Berg', 1, 2, 'Dublin', 1),
  (2, 'Hugo', 'Lang', 5, 2, 'Denver', 0),
  (3, 'Olga', 'Kemp', 5, 5, 'Dublin', 1),
  (4, 'Yusuf', 'Iqbal', 4, 1, 'Denver', 0),
  (5, 'Pablo', 'Costa', 1, 2, 'Cardiff', 0),
  (6, 'Carla', 'Diallo', 1, 1, 'Denver', 0),
  (7, 'Farid', 'Dunne', 2, 7, 'Denver', 1),
  (8, 'Elif', 'Rossi', 2, 7, 'Dublin', 0),
  (9, 'Ximena', 'Reyes', 4, 2, 'Dublin', 0),
  (10, 'Nils', 'Moreau', 2, 4, 'Cardiff', 0),
  (11, 'Keiko', 'Kaur', 4, 7, 'Cardiff', 1),
  (12, 'Emil', 'Abbott', 4, 3, 'Cardiff', 1),
  (13, 'Fiona', 'Fofana', 4, 7, 'Dublin', 1),
  (14, 'Chidi', 'Acheson', 3, 7, 'Denver', 1);

CREATE TABLE expense_reports (
  report_id INTEGER PRIMARY KEY,
  purpose TEXT,
  submitted_by INTEGER REFERENCES people(person_id),
  approver INTEGER REFERENCES people(person_id),
  submitted_on DATE,
  reimbursed_on DATE,
  status TEXT
);
INSERT INTO expense_reports VALUES
  (1, 'Client visit', 8, 1, '2024-05-25', NULL, 'submitted'),
  (2, 'Trade fair', 6, 10, '2025-01-15', '2025-02-19', 'approved'),
  (3, 'Team offsite', 3, 7, '2025-01-26', '2025-02-16', 'paid'),
  (4, 'Training week', 9, 4, '2025-06-11', '2025-07-12', 'submitted'),
  (5, 'Audit trip', 4, 5, '2022-07-04', '2022-07-21', 'approved'),
  (6, 'Recruiting day', 2, 6, '2024-07-06', '2024-07-17', 'returned'),
  (7, 'Board meeting', 10, 3, '2024-04-09', '2024-04-28', 'approved'),
  (8, 'Site survey', 13, 6, '2023-07-30', '2023-08-30', 'returned'),
  (9, 'Sales kickoff', 6, 11, '2025-03-30', '2025-04-18', 'paid'),
  (10, 'Product demo', 10, 10, '2025-05-31', '2025-06-29', 'submitted');

CREATE TABLE merchants (
  merchant_id INTEGER PRIMARY KEY,
  merchant_name TEXT,
  country TEXT,
  is_preferred BOOLEAN
);
INSERT INTO merchants VALUES
  (1, 'Juniper Trading', 'France', 1),
  (2, 'Harlow Labs', 'Japan', 0),
  (3, 'Cobalt Supply', 'France', 0),
  (4, 'Granite Media', 'France', 0),
  (5, 'Tidewater Systems', 'France', 1),
  (6, 'Upland Systems', 'Ireland', 1),
  (7, 'Norcott Trading', 'France', 0),
  (8, 'Solace Media', 'France', 0),
  (9, 'Everly Systems', 'Japan', 1),
  (10, 'Brightway Foods', 'Ireland', 1),
  (11, 'Foxglove Supply', 'France', 1),
  (12, 'Vantage Works', 'Japan', 0),
  (13, 'Quarry Holdings', 'Ireland', 1),
  (14, 'Yarrow Trading', 'Japan', 0);

CREATE TABLE expense_lines (
  line_id INTEGER PRIMARY KEY,
  report_id INTEGER REFERENCES expense_reports(report_id),
  merchant_id INTEGER REFERENCES merchants(merchant_id),
  incurred_on DATE,
  expense_type TEXT,
  amount REAL,
  vat REAL,
  currency TEXT,
  has_receipt BOOLEAN,
  policy_breach BOOLEAN,
  note TEXT
);
INSERT INTO expense_lines VALUES
  (1, 4, 6, '2023-09-21', 'meals', 191.43, 4.67, 'USD', 0, 1, 'with client'),
  (2, 4, 8, '2025-05-31', 'hotel', 309.09, 3.46, 'GBP', 0, 1, 'with client'),
  (3, 2, 9, '2025-06-18', 'hotel', 182.62, 0.66, 'EUR', 0, 1, NULL),
  (4, 9, 2, '2025-05-18', 'meals', 628.33, 2.21, 'GBP', 1, 0, NULL),
  (5, 3, 2, '2025-03-05', 'supplies', 506.81, 5.03, 'USD', 1, 0, NULL),
  (6, 9, 6, '2023-12-17', 'taxi', 626.41, 5.68, 'EUR', 0, 0, NULL),
  (7, 8, 13, '2025-02-24', 'hotel', 807.43, 4.52, 'EUR', 0, 1, 'late booking'),
  (8, 5, 4, '2023-06-28', 'supplies', 230.48, 3.43, 'GBP', 1, 0, 'upgrade'),
  (9, 1, 6, '2025-05-16', 'rail', 43.38, 1.98, 'USD', 1, 0, NULL),
  (10, 3, 4, '2022-11-15', 'rail', 833.73, 1.24, 'EUR', 1, 0, 'with client'),
  (11, 8, 12, '2024-09-29', 'meals', 679.1, 5.15, 'GBP', 0, 1, 'late booking'),
  (12, 3, 11, '2022-07-08', 'taxi', 151.17, 5.99, 'EUR', 1, 0, 'upgrade'),
  (13, 1, 11, '2025-04-09', 'taxi', 877.52, 5.29, 'GBP', 0, 0, NULL),
  (14, 7, 1, '2024-03-17', 'rail', 716.62, 4.64, 'USD', 1, 1, 'upgrade'),
  (15, 9, 2, '2025-06-15', 'taxi', 734.12, 0.64, 'USD', 1, 1, 'late booking'),
  (16, 6, 8, '2023-04-27', 'hotel', 471.09, 2.74, 'USD', 0, 0, 'upgrade'),
  (17, 3, 13, '2025-04-22', 'supplies', 472.74, 5.35, 'EUR', 1, 1, 'late booking'),
  (18, 5, 12, '2025-05-31', 'rail', 76.76, 2.92, 'GBP', 0, 0, 'upgrade'),
  (19, 5, 11, '2021-07-29', 'supplies', 757.92, 3.01, 'EUR', 0, 1, NULL),
  (20, 3, 6, '2025-01-08', 'meals', 90.29, 2.14, 'USD', 1, 1, 'with client');
