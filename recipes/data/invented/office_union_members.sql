CREATE TABLE lodge (
  lodge_no INTEGER PRIMARY KEY,
  lodge_name TEXT,
  region TEXT,
  strike_fund INTEGER,
  secretary INTEGER REFERENCES member(card_no)
);
INSERT INTO lodge VALUES
  (1, 'Dockers', 'West', 172271, 5),
  (2, 'Northern Rail', 'Central', 391906, 6),
  (3, 'City Clerks', 'North', 146001, 3),
  (4, 'Mill Hands', 'West', 227887, 4);

CREATE TABLE member (
  card_no INTEGER PRIMARY KEY,
  member_name TEXT,
  belongs_to INTEGER REFERENCES lodge(lodge_no),
  trade TEXT,
  weekly_dues REAL,
  year_joined INTEGER
);
INSERT INTO member VALUES
  (1, 'Kira Quill', 2, 'fitter', 6.41, 1992),
  (2, 'Yusuf Holt', 2, 'driver', 5.43, 1980),
  (3, 'Jonas Thorne', 1, 'clerk', 2.01, 2021),
  (4, 'Hugo Rusk', 2, 'driver', 5.49, 2002),
  (5, 'Bram Joshi', 1, 'fitter', 7.55, 2006),
  (6, 'Yusuf Dunmore', 3, 'driver', 2.15, 2020),
  (7, 'Greta Nakata', 2, 'fitter', 7.23, 1996),
  (8, 'Hugo Holt', 1, 'fitter', 7.14, 2022);

CREATE TABLE ballot (
  ballot_no INTEGER PRIMARY KEY,
  called_by INTEGER REFERENCES lodge(lodge_no),
  issue TEXT,
  ballot_year INTEGER,
  votes_for INTEGER,
  votes_against INTEGER,
  spoilt INTEGER
);
INSERT INTO ballot VALUES
  (1, 3, 'rosters', 2024, 625, 1504, 30),
  (2, 1, 'pay', 2023, 514, 430, 15),
  (3, 3, 'rosters', 2019, 2512, 1070, 1),
  (4, 2, 'pensions', 2023, 1266, 1201, 13),
  (5, 2, 'rosters', 2020, 128, 1341, 0),
  (6, 2, 'pensions', 2018, 1416, 822, 11),
  (7, 2, 'pay', 2025, 2995, 1301, 16),
  (8, 1, 'pay', 2024, 1731, 477, 11);

CREATE TABLE grievance (
  grievance_no INTEGER PRIMARY KEY,
  raised_by INTEGER REFERENCES member(card_no),
  category TEXT,
  settlement INTEGER,
  upheld TEXT
);
INSERT INTO grievance VALUES
  (1, 4, 'bullying', 3687, 'Y'),
  (2, 6, 'overtime', 12058, 'Y'),
  (3, 4, 'dismissal', 14781, 'N'),
  (4, 3, 'dismissal', 6091, 'N'),
  (5, 2, 'dismissal', 19211, 'N'),
  (6, 1, 'bullying', 17619, 'N'),
  (7, 7, 'dismissal', 11145, 'N'),
  (8, 4, 'overtime', 18110, 'N');
