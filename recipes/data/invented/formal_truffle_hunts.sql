CREATE TABLE wood (
  wood_no INTEGER PRIMARY KEY,
  wood_name TEXT,
  commune TEXT,
  soil TEXT,
  host_tree TEXT,
  acreage INTEGER
);
INSERT INTO wood VALUES
  (1, 'Bramble Copse', 'Harlow', 'loam', 'beech', 282),
  (2, 'Elmstead Copse', 'Lydney', 'limestone', 'hazel', 193),
  (3, 'Selby Copse', 'Redcliff', 'loam', 'oak', 129),
  (4, 'Ashby Copse', 'Redcliff', 'limestone', 'oak', 202),
  (5, 'Redcliff Copse', 'Lydney', 'clay', 'hazel', 165),
  (6, 'Penrith Copse', 'Redcliff', 'limestone', 'beech', 84),
  (7, 'Marden Copse', 'Lydney', 'loam', 'hazel', 284),
  (8, 'Harlow Copse', 'Harlow', 'limestone', 'oak', 232),
  (9, 'Corwen Copse', 'Oakham', 'clay', 'beech', 71),
  (10, 'Dunmore Copse', 'Oakham', 'loam', 'oak', 286),
  (11, 'Ivybridge Copse', 'Redcliff', 'loam', 'oak', 26);

CREATE TABLE forager (
  forager_no INTEGER PRIMARY KEY,
  forager_name TEXT,
  age INTEGER,
  permit_fee INTEGER,
  residence TEXT
);
INSERT INTO forager VALUES
  (1, 'Yara Tanaka', 41, 100, 'Elmstead'),
  (2, 'Bram Silva', 43, 300, 'Kelso'),
  (3, 'Ines Okafor', 74, 50, 'Selby'),
  (4, 'Pavel Novak', 36, 280, 'Farley'),
  (5, 'Umar Brandt', 58, 253, 'Elmstead'),
  (6, 'Wim Petrov', 62, 249, 'Elmstead'),
  (7, 'Zoltan Quinn', 22, 266, 'Marden'),
  (8, 'Sunil Fofana', 69, 294, 'Marden'),
  (9, 'Rosa Kovac', 60, 259, 'Marden');

CREATE TABLE find (
  find_no INTEGER PRIMARY KEY,
  wood_no INTEGER REFERENCES wood(wood_no),
  forager_no INTEGER REFERENCES forager(forager_no),
  variety TEXT,
  grams INTEGER,
  depth_cm INTEGER,
  found_on DATE,
  sold_for INTEGER
);
INSERT INTO find VALUES
  (1, 10, 1, 'summer', 520, 7, '2021-05-08', 518),
  (2, 6, 4, 'summer', 543, 7, '2024-01-28', 2693),
  (3, 1, 1, 'black', 555, 17, '2022-07-08', 681),
  (4, 4, 2, 'summer', 288, 11, '2021-06-04', 3255),
  (5, 10, 4, 'summer', 463, 31, '2021-01-13', 402),
  (6, 8, 7, 'black', 390, 34, '2023-07-01', 2697),
  (7, 2, 7, 'summer', 237, 17, '2021-04-07', 113),
  (8, 2, 5, 'white', 77, 5, '2024-06-06', 1638),
  (9, 7, 5, 'white', 338, 16, '2022-05-05', 2174),
  (10, 3, 8, 'white', 597, 32, '2024-10-15', 3906),
  (11, 9, 7, 'black', 72, 14, '2021-11-12', 2273),
  (12, 2, 6, 'black', 442, 5, '2023-12-13', 3064),
  (13, 2, 4, 'summer', 336, 30, '2022-06-18', 1341),
  (14, 10, 8, 'white', 230, 4, '2022-12-07', 1499),
  (15, 10, 1, 'black', 318, 39, '2023-10-12', 798),
  (16, 5, 2, 'black', 513, 4, '2023-03-07', 2211),
  (17, 2, 8, 'white', 299, 35, '2021-09-18', 2452),
  (18, 7, 1, 'white', 783, 35, '2021-09-20', 3814),
  (19, 1, 1, 'white', 810, 23, '2021-03-09', 2192);
