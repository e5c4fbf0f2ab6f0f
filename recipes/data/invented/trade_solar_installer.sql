CREATE TABLE personnel (
  person_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  role TEXT,
  reports_to INTEGER REFERENCES personnel (person_id),
  certified_until DATE
);
INSERT INTO personnel VALUES
  (1, 'Ian', 'Frost', 'electrician', NULL, '2025-02-13'),
  (2, 'Nora', 'Sato', 'roofer', 1, '2025-05-29'),
  (3, 'Amir', 'Lindqvist', 'electrician', 1, '2025-05-05'),
  (4, 'Zane', 'Ibarra', 'sales', 1, '2025-02-11'),
  (5, 'Umar', 'Rahman', 'electrician', 1, '2024-12-13'),
  (6, 'Mona', 'Kowal', 'sales', 3, '2025-02-05'),
  (7, 'Fay', 'Novak', 'surveyor', 1, '2025-07-24'),
  (8, 'Lena', 'Keane', 'sales', 2, '2025-06-06'),
  (9, 'Bea', 'Cho', 'sales', 2, '2024-12-13'),
  (10, 'Bruno', 'Jansen', 'surveyor', 3, '2025-01-28'),
  (11, 'Greta', 'Haddad', 'surveyor', 1, '2025-07-22');

CREATE TABLE homeowners (
  homeowner_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  town TEXT,
  postcode TEXT,
  roof_type TEXT,
  lead_source TEXT
);
INSERT INTO homeowners VALUES
  (1, 'Gail', 'Porter', 'Glasgow', '32076', 'flat', 'website'),
  (2, 'Mona', 'Whitlock', 'Derby', '83050', 'flat', 'trade show'),
  (3, 'Bea', 'Ibarra', 'York', '28314', 'slate', 'referral'),
  (4, 'Dina', 'Nair', 'Glasgow', '43575', 'slate', 'door knock'),
  (5, 'Nils', 'Cho', 'London', '86886', 'metal', 'referral'),
  (6, 'Luis', 'Lindqvist', 'York', '21758', 'metal', 'website'),
  (7, 'Wes', 'Yilmaz', 'London', '88696', 'flat', 'website'),
  (8, 'Pavel', 'Costa', 'Bristol', '50847', 'tile', 'referral'),
  (9, 'Bruno', 'Jansen', 'York', '24081', 'slate', 'website'),
  (10, 'Ines', 'Moreau', 'Bath', '94897', 'flat', 'website'),
  (11, 'Umar', 'Engel', 'Derby', '29069', 'tile', 'door knock'),
  (12, 'Nora', 'Quinn', 'Leeds', '98881', 'metal', 'trade show');

CREATE TABLE quotes (
  quote_id INTEGER PRIMARY KEY,
  homeowner_id INTEGER REFERENCES homeowners (homeowner_id),
  prepared_by INTEGER REFERENCES personnel (person_id),
  quoted_on DATE,
  system_watts INTEGER,
  quoted_price NUMERIC(10,2),
  outcome TEXT
);
INSERT INTO quotes VALUES
  (1, 3, 4, '2025-05-22', 9760, 11874.16, 'won'),
  (2, 10, 7, '2021-08-14', 2928, 11683.14, 'pending'),
  (3, 10, 1, '2025-06-06', 10882, 7294.56, 'lost'),
  (4, 3, 3, '2024-09-01', 13952, 17715.68, 'won'),
  (5, 6, 10, '2025-05-08', 13901, 12553.77, 'won'),
  (6, 11, 8, '2025-05-23', 4066, 12966.64, 'won'),
  (7, 10, 1, '2025-04-26', 9797, 20152.11, 'pending'),
  (8, 11, 7, '2023-09-01', 3874, 21935.27, 'won'),
  (9, 9, 1, '2021-02-22', 5516, 10878.09, 'won'),
  (10, 2, 1, '2024-05-11', 8469, 14496.72, 'won'),
  (11, 3, 8, '2024-07-07', 3642, 14242.99, 'lost'),
  (12, 9, 10, '2025-03-29', 13092, 17417.33, 'lost'),
  (13, 10, 8, '2025-05-23', 11287, 20282.76, 'pending'),
  (14, 8, 6, '2022-08-28', 12708, 17239.27, 'pending'),
  (15, 6, 4, '2025-06-05', 13109, 5728.9, 'won'),
  (16, 7, 10, '2024-05-20', 5964, 16652.63, 'pending'),
  (17, 4, 2, '2024-06-29', 8266, 15393.46, 'lost'),
  (18, 1, 10, '2025-03-28', 8645, 7423.05, 'pending'),
  (19, 9, 3, '2025-05-29', 6504, 6184.34, 'lost'),
  (20, 2, 8, '2024-10-30', 10858, 10884.13, 'won');

CREATE TABLE manufacturers (
  manufacturer_id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT
);
INSERT INTO manufacturers VALUES
  (1, 'Helion', 'Germany'),
  (2, 'SunPeak', 'Austria'),
  (3, 'Voltaro', 'Ireland'),
  (4, 'Brightcell', 'China'),
  (5, 'Nordwatt', 'China'),
  (6, 'Amperia', 'China');

