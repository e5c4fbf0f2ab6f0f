CREATE TABLE makers (
  id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT
);
INSERT INTO makers VALUES
  (1, 'Woodpecker', 'Vietnam'),
  (2, 'Brickworks', 'Denmark'),
  (3, 'Little Lab', 'Germany'),
  (4, 'Plush and Co', 'Germany'),
  (5, 'Rollo', 'Germany'),
  (6, 'Tinker Tots', 'Vietnam');

CREATE TABLE product_lines (
  id INTEGER PRIMARY KEY,
  name TEXT,
  maker_id INTEGER REFERENCES makers(id)
);
INSERT INTO product_lines VALUES
  (1, 'Farmyard', 5),
  (2, 'City Builder', 1),
  (3, 'Junior Science', 1),
  (4, 'Bedtime', 4),
  (5, 'Wheels', 3),
  (6, 'Music Box', 6),
  (7, 'Castle', 3),
  (8, 'Ocean', 2);

CREATE TABLE age_bands (
  id INTEGER PRIMARY KEY,
  name TEXT,
  min_months INTEGER
);
INSERT INTO age_bands VALUES
  (1, 'Baby', 4),
  (2, 'Toddler', 67),
  (3, 'Preschool', 21),
  (4, 'Junior', 87),
  (5, 'Tween', 88),
  (6, 'Family', 16);

CREATE TABLE skills (
  id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO skills VALUES
  (1, 'Counting'),
  (2, 'Balance'),
  (3, 'Language'),
  (4, 'Sharing'),
  (5, 'Logic'),
  (6, 'Rhythm');

CREATE TABLE toys (
  id INTEGER PRIMARY KEY,
  name TEXT,
  line_id INTEGER REFERENCES product_lines(id),
  age_band_id INTEGER REFERENCES age_bands(id),
  pieces INTEGER,
  weight_g INTEGER,
  replacement_cost REAL,
  needs_batteries BOOLEAN
);
INSERT INTO toys VALUES
  (1, 'Red Tractor', 7, 4, 179, 4550, 132.7, 1),
  (2, 'Fire Station', 2, 6, 34, 334, 10.69, 0),
  (3, 'Volcano Kit', 5, 6, 16, 827, 116.23, 0),
  (4, 'Sleepy Bear', 7, 4, 146, 6240, 15.97, 1),
  (5, 'Balance Bike', 3, 2, 186, 1541, 77.41, 1),
  (6, 'Xylophone', 6, 1, 244, 3442, 17.08, 0),
  (7, 'Drawbridge', 6, 4, 98, 5470, 33.43, 1),
  (8, 'Whale Puzzle', 4, 4, 366, 180, 118.16, 0),
  (9, 'Noahs Ark', 3, 3, 392, 5998, 134.5, 1),
  (10, 'Crane Set', 1, 6, 182, 6164, 98.18, 0),
  (11, 'Magnet Maze', 2, 1, 121, 2748, 139.79, 1),
  (12, 'Scooter', 1, 5, 360, 5530, 29.2, 1);

CREATE TABLE toy_skills (
  toy_id INTEGER REFERENCES toys(id),
  skill_id INTEGER REFERENCES skills(id),
  PRIMARY KEY (toy_id, skill_id)
);
INSERT INTO toy_skills VALUES
  (5, 1),
  (10, 6),
  (2, 3),
  (8, 2),
  (7, 3),
  (6, 2),
  (6, 3),
  (4, 4),
  (2, 1),
  (11, 3),
  (2, 2),
  (4, 1),
  (9, 6),
  (2, 4),
  (1, 1),
  (5, 5),
  (8, 3),
  (3, 6);

CREATE TABLE households (
  id INTEGER PRIMARY KEY,
  name TEXT,
  neighbourhood TEXT,
  children INTEGER,
  member_since DATE
);
INSERT INTO households VALUES
  (1, 'Okafor', 'Old Town', 3, '2025-03-24'),
  (2, 'Lindqvist', 'Old Town', 3, '2023-12-05'),
  (3, 'Patel', 'Old Town', 5, '2024-08-11'),
  (4, 'Moreau', 'Riverside', 4, '2025-03-06'),
  (5, 'Tanaka', 'Riverside', 3, '2023-08-30'),
  (6, 'Walsh', 'Old Town', 4, '2023-12-17'),
  (7, 'Haddad', 'Hillcrest', 4, '2023-12-22'),
  (8, 'Novak', 'Hillcrest', 3, '2024-09-27');

CREATE TABLE borrowings (
  id INTEGER PRIMARY KEY,
  toy_id INTEGER REFERENCES toys(id),
  household_id INTEGER REFERENCES households(id),
  out_on DATE,
  back_on DATE,
  fee_cents INTEGER,
  missing_pieces INTEGER
);
INSERT INTO borrowings VALUES
  (1, 8, 4, '2024-06-26', '2024-07-24', 162, 1),
  (2, 1, 5, '2023-07-29', '2023-08-05', 441, 0),
  (3, 9, 1, '2025-06-07', NULL, 341, 1),
  (4, 7, 7, '2024-04-09', '2024-04-28', 268, 3),
  (5, 2, 1, '2024-05-07', '2024-05-26', 449, 3),
  (6, 5, 4, '2025-03-30', '2025-05-03', 132, 0),
  (7, 10, 6, '2024-08-17', NULL, 443, 2),
  (8, 3, 3, '2024-07-03', '2024-08-05', 25, 0),
  (9, 5, 5, '2024-08-16', '2024-09-09', 51, 1),
  (10, 6, 3, '2024-01-21', '2024-02-10', 433, 3),
  (11, 11, 7, '2024-03-26', NULL, 376, 3),
  (12, 9, 7, '2024-01-22', '2024-01-28', 278, 1),
  (13, 11, 2, '2023-08-27', '2023-09-05', 208, 0),
  (14, 4, 6, '2024-12-17', '2025-01-09', 302, 3),
  (15, 5, 6, '2023-09-04', NULL, 219, 0),
  (16, 5, 4, '2024-03-27', '2024-04-18', 295, 2),
  (17, 7, 5, '2023-05-23', '2023-06-21', 401, 3),
  (18, 1, 6, '2023-02-05', '2023-02-10', 483, 0),
  (19, 8, 6, '2024-05-18', NULL, 188, 1),
  (20, 4, 2, '2022-08-03', '2022-08-09', 58, 3);
