CREATE TABLE fridge (
  fr_cd INTEGER PRIMARY KEY,
  site_nm TEXT,
  region TEXT,
  vol_l INTEGER,
  pwr_src TEXT,
  inst_yr INTEGER
);
INSERT INTO fridge VALUES
  (1, 'Farley Clinic', 'Brindle', 532, 'gas', 2020),
  (2, 'Clover Clinic', 'Ivybridge', 688, 'solar', 2014),
  (3, 'Meadow Clinic', 'Thornby', 243, 'gas', 2019),
  (4, 'Comet Clinic', 'Kelso', 457, 'gas', 2017),
  (5, 'Marble Clinic', 'Kelso', 715, 'mains', 2021),
  (6, 'Falcon Clinic', 'Brindle', 499, 'mains', 2010),
  (7, 'Nimbus Clinic', 'Thornby', 726, 'gas', 2009),
  (8, 'Hazel Clinic', 'Ivybridge', 139, 'solar', 2017),
  (9, 'Amber Clinic', 'Corwen', 819, 'mains', 2017),
  (10, 'Indigo Clinic', 'Corwen', 420, 'solar', 2022),
  (11, 'Onyx Clinic', 'Ivybridge', 584, 'solar', 2020);

CREATE TABLE vaccine (
  vx_cd INTEGER PRIMARY KEY,
  vx_nm TEXT,
  disease TEXT,
  mfr TEXT,
  doses_req INTEGER,
  unit_cost INTEGER,
  route TEXT
);
INSERT INTO vaccine VALUES
  (1, 'Comet Vax', 'tetanus', 'Curex', 3, 45, 'oral'),
  (2, 'Hazel Vax', 'tetanus', 'Helion', 4, 10, 'oral'),
  (3, 'Willow Vax', 'measles', 'Helion', 2, 11, 'injection'),
  (4, 'Indigo Vax', 'measles', 'Biomar', 4, 24, 'oral'),
  (5, 'Nimbus Vax', 'polio', 'Biomar', 2, 33, 'oral'),
  (6, 'Thistle Vax', 'cholera', 'Curex', 1, 13, 'oral'),
  (7, 'Meadow Vax', 'measles', 'Biomar', 1, 26, 'injection'),
  (8, 'Clover Vax', 'tetanus', 'Helion', 2, 38, 'oral');

CREATE TABLE lot (
  lot_cd INTEGER PRIMARY KEY,
  vx_cd INTEGER REFERENCES vaccine(vx_cd),
  fr_cd INTEGER REFERENCES fridge(fr_cd),
  vials INTEGER,
  exp_dt DATE,
  wasted INTEGER
);
INSERT INTO lot VALUES
  (1, 3, 7, 552, '2021-03-18', 6),
  (2, 6, 3, 792, '2022-07-01', 44),
  (3, 6, 4, 1752, '2023-12-22', 20),
  (4, 2, 6, 85, '2021-12-25', 20),
  (5, 2, 6, 602, '2021-05-16', 38),
  (6, 4, 8, 1247, '2022-10-20', 36),
  (7, 2, 9, 937, '2021-09-28', 39),
  (8, 1, 5, 1094, '2022-04-17', 4),
  (9, 1, 4, 1305, '2022-03-01', 56),
  (10, 3, 9, 1044, '2023-02-20', 59),
  (11, 2, 3, 1930, '2021-12-13', 24),
  (12, 3, 2, 659, '2024-07-07', 56),
  (13, 6, 9, 457, '2024-08-04', 4),
  (14, 1, 1, 1501, '2022-02-16', 5),
  (15, 7, 1, 1458, '2022-12-16', 58),
  (16, 7, 5, 214, '2024-09-12', 44),
  (17, 3, 1, 1179, '2024-05-20', 49);

CREATE TABLE alarm (
  al_cd INTEGER PRIMARY KEY,
  fr_cd INTEGER REFERENCES fridge(fr_cd),
  al_dt DATE,
  peak_temp INTEGER,
  dur_min INTEGER,
  cause TEXT
);
INSERT INTO alarm VALUES
  (1, 4, '2022-09-08', 24, 536, 'fault'),
  (2, 4, '2024-05-20', 11, 30, 'fault'),
  (3, 6, '2021-06-09', 27, 416, 'door'),
  (4, 3, '2021-03-16', 15, 555, 'fault'),
  (5, 5, '2021-07-09', 10, 572, 'outage'),
  (6, 8, '2023-01-09', 30, 321, 'outage'),
  (7, 9, '2021-01-23', 18, 215, 'fault'),
  (8, 6, '2023-11-18', 18, 286, 'outage'),
  (9, 8, '2024-01-03', 16, 180, 'outage'),
  (10, 1, '2023-12-23', 30, 139, 'outage'),
  (11, 3, '2022-10-10', 28, 477, 'outage'),
  (12, 6, '2023-12-23', 27, 259, 'outage'),
  (13, 6, '2021-11-06', 22, 536, 'door'),
  (14, 5, '2022-01-18', 11, 56, 'outage'),
  (15, 8, '2022-04-28', 18, 400, 'door'),
  (16, 2, '2023-12-08', 25, 83, 'door'),
  (17, 2, '2021-06-12', 28, 178, 'fault'),
  (18, 6, '2021-06-20', 23, 276, 'door'),
  (19, 4, '2022-06-06', 10, 593, 'fault');
