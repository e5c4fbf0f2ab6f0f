CREATE TABLE series (
  series_code TEXT PRIMARY KEY,
  series_name TEXT,
  scale INTEGER
);
INSERT INTO series VALUES
  ('TR', 'Long Range', 21096),
  ('HS', 'Explorer', 35154),
  ('LR', 'Historic', 30136),
  ('EX', 'Tourist', 72536);

CREATE TABLE sheet (
  sheet_no INTEGER PRIMARY KEY,
  sheet_title TEXT,
  series_code TEXT,
  edition INTEGER,
  revised DATE,
  price INTEGER,
  waterproof TEXT,
  cartographer TEXT,
  FOREIGN KEY (series_code) REFERENCES series (series_code)
);
INSERT INTO sheet VALUES
  (1, 'Cape Vell', 'TR', 8, '2019-06-05', 6, 'N', 'Wim Pellow'),
  (2, 'The Marches', 'HS', 2, '2022-11-14', 5, 'Y', 'Noor Dunmoor'),
  (3, 'South Fells', 'TR', 6, '2019-09-11', 14, 'N', 'Zeno Corvale'),
  (4, 'Lake Orrin', 'LR', 5, '2020-12-17', 12, 'Y', 'Lars Rudd'),
  (5, 'North Fells', 'LR', 5, '2022-07-18', 7, 'Y', 'Hugo Aldren');

CREATE TABLE stockist (
  stockist_id INTEGER PRIMARY KEY,
  shop TEXT,
  town TEXT
);
INSERT INTO stockist VALUES
  (1, 'Umber Outdoors', 'Malmo'),
  (2, 'Juniper Outdoors', 'Basel'),
  (3, 'Garnet Outdoors', 'Perth'),
  (4, 'Beacon Outdoors', 'Basel'),
  (5, 'Cobalt Outdoors', 'Perth'),
  (6, 'Drift Outdoors', 'Basel'),
  (7, 'Nimbus Outdoors', 'Malmo'),
  (8, 'Indigo Outdoors', 'Perth');

CREATE TABLE supply (
  sheet_no INTEGER,
  stockist_id INTEGER,
  copies INTEGER,
  returned INTEGER,
  FOREIGN KEY (sheet_no) REFERENCES sheet (sheet_no),
  FOREIGN KEY (stockist_id) REFERENCES stockist (stockist_id)
);
INSERT INTO supply VALUES
  (1, 7, 58, 3),
  (4, 2, 102, 1),
  (3, 5, 8, 5),
  (1, 3, 100, 3),
  (2, 4, 115, 2),
  (2, 6, 5, 5),
  (1, 4, 105, 1);
