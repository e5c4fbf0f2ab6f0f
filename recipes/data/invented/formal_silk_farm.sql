CREATE TABLE shed (
  shed_id INTEGER PRIMARY KEY,
  label TEXT,
  humidity INTEGER,
  trays INTEGER,
  supervisor TEXT
);
INSERT INTO shed VALUES
  (1, 'Willow', 72, 31, 'Keiko Rao'),
  (2, 'Ember', 69, 190, 'Rosa Okafor'),
  (3, 'Pippin', 77, 169, 'Umar Lind'),
  (4, 'Falcon', 55, 184, 'Rosa Abara'),
  (5, 'Indigo', 73, 67, 'Zoltan Lind'),
  (6, 'Zephyr', 63, 158, 'Ines Petrov'),
  (7, 'Juniper', 56, 159, 'Odile Jansen'),
  (8, 'Hazel', 59, 175, 'Vera Novak'),
  (9, 'Meadow', 62, 162, 'Zoltan Haddad');

CREATE TABLE brood (
  brood_id INTEGER PRIMARY KEY,
  shed_id INTEGER REFERENCES shed(shed_id),
  strain TEXT,
  hatched DATE,
  larvae INTEGER,
  mortality INTEGER,
  feed TEXT
);
INSERT INTO brood VALUES
  (1, 5, 'ivory', '2024-02-16', 2220, 0, 'castor'),
  (2, 2, 'golden', '2023-05-01', 5223, 29, 'mulberry'),
  (3, 7, 'tussar', '2022-09-08', 2319, 23, 'mulberry'),
  (4, 5, 'tussar', '2023-08-27', 923, 15, 'mulberry'),
  (5, 1, 'ivory', '2023-02-03', 2886, 16, 'castor'),
  (6, 8, 'ivory', '2024-02-03', 18875, 9, 'mulberry'),
  (7, 2, 'golden', '2022-05-02', 16145, 11, 'oak'),
  (8, 2, 'tussar', '2023-01-26', 4418, 29, 'oak');

CREATE TABLE reeler (
  reeler_id INTEGER PRIMARY KEY,
  name TEXT,
  age INTEGER,
  village TEXT,
  piece_rate INTEGER
);
INSERT INTO reeler VALUES
  (1, 'Nuno Lind', 58, 'Corwen', 11),
  (2, 'Yara Silva', 20, 'Redcliff', 3),
  (3, 'Odile Eklund', 38, 'Redcliff', 2),
  (4, 'Ines Varga', 34, 'Redcliff', 2),
  (5, 'Tova Moreau', 37, 'Corwen', 15),
  (6, 'Wim Dunne', 41, 'Glenrock', 6),
  (7, 'Elif Silva', 60, 'Selby', 8),
  (8, 'Ada Abara', 65, 'Corwen', 4),
  (9, 'Lars Okafor', 64, 'Thornby', 14);

CREATE TABLE skein (
  skein_id INTEGER PRIMARY KEY,
  brood_id INTEGER REFERENCES brood(brood_id),
  reeler_id INTEGER REFERENCES reeler(reeler_id),
  length INTEGER,
  thickness INTEGER,
  grade TEXT,
  dye TEXT
);
INSERT INTO skein VALUES
  (1, 1, 8, 2443, 25, 'coarse', 'saffron'),
  (2, 2, 1, 710, 12, 'fine', 'saffron'),
  (3, 3, 8, 2337, 40, 'medium', 'madder'),
  (4, 5, 6, 914, 36, 'coarse', NULL),
  (5, 4, 1, 1843, 18, 'medium', 'saffron'),
  (6, 6, 4, 295, 27, 'fine', 'indigo'),
  (7, 3, 4, 370, 14, 'fine', 'madder'),
  (8, 3, 4, 918, 29, 'coarse', 'madder'),
  (9, 2, 1, 805, 19, 'coarse', NULL),
  (10, 2, 7, 754, 16, 'coarse', 'indigo'),
  (11, 7, 8, 1244, 27, 'fine', 'indigo'),
  (12, 3, 3, 1694, 18, 'medium', 'saffron'),
  (13, 6, 8, 1696, 38, 'medium', 'saffron'),
  (14, 2, 5, 1846, 12, 'fine', NULL),
  (15, 6, 8, 1669, 24, 'medium', 'saffron'),
  (16, 1, 4, 2860, 21, 'coarse', 'madder'),
  (17, 1, 2, 1461, 40, 'medium', 'saffron'),
  (18, 3, 2, 1742, 18, 'fine', 'saffron'),
  (19, 4, 6, 2525, 19, 'fine', NULL),
  (20, 4, 2, 311, 17, 'fine', 'indigo');
