CREATE TABLE cave (
  cave_id INTEGER PRIMARY KEY,
  name TEXT,
  rock TEXT,
  length INTEGER,
  depth INTEGER,
  district TEXT,
  gated TEXT
);
INSERT INTO cave VALUES
  (1, 'Juniper Hole', 'gypsum', 34518, 308, 'Dale', 'no'),
  (2, 'Onyx Hole', 'basalt', 51395, 451, 'Gorge', 'no'),
  (3, 'Saffron Hole', 'basalt', 12688, 721, 'Dale', 'no'),
  (4, 'Garnet Hole', 'basalt', 28065, 790, 'Dale', 'yes'),
  (5, 'Umber Hole', 'gypsum', 4292, 318, 'Fell', 'yes'),
  (6, 'Cobalt Hole', 'basalt', 19549, 832, 'Fell', 'no'),
  (7, 'Meadow Hole', 'limestone', 46808, 719, 'Gorge', 'yes'),
  (8, 'Ripple Hole', 'limestone', 54553, 12, 'Gorge', 'yes');

CREATE TABLE caver (
  caver_id INTEGER PRIMARY KEY,
  name TEXT,
  club TEXT,
  age INTEGER
);
INSERT INTO caver VALUES
  (1, 'Dario Jarrow', 'Moles', 34),
  (2, 'Noor Norvik', 'Moles', 26),
  (3, 'Mina Dunmoor', 'Delvers', 52),
  (4, 'Wim Pellow', 'Sumpers', 62),
  (5, 'Yara Farrowe', 'Sumpers', 44),
  (6, 'Ada Tarn', 'Sumpers', 66);

CREATE TABLE descent (
  cave_id INTEGER,
  caver_id INTEGER,
  year INTEGER,
  hours INTEGER,
  FOREIGN KEY (cave_id) REFERENCES cave (cave_id),
  FOREIGN KEY (caver_id) REFERENCES caver (caver_id)
);
INSERT INTO descent VALUES
  (4, 4, 2010, 20),
  (4, 2, 2024, 20),
  (4, 1, 2014, 9),
  (2, 3, 2014, 2),
  (5, 1, 2019, 15),
  (6, 3, 2018, 14),
  (4, 2, 2024, 15);

CREATE TABLE bat_count (
  cave_id INTEGER,
  species TEXT,
  individuals INTEGER,
  winter INTEGER,
  FOREIGN KEY (cave_id) REFERENCES cave (cave_id)
);
INSERT INTO bat_count VALUES
  (2, 'barbastelle', 624, 2019),
  (1, 'noctule', 641, 2019),
  (1, 'barbastelle', 157, 2023),
  (1, 'horseshoe', 889, 2023),
  (5, 'noctule', 608, 2024),
  (2, 'noctule', 84, 2021),
  (4, 'horseshoe', 806, 2020);
