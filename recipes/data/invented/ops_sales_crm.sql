CREATE TABLE rep (
  rep_id INTEGER PRIMARY KEY,
  rep_name TEXT,
  territory TEXT,
  reports_to INTEGER REFERENCES rep(rep_id),
  quota INTEGER,
  commission_rate REAL,
  start_date DATE
);
INSERT INTO rep VALUES
  (1, 'Eva Lind', 'Iberia', NULL, 208200, 0.09, '2025-06-06'),
  (2, 'Yusuf Eriksen', 'Benelux', 1, 826400, 0.11, '2025-06-01'),
  (3, 'Gus Dunne', 'Nordics', 1, 300950, 0.09, '2024-04-24'),
  (4, 'Uma Ferreira', 'Nordics', 3, 171750, 0.1, '2025-06-06'),
  (5, 'Lena Moreau', 'DACH', 2, 414450, 0.09, '2025-05-26'),
  (6, 'Ben Jansen', 'Nordics', 1, 181500, 0.07, '2025-03-19'),
  (7, 'Vera Sato', 'Iberia', 4, 872150, 0.04, '2025-02-17'),
  (8, 'Dana Diallo', 'Iberia', 3, 104100, 0.05, '2025-01-03'),
  (9, 'Sam Ueda', 'DACH', 2, 625850, 0.04, '2025-06-01'),
  (10, 'Greta Novak', 'Benelux', 3, 240750, 0.12, '2025-06-15'),
  (11, 'Olga Pike', 'Nordics', 4, 717000, 0.12, '2025-05-26'),
  (12, 'Jonas Okoye', 'Benelux', 4, 226700, 0.03, '2025-03-09'),
  (13, 'Zoe Brandt', 'DACH', 2, 657550, 0.06, '2025-04-06'),
  (14, 'Wes Kemp', 'Iberia', 1, 485100, 0.1, '2024-02-13');

CREATE TABLE account (
  account_id INTEGER PRIMARY KEY,
  account_name TEXT,
  parent_account INTEGER REFERENCES account(account_id),
  segment TEXT,
  country TEXT,
  employees INTEGER,
  annual_revenue INTEGER
);
INSERT INTO account VALUES
  (1, 'Norcott Holdings', NULL, 'mid-market', 'Canada', 3955, 85176950),
  (2, 'Yarrow Systems', 1, 'SMB', 'Germany', 5105, 2572050),
  (3, 'Cobalt Supply', NULL, 'enterprise', 'Germany', 8205, 2177950),
  (4, 'Brightway Group', 2, 'SMB', 'Japan', 2305, 82276200),
  (5, 'Tidewater Works', 2, 'SMB', 'Germany', 405, 12786350),
  (6, 'Foxglove Systems', 2, 'enterprise', 'Japan', 6305, 61559800),
  (7, 'Upland Labs', 2, 'mid-market', 'Canada', 5605, 78580550),
  (8, 'Lumen Partners', 3, 'enterprise', 'Japan', 6155, 29449550),
  (9, 'Oakhill Supply', 3, 'mid-market', 'Mexico', 5505, 23836050),
  (10, 'Vantage Works', 2, 'enterprise', 'Ireland', 7155, 68651400),
  (11, 'Ironwood Works', 1, 'mid-market', 'Mexico', 1205, 16308100),
  (12, 'Redfern Works', 1, 'SMB', 'Japan', 1305, 5045450),
  (13, 'Dunmore Systems', NULL, 'SMB', 'Ireland', 2205, 43723750),
  (14, 'Marlin Trading', 3, 'mid-market', 'Japan', 655, 64438450);

CREATE TABLE contact (
  contact_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  account_id INTEGER REFERENCES account(account_id),
  job_title TEXT,
  email TEXT,
  decision_maker BOOLEAN
);
INSERT INTO contact VALUES
  (1, 'Paul', 'Reiss', 5, 'CFO', 'paul.reiss@mail.example', 1),
  (2, 'Ben', 'Cho', 4, 'Buyer', NULL, 1),
  (3, 'Rania', 'Dunne', 9, 'CFO', 'rania.dunne@example.com', 0),
  (4, 'Yusuf', 'Gill', 12, 'IT Manager', NULL, 0),
  (5, 'Emil', 'Vargas', 7, 'Founder', 'emil.vargas@mail.example', 0),
  (6, 'Keiko', 'Eriksen', 5, 'IT Manager', 'keiko.eriksen@mail.example', 0),
  (7, 'Dev', 'Moreau', 13, 'Buyer', NULL, 1),
  (8, 'Hana', 'Pike', 6, 'Buyer', NULL, 1),
  (9, 'Nils', 'Iqbal', 1, 'IT Manager', 'nils.iqbal@example.org', 0),
  (10, 'Mona', 'Horvat', 8, 'CFO', 'mona.horvat@example.org', 0),
  (11, 'Sam', 'Rossi', 9, 'Founder', NULL, 1),
  (12, 'Jonas', 'Ueda', 10, 'Buyer', 'jonas.ueda@mail.example', 1),
  (13, 'Ximena', 'Baptiste', 12, 'Founder', NULL, 1),
  (14, 'Zoe', 'Abbott', 2, 'CFO', 'zoe.abbott@example.org', 0);

