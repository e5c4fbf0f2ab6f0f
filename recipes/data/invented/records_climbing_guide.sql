CREATE TABLE region (
  id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT
);
INSERT INTO region VALUES
  (1, 'Peak Edge', 'Scotland'),
  (2, 'Slate Country', 'Wales'),
  (3, 'West Cliffs', 'England'),
  (4, 'High Corries', 'Wales'),
  (5, 'Gorge', 'Scotland'),
  (6, 'Border Hills', 'Scotland');

CREATE TABLE rock_type (
  id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO rock_type VALUES
  (1, 'Granite'),
  (2, 'Limestone'),
  (3, 'Gritstone'),
  (4, 'Slate'),
  (5, 'Basalt'),
  (6, 'Sandstone');

CREATE TABLE crag (
  id INTEGER PRIMARY KEY,
  name TEXT,
  region_id INTEGER REFERENCES region(id),
  rock_type_id INTEGER REFERENCES rock_type(id),
  approach_minutes INTEGER,
  altitude_m INTEGER,
  aspect TEXT
);
INSERT INTO crag VALUES
  (1, 'Raven Tor', 6, 1, 111, 52, 'north'),
  (2, 'Black Wall', 4, 5, 77, 929, 'east'),
  (3, 'Gull Zawn', 5, 4, 11, 926, 'south'),
  (4, 'The Roaches', 2, 1, 57, 856, 'west'),
  (5, 'Echo Slab', 6, 6, 10, 951, 'south'),
  (6, 'Hag Rock', 3, 4, 115, 1013, 'east'),
  (7, 'Kettle Buttress', 5, 2, 67, 1017, 'north'),
  (8, 'Long Scar', 1, 3, 28, 997, 'west');

CREATE TABLE style (
  id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO style VALUES
  (1, 'Trad'),
  (2, 'Sport'),
  (3, 'Boulder'),
  (4, 'Aid'),
  (5, 'Ice'),
  (6, 'Solo');

CREATE TABLE route (
  id INTEGER PRIMARY KEY,
  name TEXT,
  crag_id INTEGER REFERENCES crag(id),
  style_id INTEGER REFERENCES style(id),
  grade INTEGER,
  length_m INTEGER,
  pitches INTEGER,
  stars INTEGER,
  first_ascent_year INTEGER
);
INSERT INTO route VALUES
  (1, 'Left Unconquered', 3, 5, 15, 211, 3, 0, 1964),
  (2, 'Sloth', 2, 1, 6, 197, 7, 2, 1999),
  (3, 'Crack of Dawn', 3, 6, 6, 104, 7, 0, NULL),
  (4, 'Tiptoe', 4, 4, 11, 106, 4, 1, 1935),
  (5, 'The Mincer', 5, 4, 11, 22, 4, 2, 1962),
  (6, 'Salt Air', 1, 6, 14, 182, 7, 1, 1938),
  (7, 'Grim Groove', 5, 4, 30, 30, 1, 2, NULL),
  (8, 'Easy Street', 7, 3, 11, 147, 6, 2, 1908),
  (9, 'Overhang Direct', 5, 6, 7, 93, 5, 2, 1930),
  (10, 'Moonwalk', 6, 5, 9, 92, 7, 3, 1954),
  (11, 'Pebble Mill', 3, 1, 26, 186, 7, 1, NULL),
  (12, 'Last Rites', 4, 2, 24, 87, 6, 0, 1945);

CREATE TABLE climber (
  id INTEGER PRIMARY KEY,
  name TEXT,
  club TEXT,
  birth_year INTEGER
);
INSERT INTO climber VALUES
  (1, 'Jess Hart', 'Pinnacle', 1979),
  (2, 'Milo Fenn', 'Vagabonds', 1964),
  (3, 'Ayo Bankole', NULL, 1993),
  (4, 'Sara Lund', 'Rucksack', 1964),
  (5, 'Theo Marx', 'Pinnacle', 1995),
  (6, 'Ivy Chen', 'Vagabonds', 2001),
  (7, 'Rob Nash', NULL, 2004),
  (8, 'Una Daly', 'Vagabonds', 1980);

CREATE TABLE ascent (
  id INTEGER PRIMARY KEY,
  route_id INTEGER REFERENCES route(id),
  climber_id INTEGER REFERENCES climber(id),
  climbed_on DATE,
  attempts INTEGER,
  time_seconds INTEGER,
  result TEXT
);
INSERT INTO ascent VALUES
  (1, 2, 3, '2024-09-19', 9, 7618, 'redpoint'),
  (2, 9, 3, '2024-12-11', 1, 2773, 'failed'),
  (3, 6, 4, '2024-08-19', 3, 721, 'onsight'),
  (4, 3, 5, '2024-04-22', 9, 9650, 'onsight'),
  (5, 4, 2, '2023-06-11', 10, 8312, 'redpoint'),
  (6, 9, 5, '2025-01-18', 1, 5875, 'redpoint'),
  (7, 10, 7, '2023-08-03', 12, 9304, 'onsight'),
  (8, 4, 5, '2025-03-20', 10, 9440, 'redpoint'),
  (9, 8, 7, '2024-10-12', 3, 9694, 'failed'),
  (10, 11, 3, '2024-01-26', 4, 13700, 'redpoint'),
  (11, 11, 5, '2023-12-11', 6, 9368, 'redpoint'),
  (12, 4, 4, '2024-11-14', 3, 6156, 'failed'),
  (13, 9, 2, '2024-05-15', 1, 3694, 'onsight'),
  (14, 7, 6, '2025-01-02', 9, 12757, 'failed'),
  (15, 1, 7, '2022-08-11', 7, 686, 'failed'),
  (16, 1, 2, '2023-08-22', 8, 2298, 'redpoint'),
  (17, 5, 7, '2024-11-22', 5, 11496, 'onsight'),
  (18, 6, 6, '2024-12-12', 3, 3685, 'redpoint'),
  (19, 4, 6, '2024-06-05', 8, 13706, 'onsight'),
  (20, 1, 1, '2024-10-30', 10, 7296, 'failed');
