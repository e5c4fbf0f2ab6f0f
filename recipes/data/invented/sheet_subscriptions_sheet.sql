CREATE TABLE "things I pay for" (
  Service TEXT,
  Type TEXT,
  "£/month" REAL,
  Billed TEXT,
  Since DATE,
  "Next renewal" DATE,
  "Paid with" TEXT,
  Whose TEXT,
  "Auto-renew?" TEXT,
  "Uses last month" INTEGER
);
INSERT INTO "things I pay for" VALUES
  ('Streamly', 'Utilities', 31.94, 'Annually', '2023-05-26', '2024-12-17', 'Amex', 'Sam', 'Yes', 13),
  ('CloudBox', 'Utilities', 19.03, 'Monthly', '2023-06-14', '2025-03-01', 'Visa', 'Alex', 'Yes', 9),
  ('Gym Plus', 'Software', 44.48, 'Monthly', '2023-08-11', '2023-12-15', 'Amex', 'Sam', 'Yes', 2),
  ('Daily Ledger', 'Utilities', 53.21, 'Monthly', '2023-11-15', '2024-07-15', 'Visa', 'Joint', 'No', 13),
  ('TuneIn Go', 'Health', 41.69, 'Monthly', '2023-12-24', '2024-04-11', 'Direct Debit', 'Alex', 'Yes', 23),
  ('VPN Shield', 'Entertainment', 19.22, 'Monthly', '2024-02-26', '2025-06-14', 'Visa', 'Joint', 'Yes', 8),
  ('Meal Kit', 'Entertainment', 38.33, 'Monthly', '2024-11-15', '2026-07-14', 'Visa', 'Alex', 'Yes', 2),
  ('Phone Plan', 'Health', 52.71, 'Annually', '2024-12-02', '2025-03-01', 'Amex', 'Sam', 'Yes', 20),
  ('Broadband', 'Health', 30.91, 'Monthly', '2025-05-11', '2026-07-03', 'Direct Debit', 'Alex', 'No', 8),
  ('Puzzle Club', 'Entertainment', 14.18, 'Annually', '2025-05-20', '2026-07-06', 'Amex', 'Joint', 'Yes', 14),
  ('Photo Vault', 'Software', 23.01, 'Monthly', '2025-06-13', '2027-05-03', 'Direct Debit', 'Sam', 'No', 17);
