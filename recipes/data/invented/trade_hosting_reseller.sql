CREATE TABLE clients (
  client_id INTEGER PRIMARY KEY,
  firstname TEXT,
  lastname TEXT,
  companyname TEXT,
  country TEXT,
  email TEXT,
  datecreated DATE,
  credit REAL
);
INSERT INTO clients VALUES
  (1, 'Arun', 'Shah', NULL, 'Portugal', 'arun51@example.org', '2021-08-26', 44.64),
  (2, 'Omar', 'Quinn', NULL, 'Denmark', 'omar44@example.org', '2024-03-09', 92.23),
  (3, 'Ines', 'Keane', 'Upland Holdings', 'Germany', 'ines40@mail.example', '2025-04-25', 11.96),
  (4, 'Dina', 'Nair', 'Redfern Holdings', 'India', 'dina15@example.org', '2025-03-19', 102.12),
  (5, 'Mona', 'Tran', 'Thistle Services', 'Germany', 'mona35@example.org', '2023-07-18', 164.0),
  (6, 'Pia', 'Horvat', 'Dunmore Supply', 'Denmark', 'pia46@example.org', '2024-12-12', 51.64),
  (7, 'Hugo', 'Novak', NULL, 'India', 'hugo96@mail.example', '2025-05-21', 98.88),
  (8, 'Umar', 'Eze', NULL, 'Austria', 'umar16@example.com', '2023-01-08', 48.92),
  (9, 'Zane', 'Mensah', 'Alder Brothers', 'Austria', 'zane8@example.org', '2022-10-05', 169.74),
  (10, 'Yara', 'Gill', NULL, 'Germany', 'yara93@example.com', '2025-02-24', 81.0),
  (11, 'Greta', 'Haddad', 'Foxglove Ltd', 'Germany', 'greta72@example.com', '2025-05-17', 100.63);

CREATE TABLE product_groups (
  gid INTEGER PRIMARY KEY,
  groupname TEXT
);
INSERT INTO product_groups VALUES
  (1, 'Shared'),
  (2, 'VPS'),
  (3, 'Dedicated'),
  (4, 'Email'),
  (5, 'Backup'),
  (6, 'Certificates');

CREATE TABLE packages (
  pid INTEGER PRIMARY KEY,
  packagename TEXT,
  gid INTEGER REFERENCES product_groups (gid),
  monthly_fee REAL,
  setup_fee REAL,
  disk_quota_mb INTEGER
);
INSERT INTO packages VALUES
  (1, 'Spark', 4, 8.6, 22.43, 68270),
  (2, 'Blaze', 5, 2.08, 47.74, 168074),
  (3, 'Node S', 2, 134.1, 9.44, 344865),
  (4, 'Node XL', 2, 181.29, 25.41, 59606),
  (5, 'Metal One', 2, 141.38, 39.12, 234537),
  (6, 'Inbox Pro', 5, 50.51, 37.63, 363871),
  (7, 'Vault 500', 5, 5.82, 19.96, 269514),
  (8, 'Wildcard', 5, 64.42, 28.34, 487417);

CREATE TABLE servers (
  server_id INTEGER PRIMARY KEY,
  hostname TEXT,
  datacentre TEXT,
  max_accounts INTEGER,
  monthly_cost REAL
);
INSERT INTO servers VALUES
  (1, 'atlas', 'Singapore', 204, 123.19),
  (2, 'borealis', 'Frankfurt', 203, 550.14),
  (3, 'cygnus', 'Singapore', 146, 426.69),
  (4, 'draco', 'Singapore', 296, 673.6),
  (5, 'eridanus', 'Dallas', 95, 320.97),
  (6, 'fornax', 'Dallas', 387, 418.07);

CREATE TABLE services (
  service_id INTEGER PRIMARY KEY,
  client_id INTEGER REFERENCES clients (client_id),
  pid INTEGER REFERENCES packages (pid),
  server_id INTEGER REFERENCES servers (server_id),
  domain TEXT,
  regdate DATE,
  nextduedate DATE,
  status TEXT,
  disk_used_mb INTEGER
);
INSERT INTO services VALUES
  (1, 5, 4, 6, 'bluefern.example', '2021-05-13', '2024-12-20', 'Active', 291241),
  (2, 8, 4, 2, 'tacoloco.example', '2025-04-10', '2025-06-30', 'Suspended', 278771),
  (3, 5, 4, 6, 'annasart.example', '2025-05-13', '2025-03-22', 'Terminated', 157722),
  (4, 5, 6, 6, 'fixmybike.example', '2025-06-05', '2025-06-26', 'Active', 86304),
  (5, 2, 5, 4, 'northlaw.example', '2025-04-19', '2025-04-16', 'Terminated', 69721),
  (6, 9, 4, 4, 'petpals.example', '2024-05-20', '2025-05-22', 'Active', 47649),
  (7, 10, 7, 4, 'zenyoga.example', '2024-11-07', '2025-08-03', 'Active', 179811),
  (8, 3, 1, 3, 'oldmaps.example', '2023-01-29', '2025-01-06', 'Suspended', 150406),
  (9, 9, 1, 2, 'quickcv.example', '2025-05-26', '2025-07-26', 'Suspended', 284103),
  (10, 4, 3, 2, 'greenroof.example', '2023-10-13', '2025-05-29', 'Terminated', 84548),
  (11, 2, 5, 1, 'brewlog.example', '2021-06-17', '2025-02-27', 'Suspended', 33243),
  (12, 10, 6, 4, 'tinyhats.example', '2024-12-06', '2025-03-22', 'Suspended', 6457);

