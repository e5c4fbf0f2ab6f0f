CREATE TABLE org (
  orgId INTEGER PRIMARY KEY,
  orgName TEXT,
  industry TEXT,
  seats INTEGER,
  renewsOn DATE
);
INSERT INTO org VALUES
  (1, 'Pinnacle Group', 'finance', 90, '2025-03-22'),
  (2, 'Dunmore Supply', 'logistics', 35, '2025-05-21'),
  (3, 'Solace Group', 'retail', 387, '2025-06-07'),
  (4, 'Pinnacle Supply', 'logistics', 239, '2025-07-17'),
  (5, 'Juniper Partners', 'finance', 342, '2025-06-14'),
  (6, 'Lumen Trading', 'finance', 111, '2025-07-14'),
  (7, 'Vantage Works', 'retail', 292, '2025-03-02'),
  (8, 'Marlin Foods', 'finance', 79, '2025-03-02'),
  (9, 'Quarry Works', 'logistics', 312, '2025-04-26'),
  (10, 'Brightway Foods', 'finance', 83, '2025-05-19'),
  (11, 'Norcott Foods', 'retail', 66, '2025-04-09'),
  (12, 'Foxglove Works', 'retail', 70, '2025-07-18'),
  (13, 'Upland Group', 'retail', 111, '2025-04-01'),
  (14, 'Alder Systems', 'logistics', 376, '2025-06-29');

CREATE TABLE learner (
  learnerId INTEGER PRIMARY KEY,
  displayName TEXT,
  orgId INTEGER REFERENCES org(orgId),
  country TEXT,
  signedUpAt TIMESTAMP,
  lastSeenAt TIMESTAMP,
  plan TEXT
);
INSERT INTO learner VALUES
  (1, 'Lucy Amadi', 7, 'Kenya', '2025-06-14 07:42:00', '2025-07-22 07:42:00', 'free'),
  (2, 'Noah Field', 1, 'Spain', '2022-11-17 10:05:00', NULL, 'free'),
  (3, 'Omar Tran', 12, 'Mexico', '2024-11-02 10:46:00', NULL, 'pro'),
  (4, 'Nora Iqbal', 7, 'Kenya', '2024-06-16 13:57:00', '2024-06-30 13:57:00', 'free'),
  (5, 'Ben Quinn', 1, 'Mexico', '2025-06-11 19:14:00', '2025-07-30 19:14:00', 'pro'),
  (6, 'Gus Petrov', 9, 'Spain', '2025-04-04 14:45:00', '2025-05-22 14:45:00', 'free'),
  (7, 'Bianca Jansen', 9, 'France', '2024-04-12 09:23:00', NULL, 'free'),
  (8, 'Uma Cho', 4, 'Spain', '2025-06-13 07:28:00', '2025-06-29 07:28:00', 'free'),
  (9, 'Zoe Rossi', 8, 'France', '2024-09-12 10:19:00', '2024-09-21 10:19:00', 'pro'),
  (10, 'Nils Horvat', 12, 'Kenya', '2025-06-06 13:45:00', '2025-06-13 13:45:00', 'pro'),
  (11, 'Jonas Novak', 4, 'France', '2025-05-25 17:21:00', NULL, 'pro'),
  (12, 'Greta Acheson', 1, 'Mexico', '2023-07-08 11:12:00', NULL, 'free'),
  (13, 'Ines Walsh', 9, 'Mexico', '2025-02-07 19:18:00', '2025-03-16 19:18:00', 'pro'),
  (14, 'Jade Moreau', 10, 'Mexico', '2023-07-08 14:59:00', NULL, 'pro');

CREATE TABLE course (
  courseId INTEGER PRIMARY KEY,
  title TEXT,
  topic TEXT,
  level TEXT,
  priceCents INTEGER,
  prerequisiteId INTEGER REFERENCES course(courseId),
  publishedOn DATE,
  mandatory INTEGER
);
INSERT INTO course VALUES
  (1, 'Excel Basics', 'tech', 'intermediate', 3300, NULL, '2025-04-20', 1),
  (2, 'Advanced Excel', 'business', 'intermediate', 6550, 1, '2025-02-19', 1),
  (3, 'Negotiation', 'compliance', 'intermediate', 19250, 1, '2023-05-30', 0),
  (4, 'Python Primer', 'business', 'beginner', 17450, 2, '2025-05-02', 0),
  (5, 'Data Privacy', 'compliance', 'beginner', 7700, 4, '2025-05-30', 0),
  (6, 'Public Speaking', 'business', 'advanced', 14150, NULL, '2025-06-13', 0),
  (7, 'Intro to SQL', 'tech', 'beginner', 15200, NULL, '2025-06-16', 1),
  (8, 'Time Management', 'tech', 'advanced', 14550, 2, '2023-05-21', 1);

