CREATE TABLE employer (
  er_no INTEGER PRIMARY KEY,
  er_name TEXT,
  sector TEXT,
  match_pct REAL
);
INSERT INTO employer VALUES
  (1, 'Wray Media', 'retail', 9.55),
  (2, 'Nakata Labs', 'transport', 7.99),
  (3, 'Moreau Labs', 'education', 5.75),
  (4, 'Soler Group', 'education', 7.49),
  (5, 'Wray Foods', 'transport', 9.48);

CREATE TABLE inv_option (
  opt_no INTEGER PRIMARY KEY,
  opt_name TEXT,
  annual_chg REAL,
  return_5y REAL
);
INSERT INTO inv_option VALUES
  (1, 'Ethical', 0.52, 9.89),
  (2, 'Cautious', 0.33, 10.32),
  (3, 'Adventurous', 1.03, 7.77),
  (4, 'Balanced', 1.17, 10.79);

CREATE TABLE scheme_mbr (
  mbr_no INTEGER PRIMARY KEY,
  mbr_name TEXT,
  dob DATE,
  works_for INTEGER REFERENCES employer(er_no),
  invested_in INTEGER REFERENCES inv_option(opt_no),
  pot_value INTEGER,
  retire_age INTEGER,
  mbr_status TEXT
);
INSERT INTO scheme_mbr VALUES
  (1, 'Hugo Alder', '1963-01-09', 3, 1, 574249, 61, 'active'),
  (2, 'Jonas Ibarra', '1992-07-06', 4, 1, 185404, 65, 'deferred'),
  (3, 'Kira Eriks', '1981-12-12', 1, 3, 424033, 55, 'retired'),
  (4, 'Ines Lindt', '1982-05-28', 3, 2, 247984, 65, 'retired'),
  (5, 'Owen Dunmore', '1975-07-03', 1, 3, 568578, 65, 'deferred'),
  (6, 'Dev Thorne', '1973-04-12', 3, 2, 499442, 61, 'retired'),
  (7, 'Pia Brook', '1996-07-02', 2, 1, 55455, 59, 'retired'),
  (8, 'Hugo Joshi', '1991-12-02', 4, 2, 405562, 64, 'active');

CREATE TABLE contrib (
  contrib_no INTEGER PRIMARY KEY,
  mbr INTEGER REFERENCES scheme_mbr(mbr_no),
  pay_dt TEXT,
  ee_amt REAL,
  er_amt REAL
);
INSERT INTO contrib VALUES
  (1, 7, '2024-05-20', 605.3, 626.4),
  (2, 1, '2020-07-22', 813.7, 924.6),
  (3, 1, '2021-11-22', 765.8, 101.1),
  (4, 3, '2023-04-12', 683.5, 659.5),
  (5, 5, '2024-03-13', 536.7, 129.4),
  (6, 5, '2023-03-18', 198.3, 607.8),
  (7, 1, '2023-03-03', 77.0, 21.3),
  (8, 1, '2023-02-07', 473.1, 984.1);
