CREATE TABLE institution (
  inst_id INTEGER PRIMARY KEY,
  inst_name TEXT,
  country TEXT,
  public_sector BOOLEAN
);
INSERT INTO institution VALUES
  (1, 'Northmoor University', 'Spain', 1),
  (2, 'Calder Institute', 'Brazil', 0),
  (3, 'Westfen College', 'Ireland', 0),
  (4, 'Arden Labs', 'Ireland', 1),
  (5, 'Polytechnic of Vale', 'Canada', 0),
  (6, 'St Orla Hospital', 'Germany', 1);

CREATE TABLE researcher (
  researcher_id INTEGER PRIMARY KEY,
  given_name TEXT,
  family_name TEXT,
  inst_id INTEGER REFERENCES institution(inst_id),
  career_stage TEXT,
  h_index INTEGER,
  orcid TEXT
);
INSERT INTO researcher VALUES
  (1, 'Mira', 'Olsen', 3, 'mid', 19, 'ID651'),
  (2, 'Dana', 'Sato', 5, 'senior', 13, 'ID913'),
  (3, 'Greta', 'Fofana', 3, 'early', 54, 'ID503'),
  (4, 'Lena', 'Okoye', 1, 'senior', 6, 'ID467'),
  (5, 'Ben', 'Quinn', 1, 'early', 31, 'ID868'),
  (6, 'Jade', 'Diallo', 5, 'mid', 56, 'ID344'),
  (7, 'Jonas', 'Haddad', 1, 'senior', 3, 'ID724'),
  (8, 'Tariq', 'Moreau', 1, 'early', 34, 'ID280'),
  (9, 'Sam', 'Walsh', 1, 'mid', 66, 'ID162'),
  (10, 'Yusuf', 'Petrov', 2, 'early', 47, 'ID197'),
  (11, 'Rania', 'Jansen', 5, 'senior', 37, 'ID259'),
  (12, 'Olga', 'Vargas', 4, 'early', 50, 'ID172'),
  (13, 'Wes', 'Dunne', 1, 'mid', 62, 'ID342'),
  (14, 'Farid', 'Lindqvist', 4, 'mid', 12, 'ID806');

CREATE TABLE scheme (
  scheme_id INTEGER PRIMARY KEY,
  scheme_name TEXT,
  max_award INTEGER,
  closing_date DATE
);
INSERT INTO scheme VALUES
  (1, 'Seed Fund', 117500, '2025-06-15'),
  (2, 'Fellowship', 106700, '2025-03-14'),
  (3, 'Programme Grant', 466450, '2025-05-03'),
  (4, 'Travel Award', 298100, '2025-06-17'),
  (5, 'Equipment Call', 79300, '2025-05-27'),
  (6, 'Impact Prize', 505550, '2025-06-19');

CREATE TABLE proposal (
  proposal_id INTEGER PRIMARY KEY,
  title TEXT,
  scheme_id INTEGER REFERENCES scheme(scheme_id),
  lead_id INTEGER REFERENCES researcher(researcher_id),
  co_lead_id INTEGER REFERENCES researcher(researcher_id),
  field TEXT,
  requested INTEGER,
  awarded INTEGER,
  submitted_on DATE,
  decided_on DATE,
  decision TEXT,
  duration_months INTEGER
);
INSERT INTO proposal VALUES
  (1, 'Soil microbes', 3, 11, 9, 'biology', 367500, 127700, '2024-08-06', '2024-10-03', 'pending', 3),
  (2, 'Quiet turbines', 4, 7, 2, 'biology', 686250, 388100, '2025-06-13', '2025-10-10', 'pending', 60),
  (3, 'Sleep and memory', 5, 2, 1, 'medicine', 174450, 290300, '2025-05-05', NULL, 'declined', 47),
  (4, 'Urban heat', 2, 8, 7, 'biology', 772400, 305350, '2023-01-03', NULL, 'funded', 26),
  (5, 'Cheap sensors', 1, 8, NULL, 'medicine', 19850, 245150, '2025-01-31', NULL, 'funded', 21),
  (6, 'Coral repair', 4, 11, 6, 'engineering', 582450, 11650, '2024-12-30', '2025-03-19', 'funded', 21),
  (7, 'Safer batteries', 5, 9, 13, 'geography', 383150, 65400, '2025-06-08', '2025-08-26', 'funded', 31),
  (8, 'Rural transport', 4, 3, NULL, 'geography', 38000, NULL, '2025-04-02', '2025-06-26', 'declined', 55),
  (9, 'Soil carbon', 4, 7, 6, 'engineering', 81800, 52300, '2024-05-07', '2024-08-21', 'pending', 22),
  (10, 'Gut health', 4, 12, 5, 'medicine', 211450, 54150, '2023-03-15', '2023-07-09', 'declined', 48),
  (11, 'Flood models', 3, 2, 4, 'engineering', 704700, 382950, '2024-08-10', '2024-09-02', 'declined', 12),
  (12, 'Wool composites', 2, 13, 7, 'geography', 765000, 232550, '2025-04-03', NULL, 'pending', 11);

