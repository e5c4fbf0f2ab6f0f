CREATE TABLE resort (
  resort_id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT,
  base_altitude INTEGER,
  top_altitude INTEGER,
  number_of_lifts INTEGER,
  day_pass INTEGER
);
INSERT INTO resort VALUES
  (1, 'Nimbus Peak', 'France', 921, 2968, 50, 58),
  (2, 'Pebble Peak', 'Brazil', 867, 3252, 13, 96),
  (3, 'Saffron Peak', 'Kenya', 837, 2488, 54, 85),
  (4, 'Juniper Peak', 'Brazil', 839, 2572, 60, 33),
  (5, 'Lantern Peak', 'Mexico', 1299, 2073, 39, 80),
  (6, 'Vesper Peak', 'Kenya', 1881, 2431, 49, 80),
  (7, 'Garnet Peak', 'France', 1513, 3222, 45, 69),
  (8, 'Fable Peak', 'Norway', 1126, 2509, 44, 37);

CREATE TABLE piste (
  piste_id INTEGER PRIMARY KEY,
  name TEXT,
  resort_id INTEGER,
  colour TEXT,
  length_km REAL,
  floodlit TEXT,
  FOREIGN KEY (resort_id) REFERENCES resort (resort_id)
);
INSERT INTO piste VALUES
  (1, 'Thistle Run', 7, 'red', 8.0, 'Y'),
  (2, 'Pebble Run', 1, 'green', 7.5, 'N'),
  (3, 'Ripple Run', 7, 'red', 10.4, 'Y'),
  (4, 'Garnet Run', 6, 'black', 10.3, 'N'),
  (5, 'Zephyr Run', 3, 'green', 1.6, 'Y'),
  (6, 'Onyx Run', 2, 'black', 4.1, 'N');

CREATE TABLE rescue (
  rescue_id INTEGER PRIMARY KEY,
  piste_id INTEGER,
  injury TEXT,
  skier_age INTEGER,
  by_helicopter INTEGER,
  rescue_date DATE,
  FOREIGN KEY (piste_id) REFERENCES piste (piste_id)
);
INSERT INTO rescue VALUES
  (1, 3, 'wrist', 38, 1, '2020-03-14'),
  (2, 3, 'knee', 63, 0, '2020-08-11'),
  (3, 3, 'head', 49, 0, '2023-08-20'),
  (4, 2, 'wrist', 58, 1, '2025-05-08'),
  (5, 2, 'wrist', 34, 0, '2021-09-25'),
  (6, 3, 'knee', 25, 1, '2019-04-07');
