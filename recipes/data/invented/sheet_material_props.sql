CREATE TABLE "Appendix B" (
  Material TEXT,
  Family TEXT,
  "Density (kg/m3)" INTEGER,
  "Young's mod. (GPa)" INTEGER,
  "Yield (MPa)" INTEGER,
  "k (W/m·K)" REAL,
  "Cp (J/kg·K)" INTEGER,
  "Max service °C" INTEGER,
  "Cost $/kg" REAL,
  "CO2e kg/kg" REAL,
  Recyclable TEXT
);
INSERT INTO "Appendix B" VALUES
  ('Aluminium', 'Metal', 2700, 69, 658, 237.0, 1630, 164, 16.87, 18.9, 'Yes'),
  ('Copper', 'Metal', 8960, 117, NULL, 401.0, 501, 464, 27.27, 9.8, 'Yes'),
  ('Mild Steel', 'Metal', 7850, 205, 446, 50.0, 1024, 463, 1.2, 14.3, 'No'),
  ('Titanium', 'Metal', 4500, 114, 210, 22.0, 1566, 578, 9.22, 10.1, 'Yes'),
  ('Brass', 'Metal', 8500, 100, 784, 109.0, 1627, 301, 13.73, 19.7, 'Yes'),
  ('Oak', 'Wood', 720, 11, 679, 0.17, 1279, 273, 25.15, 28.0, 'Yes'),
  ('Pine', 'Wood', 510, 9, NULL, 0.12, 1480, 584, 31.13, 34.1, 'No'),
  ('Nylon', 'Polymer', 1140, 3, 335, 0.25, 984, 798, 20.27, 17.8, 'No'),
  ('Acrylic', 'Polymer', 1180, 3, 41, 0.2, 1640, 510, 1.52, 33.4, 'Yes'),
  ('Glass', 'Ceramic', 2500, 70, 476, 1.0, 467, 780, 17.22, 27.1, 'Yes'),
  ('Concrete', 'Ceramic', 2400, 30, 350, 1.4, 860, 600, 31.28, 15.2, 'No'),
  ('Granite', 'Ceramic', 2700, 50, 625, 2.8, 1349, 654, 3.59, 23.4, 'Yes');
