CREATE TABLE audiologists (
  aud_id INTEGER PRIMARY KEY,
  aud_name TEXT,
  qualification TEXT,
  branch TEXT,
  start_year INTEGER
);
INSERT INTO audiologists VALUES
  (1, 'Jonas Eklund', 'diploma', 'Farley', 2008),
  (2, 'Tova Moreau', 'diploma', 'Farley', 1995),
  (3, 'Sunil Fofana', 'bachelor', 'Farley', 2013),
  (4, 'Vera Walsh', 'diploma', 'Oakham', 2013),
  (5, 'Yara Jansen', 'diploma', 'Elmstead', 1997),
  (6, 'Keiko Quinn', 'bachelor', 'Glenrock', 2013),
  (7, 'Pavel Dunne', 'diploma', 'Glenrock', 2013),
  (8, 'Wim Ito', 'bachelor', 'Farley', 2000),
  (9, 'Bram Varga', 'bachelor', 'Farley', 2021),
  (10, 'Tova Novak', 'doctorate', 'Corwen', 2009),
  (11, 'Carys Walsh', 'bachelor', 'Corwen', 2009);

CREATE TABLE patients (
  pat_id INTEGER PRIMARY KEY,
  pat_name TEXT,
  dob_year INTEGER,
  gender TEXT,
  town TEXT,
  loss_level TEXT,
  insurer TEXT
);
INSERT INTO patients VALUES
  (1, 'Clara Moreau', 1948, 'F', 'Wexcombe', 'severe', 'Vitalis'),
  (2, 'Odile Brandt', 2007, 'F', 'Wexcombe', 'moderate', 'Medisure'),
  (3, 'Mira Eklund', 1976, 'M', 'Redcliff', 'mild', 'Vitalis'),
  (4, 'Jonas Okafor', 1989, 'M', 'Wexcombe', 'moderate', NULL),
  (5, 'Nuno Ueda', 2001, 'M', 'Wexcombe', 'mild', 'Medisure'),
  (6, 'Keiko Moreau', 1939, 'M', 'Elmstead', 'mild', 'Vitalis'),
  (7, 'Keiko Okafor', 1983, 'F', 'Wexcombe', 'moderate', 'Vitalis'),
  (8, 'Bram Dunne', 1983, 'F', 'Norwick', 'moderate', 'Carewell'),
  (9, 'Keiko Gruber', 1941, 'M', 'Norwick', 'moderate', NULL);

CREATE TABLE devices (
  dev_id INTEGER PRIMARY KEY,
  model TEXT,
  brand TEXT,
  style TEXT,
  battery_life INTEGER,
  price INTEGER,
  warranty INTEGER
);
INSERT INTO devices VALUES
  (1, 'Comet Mini', 'Sonivo', 'in-ear', 58, 2773, 5),
  (2, 'Brindle Mini', 'Auris', 'behind-ear', 89, 764, 4),
  (3, 'Norwick Mini', 'Auris', 'implant', 194, 1942, 5),
  (4, 'Penrith Mini', 'Clarion', 'in-ear', 64, 2250, 3),
  (5, 'Marden Mini', 'Clarion', 'in-ear', 113, 1921, 4),
  (6, 'Wexcombe Mini', 'Auris', 'behind-ear', 124, 2768, 1),
  (7, 'Oakham Mini', 'Sonivo', 'implant', 171, 3989, 2),
  (8, 'Kelso Mini', 'Clarion', 'behind-ear', 118, 2120, 2);

CREATE TABLE fittings (
  fit_id INTEGER PRIMARY KEY,
  aud_id INTEGER REFERENCES audiologists(aud_id),
  pat_id INTEGER REFERENCES patients(pat_id),
  dev_id INTEGER REFERENCES devices(dev_id),
  fit_date DATE,
  ear TEXT,
  satisfaction INTEGER
);
INSERT INTO fittings VALUES
  (1, 3, 7, 5, '2021-06-12', 'left', 5),
  (2, 4, 5, 6, '2023-03-23', 'right', 8),
  (3, 4, 2, 5, '2021-01-26', 'left', 4),
  (4, 2, 1, 3, '2023-09-19', 'left', 6),
  (5, 4, 8, 1, '2021-05-25', 'right', 8),
  (6, 9, 4, 6, '2024-09-15', 'right', 8),
  (7, 4, 3, 4, '2023-10-05', 'left', 2),
  (8, 1, 7, 5, '2023-11-01', 'left', 9),
  (9, 4, 7, 6, '2021-07-09', 'right', 3),
  (10, 9, 7, 5, '2022-01-05', 'right', 7),
  (11, 2, 8, 1, '2021-10-24', 'right', 5),
  (12, 9, 3, 3, '2021-06-19', 'left', 2),
  (13, 1, 7, 4, '2023-03-17', 'right', 9),
  (14, 7, 7, 1, '2023-02-08', 'left', 9),
  (15, 8, 1, 1, '2023-07-14', 'right', 1),
  (16, 2, 2, 4, '2024-10-16', 'left', 1),
  (17, 2, 7, 1, '2023-07-08', 'left', 8);
