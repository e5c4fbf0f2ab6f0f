CREATE TABLE instructor (
  instr_id INTEGER PRIMARY KEY,
  instr_name TEXT,
  gearbox TEXT,
  lesson_price INTEGER,
  pass_rate REAL
);
INSERT INTO instructor VALUES
  (1, 'Jonas Wray', 'manual', 25, 53.85),
  (2, 'Greta Castell', 'manual', 51, 45.03),
  (3, 'Greta Thorne', 'automatic', 36, 77.47),
  (4, 'Dev Thorne', 'automatic', 38, 66.42),
  (5, 'Ravi Voss', 'automatic', 31, 77.51);

CREATE TABLE learner (
  learner_id INTEGER PRIMARY KEY,
  learner_name TEXT,
  age INTEGER,
  suburb TEXT,
  theory_passed TEXT
);
INSERT INTO learner VALUES
  (1, 'Wen Ibarra', 17, 'Kirkby', 'Y'),
  (2, 'Lars Alder', 52, 'Redcliff', 'N'),
  (3, 'Carla Okoro', 49, 'Mossvale', 'N'),
  (4, 'Kira Gale', 50, 'Kirkby', 'Y'),
  (5, 'Marcus Gale', 56, 'Kirkby', 'Y');

CREATE TABLE lesson (
  lesson_id INTEGER PRIMARY KEY,
  given_by INTEGER REFERENCES instructor(instr_id),
  taken_by INTEGER REFERENCES learner(learner_id),
  lesson_date TEXT,
  hrs INTEGER,
  focus TEXT
);
INSERT INTO lesson VALUES
  (1, 3, 2, '2023-03-03', 3, 'parking'),
  (2, 3, 2, '2023-07-15', 2, 'parking'),
  (3, 2, 1, '2020-02-21', 1, 'parking'),
  (4, 4, 4, '2022-05-18', 3, 'motorway'),
  (5, 4, 1, '2020-01-15', 2, 'roundabouts'),
  (6, 2, 1, '2020-01-26', 3, 'motorway'),
  (7, 4, 2, '2021-03-12', 3, 'roundabouts'),
  (8, 1, 3, '2025-03-13', 2, 'roundabouts');

CREATE TABLE test_centre (
  centre_id INTEGER PRIMARY KEY,
  centre_name TEXT,
  wait_weeks INTEGER
);
INSERT INTO test_centre VALUES
  (1, 'Heath End', 8),
  (2, 'Mill Lane', 22),
  (3, 'Dock Road', 5),
  (4, 'Fairview', 19);

CREATE TABLE road_test (
  test_id INTEGER PRIMARY KEY,
  candidate INTEGER REFERENCES learner(learner_id),
  centre INTEGER REFERENCES test_centre(centre_id),
  test_date TEXT,
  minor_faults INTEGER,
  outcome TEXT
);
INSERT INTO road_test VALUES
  (1, 3, 1, '2024-03-02', 6, 'pass'),
  (2, 1, 3, '2023-04-04', 0, 'fail'),
  (3, 2, 3, '2020-10-09', 2, 'pass'),
  (4, 4, 2, '2024-01-22', 5, 'fail'),
  (5, 3, 2, '2020-12-13', 15, 'fail'),
  (6, 2, 1, '2023-07-08', 9, 'fail'),
  (7, 2, 1, '2020-07-19', 0, 'pass'),
  (8, 4, 2, '2020-07-07', 5, 'pass');
