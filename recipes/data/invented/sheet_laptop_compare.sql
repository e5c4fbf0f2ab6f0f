CREATE TABLE comparison (
  Model TEXT,
  Make TEXT,
  "Price (inc. VAT)" INTEGER,
  Was INTEGER,
  "RAM (GB)" INTEGER,
  "SSD (GB)" INTEGER,
  "Screen (in)" REAL,
  "Weight (kg)" REAL,
  "Batt. life (h)" REAL,
  OS TEXT,
  "Touch?" TEXT,
  "Review /10" REAL,
  Released INTEGER
);
INSERT INTO comparison VALUES
  ('Aero 13', 'Norda', 951, 1051, 16, 512, 13.3, 1.81, 8.7, 'Linux', 'Yes', NULL, 2024),
  ('Bolt Pro', 'Norda', 1888, 1988, 32, 512, 15.6, 2.15, 19.5, 'Linux', 'Yes', 9.0, 2022),
  ('Cirrus Air', 'Norda', 2214, 2314, 16, 1024, 15.6, 1.86, 8.7, 'ChromeOS', 'No', 5.8, 2025),
  ('Delta Book', 'Umi', 2107, 2207, 8, 256, 14.0, 2.26, 15.3, 'Windows', 'Yes', NULL, 2024),
  ('Echo Slim', 'Umi', 865, 965, 8, 512, 13.3, 2.33, 12.6, 'ChromeOS', 'Yes', 8.4, 2023),
  ('Forge X', 'Kestrel', 778, 878, 16, 256, 14.0, 2.58, 19.5, 'Windows', 'No', 7.7, 2022),
  ('Glide Go', 'Kestrel', 413, 513, 8, 256, 16.0, 1.86, 12.3, 'Windows', 'Yes', 6.8, 2023),
  ('Halo Max', 'Kestrel', 1890, 1990, 32, 1024, 13.3, 2.34, 7.6, 'ChromeOS', 'No', 6.6, 2025),
  ('Ion Lite', 'Umi', 1169, 1269, 32, 1024, 14.0, 1.47, 9.3, 'Windows', 'No', 7.5, 2023),
  ('Jet Flip', 'Norda', 1908, 2008, 8, 256, 16.0, 1.06, 14.4, 'Linux', 'No', 6.5, 2022);
