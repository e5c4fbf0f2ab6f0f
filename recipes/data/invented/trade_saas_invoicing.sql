CREATE TABLE sales_rep (
  rep_id INTEGER PRIMARY KEY,
  full_name TEXT,
  region TEXT,
  lead_id INTEGER REFERENCES sales_rep (rep_id),
  annual_quota INTEGER
);
INSERT INTO sales_rep VALUES
  (1, 'Priya Raman', 'EMEA', NULL, 163118),
  (2, 'Omar Rahman', 'Americas', 1, 397665),
  (3, 'Yara Nair', 'Americas', 1, 232671),
  (4, 'Zane Petrov', 'Americas', 3, 271271),
  (5, 'Hana Mensah', 'EMEA', 3, 179986),
  (6, 'Mona Kowal', 'APAC', 1, 83416),
  (7, 'Vera Ueda', 'APAC', 2, 108664),
  (8, 'Rosa Iyer', 'EMEA', 3, 311518),
  (9, 'Ivo Varga', 'EMEA', 1, 147830),
  (10, 'Hugo Farrow', 'Americas', 2, 340290),
  (11, 'Gus Keane', 'Americas', 2, 238265),
  (12, 'Milo Haddad', 'EMEA', 2, 247810),
  (13, 'Colm Quinn', 'APAC', 3, 325801);

CREATE TABLE account (
  acct_id INTEGER PRIMARY KEY,
  acct_name TEXT,
  industry TEXT,
  country TEXT,
  employees INTEGER,
  owner_id INTEGER REFERENCES sales_rep (rep_id),
  created_dt DATE
);
INSERT INTO account VALUES
  (1, 'Lumen Legal', 'retail', 'Canada', 483, 7, '2025-05-29'),
  (2, 'Granite Services', 'legal', 'USA', 174, 12, '2024-07-23'),
  (3, 'Quayside Co', 'health', 'Canada', 3939, 4, '2023-11-20'),
  (4, 'Thistle Supply', 'logistics', 'USA', 1335, 6, '2023-04-11'),
  (5, 'Kestrel Supply', 'logistics', 'India', 1093, 5, '2025-02-03'),
  (6, 'Millbrook Brothers', 'health', 'Netherlands', 507, 3, '2025-05-21'),
  (7, 'Oakfield Supply', 'retail', 'UK', 232, 2, '2025-05-11'),
  (8, 'Yarrow Co', 'logistics', 'USA', 803, 11, '2025-04-28'),
  (9, 'Redfern Services', 'logistics', 'Norway', 1337, 11, '2024-08-02'),
  (10, 'Dunmore Partners', 'legal', 'Netherlands', 1509, 6, '2025-05-26'),
  (11, 'Upland Partners', 'retail', 'France', 3061, 12, '2024-12-20'),
  (12, 'Foxglove Services', 'retail', 'France', 3282, 10, '2023-02-28'),
  (13, 'Eastgate Supply', 'legal', 'USA', 3369, 11, '2024-07-10'),
  (14, 'Brightwater Partners', 'logistics', 'Mexico', 3976, 3, '2022-02-05');

CREATE TABLE edition (
  edition_id INTEGER PRIMARY KEY,
  edition_name TEXT,
  seat_price_usd REAL,
  storage_gb INTEGER,
  has_sso INTEGER
);
INSERT INTO edition VALUES
  (1, 'Starter', 46.64, 1689, 1),
  (2, 'Team', 34.32, 25, 1),
  (3, 'Business', 33.06, 907, 0),
  (4, 'Enterprise', 21.31, 553, 1),
  (5, 'Nonprofit', 55.38, 508, 1),
  (6, 'Legacy', 35.48, 1369, 0);

