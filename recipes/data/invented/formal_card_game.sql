CREATE TABLE expansion (
  set_code INTEGER PRIMARY KEY,
  set_name TEXT,
  release_year INTEGER,
  print_run INTEGER
);
INSERT INTO expansion VALUES
  (1, 'Ember Saga', 2013, 496964),
  (2, 'Oakham Saga', 2008, 859913),
  (3, 'Norwick Saga', 2014, 801551),
  (4, 'Ashby Saga', 2014, 755152),
  (5, 'Penrith Saga', 2009, 164189),
  (6, 'Wexcombe Saga', 2020, 204866),
  (7, 'Ivybridge Saga', 2021, 521647),
  (8, 'Thornby Saga', 2005, 543969),
  (9, 'Marden Saga', 2022, 135286);

CREATE TABLE illustrator (
  ill_id INTEGER PRIMARY KEY,
  ill_name TEXT,
  nationality TEXT,
  technique TEXT
);
INSERT INTO illustrator VALUES
  (1, 'Farid Silva', 'Japan', 'ink'),
  (2, 'Umar Varga', 'Ghana', 'oil'),
  (3, 'Wim Dunne', 'Canada', 'digital'),
  (4, 'Greta Okafor', 'Japan', 'oil'),
  (5, 'Farid Dunne', 'Japan', 'digital'),
  (6, 'Bram Okafor', 'Ghana', 'digital'),
  (7, 'Vera Novak', 'Norway', 'digital'),
  (8, 'Tova Rao', 'Kenya', 'ink'),
  (9, 'Yara Gruber', 'Canada', 'oil');

CREATE TABLE card (
  card_id INTEGER PRIMARY KEY,
  card_name TEXT,
  set_code INTEGER REFERENCES expansion(set_code),
  ill_id INTEGER REFERENCES illustrator(ill_id),
  faction TEXT,
  rarity TEXT,
  mana INTEGER,
  attack INTEGER,
  defence INTEGER,
  market_price INTEGER
);
INSERT INTO card VALUES
  (1, 'Onyx Warden', 6, 6, 'shadow', 'rare', 9, 8, 11, 124),
  (2, 'Hazel Warden', 1, 1, 'sea', 'mythic', 0, 5, 0, 211),
  (3, 'Redcliff Warden', 4, 1, 'sea', 'common', 9, 2, 12, 56),
  (4, 'Wexcombe Warden', 2, 1, 'forest', 'mythic', 9, 11, 11, 146),
  (5, 'Penrith Warden', 5, 7, 'forest', 'rare', 9, 8, 4, 108),
  (6, 'Harlow Warden', 6, 8, 'forest', 'mythic', 4, 12, 2, 186),
  (7, 'Ashby Warden', 3, 6, 'forest', 'mythic', 0, 7, 0, 164),
  (8, 'Selby Warden', 1, 6, 'flame', 'mythic', 7, 8, 10, 158);

CREATE TABLE deck (
  deck_id INTEGER PRIMARY KEY,
  deck_name TEXT,
  builder TEXT,
  wins INTEGER,
  losses INTEGER
);
INSERT INTO deck VALUES
  (1, 'Falcon Rush', 'Vera Silva', 53, 32),
  (2, 'Farley Rush', 'Ines Gruber', 43, 70),
  (3, 'Dunmore Rush', 'Pavel Gruber', 47, 69),
  (4, 'Redcliff Rush', 'Carys Silva', 24, 3),
  (5, 'Lydney Rush', 'Dmitri Quinn', 14, 4),
  (6, 'Penrith Rush', 'Tova Walsh', 57, 58),
  (7, 'Marden Rush', 'Pavel Moreau', 15, 51),
  (8, 'Norwick Rush', 'Greta Novak', 37, 50),
  (9, 'Corwen Rush', 'Yara Kovac', 69, 27),
  (10, 'Wexcombe Rush', 'Wim Gruber', 74, 53);

CREATE TABLE deck_card (
  deck_id INTEGER REFERENCES deck(deck_id),
  card_id INTEGER REFERENCES card(card_id),
  copies INTEGER
);
INSERT INTO deck_card VALUES
  (4, 5, 4),
  (9, 6, 4),
  (6, 3, 4),
  (9, 3, 2),
  (3, 2, 2),
  (8, 7, 4),
  (4, 2, 2),
  (1, 6, 2),
  (6, 1, 4),
  (6, 5, 3),
  (5, 5, 4),
  (5, 4, 4),
  (9, 1, 4),
  (8, 7, 4),
  (7, 5, 3),
  (5, 3, 3);
