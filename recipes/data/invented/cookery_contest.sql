CREATE TABLE Chef (
  chef_id INTEGER PRIMARY KEY,
  name TEXT,
  restaurant TEXT,
  home_city TEXT,
  age INTEGER,
  eliminated_week INTEGER
);
INSERT INTO Chef VALUES
  (1, 'Jonas Aldren', 'Saffron Table', 'Graz', 56, 3),
  (2, 'Cleo Brisk', 'Drift Table', 'Halifax', 21, 6),
  (3, 'Ines Rudd', 'Indigo Table', 'Graz', 33, 5),
  (4, 'Bram Tarn', 'Harbor Table', 'Graz', 39, 8),
  (5, 'Yara Marrin', 'Ripple Table', 'Halifax', 24, 6),
  (6, 'Dario Quarrie', 'Kestrel Table', 'Halifax', 27, 2),
  (7, 'Kira Pellow', 'Zephyr Table', 'Tampa', 37, NULL),
  (8, 'Hugo Lomax', 'Juniper Table', 'Halifax', 51, 10);

CREATE TABLE Challenge (
  challenge_id INTEGER PRIMARY KEY,
  theme TEXT,
  week INTEGER,
  time_limit INTEGER,
  viewers_millions REAL,
  guest_judge TEXT
);
INSERT INTO Challenge VALUES
  (1, 'Seafood', 5, 129, 4.0, 'Lars Corvale'),
  (2, 'Street Food', 5, 109, 7.2, 'Noor Kestrin'),
  (3, 'Leftovers', 8, 234, 3.1, 'Wim Wexler'),
  (4, 'Pastry', 1, 94, 3.5, 'Quinn Kestrin');

CREATE TABLE Plate (
  chef_id INTEGER,
  challenge_id INTEGER,
  dish TEXT,
  score INTEGER,
  won TEXT,
  FOREIGN KEY (chef_id) REFERENCES Chef (chef_id),
  FOREIGN KEY (challenge_id) REFERENCES Challenge (challenge_id)
);
INSERT INTO Plate VALUES
  (5, 2, 'crab bisque', 5, 'N'),
  (2, 3, 'dumplings', 8, 'N'),
  (1, 2, 'dumplings', 6, 'N'),
  (6, 1, 'lemon tart', 2, 'N'),
  (4, 1, 'lemon tart', 8, 'Y'),
  (6, 2, 'plum tart', 1, 'Y'),
  (7, 2, 'dumplings', 3, 'Y'),
  (3, 1, 'dumplings', 6, 'Y');
