CREATE TABLE supporter (
  supporter_id INTEGER PRIMARY KEY,
  first_nm TEXT,
  last_nm TEXT,
  city TEXT,
  email TEXT,
  joined_dt DATE,
  gift_aid_yn TEXT,
  introduced_by INTEGER REFERENCES supporter(supporter_id),
  kind TEXT
);
INSERT INTO supporter VALUES
  (1, 'Edith', 'Lowe', 'Perth', 'edith.lowe@example.com', '2025-05-10', 'N', NULL, 'patron'),
  (2, 'Martin', 'Shaw', 'Cardiff', 'martin.shaw@mail.example', '2025-04-24', 'Y', 1, 'trustee'),
  (3, 'Amara', 'Dunne', 'Cardiff', 'amara.dunne@mail.example', '2025-02-12', 'Y', 1, 'patron'),
  (4, 'Vera', 'Ueda', 'Porto', NULL, '2023-08-02', 'Y', 2, 'individual'),
  (5, 'Jade', 'Zielinski', 'Bristol', NULL, '2024-01-06', 'N', 2, 'trustee'),
  (6, 'Ben', 'Sato', 'Bristol', 'ben.sato@example.org', '2025-06-09', 'N', NULL, 'trustee'),
  (7, 'Rania', 'Yilmaz', 'Bristol', 'rania.yilmaz@mail.example', '2025-05-24', 'N', 4, 'individual'),
  (8, 'Dana', 'Vargas', 'Perth', 'dana.vargas@example.org', '2025-01-14', 'N', 2, 'individual'),
  (9, 'Dev', 'Horvat', 'Porto', 'dev.horvat@mail.example', '2023-06-08', 'Y', 3, 'patron'),
  (10, 'Marco', 'Pike', 'Perth', 'marco.pike@example.com', '2024-04-19', 'N', NULL, 'trustee'),
  (11, 'Chidi', 'Fofana', 'Bristol', NULL, '2024-08-05', 'Y', 2, 'individual'),
  (12, 'Fiona', 'Costa', 'Bristol', 'fiona.costa@example.org', '2024-06-03', 'Y', 1, 'patron'),
  (13, 'Liam', 'Haddad', 'Cardiff', 'liam.haddad@mail.example', '2025-05-15', 'Y', 4, 'individual'),
  (14, 'Emil', 'Rossi', 'Bristol', 'emil.rossi@mail.example', '2025-03-28', 'N', 3, 'patron');

CREATE TABLE appeal (
  appeal_id INTEGER PRIMARY KEY,
  appeal_nm TEXT,
  target_amt INTEGER,
  launch_dt DATE,
  close_dt DATE
);
INSERT INTO appeal VALUES
  (1, 'Clean Banks', 66250, '2025-01-01', '2025-01-14'),
  (2, 'Otter Watch', 25950, '2025-06-18', '2025-09-05'),
  (3, 'Winter Floods', 25600, '2024-09-05', '2024-10-23'),
  (4, 'Salmon Run', 12750, '2024-05-04', '2024-05-11'),
  (5, 'Wetland Fund', 66950, '2025-05-25', '2025-06-23'),
  (6, 'Schools Outreach', 21850, '2025-05-29', '2025-08-12'),
  (7, 'Weir Removal', 24350, '2023-11-09', '2024-02-13');

