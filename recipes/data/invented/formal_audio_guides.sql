CREATE TABLE walk (
  walk_id INTEGER PRIMARY KEY,
  title TEXT,
  city TEXT,
  theme TEXT,
  distance INTEGER,
  difficulty TEXT,
  price INTEGER
);
INSERT INTO walk VALUES
  (1, 'Harbour Trail', 'Lydney', 'ghosts', 1, 'easy', 3),
  (2, 'Clover Trail', 'Lydney', 'ghosts', 6, 'easy', 9),
  (3, 'Saffron Trail', 'Oakham', 'ghosts', 3, 'easy', 3),
  (4, 'Juniper Trail', 'Oakham', 'industry', 6, 'easy', 9),
  (5, 'Thistle Trail', 'Thornby', 'food', 7, 'easy', 12),
  (6, 'Bramble Trail', 'Oakham', 'architecture', 9, 'easy', 8),
  (7, 'Hazel Trail', 'Penrith', 'architecture', 11, 'moderate', 11),
  (8, 'Comet Trail', 'Wexcombe', 'architecture', 12, 'steep', 3),
  (9, 'Marble Trail', 'Penrith', 'architecture', 1, 'moderate', 13),
  (10, 'Pippin Trail', 'Oakham', 'industry', 4, 'steep', 0);

CREATE TABLE narrator (
  narrator_id INTEGER PRIMARY KEY,
  name TEXT,
  language TEXT,
  voice TEXT,
  fee INTEGER
);
INSERT INTO narrator VALUES
  (1, 'Tova Ueda', 'Korean', 'tenor', 579),
  (2, 'Pavel Okafor', 'Italian', 'tenor', 305),
  (3, 'Ines Costa', 'Korean', 'alto', 329),
  (4, 'Carys Fofana', 'Korean', 'tenor', 642),
  (5, 'Elif Novak', 'Italian', 'alto', 537),
  (6, 'Jonas Brandt', 'English', 'bass', 70),
  (7, 'Yara Novak', 'Italian', 'bass', 407),
  (8, 'Ada Jansen', 'Korean', 'tenor', 353),
  (9, 'Sunil Haddad', 'Italian', 'alto', 173);

CREATE TABLE stop (
  stop_id INTEGER PRIMARY KEY,
  walk_id INTEGER REFERENCES walk(walk_id),
  narrator_id INTEGER REFERENCES narrator(narrator_id),
  landmark TEXT,
  position INTEGER,
  seconds INTEGER
);
INSERT INTO stop VALUES
  (1, 8, 2, 'Onyx Tower', 4, 549),
  (2, 6, 4, 'Ember Tower', 13, 351),
  (3, 8, 1, 'Indigo Tower', 5, 130),
  (4, 3, 8, 'Sorrel Tower', 9, 210),
  (5, 6, 8, 'Juniper Tower', 10, 587),
  (6, 7, 8, 'Amber Tower', 12, 569),
  (7, 6, 7, 'Thistle Tower', 6, 406),
  (8, 8, 2, 'Zephyr Tower', 14, 457),
  (9, 9, 8, 'Clover Tower', 5, 416),
  (10, 7, 3, 'Nimbus Tower', 7, 505),
  (11, 4, 7, 'Marble Tower', 11, 250),
  (12, 3, 6, 'Meadow Tower', 4, 319),
  (13, 3, 3, 'Saffron Tower', 15, 397),
  (14, 4, 6, 'Comet Tower', 2, 527),
  (15, 3, 6, 'Willow Tower', 14, 480),
  (16, 4, 2, 'Bramble Tower', 14, 380),
  (17, 9, 3, 'Hazel Tower', 4, 240),
  (18, 5, 5, 'Falcon Tower', 4, 420),
  (19, 2, 1, 'Harbour Tower', 4, 516);

CREATE TABLE review (
  review_id INTEGER PRIMARY KEY,
  walk_id INTEGER REFERENCES walk(walk_id),
  author TEXT,
  stars INTEGER,
  posted DATE,
  device TEXT
);
INSERT INTO review VALUES
  (1, 9, 'Mira Haddad', 3, '2023-05-17', 'tablet'),
  (2, 3, 'Hamid Young', 3, '2022-07-17', 'phone'),
  (3, 4, 'Umar Silva', 2, '2021-10-23', 'tablet'),
  (4, 4, 'Vera Eklund', 3, '2021-09-01', 'watch'),
  (5, 5, 'Ada Okafor', 1, '2021-01-10', 'watch'),
  (6, 2, 'Elif Eklund', 2, '2024-11-24', 'phone'),
  (7, 9, 'Hamid Ito', 4, '2021-01-09', 'tablet'),
  (8, 3, 'Odile Lind', 4, '2024-08-22', 'phone'),
  (9, 4, 'Wim Lind', 3, '2024-08-08', 'phone'),
  (10, 4, 'Elif Dunne', 2, '2024-01-19', 'tablet'),
  (11, 5, 'Lars Haddad', 4, '2024-11-19', 'phone'),
  (12, 2, 'Jonas Gruber', 1, '2022-01-19', 'tablet'),
  (13, 8, 'Elif Fofana', 4, '2023-02-13', 'tablet'),
  (14, 8, 'Jonas Novak', 5, '2022-08-26', 'tablet'),
  (15, 7, 'Odile Kovac', 5, '2024-09-14', 'phone'),
  (16, 3, 'Jonas Fofana', 2, '2022-09-09', 'tablet'),
  (17, 8, 'Hamid Haddad', 2, '2023-08-20', 'watch');
