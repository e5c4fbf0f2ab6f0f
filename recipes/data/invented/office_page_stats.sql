CREATE TABLE page_stats (
  page_title TEXT,
  section TEXT,
  author TEXT,
  published DATE,
  page_views INTEGER,
  unique_views INTEGER,
  avg_time_sec INTEGER,
  bounce_rate REAL,
  num_comments INTEGER,
  is_indexed INTEGER
);
INSERT INTO page_stats VALUES
  ('Pricing', 'shop', 'Theo Nakata', '2024-01-05', 6537, 20838, 249, 82.54, 80, 1),
  ('Home', 'docs', 'Cleo Lindt', '2024-03-04', 3661, 24952, 318, 31.07, 14, 1),
  ('Careers', 'blog', 'Edda Ibarra', '2021-07-05', 84717, 32819, 374, 41.33, 58, 1),
  ('Setup Guide', 'shop', 'Uma Eriks', '2022-04-24', 24760, 21774, 118, 49.76, 22, 0),
  ('Style Guide', 'shop', 'Carla Gale', '2022-09-13', 83483, 49097, 367, 45.53, 32, 0),
  ('Contact', 'shop', 'Edda Eriks', '2023-01-26', 49393, 4958, 81, 48.13, 5, 0),
  ('Release Notes', 'blog', 'Kira Lindt', '2022-10-16', 21071, 28260, 176, 12.08, 35, 1),
  ('Login', 'shop', 'Noor Yates', '2024-11-17', 59665, 39864, 334, 21.34, 72, 1);
