CREATE TABLE foods_per100g (
  Shrt_Desc TEXT,
  FdGrp TEXT,
  Energ_Kcal INTEGER,
  "Protein_(g)" REAL,
  "Lipid_Tot_(g)" REAL,
  "Carbohydrt_(g)" REAL,
  "Fiber_TD_(g)" REAL,
  "Sugar_Tot_(g)" REAL,
  "Calcium_(mg)" INTEGER,
  "Iron_(mg)" REAL,
  "Sodium_(mg)" INTEGER,
  "Vit_C_(mg)" REAL,
  "Potassium_(mg)" INTEGER
);
INSERT INTO foods_per100g VALUES
  ('Almonds', 'Nuts', 579, 5.6, 40.8, 32.3, 10.2, 2.5, 451, 0.5, 348, 87.5, 650),
  ('Lentils', 'Pulses', 116, 1.7, 20.0, 4.2, 0.1, 3.4, 478, 3.4, 238, 81.6, 543),
  ('Cheddar', 'Dairy', 403, 19.7, 0.3, 19.4, 2.5, 14.6, 661, 2.9, 506, 36.9, 557),
  ('Spinach', 'Vegetables', 23, 1.2, 26.6, 48.3, 6.3, 6.3, 238, 7.0, 550, 72.2, 450),
  ('Banana', 'Fruit', 89, 6.4, 34.8, 6.5, 0.4, NULL, 392, 5.4, 564, 45.4, 626),
  ('Salmon', 'Fish', 208, 21.0, 34.7, 34.0, 2.7, 19.4, 137, 2.2, 519, 80.8, 708),
  ('Oat Flakes', 'Grains', 379, 16.7, 43.8, 3.9, 1.8, 9.3, 449, 5.5, 554, 54.3, 270),
  ('Tofu', 'Pulses', 76, 16.1, 2.5, 4.8, 11.1, 20.9, 481, 1.3, 334, 6.7, 348),
  ('Greek Yogurt', 'Dairy', 97, 22.5, 6.6, 41.1, 6.2, NULL, 360, 6.1, 308, 31.5, 728),
  ('Brown Rice', 'Grains', 112, 23.9, 44.6, 35.6, 2.7, 8.5, 586, 5.5, 597, 23.7, 252),
  ('Kale', 'Vegetables', 35, 11.3, 23.5, 39.4, 10.3, 2.9, 560, 4.1, 418, 29.4, 597),
  ('Dark Chocolate', 'Sweets', 546, 12.5, 20.8, 1.5, 10.5, 10.4, 329, 4.4, 596, 19.3, 324);
