CREATE TABLE fund_mgr (
  mgr_id INTEGER PRIMARY KEY,
  mgr_name TEXT,
  firm TEXT,
  since_yr INTEGER
);
INSERT INTO fund_mgr VALUES
  (1, 'Hugo Lindt', 'Wray Group', 2005),
  (2, 'Pia Rusk', 'Gale Foods', 2011),
  (3, 'Mina Farrow', 'Quill Media', 2011),
  (4, 'Zoe Wray', 'Dunmore Foods', 2009),
  (5, 'Noor Wray', 'Eriks Foods', 2012);

CREATE TABLE fund (
  fund_id INTEGER PRIMARY KEY,
  fund_name TEXT,
  run_by INTEGER REFERENCES fund_mgr(mgr_id),
  risk_band INTEGER,
  fee_pct REAL,
  aum_musd REAL,
  n_investors INTEGER
);
INSERT INTO fund VALUES
  (1, 'Small Caps', 4, 4, 1.21, 676.6, 41179),
  (2, 'Clean Future', 4, 6, 0.11, 8114.2, 42526),
  (3, 'Global Growth', 3, 4, 1.45, 7980.3, 78104),
  (4, 'Steady Income', 3, 6, 0.57, 7581.6, 37717);

CREATE TABLE security (
  sec_id INTEGER PRIMARY KEY,
  ticker TEXT,
  issuer TEXT,
  sector TEXT,
  last_px REAL,
  div_yield REAL
);
INSERT INTO security VALUES
  (1, 'TR522', 'Wray Foods', 'energy', 324.0, 7.53),
  (2, 'TX961', 'Yates Supply', 'utilities', 292.5, 1.56),
  (3, 'TX504', 'Ibarra Works', 'energy', 232.5, 5.09),
  (4, 'TM689', 'Moreau Partners', 'energy', 73.8, 3.63),
  (5, 'TX349', 'Ueda Supply', 'tech', 74.3, 3.11);

CREATE TABLE holding (
  fund_id INTEGER REFERENCES fund(fund_id),
  sec_id INTEGER REFERENCES security(sec_id),
  n_shares INTEGER,
  buy_px REAL,
  bought TEXT
);
INSERT INTO holding VALUES
  (1, 3, 14422, 106.1, '2023-10-16'),
  (1, 3, 5789, 169.1, '2025-07-23'),
  (2, 1, 68080, 30.0, '2025-11-01'),
  (3, 3, 12721, 122.5, '2021-06-01'),
  (1, 3, 56443, 329.5, '2023-02-03'),
  (3, 2, 47182, 254.7, '2021-12-09'),
  (3, 1, 62774, 418.3, '2020-09-21'),
  (2, 4, 77136, 153.7, '2023-12-05');
