CREATE TABLE "Survey Responses" (
  "Respondent ID" INTEGER PRIMARY KEY,
  Team TEXT,
  "Work Mode" TEXT,
  "Tenure (years)" INTEGER,
  "Engagement Score" INTEGER,
  "Manager Score" INTEGER,
  "Commute (min)" INTEGER,
  "Would Recommend" TEXT,
  Comment TEXT,
  Submitted DATE
);
INSERT INTO "Survey Responses" VALUES
  (1, 'Growth', 'Remote', 9, 8, 10, 39, 'Yes', 'More training please', '2024-04-26'),
  (2, 'Support', 'Office', 16, 8, 3, 30, 'Yes', 'Pay is fair', '2024-05-12'),
  (3, 'Platform', 'Office', 2, 5, 5, 46, 'No', 'Too many meetings', '2021-03-25'),
  (4, 'People', 'Hybrid', 20, 4, 5, 80, 'No', NULL, '2023-06-06');
