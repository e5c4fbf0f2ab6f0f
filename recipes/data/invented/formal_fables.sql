CREATE TABLE collection (
  coll_id INTEGER PRIMARY KEY,
  title TEXT,
  compiler TEXT,
  culture TEXT,
  pub_year INTEGER
);
INSERT INTO collection VALUES
  (1, 'Onyx Tales', 'Odile Haddad', 'Norse', 1739),
  (2, 'Saffron Tales', 'Sunil Moreau', 'Persian', 1893),
  (3, 'Juniper Tales', 'Dmitri Quinn', 'Persian', 1696),
  (4, 'Falcon Tales', 'Keiko Tanaka', 'Yoruba', 1793),
  (5, 'Pippin Tales', 'Vera Quinn', 'Persian', 1747),
  (6, 'Thistle Tales', 'Farid Ueda', 'Persian', 1716),
  (7, 'Indigo Tales', 'Tova Young', 'Norse', 1676),
  (8, 'Sorrel Tales', 'Elif Moreau', 'Tamil', 1760),
  (9, 'Marble Tales', 'Umar Eklund', 'Yoruba', 1890),
  (10, 'Clover Tales', 'Odile Brandt', 'Tamil', 1698),
  (11, 'Willow Tales', 'Lars Gruber', 'Tamil', 1826);

CREATE TABLE fable (
  fable_id INTEGER PRIMARY KEY,
  coll_id INTEGER REFERENCES collection(coll_id),
  title TEXT,
  moral TEXT,
  setting TEXT,
  word_count INTEGER,
  ending TEXT
);
INSERT INTO fable VALUES
  (1, 3, 'Amber Bargain', 'thrift', 'river', 776, 'sad'),
  (2, 1, 'Onyx Bargain', 'thrift', 'forest', 1748, 'sad'),
  (3, 10, 'Nimbus Bargain', 'patience', 'palace', 2865, 'happy'),
  (4, 5, 'Willow Bargain', 'humility', 'palace', 2245, 'happy'),
  (5, 9, 'Bramble Bargain', 'patience', 'river', 2397, 'happy'),
  (6, 10, 'Zephyr Bargain', 'patience', 'desert', 2499, 'happy'),
  (7, 6, 'Marble Bargain', 'honesty', 'desert', 2767, 'happy'),
  (8, 1, 'Comet Bargain', 'thrift', 'palace', 1540, 'happy'),
  (9, 3, 'Falcon Bargain', 'patience', 'forest', 1305, 'sad');

CREATE TABLE character (
  char_id INTEGER PRIMARY KEY,
  fable_id INTEGER REFERENCES fable(fable_id),
  name TEXT,
  animal TEXT,
  role TEXT,
  speeches INTEGER
);
INSERT INTO character VALUES
  (1, 7, 'Clover', 'lion', 'victim', 14),
  (2, 6, 'Indigo', 'tortoise', 'victim', 4),
  (3, 7, 'Amber', 'tortoise', 'judge', 18),
  (4, 7, 'Comet', 'hare', 'victim', 17),
  (5, 3, 'Thistle', 'hare', 'trickster', 0),
  (6, 5, 'Saffron', 'fox', 'judge', 16),
  (7, 1, 'Pippin', 'crow', 'victim', 1),
  (8, 3, 'Ember', 'lion', 'judge', 13),
  (9, 2, 'Sorrel', 'hare', 'trickster', 11),
  (10, 8, 'Nimbus', 'crow', 'trickster', 0),
  (11, 1, 'Harbour', 'fox', 'trickster', 6),
  (12, 5, 'Bramble', 'tortoise', 'judge', 0),
  (13, 5, 'Marble', 'lion', 'victim', 3),
  (14, 5, 'Onyx', 'hare', 'judge', 4),
  (15, 8, 'Zephyr', 'fox', 'judge', 10),
  (16, 5, 'Meadow', 'crow', 'judge', 4),
  (17, 7, 'Juniper', 'lion', 'victim', 4),
  (18, 7, 'Hazel', 'fox', 'victim', 4),
  (19, 7, 'Willow', 'crow', 'judge', 6);
