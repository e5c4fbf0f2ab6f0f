CREATE TABLE names_by_year (
  Name TEXT,
  Yr INTEGER,
  Sex TEXT,
  Count INTEGER,
  Rank INTEGER
);
INSERT INTO names_by_year VALUES
  ('Isla', 2015, 'Girl', 2763, 12),
  ('Isla', 2018, 'Girl', 1154, 199),
  ('Isla', 2021, 'Girl', 82, 209),
  ('Isla', 2024, 'Girl', 3115, 5),
  ('Mabel', 2015, 'Girl', 2224, 229),
  ('Mabel', 2018, 'Girl', 3098, 42),
  ('Mabel', 2021, 'Girl', 500, 126),
  ('Mabel', 2024, 'Girl', 1524, 162),
  ('Otis', 2015, 'Boy', 2707, 38),
  ('Otis', 2018, 'Boy', 2653, 133),
  ('Otis', 2021, 'Boy', 2956, 243),
  ('Otis', 2024, 'Boy', 2003, 146),
  ('Rowan', 2015, 'Boy', 2226, 159),
  ('Rowan', 2018, 'Boy', 359, 232),
  ('Rowan', 2021, 'Boy', 2899, 8),
  ('Rowan', 2024, 'Boy', 2938, 26),
  ('Theo', 2015, 'Boy', 857, 64),
  ('Theo', 2018, 'Boy', 1670, 7),
  ('Theo', 2021, 'Boy', 3633, 35),
  ('Theo', 2024, 'Boy', 887, 27);
