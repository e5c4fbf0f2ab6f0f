CREATE TABLE rootstock (
  rs_code TEXT PRIMARY KEY,
  vigour TEXT,
  hardy TEXT
);
INSERT INTO rootstock VALUES
  ('B118', 'dwarf', 'N'),
  ('M26', 'medium', 'Y'),
  ('G41', 'vigorous', 'N'),
  ('M9', 'dwarf', 'Y');

CREATE TABLE cultivar (
  cv_id INTEGER PRIMARY KEY,
  cv_name TEXT,
  use TEXT,
  country_of_origin TEXT,
  introduced INTEGER,
  ripens TEXT
);
INSERT INTO cultivar VALUES
  (1, 'Pebble Pippin', 'dessert', 'Chile', 1765, 'September'),
  (2, 'Ember Pippin', 'dessert', 'Mexico', 1972, 'August'),
  (3, 'Umber Pippin', 'cider', 'Chile', 1817, 'October'),
  (4, 'Thistle Pippin', 'cider', 'Italy', 1783, 'October'),
  (5, 'Willow Pippin', 'cooking', 'Italy', 1950, 'September'),
  (6, 'Nimbus Pippin', 'cooking', 'Chile', 1776, 'September');

CREATE TABLE tree (
  tree_no INTEGER PRIMARY KEY,
  cv_id INTEGER,
  rs_code TEXT,
  row_no INTEGER,
  planted INTEGER,
  height REAL,
  FOREIGN KEY (cv_id) REFERENCES cultivar (cv_id),
  FOREIGN KEY (rs_code) REFERENCES rootstock (rs_code)
);
INSERT INTO tree VALUES
  (1, 4, 'B118', 20, 1993, 3.3),
  (2, 3, 'M26', 2, 2020, 5.1),
  (3, 2, 'B118', 3, 1993, 6.5),
  (4, 4, 'B118', 4, 2005, 2.5),
  (5, 3, 'M26', 14, 2010, 5.3),
  (6, 1, 'G41', 20, 2008, 5.4),
  (7, 5, 'G41', 9, 1998, 3.0);

CREATE TABLE crop (
  tree_no INTEGER,
  season INTEGER,
  kg INTEGER,
  pct_blemished INTEGER,
  FOREIGN KEY (tree_no) REFERENCES tree (tree_no)
);
INSERT INTO crop VALUES
  (1, 2022, 89, 2),
  (3, 2022, 21, 35),
  (1, 2019, 127, 34),
  (5, 2023, 39, 1),
  (4, 2020, 179, 26),
  (6, 2021, 111, 15);
