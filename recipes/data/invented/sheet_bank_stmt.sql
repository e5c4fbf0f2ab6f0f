CREATE TABLE Statement_88213407 (
  "Posting Date" DATE,
  Type TEXT,
  Description TEXT,
  "Paid out" REAL,
  "Paid in" REAL,
  Balance REAL,
  Category TEXT
);
INSERT INTO Statement_88213407 VALUES
  ('2023-05-12', 'DD', 'Oakfield Lettings', 320.84, NULL, 2451.98, 'Health'),
  ('2023-06-10', 'FPI', 'Oakfield Lettings', 574.05, 1293.39, 3651.8, 'Bills'),
  ('2023-07-07', 'ATM', 'Fuelstop', 219.72, NULL, 843.55, 'Groceries'),
  ('2023-10-24', 'DD', 'Oakfield Lettings', NULL, 818.94, 1798.44, 'Transport'),
  ('2023-11-13', 'POS', 'Fuelstop', NULL, 1762.21, 3606.83, 'Transport'),
  ('2024-03-23', 'ATM', 'Fuelstop', 222.18, NULL, -150.1, 'Health'),
  ('2024-04-22', 'SO', 'Corner Pharmacy', 630.87, 380.55, 3643.65, 'Rent'),
  ('2024-05-18', 'POS', 'Greenway Foods', 86.99, 1763.48, 2272.74, 'Transport'),
  ('2024-06-19', 'SO', 'Aqua Water', 174.77, 1123.71, 44.55, 'Groceries'),
  ('2024-07-24', 'POS', 'Aqua Water', 666.65, 1692.04, 625.16, 'Groceries'),
  ('2024-08-15', 'ATM', 'Streamly', 182.4, 1308.36, 1443.93, 'Rent'),
  ('2024-09-17', 'DD', 'Greenway Foods', 354.22, 1137.12, 683.89, 'Bills'),
  ('2025-05-12', 'FPI', 'Greenway Foods', 220.15, 1475.67, 593.45, 'Bills'),
  ('2025-05-22', 'SO', 'Aqua Water', 668.75, 155.73, 2612.94, NULL),
  ('2025-05-25', 'ATM', 'Corner Pharmacy', NULL, 144.53, 2961.68, 'Bills'),
  ('2025-05-27', 'POS', 'Streamly', 496.45, 552.08, 2158.21, NULL),
  ('2025-06-01', 'FPI', 'Streamly', 593.35, 1581.36, 1687.24, NULL),
  ('2025-06-09', 'DD', 'Corner Pharmacy', 220.17, 1651.93, 2688.68, 'Transport');
