CREATE TABLE recruiters (
  id INTEGER PRIMARY KEY,
  name TEXT,
  office TEXT,
  is_external BOOLEAN
);
INSERT INTO recruiters VALUES
  (1, 'Vera Brandt', 'Dublin', 0),
  (2, 'Chidi Okoye', 'Lyon', 0),
  (3, 'Ben Abbott', 'Dublin', 1),
  (4, 'Sam Costa', 'Lyon', 0),
  (5, 'Elif Baptiste', 'Dublin', 1),
  (6, 'Ines Zielinski', 'Tampa', 1),
  (7, 'Rania Tran', 'Tampa', 0),
  (8, 'Farid Sato', 'Perth', 1),
  (9, 'Dana Kemp', 'Perth', 1),
  (10, 'Olga Moreau', 'Lyon', 0),
  (11, 'Emil Diallo', 'Perth', 0),
  (12, 'Ivan Kaur', 'Tampa', 0),
  (13, 'Nora Lindqvist', 'Lyon', 1),
  (14, 'Ximena Iqbal', 'Dublin', 1);

CREATE TABLE openings (
  id INTEGER PRIMARY KEY,
  title TEXT,
  team TEXT,
  recruiter_id INTEGER REFERENCES recruiters(id),
  salary_min INTEGER,
  salary_max INTEGER,
  posted_on DATE,
  filled_on DATE,
  remote_ok BOOLEAN
);
INSERT INTO openings VALUES
  (1, 'Data Engineer', 'Commercial', 8, 45150, 70650, '2023-11-27', '2024-01-28', 1),
  (2, 'Sales Lead', 'Commercial', 1, 47100, 62700, '2025-04-30', NULL, 0),
  (3, 'Office Manager', 'Tech', 9, 39950, 97350, '2025-06-09', '2025-06-28', 0),
  (4, 'QA Tester', 'Tech', 3, 41750, 107500, '2025-05-15', NULL, 1),
  (5, 'Legal Counsel', 'Tech', 12, 33900, 90800, '2023-06-22', '2023-07-23', 0),
  (6, 'Product Designer', 'Operations', 9, 30500, 100450, '2025-01-28', '2025-03-27', 1),
  (7, 'Site Engineer', 'Operations', 10, 46450, 90300, '2025-06-02', NULL, 1),
  (8, 'Payroll Clerk', 'Commercial', 9, 34150, 84800, '2024-06-23', '2024-07-01', 0);

CREATE TABLE candidates (
  id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  city TEXT,
  years_experience INTEGER,
  expected_salary INTEGER,
  notice_weeks INTEGER,
  referred_by INTEGER REFERENCES candidates(id),
  email TEXT,
  needs_visa BOOLEAN
);
INSERT INTO candidates VALUES
  (1, 'Tess', 'Novak', 'Lyon', 4, 29150, 8, NULL, 'tess.novak@example.com', 0),
  (2, 'Omar', 'Diaz', 'Glasgow', 3, 117700, 4, 1, 'omar.diaz@mail.example', 1),
  (3, 'Gus', 'Moreau', 'Lyon', 12, 106500, 12, 1, 'gus.moreau@mail.example', 1),
  (4, 'Dev', 'Iqbal', 'Austin', 2, 49500, 2, 2, 'dev.iqbal@example.org', 0),
  (5, 'Jonas', 'Jansen', 'Glasgow', 17, 43500, 5, NULL, 'jonas.jansen@example.com', 0),
  (6, 'Fiona', 'Mbeki', 'Austin', 4, 109550, 12, 4, 'fiona.mbeki@mail.example', 0),
  (7, 'Farid', 'Yilmaz', 'Lyon', 2, 88100, 2, 1, 'farid.yilmaz@example.com', 1),
  (8, 'Ben', 'Tran', 'Denver', 15, 68350, 11, 1, 'ben.tran@mail.example', 0),
  (9, 'Omar', 'Ferreira', 'Glasgow', 6, 117950, 10, NULL, 'omar.ferreira@mail.example', 1),
  (10, 'Tariq', 'Dunne', 'Denver', 20, 96300, 6, 1, 'tariq.dunne@example.com', 0),
  (11, 'Hana', 'Quinn', 'Austin', 3, 44750, 2, NULL, 'hana.quinn@mail.example', 0),
  (12, 'Marco', 'Pike', 'Denver', 2, 36550, 0, 4, 'marco.pike@example.org', 1),
  (13, 'Wes', 'Brandt', 'Denver', 3, 46800, 5, NULL, 'wes.brandt@mail.example', 1),
  (14, 'Vera', 'Costa', 'Austin', 10, 95650, 0, 2, 'vera.costa@example.org', 1);

