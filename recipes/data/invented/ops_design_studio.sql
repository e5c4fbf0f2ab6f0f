CREATE TABLE clients (
  id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT,
  sector TEXT,
  since DATE
);
INSERT INTO clients VALUES
  (1, 'Solace Media', 'Spain', 'banking', '2024-12-14'),
  (2, 'Tidewater Group', 'Japan', 'travel', '2024-07-06'),
  (3, 'Oakhill Group', 'Norway', 'fashion', '2025-02-28'),
  (4, 'Norcott Systems', 'Spain', 'banking', '2021-11-26'),
  (5, 'Everly Labs', 'Japan', 'banking', '2025-05-17'),
  (6, 'Pinnacle Holdings', 'Norway', 'fashion', '2024-05-16'),
  (7, 'Harlow Group', 'Brazil', 'charity', '2025-04-06'),
  (8, 'Westby Supply', 'Brazil', 'charity', '2024-06-02'),
  (9, 'Dunmore Systems', 'Norway', 'banking', '2025-04-20'),
  (10, 'Marlin Partners', 'Brazil', 'travel', '2025-05-12'),
  (11, 'Cobalt Foods', 'Spain', 'fashion', '2024-02-26'),
  (12, 'Granite Systems', 'Japan', 'fashion', '2025-06-14'),
  (13, 'Kestrel Media', 'Spain', 'charity', '2025-04-27'),
  (14, 'Ironwood Supply', 'Japan', 'travel', '2025-04-28');

CREATE TABLE staff (
  id INTEGER PRIMARY KEY,
  name TEXT,
  discipline TEXT,
  hourly_rate INTEGER,
  mentor_id INTEGER REFERENCES staff(id),
  freelance BOOLEAN,
  office TEXT
);
INSERT INTO staff VALUES
  (1, 'Nadia Karim', 'design', 111, NULL, 1, 'Leipzig'),
  (2, 'Theo Grant', 'strategy', 125, 1, 0, 'Leipzig'),
  (3, 'Wes Lindqvist', 'motion', 176, 2, 1, 'Leeds'),
  (4, 'Elif Dunne', 'motion', 168, 2, 1, 'Leeds'),
  (5, 'Olga Costa', 'design', 101, 2, 0, 'Porto'),
  (6, 'Fiona Haddad', 'motion', 113, 1, 1, 'Leeds'),
  (7, 'Bianca Nunez', 'strategy', 77, 1, 0, 'Porto'),
  (8, 'Aidan Novak', 'design', 45, 3, 1, 'Porto'),
  (9, 'Dana Fofana', 'copy', 147, 3, 1, 'Austin'),
  (10, 'Zoe Petrov', 'copy', 70, 4, 0, 'Austin'),
  (11, 'Sam Horvat', 'copy', 127, 2, 0, 'Austin'),
  (12, 'Dev Kemp', 'design', 80, 2, 1, 'Porto'),
  (13, 'Marco Quinn', 'copy', 79, 1, 0, 'Leipzig'),
  (14, 'Ximena Diallo', 'strategy', 128, 3, 0, 'Leipzig');

CREATE TABLE projects (
  id INTEGER PRIMARY KEY,
  name TEXT,
  client_id INTEGER REFERENCES clients(id),
  budget INTEGER,
  kickoff DATE,
  deadline DATE,
  delivered DATE,
  stage TEXT,
  fixed_fee BOOLEAN
);
INSERT INTO projects VALUES
  (1, 'Atlas', 7, 53050, '2025-04-08', '2025-06-02', NULL, 'paused', 1),
  (2, 'Bloom', 5, 102850, '2025-05-13', '2025-06-26', NULL, 'pitch', 1),
  (3, 'Compass', 10, 140150, '2025-04-18', '2025-07-20', '2025-07-09', 'live', 0),
  (4, 'Drift', 2, 137100, '2025-06-14', '2025-08-04', '2025-07-10', 'done', 0),
  (5, 'Ember', 10, 84800, '2025-03-14', '2025-06-18', NULL, 'done', 0),
  (6, 'Fjord', 10, 53000, '2023-01-03', '2023-03-14', '2023-04-17', 'pitch', 0),
  (7, 'Glow', 13, 141950, '2025-04-23', '2025-06-15', '2025-06-26', 'pitch', 0),
  (8, 'Harvest', 6, 63000, '2024-06-26', '2024-09-10', NULL, 'live', 1),
  (9, 'Indigo', 1, 155850, '2023-10-29', '2023-12-01', '2024-01-15', 'paused', 1);

