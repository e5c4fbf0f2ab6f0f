CREATE TABLE operator (
  callsign TEXT PRIMARY KEY,
  opname TEXT,
  licenceclass TEXT,
  country TEXT,
  licensedsince INTEGER
);
INSERT INTO operator VALUES
  ('MX64', 'Otto Galt', 'intermediate', 'Mexico', 2023),
  ('MX42', 'Vera Ivers', 'intermediate', 'Chile', 1980),
  ('MX24', 'Dario Jarrow', 'full', 'Spain', 2018),
  ('MX92', 'Zeno Kestrin', 'foundation', 'Japan', 2001),
  ('MX11', 'Edith Dunmoor', 'full', 'India', 1973),
  ('MX23', 'Umar Quarrie', 'foundation', 'Canada', 1992);

CREATE TABLE rig (
  rigid INTEGER PRIMARY KEY,
  ownedby TEXT,
  brand TEXT,
  watts INTEGER,
  portable TEXT,
  FOREIGN KEY (ownedby) REFERENCES operator (callsign)
);
INSERT INTO rig VALUES
  (1, 'MX42', 'Elecra', 33, 'n'),
  (2, 'MX64', 'Yoshu', 367, 'y'),
  (3, 'MX64', 'Kenmar', 215, 'y'),
  (4, 'MX64', 'Kenmar', 389, 'n'),
  (5, 'MX11', 'Yoshu', 230, 'n'),
  (6, 'MX42', 'Yoshu', 80, 'n');

CREATE TABLE contact (
  qsoid INTEGER PRIMARY KEY,
  caller TEXT,
  responder TEXT,
  band TEXT,
  mode TEXT,
  km INTEGER,
  qsodate TEXT,
  FOREIGN KEY (caller) REFERENCES operator (callsign),
  FOREIGN KEY (responder) REFERENCES operator (callsign)
);
INSERT INTO contact VALUES
  (1, 'MX92', 'MX24', '2m', 'morse', 3099, '2023-11-09'),
  (2, 'MX24', 'MX42', '40m', 'morse', 4742, '2021-01-28'),
  (3, 'MX64', 'MX24', '20m', 'digital', 17755, '2019-09-16'),
  (4, 'MX64', 'MX42', '40m', 'digital', 9494, '2024-07-11'),
  (5, 'MX64', 'MX24', '2m', 'digital', 798, '2022-05-27'),
  (6, 'MX24', 'MX92', '2m', 'voice', 16377, '2020-07-19');
