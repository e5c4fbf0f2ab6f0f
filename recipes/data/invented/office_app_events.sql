CREATE TABLE app_user (
  uid INTEGER PRIMARY KEY,
  handle TEXT,
  country TEXT,
  "plan" TEXT,
  created_at TEXT,
  invited_by INTEGER REFERENCES app_user(uid)
);
INSERT INTO app_user VALUES
  (1, 'bluefox', 'Italy', 'free', '2024-05-19', 4),
  (2, 'mapleleaf', 'Norway', 'pro', '2021-05-24', 1),
  (3, 'tinker9', 'France', 'plus', '2021-11-25', 2),
  (4, 'oldpine', 'Norway', 'free', '2020-07-03', 3),
  (5, 'quietowl', 'France', 'plus', '2025-04-10', 4),
  (6, 'redkite', 'Italy', 'pro', '2020-11-05', 2);

CREATE TABLE session (
  sid INTEGER PRIMARY KEY,
  user_ref INTEGER REFERENCES app_user(uid),
  platform TEXT,
  started_at TEXT,
  duration_s INTEGER,
  screens_seen INTEGER,
  crashed INTEGER
);
INSERT INTO session VALUES
  (1, 3, 'android', '2020-05-06', 3385, 29, 0),
  (2, 4, 'android', '2023-10-23', 2552, 21, 0),
  (3, 1, 'ios', '2023-08-03', 2500, 25, 1),
  (4, 2, 'ios', '2024-04-20', 2886, 31, 0),
  (5, 2, 'android', '2023-06-15', 2413, 3, 0),
  (6, 3, 'web', '2020-11-01', 2202, 4, 0),
  (7, 1, 'web', '2022-08-03', 1743, 29, 1),
  (8, 3, 'android', '2023-09-16', 1307, 9, 0);

CREATE TABLE feature (
  fid INTEGER PRIMARY KEY,
  feature_name TEXT,
  is_beta INTEGER
);
INSERT INTO feature VALUES
  (1, 'Export', 0),
  (2, 'Dark Mode', 0),
  (3, 'Sharing', 1),
  (4, 'Reminders', 0);

CREATE TABLE event (
  eid INTEGER PRIMARY KEY,
  in_session INTEGER REFERENCES session(sid),
  feature_ref INTEGER REFERENCES feature(fid),
  latency_ms INTEGER
);
INSERT INTO event VALUES
  (1, 3, 2, 412),
  (2, 4, 3, 443),
  (3, 5, 2, 372),
  (4, 7, 1, 496),
  (5, 3, 3, 1350),
  (6, 1, 2, 1673),
  (7, 4, 2, 485),
  (8, 1, 2, 1480);
