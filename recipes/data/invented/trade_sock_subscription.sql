CREATE TABLE plans (
  plan_id INTEGER PRIMARY KEY,
  plan_name TEXT,
  monthly_price_cents INTEGER,
  pairs_per_box INTEGER
);
INSERT INTO plans VALUES
  (1, 'Solo', 2514, 4),
  (2, 'Duo', 2505, 6),
  (3, 'Family', 3301, 1),
  (4, 'Hiker', 3682, 1),
  (5, 'Office', 1302, 6),
  (6, 'Kids', 1199, 6);

CREATE TABLE members (
  member_id INTEGER PRIMARY KEY,
  given_name TEXT,
  family_name TEXT,
  email TEXT,
  country TEXT,
  city TEXT,
  signed_up DATE,
  source TEXT,
  newsletter BOOLEAN
);
INSERT INTO members VALUES
  (1, 'Otto', 'Berg', 'otto72@mail.example', 'Norway', 'Bergen', '2021-02-14', 'podcast', 0),
  (2, 'Luis', 'Abbott', 'luis45@mail.example', 'UK', 'Bath', '2024-10-27', 'instagram', 1),
  (3, 'Jade', 'Novak', 'jade53@example.org', 'Germany', 'Hamburg', '2025-06-12', 'search', 1),
  (4, 'Ada', 'Sato', 'ada59@example.org', 'Sweden', 'Malmo', '2025-04-18', 'instagram', 1),
  (5, 'Kofi', 'Farrow', 'kofi43@example.org', 'USA', 'Boston', '2024-12-09', 'friend', 0),
  (6, 'Carla', 'Gill', 'carla77@example.com', 'Germany', 'Hamburg', '2021-03-15', 'search', 0),
  (7, 'Greta', 'Eze', 'greta8@mail.example', 'Japan', 'Osaka', '2025-06-02', 'search', 0),
  (8, 'Nora', 'Rahman', 'nora17@example.com', 'Japan', 'Osaka', '2025-02-19', 'podcast', 0),
  (9, 'Sami', 'Duarte', 'sami7@mail.example', 'Japan', 'Osaka', '2024-01-31', 'instagram', 0),
  (10, 'Nils', 'Okafor', 'nils42@mail.example', 'Norway', 'Oslo', '2025-06-12', 'search', 1),
  (11, 'Kira', 'Iyer', 'kira24@example.org', 'Switzerland', 'Basel', '2025-05-12', 'podcast', 0);

CREATE TABLE subscriptions (
  subscription_id INTEGER PRIMARY KEY,
  member_id INTEGER REFERENCES members (member_id),
  plan_id INTEGER REFERENCES plans (plan_id),
  started_on DATE,
  cancelled_on DATE,
  cancel_reason TEXT,
  is_gift BOOLEAN
);
INSERT INTO subscriptions VALUES
  (1, 10, 4, '2024-01-11', '2024-01-17', 'quality', 1),
  (2, 10, 1, '2024-09-18', '2024-10-09', 'moved', 1),
  (3, 3, 3, '2023-05-10', '2023-05-27', 'moved', 0),
  (4, 2, 2, '2025-05-24', '2025-06-22', 'too expensive', 1),
  (5, 6, 3, '2023-04-24', '2023-05-21', 'moved', 0),
  (6, 6, 4, '2021-12-10', '2021-12-22', NULL, 1),
  (7, 10, 5, '2025-03-12', '2025-03-20', NULL, 0),
  (8, 5, 3, '2023-01-04', '2023-02-01', 'too expensive', 0),
  (9, 1, 5, '2025-05-04', '2025-05-29', 'moved', 1),
  (10, 8, 6, '2024-02-21', '2024-03-16', 'too many socks', 1),
  (11, 1, 6, '2025-04-20', '2025-04-24', 'too many socks', 0),
  (12, 1, 1, '2024-08-30', '2024-09-27', 'quality', 1),
  (13, 8, 2, '2023-06-10', '2023-06-14', NULL, 1),
  (14, 10, 5, '2025-05-08', '2025-05-28', 'moved', 0),
  (15, 5, 4, '2024-08-26', '2024-09-12', 'too expensive', 0),
  (16, 2, 4, '2025-04-25', '2025-05-14', NULL, 1),
  (17, 9, 2, '2023-01-30', '2023-02-08', NULL, 0),
  (18, 10, 3, '2025-04-18', '2025-05-02', NULL, 0),
  (19, 4, 4, '2023-08-28', '2023-09-25', NULL, 1),
  (20, 8, 4, '2023-06-26', NULL, 'too expensive', 1);