CREATE TABLE contract (
  contract_id INTEGER PRIMARY KEY,
  acct_id INTEGER REFERENCES account (acct_id),
  edition_id INTEGER REFERENCES edition (edition_id),
  start_dt DATE,
  renewal_dt DATE,
  seats INTEGER,
  mrr REAL,
  auto_renew INTEGER,
  state TEXT
);
INSERT INTO contract VALUES
  (1, 4, 2, '2025-05-19', '2025-07-28', 362, 940.01, 1, 'churned'),
  (2, 13, 5, '2024-01-27', '2025-05-27', 103, 4421.54, 1, 'trial'),
  (3, 2, 2, '2025-06-12', '2024-12-19', 27, 3435.89, 0, 'churned'),
  (4, 13, 2, '2025-05-30', '2025-06-20', 224, 449.39, 1, 'churned'),
  (5, 3, 2, '2025-05-15', '2025-08-15', 357, 4477.94, 1, 'trial'),
  (6, 5, 2, '2024-02-12', '2025-07-16', 394, 5014.73, 1, 'churned'),
  (7, 13, 2, '2023-04-18', '2025-05-01', 331, 1027.19, 0, 'trial'),
  (8, 7, 3, '2025-05-15', '2025-06-28', 98, 1204.35, 0, 'active'),
  (9, 12, 1, '2025-05-02', '2025-02-20', 227, 3027.99, 0, 'active'),
  (10, 3, 6, '2021-10-13', '2025-03-21', 154, 8245.41, 0, 'churned'),
  (11, 13, 5, '2024-12-28', '2025-03-07', 150, 2243.14, 0, 'active'),
  (12, 2, 6, '2025-03-23', '2024-12-29', 390, 8522.43, 1, 'active'),
  (13, 10, 1, '2024-03-14', '2025-03-10', 396, 5332.3, 0, 'active'),
  (14, 6, 4, '2022-07-11', '2025-08-10', 225, 3749.22, 1, 'active'),
  (15, 9, 1, '2024-05-29', '2025-03-22', 389, 3130.85, 1, 'active'),
  (16, 2, 6, '2025-05-08', '2025-03-23', 213, 4734.68, 1, 'trial'),
  (17, 8, 2, '2024-06-18', '2025-03-04', 357, 8913.21, 0, 'churned'),
  (18, 1, 6, '2023-01-19', '2025-08-03', 371, 4092.41, 1, 'trial'),
  (19, 12, 6, '2024-09-17', '2025-06-19', 131, 8582.34, 1, 'trial'),
  (20, 7, 5, '2025-05-05', '2024-12-09', 10, 127.35, 0, 'active');

