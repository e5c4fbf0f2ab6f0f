CREATE TABLE Sheet1 (
  Pos INTEGER,
  Team TEXT,
  W INTEGER,
  D INTEGER,
  L INTEGER,
  P INTEGER,
  GF INTEGER,
  GA INTEGER,
  GD INTEGER,
  Pts INTEGER
);
INSERT INTO Sheet1 VALUES
  (1, 'Alder Rovers', 11, 4, 4, 19, 42, 49, -7, 37),
  (2, 'Birchgate', 5, 5, 3, 13, 34, 48, -14, 20),
  (3, 'Castle Wasps', 8, 4, 10, 22, 33, 25, 8, 28),
  (4, 'Dray Town', 11, 0, 2, 13, 15, 15, 0, 33),
  (5, 'Elmstead', 11, 3, 6, 20, 37, 44, -7, 36),
  (6, 'Fenwick Old Boys', 7, 0, 3, 10, 54, 43, 11, 21),
  (7, 'Gorse Hill', 11, 0, 2, 13, 58, 55, 3, 33),
  (8, 'Holt United', 8, 2, 7, 17, 51, 40, 11, 26),
  (9, 'Ivybank', 3, 3, 4, 10, 60, 13, 47, 12),
  (10, 'Juniper Park', 7, 1, 9, 17, 31, 36, -5, 22);
