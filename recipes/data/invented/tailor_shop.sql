CREATE TABLE clients (
  client_id INTEGER PRIMARY KEY,
  title TEXT,
  first_name TEXT,
  last_name TEXT,
  chest INTEGER,
  waist INTEGER,
  height INTEGER,
  postcode TEXT
);
INSERT INTO clients VALUES
  (1, 'Ms', 'Kira', 'Farrowe', 97, 95, 184, 'ZP39'),
  (2, 'Ms', 'Wim', 'Jarrow', 118, 104, 157, 'ZP90'),
  (3, 'Dr', 'Cleo', 'Quarrie', 121, 85, 176, 'ZP48'),
  (4, 'Ms', 'Zeno', 'Ivers', 105, 89, 156, 'ZP15'),
  (5, 'Dr', 'Yara', 'Marrin', 107, 111, 176, 'ZP21'),
  (6, 'Mr', 'Bram', 'Pellow', 83, 61, 153, 'ZP82'),
  (7, 'Dr', 'Ada', 'Lomax', 118, 112, 169, 'ZP14'),
  (8, 'Mr', 'Lars', 'Kestrin', 117, 112, 153, 'ZP25');

CREATE TABLE fabrics (
  fabric_id INTEGER PRIMARY KEY,
  fabric_name TEXT,
  fibre TEXT,
  cost_per_metre INTEGER,
  metres_in_stock INTEGER
);
INSERT INTO fabrics VALUES
  (1, 'Grey Tweed', 'flax', 44, 52),
  (2, 'Irish Linen', 'flax', 36, 47),
  (3, 'Navy Serge', 'wool', 72, 84),
  (4, 'Brown Tweed', 'silk', 29, 43),
  (5, 'Black Velvet', 'wool', 31, 74);

CREATE TABLE garments (
  garment_id INTEGER PRIMARY KEY,
  made_for INTEGER,
  outer_fabric INTEGER,
  lining_fabric INTEGER,
  garment_type TEXT,
  price INTEGER,
  status TEXT,
  num_fittings INTEGER,
  FOREIGN KEY (made_for) REFERENCES clients (client_id),
  FOREIGN KEY (outer_fabric) REFERENCES fabrics (fabric_id),
  FOREIGN KEY (lining_fabric) REFERENCES fabrics (fabric_id)
);
INSERT INTO garments VALUES
  (1, 1, 3, 2, 'waistcoat', 673, 'cutting', 4),
  (2, 6, 3, 1, 'coat', 1180, 'cutting', 1),
  (3, 4, 1, 1, 'coat', 1183, 'fitting', 3),
  (4, 7, 3, 1, 'waistcoat', 1576, 'collected', 1),
  (5, 5, 4, 3, 'suit', 455, 'fitting', 0),
  (6, 3, 4, 1, 'coat', 1343, 'collected', 4);
