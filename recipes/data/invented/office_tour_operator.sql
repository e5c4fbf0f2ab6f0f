CREATE TABLE destinations (
  dest_id INTEGER PRIMARY KEY,
  place TEXT,
  country TEXT,
  avg_temp_c REAL,
  visa_needed TEXT
);
INSERT INTO destinations VALUES
  (1, 'Sun Coast', 'Italy', 16.23, 'Y'),
  (2, 'Blue Lagoon', 'Japan', 18.73, 'N'),
  (3, 'Old Harbour', 'Spain', 20.27, 'Y'),
  (4, 'Fox Glacier', 'Mexico', 14.92, 'Y'),
  (5, 'Pine Lakes', 'India', 17.51, 'N');

CREATE TABLE guides (
  guide_id INTEGER PRIMARY KEY,
  name TEXT,
  language TEXT,
  rating REAL
);
INSERT INTO guides VALUES
  (1, 'Lars Brook', 'English', 3.66),
  (2, 'Kira Brook', 'Spanish', 4.02),
  (3, 'Mina Farrow', 'Spanish', 2.84),
  (4, 'Lars Lindt', 'Arabic', 4.15),
  (5, 'Ada Voss', 'Arabic', 4.11);

CREATE TABLE trips (
  trip_id INTEGER PRIMARY KEY,
  trip_name TEXT,
  going_to INTEGER REFERENCES destinations(dest_id),
  led_by INTEGER REFERENCES guides(guide_id),
  departs TEXT,
  num_days INTEGER,
  price_pp INTEGER,
  seats_left INTEGER
);
INSERT INTO trips VALUES
  (1, 'Wine Trail', 1, 2, '2023-12-05', 21, 2086, 9),
  (2, 'Peak Week', 2, 3, '2020-09-19', 8, 697, 18),
  (3, 'Island Hop', 2, 2, '2023-09-20', 19, 822, 11),
  (4, 'Winter Lights', 4, 2, '2024-12-04', 20, 4353, 10),
  (5, 'City Break', 1, 2, '2025-04-21', 4, 2714, 7);

CREATE TABLE travellers (
  traveller_id INTEGER PRIMARY KEY,
  name TEXT,
  age INTEGER,
  passport_country TEXT
);
INSERT INTO travellers VALUES
  (1, 'Ada Kemp', 74, 'Spain'),
  (2, 'Lars Castell', 25, 'Norway'),
  (3, 'Theo Kemp', 33, 'Norway'),
  (4, 'Owen Pryce', 41, 'Spain'),
  (5, 'Cleo Nakata', 42, 'Brazil');

CREATE TABLE reservations (
  res_id INTEGER PRIMARY KEY,
  trip INTEGER REFERENCES trips(trip_id),
  traveller INTEGER REFERENCES travellers(traveller_id),
  paid INTEGER,
  insured TEXT
);
INSERT INTO reservations VALUES
  (1, 2, 4, 2438, 'Y'),
  (2, 1, 2, 4060, 'N'),
  (3, 2, 3, 4486, 'N'),
  (4, 3, 1, 1187, 'Y'),
  (5, 4, 1, 3147, 'Y'),
  (6, 3, 2, 818, 'Y'),
  (7, 1, 1, 2239, 'N'),
  (8, 1, 1, 3225, 'N');
