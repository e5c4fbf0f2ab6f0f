CREATE TABLE "School Results" (
  School TEXT,
  Borough TEXT,
  Type TEXT,
  "Number of Pupils" INTEGER,
  "Number of Teachers" INTEGER,
  "Average Class Size" REAL,
  "Average Maths Score" REAL,
  "Average Reading Score" REAL,
  "Pass Rate (%)" INTEGER,
  "Year Opened" INTEGER
);
INSERT INTO "School Results" VALUES
  ('Hillcrest', 'Whitlow', 'Primary', 740, 83, 20.48, 58.81, 86.44, 88, 1923),
  ('Oak Lane', 'Tarn', 'Secondary', 325, 107, 27.45, 59.36, 46.76, 78, 1912),
  ('Kingsway', 'Tarn', 'Secondary', 1113, 69, 27.65, 48.09, 68.46, 99, 1999),
  ('St Brannock', 'Whitlow', 'Primary', 1582, 10, 27.91, 77.54, 67.0, 57, 1904),
  ('Marsh End', 'Elmsford', 'Primary', 161, 39, 28.88, 47.68, 40.12, 53, 1982),
  ('Northgate', 'Elmsford', 'Primary', 1762, 44, 16.4, 88.84, 50.79, 63, 2008),
  ('Lark Rise', 'Tarn', 'Secondary', 716, 60, 32.51, 42.68, 73.53, 89, 1921),
  ('Weir Park', 'Elmsford', 'Secondary', 958, 101, 25.16, 60.64, 63.21, 68, 1945);
