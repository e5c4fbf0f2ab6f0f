CREATE TABLE "Y9 Science marks" (
  Pupil TEXT,
  "Set" TEXT,
  "Test 1 (/50)" INTEGER,
  "Test 2 (/50)" INTEGER,
  "Practical (/20)" INTEGER,
  "Exam %" INTEGER,
  Grade TEXT,
  "HW missed" INTEGER,
  "Att. %" REAL,
  "Extra time" TEXT
);
INSERT INTO "Y9 Science marks" VALUES
  ('Aisha K', 'Red', 33, 31, 17, 37, 'Merit', 6, 84.9, 'Y'),
  ('Bruno T', 'Red', 29, 31, 14, 80, 'Distinction', 0, 91.3, 'N'),
  ('Chen W', 'Green', 24, 46, 13, 96, 'Fail', 7, 91.1, 'N'),
  ('Daisy M', 'Blue', 40, 20, NULL, 56, 'Pass', 1, 72.6, 'N'),
  ('Emil R', 'Green', 47, 33, 20, 44, 'Fail', 6, 80.8, 'N'),
  ('Farah S', 'Green', 37, 47, 16, 36, 'Fail', 0, 95.2, 'N'),
  ('George L', 'Red', 42, 44, 12, 79, 'Merit', 5, 87.5, 'Y'),
  ('Holly P', 'Blue', 32, 27, 13, 82, 'Distinction', 7, 90.7, 'N'),
  ('Idris B', 'Green', 16, 17, NULL, 37, 'Pass', 6, 89.0, 'N'),
  ('Jade N', 'Blue', 50, 35, 10, 49, 'Distinction', 0, 75.9, 'N'),
  ('Kai O', 'Red', 23, 42, 14, 65, 'Merit', 4, 72.5, 'Y'),
  ('Lotte V', 'Blue', 16, 24, 7, 83, 'Pass', 6, 89.4, 'N');
