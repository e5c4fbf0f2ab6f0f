CREATE TABLE arcade (
  aid INTEGER PRIMARY KEY,
  nm TEXT,
  addr TEXT,
  city TEXT,
  floor_area INTEGER
);
INSERT INTO arcade VALUES
  (1, 'Zephyr Arcade', 'Upwell Street', 'Redcliff', 536),
  (2, 'Harbour Arcade', 'Harlow Street', 'Brindle', 588),
  (3, 'Willow Arcade', 'Corwen Street', 'Elmstead', 412),
  (4, 'Nimbus Arcade', 'Ashby Street', 'Brindle', 70),
  (5, 'Onyx Arcade', 'Dunmore Street', 'Ashby', 218),
  (6, 'Falcon Arcade', 'Marden Street', 'Brindle', 343),
  (7, 'Saffron Arcade', 'Norwick Street', 'Elmstead', 450),
  (8, 'Bramble Arcade', 'Wexcombe Street', 'Harlow', 188);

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
  (1, 'Falcon Quest', 'pirates', 'Tiltworks', 1996, 4988, 5),
  (2, 'Ember Quest', 'pirates', 'Tiltworks', 2015, 4496, 1),
  (3, 'Clover Quest', 'circus', 'Tiltworks', 1980, 4105, 3),
  (4, 'Nimbus Quest', 'circus', 'Flipco', 1990, 6806, 2),
  (5, 'Harbour Quest', 'horror', 'Flipco', 1984, 6524, 6),
  (6, 'Sorrel Quest', 'space', 'Bumperline', 1990, 8900, 6),
  (7, 'Thistle Quest', 'pirates', 'Tiltworks', 1980, 6300, 6),
  (8, 'Onyx Quest', 'pirates', 'Bumperline', 2005, 1292, 4),
  (9, 'Hazel Quest', 'space', 'Bumperline', 2006, 5373, 4),
  (10, 'Comet Quest', 'space', 'Flipco', 1980, 6822, 3);

CREATE TABLE player (
  pid INTEGER PRIMARY KEY,
  nm TEXT,
  alias TEXT,
  age INTEGER,
  city TEXT
);
INSERT INTO player VALUES
  (1, 'Mira Lind', 'Ember', 56, 'Brindle'),
  (2, 'Tova Ueda', 'Thistle', 42, 'Ashby'),
  (3, 'Pavel Varga', 'Bramble', 27, 'Ashby'),
  (4, 'Hamid Abara', 'Willow', 46, 'Corwen'),
  (5, 'Mira Fofana', 'Sorrel', 45, 'Redcliff'),
  (6, 'Elif Tanaka', 'Pippin', 32, 'Corwen'),
  (7, 'Mira Walsh', 'Saffron', 58, 'Redcliff'),
  (8, 'Keiko Eklund', 'Meadow', 39, 'Kelso'),
  (9, 'Keiko Okafor', 'Onyx', 29, 'Brindle'),
  (10, 'Keiko Haddad', 'Falcon', 16, 'Brindle');

CREATE TABLE game (
  gid INTEGER PRIMARY KEY,
  pid INTEGER REFERENCES player(pid),
  mid INTEGER REFERENCES machine(mid),
  pts INTEGER,
  mins INTEGER,
  dt DATE
);
INSERT INTO game VALUES
  (1, 8, 3, 974108, 8, '2023-03-22'),
  (2, 5, 6, 645238, 41, '2024-05-01'),
  (3, 3, 5, 943162, 19, '2022-01-27'),
  (4, 1, 9, 851096, 13, '2023-05-06'),
  (5, 8, 2, 889858, 31, '2021-10-25'),
  (6, 2, 4, 400396, 1, '2023-04-18'),
  (7, 5, 4, 670673, 22, '2022-08-27'),
  (8, 7, 1, 656831, 24, '2022-07-22'),
  (9, 8, 4, 834117, 20, '2021-05-03'),
  (10, 6, 7, 344287, 27, '2021-05-09'),
  (11, 1, 1, 778350, 20, '2022-04-23'),
  (12, 7, 9, 444439, 25, '2024-06-20'),
  (13, 2, 7, 58566, 17, '2022-10-20'),
  (14, 1, 6, 202794, 15, '2024-02-20'),
  (15, 6, 3, 646443, 4, '2021-03-07'),
  (16, 7, 2, 540106, 2, '2024-04-14');
