CREATE TABLE pub (
  pub_id INTEGER PRIMARY KEY,
  pub_name TEXT,
  district TEXT,
  tables_available INTEGER
);
INSERT INTO pub VALUES
  (1, 'Old Bell', 'Uphill', 9),
  (2, 'The Anchor', 'Centre', 24),
  (3, 'Red Kite', 'Centre', 10),
  (4, 'Three Tuns', 'Harbour', 25);

CREATE TABLE squad (
  squad_id INTEGER PRIMARY KEY,
  squad_name TEXT,
  captain TEXT,
  num_players INTEGER,
  seasons_played INTEGER
);
INSERT INTO squad VALUES
  (1, 'Owls', 'Bram Holt', 3, 11),
  (2, 'Know Alls', 'Theo Gale', 6, 11),
  (3, 'Les Quizerables', 'Marcus Ibarra', 3, 7),
  (4, 'Table Nine', 'Lars Rusk', 4, 2),
  (5, 'Wild Guess', 'Pia Castell', 6, 8);

CREATE TABLE quiz_night (
  night_id INTEGER PRIMARY KEY,
  hosted_at INTEGER REFERENCES pub(pub_id),
  held TEXT,
  theme TEXT,
  entry_fee INTEGER
);
INSERT INTO quiz_night VALUES
  (1, 3, '2022-06-06', 'general', 5),
  (2, 2, '2025-05-14', 'sport', 5),
  (3, 1, '2023-04-27', 'general', 2),
  (4, 3, '2025-05-07', 'sport', 4),
  (5, 2, '2023-12-07', 'music', 3),
  (6, 2, '2020-05-09', 'music', 1),
  (7, 2, '2025-06-24', 'general', 3),
  (8, 3, '2023-07-18', 'music', 5);

CREATE TABLE result (
  night INTEGER REFERENCES quiz_night(night_id),
  squad INTEGER REFERENCES squad(squad_id),
  score INTEGER,
  place INTEGER,
  prize INTEGER
);
INSERT INTO result VALUES
  (5, 4, 91, 12, 48),
  (5, 2, 37, 2, 60),
  (6, 4, 86, 6, 56),
  (3, 3, 58, 11, 6),
  (4, 4, 49, 2, 31),
  (2, 3, 91, 7, 3),
  (4, 1, 43, 1, 39),
  (4, 1, 31, 3, 37);
