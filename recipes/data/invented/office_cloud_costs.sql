CREATE TABLE team (
  team_key INTEGER PRIMARY KEY,
  team_name TEXT,
  monthly_budget_usd INTEGER,
  owner_email TEXT
);
INSERT INTO team VALUES
  (1, 'Payments', 33746, 'otto55@example.com'),
  (2, 'Search', 37536, 'hugo4@example.com'),
  (3, 'Mobile', 30793, 'yusuf8@example.com'),
  (4, 'Insights', 32127, 'ada91@example.com');

CREATE TABLE datacenter (
  dc_key INTEGER PRIMARY KEY,
  dc_name TEXT,
  country TEXT,
  green_energy INTEGER
);
INSERT INTO datacenter VALUES
  (1, 'Frost', 'India', 0),
  (2, 'Ember', 'Spain', 0),
  (3, 'Tide', 'Spain', 0),
  (4, 'Gale', 'Japan', 0);

CREATE TABLE server (
  server_key INTEGER PRIMARY KEY,
  hostname TEXT,
  owned_by INTEGER REFERENCES team(team_key),
  hosted_in INTEGER REFERENCES datacenter(dc_key),
  env TEXT,
  cpu_cores INTEGER,
  memory_gb INTEGER,
  avg_cpu_pct REAL,
  monthly_cost_usd REAL
);
INSERT INTO server VALUES
  (1, 'db01', 3, 2, 'staging', 96, 257, 47.41, 1989.8),
  (2, 'cache01', 3, 2, 'prod', 89, 318, 74.56, 3262.9),
  (3, 'web01', 2, 3, 'staging', 63, 258, 36.37, 3764.0),
  (4, 'web02', 2, 1, 'prod', 63, 259, 49.42, 2106.7),
  (5, 'batch01', 2, 1, 'dev', 41, 224, 47.36, 1590.3),
  (6, 'db02', 2, 1, 'staging', 6, 505, 12.16, 3891.0);

CREATE TABLE outage (
  outage_key INTEGER PRIMARY KEY,
  server INTEGER REFERENCES server(server_key),
  began TEXT,
  downtime_min INTEGER,
  root_cause TEXT,
  users_affected INTEGER
);
INSERT INTO outage VALUES
  (1, 5, '2020-10-14', 383, 'network', 61412),
  (2, 1, '2024-07-01', 236, 'deploy', 75291),
  (3, 4, '2020-11-24', 455, 'disk', 64283),
  (4, 5, '2025-04-12', 188, 'deploy', 52497),
  (5, 5, '2021-01-17', 278, 'network', 14034),
  (6, 4, '2025-04-04', 243, 'disk', 71120),
  (7, 1, '2024-09-20', 577, 'deploy', 30166),
  (8, 4, '2020-06-28', 395, 'network', 63705);
