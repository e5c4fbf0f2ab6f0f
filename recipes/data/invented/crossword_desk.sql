CREATE TABLE setters (
  id INTEGER PRIMARY KEY,
  pseudonym TEXT,
  real_name TEXT,
  first_published INTEGER,
  fee INTEGER
);
INSERT INTO setters VALUES
  (1, 'Cobalt', 'Farid Oster', 1982, 102),
  (2, 'Vesper', 'Rosa Quarrie', 2001, 93),
  (3, 'Thistle', 'Sami Dunmoor', 2003, 207),
  (4, 'Harbor', 'Tessa Dunmoor', 1989, 338),
  (5, 'Kestrel', 'Greta Corvale', 2009, 91),
  (6, 'Beacon', 'Yara Pellow', 1977, 273),
  (7, 'Quill', 'Bram Wexler', 2008, 202);

CREATE TABLE puzzles (
  id INTEGER PRIMARY KEY,
  setter_id INTEGER,
  kind TEXT,
  published DATE,
  clue_count INTEGER,
  avg_solve_minutes INTEGER,
  solvers INTEGER,
  FOREIGN KEY (setter_id) REFERENCES setters (id)
);
INSERT INTO puzzles VALUES
  (1, 6, 'cryptic', '2023-01-03', 32, 36, 360),
  (2, 5, 'quick', '2024-02-19', 70, 69, 36620),
  (3, 3, 'jumbo', '2020-01-28', 56, 29, 35741),
  (4, 2, 'cryptic', '2023-03-24', 41, 61, 23376),
  (5, 1, 'quick', '2023-05-05', 67, 75, 23483),
  (6, 6, 'cryptic', '2021-01-07', 26, 65, 29113);

CREATE TABLE clues (
  id INTEGER PRIMARY KEY,
  puzzle_id INTEGER,
  answer TEXT,
  direction TEXT,
  device TEXT,
  FOREIGN KEY (puzzle_id) REFERENCES puzzles (id)
);
INSERT INTO clues VALUES
  (1, 4, 'ORBIT', 'down', 'anagram'),
  (2, 2, 'TERRACE', 'across', 'anagram'),
  (3, 4, 'LANTERN', 'down', 'pun'),
  (4, 1, 'OTTER', 'across', 'hidden');
