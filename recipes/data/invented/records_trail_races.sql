CREATE TABLE organiser (
  id INTEGER PRIMARY KEY,
  name TEXT,
  email TEXT
);
INSERT INTO organiser VALUES
  (1, 'Fell Runners', 'fellrunners0@example.org'),
  (2, 'Ultra North', 'ultranorth1@example.org'),
  (3, 'Mud and Miles', 'mudandmiles2@example.org'),
  (4, 'Peak Events', 'peakevents3@example.org'),
  (5, 'Coast Trails', 'coasttrails4@example.org'),
  (6, 'Night Owls', 'nightowls5@example.org');

CREATE TABLE race_series (
  id INTEGER PRIMARY KEY,
  name TEXT,
  organiser_id INTEGER REFERENCES organiser(id)
);
INSERT INTO race_series VALUES
  (1, 'Summit Series', 5),
  (2, 'Winter League', 2),
  (3, 'Forest Five', 4),
  (4, 'Sky Tour', 3),
  (5, 'Shoreline', 4),
  (6, 'Dark Miles', 6),
  (7, 'Valley Cup', 1);

CREATE TABLE terrain (
  id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO terrain VALUES
  (1, 'Mountain'),
  (2, 'Forest'),
  (3, 'Coastal'),
  (4, 'Moorland'),
  (5, 'Desert'),
  (6, 'Urban');

CREATE TABLE race (
  id INTEGER PRIMARY KEY,
  name TEXT,
  series_id INTEGER REFERENCES race_series(id),
  terrain_id INTEGER REFERENCES terrain(id),
  distance_m INTEGER,
  ascent_m INTEGER,
  race_date DATE,
  entry_fee INTEGER,
  cutoff_hours INTEGER
);
INSERT INTO race VALUES
  (1, 'Three Peaks', 6, 5, 76018, 4643, '2022-07-01', 110, 4),
  (2, 'Frostbite Ten', 1, 6, 73758, 3296, '2024-03-23', 40, 17),
  (3, 'Pine Dash', 7, 2, 56812, 2551, '2023-04-11', 17, 4),
  (4, 'Ridge Ultra', 5, 1, 82104, 1935, '2024-10-26', 32, 8),
  (5, 'Cliff Marathon', 7, 4, 81673, 2360, '2024-09-03', 88, 24),
  (6, 'Headtorch Half', 4, 3, 39360, 3215, '2024-11-27', 99, 20),
  (7, 'River Run', 4, 2, 72160, 4899, '2024-08-19', 124, 18),
  (8, 'Bog Trot', 3, 6, 90425, 838, '2025-03-31', 33, 3),
  (9, 'Dune Forty', 2, 3, 86665, 1885, '2023-03-30', 22, 3),
  (10, 'Old Town Stairs', 5, 4, 12435, 1699, '2024-02-16', 134, 13);

CREATE TABLE club (
  id INTEGER PRIMARY KEY,
  name TEXT,
  town TEXT
);
INSERT INTO club VALUES
  (1, 'Dark Peak', 'Alnwick'),
  (2, 'Harriers', 'Alnwick'),
  (3, 'Road Hogs', 'Keswick'),
  (4, 'Striders', 'Alnwick'),
  (5, 'Lone Wolves', 'Buxton'),
  (6, 'Hill Goats', 'Alnwick');

CREATE TABLE runner (
  id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  club_id INTEGER REFERENCES club(id),
  gender TEXT,
  birth_year INTEGER
);
INSERT INTO runner VALUES
  (1, 'Jasmin', 'Parr', 3, 'female', 1979),
  (2, 'Kilian', 'Jorn', 6, 'male', 1966),
  (3, 'Nicky', 'Spink', 1, 'male', 1988),
  (4, 'Tom', 'Owens', 4, 'female', 1977),
  (5, 'Sabrina', 'Verje', 4, 'female', 1999),
  (6, 'Damian', 'Hall', 3, 'female', 1975),
  (7, 'Beth', 'Pascal', 6, 'male', 1960),
  (8, 'Ricky', 'Light', 5, 'female', 1993),
  (9, 'Zoe', 'Kerr', 2, 'male', 1972);

CREATE TABLE finish (
  id INTEGER PRIMARY KEY,
  race_id INTEGER REFERENCES race(id),
  runner_id INTEGER REFERENCES runner(id),
  bib INTEGER,
  time_seconds INTEGER,
  position INTEGER,
  points INTEGER
);
INSERT INTO finish VALUES
  (1, 8, 5, 279, 3501, 5, 25),
  (2, 6, 7, 121, 69510, 11, 15),
  (3, 1, 7, 712, 32238, 8, 36),
  (4, 4, 3, 463, 44828, 8, 28),
  (5, 7, 4, 101, 35026, 4, 26),
  (6, 7, 6, 869, 42543, 9, 92),
  (7, 4, 5, 376, 62119, 12, 13),
  (8, 1, 3, 382, 46209, 11, 74),
  (9, 8, 8, 563, 36288, 1, 68),
  (10, 5, 6, 355, 28141, 4, 56),
  (11, 3, 4, 143, 61316, 11, 94),
  (12, 2, 2, 420, 47471, 6, 12),
  (13, 9, 2, 715, 72468, 7, 46),
  (14, 3, 5, 633, 78824, 4, 63),
  (15, 8, 4, 251, 14212, 4, 41),
  (16, 2, 1, 164, 62575, 11, 64),
  (17, 2, 3, 525, 53575, 6, 76),
  (18, 9, 4, 127, 56205, 7, 42),
  (19, 2, 5, 682, 68911, 5, 23),
  (20, 5, 7, 349, 46809, 12, 10);
