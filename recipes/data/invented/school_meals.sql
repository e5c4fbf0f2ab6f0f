CREATE TABLE kitchen (
  kitchen_id INTEGER PRIMARY KEY,
  school TEXT,
  cook TEXT,
  pupils_on_roll INTEGER
);
INSERT INTO kitchen VALUES
  (1, 'Alder Primary', 'Noor Elvik', 324),
  (2, 'Indigo Primary', 'Wim Marrin', 251),
  (3, 'Drift Primary', 'Greta Wexler', 115),
  (4, 'Juniper Primary', 'Noor Kestrin', 126),
  (5, 'Willow Primary', 'Greta Kestrin', 153),
  (6, 'Ember Primary', 'Greta Corvale', 653),
  (7, 'Zephyr Primary', 'Edith Galt', 536);

CREATE TABLE dish (
  dish_id INTEGER PRIMARY KEY,
  dish_name TEXT,
  course TEXT,
  kcal INTEGER,
  cost_pence INTEGER,
  vegetarian TEXT
);
INSERT INTO dish VALUES
  (1, 'Apple Pie', 'pudding', 255, 132, 'N'),
  (2, 'Veg Curry', 'pudding', 655, 72, 'Y'),
  (3, 'Fish Pie', 'main', 580, 61, 'N'),
  (4, 'Bean Chilli', 'main', 669, 42, 'N'),
  (5, 'Pasta Bake', 'pudding', 433, 115, 'Y');

CREATE TABLE allergen (
  allergen_id INTEGER PRIMARY KEY,
  allergen TEXT
);
INSERT INTO allergen VALUES
  (1, 'milk'),
  (2, 'gluten'),
  (3, 'egg'),
  (4, 'celery');

CREATE TABLE dish_allergen (
  dish_id INTEGER,
  allergen_id INTEGER,
  FOREIGN KEY (dish_id) REFERENCES dish (dish_id),
  FOREIGN KEY (allergen_id) REFERENCES allergen (allergen_id)
);
INSERT INTO dish_allergen VALUES
  (1, 3),
  (1, 3),
  (1, 2),
  (2, 1),
  (1, 1),
  (3, 2),
  (3, 3),
  (1, 2);

CREATE TABLE serving (
  kitchen_id INTEGER,
  dish_id INTEGER,
  served_on DATE,
  portions INTEGER,
  wasted INTEGER,
  FOREIGN KEY (kitchen_id) REFERENCES kitchen (kitchen_id),
  FOREIGN KEY (dish_id) REFERENCES dish (dish_id)
);
INSERT INTO serving VALUES
  (3, 3, '2025-11-10', 345, 1),
  (2, 1, '2025-03-05', 299, 18),
  (4, 4, '2023-09-02', 217, 12),
  (4, 3, '2022-08-24', 76, 7),
  (2, 4, '2023-11-28', 371, 8),
  (5, 4, '2020-12-08', 159, 11),
  (5, 1, '2022-06-22', 51, 15),
  (3, 3, '2022-12-03', 240, 16);
