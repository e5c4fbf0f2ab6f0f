CREATE TABLE Vans (
  van_id INTEGER PRIMARY KEY,
  registration TEXT,
  cubic_metres INTEGER,
  tail_lift TEXT,
  year INTEGER
);
INSERT INTO Vans VALUES
  (1, 'RM23', 38, 'Y', 2015),
  (2, 'RM87', 24, 'N', 2018),
  (3, 'RM71', 42, 'Y', 2013),
  (4, 'RM80', 43, 'N', 2012),
  (5, 'RM43', 11, 'N', 2024),
  (6, 'RM14', 32, 'N', 2014);

CREATE TABLE Towns (
  town_id INTEGER PRIMARY KEY,
  town TEXT,
  county TEXT
);
INSERT INTO Towns VALUES
  (1, 'Lyon', 'Harl'),
  (2, 'Porto', 'Morland'),
  (3, 'Leeds', 'Harl'),
  (4, 'Turin', 'Harl'),
  (5, 'Leeds', 'Wexe'),
  (6, 'Lyon', 'Morland'),
  (7, 'Turin', 'Morland');

CREATE TABLE Moves (
  move_id INTEGER PRIMARY KEY,
  customer_name TEXT,
  from_town_id INTEGER,
  to_town_id INTEGER,
  van_id INTEGER,
  num_boxes INTEGER,
  miles INTEGER,
  price INTEGER,
  move_date DATE,
  FOREIGN KEY (from_town_id) REFERENCES Towns (town_id),
  FOREIGN KEY (to_town_id) REFERENCES Towns (town_id),
  FOREIGN KEY (van_id) REFERENCES Vans (van_id)
);
INSERT INTO Moves VALUES
  (1, 'Otto Wexler', 1, 1, 4, 160, 66, 1656, '2021-05-07'),
  (2, 'Otto Aldren', 3, 6, 1, 150, 285, 2535, '2022-12-20'),
  (3, 'Farid Wexler', 2, 6, 3, 145, 56, 351, '2024-10-15'),
  (4, 'Kira Galt', 3, 6, 5, 50, 134, 3372, '2025-03-06'),
  (5, 'Farid Varga', 5, 3, 4, 86, 306, 3112, '2025-03-14'),
  (6, 'Noor Aldren', 3, 1, 2, 114, 394, 1832, '2024-04-22'),
  (7, 'Kira Aldren', 3, 3, 3, 12, 54, 2345, '2021-07-26'),
  (8, 'Edith Dunmoor', 5, 3, 5, 47, 210, 1993, '2022-05-16');
