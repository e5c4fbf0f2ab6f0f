CREATE TABLE Applicant (
  applicant_id INTEGER PRIMARY KEY,
  legal_name TEXT,
  entity_size TEXT,
  country_code TEXT
);
INSERT INTO Applicant VALUES
  (1, 'Quill Labs', 'small', 'JP'),
  (2, 'Ripple Labs', 'large', 'US'),
  (3, 'Pebble Labs', 'small', 'JP'),
  (4, 'Willow Labs', 'small', 'BR'),
  (5, 'Fable Labs', 'large', 'DE'),
  (6, 'Zephyr Labs', 'small', 'BR'),
  (7, 'Umber Labs', 'large', 'DE'),
  (8, 'Cobalt Labs', 'micro', 'BR');

CREATE TABLE Examiner (
  examiner_id INTEGER PRIMARY KEY,
  examiner_name TEXT,
  art_unit TEXT,
  supervisor_id INTEGER,
  grade INTEGER,
  FOREIGN KEY (supervisor_id) REFERENCES Examiner (examiner_id)
);
INSERT INTO Examiner VALUES
  (1, 'Farid Norvik', 'Polymers', 6, 7),
  (2, 'Lars Brisk', 'Robotics', 1, 9),
  (3, 'Rosa Dunmoor', 'Polymers', 4, 14),
  (4, 'Cleo Farrowe', 'Optics', 4, 11),
  (5, 'Dario Dunmoor', 'Robotics', 4, 13),
  (6, 'Vera Aldren', 'Optics', 3, 14),
  (7, 'Greta Wexler', 'Optics', 4, 13);

CREATE TABLE Application (
  app_no INTEGER PRIMARY KEY,
  invention_title TEXT,
  applicant_id INTEGER,
  examiner_id INTEGER,
  filing_date TEXT,
  grant_date DATE,
  claim_count INTEGER,
  parent_app INTEGER,
  FOREIGN KEY (applicant_id) REFERENCES Applicant (applicant_id),
  FOREIGN KEY (examiner_id) REFERENCES Examiner (examiner_id),
  FOREIGN KEY (parent_app) REFERENCES Application (app_no)
);
INSERT INTO Application VALUES
  (1, 'Quiet Gear', 5, 4, '2025-04-24', '2023-12-28', 33, 3),
  (2, 'Soft Gripper', 4, 5, '2023-07-01', NULL, 19, 3),
  (3, 'Solar Roof Tile', 3, 4, '2022-02-20', '2019-05-17', 30, 1),
  (4, 'Solar Valve', 3, 6, '2025-12-13', '2019-12-10', 10, 2),
  (5, 'Folding Lens', 4, 6, '2025-09-04', '2019-01-04', 16, 4);
