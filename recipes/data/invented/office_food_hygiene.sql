CREATE TABLE premises (
  premises_id INTEGER PRIMARY KEY,
  trading_as TEXT,
  business_type TEXT,
  ward TEXT,
  covers INTEGER,
  owner_name TEXT
);
INSERT INTO premises VALUES
  (1, 'Corner Deli', 'restaurant', 'Castle', 27, 'Kira Dunmore'),
  (2, 'Golden Wok', 'takeaway', 'Castle', 39, 'Farid Ueda'),
  (3, 'Sunny Cafe', 'restaurant', 'Abbey', 101, 'Farid Castell'),
  (4, 'Pier Fish Bar', 'grocer', 'Abbey', 94, 'Edda Joshi'),
  (5, 'Park Cafe', 'grocer', 'Dockside', 3, 'Zoe Moreau');

CREATE TABLE officer (
  officer_id INTEGER PRIMARY KEY,
  officer_name TEXT,
  started_year INTEGER
);
INSERT INTO officer VALUES
  (1, 'Pia Kemp', 2002),
  (2, 'Sana Yates', 2000),
  (3, 'Ines Wray', 2020),
  (4, 'Sana Pryce', 2001),
  (5, 'Tessa Ibarra', 2017);

CREATE TABLE inspection (
  inspection_id INTEGER PRIMARY KEY,
  premises INTEGER REFERENCES premises(premises_id),
  carried_out_by INTEGER REFERENCES officer(officer_id),
  visit_date TEXT,
  rating INTEGER,
  announced TEXT
);
INSERT INTO inspection VALUES
  (1, 4, 3, '2020-08-16', 1, 'Y'),
  (2, 1, 4, '2020-01-27', 5, 'Y'),
  (3, 2, 3, '2020-09-09', 2, 'N'),
  (4, 3, 4, '2025-04-02', 0, 'Y'),
  (5, 2, 3, '2023-09-19', 5, 'Y'),
  (6, 4, 4, '2024-01-26', 2, 'Y'),
  (7, 4, 1, '2020-07-22', 5, 'N'),
  (8, 2, 1, '2023-01-11', 5, 'N');

CREATE TABLE rule (
  rule_id INTEGER PRIMARY KEY,
  wording TEXT,
  is_critical INTEGER,
  fixed_penalty INTEGER
);
INSERT INTO rule VALUES
  (1, 'Pest control', 1, 1398),
  (2, 'Hand washing', 1, 1850),
  (3, 'Cold storage', 1, 905),
  (4, 'Allergen labels', 0, 529);

CREATE TABLE breach (
  inspection INTEGER REFERENCES inspection(inspection_id),
  rule INTEGER REFERENCES rule(rule_id),
  fixed_on_spot TEXT
);
INSERT INTO breach VALUES
  (3, 2, 'N'),
  (3, 3, 'Y'),
  (3, 1, 'N'),
  (5, 1, 'Y'),
  (6, 3, 'Y'),
  (4, 2, 'N'),
  (7, 1, 'Y'),
  (7, 3, 'N');
