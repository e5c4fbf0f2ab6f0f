CREATE TABLE dentist (
  id INTEGER PRIMARY KEY,
  name TEXT,
  specialty TEXT,
  qualified_year INTEGER
);
INSERT INTO dentist VALUES
  (1, 'Ravi Holt', 'surgery', 2006),
  (2, 'Edda Quill', 'general', 2004),
  (3, 'Edda Eriks', 'surgery', 2014),
  (4, 'Carla Thorne', 'orthodontics', 2000),
  (5, 'Uma Castell', 'general', 2018);

CREATE TABLE patient (
  id INTEGER PRIMARY KEY,
  name TEXT,
  gender TEXT,
  date_of_birth DATE,
  insurer TEXT,
  phone TEXT
);
INSERT INTO patient VALUES
  (1, 'Noor Kemp', 'M', '1992-06-05', 'Unity', '555-0155'),
  (2, 'Vera Alder', 'M', '1998-04-09', 'Unity', '555-0172'),
  (3, 'Bram Pryce', 'F', '1978-11-03', NULL, '555-0157'),
  (4, 'Yusuf Farrow', 'F', '1971-01-19', 'Molara', '555-0163'),
  (5, 'Carla Thorne', 'F', '1968-05-07', 'Brightcare', '555-0123');

CREATE TABLE treatment (
  id INTEGER PRIMARY KEY,
  name TEXT,
  fee INTEGER,
  duration_min INTEGER
);
INSERT INTO treatment VALUES
  (1, 'Crown', 192, 45),
  (2, 'Whitening', 567, 88),
  (3, 'Filling', 295, 48),
  (4, 'Cleaning', 422, 90),
  (5, 'Extraction', 614, 36);

CREATE TABLE visit (
  id INTEGER PRIMARY KEY,
  patient INTEGER REFERENCES patient(id),
  seen_by INTEGER REFERENCES dentist(id),
  treatment INTEGER REFERENCES treatment(id),
  visit_date DATE,
  no_show INTEGER
);
INSERT INTO visit VALUES
  (1, 2, 1, 1, '2020-06-19', 1),
  (2, 4, 4, 3, '2022-07-13', 1),
  (3, 3, 2, 2, '2021-04-23', 0),
  (4, 4, 1, 3, '2025-05-01', 1),
  (5, 4, 3, 2, '2022-02-24', 1),
  (6, 4, 4, 4, '2024-01-23', 1),
  (7, 1, 1, 2, '2023-05-16', 0),
  (8, 2, 3, 2, '2024-07-03', 1);
