CREATE TABLE plans (
  plan_id INTEGER PRIMARY KEY,
  plan_name TEXT,
  monthly_price_cents INTEGER,
  seat_limit INTEGER,
  has_sso INTEGER
);
INSERT INTO plans VALUES
  (1, 'Hobby', 23750, 197, 1),
  (2, 'Starter', 20750, 58, 0),
  (3, 'Team', 1050, 102, 0),
  (4, 'Business', 33250, 189, 0),
  (5, 'Scale', 41600, 27, 1),
  (6, 'Enterprise', 22200, 161, 1);

CREATE TABLE workspaces (
  workspace_id INTEGER PRIMARY KEY,
  name TEXT,
  plan_id INTEGER REFERENCES plans(plan_id),
  industry TEXT,
  country TEXT,
  created_at DATETIME,
  cancelled_at DATETIME,
  referred_by INTEGER REFERENCES workspaces(workspace_id)
);
INSERT INTO workspaces VALUES
  (1, 'Lumen Works', 1, 'legal', 'India', '2024-01-13 19:33:00', '2024-04-12 19:33:00', NULL),
  (2, 'Cobalt Media', 4, 'legal', 'Canada', '2025-03-29 14:58:00', '2025-07-04 14:58:00', 1),
  (3, 'Westby Trading', 1, 'retail', 'Germany', '2025-06-08 12:21:00', '2025-08-06 12:21:00', 2),
  (4, 'Quarry Partners', 2, 'retail', 'Canada', '2025-06-08 11:50:00', NULL, NULL),
  (5, 'Vantage Holdings', 3, 'health', 'Germany', '2024-06-09 08:31:00', '2024-07-05 08:31:00', 2),
  (6, 'Cobalt Trading', 2, 'education', 'Canada', '2025-06-16 17:29:00', NULL, NULL),
  (7, 'Dunmore Holdings', 1, 'education', 'India', '2024-10-30 12:16:00', '2025-02-19 12:16:00', 1),
  (8, 'Marlin Media', 4, 'retail', 'Canada', '2023-01-01 18:32:00', '2023-01-30 18:32:00', NULL),
  (9, 'Everly Labs', 1, 'health', 'Germany', '2025-06-11 19:29:00', NULL, 1),
  (10, 'Oakhill Media', 2, 'education', 'India', '2024-06-23 13:38:00', '2024-08-18 13:38:00', NULL),
  (11, 'Yarrow Systems', 4, 'legal', 'Canada', '2025-05-26 08:26:00', '2025-12-11 08:26:00', 3),
  (12, 'Ironwood Trading', 1, 'education', 'Canada', '2025-06-10 11:22:00', NULL, 2),
  (13, 'Tidewater Holdings', 3, 'health', 'Canada', '2025-06-14 13:47:00', '2025-09-07 13:47:00', NULL),
  (14, 'Granite Group', 3, 'retail', 'Germany', '2024-07-08 13:24:00', NULL, 2);

