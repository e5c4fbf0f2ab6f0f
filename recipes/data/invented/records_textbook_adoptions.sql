CREATE TABLE publisher (
  publisher_id INTEGER PRIMARY KEY,
  name TEXT,
  city TEXT
);
INSERT INTO publisher VALUES
  (1, 'Chalkline', 'Ottawa'),
  (2, 'Bright Owl', 'Pune'),
  (3, 'Keystone', 'Pune'),
  (4, 'Lumen Learning', 'Pune'),
  (5, 'Redwood', 'Leeds'),
  (6, 'Abacus', 'Pune');

CREATE TABLE series (
  series_id INTEGER PRIMARY KEY,
  name TEXT,
  publisher_id INTEGER REFERENCES publisher(publisher_id)
);
INSERT INTO series VALUES
  (1, 'Step Up', 2),
  (2, 'Core Concepts', 1),
  (3, 'Explorers', 1),
  (4, 'Exam Ready', 1),
  (5, 'First Words', 6),
  (6, 'Lab Notes', 3),
  (7, 'World Story', 4),
  (8, 'Number Sense', 5);

CREATE TABLE subject (
  subject_id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO subject VALUES
  (1, 'Maths'),
  (2, 'Biology'),
  (3, 'History'),
  (4, 'French'),
  (5, 'Music'),
  (6, 'Geography');

CREATE TABLE textbook (
  textbook_id INTEGER PRIMARY KEY,
  title TEXT,
  series_id INTEGER REFERENCES series(series_id),
  subject_id INTEGER REFERENCES subject(subject_id),
  edition INTEGER,
  grade_level INTEGER,
  pages INTEGER,
  weight_g INTEGER,
  list_price REAL,
  has_ebook BOOLEAN
);
INSERT INTO textbook VALUES
  (1, 'Fractions First', 6, 1, 4, 4, 130, 1832, 17.64, 0),
  (2, 'Living Cells', 4, 3, 3, 2, 241, 1674, 28.59, 1),
  (3, 'Empires', 3, 4, 5, 9, 150, 1078, 10.13, 0),
  (4, 'Bonjour Encore', 2, 5, 6, 12, 486, 1433, 42.77, 0),
  (5, 'Reading Rhythm', 7, 1, 8, 8, 409, 703, 66.23, 1),
  (6, 'Rivers and Coasts', 2, 6, 1, 6, 635, 1391, 51.85, 1),
  (7, 'Algebra Now', 5, 4, 8, 12, 93, 242, 9.9, 1),
  (8, 'Human Body', 1, 2, 3, 1, 99, 353, 37.38, 1),
  (9, 'The Cold War', 1, 4, 4, 3, 453, 1474, 10.55, 0),
  (10, 'Map Skills', 3, 5, 6, 10, 529, 1859, 70.73, 1),
  (11, 'Geometry Lab', 3, 3, 7, 3, 224, 1769, 32.66, 1);

CREATE TABLE district (
  district_id INTEGER PRIMARY KEY,
  name TEXT,
  budget INTEGER
);
INSERT INTO district VALUES
  (1, 'Lakeside', 2184283),
  (2, 'Northfield', 2468510),
  (3, 'Harbour', 2722522),
  (4, 'Pine Valley', 1081097),
  (5, 'Central', 670572),
  (6, 'Eastmoor', 3112634);

CREATE TABLE school (
  school_id INTEGER PRIMARY KEY,
  name TEXT,
  district_id INTEGER REFERENCES district(district_id),
  pupils INTEGER,
  kind TEXT,
  city TEXT
);
INSERT INTO school VALUES
  (1, 'Maple Primary', 5, 1222, 'state', 'Selby'),
  (2, 'Kings Academy', 1, 1077, 'state', 'Leeds'),
  (3, 'St Annes', 6, 237, 'private', 'Selby'),
  (4, 'Riverbank High', 4, 732, 'faith', 'Leeds'),
  (5, 'Oak Lane', 4, 99, 'private', 'Leeds'),
  (6, 'Hill School', 2, 1077, 'state', 'Otley'),
  (7, 'Unity College', 3, 1470, 'state', 'Leeds'),
  (8, 'Park Middle', 1, 512, 'state', 'Otley');

CREATE TABLE adoption (
  adoption_id INTEGER PRIMARY KEY,
  textbook_id INTEGER REFERENCES textbook(textbook_id),
  school_id INTEGER REFERENCES school(school_id),
  ordered_on DATE,
  copies INTEGER,
  unit_price REAL,
  teacher_rating INTEGER
);
INSERT INTO adoption VALUES
  (1, 9, 4, '2023-02-06', 47, 31.65, 2),
  (2, 10, 3, '2024-11-19', 257, 58.52, 3),
  (3, 4, 6, '2024-05-22', 59, 55.15, NULL),
  (4, 8, 1, '2024-08-24', 121, 45.71, 1),
  (5, 10, 3, '2022-05-08', 157, 54.0, 1),
  (6, 6, 5, '2024-12-09', 106, 53.32, 1),
  (7, 7, 5, '2025-04-30', 194, 20.49, NULL),
  (8, 3, 3, '2024-04-09', 218, 39.3, 4),
  (9, 6, 3, '2024-09-24', 106, 49.49, 4),
  (10, 2, 6, '2024-07-23', 77, 38.19, 3),
  (11, 9, 2, '2022-07-26', 205, 51.23, NULL),
  (12, 3, 4, '2024-10-25', 113, 41.52, 1),
  (13, 9, 1, '2023-05-16', 16, 36.57, 3),
  (14, 6, 6, '2025-02-12', 85, 39.93, 2),
  (15, 5, 3, '2024-02-08', 99, 40.05, NULL),
  (16, 7, 4, '2023-01-02', 32, 13.27, 1),
  (17, 1, 5, '2024-09-22', 33, 65.52, 4),
  (18, 9, 7, '2025-05-07', 87, 13.66, 4),
  (19, 7, 3, '2024-02-12', 106, 51.31, NULL),
  (20, 2, 4, '2024-09-14', 246, 60.6, 4);
