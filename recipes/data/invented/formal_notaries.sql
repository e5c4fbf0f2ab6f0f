CREATE TABLE notary (
  id INTEGER PRIMARY KEY,
  fname TEXT,
  lname TEXT,
  district TEXT,
  commissioned INTEGER,
  language TEXT
);
INSERT INTO notary VALUES
  (1, 'Hamid', 'Varga', 'Corwen', 1994, 'Spanish'),
  (2, 'Lars', 'Okafor', 'Corwen', 1988, 'French'),
  (3, 'Wim', 'Dunne', 'Glenrock', 1987, 'Spanish'),
  (4, 'Keiko', 'Jansen', 'Glenrock', 1993, 'French'),
  (5, 'Vera', 'Young', 'Ashby', 1996, 'French'),
  (6, 'Sunil', 'Petrov', 'Ashby', 1988, 'Dutch'),
  (7, 'Dmitri', 'Abara', 'Corwen', 1998, 'Spanish'),
  (8, 'Carys', 'Moreau', 'Brindle', 1990, 'French'),
  (9, 'Ines', 'Walsh', 'Elmstead', 2019, 'Spanish'),
  (10, 'Elif', 'Eklund', 'Glenrock', 2003, 'Dutch');

CREATE TABLE party (
  id INTEGER PRIMARY KEY,
  fname TEXT,
  lname TEXT,
  marital_status TEXT,
  occupation TEXT,
  income INTEGER,
  birth_year INTEGER
);
INSERT INTO party VALUES
  (1, 'Bram', 'Brandt', 'widowed', 'engineer', 34243, 2003),
  (2, 'Ada', 'Costa', 'married', 'merchant', 72711, 1993),
  (3, 'Rosa', 'Kovac', 'widowed', 'merchant', 94974, 1946),
  (4, 'Mira', 'Eklund', 'married', 'farmer', 141495, 1939),
  (5, 'Elif', 'Lind', 'single', 'engineer', 160210, 1995),
  (6, 'Ines', 'Ueda', 'married', 'retired', 172859, 1961),
  (7, 'Greta', 'Walsh', 'married', 'engineer', 139801, 1977),
  (8, 'Farid', 'Tanaka', 'single', 'retired', 104817, 1995);

CREATE TABLE deed (
  id INTEGER PRIMARY KEY,
  notary_id INTEGER REFERENCES notary(id),
  party_id INTEGER REFERENCES party(id),
  deed_type TEXT,
  signed_on DATE,
  pages INTEGER,
  fee INTEGER,
  witnesses INTEGER
);
INSERT INTO deed VALUES
  (1, 5, 6, 'lease', '2024-10-09', 30, 180, 2),
  (2, 9, 6, 'mortgage', '2024-02-21', 19, 1042, 2),
  (3, 1, 7, 'will', '2024-07-24', 22, 1103, 0),
  (4, 6, 5, 'gift', '2021-08-08', 11, 809, 3),
  (5, 7, 7, 'gift', '2023-01-01', 37, 713, 2),
  (6, 4, 1, 'lease', '2022-09-20', 25, 1581, 1),
  (7, 3, 4, 'mortgage', '2024-03-21', 2, 1866, 4),
  (8, 5, 4, 'lease', '2024-11-26', 5, 1017, 3),
  (9, 6, 2, 'will', '2023-11-11', 2, 1366, 3),
  (10, 2, 4, 'gift', '2024-02-24', 14, 1405, 3),
  (11, 8, 3, 'lease', '2021-12-20', 27, 690, 3),
  (12, 5, 5, 'mortgage', '2022-02-06', 52, 1331, 0),
  (13, 8, 6, 'gift', '2023-10-01', 34, 1160, 2),
  (14, 4, 3, 'gift', '2022-05-18', 42, 638, 1),
  (15, 5, 7, 'gift', '2023-10-06', 17, 1054, 4),
  (16, 4, 4, 'lease', '2024-07-03', 57, 2135, 3),
  (17, 5, 4, 'lease', '2023-02-12', 40, 611, 2),
  (18, 1, 3, 'lease', '2023-06-02', 11, 300, 3);
