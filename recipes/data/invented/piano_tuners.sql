CREATE TABLE tuner (
  tuner_id INTEGER PRIMARY KEY,
  name TEXT,
  base_town TEXT,
  call_out_fee INTEGER,
  guild_member TEXT
);
INSERT INTO tuner VALUES
  (1, 'Ines Jarrow', 'Osaka', 70, 'no'),
  (2, 'Zeno Pellow', 'Osaka', 48, 'no'),
  (3, 'Wim Oster', 'Osaka', 108, 'no'),
  (4, 'Jonas Norvik', 'Bergen', 115, 'yes'),
  (5, 'Edith Rudd', 'Dayton', 113, 'no'),
  (6, 'Mina Wexler', 'Dayton', 87, 'no');

CREATE TABLE piano (
  serial TEXT PRIMARY KEY,
  make TEXT,
  type TEXT,
  year_made INTEGER,
  value INTEGER,
  owner TEXT
);
INSERT INTO piano VALUES
  ('PN87', 'Kanto', 'grand', 1921, 41752, 'Hugo Varga'),
  ('PN42', 'Halberg', 'upright', 1986, 27065, 'Quinn Corvale'),
  ('PN61', 'Kanto', 'upright', 1918, 22791, 'Cleo Norvik'),
  ('PN28', 'Rosner', 'upright', 1927, 57391, 'Wim Corvale'),
  ('PN79', 'Rosner', 'grand', 1997, 24293, 'Farid Galt'),
  ('PN16', 'Halberg', 'upright', 1925, 84693, 'Cleo Dunmoor'),
  ('PN68', 'Halberg', 'upright', 1907, 82887, 'Vera Quarrie'),
  ('PN17', 'Rosner', 'grand', 2015, 32407, 'Jonas Pellow');

CREATE TABLE visit (
  visit_id INTEGER PRIMARY KEY,
  tuner_id INTEGER,
  serial TEXT,
  visit_date TEXT,
  pitch_hz INTEGER,
  strings_replaced INTEGER,
  notes TEXT,
  FOREIGN KEY (tuner_id) REFERENCES tuner (tuner_id),
  FOREIGN KEY (serial) REFERENCES piano (serial)
);
INSERT INTO visit VALUES
  (1, 3, 'PN28', '2021-06-11', 438, 0, 'loose pedal'),
  (2, 3, 'PN16', '2021-06-19', 437, 5, 'sticky keys'),
  (3, 3, 'PN87', '2022-10-16', 438, 2, 'sticky keys'),
  (4, 1, 'PN68', '2020-09-19', 437, 3, 'sticky keys'),
  (5, 4, 'PN79', '2022-08-19', 439, 2, 'fine'),
  (6, 4, 'PN42', '2020-12-27', 439, 0, 'fine');
