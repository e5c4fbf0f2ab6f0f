CREATE TABLE potter (
  potter_id INTEGER PRIMARY KEY,
  name TEXT,
  level TEXT,
  joined INTEGER,
  shelf_no INTEGER
);
INSERT INTO potter VALUES
  (1, 'Rosa Norvik', 'novice', 2023, 12),
  (2, 'Sami Wexler', 'master', 2013, 39),
  (3, 'Yara Norvik', 'master', 2011, 22),
  (4, 'Quinn Kestrin', 'master', 2017, 8),
  (5, 'Yara Galt', 'master', 2013, 10),
  (6, 'Ada Ivers', 'regular', 2023, 5),
  (7, 'Vera Pellow', 'novice', 2021, 3),
  (8, 'Sami Ivers', 'master', 2025, 39);

CREATE TABLE glaze (
  glaze_id INTEGER PRIMARY KEY,
  name TEXT,
  food_safe TEXT,
  cone INTEGER
);
INSERT INTO glaze VALUES
  (1, 'Tenmoku', 'N', 8),
  (2, 'Shino', 'Y', 4),
  (3, 'Ash Blue', 'Y', 8),
  (4, 'Celadon', 'N', 10);

CREATE TABLE firing (
  firing_id INTEGER PRIMARY KEY,
  kiln TEXT,
  peak_temp INTEGER,
  hours INTEGER,
  fired_on TEXT
);
INSERT INTO firing VALUES
  (1, 'wood', 1123, 19, '2020-04-07'),
  (2, 'electric', 1286, 9, '2020-03-24'),
  (3, 'electric', 965, 10, '2019-05-22'),
  (4, 'gas', 1270, 7, '2025-07-11'),
  (5, 'electric', 1216, 20, '2021-09-21'),
  (6, 'wood', 1235, 39, '2025-02-22'),
  (7, 'gas', 1262, 24, '2022-04-21');

CREATE TABLE pot (
  pot_id INTEGER PRIMARY KEY,
  maker INTEGER,
  glaze_id INTEGER,
  firing_id INTEGER,
  form TEXT,
  weight INTEGER,
  cracked INTEGER,
  FOREIGN KEY (maker) REFERENCES potter (potter_id),
  FOREIGN KEY (glaze_id) REFERENCES glaze (glaze_id),
  FOREIGN KEY (firing_id) REFERENCES firing (firing_id)
);
INSERT INTO pot VALUES
  (1, 5, 2, 3, 'mug', 319, 0),
  (2, 3, 3, 3, 'mug', 2232, 1),
  (3, 3, 3, 5, 'vase', 638, 0),
  (4, 2, 2, 1, 'mug', 2590, 1),
  (5, 5, 1, 2, 'plate', 1407, 1),
  (6, 1, 2, 3, 'vase', 2474, 1);
