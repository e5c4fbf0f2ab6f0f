CREATE TABLE frames (
  frame_id INTEGER PRIMARY KEY,
  style_name TEXT,
  material TEXT,
  retail INTEGER,
  qty_in_stock INTEGER
);
INSERT INTO frames VALUES
  (1, 'Aviator', 'acetate', 189, 56),
  (2, 'Round Slim', 'acetate', 121, 21),
  (3, 'Cat Eye', 'metal', 257, 24),
  (4, 'Sport Wrap', 'metal', 54, 28),
  (5, 'Half Rim', 'titanium', 106, 18);

CREATE TABLE optometrist (
  optom_id INTEGER PRIMARY KEY,
  full_name TEXT,
  branch TEXT
);
INSERT INTO optometrist VALUES
  (1, 'Owen Voss', 'Quayside'),
  (2, 'Marcus Brook', 'Mall'),
  (3, 'Owen Holt', 'Mall'),
  (4, 'Lars Farrow', 'High Street'),
  (5, 'Dev Alder', 'Quayside');

CREATE TABLE client (
  client_id INTEGER PRIMARY KEY,
  full_name TEXT,
  age INTEGER,
  wears_contacts TEXT,
  recall_due DATE
);
INSERT INTO client VALUES
  (1, 'Edda Gale', 62, 'Y', '2020-06-08'),
  (2, 'Carla Yates', 23, 'N', '2025-10-15'),
  (3, 'Dev Brook', 23, 'N', '2022-11-10'),
  (4, 'Cleo Voss', 25, 'N', '2022-08-08'),
  (5, 'Cleo Wray', 12, 'N', '2022-08-25');

CREATE TABLE eye_exam (
  exam_id INTEGER PRIMARY KEY,
  client INTEGER REFERENCES client(client_id),
  examiner INTEGER REFERENCES optometrist(optom_id),
  exam_date DATE,
  pressure_left INTEGER,
  pressure_right INTEGER,
  referred TEXT
);
INSERT INTO eye_exam VALUES
  (1, 3, 2, '2020-03-22', 17, 28, 'N'),
  (2, 1, 3, '2023-03-02', 16, 12, 'Y'),
  (3, 4, 2, '2023-06-26', 20, 28, 'N'),
  (4, 1, 4, '2022-05-23', 22, 11, 'N'),
  (5, 3, 2, '2024-10-23', 26, 17, 'N'),
  (6, 1, 1, '2023-09-22', 19, 17, 'Y'),
  (7, 1, 2, '2023-10-11', 21, 24, 'Y'),
  (8, 3, 1, '2025-09-07', 25, 15, 'N');

CREATE TABLE purchase (
  purchase_id INTEGER PRIMARY KEY,
  exam INTEGER REFERENCES eye_exam(exam_id),
  frame INTEGER REFERENCES frames(frame_id),
  lens_type TEXT,
  total_paid INTEGER
);
INSERT INTO purchase VALUES
  (1, 3, 3, 'varifocal', 217),
  (2, 3, 2, 'bifocal', 406),
  (3, 4, 4, 'single', 268),
  (4, 3, 1, 'single', 97),
  (5, 4, 3, 'varifocal', 131),
  (6, 6, 2, 'bifocal', 288),
  (7, 7, 1, 'varifocal', 604),
  (8, 3, 3, 'bifocal', 440);
