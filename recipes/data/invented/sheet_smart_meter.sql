CREATE TABLE "consumption(1)" (
  "Interval start" DATETIME,
  "Consumption (kWh)" REAL,
  "Export (kWh)" REAL,
  "Unit rate (p/kWh)" REAL,
  "Tariff band" TEXT,
  "Est. cost (£)" REAL,
  Meter TEXT,
  "Read type" TEXT
);
INSERT INTO "consumption(1)" VALUES
  ('2023-03-13 07:02:00', 3.47, 1.39, 24.5, 'Peak', 0.85, 'House', 'Actual'),
  ('2023-05-03 17:46:00', 3.71, 0.13, 36.0, 'Peak', 1.34, 'Garage', 'Actual'),
  ('2023-10-18 09:41:00', 1.23, 2.01, 24.5, 'Standard', 0.3, 'Garage', 'Actual'),
  ('2023-11-25 14:51:00', 1.31, 1.67, 24.5, 'Standard', 0.32, 'Garage', 'Estimated'),
  ('2023-12-01 07:30:00', 1.48, 1.52, 7.5, 'Night', 0.11, 'House', 'Estimated'),
  ('2023-12-12 20:58:00', 1.22, 1.83, 7.5, 'Peak', 0.09, 'Garage', 'Actual'),
  ('2024-03-14 21:25:00', 3.77, 2.01, 24.5, 'Peak', 0.92, 'Garage', 'Actual'),
  ('2024-06-13 16:48:00', 3.59, 0.72, 36.0, 'Night', 1.29, 'House', 'Estimated'),
  ('2024-11-13 16:07:00', 0.29, 0.82, 24.5, 'Peak', 0.07, 'Garage', 'Actual'),
  ('2024-12-18 12:54:00', 1.63, 0.73, 24.5, 'Night', 0.4, 'House', 'Estimated'),
  ('2025-01-11 18:05:00', 2.31, 0.79, 36.0, 'Night', 0.83, 'House', 'Estimated'),
  ('2025-04-05 18:53:00', 0.26, 0.87, 36.0, 'Standard', 0.09, 'House', 'Actual'),
  ('2025-05-11 11:58:00', 0.47, 1.33, 7.5, 'Peak', 0.04, 'House', 'Actual'),
  ('2025-05-13 19:17:00', 0.54, 0.4, 36.0, 'Night', 0.19, 'Garage', 'Actual'),
  ('2025-05-27 11:32:00', 3.62, 0.99, 7.5, 'Standard', 0.27, 'House', 'Actual'),
  ('2025-06-02 08:11:00', 0.39, 1.42, 36.0, 'Night', 0.14, 'House', 'Estimated'),
  ('2025-06-08 11:17:00', 2.22, 0.56, 7.5, 'Standard', 0.17, 'Garage', 'Actual'),
  ('2025-06-15 08:57:00', 2.84, 1.22, 7.5, 'Standard', 0.21, 'Garage', 'Actual');
