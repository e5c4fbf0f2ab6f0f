CREATE TABLE "Expense Claims" (
  "Claim No" INTEGER PRIMARY KEY,
  Employee TEXT,
  Department TEXT,
  "Expense Type" TEXT,
  "Date Submitted" TEXT,
  "Amount Claimed (USD)" REAL,
  "Amount Approved (USD)" REAL,
  "Receipt Attached" TEXT,
  Approver TEXT
);
INSERT INTO "Expense Claims" VALUES
  (1, 'Ines Holt', 'Legal', 'Travel', '2023-01-16', 287.6, 1466.5, 'No', 'Uma Ueda'),
  (2, 'Noor Castell', 'Sales', 'Software', '2020-09-17', 624.3, 1588.1, 'Yes', 'Hugo Ibarra'),
  (3, 'Cleo Voss', 'Design', 'Meals', '2022-08-23', 2944.3, 2022.8, 'Yes', 'Theo Brook'),
  (4, 'Ada Ueda', 'Sales', 'Travel', '2020-10-06', 1483.2, 907.5, 'Yes', 'Jonas Farrow'),
  (5, 'Bram Okoro', 'Legal', 'Hotel', '2025-04-16', 2596.5, 1337.5, 'No', 'Otto Brook'),
  (6, 'Noor Yates', 'Design', 'Meals', '2023-08-22', 2820.9, 1863.2, 'No', 'Greta Kemp'),
  (7, 'Farid Voss', 'Sales', 'Software', '2020-07-25', 973.1, 707.6, 'No', 'Tessa Kemp'),
  (8, 'Edda Joshi', 'Sales', 'Meals', '2020-12-03', 2473.3, 1950.9, 'Yes', NULL);
