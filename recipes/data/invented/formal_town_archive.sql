CREATE TABLE fonds (
  fonds_id INTEGER PRIMARY KEY,
  title TEXT,
  creator TEXT,
  shelf_metres INTEGER,
  access TEXT
);
INSERT INTO fonds VALUES
  (1, 'Willow Papers', 'Carys Gruber', 7, 'restricted'),
  (2, 'Brindle Papers', 'Hamid Moreau', 41, 'open'),
  (3, 'Selby Papers', 'Umar Fofana', 38, 'closed'),
  (4, 'Elmstead Papers', 'Jonas Petrov', 33, 'open'),
  (5, 'Penrith Papers', 'Odile Ueda', 22, 'restricted'),
  (6, 'Harlow Papers', 'Bram Ito', 31, 'restricted'),
  (7, 'Ashby Papers', 'Rosa Moreau', 1, 'closed'),
  (8, 'Ivybridge Papers', 'Tova Ito', 3, 'restricted'),
  (9, 'Kelso Papers', 'Nuno Kovac', 2, 'restricted');

CREATE TABLE item (
  item_id INTEGER PRIMARY KEY,
  fonds_id INTEGER REFERENCES fonds(fonds_id),
  title TEXT,
  medium TEXT,
  year INTEGER,
  condition TEXT
);
INSERT INTO item VALUES
  (1, 1, 'Amber Survey', 'letter', 1747, 'good'),
  (2, 6, 'Clover Survey', 'photograph', 1817, 'poor'),
  (3, 3, 'Onyx Survey', 'map', 1869, 'fair'),
  (4, 3, 'Willow Survey', 'map', 1727, 'poor'),
  (5, 3, 'Comet Survey', 'ledger', 1762, 'fair'),
  (6, 3, 'Bramble Survey', 'map', 1955, 'good'),
  (7, 1, 'Ember Survey', 'letter', 1730, 'poor'),
  (8, 1, 'Sorrel Survey', 'ledger', 1862, 'fair'),
  (9, 1, 'Marble Survey', 'map', 1709, 'good'),
  (10, 4, 'Indigo Survey', 'letter', 1871, 'fair');

CREATE TABLE reader (
  reader_id INTEGER PRIMARY KEY,
  given_name TEXT,
  family_name TEXT,
  profession TEXT,
  postcode TEXT,
  age INTEGER
);
INSERT INTO reader VALUES
  (1, 'Tova', 'Haddad', 'architect', 'GH2', 78),
  (2, 'Jonas', 'Silva', 'genealogist', 'AB1', 80),
  (3, 'Keiko', 'Gruber', 'historian', 'EF7', 51),
  (4, 'Farid', 'Eklund', 'genealogist', 'GH2', 80),
  (5, 'Wim', 'Quinn', 'historian', 'CD4', 33),
  (6, 'Carys', 'Walsh', 'architect', 'EF7', 40),
  (7, 'Lars', 'Young', 'architect', 'AB1', 56),
  (8, 'Dmitri', 'Moreau', 'architect', 'GH2', 31),
  (9, 'Elif', 'Brandt', 'journalist', 'AB1', 21),
  (10, 'Bram', 'Dunne', 'journalist', 'GH2', 37),
  (11, 'Ada', 'Ito', 'architect', 'CD4', 73);

CREATE TABLE request (
  request_id INTEGER PRIMARY KEY,
  reader_id INTEGER REFERENCES reader(reader_id),
  item_id INTEGER REFERENCES item(item_id),
  request_date DATE,
  copies INTEGER,
  charge INTEGER
);
INSERT INTO request VALUES
  (1, 9, 9, '2023-10-14', 12, 14),
  (2, 2, 8, '2021-09-26', 26, 14),
  (3, 5, 2, '2022-06-10', 5, 44),
  (4, 2, 8, '2021-11-26', 23, 34),
  (5, 6, 6, '2021-08-13', 2, 7),
  (6, 8, 9, '2023-12-11', 24, 12),
  (7, 2, 4, '2021-05-20', 10, 5),
  (8, 6, 7, '2023-01-06', 22, 0),
  (9, 7, 5, '2023-05-09', 12, 43),
  (10, 5, 7, '2021-02-03', 30, 29),
  (11, 5, 2, '2022-10-02', 19, 18),
  (12, 5, 7, '2022-12-21', 1, 43),
  (13, 5, 2, '2024-05-15', 22, 37),
  (14, 8, 3, '2022-05-05', 26, 11),
  (15, 10, 3, '2023-05-20', 9, 26),
  (16, 2, 1, '2022-07-04', 16, 2),
  (17, 9, 6, '2023-07-13', 6, 22),
  (18, 9, 7, '2021-03-14', 2, 8),
  (19, 6, 2, '2021-03-01', 15, 16),
  (20, 1, 6, '2021-09-09', 14, 2);