CREATE TABLE users (
  user_id INTEGER PRIMARY KEY,
  full_name TEXT,
  email TEXT,
  workspace_id INTEGER REFERENCES workspaces(workspace_id),
  role TEXT,
  last_login_at DATETIME,
  mfa_enabled INTEGER
);
INSERT INTO users VALUES
  (1, 'Dina Farouk', 'dina.farouk@example.org', 8, 'viewer', NULL, 0),
  (2, 'Nils Costa', 'nils.costa@example.org', 2, 'owner', NULL, 1),
  (3, 'Gus Fofana', 'gus.fofana@mail.example', 4, 'editor', '2025-06-14 14:54:00', 0),
  (4, 'Ximena Baptiste', 'ximena.baptiste@mail.example', 11, 'viewer', '2023-08-04 10:20:00', 1),
  (5, 'Amara Ueda', 'amara.ueda@mail.example', 3, 'owner', '2025-03-28 11:43:00', 0),
  (6, 'Sam Brandt', 'sam.brandt@example.com', 5, 'viewer', '2021-06-23 08:39:00', 1),
  (7, 'Tariq Eriksen', 'tariq.eriksen@mail.example', 1, 'editor', '2025-05-14 07:27:00', 1),
  (8, 'Bianca Walsh', 'bianca.walsh@example.com', 8, 'editor', NULL, 0),
  (9, 'Mona Cho', 'mona.cho@example.org', 13, 'owner', '2025-04-20 10:10:00', 1),
  (10, 'Jade Ferreira', 'jade.ferreira@mail.example', 13, 'editor', '2025-06-01 14:41:00', 0),
  (11, 'Chidi Acheson', 'chidi.acheson@example.com', 3, 'owner', '2025-06-08 16:52:00', 1),
  (12, 'Marco Tran', 'marco.tran@example.com', 1, 'editor', '2025-06-16 12:32:00', 1),
  (13, 'Hana Kaur', 'hana.kaur@example.org', 6, 'owner', '2024-03-27 15:34:00', 0),
  (14, 'Zoe Sato', 'zoe.sato@example.org', 4, 'viewer', '2025-06-01 11:50:00', 0);

CREATE TABLE forms (
  form_id INTEGER PRIMARY KEY,
  title TEXT,
  created_by INTEGER REFERENCES users(user_id),
  is_published INTEGER,
  views INTEGER,
  submissions INTEGER,
  storage_bytes INTEGER
);
INSERT INTO forms VALUES
  (1, 'Event signup', 8, 0, 2770, 11, 79482300),
  (2, 'Job application', 8, 1, 3770, 10, 50175350),
  (3, 'Feedback', 2, 0, 620, 8, 4130050),
  (4, 'Order sheet', 3, 1, 6670, 6, 69050700),
  (5, 'Consent', 11, 0, 8270, 17, 38336500),
  (6, 'Bug report', 13, 1, 1120, 3, 29013550),
  (7, 'Waitlist', 1, 1, 1120, 7, 40163750),
  (8, 'Quote request', 4, 0, 70, 10, 84446450);

CREATE TABLE invoices (
  invoice_id INTEGER PRIMARY KEY,
  workspace_id INTEGER REFERENCES workspaces(workspace_id),
  issued_on DATE,
  due_on DATE,
  amount_cents INTEGER,
  status TEXT
);
INSERT INTO invoices VALUES
  (1, 12, '2025-01-12', '2025-01-31', 79350, 'unpaid'),
  (2, 6, '2024-10-23', '2024-11-07', 68350, 'unpaid'),
  (3, 5, '2024-03-06', '2024-03-08', 52750, 'paid'),
  (4, 3, '2024-03-20', '2024-03-29', 2600, 'paid'),
  (5, 3, '2024-03-17', '2024-04-09', 69200, 'void'),
  (6, 6, '2025-06-11', '2025-06-14', 17950, 'void'),
  (7, 1, '2021-07-11', '2021-07-17', 30950, 'paid'),
  (8, 6, '2025-04-28', '2025-05-18', 27500, 'unpaid'),
  (9, 11, '2025-04-24', '2025-05-02', 4400, 'void'),
  (10, 6, '2023-01-27', '2023-02-19', 50750, 'paid'),
  (11, 11, '2024-02-12', '2024-02-23', 32650, 'paid'),
  (12, 9, '2025-06-06', '2025-07-05', 39900, 'paid'),
  (13, 10, '2025-05-05', '2025-06-01', 75950, 'void'),
  (14, 9, '2025-06-06', '2025-06-19', 42800, 'unpaid'),
  (15, 12, '2025-04-13', '2025-05-13', 77850, 'paid'),
  (16, 8, '2025-06-12', '2025-06-15', 50250, 'unpaid'),
  (17, 11, '2025-06-07', '2025-07-01', 85050, 'void'),
  (18, 10, '2025-05-22', '2025-06-20', 56500, 'unpaid'),
  (19, 7, '2025-05-19', '2025-05-31', 68400, 'unpaid'),
  (20, 11, '2024-05-14', '2024-06-07', 26150, 'void');
