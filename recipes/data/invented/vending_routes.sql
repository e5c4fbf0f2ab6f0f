CREATE TABLE machines (
  machineid INTEGER PRIMARY KEY,
  location TEXT,
  sitetype TEXT,
  slots INTEGER,
  takescard TEXT,
  lastfilled DATE
);
INSERT INTO machines VALUES
  (1, 'Zephyr Hall', 'station', 39, '0', '2021-08-18'),
  (2, 'Indigo Hall', 'gym', 50, '0', '2019-01-20'),
  (3, 'Beacon Hall', 'office', 49, '1', '2021-05-05'),
  (4, 'Fable Hall', 'office', 29, '1', '2021-11-14'),
  (5, 'Alder Hall', 'office', 37, '0', '2025-05-22'),
  (6, 'Onyx Hall', 'office', 22, '0', '2023-12-15'),
  (7, 'Vesper Hall', 'station', 20, '1', '2024-05-21'),
  (8, 'Ripple Hall', 'gym', 34, '1', '2024-09-22');

CREATE TABLE snacks (
  sku TEXT PRIMARY KEY,
  snackname TEXT,
  calories INTEGER,
  sugarg INTEGER,
  price REAL,
  vegan TEXT
);
INSERT INTO snacks VALUES
  ('SK39', 'Cola', 14, 44, 2.5, 'Y'),
  ('SK19', 'Salt Crisps', 228, 28, 1.1, 'Y'),
  ('SK50', 'Cola', 48, 19, 2.9, 'Y'),
  ('SK36', 'Oat Bar', 457, 24, 2.6, 'N'),
  ('SK10', 'Salt Crisps', 449, 26, 2.8, 'Y'),
  ('SK63', 'Choc Bar', 375, 18, 2.5, 'N'),
  ('SK76', 'Still Water', 105, 25, 2.4, 'Y'),
  ('SK70', 'Nut Mix', 85, 35, 1.1, 'N');

CREATE TABLE stocklevels (
  machineid INTEGER,
  sku TEXT,
  onhand INTEGER,
  soldthisweek INTEGER,
  FOREIGN KEY (machineid) REFERENCES machines (machineid),
  FOREIGN KEY (sku) REFERENCES snacks (sku)
);
INSERT INTO stocklevels VALUES
  (3, 'SK76', 17, 10),
  (2, 'SK19', 9, 44),
  (7, 'SK10', 16, 53),
  (4, 'SK19', 2, 67),
  (6, 'SK50', 0, 10),
  (4, 'SK63', 8, 17);
