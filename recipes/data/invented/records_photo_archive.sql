CREATE TABLE donor (
  donor_no INTEGER PRIMARY KEY,
  donor_name TEXT,
  donor_type TEXT,
  city TEXT
);
INSERT INTO donor VALUES
  (1, 'Evening Post', 'company', 'Bergen'),
  (2, 'Harbour Board', 'institution', 'Gdynia'),
  (3, 'Lind Family', 'institution', 'Leith'),
  (4, 'Rail Society', 'family', 'Leith'),
  (5, 'Mercy Hospital', 'company', 'Gdynia'),
  (6, 'Studio Arno', 'family', 'Bergen');

CREATE TABLE collection (
  coll_no INTEGER PRIMARY KEY,
  coll_name TEXT,
  donor_no INTEGER REFERENCES donor(donor_no),
  acquired_yr INTEGER,
  shelf_metres REAL
);
INSERT INTO collection VALUES
  (1, 'Docklands', 3, 1977, 28.9),
  (2, 'Street Life', 1, 2011, 18.1),
  (3, 'Weddings', 5, 1968, 12.6),
  (4, 'Steam Years', 1, 2000, 25.0),
  (5, 'Ward Rounds', 2, 1988, 31.6),
  (6, 'Floods', 4, 1972, 12.9),
  (7, 'Portraits', 6, 2004, 18.3),
  (8, 'Shipyards', 5, 1966, 10.7);

CREATE TABLE process (
  process_no INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO process VALUES
  (1, 'Glass Plate'),
  (2, 'Nitrate'),
  (3, 'Albumen'),
  (4, 'Cyanotype'),
  (5, 'Slide'),
  (6, 'Tintype');

CREATE TABLE image (
  image_no INTEGER PRIMARY KEY,
  caption TEXT,
  coll_no INTEGER REFERENCES collection(coll_no),
  process_no INTEGER REFERENCES process(process_no),
  photographer TEXT,
  yr_taken INTEGER,
  scan_bytes INTEGER,
  dpi INTEGER,
  restricted BOOLEAN
);
INSERT INTO image VALUES
  (1, 'Crane at dawn', 7, 4, 'J Moffat', 1966, 682995979, 4643, 1),
  (2, 'Fish market', 1, 1, 'Elsa Lind', 1952, 575515580, 2915, 1),
  (3, 'Bride on steps', 2, 5, NULL, 1909, 60931246, 3079, 0),
  (4, 'Engine shed', 7, 4, 'Arno Beck', 1908, 471530921, 3438, 1),
  (5, 'Night nurse', 4, 4, 'J Moffat', 1945, 747494440, 4417, 0),
  (6, 'Rowing down Main Street', 1, 1, 'Elsa Lind', 1942, 381328449, 424, 1),
  (7, 'Man with pipe', 5, 2, NULL, 1888, 548046958, 3560, 1),
  (8, 'Launch day', 3, 6, 'Arno Beck', 1916, 867327955, 895, 0),
  (9, 'Tram queue', 6, 3, 'Arno Beck', 1910, 470873942, 388, 1),
  (10, 'Net menders', 5, 5, 'J Moffat', 1892, 255165090, 1940, 1),
  (11, 'Snow on the quay', 2, 6, NULL, 1880, 877925361, 885, 1);

CREATE TABLE subject (
  subject_no INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO subject VALUES
  (1, 'Ships'),
  (2, 'Children'),
  (3, 'Labour'),
  (4, 'Weather'),
  (5, 'Railways'),
  (6, 'Fashion'),
  (7, 'Medicine');

CREATE TABLE image_subject (
  image_no INTEGER REFERENCES image(image_no),
  subject_no INTEGER REFERENCES subject(subject_no),
  PRIMARY KEY (image_no, subject_no)
);
INSERT INTO image_subject VALUES
  (5, 1),
  (6, 1),
  (7, 4),
  (4, 1),
  (5, 3),
  (8, 4),
  (3, 4),
  (10, 5),
  (3, 2),
  (9, 2),
  (9, 7),
  (9, 3),
  (1, 5),
  (10, 6),
  (2, 4),
  (2, 1),
  (8, 6);

CREATE TABLE client (
  client_no INTEGER PRIMARY KEY,
  client_name TEXT,
  sector TEXT,
  country TEXT
);
INSERT INTO client VALUES
  (1, 'North TV', 'retail', 'Ireland'),
  (2, 'Pagewright', 'education', 'Poland'),
  (3, 'City Schools', 'media', 'Norway'),
  (4, 'Brewhouse', 'retail', 'Ireland'),
  (5, 'Atlas Films', 'retail', 'Norway'),
  (6, 'Heritage Mag', 'education', 'Poland'),
  (7, 'Poster Co', 'retail', 'Norway');

CREATE TABLE licence (
  licence_no INTEGER PRIMARY KEY,
  image_no INTEGER REFERENCES image(image_no),
  client_no INTEGER REFERENCES client(client_no),
  issued_dt DATE,
  fee_amt REAL,
  usage TEXT,
  term_months INTEGER
);
INSERT INTO licence VALUES
  (1, 1, 3, '2022-03-17', 783.1, 'web', 5),
  (2, 5, 3, '2024-12-28', 505.54, 'display', 29),
  (3, 9, 3, '2023-06-22', 585.63, 'broadcast', 35),
  (4, 7, 3, '2022-11-26', 166.82, 'web', 12),
  (5, 8, 4, '2024-08-06', 320.98, 'web', 4),
  (6, 4, 4, '2022-01-15', 826.5, 'web', 42),
  (7, 1, 6, '2024-01-08', 711.4, 'book', 58),
  (8, 6, 1, '2023-12-23', 442.09, 'book', 60),
  (9, 6, 5, '2023-12-11', 494.53, 'broadcast', 23),
  (10, 10, 6, '2025-01-03', 327.15, 'broadcast', 51),
  (11, 5, 7, '2024-10-01', 271.05, 'broadcast', 28),
  (12, 6, 3, '2025-03-12', 262.59, 'book', 55),
  (13, 7, 6, '2024-08-11', 172.57, 'broadcast', 20),
  (14, 8, 3, '2023-05-15', 834.8, 'book', 11),
  (15, 6, 2, '2025-06-13', 477.24, 'broadcast', 31),
  (16, 5, 2, '2023-03-30', 438.56, 'book', 21),
  (17, 3, 7, '2024-10-05', 403.65, 'book', 23),
  (18, 8, 1, '2025-03-31', 311.77, 'broadcast', 59),
  (19, 2, 5, '2022-02-24', 449.05, 'web', 45),
  (20, 8, 7, '2025-02-13', 317.94, 'display', 14);
