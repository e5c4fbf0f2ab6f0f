CREATE TABLE cover_annual (
  "HB name" TEXT,
  Antigen TEXT,
  Yr INTEGER,
  Eligible INTEGER,
  Vaccinated INTEGER,
  Uptake_pct REAL,
  Refusals INTEGER,
  Target_pct INTEGER
);
INSERT INTO cover_annual VALUES
  ('Fifeshire', 'MMR', 2022, 7642, 6801, 89.0, 27, 90),
  ('Fifeshire', 'MMR', 2024, 3153, 2774, 87.98, 38, 95),
  ('Fifeshire', 'Polio', 2022, 3341, 2973, 88.99, 97, 90),
  ('Fifeshire', 'Polio', 2024, 6417, 5646, 87.99, 141, 95),
  ('Fifeshire', 'HPV', 2022, 3912, 3207, 81.98, 158, 90),
  ('Fifeshire', 'HPV', 2024, 5792, 5328, 91.99, 77, 95),
  ('Grampia', 'MMR', 2022, 3097, 2570, 82.98, 156, 95),
  ('Grampia', 'MMR', 2024, 5310, 4566, 85.99, 23, 90),
  ('Grampia', 'Polio', 2022, 4931, 3994, 81.0, 42, 95),
  ('Grampia', 'Polio', 2024, 4267, 3413, 79.99, 114, 90),
  ('Grampia', 'HPV', 2022, 6674, 6006, 89.99, 143, 90),
  ('Grampia', 'HPV', 2024, 8589, 7214, 83.99, 95, 90),
  ('Lothmere', 'MMR', 2022, 8744, 7519, 85.99, 108, 90),
  ('Lothmere', 'MMR', 2024, 3509, 3052, 86.98, 110, 95),
  ('Lothmere', 'Polio', 2022, 4117, 3417, 83.0, 92, 95),
  ('Lothmere', 'Polio', 2024, 4233, 3386, 79.99, 81, 90),
  ('Lothmere', 'HPV', 2022, 6217, 5719, 91.99, 14, 95),
  ('Lothmere', 'HPV', 2024, 4775, 4536, 94.99, 94, 95);
