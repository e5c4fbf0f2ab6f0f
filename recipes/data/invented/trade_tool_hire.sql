CREATE TABLE depot (
  depot_id INTEGER PRIMARY KEY,
  depot_name TEXT,
  town TEXT,
  opened_on DATE
);
INSERT INTO depot VALUES
  (1, 'Ring Road', 'Bristol', '2025-05-02'),
  (2, 'Docklands', 'Leeds', '2024-01-08'),
  (3, 'Westfield', 'Derby', '2021-09-16'),
  (4, 'Quarry Lane', 'London', '2023-11-19'),
  (5, 'Airport Park', 'Glasgow', '2025-06-16'),
  (6, 'Old Town', 'Bath', '2025-05-27');

CREATE TABLE tool_type (
  type_id INTEGER PRIMARY KEY,
  type_name TEXT,
  trade_group TEXT,
  day_rate NUMERIC(10,2),
  deposit INTEGER
);
INSERT INTO tool_type VALUES
  (1, 'Mini digger', 'access', 140.28, 326),
  (2, 'Floor sander', 'access', 98.75, 70),
  (3, 'Cement mixer', 'decorating', 51.25, 438),
  (4, 'Scaffold tower', 'garden', 119.27, 80),
  (5, 'Pressure washer', 'decorating', 176.51, 370),
  (6, 'Breaker', 'access', 55.43, 122),
  (7, 'Generator', 'groundwork', 80.87, 447),
  (8, 'Turf cutter', 'garden', 125.36, 374);

CREATE TABLE asset (
  asset_id INTEGER PRIMARY KEY,
  fleet_no TEXT,
  type_id INTEGER REFERENCES tool_type (type_id),
  depot_id INTEGER REFERENCES depot (depot_id),
  make TEXT,
  bought_on DATE,
  purchase_cost NUMERIC(10,2),
  condition TEXT
);
INSERT INTO asset VALUES
  (1, 'FL1003', 5, 6, 'Kubota', '2023-01-11', 4514.2, 'scrapped'),
  (2, 'FL1005', 1, 1, 'Bosch', '2023-12-31', 11367.83, 'good'),
  (3, 'FL1010', 1, 3, 'Hilti', '2025-06-01', 7740.64, 'good'),
  (4, 'FL1002', 1, 1, 'Hilti', '2024-10-20', 14525.65, 'good'),
  (5, 'FL1007', 1, 4, 'Bosch', '2025-04-19', 10492.67, 'scrapped'),
  (6, 'FL1018', 6, 3, 'Belle', '2022-07-08', 9701.78, 'worn'),
  (7, 'FL1006', 1, 6, 'Hilti', '2025-06-09', 12699.0, 'good'),
  (8, 'FL1013', 7, 3, 'Hilti', '2025-05-17', 7914.41, 'good'),
  (9, 'FL1008', 6, 5, 'Belle', '2025-05-21', 17420.6, 'worn'),
  (10, 'FL1014', 6, 3, 'Hilti', '2022-05-10', 10904.81, 'good'),
  (11, 'FL1015', 2, 4, 'Belle', '2024-06-21', 13640.86, 'worn'),
  (12, 'FL1011', 5, 6, 'Hilti', '2023-03-26', 4578.63, 'good'),
  (13, 'FL1009', 7, 1, 'Kubota', '2023-06-24', 7987.34, 'worn'),
  (14, 'FL1004', 4, 6, 'Belle', '2025-04-24', 12496.24, 'worn'),
  (15, 'FL1001', 3, 4, 'Belle', '2025-03-22', 10805.07, 'scrapped'),
  (16, 'FL1019', 6, 3, 'Belle', '2022-11-15', 261.76, 'worn'),
  (17, 'FL1016', 6, 4, 'Belle', '2024-12-09', 4714.55, 'worn'),
  (18, 'FL1012', 2, 4, 'Bosch', '2022-03-26', 3665.53, 'good'),
  (19, 'FL1017', 6, 1, 'Belle', '2024-01-24', 12955.63, 'worn'),
  (20, 'FL1020', 1, 6, 'Bosch', '2022-04-17', 5319.39, 'worn');

CREATE TABLE hirer (
  hirer_id INTEGER PRIMARY KEY,
  name TEXT,
  account_type TEXT,
  town TEXT,
  mobile TEXT
);
INSERT INTO hirer VALUES
  (1, 'Joe Tindall', 'trade', 'Bath', '555-0111'),
  (2, 'Farid Keane', 'trade', 'London', '555-0131'),
  (3, 'Wes Okafor', 'DIY', 'Glasgow', '555-0194'),
  (4, 'Nora Lindqvist', 'DIY', 'Derby', '555-0183'),
  (5, 'Olga Ueda', 'DIY', 'Glasgow', '555-0195'),
  (6, 'Umar Yilmaz', 'trade', 'Bath', '555-0170'),
  (7, 'Pia Horvat', 'trade', 'Glasgow', '555-0166'),
  (8, 'Emil Costa', 'DIY', 'Leeds', '555-0155'),
  (9, 'Fay Novak', 'DIY', 'London', '555-0131'),
  (10, 'Amir Sato', 'trade', 'York', '555-0185'),
  (11, 'Colm Kowal', 'DIY', 'Bristol', '555-0171'),
  (12, 'Elif Moreau', 'trade', 'London', '555-0191'),
  (13, 'Tara Haddad', 'DIY', 'Bristol', '555-0165'),
  (14, 'Rosa Cho', 'DIY', 'Leeds', '555-0128'),
  (15, 'Omar Ibarra', 'DIY', 'York', '555-0181');

