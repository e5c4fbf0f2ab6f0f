CREATE TABLE resorts (
  id INTEGER PRIMARY KEY,
  name TEXT,
  region TEXT,
  altitude INTEGER,
  opened_year INTEGER
);
INSERT INTO resorts VALUES
  (1, 'Marden Heights', 'Norwick', 2314, 1959),
  (2, 'Falcon Heights', 'Penrith', 1789, 1979),
  (3, 'Willow Heights', 'Penrith', 2244, 1984),
  (4, 'Comet Heights', 'Elmstead', 828, 1979),
  (5, 'Zephyr Heights', 'Brindle', 724, 1992),
  (6, 'Hazel Heights', 'Corwen', 913, 1931),
  (7, 'Bramble Heights', 'Brindle', 1704, 1975),
  (8, 'Juniper Heights', 'Penrith', 1800, 1967);

CREATE TABLE lifts (
  id INTEGER PRIMARY KEY,
  resort_id INTEGER REFERENCES resorts(id),
  name TEXT,
  type TEXT,
  capacity INTEGER,
  length INTEGER,
  speed REAL,
  manufacturer TEXT
);
INSERT INTO lifts VALUES
  (1, 6, 'Comet Express', 'funicular', 79, 838, 3.7, 'Seilco'),
  (2, 5, 'Willow Express', 'gondola', 8, 739, 5.8, 'Montaval'),
  (3, 5, 'Sorrel Express', 'gondola', 69, 3835, 5.7, 'Seilco'),
  (4, 7, 'Pippin Express', 'chair', 39, 4360, 4.6, 'Seilco'),
  (5, 3, 'Amber Express', 'gondola', 67, 4229, 7.9, 'Alpwerk'),
  (6, 2, 'Thistle Express', 'chair', 32, 1963, 3.0, 'Montaval'),
  (7, 5, 'Zephyr Express', 'funicular', 6, 2389, 6.8, 'Montaval'),
  (8, 2, 'Falcon Express', 'chair', 42, 1988, 5.4, 'Montaval'),
  (9, 4, 'Bramble Express', 'funicular', 4, 551, 8.7, 'Alpwerk'),
  (10, 3, 'Juniper Express', 'chair', 69, 3013, 6.8, 'Seilco');

CREATE TABLE inspections (
  id INTEGER PRIMARY KEY,
  lift_id INTEGER REFERENCES lifts(id),
  inspector TEXT,
  insp_date DATE,
  result TEXT,
  defects INTEGER
);
INSERT INTO inspections VALUES
  (1, 1, 'Lars Okafor', '2021-07-10', 'pass', 3),
  (2, 1, 'Umar Eklund', '2024-04-19', 'conditional', 8),
  (3, 7, 'Vera Okafor', '2021-11-20', 'fail', 9),
  (4, 7, 'Odile Kovac', '2022-06-20', 'pass', 3),
  (5, 6, 'Hamid Petrov', '2022-12-17', 'fail', 9),
  (6, 1, 'Odile Gruber', '2023-05-01', 'conditional', 0),
  (7, 2, 'Tova Dunne', '2024-03-16', 'pass', 1),
  (8, 5, 'Ada Quinn', '2024-12-04', 'pass', 2),
  (9, 5, 'Lars Gruber', '2021-02-15', 'fail', 8),
  (10, 7, 'Wim Haddad', '2024-03-13', 'conditional', 2),
  (11, 9, 'Pavel Haddad', '2022-06-14', 'pass', 9),
  (12, 4, 'Ada Jansen', '2023-06-01', 'pass', 4),
  (13, 1, 'Wim Lind', '2024-11-19', 'fail', 7),
  (14, 1, 'Carys Varga', '2024-09-03', 'pass', 6),
  (15, 3, 'Odile Fofana', '2021-06-18', 'pass', 3),
  (16, 1, 'Bram Dunne', '2023-12-17', 'pass', 7),
  (17, 2, 'Farid Moreau', '2023-12-20', 'pass', 5);
