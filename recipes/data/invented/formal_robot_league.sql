CREATE TABLE school (
  id INTEGER PRIMARY KEY,
  name TEXT,
  town TEXT,
  enrolment INTEGER,
  principal TEXT
);
INSERT INTO school VALUES
  (1, 'Norwick Academy', 'Oakham', 195, 'Odile Tanaka'),
  (2, 'Selby Academy', 'Harlow', 154, 'Hamid Moreau'),
  (3, 'Thistle Academy', 'Kelso', 1067, 'Mira Dunne'),
  (4, 'Bramble Academy', 'Kelso', 976, 'Odile Lind'),
  (5, 'Harbour Academy', 'Harlow', 1388, 'Mira Ito'),
  (6, 'Falcon Academy', 'Corwen', 574, 'Bram Rao'),
  (7, 'Comet Academy', 'Glenrock', 457, 'Greta Moreau'),
  (8, 'Willow Academy', 'Corwen', 1459, 'Dmitri Abara');

CREATE TABLE robot (
  id INTEGER PRIMARY KEY,
  school_id INTEGER REFERENCES school(id),
  name TEXT,
  weapon TEXT,
  weight INTEGER,
  top_speed INTEGER,
  drive TEXT,
  build_cost INTEGER
);
INSERT INTO robot VALUES
  (1, 2, 'Nimbus', 'hammer', 70, 10, 'wheels', 6484),
  (2, 5, 'Comet', 'hammer', 22, 5, 'wheels', 7068),
  (3, 4, 'Bramble', 'flipper', 59, 17, 'tracks', 2782),
  (4, 1, 'Sorrel', 'claw', 63, 31, 'tracks', 2291),
  (5, 6, 'Marble', 'claw', 74, 30, 'wheels', 3582),
  (6, 4, 'Amber', 'spinner', 6, 26, 'legs', 4926),
  (7, 6, 'Saffron', 'flipper', 30, 25, 'legs', 6042),
  (8, 2, 'Falcon', 'spinner', 26, 19, 'wheels', 6571);

CREATE TABLE arena (
  id INTEGER PRIMARY KEY,
  name TEXT,
  town TEXT,
  capacity INTEGER
);
INSERT INTO arena VALUES
  (1, 'Falcon Dome', 'Penrith', 2554),
  (2, 'Redcliff Dome', 'Lydney', 1425),
  (3, 'Lydney Dome', 'Wexcombe', 557),
  (4, 'Elmstead Dome', 'Norwick', 856),
  (5, 'Norwick Dome', 'Penrith', 3176),
  (6, 'Marden Dome', 'Wexcombe', 3322),
  (7, 'Brindle Dome', 'Penrith', 3742),
  (8, 'Penrith Dome', 'Oakham', 3641),
  (9, 'Upwell Dome', 'Lydney', 4105);

CREATE TABLE bout (
  id INTEGER PRIMARY KEY,
  robot_id INTEGER REFERENCES robot(id),
  arena_id INTEGER REFERENCES arena(id),
  result TEXT,
  damage INTEGER,
  seconds INTEGER,
  referee TEXT,
  bout_date DATE
);
INSERT INTO bout VALUES
  (1, 3, 5, 'draw', 26, 133, 'Vera Walsh', '2022-09-26'),
  (2, 2, 4, 'win', 98, 76, 'Vera Varga', '2023-06-09'),
  (3, 1, 1, 'win', 51, 64, 'Tova Varga', '2023-10-08'),
  (4, 1, 1, 'loss', 9, 81, 'Tova Young', '2024-09-13'),
  (5, 3, 7, 'draw', 76, 156, 'Umar Kovac', '2024-05-05'),
  (6, 1, 4, 'win', 15, 52, 'Yara Petrov', '2024-06-21'),
  (7, 5, 2, 'loss', 93, 168, 'Pavel Haddad', '2022-02-20'),
  (8, 4, 7, 'loss', 38, 85, 'Lars Kovac', '2023-08-17'),
  (9, 1, 4, 'loss', 32, 23, 'Rosa Lind', '2024-08-28'),
  (10, 4, 7, 'win', 21, 40, 'Dmitri Ito', '2023-08-05'),
  (11, 1, 6, 'loss', 88, 62, 'Pavel Kovac', '2024-09-12'),
  (12, 7, 3, 'draw', 95, 98, 'Farid Costa', '2022-01-04'),
  (13, 6, 8, 'draw', 54, 120, 'Yara Brandt', '2023-02-01'),
  (14, 5, 3, 'loss', 36, 157, 'Carys Dunne', '2021-02-15'),
  (15, 1, 3, 'draw', 95, 48, 'Zoltan Brandt', '2022-02-04'),
  (16, 1, 8, 'loss', 10, 42, 'Mira Young', '2023-07-26');
