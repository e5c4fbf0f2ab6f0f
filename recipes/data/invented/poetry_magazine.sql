CREATE TABLE poets (
  poet_id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT,
  year_of_birth INTEGER,
  is_subscriber TEXT
);
INSERT INTO poets VALUES
  (1, 'Bram Jarrow', 'Italy', 1999, 'Y'),
  (2, 'Dario Varga', 'France', 1965, 'N'),
  (3, 'Kira Brisk', 'France', 1974, 'Y'),
  (4, 'Tessa Brisk', 'Italy', 1969, 'Y'),
  (5, 'Quinn Aldren', 'France', 1960, 'Y'),
  (6, 'Tessa Wexler', 'Japan', 1959, 'N');

CREATE TABLE issues (
  issue_no INTEGER PRIMARY KEY,
  theme TEXT,
  year INTEGER,
  print_run INTEGER,
  page_count INTEGER
);
INSERT INTO issues VALUES
  (1, 'Exile', 2019, 1543, 117),
  (2, 'Night', 2021, 808, 56),
  (3, 'Machines', 2019, 611, 45),
  (4, 'Water', 2023, 2305, 80);

CREATE TABLE poems (
  poem_id INTEGER PRIMARY KEY,
  title TEXT,
  poet_id INTEGER,
  issue_no INTEGER,
  form TEXT,
  line_count INTEGER,
  status TEXT,
  FOREIGN KEY (poet_id) REFERENCES poets (poet_id),
  FOREIGN KEY (issue_no) REFERENCES issues (issue_no)
);
INSERT INTO poems VALUES
  (1, 'Inventory', 2, NULL, 'free verse', 65, 'rejected'),
  (2, 'Ode in March', 5, 1, 'sonnet', 15, 'shortlisted'),
  (3, 'Low Tide', 4, 2, 'haiku', 17, 'rejected'),
  (4, 'Salt Road', 1, 1, 'sonnet', 54, 'accepted'),
  (5, 'Ode to a Pylon', 3, 3, 'free verse', 29, 'shortlisted');
