CREATE TABLE wall (
  wid INTEGER PRIMARY KEY,
  wname TEXT,
  height_m INTEGER,
  angle INTEGER,
  indoor TEXT
);
INSERT INTO wall VALUES
  (1, 'Zephyr Wall', 7, 52, 'yes'),
  (2, 'Alder Wall', 5, 46, 'yes'),
  (3, 'Nimbus Wall', 4, 3, 'yes'),
  (4, 'Pebble Wall', 14, 19, 'yes'),
  (5, 'Fable Wall', 14, 59, 'no'),
  (6, 'Saffron Wall', 13, 40, 'no'),
  (7, 'Drift Wall', 7, 3, 'no');

CREATE TABLE setter (
  sid INTEGER PRIMARY KEY,
  sname TEXT,
  yrs_exp INTEGER,
  nationality TEXT
);
INSERT INTO setter VALUES
  (1, 'Cleo Marrin', 6, 'French'),
  (2, 'Dario Wexler', 10, 'Korean'),
  (3, 'Greta Marrin', 11, 'Korean'),
  (4, 'Umar Wexler', 8, 'French'),
  (5, 'Cleo Brisk', 7, 'Korean'),
  (6, 'Rosa Oster', 17, 'Czech'),
  (7, 'Otto Rudd', 4, 'Czech'),
  (8, 'Jonas Aldren', 9, 'Czech');

CREATE TABLE route (
  rid INTEGER PRIMARY KEY,
  rname TEXT,
  wid INTEGER,
  set_by INTEGER,
  grade INTEGER,
  colour TEXT,
  n_holds INTEGER,
  FOREIGN KEY (wid) REFERENCES wall (wid),
  FOREIGN KEY (set_by) REFERENCES setter (sid)
);
INSERT INTO route VALUES
  (1, 'Alder', 4, 1, 3, 'yellow', 23),
  (2, 'Vesper', 6, 1, 3, 'blue', 12),
  (3, 'Lantern', 6, 3, 5, 'pink', 41),
  (4, 'Drift', 3, 6, 4, 'blue', 24),
  (5, 'Thistle', 3, 7, 6, 'yellow', 28),
  (6, 'Meadow', 1, 6, 5, 'blue', 9),
  (7, 'Cobalt', 5, 4, 3, 'yellow', 36),
  (8, 'Saffron', 2, 1, 7, 'blue', 39);

CREATE TABLE ascent (
  rid INTEGER,
  climber TEXT,
  attempts INTEGER,
  climbed_on DATE,
  FOREIGN KEY (rid) REFERENCES route (rid)
);
INSERT INTO ascent VALUES
  (2, 'Jonas Selwin', 7, '2021-08-21'),
  (7, 'Farid Selwin', 11, '2025-03-28'),
  (2, 'Quinn Oster', 8, '2021-01-21'),
  (7, 'Umar Tarn', 12, '2022-10-27'),
  (2, 'Quinn Varga', 11, '2024-02-21'),
  (3, 'Vera Corvale', 9, '2024-08-05'),
  (7, 'Hugo Dunmoor', 4, '2022-04-12');
