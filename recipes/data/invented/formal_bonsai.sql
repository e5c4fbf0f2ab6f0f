CREATE TABLE grower (
  grower_id INTEGER PRIMARY KEY,
  full_name TEXT,
  city TEXT,
  membership TEXT,
  joined_year INTEGER
);
INSERT INTO grower VALUES
  (1, 'Tova Ito', 'Ashby', 'honorary', 1992),
  (2, 'Jonas Costa', 'Ashby', 'honorary', 2011),
  (3, 'Keiko Haddad', 'Upwell', 'honorary', 2003),
  (4, 'Wim Ito', 'Brindle', 'regular', 2013),
  (5, 'Wim Brandt', 'Harlow', 'regular', 2011),
  (6, 'Jonas Dunne', 'Ashby', 'regular', 2000),
  (7, 'Pavel Costa', 'Ashby', 'novice', 2014),
  (8, 'Sunil Petrov', 'Upwell', 'regular', 2021),
  (9, 'Odile Petrov', 'Redcliff', 'honorary', 2001),
  (10, 'Keiko Ueda', 'Brindle', 'honorary', 2013);

CREATE TABLE tree (
  tree_id INTEGER PRIMARY KEY,
  grower_id INTEGER REFERENCES grower(grower_id),
  nickname TEXT,
  species TEXT,
  style TEXT,
  age INTEGER,
  height_cm INTEGER,
  insured_value INTEGER
);
INSERT INTO tree VALUES
  (1, 9, 'Bramble', 'maple', 'upright', 58, 91, 16073),
  (2, 2, 'Saffron', 'elm', 'cascade', 172, 29, 7652),
  (3, 2, 'Juniper', 'azalea', 'forest', 19, 64, 10814),
  (4, 1, 'Nimbus', 'azalea', 'forest', 209, 86, 9186),
  (5, 1, 'Comet', 'pine', 'slanting', 101, 44, 27638),
  (6, 5, 'Indigo', 'pine', 'slanting', 50, 13, 28445),
  (7, 1, 'Ember', 'azalea', 'upright', 130, 100, 13937),
  (8, 1, 'Harbour', 'pine', 'forest', 173, 74, 21729),
  (9, 4, 'Pippin', 'azalea', 'forest', 99, 94, 10001);

CREATE TABLE pot (
  pot_id INTEGER PRIMARY KEY,
  tree_id INTEGER REFERENCES tree(tree_id),
  shape TEXT,
  glaze TEXT,
  width_cm INTEGER,
  potter TEXT
);
INSERT INTO pot VALUES
  (1, 2, 'square', 'cobalt', 10, 'Jonas Silva'),
  (2, 8, 'oval', 'unglazed', 12, 'Hamid Fofana'),
  (3, 6, 'square', 'cobalt', 33, 'Farid Young'),
  (4, 3, 'round', 'celadon', 43, 'Ines Kovac'),
  (5, 4, 'square', 'cobalt', 43, 'Jonas Kovac'),
  (6, 6, 'oval', 'unglazed', 37, 'Elif Young'),
  (7, 5, 'square', 'celadon', 46, 'Odile Moreau'),
  (8, 6, 'square', 'unglazed', 17, 'Lars Rao'),
  (9, 6, 'round', 'unglazed', 45, 'Yara Fofana'),
  (10, 6, 'square', 'unglazed', 8, 'Umar Gruber'),
  (11, 7, 'oval', 'celadon', 26, 'Hamid Novak'),
  (12, 3, 'square', 'celadon', 15, 'Zoltan Walsh'),
  (13, 2, 'square', 'cobalt', 28, 'Farid Jansen'),
  (14, 1, 'oval', 'unglazed', 29, 'Ada Lind'),
  (15, 6, 'round', 'cobalt', 24, 'Ada Brandt'),
  (16, 2, 'round', 'unglazed', 17, 'Ines Gruber'),
  (17, 8, 'round', 'celadon', 16, 'Greta Rao'),
  (18, 3, 'round', 'cobalt', 36, 'Yara Novak'),
  (19, 1, 'round', 'cobalt', 44, 'Nuno Walsh');
