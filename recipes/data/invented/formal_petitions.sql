CREATE TABLE legislator (
  leg_id INTEGER PRIMARY KEY,
  name TEXT,
  party TEXT,
  constituency TEXT,
  majority INTEGER,
  first_elected INTEGER
);
INSERT INTO legislator VALUES
  (1, 'Sunil Walsh', 'Reform', 'Redcliff', 13432, 1991),
  (2, 'Ines Brandt', 'Liberal', 'Marden', 15632, 2022),
  (3, 'Umar Fofana', 'Green', 'Farley', 17016, 2002),
  (4, 'Pavel Varga', 'Reform', 'Glenrock', 1302, 1993),
  (5, 'Carys Ito', 'Labour', 'Marden', 1263, 1999),
  (6, 'Umar Varga', 'Reform', 'Upwell', 1877, 2015),
  (7, 'Wim Varga', 'Liberal', 'Glenrock', 4557, 2006),
  (8, 'Vera Quinn', 'Labour', 'Upwell', 21404, 2011),
  (9, 'Lars Walsh', 'Green', 'Glenrock', 16677, 1990),
  (10, 'Jonas Eklund', 'Green', 'Marden', 11664, 2023);

CREATE TABLE ministry (
  min_id INTEGER PRIMARY KEY,
  name TEXT,
  minister TEXT,
  staff INTEGER
);
INSERT INTO ministry VALUES
  (1, 'Health', 'Hamid Gruber', 38959),
  (2, 'Energy', 'Yara Ueda', 37207),
  (3, 'Transport', 'Elif Rao', 19138),
  (4, 'Justice', 'Ines Petrov', 22352),
  (5, 'Farming', 'Lars Silva', 13738),
  (6, 'Culture', 'Farid Ito', 25929),
  (7, 'Housing', 'Keiko Gruber', 39090),
  (8, 'Defence', 'Ines Ito', 31737),
  (9, 'Trade', 'Hamid Rao', 39361),
  (10, 'Schools', 'Hamid Novak', 13213);

CREATE TABLE citizen (
  cit_id INTEGER PRIMARY KEY,
  name TEXT,
  constituency TEXT,
  age INTEGER,
  occupation TEXT
);
INSERT INTO citizen VALUES
  (1, 'Mira Novak', 'Selby', 56, 'driver'),
  (2, 'Pavel Dunne', 'Brindle', 45, 'driver'),
  (3, 'Farid Walsh', 'Selby', 64, 'driver'),
  (4, 'Ines Ueda', 'Oakham', 39, 'student'),
  (5, 'Umar Dunne', 'Thornby', 32, 'driver'),
  (6, 'Keiko Fofana', 'Lydney', 79, 'driver'),
  (7, 'Bram Dunne', 'Selby', 17, 'nurse'),
  (8, 'Greta Costa', 'Selby', 52, 'farmer'),
  (9, 'Sunil Ito', 'Brindle', 43, 'driver'),
  (10, 'Odile Quinn', 'Oakham', 71, 'driver');

CREATE TABLE petition (
  pet_id INTEGER PRIMARY KEY,
  title TEXT,
  cit_id INTEGER REFERENCES citizen(cit_id),
  leg_id INTEGER REFERENCES legislator(leg_id),
  min_id INTEGER REFERENCES ministry(min_id),
  signatures INTEGER,
  status TEXT,
  opened_on DATE
);
INSERT INTO petition VALUES
  (1, 'Amber Appeal', 5, 9, 8, 83254, 'rejected', '2023-07-27'),
  (2, 'Pippin Appeal', 6, 9, 7, 208384, 'rejected', '2022-08-01'),
  (3, 'Bramble Appeal', 8, 7, 2, 146315, 'debated', '2023-11-07'),
  (4, 'Ember Appeal', 6, 2, 7, 431563, 'open', '2022-01-07'),
  (5, 'Marble Appeal', 1, 8, 4, 36781, 'debated', '2024-04-19'),
  (6, 'Juniper Appeal', 9, 8, 9, 218743, 'rejected', '2024-02-01'),
  (7, 'Sorrel Appeal', 5, 5, 4, 77048, 'open', '2022-09-24'),
  (8, 'Meadow Appeal', 7, 9, 3, 282637, 'rejected', '2023-03-11'),
  (9, 'Onyx Appeal', 6, 7, 8, 52834, 'rejected', '2022-11-23'),
  (10, 'Thistle Appeal', 4, 2, 7, 541476, 'debated', '2023-01-11');

CREATE TABLE response (
  resp_id INTEGER PRIMARY KEY,
  pet_id INTEGER REFERENCES petition(pet_id),
  author TEXT,
  words INTEGER,
  stance TEXT,
  days_waited INTEGER
);
INSERT INTO response VALUES
  (1, 1, 'Keiko Costa', 1062, 'agree', 99),
  (2, 2, 'Bram Abara', 450, 'decline', 47),
  (3, 2, 'Mira Costa', 941, 'decline', 75),
  (4, 3, 'Yara Fofana', 308, 'decline', 106),
  (5, 7, 'Ines Varga', 1094, 'review', 151),
  (6, 7, 'Wim Kovac', 1380, 'agree', 136),
  (7, 1, 'Ines Fofana', 880, 'decline', 31),
  (8, 8, 'Greta Fofana', 1387, 'agree', 163),
  (9, 5, 'Mira Novak', 985, 'agree', 154),
  (10, 5, 'Umar Lind', 509, 'review', 185),
  (11, 7, 'Wim Varga', 1438, 'agree', 159),
  (12, 2, 'Vera Lind', 1453, 'decline', 174),
  (13, 3, 'Pavel Dunne', 1099, 'agree', 87),
  (14, 5, 'Tova Petrov', 953, 'agree', 179),
  (15, 4, 'Odile Novak', 354, 'decline', 154),
  (16, 4, 'Pavel Eklund', 770, 'decline', 129),
  (17, 6, 'Farid Okafor', 379, 'decline', 114),
  (18, 7, 'Greta Walsh', 1497, 'decline', 116),
  (19, 1, 'Zoltan Kovac', 1044, 'review', 160);
