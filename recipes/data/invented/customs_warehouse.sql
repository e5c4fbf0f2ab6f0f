CREATE TABLE importer (
  imp_id INTEGER PRIMARY KEY,
  imp_name TEXT,
  vat_no TEXT,
  trusted TEXT,
  city TEXT
);
INSERT INTO importer VALUES
  (1, 'Alder Imports', 'VT12', '0', 'Dayton'),
  (2, 'Onyx Imports', 'VT26', '0', 'Dayton'),
  (3, 'Ember Imports', 'VT91', '1', 'Quito'),
  (4, 'Meadow Imports', 'VT34', '1', 'Bergen'),
  (5, 'Kestrel Imports', 'VT22', '0', 'Bergen'),
  (6, 'Garnet Imports', 'VT95', '0', 'Quito');

CREATE TABLE tariff (
  hs_code TEXT PRIMARY KEY,
  goods_desc TEXT,
  duty_pct REAL
);
INSERT INTO tariff VALUES
  ('H09', 'knitted clothing', 14.5),
  ('H22', 'electrical parts', 0.1),
  ('H61', 'bottled drinks', 11.3),
  ('H85', 'tea and spices', 11.5);

CREATE TABLE consignment (
  cons_id INTEGER PRIMARY KEY,
  imp_id INTEGER,
  hs_code TEXT,
  origin TEXT,
  declared_value INTEGER,
  pallets INTEGER,
  cleared_dt DATE,
  inspected TEXT,
  FOREIGN KEY (imp_id) REFERENCES importer (imp_id),
  FOREIGN KEY (hs_code) REFERENCES tariff (hs_code)
);
INSERT INTO consignment VALUES
  (1, 2, 'H09', 'Japan', 310358, 37, '2023-04-11', 'N'),
  (2, 5, 'H61', 'Canada', 256371, 2, NULL, 'Y'),
  (3, 2, 'H22', 'Spain', 341113, 22, '2020-06-20', 'N'),
  (4, 2, 'H09', 'India', 352186, 4, '2025-08-13', 'Y'),
  (5, 1, 'H61', 'Norway', 139918, 19, '2022-10-28', 'Y'),
  (6, 2, 'H22', 'Mexico', 312646, 12, '2023-02-07', 'N'),
  (7, 4, 'H09', 'Spain', 204753, 7, '2021-04-23', 'N'),
  (8, 2, 'H22', 'Canada', 246486, 36, '2025-11-27', 'N');
