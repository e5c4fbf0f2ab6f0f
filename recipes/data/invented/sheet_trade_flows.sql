CREATE TABLE comext_extract (
  Partner TEXT,
  Commodity TEXT,
  Period INTEGER,
  "Exports (€m)" REAL,
  "Imports (€m)" REAL,
  "Net mass (t)" INTEGER,
  "Tariff %" REAL,
  "Conf. flag" INTEGER
);
INSERT INTO comext_extract VALUES
  ('Avalon', 'Timber', 2022, 71.8, 259.0, 12932, 12.0, 0),
  ('Avalon', 'Timber', 2024, 809.5, 422.7, 65630, 6.0, 1),
  ('Avalon', 'Steel', 2022, 373.9, 240.3, 64603, 0.0, 0),
  ('Avalon', 'Steel', 2024, 560.3, 751.0, 11972, 2.5, 0),
  ('Avalon', 'Cheese', 2022, 113.0, 261.2, 31891, 0.0, 0),
  ('Avalon', 'Cheese', 2024, 257.8, 496.3, 34563, 2.5, 1),
  ('Borduna', 'Timber', 2022, 850.2, 892.1, 73779, 12.0, 0),
  ('Borduna', 'Timber', 2024, 640.6, 674.2, 19659, 0.0, 1),
  ('Borduna', 'Steel', 2022, 420.0, 131.8, 80963, 12.0, 1),
  ('Borduna', 'Steel', 2024, 833.9, 638.9, 58404, 6.0, 0),
  ('Borduna', 'Cheese', 2022, 702.7, 524.8, 32849, 12.0, 0),
  ('Borduna', 'Cheese', 2024, 133.3, 467.3, 17911, 2.5, 0),
  ('Cestria', 'Timber', 2022, 496.0, 719.1, 10836, 6.0, 0),
  ('Cestria', 'Timber', 2024, 324.2, 785.7, 78099, 0.0, 1),
  ('Cestria', 'Steel', 2022, 667.3, 173.6, 10829, 6.0, 0),
  ('Cestria', 'Steel', 2024, 130.3, 283.7, 66295, 0.0, 0),
  ('Cestria', 'Cheese', 2022, 657.7, 5.1, 72857, 2.5, 0),
  ('Cestria', 'Cheese', 2024, 93.2, 668.7, 3212, 2.5, 1);
