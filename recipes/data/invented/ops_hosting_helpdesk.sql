CREATE TABLE Organisation (
  OrgId INTEGER PRIMARY KEY,
  OrgName TEXT,
  Country TEXT,
  Tier TEXT,
  SignedUp DATE
);
INSERT INTO Organisation VALUES
  (1, 'Kestrel Labs', 'Norway', 'Free', '2025-04-11'),
  (2, 'Pinnacle Labs', 'Norway', 'Free', '2025-06-18'),
  (3, 'Tidewater Supply', 'India', 'Free', '2024-03-30'),
  (4, 'Granite Holdings', 'India', 'Free', '2023-08-15'),
  (5, 'Oakhill Supply', 'Spain', 'Gold', '2024-01-07'),
  (6, 'Marlin Trading', 'Spain', 'Gold', '2025-05-22'),
  (7, 'Foxglove Partners', 'Canada', 'Gold', '2025-03-15'),
  (8, 'Yarrow Trading', 'Canada', 'Free', '2025-06-17'),
  (9, 'Vantage Supply', 'Spain', 'Gold', '2023-09-28'),
  (10, 'Solace Media', 'Norway', 'Silver', '2025-06-03'),
  (11, 'Harlow Systems', 'Spain', 'Silver', '2025-04-04'),
  (12, 'Ironwood Holdings', 'Spain', 'Silver', '2025-01-05'),
  (13, 'Quarry Supply', 'India', 'Silver', '2025-06-08'),
  (14, 'Upland Holdings', 'Spain', 'Silver', '2024-02-10');

CREATE TABLE Contact (
  ContactId INTEGER PRIMARY KEY,
  FullName TEXT,
  OrgId INTEGER REFERENCES Organisation(OrgId),
  Email TEXT,
  Phone TEXT
);
INSERT INTO Contact VALUES
  (1, 'Jon Alvarez', 5, 'jon.alvarez@example.org', '555-0174'),
  (2, 'Farid Yilmaz', 10, 'farid.yilmaz@mail.example', '555-0125'),
  (3, 'Ben Haddad', 11, 'ben.haddad@mail.example', NULL),
  (4, 'Sam Eriksen', 6, 'sam.eriksen@example.org', NULL),
  (5, 'Nora Fofana', 11, 'nora.fofana@example.com', '555-0119'),
  (6, 'Amara Lindqvist', 6, 'amara.lindqvist@mail.example', '555-0121'),
  (7, 'Ines Novak', 11, 'ines.novak@mail.example', NULL),
  (8, 'Keiko Ueda', 11, 'keiko.ueda@mail.example', '555-0103'),
  (9, 'Bianca Petrov', 11, 'bianca.petrov@example.com', '555-0135'),
  (10, 'Liam Horvat', 7, 'liam.horvat@example.com', '555-0102'),
  (11, 'Ivan Costa', 5, 'ivan.costa@mail.example', '555-0171'),
  (12, 'Rania Brandt', 1, 'rania.brandt@example.org', '555-0136'),
  (13, 'Hugo Abbott', 13, 'hugo.abbott@example.org', '555-0126'),
  (14, 'Jonas Moreau', 9, 'jonas.moreau@example.org', '555-0199');

CREATE TABLE Agent (
  AgentId INTEGER PRIMARY KEY,
  AgentName TEXT,
  Team TEXT,
  TeamLead INTEGER REFERENCES Agent(AgentId),
  IsRemote INTEGER,
  HourlyCost REAL
);
INSERT INTO Agent VALUES
  (1, 'Mona Gill', 'Onboarding', NULL, 0, 36.31),
  (2, 'Hana Pike', 'Network', 1, 1, 24.82),
  (3, 'Nils Ferreira', 'Billing', 1, 1, 35.98),
  (4, 'Elif Costa', 'Onboarding', 3, 0, 24.61),
  (5, 'Tariq Gill', 'Network', 3, 0, 37.39),
  (6, 'Omar Kemp', 'Onboarding', 1, 1, 22.51),
  (7, 'Ben Novak', 'Network', 3, 0, 41.83),
  (8, 'Hugo Diallo', 'Network', 4, 1, 43.26),
  (9, 'Ivan Dunne', 'Onboarding', 2, 1, 21.72),
  (10, 'Gus Rossi', 'Billing', 2, 0, 18.98),
  (11, 'Emil Moreau', 'Billing', 4, 0, 34.87),
  (12, 'Vera Petrov', 'Billing', 2, 1, 30.84),
  (13, 'Jade Fofana', 'Network', 1, 1, 41.16),
  (14, 'Liam Baptiste', 'Billing', 3, 0, 29.21);

