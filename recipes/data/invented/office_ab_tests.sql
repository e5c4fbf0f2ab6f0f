CREATE TABLE experiment (
  expId INTEGER PRIMARY KEY,
  expName TEXT,
  owner TEXT,
  surface TEXT,
  startedOn TEXT,
  endedOn TEXT
);
INSERT INTO experiment VALUES
  (1, 'Short Form', 'Yusuf Yates', 'checkout', '2023-11-09', '2024-03-04'),
  (2, 'Green Button', 'Cleo Soler', 'signup', '2022-02-06', '2020-10-15'),
  (3, 'Free Trial', 'Uma Alder', 'homepage', '2023-03-21', '2021-03-14'),
  (4, 'New Banner', 'Pia Lindt', 'signup', '2024-04-02', NULL);

CREATE TABLE variant (
  variantId INTEGER PRIMARY KEY,
  experiment INTEGER REFERENCES experiment(expId),
  label TEXT,
  trafficPct INTEGER,
  numVisitors INTEGER,
  numConversions INTEGER,
  avgOrderValue REAL,
  isWinner INTEGER
);
INSERT INTO variant VALUES
  (1, 2, 'minimal', 38, 24797, 814, 65.3, 1),
  (2, 1, 'bold', 32, 71368, 1880, 53.5, 0),
  (3, 1, 'control', 12, 53009, 270, 55.8, 0),
  (4, 1, 'minimal', 31, 76924, 1184, 28.3, 0),
  (5, 1, 'minimal', 21, 73260, 1536, 112.8, 0),
  (6, 3, 'control', 30, 19443, 1382, 50.6, 0),
  (7, 3, 'control', 44, 29866, 710, 23.8, 0),
  (8, 1, 'bold', 46, 79397, 1759, 53.0, 0);
