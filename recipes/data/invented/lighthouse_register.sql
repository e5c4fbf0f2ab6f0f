CREATE TABLE lighthouse (
  id INTEGER PRIMARY KEY,
  name TEXT,
  coast TEXT,
  tower_height INTEGER,
  focal_height INTEGER,
  range_nm INTEGER,
  first_lit INTEGER,
  automated_year INTEGER,
  light_colour TEXT,
  open_to_public TEXT,
  visitors_per_year INTEGER
);
INSERT INTO lighthouse VALUES
  (1, 'Drift Point', 'west', 35, 36, 21, 1898, NULL, 'green', 'Y', 34006),
  (2, 'Nimbus Point', 'north', 51, 107, 9, 1823, 1983, 'red', 'Y', 27404),
  (3, 'Alder Point', 'west', 40, 18, 5, 1807, 1978, 'white', 'N', 37531),
  (4, 'Ripple Point', 'north', 55, 48, 24, 1924, 1983, 'red', 'Y', 55227),
  (5, 'Fable Point', 'south', 34, 38, 7, 1921, 1998, 'green', 'N', 18968),
  (6, 'Kestrel Point', 'west', 47, 93, 18, 1896, 1965, 'red', 'Y', 18930),
  (7, 'Meadow Point', 'south', 69, 27, 24, 1783, 1998, 'red', 'N', 14460),
  (8, 'Indigo Point', 'west', 34, 110, 16, 1819, 1973, 'green', 'N', 3443);