CREATE TABLE opportunity (
  opp_id INTEGER PRIMARY KEY,
  opp_name TEXT,
  account_id INTEGER REFERENCES account(account_id),
  owner_id INTEGER REFERENCES rep(rep_id),
  stage TEXT,
  amount INTEGER,
  probability REAL,
  discount REAL,
  opened DATE,
  closed DATE,
  lost_to TEXT
);
INSERT INTO opportunity VALUES
  (1, 'Fleet renewal', 7, 6, 'negotiation', 16350, 0.44, 0.26, '2025-05-06', NULL, 'Quillon'),
  (2, 'Pilot project', 4, 2, 'won', 154750, 0.12, 0.19, '2024-06-03', '2024-09-02', 'Makewell'),
  (3, 'Site licence', 3, 11, 'lost', 58300, 0.83, 0.01, '2024-11-11', '2025-02-18', 'Quillon'),
  (4, 'Support upgrade', 4, 7, 'lost', 121100, 0.15, 0.08, '2025-03-01', '2025-06-03', 'Makewell'),
  (5, 'Data migration', 4, 2, 'prospect', 134500, 0.39, 0.15, '2025-06-10', NULL, 'Zentro'),
  (6, 'Regional rollout', 8, 4, 'prospect', 16900, 0.63, 0.24, '2025-06-12', '2025-08-27', 'Makewell'),
  (7, 'Hardware refresh', 6, 6, 'proposal', 65800, 0.35, 0.29, '2023-09-26', '2023-12-17', 'Zentro'),
  (8, 'Security audit', 5, 9, 'proposal', 102650, 0.54, 0.01, '2025-03-17', '2025-04-11', NULL),
  (9, 'Training bundle', 8, 2, 'prospect', 123350, 0.07, 0.14, '2025-03-09', '2025-04-26', 'Makewell'),
  (10, 'Second site', 6, 5, 'won', 28550, 0.11, 0.2, '2025-05-04', NULL, 'Zentro'),
  (11, 'Annual renewal', 13, 13, 'negotiation', 198000, 0.38, 0.14, '2024-03-18', '2024-05-19', NULL),
  (12, 'API add-on', 8, 5, 'proposal', 85750, 0.4, 0.13, '2024-06-22', '2024-09-19', NULL);

CREATE TABLE activity (
  activity_id INTEGER PRIMARY KEY,
  opp_id INTEGER REFERENCES opportunity(opp_id),
  kind TEXT,
  happened_at DATETIME,
  minutes INTEGER,
  follow_up_needed BOOLEAN
);
INSERT INTO activity VALUES
  (1, 2, 'call', '2025-06-07 09:49:00', 77, 0),
  (2, 5, 'meeting', '2025-06-06 19:05:00', 3, 0),
  (3, 3, 'demo', '2023-04-10 14:01:00', 39, 1),
  (4, 5, 'meeting', '2024-12-31 18:22:00', 7, 0),
  (5, 4, 'demo', '2024-02-18 13:04:00', 32, 1),
  (6, 2, 'demo', '2025-06-08 14:59:00', 12, 1),
  (7, 3, 'email', '2025-05-15 18:31:00', 113, 0),
  (8, 11, 'email', '2025-03-17 12:59:00', 41, 0),
  (9, 5, 'email', '2024-10-25 14:24:00', 108, 0),
  (10, 7, 'meeting', '2025-06-16 10:15:00', 20, 1),
  (11, 2, 'demo', '2025-06-09 09:59:00', 25, 1),
  (12, 7, 'meeting', '2023-05-12 14:42:00', 5, 1),
  (13, 7, 'call', '2023-11-15 08:15:00', 75, 1),
  (14, 4, 'call', '2025-06-07 11:50:00', 67, 0),
  (15, 5, 'email', '2025-06-13 07:06:00', 34, 1),
  (16, 9, 'email', '2025-04-30 11:22:00', 14, 0),
  (17, 8, 'call', '2023-08-21 11:41:00', 3, 1),
  (18, 11, 'call', '2023-07-13 07:59:00', 16, 0),
  (19, 3, 'demo', '2025-03-02 15:12:00', 120, 1),
  (20, 10, 'meeting', '2025-06-14 07:02:00', 54, 0);
