CREATE TABLE species (
  code TEXT PRIMARY KEY,
  english_name TEXT,
  migratory TEXT,
  typical_lifespan INTEGER
);
INSERT INTO species VALUES
  ('ROB', 'Jay', 'N', 7),
  ('KNG', 'Kingfisher', 'N', 9),
  ('WRN', 'Swift', 'N', 4),
  ('SWF', 'Robin', 'Y', 3),
  ('JAY', 'Wren', 'Y', 9);

CREATE TABLE station (
  station_id INTEGER PRIMARY KEY,
  station_name TEXT,
  latitude REAL,
  longitude REAL,
  habitat TEXT
);
INSERT INTO station VALUES
  (1, 'Onyx Marsh', 56.8, 3.8, 'reedbed'),
  (2, 'Zephyr Marsh', 53.1, 4.4, 'woodland'),
  (3, 'Thistle Marsh', 54.6, 10.5, 'reedbed'),
  (4, 'Pebble Marsh', 52.6, 7.2, 'woodland'),
  (5, 'Kestrel Marsh', 48.6, 12.7, 'woodland'),
  (6, 'Garnet Marsh', 59.3, 3.6, 'reedbed'),
  (7, 'Ripple Marsh', 62.0, 18.9, 'coast');

CREATE TABLE bird (
  ring TEXT PRIMARY KEY,
  species TEXT,
  sex TEXT,
  wing_mm INTEGER,
  weight REAL,
  ringed_at INTEGER,
  FOREIGN KEY (species) REFERENCES species (code),
  FOREIGN KEY (ringed_at) REFERENCES station (station_id)
);
INSERT INTO bird VALUES
  ('AR87', 'KNG', 'F', 176, 95.9, 4),
  ('AR31', 'SWF', 'F', 68, 20.3, 4),
  ('AR26', 'SWF', 'M', 62, 151.8, 4),
  ('AR24', 'SWF', 'F', 176, 106.3, 2),
  ('AR54', 'KNG', 'M', 115, 13.5, 3),
  ('AR81', 'ROB', 'M', 178, 127.9, 5),
  ('AR17', 'SWF', 'F', 115, 44.4, 1);

CREATE TABLE recapture (
  ring TEXT,
  seen_at INTEGER,
  seen_on DATE,
  distance_km INTEGER,
  FOREIGN KEY (ring) REFERENCES bird (ring),
  FOREIGN KEY (seen_at) REFERENCES station (station_id)
);
INSERT INTO recapture VALUES
  ('AR54', 2, '2019-10-17', 459),
  ('AR87', 3, '2025-12-17', 2341),
  ('AR54', 2, '2022-11-08', 640),
  ('AR87', 4, '2024-08-28', 1164),
  ('AR81', 6, '2019-01-14', 2904),
  ('AR24', 3, '2025-02-23', 1967),
  ('AR87', 1, '2025-03-23', 908);