CREATE TABLE Ticket (
  TicketId INTEGER PRIMARY KEY,
  Subject TEXT,
  RaisedBy INTEGER REFERENCES Contact(ContactId),
  AssignedTo INTEGER REFERENCES Agent(AgentId),
  Priority TEXT,
  Status TEXT,
  Channel TEXT,
  CreatedAt DATETIME,
  ResolvedAt DATETIME,
  FirstReplySeconds INTEGER,
  Satisfaction INTEGER,
  Reopened INTEGER
);
INSERT INTO Ticket VALUES
  (1, 'Cannot log in', 6, 10, 'low', 'waiting', 'chat', '2025-06-14 15:19:00', '2025-06-15 11:19:00', 590, 4, 0),
  (2, 'DNS not resolving', 12, NULL, 'normal', 'open', 'email', '2025-04-24 11:17:00', NULL, 7290, 5, 0),
  (3, 'SSL expired', 3, NULL, 'urgent', 'open', 'phone', '2022-05-04 15:11:00', '2022-05-07 15:11:00', 3890, 5, 1),
  (4, 'Cannot log in', 4, 7, 'low', 'solved', 'chat', '2024-12-09 14:44:00', '2024-12-12 11:44:00', 5340, 4, 1),
  (5, 'DNS not resolving', 3, 11, 'high', 'solved', 'email', '2025-06-09 16:17:00', NULL, 7340, 1, 0),
  (6, 'Refund request', 3, NULL, 'urgent', 'waiting', 'chat', '2024-08-15 14:29:00', '2024-08-17 05:29:00', 3490, 2, 1),
  (7, 'Slow database', 5, 3, 'normal', 'waiting', 'chat', '2023-04-24 19:08:00', '2023-04-27 03:08:00', 4690, 5, 0),
  (8, 'Backup failed', 3, 3, 'low', 'waiting', 'email', '2025-05-08 17:25:00', NULL, 1190, 3, 0),
  (9, 'Cannot log in', 10, NULL, 'low', 'open', 'phone', '2023-10-04 08:56:00', '2023-10-07 10:56:00', 6890, 3, 1),
  (10, 'DNS not resolving', 13, 2, 'normal', 'open', 'phone', '2025-06-15 10:19:00', NULL, 6490, NULL, 0),
  (11, 'Backup failed', 7, 11, 'urgent', 'waiting', 'phone', '2025-02-27 14:36:00', '2025-03-03 07:36:00', 990, 4, 0),
  (12, 'Refund request', 10, 4, 'urgent', 'waiting', 'phone', '2025-05-28 08:27:00', '2025-05-31 16:27:00', 5140, 1, 1),
  (13, 'SSL expired', 13, 13, 'high', 'open', 'phone', '2025-03-17 08:07:00', '2025-03-20 22:07:00', 2740, NULL, 1),
  (14, 'Cannot log in', 7, 1, 'urgent', 'solved', 'email', '2024-06-06 09:51:00', NULL, 4590, NULL, 0),
  (15, 'Slow database', 7, 9, 'low', 'waiting', 'chat', '2025-05-02 19:22:00', '2025-05-06 04:22:00', 3740, 4, 0),
  (16, 'DNS not resolving', 3, 4, 'high', 'open', 'email', '2025-02-15 12:22:00', '2025-02-15 21:22:00', 3390, 2, 1),
  (17, 'Refund request', 1, 3, 'normal', 'solved', 'email', '2024-08-15 12:26:00', '2024-08-16 07:26:00', 7540, 1, 1),
  (18, 'Slow database', 13, 5, 'high', 'solved', 'chat', '2025-06-17 07:55:00', '2025-06-19 18:55:00', 6440, 2, 0),
  (19, 'SSL expired', 8, 10, 'high', 'solved', 'chat', '2025-02-24 08:37:00', '2025-02-24 11:37:00', 7440, 1, 1),
  (20, 'Backup failed', 9, 2, 'normal', 'open', 'email', '2025-05-07 17:45:00', '2025-05-09 04:45:00', 4690, 1, 1);

CREATE TABLE WorkLog (
  LogId INTEGER PRIMARY KEY,
  TicketId INTEGER REFERENCES Ticket(TicketId),
  LoggedAt DATETIME,
  MinutesSpent INTEGER,
  Billable INTEGER
);
INSERT INTO WorkLog VALUES
  (1, 10, '2025-06-06 19:03:00', 57, 1),
  (2, 12, '2025-02-18 12:12:00', 157, 1),
  (3, 19, '2025-06-03 08:41:00', 19, 0),
  (4, 15, '2025-06-14 13:57:00', 169, 1),
  (5, 11, '2025-01-23 19:04:00', 167, 0),
  (6, 1, '2025-02-26 08:10:00', 178, 0),
  (7, 8, '2025-03-24 09:25:00', 59, 1),
  (8, 14, '2024-11-11 09:50:00', 110, 1),
  (9, 3, '2023-09-16 08:02:00', 137, 1),
  (10, 9, '2023-03-15 09:59:00', 28, 1),
  (11, 13, '2024-03-14 07:08:00', 147, 0),
  (12, 10, '2025-02-05 13:31:00', 27, 1),
  (13, 9, '2025-05-28 09:37:00', 115, 0),
  (14, 17, '2023-11-13 11:11:00', 16, 0),
  (15, 16, '2023-07-19 11:14:00', 42, 0),
  (16, 11, '2025-06-14 18:43:00', 172, 0),
  (17, 4, '2025-01-06 14:05:00', 174, 0),
  (18, 4, '2024-10-19 19:22:00', 42, 0),
  (19, 13, '2024-01-12 12:28:00', 155, 1),
  (20, 9, '2024-07-03 18:30:00', 134, 1);
