CREATE TABLE "AR ageing 30.06" (
  Customer TEXT,
  "Current" REAL,
  "1-30 days" REAL,
  "31-60 days" REAL,
  "61-90 days" REAL,
  Older INTEGER,
  "Total due" REAL,
  "Cr. limit" INTEGER,
  Terms TEXT,
  "Acct mgr" TEXT,
  "Last paid" DATE,
  "On stop" TEXT
);
INSERT INTO "AR ageing 30.06" VALUES
  ('Alpine Joinery', 539.21, 5446.97, 0.0, 980.25, 3150, 10116.43, 5000, 'Net 30', 'Paolo', '2023-03-14', 'N'),
  ('Bell & Sons', 6793.89, 3615.39, 0.0, 0.0, 3150, 13559.28, 20000, 'COD', 'Sunil', '2023-06-06', 'N'),
  ('Crest Hotels', 1131.27, 3096.77, 0.0, 0.0, 0, 4228.04, 20000, 'Net 60', 'Sunil', '2023-09-15', 'Y'),
  ('Dalby Farms', 3542.7, 5662.9, 0.0, 0.0, 0, 9205.6, 10000, 'COD', 'Sunil', '2024-02-03', 'N'),
  ('Eden Florist', 7488.39, 4125.85, 0.0, 0.0, 0, 11614.24, 5000, 'Net 30', 'Wendy', '2024-04-07', 'N'),
  ('Fox Garage', 7381.43, 5824.23, 2210.0, 0.0, 0, 15415.66, 5000, 'Net 30', 'Wendy', '2024-09-15', 'N'),
  ('Grove Dental', 3691.98, 4378.52, 420.5, 0.0, 0, 8491.0, 10000, 'COD', 'Wendy', '2025-02-25', 'N'),
  ('Hart Media', 4968.52, 5540.34, 420.5, 0.0, 0, 10929.36, 20000, 'Net 60', 'Paolo', '2025-05-09', 'N'),
  ('Isle Ferries', 675.56, 5656.74, 0.0, 980.25, 0, 7312.55, 10000, 'Net 30', 'Paolo', '2025-05-12', 'N'),
  ('Kemp Tools', 5733.85, 4239.67, 2210.0, 0.0, 0, 12183.52, 5000, 'Net 60', 'Wendy', '2025-05-31', 'Y');
