CREATE TABLE maintainer (
  uid INTEGER PRIMARY KEY,
  login TEXT,
  email TEXT,
  two_factor INTEGER,
  created DATE
);
INSERT INTO maintainer VALUES
  (1, 'Umber', 'edith@example.org', 1, '2024-09-05'),
  (2, 'Ripple', 'rosa@example.org', 1, '2020-04-02'),
  (3, 'Willow', 'tessa@example.org', 1, '2022-03-20'),
  (4, 'Ember', 'mina@example.org', 1, '2024-06-02'),
  (5, 'Vesper', 'vera@example.org', 0, '2024-07-11'),
  (6, 'Drift', 'ines@example.org', 1, '2019-08-15'),
  (7, 'Fable', 'lars@example.org', 1, '2023-05-28');

CREATE TABLE package (
  pkg_id INTEGER PRIMARY KEY,
  pkg_name TEXT,
  owner_uid INTEGER,
  license TEXT,
  weekly_downloads INTEGER,
  stars INTEGER,
  deprecated INTEGER,
  FOREIGN KEY (owner_uid) REFERENCES maintainer (uid)
);
INSERT INTO package VALUES
  (1, 'fastgrid', 4, 'MIT', 425918, 13430, 0),
  (2, 'tinylog', 6, 'GPL', 199312, 4333, 1),
  (3, 'gridview', 2, 'Apache', 443359, 23, 1),
  (4, 'authkit', 3, 'Apache', 399173, 17188, 0),
  (5, 'csvmill', 2, 'Apache', 734186, 19024, 0);

CREATE TABLE release (
  rel_id INTEGER PRIMARY KEY,
  pkg_id INTEGER,
  version TEXT,
  size_kb INTEGER,
  released TEXT,
  FOREIGN KEY (pkg_id) REFERENCES package (pkg_id)
);
INSERT INTO release VALUES
  (1, 1, '2.0', 217, '2022-09-14'),
  (2, 3, '1.0', 2191, '2021-03-16'),
  (3, 4, '1.1', 5852, '2025-01-16'),
  (4, 1, '0.3', 1060, '2025-06-21');

CREATE TABLE dependency (
  dependent INTEGER,
  requires INTEGER,
  optional INTEGER,
  FOREIGN KEY (dependent) REFERENCES package (pkg_id),
  FOREIGN KEY (requires) REFERENCES package (pkg_id)
);
INSERT INTO dependency VALUES
  (2, 1, 0),
  (4, 1, 0),
  (1, 1, 1),
  (1, 1, 0),
  (4, 3, 1),
  (2, 3, 0),
  (4, 3, 0);
