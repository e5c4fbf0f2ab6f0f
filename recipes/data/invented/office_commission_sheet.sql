CREATE TABLE sales_by_rep (
  rep TEXT,
  manager TEXT,
  team TEXT,
  q1_sales INTEGER,
  q2_sales INTEGER,
  q3_sales INTEGER,
  q4_sales INTEGER,
  annual_quota INTEGER,
  num_deals INTEGER,
  avg_deal_size INTEGER,
  on_probation TEXT
);
INSERT INTO sales_by_rep VALUES
  ('Tessa Voss', 'Greta Holt', 'Midmarket', 49299, 246477, 253113, 43600, 590921, 73, 2920, 'Y'),
  ('Owen Quill', 'Bram Okoro', 'Partners', 190684, 232777, 184794, 107650, 573403, 79, 28324, 'N'),
  ('Sana Castell', 'Marcus Farrow', 'Midmarket', 185911, 221205, 194049, 61123, 678573, 8, 11988, 'Y'),
  ('Pia Gale', 'Carla Soler', 'Enterprise', 282354, 94837, 295263, 35744, 529302, 86, 43711, 'N'),
  ('Bram Farrow', 'Marcus Holt', 'Partners', 257158, 293652, 220588, 234028, 676906, 2, 8199, 'Y'),
  ('Mina Voss', 'Lars Okoro', 'Midmarket', 156946, 95694, 206522, 48016, 542155, 78, 54562, 'Y'),
  ('Edda Holt', 'Theo Farrow', 'Partners', 67899, 265474, 208156, 19246, 469954, 58, 12329, 'N'),
  ('Ada Rusk', 'Wen Voss', 'Enterprise', 140943, 150375, 299047, 277239, 321965, 86, 27971, 'N');
