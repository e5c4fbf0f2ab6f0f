CREATE TABLE Growers (
  grower_id INTEGER PRIMARY KEY,
  grower_name TEXT,
  country TEXT,
  organic_yn TEXT
);
INSERT INTO Growers VALUES
  (1, 'Thistle Nursery', 'Kenya', 'Y'),
  (2, 'Ember Nursery', 'Norway', 'Y'),
  (3, 'Umber Nursery', 'Poland', 'N'),
  (4, 'Quill Nursery', 'Spain', 'N'),
  (5, 'Nimbus Nursery', 'Norway', 'N'),
  (6, 'Pebble Nursery', 'Poland', 'Y');

CREATE TABLE Flowers (
  flower_code TEXT PRIMARY KEY,
  flower_name TEXT,
  colour TEXT,
  stem_price REAL,
  grown_by INTEGER,
  FOREIGN KEY (grown_by) REFERENCES Growers (grower_id)
);
INSERT INTO Flowers VALUES
  ('DH', 'Lily', 'white', 2.3, 5),
  ('TL', 'Dahlia', 'purple', 3.1, 5),
  ('LY', 'Iris', 'red', 2.7, 4),
  ('RS', 'Tulip', 'red', 3.5, 4),
  ('IR', 'Rose', 'white', 1.7, 3);

CREATE TABLE Arrangements (
  arrangement_id INTEGER PRIMARY KEY,
  arrangement_name TEXT,
  arrangement_description TEXT,
  price INTEGER
);
INSERT INTO Arrangements VALUES
  (1, 'Vesper', 'basket', 243),
  (2, 'Ripple', 'small wreath', 96),
  (3, 'Beacon', 'round wreath', 242),
  (4, 'Umber', 'round wreath', 294),
  (5, 'Willow', 'tall spray', 79),
  (6, 'Pebble', 'tall spray', 146),
  (7, 'Fable', 'basket', 226),
  (8, 'Quill', 'round wreath', 268);

CREATE TABLE Arrangement_Flowers (
  arrangement_id INTEGER,
  flower_code TEXT,
  stems INTEGER,
  FOREIGN KEY (arrangement_id) REFERENCES Arrangements (arrangement_id),
  FOREIGN KEY (flower_code) REFERENCES Flowers (flower_code)
);
INSERT INTO Arrangement_Flowers VALUES
  (1, 'DH', 21),
  (3, 'LY', 28),
  (2, 'RS', 17),
  (5, 'RS', 17),
  (2, 'TL', 19),
  (1, 'DH', 13),
  (2, 'LY', 21);
