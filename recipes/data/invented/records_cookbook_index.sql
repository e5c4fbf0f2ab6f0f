CREATE TABLE publishers (
  id INTEGER PRIMARY KEY,
  name TEXT,
  city TEXT
);
INSERT INTO publishers VALUES
  (1, 'Ladle Press', 'Pune'),
  (2, 'Saffron House', 'Pune'),
  (3, 'Crumb', 'Bristol'),
  (4, 'Hearth Books', 'Pune'),
  (5, 'Blue Apricot', 'Bristol'),
  (6, 'Tamarind', 'Austin');

CREATE TABLE cookbooks (
  id INTEGER PRIMARY KEY,
  title TEXT,
  publisher_id INTEGER REFERENCES publishers(id),
  published_year INTEGER,
  pages INTEGER,
  price REAL
);
INSERT INTO cookbooks VALUES
  (1, 'Weeknight Fire', 4, 2010, 242, 31.6),
  (2, 'Salt and Smoke', 1, 1998, 467, 40.38),
  (3, 'The Green Pot', 6, 2023, 307, 31.44),
  (4, 'Small Bakes', 2, 2019, 115, 20.38),
  (5, 'One Pan', 6, 2012, 239, 14.06),
  (6, 'Monsoon Table', 5, 2001, 171, 34.06),
  (7, 'Winter Larder', 3, 2007, 400, 21.24),
  (8, 'Picnic', 5, 2011, 255, 43.66);

CREATE TABLE cuisines (
  id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO cuisines VALUES
  (1, 'Georgian'),
  (2, 'Peruvian'),
  (3, 'Korean'),
  (4, 'Lebanese'),
  (5, 'Basque'),
  (6, 'Bengali');

CREATE TABLE courses (
  id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO courses VALUES
  (1, 'Starter'),
  (2, 'Main'),
  (3, 'Dessert'),
  (4, 'Side'),
  (5, 'Breakfast'),
  (6, 'Snack');

CREATE TABLE recipes (
  id INTEGER PRIMARY KEY,
  title TEXT,
  cookbook_id INTEGER REFERENCES cookbooks(id),
  cuisine_id INTEGER REFERENCES cuisines(id),
  course_id INTEGER REFERENCES courses(id),
  prep_minutes INTEGER,
  cook_minutes INTEGER,
  servings INTEGER,
  kcal INTEGER,
  is_vegan BOOLEAN,
  stars REAL
);
INSERT INTO recipes VALUES
  (1, 'Walnut Aubergine', 3, 3, 6, 46, 31, 3, 929, 0, 2.2),
  (2, 'Lime Ceviche', 1, 1, 3, 52, 31, 5, 550, 0, 3.4),
  (3, 'Kimchi Stew', 2, 4, 2, 43, 66, 9, NULL, 0, 3.8),
  (4, 'Herb Flatbread', 7, 5, 4, 16, 135, 5, 330, 1, 2.9),
  (5, 'Burnt Cheesecake', 7, 4, 5, 8, 175, 5, 495, 0, 4.7),
  (6, 'Mustard Fish', 4, 4, 4, 32, 28, 7, 128, 1, 3.4),
  (7, 'Lentil Soup', 6, 6, 6, 29, 43, 4, NULL, 0, 4.4),
  (8, 'Plum Tart', 1, 6, 6, 46, 86, 5, 435, 0, 3.3),
  (9, 'Sesame Noodles', 1, 1, 4, 9, 91, 4, 659, 1, 4.7),
  (10, 'Bean Salad', 3, 2, 3, 12, 169, 6, 822, 0, 2.1),
  (11, 'Honey Cake', 5, 6, 1, 40, 31, 9, NULL, 0, 2.8),
  (12, 'Egg Curry', 4, 5, 1, 14, 49, 10, 453, 0, 4.5);

CREATE TABLE food_groups (
  id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO food_groups VALUES
  (1, 'Dairy'),
  (2, 'Grain'),
  (3, 'Spice'),
  (4, 'Vegetable'),
  (5, 'Seafood'),
  (6, 'Nut');

CREATE TABLE ingredients (
  id INTEGER PRIMARY KEY,
  name TEXT,
  food_group_id INTEGER REFERENCES food_groups(id),
  cost_per_kg REAL,
  is_allergen BOOLEAN
);
INSERT INTO ingredients VALUES
  (1, 'butter', 3, 5.77, 0),
  (2, 'rice', 6, 18.81, 0),
  (3, 'cumin', 5, 19.82, 0),
  (4, 'onion', 2, 29.72, 0),
  (5, 'prawns', 1, 1.55, 0),
  (6, 'almonds', 4, 12.61, 1),
  (7, 'yoghurt', 3, 16.59, 1),
  (8, 'barley', 3, 18.57, 1),
  (9, 'garlic', 4, 3.19, 1),
  (10, 'paprika', 5, 12.86, 1);

CREATE TABLE recipe_ingredients (
  recipe_id INTEGER REFERENCES recipes(id),
  ingredient_id INTEGER REFERENCES ingredients(id),
  amount_g INTEGER,
  optional BOOLEAN,
  PRIMARY KEY (recipe_id, ingredient_id)
);
INSERT INTO recipe_ingredients VALUES
  (5, 1, 429, 1),
  (9, 3, 587, 1),
  (4, 9, 90, 0),
  (9, 6, 460, 0),
  (6, 4, 230, 1),
  (7, 5, 296, 0),
  (10, 9, 28, 1),
  (3, 8, 111, 1),
  (11, 2, 35, 0),
  (7, 3, 206, 1),
  (8, 1, 105, 0),
  (3, 4, 19, 1),
  (4, 6, 253, 0),
  (7, 7, 164, 1),
  (1, 7, 458, 0),
  (2, 4, 117, 0),
  (11, 4, 403, 1),
  (8, 4, 442, 1);
