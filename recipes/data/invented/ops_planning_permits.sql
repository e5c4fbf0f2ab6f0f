CREATE TABLE officer (
  id INTEGER PRIMARY KEY,
  name TEXT,
  grade TEXT,
  line_manager INTEGER REFERENCES officer(id),
  part_time INTEGER
);
INSERT INTO officer VALUES
  (1, 'Kit Barnes', 'chief', NULL, 1),
  (2, 'Sam Acheson', 'chief', 1, 1),
  (3, 'Carla Horvat', 'chief', 1, 0),
  (4, 'Liam Petrov', 'assistant', 1, 0),
  (5, 'Ines Iqbal', 'senior', 1, 1),
  (6, 'Hana Abbott', 'assistant', 2, 1),
  (7, 'Jonas Pike', 'assistant', 4, 0),
  (8, 'Jade Fofana', 'senior', 4, 0),
  (9, 'Elif Moreau', 'senior', 2, 1),
  (10, 'Emil Gill', 'senior', 4, 1),
  (11, 'Keiko Walsh', 'chief', 1, 0),
  (12, 'Dana Lindqvist', 'assistant', 2, 0),
  (13, 'Vera Reyes', 'senior', 3, 1),
  (14, 'Nora Quinn', 'assistant', 1, 0);

CREATE TABLE parish (
  id INTEGER PRIMARY KEY,
  name TEXT,
  households INTEGER,
  conservation_area INTEGER
);
INSERT INTO parish VALUES
  (1, 'Ashby', 4750, 0),
  (2, 'Bramley', 1150, 1),
  (3, 'Coldwell', 1850, 0),
  (4, 'Denholm', 5700, 0),
  (5, 'Eversley', 4750, 1),
  (6, 'Foxton', 3000, 0),
  (7, 'Garsdale', 3050, 1);

CREATE TABLE applicant (
  id INTEGER PRIMARY KEY,
  name TEXT,
  kind TEXT,
  town TEXT
);
INSERT INTO applicant VALUES
  (1, 'Oakhill Holdings', 'homeowner', 'Austin'),
  (2, 'Quarry Labs', 'homeowner', 'Bristol'),
  (3, 'Norcott Holdings', 'developer', 'Austin'),
  (4, 'Cobalt Trading', 'developer', 'Bristol'),
  (5, 'Upland Foods', 'developer', 'Bristol'),
  (6, 'Westby Holdings', 'farm', 'Bristol'),
  (7, 'Harlow Group', 'developer', 'Bristol'),
  (8, 'Yarrow Holdings', 'homeowner', 'Austin'),
  (9, 'Alder Works', 'farm', 'Cardiff'),
  (10, 'Tidewater Trading', 'homeowner', 'Cardiff'),
  (11, 'Everly Works', 'developer', 'Cardiff'),
  (12, 'Dunmore Labs', 'farm', 'Austin'),
  (13, 'Redfern Holdings', 'homeowner', 'Cardiff'),
  (14, 'Vantage Trading', 'farm', 'Austin');

CREATE TABLE application (
  id INTEGER PRIMARY KEY,
  ref TEXT,
  applicant_id INTEGER REFERENCES applicant(id),
  parish_id INTEGER REFERENCES parish(id),
  case_officer INTEGER REFERENCES officer(id),
  proposal TEXT,
  received DATE,
  target_date DATE,
  decided DATE,
  outcome TEXT,
  fee INTEGER,
  site_area_m2 INTEGER,
  homes INTEGER
);
INSERT INTO application VALUES
  (1, 'PL240', 7, 6, 9, 'new dwelling', '2025-02-26', '2025-03-28', '2025-04-26', 'granted', 7400, 2640, 5),
  (2, 'PL515', 10, 6, 3, 'solar array', '2022-04-23', '2022-06-06', '2022-07-06', NULL, 5550, 5540, 7),
  (3, 'PL835', 10, 1, 13, 'change of use', '2025-06-16', '2025-07-12', '2025-09-28', 'refused', 4300, 10840, 26),
  (4, 'PL196', 7, 6, 7, 'change of use', '2025-05-21', '2025-05-26', '2025-07-24', NULL, 4700, 13540, 57),
  (5, 'PL244', 8, 4, 3, 'solar array', '2025-04-05', '2025-04-24', NULL, NULL, 1800, 14690, 14),
  (6, 'PL426', 5, 3, 13, 'new dwelling', '2025-04-28', '2025-06-09', '2025-08-13', 'withdrawn', 4850, 23240, 40),
  (7, 'PL354', 2, 5, 12, 'new dwelling', '2021-05-27', '2021-06-29', '2021-07-21', NULL, 5600, 17290, 31),
  (8, 'PL106', 12, 1, 3, 'extension', '2025-06-16', '2025-06-19', '2025-06-18', 'withdrawn', 600, 11640, 52),
  (9, 'PL527', 12, 4, 13, 'demolition', '2025-04-25', '2025-06-02', '2025-06-30', 'granted', 3500, 1590, 55),
  (10, 'PL558', 13, 2, 6, 'demolition', '2023-09-13', '2023-09-21', '2023-09-22', NULL, 8600, 24840, 6),
  (11, 'PL415', 11, 6, 7, 'extension', '2023-08-16', '2023-09-08', '2023-10-31', NULL, 1700, 7940, 1),
  (12, 'PL137', 5, 2, 6, 'solar array', '2025-03-12', '2025-04-21', NULL, 'refused', 150, 4340, 6),
  (13, 'PL108', 10, 2, 2, 'extension', '2025-04-24', '2025-06-17', NULL, 'withdrawn', 4950, 24690, 51),
  (14, 'PL212', 11, 4, 3, 'change of use', '2024-03-05', '2024-04-29', '2024-05-27', 'withdrawn', 3350, 26790, 14);

