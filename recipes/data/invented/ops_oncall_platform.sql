CREATE TABLE team (
  team_id INTEGER PRIMARY KEY,
  team_name TEXT,
  slack_channel TEXT,
  timezone TEXT
);
INSERT INTO team VALUES
  (1, 'Payments', 'chan-776', 'CET'),
  (2, 'Identity', 'chan-684', 'CET'),
  (3, 'Search', 'chan-475', 'UTC'),
  (4, 'Storage', 'chan-467', 'UTC'),
  (5, 'Mobile', 'chan-233', 'EST'),
  (6, 'Edge', 'chan-219', 'EST');

CREATE TABLE engineer (
  engineer_id INTEGER PRIMARY KEY,
  full_name TEXT,
  level TEXT,
  country TEXT,
  on_rotation BOOLEAN
);
INSERT INTO engineer VALUES
  (1, 'Wei Zhang', 'mid', 'Kenya', 0),
  (2, 'Uma Jansen', 'staff', 'Kenya', 0),
  (3, 'Ben Nunez', 'junior', 'Poland', 1),
  (4, 'Jonas Ueda', 'junior', 'Poland', 1),
  (5, 'Hugo Zielinski', 'staff', 'Japan', 1),
  (6, 'Ines Mbeki', 'mid', 'Poland', 0),
  (7, 'Fiona Eriksen', 'junior', 'Kenya', 0),
  (8, 'Tariq Okoye', 'staff', 'Japan', 1),
  (9, 'Greta Vargas', 'staff', 'Japan', 1),
  (10, 'Pablo Abbott', 'mid', 'Poland', 0),
  (11, 'Marco Acheson', 'junior', 'Poland', 1),
  (12, 'Gus Reyes', 'mid', 'Poland', 0),
  (13, 'Olga Ferreira', 'junior', 'Japan', 1),
  (14, 'Mona Fofana', 'mid', 'Poland', 0);

CREATE TABLE service (
  service_id INTEGER PRIMARY KEY,
  service_name TEXT,
  team_id INTEGER REFERENCES team(team_id),
  tier INTEGER,
  language TEXT,
  depends_on INTEGER REFERENCES service(service_id),
  monthly_cost_usd INTEGER,
  p95_latency_ms INTEGER
);
INSERT INTO service VALUES
  (1, 'checkout', 3, 2, 'Python', NULL, 12000, 1466),
  (2, 'auth', 1, 2, 'Go', 1, 4850, 1124),
  (3, 'indexer', 3, 1, 'Rust', 1, 27550, 1789),
  (4, 'blobstore', 5, 1, 'Go', NULL, 25300, 500),
  (5, 'push', 3, 2, 'Go', 2, 11600, 2205),
  (6, 'gateway', 4, 2, 'Java', 4, 4000, 942),
  (7, 'ledger', 5, 2, 'Python', 1, 15350, 2024),
  (8, 'thumbnails', 5, 1, 'Rust', 4, 18850, 1295),
  (9, 'scheduler', 5, 2, 'Java', 1, 12150, 2125);

