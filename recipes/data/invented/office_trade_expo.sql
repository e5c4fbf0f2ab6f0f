CREATE TABLE expo (
  expo_id INTEGER PRIMARY KEY,
  expo_name TEXT,
  host_city TEXT,
  yr INTEGER,
  visitor_total INTEGER
);
INSERT INTO expo VALUES
  (1, 'MedShow', 'Denver', 2025, 19019),
  (2, 'BuildFair', 'Madrid', 2025, 46906),
  (3, 'FoodWorld', 'Leeds', 2020, 3095),
  (4, 'PrintDays', 'Denver', 2025, 50920);

CREATE TABLE exhibitor (
  exh_id INTEGER PRIMARY KEY,
  firm TEXT,
  hq_country TEXT,
  employees INTEGER
);
INSERT INTO exhibitor VALUES
  (1, 'Rusk Works', 'France', 1085),
  (2, 'Thorne Supply', 'Kenya', 8055),
  (3, 'Yates Media', 'France', 6728),
  (4, 'Brook Group', 'Kenya', 4539),
  (5, 'Castell Foods', 'Spain', 4137);

CREATE TABLE booth (
  booth_id INTEGER PRIMARY KEY,
  at_expo INTEGER REFERENCES expo(expo_id),
  rented_by INTEGER REFERENCES exhibitor(exh_id),
  hall TEXT,
  size_m2 INTEGER,
  rent INTEGER
);
INSERT INTO booth VALUES
  (1, 1, 1, 'B', 11, 15931),
  (2, 1, 2, 'C', 70, 22932),
  (3, 1, 1, 'A', 110, 1833),
  (4, 2, 1, 'B', 52, 7837),
  (5, 1, 2, 'A', 27, 9412),
  (6, 3, 2, 'C', 69, 20296),
  (7, 3, 4, 'B', 109, 10386),
  (8, 1, 1, 'C', 112, 6044);

CREATE TABLE lead (
  lead_id INTEGER PRIMARY KEY,
  booth INTEGER REFERENCES booth(booth_id),
  contact TEXT,
  quality TEXT
);
INSERT INTO lead VALUES
  (1, 3, 'Dev Nakata', 'warm'),
  (2, 1, 'Lars Wray', 'cold'),
  (3, 5, 'Jonas Quill', 'hot'),
  (4, 3, 'Ravi Yates', 'cold'),
  (5, 3, 'Edda Yates', 'warm'),
  (6, 6, 'Jonas Joshi', 'hot'),
  (7, 6, 'Yusuf Voss', 'warm'),
  (8, 5, 'Cleo Joshi', 'hot');
