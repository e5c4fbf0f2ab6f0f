CREATE TABLE emp (
  emp_no INTEGER PRIMARY KEY,
  fname TEXT,
  lname TEXT,
  dept TEXT,
  loc TEXT,
  mgr_no INTEGER REFERENCES emp(emp_no),
  active_flg BOOLEAN
);
INSERT INTO emp VALUES
  (1, 'Ravi', 'Shah', 'Sales', 'Austin', NULL, 1),
  (2, 'Kim', 'Lowe', 'Engineering', 'Denver', 1, 0),
  (3, 'Kofi', 'Moreau', 'Finance', 'Denver', 1, 0),
  (4, 'Wes', 'Nunez', 'HR', 'Austin', 2, 0),
  (5, 'Ines', 'Zielinski', 'Finance', 'Austin', 4, 0),
  (6, 'Liam', 'Vargas', 'HR', 'Tampa', 4, 1),
  (7, 'Dana', 'Haddad', 'Engineering', 'Tampa', 3, 1),
  (8, 'Fiona', 'Yilmaz', 'HR', 'Denver', 2, 1),
  (9, 'Gus', 'Tran', 'Finance', 'Austin', 3, 1),
  (10, 'Greta', 'Fofana', 'Engineering', 'Austin', 4, 0),
  (11, 'Jade', 'Acheson', 'Finance', 'Austin', 1, 0),
  (12, 'Tariq', 'Walsh', 'Sales', 'Tampa', 4, 1),
  (13, 'Rania', 'Petrov', 'Sales', 'Austin', 1, 0),
  (14, 'Elif', 'Ueda', 'HR', 'Austin', 2, 1);

CREATE TABLE asset (
  asset_no INTEGER PRIMARY KEY,
  tag TEXT,
  asset_type TEXT,
  make TEXT,
  assigned_to INTEGER REFERENCES emp(emp_no),
  bought_dt DATE,
  warranty_dt DATE,
  cost_amt INTEGER,
  ram_gb INTEGER,
  encrypted_flg BOOLEAN
);
INSERT INTO asset VALUES
  (1, 'IT204', 'laptop', 'Kitefish', NULL, '2025-05-06', '2025-04-09', 2184, 52, 1),
  (2, 'IT377', 'tablet', 'Norvo', 3, '2024-11-12', '2025-05-27', 1503, 36, 0),
  (3, 'IT827', 'monitor', 'Norvo', 1, '2025-05-01', '2025-06-08', 2127, 62, 1),
  (4, 'IT778', 'laptop', 'Kitefish', 11, '2025-04-19', '2025-03-29', 701, 19, 1),
  (5, 'IT405', 'phone', 'Kitefish', NULL, '2022-08-09', '2025-05-18', 1125, 37, 0),
  (6, 'IT117', 'monitor', 'Norvo', NULL, '2024-04-16', '2025-05-13', 754, 45, 0),
  (7, 'IT892', 'monitor', 'Kitefish', 1, '2025-02-04', '2025-04-04', 1221, 55, 1),
  (8, 'IT342', 'monitor', 'Zenbyte', 10, '2023-04-22', '2025-04-10', 895, 36, 0),
  (9, 'IT202', 'phone', 'Zenbyte', 11, '2024-07-05', '2025-07-26', 2241, 7, 0),
  (10, 'IT541', 'laptop', 'Kitefish', 6, '2025-06-11', '2025-03-10', 2029, 39, 0),
  (11, 'IT977', 'laptop', 'Norvo', 12, '2024-01-28', '2025-03-20', 587, 43, 1),
  (12, 'IT568', 'tablet', 'Zenbyte', NULL, '2025-05-02', '2025-06-07', 1378, 56, 1),
  (13, 'IT643', 'phone', 'Zenbyte', 2, '2025-06-11', '2025-05-31', 1907, 23, 0),
  (14, 'IT781', 'tablet', 'Norvo', 11, '2024-12-25', '2025-06-04', 1831, 54, 1);

CREATE TABLE software (
  sw_id INTEGER PRIMARY KEY,
  sw_name TEXT,
  vendor TEXT,
  seat_cost INTEGER,
  seats_owned INTEGER,
  renew_dt DATE
);
INSERT INTO software VALUES
  (1, 'DrawPad', 'Bitfold', 475, 25, '2025-03-02'),
  (2, 'LedgerOne', 'Corvid', 342, 15, '2025-07-13'),
  (3, 'CodeNest', 'Corvid', 70, 79, '2025-07-27'),
  (4, 'MeetNow', 'Bitfold', 558, 34, '2025-06-11'),
  (5, 'SignFast', 'Acrux', 375, 2, '2025-06-23'),
  (6, 'VaultKey', 'Acrux', 31, 69, '2025-04-02'),
  (7, 'SheetPro', 'Acrux', 531, 11, '2025-03-30');

