CREATE TABLE Local (
  local_no INTEGER PRIMARY KEY,
  local_name TEXT,
  trade TEXT,
  members INTEGER,
  dues INTEGER
);
INSERT INTO Local VALUES
  (1, 'Ripple Lodge', 'printers', 8127, 39),
  (2, 'Indigo Lodge', 'dockers', 1624, 14),
  (3, 'Cobalt Lodge', 'miners', 5421, 31),
  (4, 'Nimbus Lodge', 'dockers', 1144, 38),
  (5, 'Zephyr Lodge', 'miners', 5377, 12),
  (6, 'Lantern Lodge', 'printers', 4953, 35);

CREATE TABLE Nominee (
  nominee_id INTEGER PRIMARY KEY,
  name TEXT,
  local_no INTEGER,
  slate TEXT,
  age INTEGER,
  incumbent TEXT,
  FOREIGN KEY (local_no) REFERENCES Local (local_no)
);
INSERT INTO Nominee VALUES
  (1, 'Farid Oster', 2, 'Reform', 36, 'Y'),
  (2, 'Noor Brisk', 2, 'Unity', 37, 'Y'),
  (3, 'Umar Aldren', 4, 'Independent', 51, 'Y'),
  (4, 'Umar Wexler', 1, 'Unity', 45, 'N'),
  (5, 'Priya Rudd', 5, 'Unity', 45, 'Y'),
  (6, 'Sami Elvik', 2, 'Unity', 49, 'Y'),
  (7, 'Wim Wexler', 1, 'Independent', 34, 'N'),
  (8, 'Mina Selwin', 5, 'Independent', 65, 'N');

CREATE TABLE Contest (
  contest_id INTEGER PRIMARY KEY,
  post TEXT,
  year INTEGER,
  turnout_pct REAL
);
INSERT INTO Contest VALUES
  (1, 'Secretary', 2017, 75.2),
  (2, 'Treasurer', 2019, 48.8),
  (3, 'Auditor', 2023, 52.5),
  (4, 'Chair', 2021, 17.0);

CREATE TABLE Tally (
  contest_id INTEGER,
  nominee_id INTEGER,
  votes INTEGER,
  elected TEXT,
  FOREIGN KEY (contest_id) REFERENCES Contest (contest_id),
  FOREIGN KEY (nominee_id) REFERENCES Nominee (nominee_id)
);
INSERT INTO Tally VALUES
  (1, 2, 1390, 'Y'),
  (3, 3, 4810, 'N'),
  (3, 1, 3572, 'Y'),
  (3, 4, 743, 'Y'),
  (2, 6, 4279, 'Y'),
  (3, 2, 4244, 'Y');
