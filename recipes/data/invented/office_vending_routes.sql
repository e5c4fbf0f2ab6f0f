CREATE TABLE route (
  rt_id INTEGER PRIMARY KEY,
  rt_name TEXT,
  driver TEXT,
  km_len INTEGER
);
INSERT INTO route VALUES
  (1, 'Docks', 'Ravi Ibarra', 70),
  (2, 'Campus Loop', 'Carla Voss', 86),
  (3, 'Hospital Run', 'Jonas Alder', 25),
  (4, 'Ring West', 'Pia Dunmore', 85);

CREATE TABLE machine (
  mc_id INTEGER PRIMARY KEY,
  serial TEXT,
  on_route INTEGER REFERENCES route(rt_id),
  site_desc TEXT,
  n_slots INTEGER,
  takes_card TEXT
);
INSERT INTO machine VALUES
  (1, 'SK410', 1, 'Library foyer', 56, 'Y'),
  (2, 'SX472', 3, 'Bus depot', 54, 'N'),
  (3, 'SX380', 3, 'Library foyer', 25, 'Y'),
  (4, 'ST651', 2, 'Staff room', 34, 'N'),
  (5, 'SX362', 2, 'Gym entrance', 22, 'Y'),
  (6, 'ST555', 2, 'Gym entrance', 50, 'N'),
  (7, 'SX133', 2, 'Main foyer', 29, 'Y'),
  (8, 'ST179', 3, 'Staff room', 38, 'N');

CREATE TABLE snack (
  sn_id INTEGER PRIMARY KEY,
  sn_name TEXT,
  kcal INTEGER,
  sell_px REAL,
  cost_px REAL
);
INSERT INTO snack VALUES
  (1, 'Oat Bar', 174, 2.39, 0.37),
  (2, 'Salted Nuts', 81, 1.03, 0.25),
  (3, 'Cola', 225, 1.22, 0.4),
  (4, 'Still Water', 69, 0.94, 0.49),
  (5, 'Mints', 18, 2.84, 0.51);

CREATE TABLE refill (
  rf_id INTEGER PRIMARY KEY,
  mc INTEGER REFERENCES machine(mc_id),
  sn INTEGER REFERENCES snack(sn_id),
  rf_date DATE,
  qty_added INTEGER,
  qty_expired INTEGER
);
INSERT INTO refill VALUES
  (1, 2, 4, '2025-01-19', 22, 4),
  (2, 1, 2, '2023-09-01', 3, 0),
  (3, 1, 2, '2024-12-13', 10, 2),
  (4, 4, 3, '2021-11-28', 27, 2),
  (5, 3, 1, '2023-03-20', 15, 5),
  (6, 5, 1, '2023-03-01', 8, 3),
  (7, 4, 2, '2021-05-07', 33, 0),
  (8, 4, 1, '2024-01-01', 12, 5);