CREATE TABLE tasks (
  id INTEGER PRIMARY KEY,
  title TEXT,
  project_id INTEGER REFERENCES projects(id),
  parent_task INTEGER REFERENCES tasks(id),
  estimate_hours INTEGER,
  due DATE,
  completed BOOLEAN,
  priority INTEGER
);
INSERT INTO tasks VALUES
  (1, 'Moodboard', 3, NULL, 50, '2025-04-15', 0, 2),
  (2, 'Logo concepts', 2, 1, 51, '2025-07-05', 1, 1),
  (3, 'Tone of voice', 1, 2, 6, '2025-04-25', 0, 2),
  (4, 'Storyboard', 6, 3, 73, '2025-04-08', 0, 1),
  (5, 'Site map', 2, NULL, 30, '2025-05-05', 1, 1),
  (6, 'Brand book', 3, 3, 66, '2025-03-10', 0, 1),
  (7, 'Launch film', 7, 2, 53, '2025-04-27', 0, 1),
  (8, 'Icon set', 7, NULL, 71, '2025-05-23', 0, 4),
  (9, 'Print proof', 5, 1, 6, '2025-06-03', 1, 1),
  (10, 'Logo rollout', 8, 3, 55, '2025-06-23', 1, 3),
  (11, 'User interviews', 2, NULL, 72, '2025-06-15', 1, 3);

CREATE TABLE time_entries (
  id INTEGER PRIMARY KEY,
  task_id INTEGER REFERENCES tasks(id),
  staff_id INTEGER REFERENCES staff(id),
  worked_on DATE,
  hours REAL,
  billable BOOLEAN
);
INSERT INTO time_entries VALUES
  (1, 9, 4, '2023-10-28', 5.05, 1),
  (2, 6, 9, '2024-05-23', 3.97, 1),
  (3, 1, 7, '2023-08-22', 4.32, 1),
  (4, 6, 3, '2023-10-17', 1.75, 1),
  (5, 8, 5, '2025-06-11', 3.67, 1),
  (6, 7, 2, '2024-08-04', 3.8, 1),
  (7, 9, 9, '2025-02-12', 8.38, 0),
  (8, 8, 2, '2025-05-05', 7.38, 1),
  (9, 2, 1, '2025-04-08', 2.76, 0),
  (10, 2, 3, '2025-05-14', 6.18, 0),
  (11, 6, 6, '2025-05-21', 8.42, 1),
  (12, 8, 5, '2025-06-09', 8.89, 1),
  (13, 1, 13, '2025-05-22', 8.25, 0),
  (14, 10, 3, '2025-05-09', 1.85, 1),
  (15, 5, 10, '2024-07-18', 1.95, 0),
  (16, 10, 7, '2025-06-10', 0.63, 0),
  (17, 6, 5, '2023-07-10', 2.87, 0),
  (18, 4, 7, '2025-02-17', 5.13, 0),
  (19, 1, 11, '2025-05-17', 5.85, 0),
  (20, 4, 10, '2025-04-14', 8.74, 0);

CREATE TABLE expenses (
  id INTEGER PRIMARY KEY,
  project_id INTEGER REFERENCES projects(id),
  spent_on DATE,
  category TEXT,
  amount REAL,
  recharged BOOLEAN
);
INSERT INTO expenses VALUES
  (1, 7, '2025-05-10', 'travel', 1198.7, 0),
  (2, 3, '2025-03-30', 'photography', 1742.79, 1),
  (3, 2, '2025-06-10', 'photography', 2797.35, 1),
  (4, 8, '2024-10-26', 'fonts', 1274.83, 1),
  (5, 6, '2025-01-05', 'travel', 1221.66, 1),
  (6, 7, '2025-05-03', 'fonts', 2296.86, 0),
  (7, 8, '2025-04-10', 'photography', 781.23, 1),
  (8, 3, '2025-02-20', 'printing', 98.12, 1),
  (9, 6, '2025-04-14', 'travel', 1281.21, 1),
  (10, 8, '2024-08-25', 'travel', 1626.36, 0),
  (11, 1, '2025-06-16', 'travel', 2862.32, 0),
  (12, 2, '2023-06-17', 'printing', 1814.4, 1),
  (13, 8, '2025-05-09', 'printing', 934.33, 1),
  (14, 5, '2025-05-18', 'photography', 1934.67, 1),
  (15, 3, '2022-09-17', 'printing', 2801.0, 0),
  (16, 7, '2024-12-16', 'fonts', 2246.15, 0),
  (17, 8, '2025-05-10', 'printing', 465.04, 0),
  (18, 6, '2025-06-10', 'fonts', 1567.37, 0),
  (19, 2, '2025-01-13', 'photography', 430.63, 0),
  (20, 2, '2025-06-10', 'fonts', 2542.98, 0);
