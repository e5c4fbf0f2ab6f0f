CREATE TABLE users (
  id INTEGER PRIMARY KEY,
  username TEXT,
  country TEXT,
  joined TEXT
);
INSERT INTO users VALUES
  (1, 'moss', 'India', '2023-01-05'),
  (2, 'pixel', 'India', '2024-12-17'),
  (3, 'tangent', 'Brazil', '2025-10-06'),
  (4, 'juniper', 'Brazil', '2024-05-07'),
  (5, 'hollow', 'Mexico', '2022-05-03'),
  (6, 'brisk', 'Mexico', '2022-03-07');

CREATE TABLE categories (
  id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO categories VALUES
  (1, 'Games'),
  (2, 'Music'),
  (3, 'Gadgets'),
  (4, 'Comics');

CREATE TABLE projects (
  id INTEGER PRIMARY KEY,
  name TEXT,
  creator INTEGER REFERENCES users(id),
  category INTEGER REFERENCES categories(id),
  goal INTEGER,
  state TEXT,
  duration_days INTEGER,
  updates_count INTEGER
);
INSERT INTO projects VALUES
  (1, 'Quiet Fan', 4, 2, 54516, 'live', 31, 32),
  (2, 'Star Cards', 5, 1, 65247, 'live', 16, 38),
  (3, 'Pocket Loom', 1, 1, 47468, 'funded', 56, 30),
  (4, 'Ink Tales', 2, 3, 78295, 'failed', 18, 16),
  (5, 'Brass Album', 3, 2, 28631, 'failed', 32, 13);

CREATE TABLE pledges (
  id INTEGER PRIMARY KEY,
  project INTEGER REFERENCES projects(id),
  backer INTEGER REFERENCES users(id),
  amount INTEGER,
  pledged_at TEXT,
  anonymous INTEGER
);
INSERT INTO pledges VALUES
  (1, 3, 5, 220, '2021-04-14', 0),
  (2, 4, 2, 214, '2020-04-17', 0),
  (3, 1, 5, 34, '2021-08-22', 0),
  (4, 2, 3, 476, '2021-10-24', 0),
  (5, 2, 1, 254, '2023-07-03', 1),
  (6, 3, 2, 650, '2023-08-10', 0),
  (7, 1, 2, 319, '2020-01-09', 1),
  (8, 3, 3, 232, '2020-10-28', 0);
