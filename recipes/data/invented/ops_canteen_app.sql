CREATE TABLE employer (
  employer_id INTEGER PRIMARY KEY,
  employer_name TEXT,
  city TEXT,
  subsidy_pct INTEGER
);
INSERT INTO employer VALUES
  (1, 'Everly Systems', 'Toronto', 18),
  (2, 'Alder Partners', 'Ghent', 37),
  (3, 'Granite Foods', 'Bristol', 9),
  (4, 'Harlow Media', 'Cardiff', 22),
  (5, 'Yarrow Group', 'Bristol', 48),
  (6, 'Tidewater Media', 'Toronto', 44),
  (7, 'Solace Media', 'Toronto', 10),
  (8, 'Quarry Holdings', 'Ghent', 10),
  (9, 'Foxglove Trading', 'Toronto', 50),
  (10, 'Redfern Media', 'Bristol', 2),
  (11, 'Everly Supply', 'Bristol', 37),
  (12, 'Marlin Holdings', 'Cardiff', 9),
  (13, 'Ironwood Supply', 'Cardiff', 5),
  (14, 'Cobalt Foods', 'Ghent', 44);

CREATE TABLE diner (
  diner_id INTEGER PRIMARY KEY,
  nickname TEXT,
  employer_id INTEGER REFERENCES employer(employer_id),
  diet TEXT,
  balance_cents INTEGER,
  created DATE,
  push_enabled BOOLEAN
);
INSERT INTO diner VALUES
  (1, 'Jo Marsh', 9, 'vegetarian', 2950, '2024-06-22', 1),
  (2, 'Olga Baptiste', 5, 'none', 1600, '2025-03-15', 0),
  (3, 'Vera Ueda', 12, 'halal', 1050, '2024-12-23', 0),
  (4, 'Tariq Moreau', 1, 'vegan', 4450, '2025-04-01', 1),
  (5, 'Fiona Pike', 1, 'vegetarian', 3750, '2025-06-12', 0),
  (6, 'Greta Fofana', 2, 'vegetarian', 800, '2025-06-02', 0),
  (7, 'Ivan Quinn', 1, 'halal', 3550, '2024-02-22', 1),
  (8, 'Wes Costa', 5, 'vegetarian', 1850, '2023-01-02', 0),
  (9, 'Rania Novak', 10, 'vegan', 850, '2025-04-28', 1),
  (10, 'Pablo Yilmaz', 8, 'vegan', 5750, '2025-06-15', 0),
  (11, 'Dev Haddad', 8, 'none', 4950, '2025-06-12', 0),
  (12, 'Ximena Vargas', 11, 'halal', 2700, '2022-02-06', 1),
  (13, 'Uma Walsh', 2, 'none', 4400, '2025-06-02', 1),
  (14, 'Mona Kaur', 11, 'none', 5500, '2025-05-18', 1);

CREATE TABLE kitchen (
  kitchen_id INTEGER PRIMARY KEY,
  kitchen_name TEXT,
  city TEXT,
  hygiene_score INTEGER
);
INSERT INTO kitchen VALUES
  (1, 'Wok Bar', 'Leeds', 2),
  (2, 'Green Bowl', 'Leipzig', 4),
  (3, 'Grill House', 'Utrecht', 5),
  (4, 'Soup Stop', 'Utrecht', 2),
  (5, 'Pasta Lab', 'Leipzig', 2),
  (6, 'Bakehouse', 'Leeds', 4);

CREATE TABLE dish (
  dish_id INTEGER PRIMARY KEY,
  dish_name TEXT,
  kitchen_id INTEGER REFERENCES kitchen(kitchen_id),
  course TEXT,
  price_cents INTEGER,
  kcal INTEGER,
  is_vegan BOOLEAN
);
INSERT INTO dish VALUES
  (1, 'Katsu curry', 1, 'dessert', 408, 821, 0),
  (2, 'Falafel wrap', 5, 'main', 1062, 1096, 1),
  (3, 'Cheeseburger', 4, 'dessert', 864, 864, 1),
  (4, 'Lentil soup', 4, 'side', 571, 853, 0),
  (5, 'Pesto penne', 3, 'side', 863, 331, 1),
  (6, 'Caesar salad', 3, 'main', 400, 396, 1),
  (7, 'Veggie curry', 4, 'drink', 217, 946, 0),
  (8, 'Brownie', 3, 'dessert', 497, 463, 0),
  (9, 'Ramen', 1, 'drink', 801, 412, 0),
  (10, 'Tomato soup', 3, 'main', 376, 987, 1),
  (11, 'Flat white', 2, 'side', 625, 128, 0);