CREATE TABLE lesson (
  lessonId INTEGER PRIMARY KEY,
  lessonTitle TEXT,
  courseId INTEGER REFERENCES course(courseId),
  videoSeconds INTEGER,
  isPreview INTEGER
);
INSERT INTO lesson VALUES
  (1, 'Welcome', 4, 589, 1),
  (2, 'Formulas', 4, 1727, 1),
  (3, 'Pivot tables', 5, 2089, 0),
  (4, 'Opening offers', 4, 1316, 0),
  (5, 'Loops', 7, 2109, 1),
  (6, 'Consent', 5, 610, 0),
  (7, 'Body language', 2, 1785, 1),
  (8, 'Joins', 3, 1254, 1),
  (9, 'Prioritising', 3, 1182, 0),
  (10, 'Charts', 6, 1882, 0),
  (11, 'Final quiz', 4, 1309, 1),
  (12, 'Recap', 5, 2165, 0);

CREATE TABLE enrolment (
  enrolmentId INTEGER PRIMARY KEY,
  learnerId INTEGER REFERENCES learner(learnerId),
  courseId INTEGER REFERENCES course(courseId),
  enrolledAt TIMESTAMP,
  completedAt TIMESTAMP,
  progressPct INTEGER,
  finalScore INTEGER,
  rating INTEGER,
  paidCents INTEGER
);
INSERT INTO enrolment VALUES
  (1, 13, 4, '2023-06-22 16:37:00', '2023-08-08 16:37:00', 46, 55, NULL, 600),
  (2, 2, 3, '2025-06-08 09:37:00', '2025-07-05 09:37:00', 26, 97, NULL, 17650),
  (3, 7, 1, '2025-04-20 16:20:00', '2025-06-02 16:20:00', 27, NULL, 3, 9900),
  (4, 13, 1, '2025-01-22 19:26:00', NULL, 24, 49, 2, 11550),
  (5, 3, 2, '2022-03-26 08:09:00', '2022-04-07 08:09:00', 43, 53, 4, 6500),
  (6, 1, 6, '2025-05-01 07:50:00', '2025-06-11 07:50:00', 75, 58, NULL, 10700),
  (7, 13, 4, '2022-01-14 12:29:00', '2022-02-05 12:29:00', 14, NULL, 1, 17850),
  (8, 1, 3, '2024-07-21 13:08:00', '2024-08-26 13:08:00', 45, 89, 1, 18900),
  (9, 11, 4, '2024-02-11 14:00:00', '2024-03-09 14:00:00', 4, 61, 1, 3350),
  (10, 1, 2, '2023-05-16 11:36:00', NULL, 31, NULL, NULL, 18650),
  (11, 12, 1, '2024-08-01 17:34:00', '2024-09-14 17:34:00', 19, NULL, 5, 17100),
  (12, 5, 2, '2025-06-10 13:08:00', NULL, 21, 33, 2, 10350),
  (13, 4, 1, '2023-08-10 19:54:00', '2023-09-25 19:54:00', 88, 31, 3, 2850),
  (14, 5, 3, '2023-02-22 12:07:00', '2023-03-27 12:07:00', 0, 66, 3, 5800),
  (15, 2, 4, '2023-05-30 17:26:00', '2023-06-30 17:26:00', 26, 70, 5, 10750),
  (16, 3, 6, '2025-05-21 08:49:00', '2025-07-06 08:49:00', 30, 62, NULL, 9500),
  (17, 12, 4, '2025-05-22 11:13:00', NULL, 33, 85, 2, 9050),
  (18, 9, 5, '2025-04-25 15:30:00', NULL, 45, 61, 1, 19300),
  (19, 11, 1, '2025-04-29 17:36:00', '2025-05-29 17:36:00', 82, 66, 1, 8650),
  (20, 8, 2, '2025-05-22 09:16:00', NULL, 41, 57, NULL, 12200);
