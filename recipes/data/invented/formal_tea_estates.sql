CREATE TABLE Estates (
  estate_id INTEGER PRIMARY KEY,
  estate_name TEXT,
  country TEXT,
  altitude INTEGER,
  hectares INTEGER,
  manager TEXT
);
INSERT INTO Estates VALUES
  (1, 'Harlow Garden', 'India', 1580, 562, 'Dmitri Novak'),
  (2, 'Amber Garden', 'Kenya', 1202, 245, 'Jonas Petrov'),
  (3, 'Redcliff Garden', 'Norway', 383, 718, 'Jonas Jansen'),
  (4, 'Kelso Garden', 'Japan', 748, 282, 'Ines Ueda'),
  (5, 'Upwell Garden', 'India', 2284, 880, 'Ines Kovac'),
  (6, 'Oakham Garden', 'Norway', 985, 222, 'Tova Eklund'),
  (7, 'Norwick Garden', 'Japan', 2258, 51, 'Farid Costa'),
  (8, 'Dunmore Garden', 'Kenya', 460, 650, 'Greta Quinn'),
  (9, 'Farley Garden', 'Peru', 2004, 302, 'Sunil Kovac'),
  (10, 'Corwen Garden', 'Kenya', 1105, 697, 'Carys Petrov'),
  (11, 'Elmstead Garden', 'Peru', 1341, 449, 'Carys Tanaka');

CREATE TABLE Teas (
  tea_id INTEGER PRIMARY KEY,
  estate_id INTEGER REFERENCES Estates(estate_id),
  tea_name TEXT,
  variety TEXT,
  flush TEXT,
  caffeine INTEGER,
  price_per_kg INTEGER
);
INSERT INTO Teas VALUES
  (1, 6, 'Saffron Tips', 'oolong', 'second', 56, 198),
  (2, 2, 'Marble Tips', 'green', 'second', 25, 400),
  (3, 6, 'Thistle Tips', 'green', 'first', 66, 303),
  (4, 1, 'Onyx Tips', 'white', 'first', 11, 268),
  (5, 10, 'Ember Tips', 'oolong', 'autumn', 45, 358),
  (6, 5, 'Falcon Tips', 'oolong', 'autumn', 44, 134),
  (7, 1, 'Meadow Tips', 'black', 'autumn', 63, 365),
  (8, 5, 'Harbour Tips', 'black', 'second', 51, 45);

CREATE TABLE Tasters (
  taster_id INTEGER PRIMARY KEY,
  taster_name TEXT,
  country TEXT,
  years_active INTEGER
);
INSERT INTO Tasters VALUES
  (1, 'Keiko Ueda', 'Japan', 8),
  (2, 'Greta Rao', 'Japan', 16),
  (3, 'Bram Ueda', 'India', 13),
  (4, 'Mira Abara', 'Japan', 12),
  (5, 'Pavel Fofana', 'Ghana', 37),
  (6, 'Keiko Dunne', 'Japan', 11),
  (7, 'Nuno Lind', 'Japan', 24),
  (8, 'Zoltan Okafor', 'Kenya', 5),
  (9, 'Rosa Okafor', 'Kenya', 26),
  (10, 'Umar Haddad', 'Japan', 17),
  (11, 'Yara Young', 'Canada', 15);

CREATE TABLE Cuppings (
  tea_id INTEGER REFERENCES Teas(tea_id),
  taster_id INTEGER REFERENCES Tasters(taster_id),
  aroma INTEGER,
  body INTEGER,
  overall INTEGER,
  note TEXT
);
INSERT INTO Cuppings VALUES
  (7, 10, 8, 10, 78, 'grassy'),
  (6, 1, 2, 7, 77, 'grassy'),
  (6, 8, 7, 3, 94, 'malty'),
  (4, 10, 6, 1, 92, 'floral'),
  (1, 2, 3, 7, 50, 'malty'),
  (2, 2, 1, 9, 56, 'malty'),
  (6, 4, 5, 5, 61, 'smoky'),
  (4, 3, 10, 7, 90, 'grassy'),
  (2, 3, 8, 6, 64, 'smoky'),
  (1, 10, 3, 2, 93, 'malty'),
  (6, 2, 5, 3, 71, 'floral'),
  (5, 4, 8, 4, 59, 'malty'),
  (1, 8, 1, 8, 75, 'malty'),
  (2, 5, 3, 1, 63, 'grassy'),
  (2, 10, 5, 6, 90, 'floral'),
  (5, 5, 8, 7, 71, 'grassy');