CREATE TABLE meal_order (
  order_id INTEGER PRIMARY KEY,
  diner_id INTEGER REFERENCES diner(diner_id),
  placed_at TIMESTAMP,
  ready_at TIMESTAMP,
  collected_at TIMESTAMP,
  platform TEXT,
  rating INTEGER,
  refunded BOOLEAN
);
INSERT INTO meal_order VALUES
  (1, 3, '2025-06-16 08:07:00', '2025-06-16 08:17:00', '2025-06-16 08:39:00', 'ios', 4, 0),
  (2, 2, '2025-05-23 15:54:00', '2025-05-23 16:29:00', '2025-05-23 16:36:00', 'ios', 4, 0),
  (3, 7, '2025-06-06 13:40:00', '2025-06-06 14:05:00', '2025-06-06 14:22:00', 'kiosk', NULL, 1),
  (4, 1, '2025-05-30 18:09:00', '2025-05-30 18:19:00', NULL, 'android', NULL, 1),
  (5, 11, '2025-01-05 18:34:00', '2025-01-05 18:49:00', '2025-01-05 19:14:00', 'ios', 5, 1),
  (6, 6, '2024-02-02 09:17:00', '2024-02-02 09:29:00', NULL, 'kiosk', 3, 1),
  (7, 9, '2025-06-07 11:08:00', '2025-06-07 11:12:00', '2025-06-07 11:37:00', 'android', 5, 0),
  (8, 8, '2022-06-22 15:20:00', '2022-06-22 15:48:00', '2022-06-22 15:54:00', 'kiosk', 4, 1),
  (9, 12, '2023-12-26 12:27:00', '2023-12-26 12:36:00', NULL, 'kiosk', 3, 1),
  (10, 10, '2025-03-16 08:45:00', '2025-03-16 09:00:00', '2025-03-16 09:06:00', 'android', 2, 1),
  (11, 1, '2025-04-20 08:52:00', '2025-04-20 09:27:00', '2025-04-20 09:43:00', 'android', NULL, 0),
  (12, 12, '2023-01-06 14:42:00', '2023-01-06 15:02:00', NULL, 'kiosk', 4, 0),
  (13, 5, '2024-05-12 14:19:00', '2024-05-12 14:47:00', '2024-05-12 15:17:00', 'android', NULL, 0),
  (14, 7, '2025-04-19 13:37:00', '2025-04-19 13:47:00', '2025-04-19 13:50:00', 'ios', 1, 1),
  (15, 11, '2025-05-31 16:47:00', '2025-05-31 17:16:00', '2025-05-31 17:26:00', 'android', 1, 0),
  (16, 4, '2025-06-11 19:31:00', '2025-06-11 19:33:00', '2025-06-11 20:02:00', 'android', 5, 0),
  (17, 6, '2025-03-24 08:56:00', '2025-03-24 09:05:00', NULL, 'ios', 5, 0),
  (18, 4, '2025-05-07 18:31:00', '2025-05-07 18:44:00', '2025-05-07 18:53:00', 'kiosk', 4, 1),
  (19, 3, '2025-06-14 10:02:00', '2025-06-14 10:32:00', '2025-06-14 10:43:00', 'ios', 3, 1),
  (20, 10, '2025-02-03 14:49:00', '2025-02-03 14:50:00', NULL, 'ios', 2, 0);

CREATE TABLE order_item (
  item_id INTEGER PRIMARY KEY,
  order_id INTEGER REFERENCES meal_order(order_id),
  dish_id INTEGER REFERENCES dish(dish_id),
  quantity INTEGER,
  unit_cents INTEGER
);
INSERT INTO order_item VALUES
  (1, 6, 5, 2, 1273),
  (2, 7, 4, 4, 1278),
  (3, 18, 10, 3, 507),
  (4, 7, 4, 1, 447),
  (5, 14, 5, 1, 1295),
  (6, 16, 1, 3, 740),
  (7, 17, 3, 4, 670),
  (8, 6, 7, 3, 822),
  (9, 18, 4, 4, 738),
  (10, 5, 1, 2, 244),
  (11, 1, 1, 3, 1248),
  (12, 16, 10, 2, 387),
  (13, 4, 7, 2, 581),
  (14, 13, 4, 1, 746),
  (15, 6, 9, 4, 424),
  (16, 13, 4, 1, 361),
  (17, 14, 8, 1, 649),
  (18, 14, 9, 2, 1030),
  (19, 12, 1, 3, 328),
  (20, 13, 1, 1, 1236);
