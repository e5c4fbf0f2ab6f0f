CREATE TABLE Tanks (
  tank_id INTEGER PRIMARY KEY,
  tank_name TEXT,
  volume INTEGER,
  water TEXT,
  temperature INTEGER,
  gallery TEXT
);
INSERT INTO Tanks VALUES
  (1, 'Coral Reef', 77557, 'salt', 10, 'north'),
  (2, 'Brindle Reef', 41908, 'fresh', 10, 'south'),
  (3, 'Elmstead Reef', 7477, 'brackish', 7, 'south'),
  (4, 'Oakham Reef', 86261, 'brackish', 29, 'east'),
  (5, 'Upwell Reef', 80940, 'salt', 20, 'east'),
  (6, 'Dunmore Reef', 8541, 'fresh', 26, 'north'),
  (7, 'Kelso Reef', 57162, 'fresh', 28, 'north'),
  (8, 'Lydney Reef', 78044, 'brackish', 11, 'east');

CREATE TABLE Keepers (
  keeper_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  salary INTEGER,
  diver TEXT,
  hire_year INTEGER
);
INSERT INTO Keepers VALUES
  (1, 'Lars', 'Petrov', 44741, 'no', 2020),
  (2, 'Yara', 'Fofana', 34427, 'no', 2005),
  (3, 'Hamid', 'Lind', 28820, 'yes', 2017),
  (4, 'Sunil', 'Silva', 45831, 'no', 2014),
  (5, 'Dmitri', 'Novak', 43877, 'yes', 2016),
  (6, 'Ada', 'Costa', 21314, 'no', 2020),
  (7, 'Zoltan', 'Haddad', 44943, 'yes', 2024),
  (8, 'Farid', 'Young', 26087, 'no', 2019);

CREATE TABLE Fish (
  fish_id INTEGER PRIMARY KEY,
  tank_id INTEGER REFERENCES Tanks(tank_id),
  common_name TEXT,
  origin TEXT,
  length INTEGER,
  quantity INTEGER,
  temperament TEXT
);
INSERT INTO Fish VALUES
  (1, 7, 'puffer', 'Portugal', 13, 112, 'peaceful'),
  (2, 2, 'eel', 'Portugal', 13, 53, 'aggressive'),
  (3, 6, 'puffer', 'India', 116, 261, 'aggressive'),
  (4, 7, 'tetra', 'Portugal', 156, 300, 'aggressive'),
  (5, 2, 'wrasse', 'Canada', 96, 41, 'peaceful'),
  (6, 2, 'eel', 'Portugal', 15, 81, 'territorial'),
  (7, 6, 'cichlid', 'Ghana', 113, 73, 'peaceful'),
  (8, 4, 'puffer', 'Canada', 131, 170, 'territorial'),
  (9, 3, 'gourami', 'Canada', 45, 212, 'aggressive'),
  (10, 3, 'eel', 'India', 103, 194, 'peaceful'),
  (11, 5, 'tetra', 'Peru', 31, 4, 'territorial'),
  (12, 3, 'ray', 'Ghana', 72, 55, 'aggressive'),
  (13, 4, 'ray', 'Canada', 57, 64, 'aggressive'),
  (14, 2, 'gourami', 'Ghana', 107, 107, 'aggressive'),
  (15, 3, 'eel', 'Canada', 151, 37, 'aggressive'),
  (16, 6, 'cichlid', 'Peru', 74, 275, 'aggressive'),
  (17, 2, 'seahorse', 'Canada', 116, 244, 'peaceful'),
  (18, 3, 'tetra', 'India', 49, 244, 'peaceful');

CREATE TABLE Meals (
  meal_id INTEGER PRIMARY KEY,
  tank_id INTEGER REFERENCES Tanks(tank_id),
  keeper_id INTEGER REFERENCES Keepers(keeper_id),
  food TEXT,
  grams INTEGER,
  served_on DATE
);
INSERT INTO Meals VALUES
  (1, 1, 5, 'algae', 2805, '2023-08-27'),
  (2, 5, 5, 'squid', 320, '2021-09-20'),
  (3, 6, 3, 'pellets', 885, '2022-06-18'),
  (4, 5, 7, 'krill', 734, '2023-07-25'),
  (5, 1, 1, 'pellets', 1497, '2023-12-16'),
  (6, 3, 3, 'pellets', 877, '2024-08-12'),
  (7, 3, 2, 'algae', 579, '2022-06-06'),
  (8, 2, 1, 'squid', 3034, '2024-12-17'),
  (9, 7, 4, 'squid', 1775, '2022-12-04'),
  (10, 1, 6, 'krill', 1407, '2023-01-22'),
  (11, 4, 2, 'algae', 3187, '2022-09-11'),
  (12, 3, 4, 'krill', 1566, '2023-10-05'),
  (13, 1, 5, 'krill', 1016, '2024-12-03'),
  (14, 4, 3, 'pellets', 3371, '2021-12-16'),
  (15, 7, 2, 'krill', 1643, '2024-09-10'),
  (16, 3, 1, 'algae', 3926, '2021-03-07'),
  (17, 6, 5, 'krill', 753, '2023-09-09');
