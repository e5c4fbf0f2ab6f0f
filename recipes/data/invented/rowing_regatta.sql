CREATE TABLE rowers (
  rower_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  side TEXT,
  birth_date DATE,
  country_code TEXT
);
INSERT INTO rowers VALUES
  (1, 'Yara', 'Aldren', 'P', '1998-03-07', 'NZL'),
  (2, 'Cleo', 'Oster', 'P', '1976-02-20', 'NED'),
  (3, 'Farid', 'Ivers', 'P', '2002-05-19', 'NZL'),
  (4, 'Greta', 'Farrowe', 'S', '2001-10-23', 'NZL'),
  (5, 'Priya', 'Kestrin', 'S', '1983-04-01', 'NED'),
  (6, 'Hugo', 'Pellow', 'P', '2001-01-26', 'NED'),
  (7, 'Quinn', 'Selwin', 'S', '1978-09-17', 'CAN'),
  (8, 'Umar', 'Rudd', 'P', '1963-08-28', 'CAN');

CREATE TABLE finals (
  final_id INTEGER PRIMARY KEY,
  event_name TEXT,
  year INTEGER,
  winner_id INTEGER,
  winner_name TEXT,
  winner_age INTEGER,
  winner_rank INTEGER,
  loser_name TEXT,
  loser_age INTEGER,
  seconds INTEGER,
  FOREIGN KEY (winner_id) REFERENCES rowers (rower_id)
);
INSERT INTO finals VALUES
  (1, 'Lake Sprint', 2022, 6, 'Cleo Lomax', 25, 29, 'Greta Pellow', 35, 423),
  (2, 'Harbour Cup', 2022, 3, 'Bram Wexler', 25, 12, 'Mina Farrowe', 37, 470),
  (3, 'Harbour Cup', 2019, 1, 'Lars Wexler', 21, 25, 'Zeno Dunmoor', 27, 477),
  (4, 'Lake Sprint', 2025, 1, 'Umar Dunmoor', 33, 22, 'Lars Lomax', 40, 380),
  (5, 'Harbour Cup', 2020, 3, 'Yara Farrowe', 30, 37, 'Zeno Aldren', 37, 449),
  (6, 'Harbour Cup', 2019, 5, 'Greta Marrin', 40, 13, 'Cleo Pellow', 18, 416),
  (7, 'Spring Head', 2024, 5, 'Tessa Marrin', 30, 9, 'Ines Aldren', 39, 467);

CREATE TABLE erg_tests (
  rower_id INTEGER,
  test_date DATE,
  watts INTEGER,
  stroke_rate INTEGER,
  FOREIGN KEY (rower_id) REFERENCES rowers (rower_id)
);
INSERT INTO erg_tests VALUES
  (6, '2021-07-06', 236, 27),
  (2, '2025-05-28', 512, 30),
  (2, '2022-07-27', 375, 37),
  (1, '2025-10-10', 397, 25),
  (1, '2023-12-22', 237, 32),
  (1, '2019-12-18', 377, 30),
  (7, '2019-07-14', 445, 33),
  (1, '2023-06-02', 331, 27);
