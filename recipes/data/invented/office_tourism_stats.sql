CREATE TABLE arrivals_by_origin (
  "Origin Country" TEXT,
  Resort TEXT,
  Season TEXT,
  Year INTEGER,
  "No. of Visitors" INTEGER,
  "Total Nights" INTEGER,
  "Avg Spend (EUR)" REAL,
  "Satisfaction %" INTEGER
);
INSERT INTO arrivals_by_origin VALUES
  ('Italy', 'Sun Bay', 'Spring', 2021, 62090, 14939, 119.6, 78),
  ('France', 'Coral Keys', 'Spring', 2024, 9895, 30800, 1691.9, 89),
  ('Canada', 'Old City', 'Winter', 2021, 3524, 589022, 305.1, 60),
  ('Japan', 'Pine Hills', 'Winter', 2020, 11334, 332825, 113.5, 86),
  ('Japan', 'Old City', 'Summer', 2024, 73546, 592952, 467.6, 59),
  ('France', 'Coral Keys', 'Winter', 2024, 11489, 228927, 1318.8, 74),
  ('Japan', 'Coral Keys', 'Spring', 2019, 41833, 422636, 465.8, 68),
  ('Norway', 'Pine Hills', 'Summer', 2020, 7177, 566731, 872.7, 71);
