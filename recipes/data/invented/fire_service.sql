CREATE TABLE stn (
  stn_no INTEGER PRIMARY KEY,
  stn_nm TEXT,
  dist TEXT,
  n_engines INTEGER,
  yr_opened INTEGER
);
INSERT INTO stn VALUES
  (1, 'Nimbus Station', 'Docks', 2, 1925),
  (2, 'Onyx Station', 'North', 1, 1995),
  (3, 'Pebble Station', 'North', 2, 1999),
  (4, 'Ember Station', 'North', 1, 2008),
  (5, 'Vesper Station', 'Central', 2, 1991),
  (6, 'Ripple Station', 'North', 3, 1977),
  (7, 'Zephyr Station', 'Docks', 4, 2004),
  (8, 'Cobalt Station', 'Central', 8, 1997);

CREATE TABLE ff (
  badge INTEGER PRIMARY KEY,
  nm TEXT,
  rnk TEXT,
  dob DATE,
  sex TEXT,
  home_stn INTEGER,
  sal INTEGER,
  FOREIGN KEY (home_stn) REFERENCES stn (stn_no)
);
INSERT INTO ff VALUES
  (1, 'Priya Tarn', 'Lieutenant', '2001-10-26', 'F', 3, 58509),
  (2, 'Yara Lomax', 'Lieutenant', '1971-12-02', 'M', 5, 52877),
  (3, 'Bram Varga', 'Captain', '2002-10-23', 'M', 5, 68066),
  (4, 'Noor Wexler', 'Recruit', '1990-02-03', 'M', 1, 72522),
  (5, 'Kira Galt', 'Captain', '1968-06-02', 'M', 3, 74962),
  (6, 'Cleo Aldren', 'Recruit', '1984-08-23', 'F', 4, 82966),
  (7, 'Kira Rudd', 'Recruit', '1972-03-25', 'F', 2, 57166);

CREATE TABLE callout (
  call_id INTEGER PRIMARY KEY,
  stn_no INTEGER,
  call_typ TEXT,
  resp_min INTEGER,
  n_injured INTEGER,
  call_dt DATE,
  FOREIGN KEY (stn_no) REFERENCES stn (stn_no)
);
INSERT INTO callout VALUES
  (1, 5, 'fire', 7, 3, '2025-02-09'),
  (2, 6, 'flood', 8, 6, '2023-11-05'),
  (3, 1, 'false alarm', 15, 0, '2021-05-14'),
  (4, 1, 'rescue', 10, 4, '2021-06-20');