CREATE TABLE install (
  install_id INTEGER PRIMARY KEY,
  asset_no INTEGER REFERENCES asset(asset_no),
  sw_id INTEGER REFERENCES software(sw_id),
  install_dt DATE,
  last_used_dt DATE,
  size_mb INTEGER
);
INSERT INTO install VALUES
  (1, 6, 6, '2023-06-04', NULL, 3780),
  (2, 13, 4, '2025-03-14', '2025-05-31', 4530),
  (3, 7, 6, '2025-06-16', NULL, 2030),
  (4, 1, 3, '2025-06-10', NULL, 580),
  (5, 4, 3, '2025-06-16', '2025-08-09', 4380),
  (6, 9, 3, '2025-06-08', '2025-08-06', 4930),
  (7, 4, 3, '2025-01-21', NULL, 4130),
  (8, 11, 2, '2025-06-16', '2025-06-25', 580),
  (9, 13, 5, '2024-09-08', NULL, 980),
  (10, 3, 2, '2025-05-04', '2025-06-26', 3280),
  (11, 3, 4, '2025-05-20', '2025-06-13', 230),
  (12, 3, 1, '2025-06-15', '2025-06-29', 830),
  (13, 11, 5, '2025-06-16', '2025-09-01', 2780),
  (14, 7, 6, '2025-06-07', NULL, 4680),
  (15, 12, 6, '2025-03-15', '2025-04-30', 4480),
  (16, 1, 2, '2025-06-03', NULL, 1230),
  (17, 2, 3, '2024-09-19', '2024-12-09', 1280),
  (18, 5, 2, '2024-11-20', NULL, 1030),
  (19, 13, 3, '2025-05-09', '2025-06-21', 780),
  (20, 4, 6, '2023-08-12', NULL, 1880);

CREATE TABLE request (
  req_no INTEGER PRIMARY KEY,
  requester INTEGER REFERENCES emp(emp_no),
  technician INTEGER REFERENCES emp(emp_no),
  req_type TEXT,
  opened_ts DATETIME,
  closed_ts DATETIME,
  prio TEXT,
  effort_mins INTEGER,
  escalated_flg BOOLEAN
);
INSERT INTO request VALUES
  (1, 10, 7, 'hardware', '2025-02-18 13:43:00', '2025-02-20 03:43:00', 'P3', 35, 1),
  (2, 1, 1, 'software', '2024-01-24 09:47:00', '2024-01-25 17:47:00', 'P2', 223, 1),
  (3, 7, 6, 'hardware', '2024-06-07 18:22:00', '2024-06-09 15:22:00', 'P1', 69, 1),
  (4, 12, 10, 'password', '2025-06-03 15:00:00', '2025-06-05 01:00:00', 'P2', 62, 1),
  (5, 12, 4, 'access', '2025-06-08 18:56:00', '2025-06-09 19:56:00', 'P1', 112, 0),
  (6, 1, 7, 'access', '2025-06-06 16:45:00', '2025-06-07 13:45:00', 'P3', 22, 0),
  (7, 8, 1, 'software', '2025-06-14 15:38:00', '2025-06-17 11:38:00', 'P1', 29, 0),
  (8, 11, 2, 'software', '2025-06-06 18:13:00', NULL, 'P1', 40, 0),
  (9, 7, 11, 'password', '2025-04-29 11:08:00', '2025-04-29 15:08:00', 'P3', 183, 1),
  (10, 1, 8, 'access', '2024-11-28 11:20:00', '2024-12-01 02:20:00', 'P1', 56, 1),
  (11, 6, 11, 'hardware', '2025-03-18 09:48:00', NULL, 'P2', 155, 0),
  (12, 7, 3, 'password', '2025-04-21 13:56:00', NULL, 'P1', 45, 1),
  (13, 4, 5, 'access', '2025-06-06 08:17:00', '2025-06-08 20:17:00', 'P3', 88, 0),
  (14, 4, 2, 'software', '2025-05-03 09:02:00', '2025-05-06 04:02:00', 'P2', 75, 0),
  (15, 5, 6, 'software', '2025-02-04 16:29:00', '2025-02-05 01:29:00', 'P3', 76, 0),
  (16, 2, 12, 'hardware', '2025-03-09 07:16:00', NULL, 'P2', 61, 1),
  (17, 4, 1, 'hardware', '2025-05-28 08:00:00', '2025-05-28 09:00:00', 'P2', 201, 1),
  (18, 7, 9, 'password', '2022-01-26 10:49:00', '2022-01-28 01:49:00', 'P3', 182, 0),
  (19, 7, 8, 'access', '2023-05-12 16:15:00', NULL, 'P2', 169, 0),
  (20, 11, 13, 'password', '2025-05-31 08:47:00', '2025-06-02 04:47:00', 'P1', 142, 1);
