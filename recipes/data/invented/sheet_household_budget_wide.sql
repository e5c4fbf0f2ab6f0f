CREATE TABLE "Family budget" (
  Category TEXT,
  Kind TEXT,
  "Planned / mth" INTEGER,
  September REAL,
  October REAL,
  November REAL,
  December REAL,
  "Paid by" TEXT,
  Essential TEXT
);
INSERT INTO "Family budget" VALUES
  ('Mortgage', 'Fixed', 43, 843.8, 1066.46, 520.52, 1012.12, 'Jo', 'Yes'),
  ('Groceries', 'Variable', 254, 29.92, 624.3, 302.45, 740.18, 'Chris', 'Yes'),
  ('Electricity', 'Fixed', 130, 985.12, 1153.25, 958.85, 407.25, 'Chris', 'Yes'),
  ('Childcare', 'Fixed', 91, 316.21, 717.41, 315.53, 1030.86, 'Jo', 'Yes'),
  ('Petrol', 'Variable', 1010, 1141.68, 707.85, 278.1, 196.41, 'Joint', 'Yes'),
  ('Eating out', 'Variable', 806, 29.36, 934.9, 215.86, 1056.88, 'Joint', 'No'),
  ('Clothes', 'Variable', 614, 1191.02, 364.15, 570.86, 859.27, 'Jo', 'No'),
  ('Holidays', 'Variable', 133, 145.18, 835.57, 760.0, 159.03, 'Joint', 'No'),
  ('Insurance', 'Fixed', 605, 807.74, 629.1, 265.88, 373.89, 'Jo', 'Yes'),
  ('Gifts', 'Variable', 404, 826.47, 836.58, 1135.33, 75.29, 'Chris', 'No');
