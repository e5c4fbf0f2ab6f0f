CREATE TABLE tus_minutes (
  Activity TEXT,
  "Age group" TEXT,
  "Weekday (min)" INTEGER,
  "Weekend (min)" INTEGER,
  Men INTEGER,
  Women INTEGER,
  "Particip. rate %" INTEGER,
  "Base (n)" INTEGER,
  "Std err" REAL
);
INSERT INTO tus_minutes VALUES
  ('Sleep', 'Young', 419, 392, 248, 237, 84, 1005, 5.7),
  ('Sleep', 'Middle', 182, 59, 79, 378, 76, 1168, 4.8),
  ('Sleep', 'Older', 321, 559, 379, 441, 85, 455, 3.2),
  ('Paid work', 'Young', 512, 260, 404, 310, 15, 724, 7.9),
  ('Paid work', 'Middle', 243, 315, 407, 125, 90, 1140, 1.3),
  ('Paid work', 'Older', 468, 73, 342, 493, 29, 1780, 3.1),
  ('Housework', 'Young', 330, 188, 298, 492, 14, 1558, 2.9),
  ('Housework', 'Middle', 468, 326, 397, 472, 44, 2392, 8.3),
  ('Housework', 'Older', 154, 299, 518, 243, 17, 1697, 7.7),
  ('Television', 'Young', 10, 122, 417, 138, 32, 2439, 7.0),
  ('Television', 'Middle', 461, 109, 97, 89, 77, 2286, 7.6),
  ('Television', 'Older', 140, 50, 153, 124, 77, 614, 4.3),
  ('Exercise', 'Young', 131, 402, 124, 413, 96, 1892, 6.4),
  ('Exercise', 'Middle', 210, 33, 377, 223, 35, 2460, 0.9),
  ('Exercise', 'Older', 60, 446, 51, 278, 80, 1449, 1.9);