CREATE TABLE components (
  component_id INTEGER PRIMARY KEY,
  model TEXT,
  manufacturer_id INTEGER REFERENCES manufacturers (manufacturer_id),
  kind TEXT,
  unit_price NUMERIC(10,2),
  warranty_years INTEGER
);
INSERT INTO components VALUES
  (1, 'HX 400', 5, 'panel', 1943.99, 23),
  (2, 'Peak 450', 1, 'inverter', 3709.87, 22),
  (3, 'V-Hybrid 5', 2, 'battery', 2248.25, 6),
  (4, 'CellStack 10', 6, 'mounting', 791.79, 15),
  (5, 'Nord Micro', 1, 'mounting', 652.49, 13),
  (6, 'Rail Kit', 5, 'panel', 2165.86, 13),
  (7, 'Amp Wall', 4, 'inverter', 3506.43, 21),
  (8, 'HX 500', 6, 'battery', 3272.39, 5);

CREATE TABLE quote_components (
  quote_id INTEGER REFERENCES quotes (quote_id),
  component_id INTEGER REFERENCES components (component_id),
  qty INTEGER,
  PRIMARY KEY (quote_id, component_id)
);
INSERT INTO quote_components VALUES
  (1, 4, 13),
  (15, 3, 23),
  (6, 5, 19),
  (12, 1, 24),
  (5, 4, 8),
  (18, 1, 18),
  (4, 4, 23),
  (7, 5, 15),
  (19, 4, 23),
  (9, 2, 16),
  (5, 1, 4),
  (17, 1, 5),
  (13, 7, 7),
  (9, 5, 22),
  (2, 6, 14),
  (5, 3, 20),
  (8, 7, 12);

CREATE TABLE installations (
  install_id INTEGER PRIMARY KEY,
  quote_id INTEGER REFERENCES quotes (quote_id),
  started_on DATE,
  completed_on DATE,
  crew_size INTEGER,
  inspection TEXT
);
INSERT INTO installations VALUES
  (1, 18, '2025-05-24', '2025-06-16', 4, 'failed'),
  (2, 18, '2025-05-25', '2025-06-22', 3, 'passed'),
  (3, 14, '2023-12-20', '2024-01-19', 5, 'failed'),
  (4, 3, '2024-05-28', NULL, 5, 'booked'),
  (5, 17, '2023-12-28', '2024-01-01', 2, 'failed'),
  (6, 8, '2024-08-20', '2024-09-18', 2, 'passed'),
  (7, 18, '2024-01-11', NULL, 6, 'passed'),
  (8, 10, '2023-02-18', NULL, 5, 'booked'),
  (9, 5, '2025-01-04', '2025-01-08', 3, 'failed'),
  (10, 3, '2024-08-25', '2024-08-31', 4, 'failed'),
  (11, 19, '2023-07-03', '2023-07-20', 5, 'passed'),
  (12, 1, '2022-03-30', NULL, 4, 'booked'),
  (13, 5, '2024-06-18', NULL, 5, 'booked'),
  (14, 18, '2024-01-23', NULL, 5, 'failed'),
  (15, 7, '2025-06-12', NULL, 3, 'booked'),
  (16, 16, '2025-04-19', '2025-05-19', 5, 'passed'),
  (17, 3, '2021-10-13', NULL, 5, 'passed'),
  (18, 17, '2025-06-11', '2025-06-17', 3, 'passed'),
  (19, 5, '2022-06-29', '2022-07-15', 5, 'booked'),
  (20, 6, '2024-04-24', NULL, 2, 'passed');

CREATE TABLE instalments (
  instalment_id INTEGER PRIMARY KEY,
  quote_id INTEGER REFERENCES quotes (quote_id),
  due_on DATE,
  amount NUMERIC(10,2),
  paid BOOLEAN
);
INSERT INTO instalments VALUES
  (1, 3, '2025-02-09', 5186.95, 1),
  (2, 19, '2025-01-07', 5038.76, 1),
  (3, 11, '2024-12-10', 650.99, 1),
  (4, 15, '2025-05-06', 3944.79, 0),
  (5, 5, '2025-02-07', 5040.38, 1),
  (6, 5, '2025-02-23', 2192.77, 1),
  (7, 11, '2025-07-06', 5411.23, 0),
  (8, 17, '2025-02-19', 5203.05, 1),
  (9, 8, '2025-05-15', 5109.74, 0),
  (10, 17, '2025-02-02', 2283.98, 0),
  (11, 7, '2025-06-13', 6690.21, 0),
  (12, 4, '2025-07-28', 6789.53, 0),
  (13, 4, '2025-08-15', 3108.06, 0),
  (14, 2, '2025-02-25', 6877.96, 1),
  (15, 1, '2025-08-04', 3177.85, 1),
  (16, 5, '2025-02-13', 6835.06, 0),
  (17, 10, '2025-02-18', 5407.65, 0),
  (18, 17, '2025-02-07', 5151.0, 0),
  (19, 11, '2025-04-03', 1103.58, 0),
  (20, 19, '2025-07-09', 5755.48, 1);