CREATE TABLE incident (
  incident_id INTEGER PRIMARY KEY,
  service_id INTEGER REFERENCES service(service_id),
  commander_id INTEGER REFERENCES engineer(engineer_id),
  severity TEXT,
  started_at DATETIME,
  acknowledged_at DATETIME,
  ended_at DATETIME,
  users_affected INTEGER,
  root_cause TEXT,
  postmortem_done BOOLEAN
);
INSERT INTO incident VALUES
  (1, 4, 13, 'SEV1', '2025-05-02 16:23:00', '2025-05-02 16:59:00', '2025-05-03 05:23:00', 66700, 'capacity', 1),
  (2, 3, 6, 'SEV1', '2025-06-09 13:57:00', '2025-06-09 14:06:00', '2025-06-09 20:57:00', 12100, 'vendor', 0),
  (3, 8, 7, 'SEV2', '2025-04-25 17:32:00', '2025-04-25 18:00:00', '2025-04-26 03:32:00', 81050, 'vendor', 1),
  (4, 5, 11, 'SEV2', '2025-06-18 07:03:00', '2025-06-18 07:33:00', NULL, 44050, 'bug', 0),
  (5, 5, 10, 'SEV3', '2023-10-17 11:26:00', '2023-10-17 11:41:00', '2023-10-17 22:26:00', 62150, NULL, 0),
  (6, 7, 12, 'SEV3', '2024-08-01 13:22:00', '2024-08-01 13:26:00', NULL, 47900, 'vendor', 1),
  (7, 8, 4, 'SEV3', '2025-03-01 07:07:00', '2025-03-01 07:44:00', NULL, 22350, 'vendor', 1),
  (8, 1, 9, 'SEV2', '2025-06-14 19:24:00', '2025-06-14 19:54:00', '2025-06-15 03:24:00', 60350, 'bug', 0),
  (9, 5, 10, 'SEV2', '2025-04-30 16:19:00', '2025-04-30 16:57:00', NULL, 8300, NULL, 0),
  (10, 4, 9, 'SEV1', '2025-06-18 07:04:00', NULL, '2025-06-18 18:04:00', 53600, 'config', 0),
  (11, 8, 2, 'SEV3', '2025-01-14 16:34:00', '2025-01-14 16:44:00', '2025-01-15 02:34:00', 74950, 'bug', 1),
  (12, 6, 1, 'SEV2', '2025-06-06 10:56:00', NULL, '2025-06-07 00:56:00', 80700, NULL, 1),
  (13, 8, 12, 'SEV1', '2025-05-12 10:14:00', NULL, '2025-05-12 17:14:00', 43100, 'capacity', 0),
  (14, 7, 1, 'SEV3', '2025-04-22 16:07:00', '2025-04-22 16:24:00', '2025-04-23 01:07:00', 86100, 'config', 1),
  (15, 1, 10, 'SEV1', '2023-07-26 16:36:00', '2023-07-26 17:13:00', '2023-07-27 05:36:00', 38000, 'vendor', 0),
  (16, 3, 13, 'SEV2', '2024-02-19 13:30:00', '2024-02-19 13:48:00', NULL, 80200, 'config', 1),
  (17, 3, 2, 'SEV2', '2023-06-11 13:18:00', '2023-06-11 13:24:00', '2023-06-12 03:18:00', 76950, 'capacity', 1),
  (18, 7, 3, 'SEV1', '2025-02-02 11:03:00', '2025-02-02 11:13:00', '2025-02-02 23:03:00', 66150, 'capacity', 1),
  (19, 3, 11, 'SEV3', '2025-06-07 08:17:00', '2025-06-07 08:35:00', '2025-06-07 21:17:00', 78900, NULL, 0),
  (20, 2, 11, 'SEV1', '2025-05-23 16:23:00', NULL, '2025-05-24 05:23:00', 66850, 'config', 0);

CREATE TABLE deploy (
  deploy_id INTEGER PRIMARY KEY,
  service_id INTEGER REFERENCES service(service_id),
  author_id INTEGER REFERENCES engineer(engineer_id),
  reviewer_id INTEGER REFERENCES engineer(engineer_id),
  deployed_at DATETIME,
  environment TEXT,
  build_seconds INTEGER,
  artifact_bytes INTEGER,
  rolled_back BOOLEAN
);
INSERT INTO deploy VALUES
  (1, 2, 12, NULL, '2024-01-02 12:53:00', 'staging', 1212, 686013250, 1),
  (2, 3, 5, 12, '2025-02-16 07:05:00', 'production', 1278, 188273700, 0),
  (3, 1, 9, 6, '2025-05-19 11:33:00', 'staging', 138, 42122250, 0),
  (4, 6, 1, 10, '2025-04-27 10:29:00', 'production', 374, 271516400, 1),
  (5, 8, 11, 12, '2022-01-10 17:44:00', 'production', 579, 693347450, 0),
  (6, 2, 2, 5, '2025-06-11 11:54:00', 'production', 907, 711741900, 1),
  (7, 4, 5, NULL, '2023-09-09 18:23:00', 'staging', 585, 191418450, 1),
  (8, 8, 9, 9, '2025-06-11 07:20:00', 'staging', 1128, 252802050, 0),
  (9, 4, 7, 1, '2025-05-04 12:26:00', 'staging', 449, 856344450, 0),
  (10, 1, 2, 5, '2023-05-16 14:14:00', 'production', 1114, 868638250, 1),
  (11, 7, 9, 2, '2023-02-17 16:59:00', 'production', 1364, 745895150, 1),
  (12, 3, 7, 9, '2025-06-07 18:04:00', 'production', 355, 218953800, 0),
  (13, 6, 10, 2, '2023-03-20 07:46:00', 'staging', 992, 97596100, 1),
  (14, 7, 5, NULL, '2025-05-20 16:05:00', 'staging', 705, 311548750, 0),
  (15, 2, 6, 13, '2024-10-06 16:50:00', 'staging', 642, 797680400, 1),
  (16, 5, 6, 5, '2024-05-17 16:24:00', 'production', 1452, 558260300, 0),
  (17, 3, 2, NULL, '2024-10-23 13:23:00', 'staging', 673, 14349300, 0),
  (18, 8, 6, 12, '2025-05-18 12:50:00', 'staging', 558, 567226400, 1),
  (19, 2, 13, NULL, '2025-06-06 17:12:00', 'production', 269, 477763850, 1),
  (20, 3, 6, 10, '2024-09-28 11:14:00', 'production', 84, 67004950, 0);
