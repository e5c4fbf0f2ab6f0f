CREATE TABLE "P&L 3yr" (
  Account TEXT,
  Nominal INTEGER,
  Class TEXT,
  FY2022 INTEGER,
  FY2023 INTEGER,
  FY2024 INTEGER,
  "FY2025 Budget" INTEGER,
  Comment TEXT
);
INSERT INTO "P&L 3yr" VALUES
  ('Product sales', 4000, 'Income', 187474, 102677, 63567, 36756, 'one-off'),
  ('Service fees', 4001, 'Income', 53056, 112337, 79485, 86457, 'contract renewed'),
  ('Grants', 4002, 'Income', 12884, 171463, 187594, 61296, 'under review'),
  ('Wages', 4003, 'Expense', 105052, 41094, 167821, 142786, NULL),
  ('Rent', 4004, 'Expense', 189138, 9090, 183178, 19476, 'under review'),
  ('Utilities', 4005, 'Expense', 119942, 138095, 87121, 143065, NULL),
  ('Advertising', 4006, 'Expense', 176670, 67225, 74966, 41933, 'one-off'),
  ('Insurance', 4007, 'Expense', 39909, 64504, 14898, 107483, 'contract renewed'),
  ('Bank charges', 4008, 'Expense', 179082, 163041, 110690, 140404, 'one-off'),
  ('Depreciation', 4009, 'Expense', 17611, 87943, 42737, 60928, 'one-off');
