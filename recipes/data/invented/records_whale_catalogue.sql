CREATE TABLE species_group (
  group_id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO species_group VALUES
  (1, 'Rorquals'),
  (2, 'Dolphins'),
  (3, 'Beaked Whales'),
  (4, 'Porpoises'),
  (5, 'Right Whales'),
  (6, 'Sperm Whales');

CREATE TABLE species (
  species_id INTEGER PRIMARY KEY,
  name TEXT,
  group_id INTEGER REFERENCES species_group(group_id),
  max_length_m REAL,
  status TEXT
);
INSERT INTO species VALUES
  (1, 'Humpback', 3, 10.9, 'stable'),
  (2, 'Minke', 1, 16.6, 'recovering'),
  (3, 'Orca', 2, 18.2, 'declining'),
  (4, 'Bottlenose', 6, 15.9, 'stable'),
  (5, 'Fin', 6, 8.4, 'recovering'),
  (6, 'Pilot', 3, 26.0, 'recovering'),
  (7, 'Harbour Porpoise', 4, 3.8, 'stable'),
  (8, 'Sei', 5, 5.9, 'declining');

CREATE TABLE individual (
  individual_id INTEGER PRIMARY KEY,
  nickname TEXT,
  species_id INTEGER REFERENCES species(species_id),
  sex TEXT,
  first_seen_year INTEGER,
  est_weight_kg INTEGER,
  tagged BOOLEAN
);
INSERT INTO individual VALUES
  (1, 'Notch', 6, 'male', 2006, 685, 0),
  (2, 'Salt', 6, 'male', 2005, 20046, 0),
  (3, 'Comet', 5, NULL, 1989, 27385, 1),
  (4, 'Half Moon', 7, 'male', 2008, 24908, 0),
  (5, 'Scar', 1, 'female', 2005, 34500, 1),
  (6, 'Domino', 3, 'female', 2023, 10068, 0),
  (7, 'Granny', 2, NULL, 1989, 25200, 0),
  (8, 'Splash', 6, 'male', 2020, 41208, 1),
  (9, 'Ink', 5, 'male', 2006, 7162, 1),
  (10, 'Tipper', 1, 'female', 2007, 11727, 1),
  (11, 'Nova', 4, NULL, 1985, 29097, 0);

CREATE TABLE sea (
  sea_id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO sea VALUES
  (1, 'Norwegian'),
  (2, 'Celtic'),
  (3, 'Barents'),
  (4, 'Irish'),
  (5, 'Baltic'),
  (6, 'Labrador');

CREATE TABLE survey_area (
  area_id INTEGER PRIMARY KEY,
  name TEXT,
  sea_id INTEGER REFERENCES sea(sea_id),
  depth_m INTEGER,
  is_protected BOOLEAN
);
INSERT INTO survey_area VALUES
  (1, 'Outer Bank', 1, 1602, 1),
  (2, 'Skerry Sound', 2, 1231, 1),
  (3, 'The Deeps', 5, 2199, 1),
  (4, 'North Fjord', 3, 1145, 1),
  (5, 'Gannet Rock', 3, 1641, 0),
  (6, 'Shelf Edge', 2, 1901, 0),
  (7, 'Inner Bay', 4, 997, 0),
  (8, 'Cape Wrack', 6, 2090, 1);

CREATE TABLE behaviour (
  behaviour_id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO behaviour VALUES
  (1, 'Feeding'),
  (2, 'Breaching'),
  (3, 'Travelling'),
  (4, 'Resting'),
  (5, 'Socialising'),
  (6, 'Nursing');

CREATE TABLE vessel (
  vessel_id INTEGER PRIMARY KEY,
  name TEXT,
  home_port TEXT,
  length_m INTEGER
);
INSERT INTO vessel VALUES
  (1, 'Petrel', 'Tromso', 38),
  (2, 'Sula', 'Oban', 21),
  (3, 'Aurora', 'Oban', 9),
  (4, 'Kittiwake', 'Cork', 45),
  (5, 'Fulmar', 'Oban', 42),
  (6, 'Skua', 'Oban', 30);

CREATE TABLE encounter (
  encounter_id INTEGER PRIMARY KEY,
  individual_id INTEGER REFERENCES individual(individual_id),
  area_id INTEGER REFERENCES survey_area(area_id),
  behaviour_id INTEGER REFERENCES behaviour(behaviour_id),
  vessel_id INTEGER REFERENCES vessel(vessel_id),
  seen_at DATETIME,
  duration_seconds INTEGER,
  photos INTEGER,
  distance_m INTEGER
);
INSERT INTO encounter VALUES
  (1, 9, 4, 3, 6, '2023-12-01 13:46:00', 1741, 44, 22),
  (2, 7, 6, 5, 2, '2025-06-02 14:34:00', 1311, 22, 72),
  (3, 5, 3, 6, 4, '2024-01-19 15:17:00', 6966, 255, 200),
  (4, 2, 7, 1, 2, '2024-01-11 20:18:00', 5309, 69, 623),
  (5, 9, 6, 3, 2, '2024-02-17 18:50:00', 3177, 232, 651),
  (6, 4, 2, 3, 6, '2025-01-16 07:10:00', 1005, 136, 800),
  (7, 6, 2, 2, 5, '2024-03-02 21:19:00', 129, 293, 628),
  (8, 9, 5, 3, 3, '2025-04-04 14:23:00', 5004, 176, 864),
  (9, 4, 7, 4, 3, '2024-05-17 13:17:00', 1568, 153, 92),
  (10, 3, 3, 5, 6, '2023-08-13 12:01:00', 6466, 44, 42),
  (11, 1, 2, 4, 5, '2024-03-25 14:09:00', 5727, 71, 162),
  (12, 7, 1, 5, 2, '2022-10-11 10:11:00', 5976, 267, 842),
  (13, 10, 6, 5, 3, '2023-12-21 08:59:00', 6102, 8, 599),
  (14, 6, 3, 6, 5, '2023-01-25 14:21:00', 596, 155, 562),
  (15, 5, 6, 5, 3, '2022-10-20 09:27:00', 6343, 297, 843),
  (16, 5, 1, 4, 3, '2024-02-26 17:39:00', 3000, 32, 806),
  (17, 9, 1, 1, 1, '2024-06-10 09:21:00', 4305, 204, 126),
  (18, 8, 1, 4, 4, '2022-12-13 20:36:00', 5583, 81, 238),
  (19, 10, 7, 3, 4, '2024-07-18 14:33:00', 608, 184, 720),
  (20, 6, 1, 4, 1, '2025-03-04 08:56:00', 2800, 210, 448);
