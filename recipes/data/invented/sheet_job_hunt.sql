CREATE TABLE "Applications tracker" (
  Company TEXT,
  Role TEXT,
  Applied DATE,
  "Heard back" DATE,
  Stage TEXT,
  Via TEXT,
  "Salary (low)" INTEGER,
  "Salary (high)" INTEGER,
  "Remote?" TEXT,
  "Where" TEXT,
  "Excitement 1-5" INTEGER,
  Rounds INTEGER
);
INSERT INTO "Applications tracker" VALUES
  ('Arbor Labs', 'Senior Analyst', '2023-02-24', '2023-03-23', 'Rejected', 'Job board', 33057, 54843, 'Yes', 'Bath', 1, 2),
  ('Bluefin', 'Product Manager', '2023-07-21', '2023-08-16', 'Interview', 'Recruiter', 45802, 69864, 'No', 'Bristol', 3, 4),
  ('Cinder', 'Product Manager', '2023-08-26', '2023-08-28', 'Waiting', 'Referral', 46328, 56600, 'Yes', 'Bristol', 3, 1),
  ('Dovetail Co', 'Data Analyst', '2023-08-30', NULL, 'Rejected', 'Job board', 42428, 65448, 'No', 'Cardiff', 2, 0),
  ('Everly', 'Data Engineer', '2024-03-27', '2024-04-01', 'Waiting', 'Referral', 47603, 73882, 'Yes', 'Cardiff', 3, 1),
  ('Fathom', 'Data Analyst', '2024-09-07', '2024-09-09', 'Interview', 'Job board', 44260, 70436, 'No', 'Bath', 5, 2),
  ('Gantry', 'Data Engineer', '2024-09-28', '2024-10-22', 'Waiting', 'Recruiter', 41532, 65335, 'No', 'Bristol', 4, 2),
  ('Helix Works', 'Senior Analyst', '2024-11-01', NULL, 'Rejected', 'Job board', 39084, 76249, 'Yes', 'Cardiff', 1, 0),
  ('Inlet', 'Data Analyst', '2024-11-17', '2024-12-06', 'Offer', 'Recruiter', 48725, 68753, 'No', 'Cardiff', 5, 4),
  ('Juno Health', 'Data Engineer', '2025-04-09', '2025-04-26', 'Offer', 'Referral', 45619, 59937, 'No', 'Bath', 3, 1),
  ('Kiteworks Ltd', 'Product Manager', '2025-05-13', '2025-06-10', 'Rejected', 'Job board', 42011, 58535, 'Yes', 'Cardiff', 1, 1),
  ('Lattice Bay', 'Senior Analyst', '2025-05-30', '2025-06-16', 'Rejected', 'Referral', 46756, 65336, 'Yes', 'Bristol', 2, 4),
  ('Mosaic Nine', 'Senior Analyst', '2025-06-09', '2025-06-27', 'Interview', 'Referral', 41999, 52219, 'No', 'Bristol', 2, 1),
  ('Nettle', 'Data Analyst', '2025-06-17', '2025-06-18', 'Offer', 'Recruiter', 47749, 56796, 'Yes', 'Bath', 1, 4);
