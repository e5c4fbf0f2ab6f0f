CREATE TABLE krewes (
  id INTEGER PRIMARY KEY,
  name TEXT,
  district TEXT,
  members INTEGER,
  founded INTEGER,
  leader TEXT
);
INSERT INTO krewes VALUES
  (1, 'Willow Society', 'Lydney', 234, 1956, 'Sunil Jansen'),
  (2, 'Glenrock Society', 'Harlow', 245, 1903, 'Wim Rao'),
  (3, 'Lydney Society', 'Marden', 403, 1892, 'Vera Silva'),
  (4, 'Kelso Society', 'Marden', 389, 1898, 'Umar Rao'),
  (5, 'Thornby Society', 'Marden', 468, 1972, 'Pavel Petrov'),
  (6, 'Upwell Society', 'Redcliff', 417, 1972, 'Ines Young'),
  (7, 'Norwick Society', 'Lydney', 257, 1916, 'Wim Lind'),
  (8, 'Farley Society', 'Marden', 109, 1955, 'Ada Ueda'),
  (9, 'Brindle Society', 'Redcliff', 275, 1981, 'Farid Tanaka'),
  (10, 'Marden Society', 'Harlow', 97, 1931, 'Elif Kovac');

CREATE TABLE floats (
  id INTEGER PRIMARY KEY,
  krewe_id INTEGER REFERENCES krewes(id),
  title TEXT,
  theme TEXT,
  length INTEGER,
  cost INTEGER,
  designer TEXT
);
INSERT INTO floats VALUES
  (1, 3, 'Comet Dream', 'jungle', 11, 66149, 'Jonas Varga'),
  (2, 1, 'Ember Dream', 'jungle', 8, 33744, 'Greta Ueda'),
  (3, 1, 'Harbour Dream', 'myth', 8, 31334, 'Wim Moreau'),
  (4, 4, 'Hazel Dream', 'myth', 24, 45544, 'Greta Okafor'),
  (5, 1, 'Willow Dream', 'ocean', 10, 11342, 'Keiko Haddad'),
  (6, 8, 'Thistle Dream', 'myth', 14, 79147, 'Keiko Lind'),
  (7, 8, 'Zephyr Dream', 'satire', 24, 51625, 'Dmitri Gruber'),
  (8, 8, 'Bramble Dream', 'satire', 20, 51240, 'Zoltan Fofana'),
  (9, 9, 'Falcon Dream', 'ocean', 25, 67867, 'Hamid Brandt'),
  (10, 5, 'Pippin Dream', 'satire', 26, 7283, 'Ada Costa');

CREATE TABLE parades (
  id INTEGER PRIMARY KEY,
  name TEXT,
  route TEXT,
  attendance INTEGER,
  parade_date DATE,
  weather TEXT
);
INSERT INTO parades VALUES
  (1, 'Amber Parade', 'uptown', 21785, '2022-03-17', 'rainy'),
  (2, 'Onyx Parade', 'market', 29814, '2024-05-11', 'windy'),
  (3, 'Bramble Parade', 'riverside', 41550, '2024-09-21', 'windy'),
  (4, 'Thistle Parade', 'uptown', 80842, '2024-08-28', 'windy'),
  (5, 'Indigo Parade', 'market', 86877, '2023-04-03', 'rainy'),
  (6, 'Harbour Parade', 'uptown', 66164, '2022-08-10', 'sunny'),
  (7, 'Ember Parade', 'uptown', 34146, '2023-06-12', 'sunny'),
  (8, 'Comet Parade', 'market', 41570, '2021-05-16', 'sunny'),
  (9, 'Sorrel Parade', 'uptown', 72078, '2021-11-19', 'rainy'),
  (10, 'Juniper Parade', 'uptown', 26905, '2021-03-01', 'rainy');

CREATE TABLE entries (
  float_id INTEGER REFERENCES floats(id),
  parade_id INTEGER REFERENCES parades(id),
  position INTEGER,
  score INTEGER
);
INSERT INTO entries VALUES
  (4, 8, 29, 75),
  (8, 9, 8, 83),
  (9, 9, 16, 62),
  (5, 2, 8, 50),
  (3, 3, 23, 60),
  (7, 3, 15, 84),
  (2, 9, 17, 96),
  (3, 5, 29, 91),
  (3, 5, 30, 70),
  (5, 9, 17, 63),
  (2, 6, 15, 43),
  (7, 1, 2, 83),
  (7, 7, 29, 85),
  (2, 3, 29, 76),
  (2, 2, 10, 59),
  (2, 4, 1, 54),
  (6, 5, 11, 81),
  (3, 9, 22, 79),
  (7, 9, 7, 88),
  (3, 9, 16, 46);
