CREATE TABLE Schools (
  SchoolRef INTEGER PRIMARY KEY,
  SchoolName TEXT,
  PupilsOnRoll INTEGER,
  Cook TEXT
);
INSERT INTO Schools VALUES
  (1, 'Lark Rise', 224, 'Greta Soler'),
  (2, 'Weir Park', 1084, 'Greta Thorne'),
  (3, 'Oak Lane', 1188, 'Mina Quill'),
  (4, 'Hill Top', 91, 'Marcus Holt');

CREATE TABLE Dishes (
  DishRef INTEGER PRIMARY KEY,
  DishName TEXT,
  Course TEXT,
  Calories INTEGER,
  CostPerPortion REAL,
  Vegetarian TEXT
);
INSERT INTO Dishes VALUES
  (1, 'Fish Pie', 'dessert', 429, 0.34, 'N'),
  (2, 'Pasta Bake', 'side', 175, 1.41, 'Y'),
  (3, 'Bean Chilli', 'dessert', 221, 0.89, 'Y'),
  (4, 'Apple Crumble', 'main', 196, 1.9, 'Y'),
  (5, 'Cheese Pie', 'main', 301, 0.84, 'Y');

CREATE TABLE Allergens (
  AllergenRef INTEGER PRIMARY KEY,
  AllergenName TEXT
);
INSERT INTO Allergens VALUES
  (1, 'milk'),
  (2, 'gluten'),
  (3, 'celery'),
  (4, 'mustard');

CREATE TABLE DishAllergens (
  Dish INTEGER REFERENCES Dishes(DishRef),
  Allergen INTEGER REFERENCES Allergens(AllergenRef)
);
INSERT INTO DishAllergens VALUES
  (4, 1),
  (1, 1),
  (4, 1),
  (2, 1),
  (3, 2),
  (3, 1),
  (2, 3),
  (4, 2);

CREATE TABLE Servings (
  ServingRef INTEGER PRIMARY KEY,
  School INTEGER REFERENCES Schools(SchoolRef),
  Dish INTEGER REFERENCES Dishes(DishRef),
  ServedOn DATE,
  PortionsMade INTEGER,
  PortionsEaten INTEGER
);
INSERT INTO Servings VALUES
  (1, 2, 1, '2020-09-27', 390, 135),
  (2, 2, 3, '2021-05-20', 367, 75),
  (3, 1, 4, '2020-12-01', 425, 189),
  (4, 1, 4, '2020-03-11', 569, 148),
  (5, 3, 3, '2021-12-04', 296, 74),
  (6, 1, 3, '2022-07-24', 329, 122),
  (7, 3, 1, '2024-10-24', 324, 84),
  (8, 3, 4, '2023-08-12', 266, 53);
