CREATE TABLE therapists (
  therapist_id INTEGER PRIMARY KEY,
  name TEXT,
  grade TEXT,
  clinic TEXT,
  caseload_limit INTEGER
);
INSERT INTO therapists VALUES
  (1, 'Tova Brandt', 'consultant', 'Marden', 34),
  (2, 'Zoltan Walsh', 'consultant', 'Lydney', 22),
  (3, 'Zoltan Abara', 'specialist', 'Marden', 23),
  (4, 'Carys Gruber', 'consultant', 'Ivybridge', 11),
  (5, 'Farid Okafor', 'consultant', 'Glenrock', 49),
  (6, 'Sunil Haddad', 'consultant', 'Glenrock', 13),
  (7, 'Dmitri Varga', 'assistant', 'Lydney', 60),
  (8, 'Nuno Gruber', 'assistant', 'Lydney', 59),
  (9, 'Carys Eklund', 'assistant', 'Brindle', 11),
  (10, 'Yara Dunne', 'specialist', 'Glenrock', 46);

CREATE TABLE children (
  child_id INTEGER PRIMARY KEY,
  name TEXT,
  age INTEGER,
  gender TEXT,
  home_language TEXT,
  condition TEXT,
  guardian TEXT
);
INSERT INTO children VALUES
  (1, 'Tova Costa', 8, 'boy', 'Polish', 'stammer', 'Hamid Moreau'),
  (2, 'Lars Kovac', 3, 'girl', 'Urdu', 'aphasia', 'Odile Varga'),
  (3, 'Vera Abara', 11, 'boy', 'English', 'lisp', 'Odile Tanaka'),
  (4, 'Hamid Eklund', 3, 'girl', 'English', 'stammer', 'Zoltan Young'),
  (5, 'Odile Tanaka', 3, 'girl', 'English', 'stammer', 'Bram Gruber'),
  (6, 'Yara Gruber', 11, 'girl', 'English', 'aphasia', 'Carys Quinn'),
  (7, 'Greta Quinn', 10, 'girl', 'Urdu', 'aphasia', 'Bram Okafor'),
  (8, 'Odile Fofana', 2, 'girl', 'Urdu', 'stammer', 'Keiko Abara'),
  (9, 'Lars Tanaka', 15, 'boy', 'Urdu', 'delay', 'Farid Varga'),
  (10, 'Rosa Rao', 2, 'boy', 'Urdu', 'aphasia', 'Farid Okafor');

CREATE TABLE exercises (
  exercise_id INTEGER PRIMARY KEY,
  name TEXT,
  skill TEXT,
  difficulty INTEGER
);
INSERT INTO exercises VALUES
  (1, 'Pippin Game', 'rhythm', 4),
  (2, 'Wexcombe Game', 'vocabulary', 5),
  (3, 'Dunmore Game', 'vocabulary', 1),
  (4, 'Upwell Game', 'vocabulary', 4),
  (5, 'Harlow Game', 'vocabulary', 3),
  (6, 'Brindle Game', 'rhythm', 1),
  (7, 'Ashby Game', 'vocabulary', 1),
  (8, 'Corwen Game', 'vocabulary', 5),
  (9, 'Thornby Game', 'rhythm', 2),
  (10, 'Lydney Game', 'vocabulary', 3),
  (11, 'Penrith Game', 'breathing', 1);

CREATE TABLE sessions (
  session_id INTEGER PRIMARY KEY,
  therapist_id INTEGER REFERENCES therapists(therapist_id),
  child_id INTEGER REFERENCES children(child_id),
  exercise_id INTEGER REFERENCES exercises(exercise_id),
  session_date DATE,
  minutes INTEGER,
  progress INTEGER,
  setting TEXT
);
INSERT INTO sessions VALUES
  (1, 6, 8, 8, '2022-03-03', 53, 6, 'school'),
  (2, 7, 4, 6, '2021-06-01', 35, 10, 'online'),
  (3, 4, 7, 6, '2023-04-27', 47, 0, 'school'),
  (4, 2, 8, 9, '2024-08-26', 57, 7, 'school'),
  (5, 2, 8, 2, '2022-03-24', 39, 3, 'online'),
  (6, 6, 7, 3, '2023-06-21', 28, 4, 'school'),
  (7, 4, 6, 8, '2022-10-16', 40, 7, 'home'),
  (8, 8, 1, 3, '2023-10-15', 64, 5, 'home'),
  (9, 7, 1, 8, '2024-08-26', 36, 10, 'school'),
  (10, 3, 2, 2, '2022-06-17', 52, 4, 'home'),
  (11, 4, 5, 5, '2022-04-02', 54, 9, 'online'),
  (12, 9, 5, 3, '2024-04-17', 19, 5, 'school'),
  (13, 7, 4, 1, '2021-10-01', 22, 10, 'online'),
  (14, 6, 8, 1, '2021-10-08', 75, 8, 'online'),
  (15, 3, 4, 10, '2021-01-24', 57, 0, 'school'),
  (16, 4, 4, 4, '2021-10-12', 22, 5, 'online'),
  (17, 3, 6, 4, '2021-09-19', 38, 6, 'school'),
  (18, 8, 2, 2, '2021-08-08', 17, 6, 'home'),
  (19, 3, 3, 6, '2021-09-16', 40, 6, 'online'),
  (20, 4, 5, 9, '2022-06-17', 35, 4, 'school');
