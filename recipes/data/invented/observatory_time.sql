CREATE TABLE telescope (
  tel_id INTEGER PRIMARY KEY,
  tel_name TEXT,
  aperture_m REAL,
  site TEXT,
  waveband TEXT
);
INSERT INTO telescope VALUES
  (1, 'Onyx Scope', 8.1, 'Cerro Alto', 'optical'),
  (2, 'Saffron Scope', 0.7, 'Cerro Alto', 'radio'),
  (3, 'Pebble Scope', 9.0, 'Roque Sur', 'infrared'),
  (4, 'Fable Scope', 7.8, 'Cerro Alto', 'radio'),
  (5, 'Garnet Scope', 6.0, 'Roque Sur', 'infrared'),
  (6, 'Ripple Scope', 1.7, 'Cerro Alto', 'optical'),
  (7, 'Ember Scope', 6.9, 'Mauna Iki', 'infrared');

CREATE TABLE target (
  tgt_id INTEGER PRIMARY KEY,
  designation TEXT,
  obj_type TEXT,
  constellation TEXT,
  magnitude REAL,
  dist_ly INTEGER
);
INSERT INTO target VALUES
  (1, 'HX73', 'galaxy', 'Lyra', 16.6, 465015),
  (2, 'HX18', 'galaxy', 'Draco', 16.1, 176239),
  (3, 'HX24', 'galaxy', 'Lyra', 11.7, 432463),
  (4, 'HX27', 'quasar', 'Orion', 19.3, 230404),
  (5, 'HX93', 'quasar', 'Draco', 17.6, 699092),
  (6, 'HX80', 'quasar', 'Orion', 11.2, 519527),
  (7, 'HX91', 'nebula', 'Lyra', 12.6, 447927),
  (8, 'HX75', 'galaxy', 'Draco', 14.8, 72351);

CREATE TABLE astronomer (
  ast_id INTEGER PRIMARY KEY,
  name TEXT,
  institute TEXT,
  is_student INTEGER
);
INSERT INTO astronomer VALUES
  (1, 'Noor Rudd', 'Beacon Institute', 1),
  (2, 'Otto Aldren', 'Thistle Institute', 1),
  (3, 'Yara Galt', 'Saffron Institute', 0),
  (4, 'Sami Jarrow', 'Garnet Institute', 1),
  (5, 'Tessa Brisk', 'Pebble Institute', 0),
  (6, 'Wim Rudd', 'Meadow Institute', 1),
  (7, 'Dario Dunmoor', 'Umber Institute', 0);

CREATE TABLE exposure (
  exp_id INTEGER PRIMARY KEY,
  tel_id INTEGER,
  tgt_id INTEGER,
  observer INTEGER,
  seconds INTEGER,
  seeing REAL,
  obs_date TEXT,
  FOREIGN KEY (tel_id) REFERENCES telescope (tel_id),
  FOREIGN KEY (tgt_id) REFERENCES target (tgt_id),
  FOREIGN KEY (observer) REFERENCES astronomer (ast_id)
);
INSERT INTO exposure VALUES
  (1, 1, 2, 4, 6014, 2.9, '2020-10-16'),
  (2, 2, 1, 6, 5820, 2.7, '2024-06-23'),
  (3, 4, 5, 5, 2790, 1.3, '2024-01-08'),
  (4, 1, 7, 1, 6521, 0.8, '2023-08-05'),
  (5, 3, 6, 3, 1842, 2.1, '2020-08-07'),
  (6, 6, 2, 5, 3464, 0.4, '2023-10-19');
