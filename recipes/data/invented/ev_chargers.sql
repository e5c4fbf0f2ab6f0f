CREATE TABLE networks (
  network_id INTEGER PRIMARY KEY,
  network TEXT,
  support_phone TEXT,
  monthly_fee INTEGER
);
INSERT INTO networks VALUES
  (1, 'Willow Charge', '555-0160', 1),
  (2, 'Meadow Charge', '555-0137', 10),
  (3, 'Kestrel Charge', '555-0141', 13),
  (4, 'Ember Charge', '555-0107', 15),
  (5, 'Drift Charge', '555-0131', 13),
  (6, 'Zephyr Charge', '555-0170', 13),
  (7, 'Thistle Charge', '555-0135', 0),
  (8, 'Ripple Charge', '555-0165', 13);

CREATE TABLE chargers (
  charger_id INTEGER PRIMARY KEY,
  network_id INTEGER,
  postcode TEXT,
  kw INTEGER,
  connector TEXT,
  out_of_order INTEGER,
  FOREIGN KEY (network_id) REFERENCES networks (network_id)
);
INSERT INTO chargers VALUES
  (1, 2, 'EV17', 338, 'Type 2', 0),
  (2, 4, 'EV34', 333, 'CCS', 1),
  (3, 3, 'EV19', 157, 'CHAdeMO', 1),
  (4, 1, 'EV56', 298, 'CHAdeMO', 0),
  (5, 1, 'EV31', 95, 'CCS', 0),
  (6, 2, 'EV79', 344, 'CCS', 1),
  (7, 6, 'EV59', 330, 'Type 2', 0),
  (8, 6, 'EV96', 60, 'CHAdeMO', 1);

CREATE TABLE drivers (
  driver_id INTEGER PRIMARY KEY,
  name TEXT,
  car TEXT,
  battery_kwh INTEGER
);
INSERT INTO drivers VALUES
  (1, 'Farid Kestrin', 'Joule', 53),
  (2, 'Sami Corvale', 'Ampera', 64),
  (3, 'Hugo Farrowe', 'Volta', 62),
  (4, 'Hugo Elvik', 'Joule', 39),
  (5, 'Farid Tarn', 'Volta', 82),
  (6, 'Zeno Rudd', 'Ampera', 92);

CREATE TABLE charges (
  charge_id INTEGER PRIMARY KEY,
  charger_id INTEGER,
  driver_id INTEGER,
  kwh REAL,
  minutes INTEGER,
  cost REAL,
  charged_on DATE,
  FOREIGN KEY (charger_id) REFERENCES chargers (charger_id),
  FOREIGN KEY (driver_id) REFERENCES drivers (driver_id)
);
INSERT INTO charges VALUES
  (1, 2, 4, 69.6, 67, 35.6, '2024-07-02'),
  (2, 4, 1, 59.1, 407, 57.1, '2021-12-01'),
  (3, 1, 4, 50.6, 343, 52.1, '2025-06-03'),
  (4, 2, 1, 68.8, 62, 53.7, '2022-12-18'),
  (5, 3, 1, 39.2, 429, 20.6, '2022-10-18'),
  (6, 3, 4, 89.6, 125, 46.9, '2021-11-04'),
  (7, 1, 1, 69.9, 277, 3.1, '2024-02-26');
