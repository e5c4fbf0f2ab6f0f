CREATE TABLE "veg seeds 25" (
  Variety TEXT,
  Crop TEXT,
  "Cat #" TEXT,
  "Pkt price" REAL,
  "Seeds/pkt" INTEGER,
  "Germ. %" INTEGER,
  DTM INTEGER,
  "Sow from" TEXT,
  "Spacing (cm)" INTEGER,
  Organic TEXT,
  F1 TEXT,
  Introduced INTEGER
);
INSERT INTO "veg seeds 25" VALUES
  ('Sungold', 'Tomato', 'V210', 3.32, 25, 90, 102, 'February', 30, 'Y', 'Y', 1868),
  ('Black Krim', 'Tomato', 'V211', 3.6, 10, 85, 52, 'April', 15, 'N', 'N', 1850),
  ('Nantes Early', 'Carrot', 'V212', 1.35, 200, 95, 109, 'March', 15, 'Y', 'N', 1917),
  ('Purple Haze', 'Carrot', 'V213', 1.91, 25, 74, 43, 'May', 90, 'N', 'Y', 2005),
  ('Little Gem', 'Lettuce', 'V214', 3.14, 1000, 81, 94, 'March', 5, 'N', 'N', 2003),
  ('Red Oak', 'Lettuce', 'V215', 4.13, 25, 75, 95, 'April', 30, 'Y', 'Y', 2004),
  ('Kelvedon', 'Pea', 'V216', 3.68, 10, 83, 65, 'February', 5, 'Y', 'N', 1950),
  ('Sugar Ann', 'Pea', 'V217', 4.62, 200, 73, 76, 'March', 30, 'Y', 'N', NULL),
  ('Crown Prince', 'Squash', 'V218', 2.51, 1000, 83, 103, 'May', 5, 'N', 'N', 1941),
  ('Butterbush', 'Squash', 'V219', 2.88, 1000, 84, 110, 'February', 90, 'N', 'N', NULL),
  ('Boltardy', 'Beetroot', 'V220', 2.23, 10, 92, 43, 'April', 90, 'N', 'N', 1988),
  ('Chioggia', 'Beetroot', 'V221', 2.82, 200, 89, 71, 'May', 15, 'Y', 'Y', 1888);