CREATE TABLE gift (
  gift_id INTEGER PRIMARY KEY,
  supporter_id INTEGER REFERENCES supporter(supporter_id),
  appeal_id INTEGER REFERENCES appeal(appeal_id),
  gift_dt DATE,
  amt REAL,
  channel TEXT,
  recurring BOOLEAN,
  fee_amt REAL
);
INSERT INTO gift VALUES
  (1, 8, 4, '2024-03-20', 406.85, 'post', 0, 2.14),
  (2, 11, 2, '2024-06-26', 2075.57, 'web', 1, 1.24),
  (3, 2, 6, '2024-08-08', 1806.49, 'street', 1, 4.72),
  (4, 11, 6, '2024-10-11', 418.94, 'post', 0, 1.92),
  (5, 3, 3, '2025-03-31', 211.97, 'post', 1, 4.6),
  (6, 7, 5, '2025-02-14', 236.37, 'street', 1, 1.07),
  (7, 1, 6, '2025-06-05', 1755.91, 'web', 0, 2.07),
  (8, 2, 3, '2024-03-15', 279.86, 'web', 1, 3.0),
  (9, 5, 3, '2025-06-17', 285.84, 'web', 1, 2.59),
  (10, 1, 6, '2025-03-11', 579.65, 'web', 0, 2.15),
  (11, 6, 2, '2025-06-16', 5.85, 'phone', 1, 3.51),
  (12, 7, 1, '2025-04-24', 2292.77, 'phone', 1, 2.05),
  (13, 8, 2, '2024-12-26', 1774.39, 'street', 0, 2.9),
  (14, 7, 5, '2025-02-11', 2155.27, 'post', 1, 4.28),
  (15, 2, 6, '2025-02-26', 1433.37, 'post', 0, 3.61),
  (16, 11, 4, '2024-11-14', 2284.33, 'street', 0, 4.47),
  (17, 8, 6, '2023-06-27', 1875.17, 'street', 0, 2.97),
  (18, 8, 1, '2025-04-19', 1529.59, 'phone', 0, 2.8),
  (19, 7, 1, '2025-06-01', 886.33, 'phone', 0, 4.42),
  (20, 1, 2, '2025-03-08', 1799.17, 'phone', 1, 1.96);

CREATE TABLE work_party (
  party_id INTEGER PRIMARY KEY,
  location TEXT,
  held_dt DATE,
  activity TEXT,
  waste_kg INTEGER,
  trees_planted INTEGER,
  rained_off BOOLEAN
);
INSERT INTO work_party VALUES
  (1, 'Mill Race', '2025-05-17', 'litter pick', 117, 130, 1),
  (2, 'Heron Reach', '2025-05-26', 'survey', 139, 248, 1),
  (3, 'Long Meadow', '2022-07-20', 'litter pick', 48, 70, 0),
  (4, 'Stony Ford', '2025-06-15', 'planting', 62, 98, 1),
  (5, 'Alder Carr', '2025-06-13', 'survey', 187, 15, 0),
  (6, 'Eel Bridge', '2025-05-11', 'planting', 328, 199, 0),
  (7, 'Town Quay', '2025-06-06', 'litter pick', 389, 67, 0);

CREATE TABLE attendance (
  attendance_id INTEGER PRIMARY KEY,
  party_id INTEGER REFERENCES work_party(party_id),
  supporter_id INTEGER REFERENCES supporter(supporter_id),
  hrs REAL,
  first_aider BOOLEAN
);
INSERT INTO attendance VALUES
  (1, 5, 12, 5.55, 1),
  (2, 5, 2, 2.61, 0),
  (3, 4, 9, 3.74, 0),
  (4, 4, 10, 6.66, 0),
  (5, 1, 7, 2.72, 0),
  (6, 6, 8, 3.35, 1),
  (7, 3, 7, 1.13, 1),
  (8, 3, 7, 2.01, 1),
  (9, 5, 12, 1.01, 1),
  (10, 2, 3, 1.82, 0),
  (11, 1, 7, 1.73, 1),
  (12, 5, 5, 6.5, 1),
  (13, 5, 7, 1.62, 1),
  (14, 2, 2, 6.59, 1),
  (15, 1, 11, 1.55, 0),
  (16, 6, 6, 4.27, 0),
  (17, 3, 8, 2.7, 0),
  (18, 4, 2, 4.39, 0),
  (19, 1, 8, 3.1, 0),
  (20, 4, 3, 2.88, 1);
