CREATE TABLE herder (
  herder_id INTEGER PRIMARY KEY,
  name TEXT,
  village TEXT,
  age INTEGER,
  snowmobiles INTEGER
);
INSERT INTO herder VALUES
  (1, 'Lars Eklund', 'Elmstead', 34, 2),
  (2, 'Zoltan Brandt', 'Elmstead', 67, 0),
  (3, 'Umar Abara', 'Dunmore', 47, 2),
  (4, 'Hamid Haddad', 'Elmstead', 59, 4),
  (5, 'Keiko Ueda', 'Norwick', 59, 4),
  (6, 'Mira Abara', 'Dunmore', 31, 2),
  (7, 'Zoltan Eklund', 'Norwick', 79, 1),
  (8, 'Pavel Varga', 'Elmstead', 56, 0),
  (9, 'Greta Quinn', 'Elmstead', 78, 2),
  (10, 'Pavel Quinn', 'Kelso', 31, 1);

CREATE TABLE pasture (
  pasture_id INTEGER PRIMARY KEY,
  name TEXT,
  terrain TEXT,
  area INTEGER,
  lichen_cover INTEGER
);
INSERT INTO pasture VALUES
  (1, 'Thistle Fell', 'forest', 320, 89),
  (2, 'Selby Fell', 'marsh', 3946, 39),
  (3, 'Upwell Fell', 'marsh', 511, 83),
  (4, 'Glenrock Fell', 'marsh', 618, 71),
  (5, 'Harlow Fell', 'tundra', 1469, 14),
  (6, 'Penrith Fell', 'tundra', 158, 16),
  (7, 'Wexcombe Fell', 'tundra', 531, 23),
  (8, 'Ivybridge Fell', 'forest', 2347, 13);

CREATE TABLE reindeer (
  reindeer_id INTEGER PRIMARY KEY,
  name TEXT,
  herder_id INTEGER REFERENCES herder(herder_id),
  pasture_id INTEGER REFERENCES pasture(pasture_id),
  sex TEXT,
  coat TEXT,
  birth_year INTEGER,
  weight INTEGER,
  antler_points INTEGER
);
INSERT INTO reindeer VALUES
  (1, 'Pippin', 4, 1, 'bull', 'brown', 2018, 100, 17),
  (2, 'Clover', 6, 3, 'cow', 'grey', 2015, 130, 13),
  (3, 'Zephyr', 5, 2, 'bull', 'grey', 2023, 153, 22),
  (4, 'Sorrel', 1, 1, 'cow', 'white', 2024, 47, 13),
  (5, 'Falcon', 2, 2, 'cow', 'grey', 2022, 162, 9),
  (6, 'Amber', 4, 4, 'cow', 'white', 2016, 144, 10),
  (7, 'Saffron', 6, 7, 'bull', 'brown', 2017, 123, 18),
  (8, 'Hazel', 4, 3, 'cow', 'white', 2019, 58, 22),
  (9, 'Marble', 2, 4, 'bull', 'white', 2011, 141, 0),
  (10, 'Comet', 2, 3, 'bull', 'grey', 2018, 57, 17),
  (11, 'Harbour', 6, 6, 'cow', 'brown', 2019, 54, 16),
  (12, 'Onyx', 3, 6, 'bull', 'grey', 2021, 172, 6),
  (13, 'Nimbus', 6, 5, 'cow', 'brown', 2017, 118, 3),
  (14, 'Meadow', 9, 3, 'cow', 'brown', 2024, 162, 4),
  (15, 'Juniper', 1, 3, 'bull', 'grey', 2013, 53, 17),
  (16, 'Indigo', 1, 5, 'cow', 'brown', 2015, 84, 4),
  (17, 'Willow', 9, 3, 'bull', 'grey', 2021, 161, 8),
  (18, 'Ember', 5, 2, 'cow', 'grey', 2018, 160, 20);
