CREATE TABLE office (
  off_id INTEGER PRIMARY KEY,
  off_name TEXT,
  territory TEXT,
  opened INTEGER,
  wires INTEGER
);
INSERT INTO office VALUES
  (1, 'Corwen Junction', 'Ashby', 1875, 9),
  (2, 'Clover Junction', 'Penrith', 1888, 6),
  (3, 'Marble Junction', 'Marden', 1895, 8),
  (4, 'Falcon Junction', 'Penrith', 1890, 9),
  (5, 'Nimbus Junction', 'Elmstead', 1872, 4),
  (6, 'Comet Junction', 'Marden', 1876, 2),
  (7, 'Saffron Junction', 'Ashby', 1882, 2),
  (8, 'Sorrel Junction', 'Elmstead', 1888, 6),
  (9, 'Juniper Junction', 'Selby', 1880, 2);

CREATE TABLE operator (
  op_id INTEGER PRIMARY KEY,
  off_id INTEGER REFERENCES office(off_id),
  op_name TEXT,
  wpm INTEGER,
  monthly_pay INTEGER,
  sex TEXT,
  shift TEXT
);
INSERT INTO operator VALUES
  (1, 3, 'Wim Dunne', 33, 75, 'man', 'night'),
  (2, 6, 'Ada Novak', 46, 85, 'man', 'day'),
  (3, 7, 'Elif Brandt', 21, 68, 'man', 'night'),
  (4, 8, 'Odile Eklund', 39, 40, 'man', 'day'),
  (5, 4, 'Bram Ito', 49, 42, 'woman', 'night'),
  (6, 1, 'Elif Moreau', 33, 46, 'woman', 'day'),
  (7, 1, 'Pavel Novak', 21, 102, 'man', 'night'),
  (8, 6, 'Elif Lind', 44, 63, 'woman', 'day'),
  (9, 8, 'Tova Okafor', 28, 44, 'man', 'night');

CREATE TABLE telegram (
  tg_id INTEGER PRIMARY KEY,
  op_id INTEGER REFERENCES operator(op_id),
  sender TEXT,
  addressee TEXT,
  words INTEGER,
  tariff INTEGER,
  priority TEXT,
  topic TEXT
);
INSERT INTO telegram VALUES
  (1, 7, 'Sunil Varga', 'Vera Tanaka', 92, 30, 'deferred', 'weather'),
  (2, 5, 'Greta Walsh', 'Keiko Young', 5, 16, 'deferred', 'family'),
  (3, 1, 'Sunil Petrov', 'Yara Silva', 46, 17, 'ordinary', 'military'),
  (4, 4, 'Odile Eklund', 'Yara Fofana', 99, 43, 'deferred', 'military'),
  (5, 7, 'Mira Rao', 'Lars Petrov', 104, 22, 'urgent', 'military'),
  (6, 4, 'Hamid Eklund', 'Mira Tanaka', 83, 32, 'urgent', 'weather'),
  (7, 6, 'Rosa Brandt', 'Umar Ueda', 18, 44, 'ordinary', 'military'),
  (8, 4, 'Hamid Petrov', 'Dmitri Walsh', 52, 21, 'urgent', 'weather'),
  (9, 8, 'Carys Abara', 'Vera Kovac', 79, 19, 'deferred', 'family'),
  (10, 3, 'Yara Gruber', 'Elif Gruber', 66, 16, 'deferred', 'weather'),
  (11, 4, 'Bram Okafor', 'Carys Young', 54, 25, 'ordinary', 'family'),
  (12, 5, 'Mira Novak', 'Rosa Young', 49, 1, 'ordinary', 'weather'),
  (13, 7, 'Keiko Tanaka', 'Farid Rao', 93, 39, 'urgent', 'military'),
  (14, 1, 'Hamid Novak', 'Vera Abara', 19, 25, 'deferred', 'trade'),
  (15, 3, 'Yara Quinn', 'Ines Petrov', 24, 58, 'ordinary', 'trade'),
  (16, 2, 'Pavel Brandt', 'Umar Ito', 68, 20, 'ordinary', 'family'),
  (17, 4, 'Zoltan Haddad', 'Yara Rao', 41, 58, 'deferred', 'military'),
  (18, 4, 'Greta Ueda', 'Wim Fofana', 73, 40, 'ordinary', 'family');