CREATE TABLE comment (
  id INTEGER PRIMARY KEY,
  application_id INTEGER REFERENCES application(id),
  author TEXT,
  stance TEXT,
  posted DATE,
  word_count INTEGER
);
INSERT INTO comment VALUES
  (1, 11, 'Hugo Yilmaz', 'support', '2025-06-10', 982),
  (2, 6, 'Zoe Fofana', 'object', '2025-06-11', 669),
  (3, 10, 'Yusuf Sato', 'object', '2025-01-21', 547),
  (4, 8, 'Liam Walsh', 'object', '2025-04-02', 1038),
  (5, 9, 'Jonas Moreau', 'object', '2022-05-05', 846),
  (6, 9, 'Omar Tran', 'neutral', '2024-04-06', 1027),
  (7, 13, 'Nils Kaur', 'object', '2021-08-22', 915),
  (8, 6, 'Olga Rossi', 'support', '2024-06-23', 444),
  (9, 6, 'Carla Zielinski', 'support', '2021-07-19', 614),
  (10, 5, 'Emil Nunez', 'object', '2025-03-10', 57),
  (11, 5, 'Ximena Iqbal', 'support', '2024-03-26', 689),
  (12, 10, 'Chidi Reyes', 'object', '2025-02-20', 1045),
  (13, 4, 'Fiona Ueda', 'support', '2022-06-21', 360),
  (14, 8, 'Wes Petrov', 'neutral', '2023-05-01', 1181),
  (15, 11, 'Lena Jansen', 'support', '2025-04-23', 1140),
  (16, 8, 'Aidan Quinn', 'neutral', '2025-06-09', 838),
  (17, 13, 'Amara Acheson', 'support', '2025-06-03', 745),
  (18, 2, 'Bianca Cho', 'neutral', '2025-02-17', 615),
  (19, 13, 'Hana Okoye', 'neutral', '2024-06-15', 982),
  (20, 5, 'Rania Abbott', 'neutral', '2025-05-21', 1125);

CREATE TABLE appeal (
  id INTEGER PRIMARY KEY,
  application_id INTEGER REFERENCES application(id),
  lodged DATE,
  result TEXT,
  costs_awarded INTEGER
);
INSERT INTO appeal VALUES
  (1, 8, '2025-01-25', 'dismissed', 6000),
  (2, 7, '2025-04-21', 'allowed', 7500),
  (3, 13, '2024-10-03', 'dismissed', 8000),
  (4, 1, '2025-06-06', 'pending', 7750),
  (5, 13, '2025-02-10', 'dismissed', 11600),
  (6, 13, '2024-05-23', 'allowed', 2500),
  (7, 7, '2024-07-29', 'pending', 6400),
  (8, 11, '2025-06-09', 'dismissed', 200),
  (9, 13, '2024-06-09', 'allowed', 7800),
  (10, 8, '2025-05-02', 'dismissed', 8350),
  (11, 1, '2025-05-03', 'allowed', 4800),
  (12, 10, '2022-01-13', 'allowed', 7050),
  (13, 8, '2025-05-02', 'dismissed', 6200),
  (14, 8, '2024-06-17', 'pending', 1250),
  (15, 10, '2024-09-29', 'pending', 550),
  (16, 11, '2024-08-29', 'pending', 2900),
  (17, 1, '2024-08-11', 'pending', 2200),
  (18, 12, '2025-04-21', 'dismissed', 10450),
  (19, 8, '2023-02-04', 'allowed', 2450),
  (20, 2, '2023-03-01', 'allowed', 8300);
