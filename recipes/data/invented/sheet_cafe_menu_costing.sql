CREATE TABLE "menu costings v7" (
  Dish TEXT,
  Section TEXT,
  "Food cost" REAL,
  "Menu price" REAL,
  "Takeaway price" REAL,
  "GP %" REAL,
  "Sold / wk" INTEGER,
  "Prep (mins)" INTEGER,
  V TEXT,
  GF TEXT,
  kcal INTEGER,
  Allergens TEXT
);
INSERT INTO "menu costings v7" VALUES
  ('Avocado Toast', 'Brunch', 4.01, 13.53, 13.03, 70.36, 209, 24, 'Y', 'N', 135, 'milk'),
  ('Full Breakfast', 'Brunch', 1.94, 7.32, 6.82, 73.5, 35, 19, 'N', 'Y', 342, 'egg'),
  ('Pea Soup', 'Lunch', 3.58, 12.24, 11.74, 70.75, 127, 7, 'Y', 'N', 140, 'milk and egg'),
  ('Chicken Wrap', 'Lunch', 4.1, 13.8, 13.3, 70.29, 104, 25, 'N', 'N', 189, 'sesame'),
  ('Halloumi Salad', 'Lunch', 3.94, 13.32, 12.82, 70.42, 22, 16, 'Y', 'N', 26, NULL),
  ('Fish Pie', 'Lunch', 3.75, 12.75, 12.25, 70.59, 57, 21, 'N', 'Y', 297, 'milk'),
  ('Carrot Cake', 'Bakes', 2.67, 9.51, 9.01, 71.92, 55, 20, 'Y', 'Y', 736, 'sesame'),
  ('Scone', 'Bakes', 0.35, 2.55, 2.05, 86.27, 70, 9, 'Y', 'N', 457, 'milk'),
  ('Iced Latte', 'Drinks', 0.32, 2.46, 1.96, 86.99, 212, 5, 'Y', 'N', 615, 'egg'),
  ('Mint Tea', 'Drinks', 2.9, 10.2, 9.7, 71.57, 43, 8, 'Y', 'Y', 220, NULL),
  ('Veggie Chilli', 'Lunch', 2.58, 9.24, 8.74, 72.08, 198, 6, 'Y', 'Y', 55, 'egg'),
  ('Banana Bread', 'Bakes', 2.53, 9.09, 8.59, 72.17, 196, 17, 'Y', 'Y', 147, 'milk and egg');
