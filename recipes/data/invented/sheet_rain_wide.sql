CREATE TABLE station_normals (
  "Stn Name" TEXT,
  Year INTEGER,
  "Alt (m)" INTEGER,
  "Winter (mm)" INTEGER,
  "Spring (mm)" INTEGER,
  "Summer (mm)" INTEGER,
  "Autumn (mm)" INTEGER,
  "Annual (mm)" INTEGER,
  "Rain days" INTEGER,
  "Sun hrs" INTEGER,
  "Frost days" INTEGER
);
INSERT INTO station_normals VALUES
  ('Aber Falls', 2023, 410, 249, 122, 167, 149, 687, 182, 1337, 55),
  ('Aber Falls', 2024, 410, 151, 266, 88, 307, 812, 150, 1230, 60),
  ('Blackmoor', 2023, 280, 292, 174, 188, 374, 1028, 119, 1212, 24),
  ('Blackmoor', 2024, 280, 389, 181, 216, 133, 919, 111, 1252, 18),
  ('Cape Dunn', 2023, 12, 407, 150, 186, 319, 1062, 155, 1225, 27),
  ('Cape Dunn', 2024, 12, 297, 273, 178, 277, 1025, 87, 1435, 42),
  ('Drywell', 2023, 95, 454, 63, 224, 120, 861, 215, 1302, 85),
  ('Drywell', 2024, 95, 264, 229, 31, 398, 922, 176, 1102, 60),
  ('East Tor', 2023, 620, 347, 65, 125, 88, 625, 165, 1799, 12),
  ('East Tor', 2024, 620, 455, 173, 157, 176, 961, 193, 1440, 52),
  ('Fairholm', 2023, 150, 206, 276, 151, 361, 994, 83, 1230, 32),
  ('Fairholm', 2024, 150, 408, 267, 223, 107, 1005, 206, 1670, 70),
  ('Gull Point', 2023, 5, 459, 142, 254, 390, 1245, 106, 1307, 55),
  ('Gull Point', 2024, 5, 272, 188, 228, 442, 1130, 150, 1320, 80);