CREATE TABLE charges (
  charge_id INTEGER PRIMARY KEY,
  subscription_id INTEGER REFERENCES subscriptions (subscription_id),
  charged_on DATE,
  amount_cents INTEGER,
  outcome TEXT
);
INSERT INTO charges VALUES
  (1, 17, '2025-05-12', 932, 'paid'),
  (2, 10, '2025-02-03', 1378, 'failed'),
  (3, 13, '2025-02-11', 3831, 'refunded'),
  (4, 16, '2025-01-25', 2759, 'failed'),
  (5, 5, '2025-05-09', 2709, 'paid'),
  (6, 17, '2024-05-30', 2713, 'paid'),
  (7, 1, '2025-05-25', 3896, 'refunded'),
  (8, 12, '2025-04-22', 3428, 'paid'),
  (9, 15, '2025-04-25', 3293, 'failed'),
  (10, 15, '2025-05-14', 3089, 'paid'),
  (11, 9, '2023-01-09', 1446, 'refunded'),
  (12, 1, '2024-02-17', 2870, 'failed'),
  (13, 11, '2024-04-22', 2972, 'paid'),
  (14, 7, '2024-01-12', 1557, 'refunded'),
  (15, 6, '2023-02-14', 2684, 'failed'),
  (16, 8, '2025-04-28', 1833, 'failed'),
  (17, 19, '2021-08-30', 2049, 'refunded'),
  (18, 6, '2025-06-09', 1054, 'failed'),
  (19, 9, '2023-09-20', 3010, 'paid'),
  (20, 8, '2025-05-01', 1254, 'refunded');

CREATE TABLE boxes (
  box_id INTEGER PRIMARY KEY,
  subscription_id INTEGER REFERENCES subscriptions (subscription_id),
  shipped_on DATE,
  delivered_on DATE,
  carrier TEXT,
  weight_g INTEGER
);
INSERT INTO boxes VALUES
  (1, 7, '2025-05-01', '2025-05-03', 'DHL', 415),
  (2, 13, '2025-06-06', '2025-06-10', 'DHL', 614),
  (3, 5, '2023-01-11', '2023-02-01', 'PostNord', 393),
  (4, 5, '2024-07-15', '2024-07-22', 'Evri', 603),
  (5, 9, '2024-08-23', '2024-09-01', 'PostNord', 231),
  (6, 10, '2023-06-04', '2023-06-25', 'Evri', 570),
  (7, 7, '2022-11-06', '2022-11-21', 'PostNord', 256),
  (8, 5, '2024-01-29', '2024-02-04', 'DHL', 348),
  (9, 14, '2025-05-31', '2025-06-20', 'PostNord', 251),
  (10, 11, '2024-08-04', '2024-08-17', 'Evri', 157),
  (11, 5, '2022-09-14', NULL, 'PostNord', 258),
  (12, 19, '2024-11-01', NULL, 'Evri', 116),
  (13, 19, '2024-06-06', '2024-06-23', 'Evri', 526),
  (14, 2, '2024-07-08', '2024-08-06', 'Evri', 186),
  (15, 6, '2022-11-28', '2022-11-29', 'Evri', 198),
  (16, 1, '2025-05-03', '2025-05-24', 'DHL', 454),
  (17, 18, '2025-03-13', '2025-03-22', 'Evri', 138),
  (18, 10, '2024-03-16', '2024-03-24', 'DHL', 130),
  (19, 5, '2025-05-28', '2025-06-27', 'Evri', 612),
  (20, 3, '2023-03-31', '2023-04-19', 'PostNord', 241);

CREATE TABLE designs (
  design_id INTEGER PRIMARY KEY,
  title TEXT,
  material TEXT,
  unit_cost_cents INTEGER
);
INSERT INTO designs VALUES
  (1, 'Polka Fox', 'merino', 150),
  (2, 'Night Stripe', 'cotton', 146),
  (3, 'Avocado', 'bamboo', 214),
  (4, 'Argyle Red', 'bamboo', 304),
  (5, 'Snow Peak', 'bamboo', 262),
  (6, 'Tiny Bikes', 'merino', 589),
  (7, 'Plain Navy', 'bamboo', 563);

CREATE TABLE box_contents (
  box_id INTEGER REFERENCES boxes (box_id),
  design_id INTEGER REFERENCES designs (design_id),
  pairs INTEGER,
  PRIMARY KEY (box_id, design_id)
);
INSERT INTO box_contents VALUES
  (14, 2, 2),
  (14, 1, 3),
  (1, 2, 1),
  (17, 1, 3),
  (7, 6, 3),
  (15, 1, 1),
  (18, 7, 3),
  (1, 3, 1),
  (8, 4, 1),
  (13, 1, 2),
  (16, 2, 1),
  (19, 3, 1),
  (10, 2, 2),
  (9, 7, 3),
  (18, 2, 3),
  (12, 1, 3),
  (3, 2, 1),
  (5, 7, 2),
  (9, 5, 1);
