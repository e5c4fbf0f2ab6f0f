CREATE TABLE "Rota totals" (
  Volunteer TEXT,
  Team TEXT,
  "Wk 1" INTEGER,
  "Wk 2" INTEGER,
  "Wk 3" INTEGER,
  "Wk 4" INTEGER,
  "Tot hrs" INTEGER,
  Pledged INTEGER,
  Since INTEGER,
  "DBS ok" TEXT,
  "First aider" TEXT,
  "Mileage claimed" INTEGER
);
INSERT INTO "Rota totals" VALUES
  ('Abi Cross', 'Kitchen', 5, 1, 11, 13, 30, 20, 2024, 'Y', 'N', 94),
  ('Bram Holt', 'Kitchen', 3, 14, 3, 6, 26, 20, 2022, 'Y', 'Y', 54),
  ('Cath Innes', 'Front desk', 10, 3, 3, 4, 20, 10, 2019, 'Y', 'N', NULL),
  ('Dara Joyce', 'Driving', 9, 13, 2, 4, 28, 20, 2016, 'Y', 'Y', 50),
  ('Emre Kaya', 'Front desk', 14, 2, 10, 0, 26, 30, 2016, 'N', 'Y', NULL),
  ('Fran Lyle', 'Driving', 3, 14, 13, 0, 30, 10, 2024, 'N', 'N', 7),
  ('Gita Menon', 'Kitchen', 1, 1, 5, 6, 13, 20, 2019, 'Y', 'N', 3),
  ('Huw Nash', 'Front desk', 8, 12, 3, 13, 36, 30, 2022, 'Y', 'N', 147),
  ('Isa Ortiz', 'Driving', 14, 11, 5, 14, 44, 30, 2022, 'Y', 'N', 85),
  ('Jed Pell', 'Kitchen', 3, 10, 13, 14, 40, 10, 2016, 'N', 'Y', 7),
  ('Kath Quinn', 'Driving', 1, 4, 11, 11, 27, 10, 2019, 'Y', 'N', 3);
