CREATE TABLE policyholder (
  ph_id INTEGER PRIMARY KEY,
  ph_name TEXT,
  birth_yr INTEGER,
  region TEXT,
  n_points INTEGER
);
INSERT INTO policyholder VALUES
  (1, 'Lars Wray', 1967, 'West', 0),
  (2, 'Cleo Rusk', 1976, 'North', 1),
  (3, 'Lars Ueda', 1965, 'North', 0),
  (4, 'Carla Gale', 1976, 'South', 3),
  (5, 'Hugo Castell', 1986, 'South', 3);

CREATE TABLE policy (
  pol_id INTEGER PRIMARY KEY,
  holder INTEGER REFERENCES policyholder(ph_id),
  cover_lvl TEXT,
  annual_prem INTEGER,
  excess_amt INTEGER,
  active_ind TEXT
);
INSERT INTO policy VALUES
  (1, 1, 'standard', 745, 534, 'N'),
  (2, 2, 'standard', 348, 639, 'Y'),
  (3, 2, 'basic', 308, 505, 'Y'),
  (4, 3, 'premium', 498, 443, 'Y'),
  (5, 4, 'basic', 924, 729, 'Y'),
  (6, 3, 'premium', 773, 318, 'Y'),
  (7, 1, 'premium', 831, 442, 'N'),
  (8, 3, 'premium', 1625, 680, 'Y');

CREATE TABLE adjuster (
  adj_id INTEGER PRIMARY KEY,
  adj_name TEXT,
  yrs_exp INTEGER
);
INSERT INTO adjuster VALUES
  (1, 'Owen Okoro', 21),
  (2, 'Tessa Farrow', 25),
  (3, 'Hugo Ibarra', 30),
  (4, 'Sana Gale', 4),
  (5, 'Pia Farrow', 5);

CREATE TABLE claim (
  clm_id INTEGER PRIMARY KEY,
  pol INTEGER REFERENCES policy(pol_id),
  assessed_by INTEGER REFERENCES adjuster(adj_id),
  cause TEXT,
  loss_dt DATE,
  claimed_amt INTEGER,
  paid_amt INTEGER
);
INSERT INTO claim VALUES
  (1, 7, 3, 'theft', '2020-07-07', 29984, 2468),
  (2, 6, 1, 'flood', '2021-08-03', 6299, 8248),
  (3, 4, 3, 'hail', '2023-11-07', 15451, 2198),
  (4, 3, 2, 'collision', '2022-05-05', 10339, 4238),
  (5, 3, 2, 'theft', '2020-09-18', 5984, 16455),
  (6, 1, 1, 'theft', '2024-01-28', 13134, 2708),
  (7, 3, 4, 'flood', '2021-05-10', 27984, 15018),
  (8, 3, 3, 'hail', '2021-02-09', 16211, 220);
