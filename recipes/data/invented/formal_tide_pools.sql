CREATE TABLE shore (
  shore_id INTEGER PRIMARY KEY,
  name TEXT,
  county TEXT,
  substrate TEXT,
  exposure TEXT
);
INSERT INTO shore VALUES
  (1, 'Marden Cove', 'Farley', 'granite', 'sheltered'),
  (2, 'Juniper Cove', 'Harlow', 'granite', 'exposed'),
  (3, 'Comet Cove', 'Lydney', 'granite', 'sheltered'),
  (4, 'Zephyr Cove', 'Redcliff', 'granite', 'moderate'),
  (5, 'Willow Cove', 'Farley', 'chalk', 'exposed'),
  (6, 'Nimbus Cove', 'Ashby', 'granite', 'exposed'),
  (7, 'Ember Cove', 'Lydney', 'sand', 'exposed'),
  (8, 'Marble Cove', 'Redcliff', 'granite', 'sheltered');

CREATE TABLE organism (
  org_id INTEGER PRIMARY KEY,
  common_name TEXT,
  diet TEXT,
  lifespan INTEGER,
  max_size INTEGER
);
INSERT INTO organism VALUES
  (1, 'prawn', 'grazer', 4, 18),
  (2, 'chiton', 'predator', 16, 22),
  (3, 'limpet', 'predator', 7, 2),
  (4, 'blenny', 'predator', 9, 21),
  (5, 'goby', 'predator', 9, 18),
  (6, 'shore crab', 'filter', 5, 6),
  (7, 'dog whelk', 'predator', 11, 20),
  (8, 'sea lemon', 'filter', 10, 5),
  (9, 'cushion star', 'filter', 5, 2),
  (10, 'periwinkle', 'grazer', 15, 17),
  (11, 'mussel', 'predator', 5, 24);

CREATE TABLE volunteer (
  vol_id INTEGER PRIMARY KEY,
  name TEXT,
  email TEXT,
  joined DATE,
  county TEXT
);
INSERT INTO volunteer VALUES
  (1, 'Rosa Quinn', 'kit@example.org', '2024-11-14', 'Thornby'),
  (2, 'Ada Moreau', 'lee@example.net', '2024-03-26', 'Oakham'),
  (3, 'Tova Okafor', 'jo@example.org', '2023-01-05', 'Lydney'),
  (4, 'Keiko Varga', NULL, '2023-08-02', 'Ivybridge'),
  (5, 'Mira Okafor', 'sam@example.net', '2022-08-10', 'Norwick'),
  (6, 'Yara Gruber', 'jo@example.org', '2022-12-18', 'Norwick'),
  (7, 'Nuno Gruber', 'jo@example.org', '2022-12-28', 'Oakham'),
  (8, 'Jonas Ueda', 'lee@example.net', '2021-09-25', 'Ivybridge');

CREATE TABLE sighting (
  sighting_id INTEGER PRIMARY KEY,
  shore_id INTEGER REFERENCES shore(shore_id),
  org_id INTEGER REFERENCES organism(org_id),
  vol_id INTEGER REFERENCES volunteer(vol_id),
  qty INTEGER,
  depth INTEGER,
  seen_on DATE
);
INSERT INTO sighting VALUES
  (1, 4, 1, 7, 31, 96, '2021-06-19'),
  (2, 5, 6, 3, 38, 7, '2023-08-22'),
  (3, 2, 6, 5, 77, 48, '2022-10-02'),
  (4, 5, 9, 6, 71, 89, '2023-02-21'),
  (5, 5, 10, 4, 87, 97, '2022-11-13'),
  (6, 2, 7, 6, 31, 5, '2021-05-19'),
  (7, 1, 9, 6, 3, 52, '2021-05-06'),
  (8, 1, 8, 2, 42, 87, '2023-01-19'),
  (9, 6, 4, 2, 83, 85, '2022-11-06'),
  (10, 6, 1, 1, 24, 47, '2024-08-22'),
  (11, 7, 6, 3, 36, 45, '2021-04-20'),
  (12, 3, 8, 1, 83, 110, '2021-01-09'),
  (13, 6, 6, 1, 44, 5, '2023-07-18'),
  (14, 6, 1, 3, 86, 70, '2024-12-10'),
  (15, 3, 7, 5, 79, 76, '2023-12-21'),
  (16, 1, 6, 1, 58, 58, '2022-12-20');
