CREATE TABLE origins (
  id INTEGER PRIMARY KEY,
  name TEXT,
  altitude_m INTEGER
);
INSERT INTO origins VALUES
  (1, 'Yunnan', 1382),
  (2, 'Assam', 2006),
  (3, 'Uji', 440),
  (4, 'Nilgiri', 1859),
  (5, 'Alishan', 128),
  (6, 'Kericho', 1274);

CREATE TABLE estates (
  id INTEGER PRIMARY KEY,
  name TEXT,
  origin_id INTEGER REFERENCES origins(id),
  hectares INTEGER,
  organic BOOLEAN
);
INSERT INTO estates VALUES
  (1, 'Misty Peak', 3, 41, 0),
  (2, 'Red River', 6, 276, 1),
  (3, 'Three Cranes', 2, 298, 0),
  (4, 'Blue Hill', 1, 349, 0),
  (5, 'Old Grove', 4, 492, 1),
  (6, 'Cloud Gate', 3, 753, 1),
  (7, 'Tiger Run', 5, 838, 1),
  (8, 'Long Leaf', 2, 393, 0);

CREATE TABLE tea_types (
  id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO tea_types VALUES
  (1, 'Green'),
  (2, 'Black'),
  (3, 'Oolong'),
  (4, 'White'),
  (5, 'Puerh'),
  (6, 'Yellow');

CREATE TABLE teas (
  id INTEGER PRIMARY KEY,
  name TEXT,
  estate_id INTEGER REFERENCES estates(id),
  type_id INTEGER REFERENCES tea_types(id),
  harvest_year INTEGER,
  steep_seconds INTEGER,
  water_temp_c INTEGER,
  price_cents INTEGER,
  pack_g INTEGER
);
INSERT INTO teas VALUES
  (1, 'Golden Tips', 5, 2, 2018, 252, 70, 2197, 138),
  (2, 'Jade Dew', 7, 5, 2024, 89, 74, 3876, 110),
  (3, 'Iron Monk', 4, 6, 2016, 243, 66, 2606, 226),
  (4, 'Silver Needle', 6, 4, 2015, 90, 78, 1894, 242),
  (5, 'Old Brick', 4, 4, 2024, 129, 76, 976, 56),
  (6, 'Morning Malt', 4, 2, 2024, 297, 84, 3553, 137),
  (7, 'Frost Leaf', 2, 1, 2021, 170, 96, 833, 98),
  (8, 'Honey Orchid', 1, 5, 2020, 131, 69, 5338, 41),
  (9, 'Smoky Pine', 3, 3, 2024, 55, 63, 5380, 28),
  (10, 'Spring Snow', 5, 4, 2023, 294, 77, 565, 193),
  (11, 'Amber Curl', 6, 1, 2016, 36, 99, 3742, 147);

CREATE TABLE flavours (
  id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO flavours VALUES
  (1, 'Malty'),
  (2, 'Floral'),
  (3, 'Grassy'),
  (4, 'Smoky'),
  (5, 'Fruity'),
  (6, 'Nutty'),
  (7, 'Earthy');

CREATE TABLE tea_flavours (
  tea_id INTEGER REFERENCES teas(id),
  flavour_id INTEGER REFERENCES flavours(id),
  intensity INTEGER,
  PRIMARY KEY (tea_id, flavour_id)
);
INSERT INTO tea_flavours VALUES
  (7, 3, 2),
  (10, 7, 5),
  (1, 5, 1),
  (5, 5, 3),
  (6, 5, 2),
  (4, 2, 4),
  (3, 1, 3),
  (4, 7, 3),
  (8, 5, 5),
  (10, 5, 2),
  (9, 4, 4),
  (1, 6, 2),
  (3, 2, 2),
  (2, 1, 2),
  (3, 7, 3),
  (3, 6, 3),
  (7, 2, 3);

CREATE TABLE tasters (
  id INTEGER PRIMARY KEY,
  display_name TEXT,
  level TEXT,
  country TEXT
);
INSERT INTO tasters VALUES
  (1, 'leafy', 'expert', 'India'),
  (2, 'Oskar', 'expert', 'Peru'),
  (3, 'gaiwan_gal', 'novice', 'India'),
  (4, 'Mr Kettle', 'keen', 'India'),
  (5, 'Priti', 'novice', 'Peru'),
  (6, 'steepster', 'expert', 'Peru'),
  (7, 'Noor', 'novice', 'Latvia'),
  (8, 'brewbear', 'keen', 'Latvia');

CREATE TABLE reviews (
  id INTEGER PRIMARY KEY,
  tea_id INTEGER REFERENCES teas(id),
  taster_id INTEGER REFERENCES tasters(id),
  score INTEGER,
  written_on DATE,
  helpful_votes INTEGER,
  would_rebuy BOOLEAN
);
INSERT INTO reviews VALUES
  (1, 2, 7, 70, '2023-10-24', 51, 1),
  (2, 10, 7, 89, '2024-08-14', 38, 1),
  (3, 7, 2, 63, '2024-12-20', 24, 1),
  (4, 2, 6, 75, '2024-04-04', 18, 1),
  (5, 3, 6, 56, '2023-04-26', 59, 0),
  (6, 10, 6, 46, '2025-04-09', 14, 1),
  (7, 3, 4, 95, '2025-05-11', 30, 0),
  (8, 9, 4, 61, '2023-05-27', 20, 0),
  (9, 1, 5, 59, '2024-07-09', 4, 0),
  (10, 3, 5, 98, '2024-06-09', 46, 0),
  (11, 5, 4, 65, '2022-12-11', 39, 1),
  (12, 1, 6, 94, '2024-11-28', 46, 0),
  (13, 4, 3, 90, '2023-01-25', 31, 1),
  (14, 6, 6, 88, '2024-11-29', 24, 0),
  (15, 8, 1, 78, '2022-06-10', 28, 1),
  (16, 9, 3, 88, '2025-05-19', 52, 1),
  (17, 5, 5, 90, '2025-03-03', 35, 1),
  (18, 9, 2, 89, '2024-06-13', 18, 1),
  (19, 10, 3, 57, '2024-11-26', 28, 0),
  (20, 10, 3, 45, '2023-11-15', 3, 0);
