CREATE TABLE flyer (
  fid INTEGER PRIMARY KEY,
  fname TEXT,
  country TEXT,
  age INTEGER,
  team TEXT
);
INSERT INTO flyer VALUES
  (1, 'Bram Ivers', 'Italy', 13, 'Loft'),
  (2, 'Greta Elvik', 'Japan', 70, 'Sky Rats'),
  (3, 'Kira Brisk', 'Poland', 46, 'Sky Rats'),
  (4, 'Noor Selwin', 'Italy', 17, 'Windward'),
  (5, 'Noor Rudd', 'Japan', 31, 'Loft'),
  (6, 'Tessa Marrin', 'Poland', 62, 'Loft'),
  (7, 'Tessa Norvik', 'Japan', 26, 'Sky Rats'),
  (8, 'Greta Tarn', 'Mexico', 18, 'Sky Rats');

CREATE TABLE kite (
  kid INTEGER PRIMARY KEY,
  kname TEXT,
  builder INTEGER,
  flown_by INTEGER,
  shape TEXT,
  span_cm INTEGER,
  num_lines INTEGER,
  FOREIGN KEY (builder) REFERENCES flyer (fid),
  FOREIGN KEY (flown_by) REFERENCES flyer (fid)
);
INSERT INTO kite VALUES
  (1, 'Pebble', 4, 2, 'delta', 371, 4),
  (2, 'Zephyr', 5, 3, 'box', 310, 2),
  (3, 'Ember', 1, 7, 'delta', 198, 4),
  (4, 'Onyx', 3, 2, 'box', 756, 3),
  (5, 'Nimbus', 6, 5, 'diamond', 465, 4),
  (6, 'Garnet', 4, 4, 'box', 404, 3);

CREATE TABLE heat (
  kid INTEGER,
  discipline TEXT,
  points INTEGER,
  wind_knots INTEGER,
  FOREIGN KEY (kid) REFERENCES kite (kid)
);
INSERT INTO heat VALUES
  (1, 'combat', 43, 21),
  (1, 'combat', 75, 4),
  (5, 'ballet', 100, 8),
  (3, 'ballet', 79, 18),
  (4, 'altitude', 23, 24),
  (1, 'altitude', 87, 20),
  (5, 'altitude', 58, 8),
  (5, 'altitude', 15, 8);
