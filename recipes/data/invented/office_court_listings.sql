CREATE TABLE courthouse (
  court_id INTEGER PRIMARY KEY,
  court_name TEXT,
  county TEXT,
  no_of_rooms INTEGER
);
INSERT INTO courthouse VALUES
  (1, 'Mill Street', 'Renn', 2),
  (2, 'Eastgate', 'Renn', 4),
  (3, 'Crown Square', 'Harlow', 14),
  (4, 'Harbour', 'Selby', 4);

CREATE TABLE magistrate (
  mag_id INTEGER PRIMARY KEY,
  mag_name TEXT,
  sits_at INTEGER REFERENCES courthouse(court_id),
  appointed INTEGER
);
INSERT INTO magistrate VALUES
  (1, 'Sana Soler', 2, 2001),
  (2, 'Uma Farrow', 2, 2015),
  (3, 'Lars Eriks', 3, 2008),
  (4, 'Marcus Farrow', 1, 2013),
  (5, 'Wen Holt', 2, 2012),
  (6, 'Bram Holt', 3, 1999),
  (7, 'Pia Kemp', 1, 2006),
  (8, 'Uma Quill', 1, 2018);

CREATE TABLE litigant (
  lit_id INTEGER PRIMARY KEY,
  lit_name TEXT,
  lit_type TEXT
);
INSERT INTO litigant VALUES
  (1, 'Gale Group', 'council'),
  (2, 'Joshi Media', 'council'),
  (3, 'Rusk Partners', 'charity'),
  (4, 'Voss Group', 'council'),
  (5, 'Gale Partners', 'firm');

CREATE TABLE suit (
  suit_no INTEGER PRIMARY KEY,
  claimant INTEGER REFERENCES litigant(lit_id),
  defendant INTEGER REFERENCES litigant(lit_id),
  heard_by INTEGER REFERENCES magistrate(mag_id),
  subject TEXT,
  sum_claimed INTEGER,
  sum_awarded INTEGER,
  filed TEXT,
  num_hearings INTEGER
);
INSERT INTO suit VALUES
  (1, 3, 1, 6, 'contract', 50974, 41920, '2024-09-14', 8),
  (2, 2, 2, 1, 'debt', 27777, 54885, '2020-01-12', 9),
  (3, 3, 1, 7, 'nuisance', 21860, 4245, '2023-12-24', 6),
  (4, 1, 3, 1, 'contract', 77875, 14254, '2025-03-28', 1),
  (5, 3, 1, 3, 'nuisance', 56910, 11266, '2020-07-11', 9),
  (6, 3, 4, 5, 'nuisance', 9667, 50678, '2023-05-13', 3),
  (7, 2, 4, 3, 'contract', 5635, 11133, '2021-11-21', 9),
  (8, 1, 2, 2, 'nuisance', 32517, 54814, '2021-12-11', 5);
