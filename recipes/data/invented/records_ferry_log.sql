CREATE TABLE operators (
  id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT
);
INSERT INTO operators VALUES
  (1, 'Isle Link', 'Scotland'),
  (2, 'Northern Star', 'Scotland'),
  (3, 'Sound Ferries', 'Norway'),
  (4, 'Blue Funnel', 'Norway'),
  (5, 'Puffin Line', 'Estonia'),
  (6, 'Straits Co', 'Estonia');

CREATE TABLE shipyards (
  id INTEGER PRIMARY KEY,
  name TEXT,
  city TEXT
);
INSERT INTO shipyards VALUES
  (1, 'Ferguson Quay', 'Gdansk'),
  (2, 'Ulstein Bay', 'Glasgow'),
  (3, 'Remont', 'Gdansk'),
  (4, 'Clyde Works', 'Glasgow'),
  (5, 'Turku Dock', 'Glasgow'),
  (6, 'Vigo Naval', 'Turku');

CREATE TABLE fuels (
  id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO fuels VALUES
  (1, 'Diesel'),
  (2, 'Electric'),
  (3, 'Hybrid'),
  (4, 'Gas'),
  (5, 'Methanol'),
  (6, 'Hydrogen');

CREATE TABLE ferries (
  id INTEGER PRIMARY KEY,
  name TEXT,
  operator_id INTEGER REFERENCES operators(id),
  shipyard_id INTEGER REFERENCES shipyards(id),
  fuel_id INTEGER REFERENCES fuels(id),
  launched INTEGER,
  passenger_capacity INTEGER,
  car_spaces INTEGER,
  speed_knots REAL
);
INSERT INTO ferries VALUES
  (1, 'Lady Mary', 1, 4, 6, 1994, 495, 179, 13.4),
  (2, 'Sea Otter', 4, 1, 3, 2024, 770, 159, 10.3),
  (3, 'Hebrides', 6, 5, 5, 1999, 215, 134, 9.9),
  (4, 'Solveig', 2, 6, 4, 1986, 794, 76, 21.6),
  (5, 'Island Queen', 5, 3, 5, 2014, 460, 124, 17.3),
  (6, 'Tern', 3, 6, 4, 1986, 571, 133, 18.7),
  (7, 'Saint Olaf', 1, 3, 1, 1996, 228, 69, 22.6),
  (8, 'Morven', 6, 2, 2, 1984, 536, 177, 19.3),
  (9, 'Kestrel', 3, 3, 4, 2021, 562, 72, 14.5);

CREATE TABLE sea_areas (
  id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO sea_areas VALUES
  (1, 'Inner Isles'),
  (2, 'Outer Isles'),
  (3, 'Firth'),
  (4, 'North Channel'),
  (5, 'Archipelago'),
  (6, 'Estuary');

CREATE TABLE routes (
  id INTEGER PRIMARY KEY,
  name TEXT,
  area_id INTEGER REFERENCES sea_areas(id),
  distance_km REAL,
  adult_fare REAL,
  seasonal BOOLEAN
);
INSERT INTO routes VALUES
  (1, 'Skye Hop', 6, 2.1, 42.63, 0),
  (2, 'Long Crossing', 5, 43.7, 35.3, 1),
  (3, 'Harbour Link', 4, 64.6, 39.91, 1),
  (4, 'Seal Passage', 1, 99.4, 38.31, 1),
  (5, 'Castle Run', 4, 33.2, 24.59, 1),
  (6, 'Midnight Sun', 2, 122.7, 28.97, 0),
  (7, 'West Loop', 3, 121.8, 14.4, 0),
  (8, 'Lighthouse Way', 5, 13.6, 20.5, 0);

CREATE TABLE crossings (
  id INTEGER PRIMARY KEY,
  ferry_id INTEGER REFERENCES ferries(id),
  route_id INTEGER REFERENCES routes(id),
  sailed_at DATETIME,
  duration_min INTEGER,
  foot_passengers INTEGER,
  cars INTEGER,
  freight_kg INTEGER,
  weather TEXT
);
INSERT INTO crossings VALUES
  (1, 6, 4, '2024-02-17 11:37:00', 190, 198, 0, 25234, 'gale'),
  (2, 5, 1, '2025-03-06 20:22:00', 164, 44, 2, 38026, 'choppy'),
  (3, 3, 7, '2024-10-02 12:50:00', 143, 137, 7, 15690, 'calm'),
  (4, 1, 5, '2024-09-19 07:08:00', 324, 163, 1, 15115, 'choppy'),
  (5, 7, 4, '2025-02-26 12:39:00', 162, 74, 3, 7811, 'choppy'),
  (6, 4, 2, '2023-11-25 18:04:00', 319, 12, 9, 9391, 'choppy'),
  (7, 3, 4, '2024-05-21 08:08:00', 53, 26, 6, 9180, 'choppy'),
  (8, 3, 1, '2025-04-23 19:46:00', 45, 116, 2, 19943, 'gale'),
  (9, 5, 1, '2022-11-24 09:54:00', 209, 195, 1, 19272, 'gale'),
  (10, 2, 4, '2024-04-24 10:04:00', 98, 133, 0, 14472, 'gale'),
  (11, 4, 5, '2023-12-25 19:28:00', 277, 183, 9, 23425, 'gale'),
  (12, 4, 4, '2025-04-29 11:58:00', 258, 181, 9, 34391, 'calm'),
  (13, 2, 1, '2023-09-28 14:30:00', 215, 95, 6, 35001, 'gale'),
  (14, 3, 3, '2024-07-16 13:26:00', 283, 61, 8, 38274, 'calm'),
  (15, 5, 5, '2024-01-21 10:13:00', 325, 97, 3, 36864, 'calm'),
  (16, 8, 2, '2023-01-29 12:53:00', 221, 103, 9, 37576, 'calm'),
  (17, 7, 3, '2022-09-30 10:31:00', 198, 168, 7, 17348, 'calm'),
  (18, 1, 3, '2024-06-15 14:05:00', 329, 17, 8, 14399, 'calm'),
  (19, 5, 6, '2024-04-02 15:02:00', 247, 55, 9, 22157, 'gale'),
  (20, 4, 3, '2024-07-08 20:06:00', 64, 36, 2, 36530, 'choppy');
