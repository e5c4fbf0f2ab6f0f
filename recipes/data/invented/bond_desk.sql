CREATE TABLE ISSUER (
  ISSUER_ID INTEGER PRIMARY KEY,
  ISSUER_NAME TEXT,
  SECTOR TEXT,
  RATING TEXT,
  DOMICILE TEXT
);
INSERT INTO ISSUER VALUES
  (1, 'Ripple Corp', 'utilities', 'BB', 'France'),
  (2, 'Willow Corp', 'utilities', 'AAA', 'France'),
  (3, 'Zephyr Corp', 'telecom', 'AAA', 'Canada'),
  (4, 'Lantern Corp', 'telecom', 'AAA', 'France'),
  (5, 'Vesper Corp', 'banking', 'BBB', 'Japan'),
  (6, 'Fable Corp', 'banking', 'BB', 'Canada'),
  (7, 'Cobalt Corp', 'utilities', 'BB', 'Japan'),
  (8, 'Kestrel Corp', 'banking', 'BBB', 'France');

CREATE TABLE BOND (
  ISIN TEXT PRIMARY KEY,
  ISSUER_ID INTEGER,
  COUPON REAL,
  MATURITY_YR INTEGER,
  CCY TEXT,
  CALLABLE TEXT,
  FOREIGN KEY (ISSUER_ID) REFERENCES ISSUER (ISSUER_ID)
);
INSERT INTO BOND VALUES
  ('XS24', 3, 5.3, 2049, 'GBP', 'N'),
  ('XS64', 6, 1.8, 2041, 'USD', 'Y'),
  ('XS59', 6, 0.6, 2042, 'GBP', 'Y'),
  ('XS71', 7, 1.1, 2032, 'EUR', 'N'),
  ('XS95', 4, 0.8, 2050, 'EUR', 'Y'),
  ('XS54', 5, 1.3, 2036, 'GBP', 'Y');

CREATE TABLE TRADER (
  TRADER_ID INTEGER PRIMARY KEY,
  TRADER_NAME TEXT,
  DESK TEXT,
  RISK_LIMIT INTEGER
);
INSERT INTO TRADER VALUES
  (1, 'Vera Pellow', 'rates', 25),
  (2, 'Priya Wexler', 'rates', 22),
  (3, 'Mina Farrowe', 'credit', 48),
  (4, 'Cleo Marrin', 'rates', 2),
  (5, 'Quinn Rudd', 'credit', 30),
  (6, 'Yara Pellow', 'rates', 5),
  (7, 'Ada Lomax', 'credit', 40),
  (8, 'Yara Lomax', 'rates', 47);

CREATE TABLE DEAL (
  DEAL_ID INTEGER PRIMARY KEY,
  ISIN TEXT,
  TRADER_ID INTEGER,
  SIDE TEXT,
  QTY INTEGER,
  PX REAL,
  DEAL_DT DATE,
  FOREIGN KEY (ISIN) REFERENCES BOND (ISIN),
  FOREIGN KEY (TRADER_ID) REFERENCES TRADER (TRADER_ID)
);
INSERT INTO DEAL VALUES
  (1, 'XS59', 5, 'sell', 3288, 101.4, '2022-11-26'),
  (2, 'XS95', 6, 'buy', 6540, 91.7, '2019-12-21'),
  (3, 'XS95', 3, 'buy', 2693, 90.6, '2024-01-03'),
  (4, 'XS24', 6, 'sell', 2856, 100.4, '2024-02-15'),
  (5, 'XS59', 1, 'buy', 2505, 114.2, '2022-12-09'),
  (6, 'XS24', 5, 'sell', 3693, 102.0, '2023-07-04');