CREATE TABLE review (
  review_id INTEGER PRIMARY KEY,
  proposal_id INTEGER REFERENCES proposal(proposal_id),
  reviewer_name TEXT,
  invited_on DATE,
  returned_on DATE,
  score INTEGER,
  conflict_declared BOOLEAN
);
INSERT INTO review VALUES
  (1, 1, 'Keiko Quinn', '2023-12-04', '2024-01-10', 5, 1),
  (2, 2, 'Rania Fofana', '2025-03-18', NULL, 1, 1),
  (3, 8, 'Kofi Vargas', '2025-05-14', '2025-06-26', 2, 1),
  (4, 11, 'Ximena Zielinski', '2024-03-20', '2024-03-31', 2, 0),
  (5, 7, 'Carla Walsh', '2025-06-13', '2025-07-18', 1, 1),
  (6, 5, 'Jonas Reyes', '2024-08-08', NULL, 2, 0),
  (7, 10, 'Dana Sato', '2025-06-07', '2025-06-11', 2, 0),
  (8, 11, 'Nora Okoye', '2023-01-10', NULL, 4, 1),
  (9, 6, 'Greta Baptiste', '2023-08-18', NULL, 6, 0),
  (10, 2, 'Tariq Jansen', '2025-06-10', '2025-07-25', 5, 0),
  (11, 9, 'Pablo Gill', '2025-04-09', '2025-05-06', 3, 1),
  (12, 11, 'Farid Haddad', '2024-03-21', '2024-03-28', 3, 0),
  (13, 9, 'Uma Moreau', '2021-10-11', NULL, 5, 1),
  (14, 7, 'Vera Diallo', '2024-09-15', NULL, 3, 0),
  (15, 8, 'Nils Horvat', '2025-01-20', NULL, 5, 1),
  (16, 11, 'Mona Novak', '2022-03-09', '2022-03-28', 6, 0),
  (17, 3, 'Amara Brandt', '2025-06-12', NULL, 1, 1),
  (18, 10, 'Ben Kemp', '2025-03-04', '2025-03-20', 5, 0),
  (19, 2, 'Bianca Mbeki', '2021-10-02', NULL, 6, 0),
  (20, 10, 'Gus Cho', '2022-04-27', '2022-06-02', 6, 1);

CREATE TABLE payment (
  payment_id INTEGER PRIMARY KEY,
  proposal_id INTEGER REFERENCES proposal(proposal_id),
  paid_on DATE,
  amount INTEGER,
  cost_head TEXT
);
INSERT INTO payment VALUES
  (1, 8, '2024-08-06', 57800, 'salaries'),
  (2, 10, '2024-12-07', 18250, 'equipment'),
  (3, 2, '2025-06-11', 88500, 'equipment'),
  (4, 11, '2025-02-18', 57200, 'equipment'),
  (5, 8, '2023-08-29', 50550, 'travel'),
  (6, 8, '2025-05-03', 84850, 'salaries'),
  (7, 4, '2024-06-10', 12000, 'travel'),
  (8, 7, '2024-06-30', 52100, 'salaries'),
  (9, 7, '2024-09-24', 81800, 'travel'),
  (10, 6, '2022-03-08', 3250, 'salaries'),
  (11, 2, '2022-05-09', 39350, 'salaries'),
  (12, 3, '2025-04-21', 40100, 'salaries'),
  (13, 2, '2025-04-13', 76500, 'salaries'),
  (14, 3, '2025-04-14', 11500, 'equipment'),
  (15, 10, '2025-01-25', 67900, 'equipment'),
  (16, 10, '2025-05-15', 57700, 'travel'),
  (17, 7, '2025-01-11', 13750, 'equipment'),
  (18, 11, '2024-06-26', 47100, 'travel'),
  (19, 3, '2022-01-06', 20300, 'travel'),
  (20, 7, '2025-04-17', 24350, 'equipment');
