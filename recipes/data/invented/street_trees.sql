CREATE TABLE inventory (
  treeid INTEGER PRIMARY KEY,
  species TEXT,
  streetname TEXT,
  neighbourhood TEXT,
  trunkdiam INTEGER,
  height INTEGER,
  canopywidth INTEGER,
  yearplanted INTEGER,
  health TEXT,
  protected TEXT,
  lastpruned DATE
);
INSERT INTO inventory VALUES
  (1, 'Pin Oak', 'Kestrel Avenue', 'Hillside', 7, 17, 1, 2012, 'fair', 'N', NULL),
  (2, 'Red Oak', 'Nimbus Avenue', 'Northgate', 107, 24, 22, 2018, 'fair', 'Y', '2024-10-20'),
  (3, 'Lime', 'Vesper Avenue', 'Northgate', 86, 8, 4, 1933, 'dying', 'N', '2020-12-15'),
  (4, 'Rowan', 'Alder Avenue', 'Old Quay', 9, 29, 23, 2012, 'dying', 'N', '2022-10-26'),
  (5, 'Plane', 'Quill Avenue', 'Old Quay', 20, 2, 16, 1979, 'good', 'N', '2025-11-28');
