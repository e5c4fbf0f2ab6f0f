CREATE TABLE storage_weekly (
  Reservoir TEXT,
  Year INTEGER,
  "Capacity (ML)" INTEGER,
  "Min level %" INTEGER,
  "Max level %" INTEGER,
  "Inflow (ML)" INTEGER,
  "Abstraction (ML)" INTEGER,
  "Evap. (ML)" INTEGER,
  "Spill days" INTEGER,
  "Hosepipe ban" TEXT
);
INSERT INTO storage_weekly VALUES
  ('Blea Tarn', 2022, 9000, 62, 84, 11510, 24571, 1295, 28, 'No'),
  ('Blea Tarn', 2023, 9000, 57, 87, 46392, 43843, 622, 23, 'Yes'),
  ('Blea Tarn', 2024, 9000, 46, 98, 12705, 29156, 715, 80, 'No'),
  ('Cow Green Low', 2022, 41000, 24, 100, 49847, 12728, 418, 39, 'No'),
  ('Cow Green Low', 2023, 41000, 38, 92, 42707, 44897, 302, 7, 'No'),
  ('Cow Green Low', 2024, 41000, 25, 87, 48224, 18821, 469, 81, 'Yes'),
  ('Derwin', 2022, 22000, 34, 87, 55452, 36438, 111, 5, 'Yes'),
  ('Derwin', 2023, 22000, 19, 97, 22420, 20505, 128, 74, 'No'),
  ('Derwin', 2024, 22000, 34, 87, 39311, 16202, 528, 44, 'Yes'),
  ('Elan Top', 2022, 15500, 42, 87, 21355, 31754, 850, 37, 'No'),
  ('Elan Top', 2023, 15500, 38, 99, 25137, 36402, 462, 53, 'No'),
  ('Elan Top', 2024, 15500, 43, 84, 13707, 15489, 353, 71, 'No'),
  ('Fewby', 2022, 9800, 23, 85, 45115, 25497, 864, 67, 'Yes'),
  ('Fewby', 2023, 9800, 63, 84, 56110, 16107, 1053, 38, 'No'),
  ('Fewby', 2024, 9800, 51, 87, 16467, 16920, 676, 19, 'No');
