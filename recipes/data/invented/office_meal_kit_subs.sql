CREATE TABLE box_type (
  box_id INTEGER PRIMARY KEY,
  box_name TEXT,
  meals_per_week INTEGER,
  servings INTEGER,
  weekly_price INTEGER
);
INSERT INTO box_type VALUES
  (1, 'Veggie', 5, 3, 32),
  (2, 'Couple', 6, 4, 70),
  (3, 'Family', 5, 4, 80),
  (4, 'Solo', 6, 2, 44);

CREATE TABLE subscriber (
  sub_id INTEGER PRIMARY KEY,
  name TEXT,
  zip TEXT,
  box INTEGER REFERENCES box_type(box_id),
  status TEXT,
  signup_channel TEXT,
  signed_up DATE,
  referred_by INTEGER REFERENCES subscriber(sub_id)
);
INSERT INTO subscriber VALUES
  (1, 'Noor Voss', 'ZR728', 2, 'paused', 'flyer', '2020-09-08', 1),
  (2, 'Jonas Rusk', 'ZT972', 3, 'cancelled', 'flyer', '2025-07-02', 4),
  (3, 'Ada Kemp', 'ZM576', 1, 'active', 'referral', '2023-12-13', 5),
  (4, 'Edda Alder', 'ZR693', 2, 'cancelled', 'flyer', '2020-11-19', 2),
  (5, 'Cleo Eriks', 'ZT614', 1, 'cancelled', 'referral', '2021-03-11', 4),
  (6, 'Otto Nakata', 'ZT131', 2, 'paused', 'referral', '2021-01-15', NULL),
  (7, 'Carla Nakata', 'ZT586', 2, 'active', 'search', '2020-06-11', 7),
  (8, 'Edda Soler', 'ZM852', 2, 'cancelled', 'referral', '2020-06-23', 3);

CREATE TABLE recipe (
  recipe_id INTEGER PRIMARY KEY,
  name TEXT,
  prep_minutes INTEGER,
  times_ordered INTEGER,
  avg_stars REAL
);
INSERT INTO recipe VALUES
  (1, 'Lentil Dal', 39, 4257, 3.69),
  (2, 'Miso Noodles', 22, 519, 4.91),
  (3, 'Fish Tacos', 32, 8803, 4.09),
  (4, 'Lemon Chicken', 35, 203, 3.59),
  (5, 'Chicken Pho', 51, 8109, 3.21);

CREATE TABLE delivery (
  delivery_id INTEGER PRIMARY KEY,
  sub INTEGER REFERENCES subscriber(sub_id),
  recipe INTEGER REFERENCES recipe(recipe_id),
  promised TEXT,
  arrived DATE,
  credit_given INTEGER
);
INSERT INTO delivery VALUES
  (1, 7, 4, '2023-08-11', '2025-09-14', 20),
  (2, 7, 4, '2021-04-06', '2025-12-19', 8),
  (3, 1, 1, '2024-06-19', '2023-05-22', 12),
  (4, 1, 3, '2023-06-08', '2025-11-21', 16),
  (5, 3, 3, '2021-11-22', '2022-08-17', 15),
  (6, 4, 3, '2021-09-20', '2025-03-04', 9),
  (7, 2, 1, '2025-05-28', '2020-01-08', 30),
  (8, 6, 4, '2022-08-10', '2022-09-15', 24);
