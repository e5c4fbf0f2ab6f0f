CREATE TABLE hills_db (
  Hill TEXT,
  Metres INTEGER,
  Feet INTEGER,
  "Drop" INTEGER,
  Section TEXT,
  "Grid ref" TEXT,
  "Walk km" REAL,
  "Ascent m" INTEGER,
  "Est. hrs" REAL,
  Grade TEXT,
  "Date climbed" DATE,
  Companion TEXT
);
INSERT INTO hills_db VALUES
  ('Ben Arra', 769, 2523, 196, 'Snowdon Area', 'NH2041', 12.1, 452, 8.8, 'Easy', '2023-04-04', 'Pat'),
  ('Carn Dubh', 687, 2254, 333, 'Lakes', 'NH2042', 25.9, 465, 5.1, 'Hard', '2023-04-20', 'Pat'),
  ('Sgurr Mor', 1150, 3773, 192, 'Snowdon Area', 'NH2043', 13.4, 1117, 9.2, 'Moderate', '2023-06-08', NULL),
  ('High Pike', 1209, 3966, 140, 'Lakes', 'NH2044', 13.6, 1077, 8.3, 'Easy', NULL, 'Dougie'),
  ('Grey Crag', 995, 3264, 434, 'Lakes', 'NH2045', 16.6, 726, 5.3, 'Moderate', '2023-10-24', 'Pat'),
  ('Moel Fach', 880, 2887, 284, 'Highlands', 'NH2046', 20.0, 833, 6.3, 'Hard', '2024-01-16', 'Club'),
  ('Stob Ban', 1059, 3474, 269, 'Snowdon Area', 'NH2047', 24.3, 1031, 3.1, 'Hard', '2024-09-15', 'Club'),
  ('Long Fell', 1072, 3517, 244, 'Highlands', 'NH2048', 21.3, 667, 9.9, 'Moderate', '2024-10-08', 'Club'),
  ('Pen Isaf', 914, 2998, 121, 'Highlands', 'NH2049', 9.2, 1325, 8.4, 'Easy', '2025-05-19', 'Dougie'),
  ('Meall Gorm', 1053, 3454, 186, 'Snowdon Area', 'NH2050', 8.9, 1369, 6.5, 'Moderate', '2025-05-23', 'Pat'),
  ('Red Knott', 713, 2339, 438, 'Lakes', 'NH2051', 8.7, 1159, 8.2, 'Easy', NULL, 'Dougie'),
  ('Y Garn', 1078, 3536, 234, 'Highlands', 'NH2052', 21.4, 1392, 8.3, 'Hard', '2025-06-03', NULL);
