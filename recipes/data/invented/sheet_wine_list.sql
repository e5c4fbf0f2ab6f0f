CREATE TABLE "Cellar list" (
  Wine TEXT,
  Colour TEXT,
  Grape TEXT,
  Origin TEXT,
  Vintage INTEGER,
  "ABV %" REAL,
  "Btl £" INTEGER,
  "175ml £" REAL,
  "Cost £" REAL,
  "Btls in stock" INTEGER,
  Pts INTEGER,
  "Drink by" INTEGER
);
INSERT INTO "Cellar list" VALUES
  ('Stony Ridge', 'Red', 'Riesling', 'France', 2016, 11.3, 115, 6.69, 8.78, 45, 84, 2030),
  ('Les Galets', 'Red', 'Grenache', 'Chile', NULL, 13.8, 81, 6.8, 20.67, 5, 94, 2035),
  ('Monte Alto', 'White', 'Pinot Noir', 'Chile', 2023, 13.5, 80, 13.87, 20.57, 34, 85, 2024),
  ('Quinta Velha', 'Red', 'Syrah', 'Italy', 2019, 13.6, 103, 14.41, 16.72, 26, 89, 2024),
  ('Two Rivers', 'White', 'Syrah', 'Portugal', 2012, 13.0, 101, 12.76, 16.83, 28, 96, 2026),
  ('Old Vine Reserve', 'White', 'Grenache', 'Italy', 2016, 11.4, 97, 11.3, 13.21, 36, 94, 2035),
  ('Cloud Line', 'Rosé', 'Syrah', 'Italy', 2012, 12.2, 47, 11.86, 17.52, 11, 87, 2030),
  ('Rocca Nera', 'Rosé', 'Pinot Noir', 'France', NULL, 12.0, 135, NULL, 6.81, 31, 85, 2026),
  ('Petit Clos', 'Red', 'Grenache', 'France', 2023, 14.8, 25, 8.08, 15.37, 9, 88, 2030),
  ('Sandbar', 'Red', 'Riesling', 'Portugal', 2021, 13.5, 57, 6.23, 20.8, 15, 96, 2026),
  ('Kloof Estate', 'Rosé', 'Pinot Noir', 'Portugal', 2021, 13.1, 55, NULL, 15.13, 30, 86, 2035),
  ('Brut Maison', 'Red', 'Riesling', 'Chile', 2019, 11.1, 82, 12.98, 20.98, 8, 90, 2024);
