CREATE TABLE Loft (
  LoftID INTEGER PRIMARY KEY,
  Fancier TEXT,
  Town TEXT,
  NumBirds INTEGER
);
INSERT INTO Loft VALUES
  (1, 'Dario Dunmoor', 'Turin', 156),
  (2, 'Umar Aldren', 'Quito', 164),
  (3, 'Priya Lomax', 'Turin', 146),
  (4, 'Farid Lomax', 'Turin', 72),
  (5, 'Jonas Wexler', 'Ghent', 186),
  (6, 'Zeno Selwin', 'Malmo', 27);

CREATE TABLE Pigeon (
  RingNo TEXT PRIMARY KEY,
  LoftID INTEGER,
  Colour TEXT,
  Sex TEXT,
  Hatched INTEGER,
  FOREIGN KEY (LoftID) REFERENCES Loft (LoftID)
);
INSERT INTO Pigeon VALUES
  ('PG13', 2, 'mealy', 'F', 2020),
  ('PG52', 1, 'mealy', 'M', 2021),
  ('PG17', 5, 'mealy', 'M', 2020),
  ('PG11', 1, 'chequer', 'F', 2024),
  ('PG82', 5, 'chequer', 'M', 2024),
  ('PG27', 4, 'blue', 'F', 2017);

CREATE TABLE Race (
  RaceID INTEGER PRIMARY KEY,
  ReleasePoint TEXT,
  Miles INTEGER,
  RaceDate TEXT
);
INSERT INTO Race VALUES
  (1, 'Porto', 306, '2023-06-12'),
  (2, 'Dayton', 289, '2021-02-27'),
  (3, 'Basel', 498, '2023-11-03'),
  (4, 'Basel', 422, '2019-07-02'),
  (5, 'Porto', 585, '2025-08-28'),
  (6, 'Basel', 356, '2025-03-21'),
  (7, 'Dayton', 532, '2021-02-24'),
  (8, 'Basel', 566, '2025-01-11');

CREATE TABLE Clocking (
  RingNo TEXT,
  RaceID INTEGER,
  Velocity INTEGER,
  Position INTEGER,
  FOREIGN KEY (RingNo) REFERENCES Pigeon (RingNo),
  FOREIGN KEY (RaceID) REFERENCES Race (RaceID)
);
INSERT INTO Clocking VALUES
  ('PG13', 5, 1707, 10),
  ('PG11', 6, 1881, 78),
  ('PG17', 6, 1242, 197),
  ('PG13', 6, 918, 86),
  ('PG11', 3, 1648, 89),
  ('PG17', 7, 1268, 104),
  ('PG11', 1, 1888, 72);
