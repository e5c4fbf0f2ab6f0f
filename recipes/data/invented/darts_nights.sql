CREATE TABLE pub (
  pub_id INTEGER PRIMARY KEY,
  pub_name TEXT,
  landlord TEXT,
  boards INTEGER
);
INSERT INTO pub VALUES
  (1, 'Willow Arms', 'Jonas Galt', 1),
  (2, 'Pebble Arms', 'Ada Tarn', 3),
  (3, 'Zephyr Arms', 'Yara Ivers', 1),
  (4, 'Fable Arms', 'Dario Hollin', 4),
  (5, 'Cobalt Arms', 'Kira Wexler', 1),
  (6, 'Juniper Arms', 'Farid Marrin', 2),
  (7, 'Lantern Arms', 'Wim Dunmoor', 3);

CREATE TABLE thrower (
  thrower_id INTEGER PRIMARY KEY,
  name TEXT,
  nickname TEXT,
  pub_id INTEGER,
  three_dart_avg REAL,
  num_180s INTEGER,
  highest_checkout INTEGER,
  FOREIGN KEY (pub_id) REFERENCES pub (pub_id)
);
INSERT INTO thrower VALUES
  (1, 'Otto Corvale', 'Kestrel', 5, 86.7, 50, 99),
  (2, 'Noor Pellow', 'Meadow', 3, 43.6, 67, 70),
  (3, 'Dario Galt', 'Saffron', 1, 39.0, 2, 81),
  (4, 'Ines Oster', 'Nimbus', 3, 48.8, 40, 70),
  (5, 'Wim Lomax', 'Ripple', 6, 42.4, 72, 156),
  (6, 'Farid Hollin', 'Drift', 1, 77.1, 21, 109),
  (7, 'Noor Quarrie', 'Cobalt', 3, 98.2, 32, 139);

CREATE TABLE leg (
  leg_id INTEGER PRIMARY KEY,
  winner INTEGER,
  loser INTEGER,
  darts_used INTEGER,
  played TEXT,
  FOREIGN KEY (winner) REFERENCES thrower (thrower_id),
  FOREIGN KEY (loser) REFERENCES thrower (thrower_id)
);
INSERT INTO leg VALUES
  (1, 4, 4, 33, '2019-06-06'),
  (2, 6, 3, 29, '2019-12-17'),
  (3, 1, 6, 35, '2020-12-08'),
  (4, 6, 6, 17, '2023-06-03'),
  (5, 2, 4, 29, '2021-01-23'),
  (6, 3, 6, 30, '2019-05-07'),
  (7, 6, 6, 20, '2024-04-18');
