CREATE TABLE herd_test_day (
  "Cow ID" INTEGER,
  Name TEXT,
  Brd TEXT,
  "Lact#" INTEGER,
  DIM INTEGER,
  "Milk kg" REAL,
  "Fat%" REAL,
  "Prot%" REAL,
  "SCC (000)" INTEGER,
  Urea INTEGER,
  Calved DATE,
  PD TEXT,
  "305d yield" INTEGER
);
INSERT INTO herd_test_day VALUES
  (211, 'Bluebell', 'Jersey', 2, 57, 42.9, 4.8, 3.74, 136, NULL, '2023-07-13', 'Pregnant', 7475),
  (212, 'Clover', 'Ayrshire', 1, 87, 21.0, 4.52, 3.56, 671, 335, '2023-10-01', 'Pregnant', 9622),
  (213, 'Daisy', 'Jersey', 6, 146, 27.9, 4.39, 3.21, 307, 293, '2024-04-08', 'Open', 7097),
  (214, 'Ember', 'Jersey', 2, 138, 18.8, 3.68, 3.35, 760, 313, '2024-05-01', 'Pregnant', 6535),
  (215, 'Fudge', 'Jersey', 3, 258, 37.5, 5.37, 3.89, 429, 318, '2024-05-05', 'Open', 5690),
  (216, 'Ginger', 'Holstein', 6, 45, 46.5, 4.85, 3.45, 822, 194, '2024-12-05', 'Pregnant', 9297),
  (217, 'Hazel', 'Ayrshire', 7, 321, 15.7, 5.69, 3.9, 344, 270, '2024-12-29', 'Open', 8668),
  (218, 'Ivy', 'Holstein', 6, 37, 38.6, 3.46, 3.7, 422, 269, '2025-03-16', 'Open', 10819),
  (219, 'Juniper', 'Holstein', 6, 116, 44.2, 4.86, 3.72, 292, 208, '2025-05-19', 'Pregnant', 11169),
  (220, 'Kiwi', 'Ayrshire', 4, 248, 35.3, 4.28, 3.12, 451, 274, '2025-05-31', 'Open', 8971),
  (221, 'Lottie', 'Ayrshire', 5, 286, 45.3, 6.01, 3.63, 666, 308, '2025-06-15', 'Pregnant', 6452),
  (222, 'Maple', 'Holstein', 6, 257, 40.9, 4.6, 3.4, 809, NULL, '2025-06-17', 'Open', 5656);
