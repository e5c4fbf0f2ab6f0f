CREATE TABLE price_plan (
  plan_code INTEGER PRIMARY KEY,
  plan_label TEXT,
  monthly_charge INTEGER,
  data_gb INTEGER,
  included_mins INTEGER
);
INSERT INTO price_plan VALUES
  (1, 'Family', 40, 45, 364),
  (2, 'Lite', 29, 145, 2906),
  (3, 'Unlimited', 43, 160, 2982),
  (4, 'Traveller', 44, 182, 2293);

CREATE TABLE handset (
  handset_code INTEGER PRIMARY KEY,
  model TEXT,
  maker TEXT,
  retail_price INTEGER,
  supports_5g TEXT
);
INSERT INTO handset VALUES
  (1, 'Pico 4', 'Norvo', 545, 'Y'),
  (2, 'Nova X', 'Norvo', 488, 'N'),
  (3, 'Slate Mini', 'Norvo', 1136, 'Y'),
  (4, 'Orbit 2', 'Tekla', 406, 'Y');

CREATE TABLE subscriber (
  sub_no INTEGER PRIMARY KEY,
  sub_name TEXT,
  city TEXT,
  on_plan INTEGER REFERENCES price_plan(plan_code),
  device INTEGER REFERENCES handset(handset_code),
  contract_end TEXT,
  churned INTEGER
);
INSERT INTO subscriber VALUES
  (1, 'Bram Ueda', 'Oslo', 1, 3, '2021-06-05', 1),
  (2, 'Sana Rusk', 'Dublin', 3, 3, '2022-03-21', 1),
  (3, 'Carla Ibarra', 'Lyon', 1, 3, '2024-03-13', 0),
  (4, 'Uma Yates', 'Dublin', 2, 1, '2024-02-21', 1),
  (5, 'Pia Dunmore', 'Perth', 2, 2, '2022-04-14', 1),
  (6, 'Noor Farrow', 'Oslo', 1, 3, '2024-02-04', 0),
  (7, 'Otto Moreau', 'Lyon', 3, 3, '2023-03-01', 1),
  (8, 'Otto Voss', 'Perth', 2, 3, '2020-06-22', 1);

CREATE TABLE monthly_usage (
  sub_no INTEGER REFERENCES subscriber(sub_no),
  bill_month TEXT,
  data_used_gb REAL,
  mins_used INTEGER,
  texts_sent INTEGER,
  extra_charges REAL
);
INSERT INTO monthly_usage VALUES
  (6, 'January', 28.52, 1404, 348, 7.18),
  (2, 'February', 68.62, 487, 517, 29.11),
  (2, 'March', 76.16, 1476, 38, 6.34),
  (6, 'January', 18.05, 1660, 438, 17.11),
  (4, 'March', 65.42, 2131, 479, 10.91),
  (7, 'February', 29.61, 2090, 404, 0.78),
  (2, 'March', 70.36, 247, 342, 21.36),
  (1, 'March', 53.03, 1625, 142, 30.11);