CREATE TABLE applications (
  id INTEGER PRIMARY KEY,
  candidate_id INTEGER REFERENCES candidates(id),
  opening_id INTEGER REFERENCES openings(id),
  applied_on DATE,
  source TEXT,
  stage TEXT
);
INSERT INTO applications VALUES
  (1, 4, 7, '2025-03-16', 'referral', 'screening'),
  (2, 3, 5, '2023-01-03', 'careers page', 'withdrawn'),
  (3, 7, 2, '2023-06-01', 'referral', 'interview'),
  (4, 8, 1, '2025-04-02', 'headhunt', 'offer'),
  (5, 3, 6, '2025-04-12', 'headhunt', 'hired'),
  (6, 4, 2, '2024-01-08', 'careers page', 'withdrawn'),
  (7, 1, 5, '2025-04-11', 'job board', 'screening'),
  (8, 9, 5, '2024-04-02', 'careers page', 'rejected'),
  (9, 4, 7, '2025-02-24', 'headhunt', 'interview'),
  (10, 4, 1, '2024-08-21', 'job board', 'hired'),
  (11, 2, 2, '2025-06-10', 'referral', 'screening'),
  (12, 10, 6, '2025-06-12', 'careers page', 'interview'),
  (13, 1, 1, '2024-03-11', 'careers page', 'hired'),
  (14, 12, 2, '2023-11-26', 'job board', 'interview'),
  (15, 8, 3, '2024-06-15', 'referral', 'screening'),
  (16, 5, 2, '2025-03-24', 'headhunt', 'rejected'),
  (17, 10, 5, '2025-06-11', 'referral', 'offer'),
  (18, 5, 2, '2024-11-19', 'job board', 'offer'),
  (19, 12, 4, '2025-06-13', 'job board', 'withdrawn'),
  (20, 11, 2, '2025-06-17', 'headhunt', 'rejected');

CREATE TABLE interviews (
  id INTEGER PRIMARY KEY,
  application_id INTEGER REFERENCES applications(id),
  interviewer TEXT,
  held_at DATETIME,
  duration_min INTEGER,
  format TEXT,
  score INTEGER,
  no_show BOOLEAN
);
INSERT INTO interviews VALUES
  (1, 7, 'Gail Turner', '2025-06-15 08:05:00', 56, 'onsite', NULL, 1),
  (2, 2, 'Uma Quinn', '2021-06-11 18:21:00', 69, 'video', 6, 1),
  (3, 16, 'Lena Ferreira', '2025-02-25 09:54:00', 98, 'video', 1, 1),
  (4, 15, 'Fiona Sato', '2025-05-31 17:29:00', 43, 'onsite', NULL, 1),
  (5, 10, 'Ximena Acheson', '2025-03-04 18:12:00', 59, 'phone', 6, 0),
  (6, 9, 'Jonas Moreau', '2025-06-13 11:52:00', 110, 'phone', 6, 0),
  (7, 6, 'Emil Ueda', '2025-06-16 14:51:00', 54, 'video', 4, 1),
  (8, 8, 'Carla Brandt', '2025-05-11 09:24:00', 100, 'phone', NULL, 1),
  (9, 18, 'Vera Jansen', '2025-06-04 11:14:00', 77, 'onsite', 5, 0),
  (10, 18, 'Bianca Reyes', '2025-06-15 10:47:00', 102, 'onsite', 1, 1),
  (11, 10, 'Amara Eriksen', '2025-01-17 14:29:00', 36, 'onsite', 5, 1),
  (12, 3, 'Nils Cho', '2024-01-05 12:05:00', 50, 'phone', 5, 1),
  (13, 17, 'Ivan Vargas', '2025-03-10 08:14:00', 71, 'video', 10, 0),
  (14, 14, 'Liam Diallo', '2024-02-21 08:36:00', 62, 'phone', 1, 0),
  (15, 16, 'Ben Petrov', '2024-01-30 10:34:00', 84, 'onsite', 2, 0),
  (16, 9, 'Chidi Pike', '2025-05-23 07:08:00', 28, 'video', 8, 0),
  (17, 1, 'Greta Lindqvist', '2025-01-05 15:54:00', 91, 'video', 10, 0),
  (18, 10, 'Dev Rossi', '2024-10-21 17:07:00', 32, 'phone', 10, 0),
  (19, 7, 'Elif Yilmaz', '2024-08-01 13:57:00', 21, 'onsite', 6, 0),
  (20, 12, 'Hana Walsh', '2025-06-14 18:19:00', 91, 'video', NULL, 1);
