CREATE TABLE Bookings (
  "Booking Ref" TEXT PRIMARY KEY,
  "Guest Name" TEXT,
  "Guest Email" TEXT,
  Cabin TEXT,
  "Party Size" INTEGER,
  Hours INTEGER,
  "Hourly Rate" INTEGER,
  Discount INTEGER,
  "Booked On" TEXT,
  "Visit Date" TEXT,
  Channel TEXT,
  "No Show" TEXT
);
INSERT INTO Bookings VALUES
  ('BK90', 'Hugo Wexler', 'quinn@example.org', 'Smoke Hut', 3, 1, 28, 18, '2025-01-27', '2025-10-13', 'walk-in', 'yes'),
  ('BK87', 'Greta Marrin', 'kira@example.org', 'Birch', 3, 4, 69, 15, '2021-09-04', '2021-12-16', 'phone', 'yes'),
  ('BK70', 'Ada Tarn', 'vera@example.org', 'Smoke Hut', 9, 4, 36, 24, '2019-09-27', '2025-10-06', 'web', 'yes'),
  ('BK69', 'Hugo Lomax', 'otto@example.org', 'Birch', 3, 1, 63, 9, '2021-06-23', '2020-04-22', 'phone', 'no'),
  ('BK13', 'Rosa Dunmoor', 'bram@example.org', 'Birch', 4, 4, 56, 25, '2019-04-04', '2023-12-22', 'phone', 'no'),
  ('BK49', 'Noor Norvik', 'cleo@example.org', 'Birch', 3, 2, 63, 20, '2023-06-23', '2019-11-09', 'phone', 'yes'),
  ('BK71', 'Wim Pellow', 'zeno@example.org', 'Birch', 8, 4, 26, 22, '2023-12-18', '2025-03-18', 'web', 'no'),
  ('BK40', 'Rosa Hollin', 'noor@example.org', 'Cedar', 9, 4, 51, 22, '2025-04-14', '2022-09-24', 'web', 'yes');
