CREATE TABLE meteorite (
  catno INTEGER PRIMARY KEY,
  name TEXT,
  class TEXT,
  massg INTEGER,
  foundyear INTEGER,
  foundin TEXT,
  seenfalling INTEGER
);
INSERT INTO meteorite VALUES
  (1, 'Nimbus', 'pallasite', 60025, 1855, 'India', 0),
  (2, 'Garnet', 'chondrite', 12942, 1902, 'Italy', 0),
  (3, 'Pebble', 'chondrite', 22321, 1986, 'Chile', 0),
  (4, 'Harbor', 'chondrite', 57786, 1943, 'Mexico', 1),
  (5, 'Meadow', 'iron', 26369, 1960, 'India', 1),
  (6, 'Onyx', 'iron', 43245, 1953, 'Chile', 0);

CREATE TABLE lab (
  labid INTEGER PRIMARY KEY,
  labname TEXT,
  country TEXT,
  nstaff INTEGER
);
INSERT INTO lab VALUES
  (1, 'Meadow Institute', 'France', 68),
  (2, 'Harbor Institute', 'Canada', 152),
  (3, 'Kestrel Institute', 'France', 118),
  (4, 'Vesper Institute', 'Canada', 183),
  (5, 'Juniper Institute', 'Japan', 192),
  (6, 'Saffron Institute', 'Chile', 100),
  (7, 'Nimbus Institute', 'Japan', 154);

CREATE TABLE loan (
  loanid INTEGER PRIMARY KEY,
  specimen INTEGER,
  borrower INTEGER,
  outdate DATE,
  returndate TEXT,
  purpose TEXT,
  FOREIGN KEY (specimen) REFERENCES meteorite (catno),
  FOREIGN KEY (borrower) REFERENCES lab (labid)
);
INSERT INTO loan VALUES
  (1, 5, 2, '2025-03-01', '2019-06-02', 'display'),
  (2, 2, 4, '2024-11-09', '2024-06-20', 'display'),
  (3, 1, 1, '2021-10-01', NULL, 'imaging'),
  (4, 5, 1, '2025-12-16', '2025-07-04', 'display'),
  (5, 3, 6, '2019-08-23', '2024-09-04', 'imaging'),
  (6, 5, 6, '2021-08-25', '2025-02-24', 'dating');
