CREATE TABLE "orders export" (
  "Order ID" INTEGER PRIMARY KEY,
  "Order Date" DATE,
  "Ship Date" TEXT,
  Customer TEXT,
  Segment TEXT,
  "Ship City" TEXT,
  Product TEXT,
  Units INTEGER,
  "List Price" REAL,
  "Discount %" INTEGER,
  "Net Sales" REAL,
  Returned TEXT
);
INSERT INTO "orders export" VALUES
  (1, '2022-07-13', '2022-05-10', 'Ada Quill', 'Library', 'Oslo', 'Atlas', 16, 19.93, 14, 897.3, 'Yes'),
  (2, '2023-09-28', '2022-08-28', 'Edda Moreau', 'Library', 'Oslo', 'Flash Cards', 39, 15.79, 12, 1197.2, 'No'),
  (3, '2024-09-21', '2022-04-04', 'Theo Wray', 'Parent', 'Leeds', 'Atlas', 28, 7.69, 14, 1206.9, 'Yes'),
  (4, '2023-07-16', '2024-05-22', 'Mina Gale', 'Parent', 'Bristol', 'Story Box', 52, 41.6, 23, 1035.0, 'Yes'),
  (5, '2024-10-04', '2024-07-25', 'Jonas Quill', 'Library', 'Bristol', 'Flash Cards', 49, 41.55, 20, 830.2, 'No'),
  (6, '2024-08-05', '2024-02-11', 'Mina Farrow', 'Teacher', 'Leeds', 'Atlas', 50, 26.32, 15, 118.4, 'No'),
  (7, '2025-02-16', '2025-08-28', 'Tessa Voss', 'Teacher', 'Oslo', 'Story Box', 9, 7.03, 24, 825.8, 'Yes'),
  (8, '2025-12-06', NULL, 'Kira Farrow', 'Parent', 'Oslo', 'Poster Set', 3, 28.15, 4, 578.9, 'No');