CREATE TABLE inv (
  inv_id INTEGER PRIMARY KEY,
  inv_no TEXT,
  contract_id INTEGER REFERENCES contract (contract_id),
  issue_dt DATE,
  due_dt DATE,
  amt REAL,
  tax_amt REAL,
  paid_dt DATE
);
INSERT INTO inv VALUES
  (1, 'INV-1007', 5, '2025-06-08', '2025-07-08', 6475.25, 58.16, '2025-08-01'),
  (2, 'INV-1012', 15, '2025-06-01', '2025-06-28', 1164.21, 51.16, '2025-07-22'),
  (3, 'INV-1003', 12, '2022-06-17', '2022-07-10', 5059.55, 183.36, NULL),
  (4, 'INV-1002', 16, '2024-01-23', '2024-02-17', 3729.45, 103.71, '2024-03-01'),
  (5, 'INV-1009', 16, '2022-07-26', '2022-08-21', 4016.11, 41.89, '2022-09-13'),
  (6, 'INV-1005', 19, '2024-09-13', '2024-10-09', 8007.92, 112.92, '2024-10-16'),
  (7, 'INV-1013', 16, '2024-12-16', '2025-01-08', 6987.58, 95.42, '2025-02-06'),
  (8, 'INV-1010', 2, '2025-05-02', '2025-05-19', 8529.2, 202.72, '2025-05-28'),
  (9, 'INV-1006', 10, '2024-10-26', '2024-11-17', 1047.97, 366.59, '2024-12-03'),
  (10, 'INV-1011', 19, '2024-04-01', '2024-04-10', 5020.08, 288.74, '2024-04-28'),
  (11, 'INV-1017', 19, '2024-10-13', '2024-11-12', 49.97, 97.8, '2024-11-25'),
  (12, 'INV-1018', 2, '2022-03-10', '2022-03-30', 337.06, 219.23, '2022-04-23'),
  (13, 'INV-1020', 16, '2025-01-17', '2025-02-13', 5117.09, 226.18, '2025-02-17'),
  (14, 'INV-1014', 3, '2025-02-17', '2025-02-19', 6267.41, 337.96, '2025-03-02'),
  (15, 'INV-1004', 1, '2024-01-13', '2024-01-21', 3605.13, 53.02, '2024-02-11'),
  (16, 'INV-1016', 19, '2025-06-16', '2025-07-13', 3550.15, 157.7, '2025-07-17'),
  (17, 'INV-1001', 17, '2025-04-28', '2025-05-27', 7877.2, 42.0, '2025-06-08'),
  (18, 'INV-1019', 19, '2024-02-25', '2024-03-10', 2398.52, 299.43, '2024-03-23'),
  (19, 'INV-1015', 8, '2024-04-05', '2024-04-16', 6246.92, 359.37, '2024-05-05'),
  (20, 'INV-1008', 9, '2023-07-17', '2023-08-03', 4713.43, 304.04, '2023-08-06');

CREATE TABLE support_case (
  case_id INTEGER PRIMARY KEY,
  acct_id INTEGER REFERENCES account (acct_id),
  opened_ts DATETIME,
  closed_ts DATETIME,
  priority TEXT,
  csat INTEGER
);
INSERT INTO support_case VALUES
  (1, 6, '2025-05-04 12:33:00', '2025-05-04 15:58:00', 'urgent', 5),
  (2, 10, '2024-09-21 10:15:00', '2024-09-21 19:36:00', 'urgent', 4),
  (3, 1, '2021-05-30 12:27:00', '2021-05-30 20:28:00', 'low', 1),
  (4, 13, '2025-05-19 11:12:00', '2025-05-19 19:49:00', 'normal', NULL),
  (5, 11, '2025-06-06 15:33:00', '2025-06-07 00:27:00', 'low', 5),
  (6, 5, '2023-04-29 16:29:00', '2023-04-30 01:48:00', 'urgent', 2),
  (7, 5, '2024-01-17 16:20:00', '2024-01-18 02:17:00', 'normal', 3),
  (8, 13, '2024-11-18 17:18:00', '2024-11-19 01:13:00', 'low', 3),
  (9, 3, '2025-06-16 15:14:00', '2025-06-16 18:12:00', 'normal', 3),
  (10, 12, '2025-02-11 16:04:00', NULL, 'low', 3),
  (11, 7, '2025-01-01 09:53:00', NULL, 'low', 3),
  (12, 4, '2024-08-09 17:40:00', '2024-08-09 20:12:00', 'normal', 2),
  (13, 4, '2025-04-27 08:52:00', '2025-04-27 09:56:00', 'urgent', 5),
  (14, 9, '2024-08-02 17:46:00', NULL, 'low', 5),
  (15, 1, '2024-11-02 11:15:00', '2024-11-02 15:20:00', 'urgent', 5),
  (16, 7, '2023-11-18 11:41:00', '2023-11-18 15:14:00', 'normal', 4),
  (17, 3, '2023-02-11 17:43:00', NULL, 'low', 2),
  (18, 13, '2025-06-08 14:16:00', '2025-06-08 18:18:00', 'urgent', NULL),
  (19, 10, '2024-04-23 09:45:00', NULL, 'normal', NULL),
  (20, 9, '2024-01-10 16:32:00', '2024-01-10 21:36:00', 'normal', 2);