CREATE TABLE invoices (
  invoice_id INTEGER PRIMARY KEY,
  client_id INTEGER REFERENCES clients (client_id),
  invoicedate DATE,
  duedate DATE,
  subtotal REAL,
  tax REAL,
  paystatus TEXT
);
INSERT INTO invoices VALUES
  (1, 2, '2023-08-29', '2023-09-24', 409.99, 50.52, 'Unpaid'),
  (2, 5, '2025-04-22', '2025-04-28', 378.55, 56.65, 'Unpaid'),
  (3, 6, '2025-04-30', '2025-05-22', 105.47, 46.13, 'Paid'),
  (4, 7, '2024-06-22', '2024-07-05', 288.09, 28.33, 'Unpaid'),
  (5, 9, '2025-05-02', '2025-05-05', 261.96, 54.53, 'Unpaid'),
  (6, 3, '2024-08-10', '2024-08-12', 599.38, 11.1, 'Cancelled'),
  (7, 3, '2025-01-06', '2025-01-22', 161.71, 54.69, 'Paid'),
  (8, 9, '2024-03-22', '2024-03-24', 489.42, 47.51, 'Paid'),
  (9, 3, '2024-12-18', '2025-01-11', 313.61, 56.17, 'Unpaid'),
  (10, 8, '2024-02-05', '2024-02-22', 337.03, 31.73, 'Cancelled'),
  (11, 10, '2024-01-12', '2024-01-26', 21.86, 12.83, 'Cancelled'),
  (12, 6, '2023-04-17', '2023-05-05', 579.21, 57.73, 'Paid'),
  (13, 1, '2024-11-21', '2024-12-01', 34.81, 14.6, 'Unpaid'),
  (14, 3, '2024-05-05', '2024-05-25', 575.06, 37.38, 'Unpaid'),
  (15, 2, '2023-12-24', '2024-01-15', 579.42, 30.93, 'Paid'),
  (16, 5, '2024-06-12', '2024-06-20', 561.97, 17.51, 'Cancelled'),
  (17, 3, '2025-02-28', '2025-03-29', 576.72, 50.86, 'Paid'),
  (18, 4, '2023-03-30', '2023-04-16', 288.1, 56.99, 'Paid'),
  (19, 7, '2024-04-20', '2024-05-02', 498.43, 34.44, 'Unpaid'),
  (20, 2, '2021-12-02', '2021-12-21', 502.12, 20.34, 'Paid');

CREATE TABLE transactions (
  txn_id INTEGER PRIMARY KEY,
  invoice_id INTEGER REFERENCES invoices (invoice_id),
  txndate DATETIME,
  gateway TEXT,
  amountin REAL,
  fees REAL
);
INSERT INTO transactions VALUES
  (1, 7, '2024-09-18 09:46:00', 'paypal', 597.22, 7.57),
  (2, 3, '2022-06-30 09:24:00', 'bitcoin', 231.33, 5.3),
  (3, 17, '2024-01-14 13:45:00', 'paypal', 515.76, 0.76),
  (4, 16, '2025-01-29 10:36:00', 'bitcoin', 104.54, 9.95),
  (5, 18, '2025-04-20 13:38:00', 'stripe', 138.81, 0.94),
  (6, 16, '2024-12-12 09:46:00', 'paypal', 527.59, 9.93),
  (7, 2, '2024-10-24 13:30:00', 'stripe', 334.37, 8.37),
  (8, 4, '2024-05-07 12:41:00', 'paypal', 609.81, 6.09),
  (9, 10, '2025-05-04 11:03:00', 'stripe', 597.75, 11.37),
  (10, 2, '2025-06-03 15:28:00', 'bitcoin', 501.17, 4.15),
  (11, 6, '2025-05-03 09:26:00', 'paypal', 472.04, 11.95),
  (12, 16, '2025-05-14 17:53:00', 'bitcoin', 148.56, 2.33),
  (13, 6, '2025-05-03 15:34:00', 'paypal', 426.71, 11.68),
  (14, 13, '2025-05-30 12:07:00', 'stripe', 448.59, 2.48),
  (15, 19, '2021-10-28 11:51:00', 'bitcoin', 323.74, 0.72),
  (16, 13, '2024-01-09 16:53:00', 'paypal', 543.98, 11.56),
  (17, 9, '2025-01-29 08:11:00', 'stripe', 31.22, 1.14),
  (18, 18, '2025-06-13 14:06:00', 'paypal', 452.85, 5.5),
  (19, 8, '2025-06-12 13:29:00', 'bitcoin', 579.92, 5.17),
  (20, 2, '2021-07-08 18:00:00', 'stripe', 12.95, 0.42);
