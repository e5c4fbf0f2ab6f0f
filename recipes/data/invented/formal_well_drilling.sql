CREATE TABLE villages (
  id INTEGER PRIMARY KEY,
  name TEXT,
  district TEXT,
  population INTEGER,
  chief TEXT
);
INSERT INTO villages VALUES
  (1, 'Amber Springs', 'Kelso', 4601, 'Carys Dunne'),
  (2, 'Meadow Springs', 'Thornby', 3520, 'Keiko Silva'),
  (3, 'Bramble Springs', 'Thornby', 4395, 'Vera Costa'),
  (4, 'Willow Springs', 'Wexcombe', 4404, 'Keiko Moreau'),
  (5, 'Thistle Springs', 'Marden', 1046, 'Rosa Gruber'),
  (6, 'Onyx Springs', 'Elmstead', 6862, 'Hamid Novak'),
  (7, 'Zephyr Springs', 'Kelso', 1032, 'Greta Rao'),
  (8, 'Sorrel Springs', 'Thornby', 3698, 'Hamid Lind');

CREATE TABLE rigs (
  id INTEGER PRIMARY KEY,
  name TEXT,
  model TEXT,
  max_depth INTEGER,
  purchased INTEGER
);
INSERT INTO rigs VALUES
  (1, 'Falcon', 'Terrex', 340, 2020),
  (2, 'Zephyr', 'Terrex', 263, 2006),
  (3, 'Bramble', 'Terrex', 182, 2021),
  (4, 'Meadow', 'Augerline', 146, 2014),
  (5, 'Indigo', 'Boremax', 148, 2021),
  (6, 'Thistle', 'Augerline', 294, 2006),
  (7, 'Saffron', 'Boremax', 220, 2021),
  (8, 'Hazel', 'Boremax', 172, 2023),
  (9, 'Comet', 'Terrex', 226, 2005);

CREATE TABLE charities (
  id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT,
  annual_income INTEGER
);
INSERT INTO charities VALUES
  (1, 'Juniper Aid', 'Portugal', 7540779),
  (2, 'Kelso Aid', 'Poland', 7168360),
  (3, 'Redcliff Aid', 'Norway', 5471946),
  (4, 'Brindle Aid', 'Ghana', 237305),
  (5, 'Harlow Aid', 'Poland', 1295954),
  (6, 'Dunmore Aid', 'Norway', 3348248),
  (7, 'Ivybridge Aid', 'Portugal', 3690307),
  (8, 'Thornby Aid', 'Japan', 4342065);

CREATE TABLE wells (
  id INTEGER PRIMARY KEY,
  village_id INTEGER REFERENCES villages(id),
  rig_id INTEGER REFERENCES rigs(id),
  charity_id INTEGER REFERENCES charities(id),
  depth INTEGER,
  yield INTEGER,
  pump TEXT,
  water_quality TEXT,
  cost INTEGER,
  drilled_on DATE
);
INSERT INTO wells VALUES
  (1, 2, 1, 3, 29, 1429, 'hand', 'saline', 7914, '2023-02-22'),
  (2, 2, 3, 5, 79, 5764, 'solar', 'saline', 27430, '2022-03-17'),
  (3, 7, 3, 5, 142, 6084, 'solar', 'potable', 18062, '2024-06-17'),
  (4, 2, 4, 3, 128, 5527, 'diesel', 'saline', 16787, '2023-02-26'),
  (5, 7, 4, 6, 243, 3678, 'hand', 'turbid', 22711, '2024-05-22'),
  (6, 2, 3, 2, 196, 1952, 'solar', 'turbid', 21868, '2021-01-11'),
  (7, 3, 6, 4, 73, 153, 'solar', 'turbid', 19561, '2022-11-07'),
  (8, 2, 6, 4, 47, 8687, 'diesel', 'potable', 20018, '2022-07-18'),
  (9, 5, 5, 6, 186, 1376, 'diesel', 'saline', 6150, '2024-04-16'),
  (10, 4, 8, 3, 78, 5577, 'hand', 'turbid', 16433, '2022-07-17'),
  (11, 3, 8, 3, 190, 7784, 'hand', 'saline', 21044, '2024-05-12'),
  (12, 5, 4, 3, 81, 3319, 'diesel', 'saline', 12400, '2022-03-18'),
  (13, 6, 5, 1, 82, 3221, 'solar', 'potable', 28282, '2022-06-25'),
  (14, 6, 1, 1, 73, 1826, 'diesel', 'turbid', 17217, '2021-07-11'),
  (15, 2, 4, 3, 132, 3426, 'solar', 'saline', 27839, '2021-04-26'),
  (16, 3, 3, 4, 132, 1060, 'hand', 'turbid', 23861, '2024-07-06'),
  (17, 2, 1, 7, 106, 5558, 'diesel', 'turbid', 2026, '2024-01-10'),
  (18, 3, 4, 2, 44, 3391, 'hand', 'potable', 24346, '2021-12-02'),
  (19, 3, 3, 5, 14, 6621, 'diesel', 'turbid', 28459, '2022-10-24'),
  (20, 7, 4, 2, 103, 7301, 'diesel', 'saline', 10671, '2024-04-11');