CREATE TABLE hire (
  hire_id INTEGER PRIMARY KEY,
  asset_id INTEGER REFERENCES asset (asset_id),
  hirer_id INTEGER REFERENCES hirer (hirer_id),
  out_on DATE,
  due_back DATE,
  returned_on DATE,
  hire_charge NUMERIC(10,2),
  damage_charge NUMERIC(10,2)
);
INSERT INTO hire VALUES
  (1, 4, 1, '2023-03-27', '2023-04-08', '2023-05-02', 749.62, 286.34),
  (2, 1, 5, '2024-07-04', '2024-07-07', NULL, 835.29, NULL),
  (3, 1, 13, '2024-09-10', '2024-10-06', '2024-10-08', 615.45, 261.95),
  (4, 15, 11, '2025-02-17', '2025-03-08', '2025-03-12', 688.4, 62.81),
  (5, 2, 5, '2024-06-09', '2024-06-24', '2024-07-17', 389.9, 139.06),
  (6, 15, 1, '2024-08-28', '2024-09-10', NULL, 945.33, 72.15),
  (7, 6, 5, '2024-04-06', '2024-04-10', '2024-04-15', 1410.95, 260.85),
  (8, 15, 4, '2021-10-20', '2021-10-27', '2021-10-31', 1397.79, 125.29),
  (9, 18, 3, '2025-06-04', '2025-06-05', '2025-06-30', 1334.24, 154.69),
  (10, 8, 10, '2025-06-12', '2025-07-04', '2025-07-13', 972.94, NULL),
  (11, 6, 5, '2025-06-01', '2025-06-18', NULL, 1006.92, 33.8),
  (12, 12, 7, '2025-06-14', '2025-06-24', NULL, 624.81, 115.52),
  (13, 18, 4, '2024-09-06', '2024-09-18', '2024-10-18', 1102.09, 183.69),
  (14, 11, 3, '2025-06-02', '2025-06-23', '2025-07-11', 930.62, NULL),
  (15, 8, 12, '2025-06-06', '2025-06-23', NULL, 1043.67, NULL),
  (16, 4, 6, '2024-04-05', '2024-05-03', '2024-06-02', 1479.61, NULL),
  (17, 10, 9, '2023-04-08', '2023-04-21', '2023-04-25', 186.35, NULL),
  (18, 2, 10, '2024-03-23', '2024-04-18', NULL, 595.31, NULL),
  (19, 9, 9, '2023-12-18', '2024-01-13', NULL, 1224.19, 180.0),
  (20, 18, 5, '2025-06-01', '2025-06-07', '2025-06-08', 241.4, NULL);

CREATE TABLE service_log (
  service_id INTEGER PRIMARY KEY,
  asset_id INTEGER REFERENCES asset (asset_id),
  serviced_on DATE,
  work_done TEXT,
  cost NUMERIC(10,2)
);
INSERT INTO service_log VALUES
  (1, 14, '2025-05-21', 'safety test', 117.92),
  (2, 4, '2024-10-16', 'oil change', 525.18),
  (3, 3, '2023-11-27', 'oil change', 12.67),
  (4, 5, '2025-04-29', 'oil change', 558.87),
  (5, 3, '2025-04-23', 'motor repair', 321.04),
  (6, 2, '2024-09-18', 'safety test', 212.92),
  (7, 4, '2025-05-18', 'new blade', 63.04),
  (8, 17, '2021-06-06', 'safety test', 263.04),
  (9, 18, '2024-04-06', 'oil change', 99.22),
  (10, 11, '2023-01-10', 'safety test', 310.83),
  (11, 4, '2024-08-11', 'oil change', 394.76),
  (12, 3, '2023-03-02', 'oil change', 441.7),
  (13, 11, '2024-09-02', 'safety test', 689.48),
  (14, 8, '2024-10-08', 'oil change', 296.05),
  (15, 2, '2021-10-20', 'motor repair', 394.28),
  (16, 12, '2024-04-22', 'new blade', 570.8),
  (17, 5, '2025-05-22', 'new blade', 461.03),
  (18, 11, '2024-06-08', 'new blade', 558.7),
  (19, 19, '2025-05-11', 'safety test', 678.67),
  (20, 13, '2025-05-15', 'new blade', 176.85);
