CREATE TABLE knot (
  knot_id INTEGER PRIMARY KEY,
  name TEXT,
  purpose TEXT,
  strength_pct INTEGER,
  steps INTEGER
);
INSERT INTO knot VALUES
  (1, 'bowline', 'loop', 45, 11),
  (2, 'prusik', 'joining', 40, 9),
  (3, 'reef', 'binding', 71, 4),
  (4, 'carrick', 'loop', 55, 3),
  (5, 'sheet bend', 'joining', 57, 9),
  (6, 'clove hitch', 'binding', 70, 6),
  (7, 'figure eight', 'loop', 81, 9),
  (8, 'timber hitch', 'loop', 68, 7);

CREATE TABLE rope (
  rope_id INTEGER PRIMARY KEY,
  brand TEXT,
  fibre TEXT,
  diameter INTEGER,
  breaking_load INTEGER,
  colour TEXT
);
INSERT INTO rope VALUES
  (1, 'Twinco', 'nylon', 5, 660, 'white'),
  (2, 'Cordell', 'sisal', 15, 5557, 'orange'),
  (3, 'Cordell', 'sisal', 20, 1971, 'white'),
  (4, 'Twinco', 'sisal', 19, 4351, 'white'),
  (5, 'Hempen', 'hemp', 7, 4160, 'blue'),
  (6, 'Hempen', 'cotton', 24, 1928, 'white'),
  (7, 'Twinco', 'hemp', 20, 983, 'blue'),
  (8, 'Hempen', 'cotton', 3, 1975, 'orange');

CREATE TABLE learner (
  learner_id INTEGER PRIMARY KEY,
  name TEXT,
  age INTEGER,
  hobby TEXT,
  town TEXT
);
INSERT INTO learner VALUES
  (1, 'Keiko Lind', 32, 'sailing', 'Penrith'),
  (2, 'Ines Silva', 57, 'caving', 'Penrith'),
  (3, 'Hamid Costa', 69, 'caving', 'Ashby'),
  (4, 'Ada Petrov', 29, 'caving', 'Ashby'),
  (5, 'Elif Abara', 68, 'caving', 'Ashby'),
  (6, 'Mira Brandt', 11, 'sailing', 'Farley'),
  (7, 'Bram Rao', 39, 'caving', 'Lydney'),
  (8, 'Mira Silva', 9, 'scouting', 'Ashby'),
  (9, 'Wim Petrov', 18, 'scouting', 'Wexcombe'),
  (10, 'Vera Moreau', 47, 'sailing', 'Ashby'),
  (11, 'Lars Costa', 54, 'scouting', 'Wexcombe');

CREATE TABLE attempt (
  attempt_id INTEGER PRIMARY KEY,
  learner_id INTEGER REFERENCES learner(learner_id),
  knot_id INTEGER REFERENCES knot(knot_id),
  rope_id INTEGER REFERENCES rope(rope_id),
  seconds INTEGER,
  mark INTEGER,
  examiner TEXT
);
INSERT INTO attempt VALUES
  (1, 9, 5, 3, 109, 4, 'Odile Petrov'),
  (2, 1, 3, 7, 17, 3, 'Carys Gruber'),
  (3, 10, 5, 2, 85, 9, 'Vera Fofana'),
  (4, 8, 6, 2, 54, 1, 'Pavel Fofana'),
  (5, 9, 1, 4, 175, 3, 'Elif Silva'),
  (6, 2, 6, 1, 16, 5, 'Elif Ito'),
  (7, 2, 1, 5, 39, 8, 'Tova Kovac'),
  (8, 1, 2, 3, 81, 3, 'Mira Fofana'),
  (9, 8, 7, 4, 54, 2, 'Pavel Costa'),
  (10, 2, 2, 6, 149, 10, 'Wim Ito'),
  (11, 4, 5, 4, 53, 6, 'Jonas Gruber'),
  (12, 1, 6, 2, 19, 1, 'Mira Silva'),
  (13, 5, 3, 3, 98, 6, 'Umar Petrov'),
  (14, 2, 1, 6, 40, 1, 'Nuno Walsh'),
  (15, 10, 3, 7, 177, 7, 'Elif Jansen'),
  (16, 3, 2, 4, 71, 7, 'Rosa Ito'),
  (17, 2, 7, 6, 84, 7, 'Nuno Novak'),
  (18, 8, 7, 7, 160, 2, 'Jonas Okafor'),
  (19, 5, 7, 4, 161, 6, 'Ada Ito');
