CREATE TABLE arcade (
  aid INTEGER PRIMARY KEY,
  nm TEXT,
  addr TEXT,
  city TEXT,
  floor_area INTEGER
);
INSERT INTO arcade VALUES
  (1, 'Zephyr Arcade', 'Harlow Street', 'Brindle', 705),
  (2, 'Harbour Arcade', 'Corwen Street', 'Brindle', 730),
  (3, 'Willow Arcade', 'Ashby Street', 'Ashby', 216),
  (4, 'Nimbus Arcade', 'Brindle Street', 'Elmstead', 450),
  (5, 'Onyx Arcade', 'Marden Street', 'Harlow', 288),
  (6, 'Falcon Arcade', 'Norwick Street', 'Elmstead', 536),
  (7, 'Saffron Arcade', 'Thornby Street', 'Norwick', 588),
  (8, 'Bramble Arcade', 'Lydney Street', 'Elmstead', 412);

CREATE TABLE machine (
  mid INTEGER PRIMARY KEY,
  nm TEXT,
  theme TEXT,
  maker TEXT,
  yr INTEGER,
  cost INTEGER,
  aid INTEGER REFERENCES arcade(aid)
);
INSERT INTO machine VALUES
  (1, 'Falcon Quest', 'circus', 'Tiltworks', 1992, 4783, 6),
  (2, 'Comet Quest', 'space', 'Bumperline', 2000, 8081, 1),
  (3, 'Ember Quest', 'circus', 'Tiltworks', 1978, 4904, 5),
  (4, 'Meadow Quest', 'horror', 'Flipco', 1996, 1612, 6),
  (5, 'Hazel Quest', 'pirates', 'Flipco', 2015, 4988, 5),
  (6, 'Juniper Quest', 'pirates', 'Flipco', 1980, 4496, 1),
  (7, 'Indigo Quest', 'circus', 'Bumperline', 1990, 4105, 3),
  (8, 'Saffron Quest', 'horror', 'Bumperline', 1984, 6806, 2),
  (9, 'Pippin Quest', 'pirates', 'Tiltworks', 1990, 6524, 6),
  (10, 'Zephyr Quest', 'horror', 'Bumperline', 1980, 8900, 6);

CREATE TABLE player (
  pid INTEGER PRIMARY KEY,
  nm TEXT,
  alias TEXT,
  age INTEGER,
  city TEXT
);
INSERT INTO player VALUES
  (1, 'Mira Lind', 'Zephyr', 40, 'Lydney'),
  (2, 'Rosa Silva', 'Saffron', 24, 'Ivybridge'),
  (3, 'Tova Young', 'Comet', 55, 'Lydney'),
  (4, 'Odile Rao', 'Sorrel', 12, 'Norwick'),
  (5, 'Tova Ueda', 'Ember', 48, 'Lydney'),
  (6, 'Pavel Varga', 'Pippin', 56, 'Oakham'),
  (7, 'Hamid Abara', 'Meadow', 42, 'Brindle'),
  (8, 'Mira Fofana', 'Juniper', 27, 'Brindle'),
  (9, 'Elif Tanaka', 'Harbour', 46, 'Ivybridge'),
  (10, 'Mira Walsh', 'Thistle', 45, 'Lydney');

CREATE TABLE game (
  gid INTEGER PRIMARY KEY,
  pid INTEGER REFERENCES player(pid),
  mid INTEGER REFERENCES machine(mid),
  pts INTEGER,
  mins INTEGER,
  dt DATE
);
INSERT INTO game VALUES
  (1, 4, 6, 175147, 40, '2021-12-01'),
  (2, 1, 7, 126551, 33, '2023-03-22'),
  (3, 8, 3, 974108, 8, '2024-05-01'),
  (4, 5, 6, 645238, 41, '2022-01-27'),
  (5, 3, 5, 943162, 19, '2023-05-06'),
  (6, 1, 9, 851096, 13, '2021-10-25'),
  (7, 8, 2, 889858, 31, '2023-04-18'),
  (8, 2, 4, 400396, 1, '2022-08-27'),
  (9, 5, 4, 670673, 22, '2022-07-22'),
  (10, 7, 1, 656831, 24, '2021-05-03'),
  (11, 8, 4, 834117, 20, '2021-05-09'),
  (12, 6, 7, 344287, 27, '2022-04-23'),
  (13, 1, 1, 778350, 20, '2024-06-20'),
  (14, 7, 9, 444439, 25, '2022-10-20'),
  (15, 2, 7, 58566, 17, '2024-02-20'),
  (16, 1, 6, 202794, 15, '2021-03-07');
