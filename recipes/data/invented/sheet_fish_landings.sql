CREATE TABLE landings_by_port (
  Port TEXT,
  Species TEXT,
  Year INTEGER,
  "Live wt (t)" REAL,
  "Value (£)" INTEGER,
  "No. vessels" INTEGER,
  "Quota (t)" INTEGER,
  "Main gear" TEXT
);
INSERT INTO landings_by_port VALUES
  ('Kilbrae', 'Cod', 2023, 3303.2, 1779459, 15, 1808, 'Lines'),
  ('Kilbrae', 'Cod', 2024, 578.0, 3922888, 69, 2372, 'Pots'),
  ('Kilbrae', 'Mackerel', 2023, 3399.4, 5365166, 31, 2517, 'Trawl'),
  ('Kilbrae', 'Mackerel', 2024, 4040.1, 2304289, 3, 612, 'Pots'),
  ('Kilbrae', 'Crab', 2023, 1492.9, 5721783, 62, 953, 'Trawl'),
  ('Kilbrae', 'Crab', 2024, 1164.4, 1121738, 30, 1747, 'Trawl'),
  ('Newhaven Quay', 'Cod', 2023, 2351.9, 4028345, 3, 2938, 'Pots'),
  ('Newhaven Quay', 'Cod', 2024, 1976.1, 3698600, 24, NULL, 'Lines'),
  ('Newhaven Quay', 'Mackerel', 2023, 3872.4, 3964151, 32, 4494, 'Lines'),
  ('Newhaven Quay', 'Mackerel', 2024, 1291.4, 5417456, 28, 1111, 'Pots'),
  ('Newhaven Quay', 'Crab', 2023, 56.3, 989707, 48, 1382, 'Lines'),
  ('Newhaven Quay', 'Crab', 2024, 3522.9, 1645484, 49, 1413, 'Trawl'),
  ('Scarra', 'Cod', 2023, 2106.4, 3970281, 51, 2659, 'Pots'),
  ('Scarra', 'Cod', 2024, 2747.3, 4034074, 32, 3399, 'Trawl'),
  ('Scarra', 'Mackerel', 2023, 1989.4, 4657817, 41, 634, 'Lines'),
  ('Scarra', 'Mackerel', 2024, 2175.0, 901314, 13, NULL, 'Lines'),
  ('Scarra', 'Crab', 2023, 276.7, 3893800, 25, 1141, 'Pots'),
  ('Scarra', 'Crab', 2024, 1849.9, 5020324, 25, NULL, 'Trawl');
