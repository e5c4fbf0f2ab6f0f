CREATE TABLE test_catalogue (
  test_code TEXT PRIMARY KEY,
  test_name TEXT,
  price REAL,
  upper_limit REAL,
  turnaround_hrs INTEGER
);
INSERT INTO test_catalogue VALUES
  ('FBC', 'Glucose', 24.53, 63.3, 10),
  ('TSH', 'Blood count', 50.43, 169.2, 33),
  ('LFT', 'Thyroid', 25.07, 183.2, 80),
  ('HBA', 'Liver panel', 31.67, 162.8, 71),
  ('VTD', 'Vitamin D', 14.82, 110.2, 70);

CREATE TABLE gp_practice (
  practice_id INTEGER PRIMARY KEY,
  practice_name TEXT,
  town TEXT,
  list_size INTEGER,
  num_doctors INTEGER
);
INSERT INTO gp_practice VALUES
  (1, 'Quay Health', 'Leeds', 7033, 6),
  (2, 'Elm Surgery', 'Perth', 7995, 5),
  (3, 'Moor Clinic', 'Toronto', 9657, 9),
  (4, 'Park Medical', 'Bristol', 17614, 2);

CREATE TABLE person (
  person_id INTEGER PRIMARY KEY,
  name TEXT,
  sex TEXT,
  age INTEGER,
  registered_with INTEGER REFERENCES gp_practice(practice_id)
);
INSERT INTO person VALUES
  (1, 'Ravi Alder', 'M', 53, 1),
  (2, 'Zoe Nakata', 'F', 82, 3),
  (3, 'Bram Lindt', 'M', 84, 3),
  (4, 'Uma Quill', 'M', 78, 3),
  (5, 'Pia Farrow', 'M', 70, 2),
  (6, 'Wen Nakata', 'F', 1, 3),
  (7, 'Jonas Castell', 'F', 17, 1),
  (8, 'Vera Farrow', 'F', 88, 2);

CREATE TABLE request (
  request_id INTEGER PRIMARY KEY,
  person INTEGER REFERENCES person(person_id),
  test TEXT REFERENCES test_catalogue(test_code),
  requested TEXT,
  reported DATE,
  result_value REAL,
  urgent INTEGER
);
INSERT INTO request VALUES
  (1, 4, 'TSH', '2023-03-23', '2021-12-03', 144.8, 0),
  (2, 5, 'FBC', '2025-07-16', '2023-11-05', 8.6, 0),
  (3, 7, 'LFT', '2020-06-26', '2022-06-06', 57.4, 1),
  (4, 7, 'HBA', '2022-03-15', '2023-04-07', 60.4, 1),
  (5, 1, 'TSH', '2022-01-01', '2023-12-09', 7.8, 0),
  (6, 7, 'LFT', '2025-06-24', '2020-07-11', 204.8, 0),
  (7, 3, 'HBA', '2023-08-15', '2020-02-18', 247.2, 0),
  (8, 1, 'LFT', '2024-01-14', NULL, 39.4, 1);
