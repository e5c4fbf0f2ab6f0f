CREATE TABLE elevator (
  elev_id INTEGER PRIMARY KEY,
  elev_name TEXT,
  county TEXT,
  rail_access TEXT
);
INSERT INTO elevator VALUES
  (1, 'Zephyr Elevator', 'Sutter', 'Y'),
  (2, 'Willow Elevator', 'Harlan', 'N'),
  (3, 'Thistle Elevator', 'Pike', 'Y'),
  (4, 'Kestrel Elevator', 'Sutter', 'Y'),
  (5, 'Cobalt Elevator', 'Harlan', 'Y'),
  (6, 'Lantern Elevator', 'Pike', 'N');

CREATE TABLE bin (
  bin_id INTEGER PRIMARY KEY,
  elev_id INTEGER,
  cap_bu INTEGER,
  cur_bu INTEGER,
  commodity TEXT,
  FOREIGN KEY (elev_id) REFERENCES elevator (elev_id)
);
INSERT INTO bin VALUES
  (1, 3, 54078, 4057, 'wheat'),
  (2, 1, 59724, 951, 'wheat'),
  (3, 4, 177348, 1885, 'wheat'),
  (4, 4, 114609, 1321, 'corn'),
  (5, 5, 170865, 185, 'corn'),
  (6, 4, 140250, 872, 'corn'),
  (7, 4, 138704, 3466, 'soy'),
  (8, 4, 80453, 2055, 'wheat');

CREATE TABLE farmer (
  farmer_id INTEGER PRIMARY KEY,
  f_name TEXT,
  l_name TEXT,
  acres INTEGER,
  county TEXT
);
INSERT INTO farmer VALUES
  (1, 'Noor', 'Norvik', 214, 'Sutter'),
  (2, 'Ada', 'Aldren', 1226, 'Harlan'),
  (3, 'Cleo', 'Varga', 4368, 'Harlan'),
  (4, 'Edith', 'Farrowe', 2482, 'Harlan'),
  (5, 'Hugo', 'Kestrin', 2062, 'Harlan'),
  (6, 'Tessa', 'Tarn', 328, 'Sutter'),
  (7, 'Farid', 'Jarrow', 1128, 'Pike'),
  (8, 'Rosa', 'Wexler', 388, 'Harlan');

CREATE TABLE delivery (
  ticket INTEGER PRIMARY KEY,
  farmer_id INTEGER,
  bin_id INTEGER,
  bushels INTEGER,
  moist_pct REAL,
  dlv_date TEXT,
  FOREIGN KEY (farmer_id) REFERENCES farmer (farmer_id),
  FOREIGN KEY (bin_id) REFERENCES bin (bin_id)
);
INSERT INTO delivery VALUES
  (1, 3, 3, 1092, 9.6, '2022-05-12'),
  (2, 3, 3, 996, 11.7, '2020-08-25'),
  (3, 4, 3, 143, 9.5, '2022-08-03'),
  (4, 1, 3, 403, 21.2, '2021-05-06'),
  (5, 6, 1, 1152, 9.8, '2020-03-01'),
  (6, 3, 1, 693, 21.1, '2023-09-18'),
  (7, 3, 1, 609, 10.4, '2024-05-09');
