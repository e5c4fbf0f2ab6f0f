CREATE TABLE volcano (
  vid INTEGER PRIMARY KEY,
  vname TEXT,
  ctry TEXT,
  elev INTEGER,
  vtype TEXT,
  pop_nearby INTEGER
);
INSERT INTO volcano VALUES
  (1, 'Ember Peak', 'Peru', 5113, 'caldera', 739950),
  (2, 'Pippin Peak', 'India', 5163, 'caldera', 303678),
  (3, 'Willow Peak', 'Kenya', 1810, 'strato', 775480),
  (4, 'Harbour Peak', 'India', 5343, 'caldera', 338005),
  (5, 'Clover Peak', 'Chile', 1694, 'caldera', 619382),
  (6, 'Comet Peak', 'India', 5086, 'strato', 488392),
  (7, 'Indigo Peak', 'Peru', 2081, 'shield', 636248),
  (8, 'Falcon Peak', 'Japan', 2273, 'shield', 657526);

CREATE TABLE eruption (
  eid INTEGER PRIMARY KEY,
  vid INTEGER REFERENCES volcano(vid),
  yr INTEGER,
  vei INTEGER,
  dur_days INTEGER,
  deaths INTEGER,
  damage INTEGER
);
INSERT INTO eruption VALUES
  (1, 7, 1921, 0, 214, 669, 4887572),
  (2, 2, 1948, 5, 8, 115, 4964271),
  (3, 6, 1825, 5, 262, 347, 596017),
  (4, 5, 1784, 1, 39, 520, 1179993),
  (5, 1, 1854, 2, 98, 398, 2197132),
  (6, 3, 1707, 2, 96, 172, 3785181),
  (7, 5, 1828, 1, 159, 514, 246115),
  (8, 4, 1968, 0, 363, 290, 4826076),
  (9, 7, 1761, 4, 399, 206, 4893444),
  (10, 3, 1790, 6, 287, 83, 771338),
  (11, 3, 1858, 6, 304, 434, 2514946),
  (12, 4, 1759, 0, 292, 825, 3442889),
  (13, 2, 1754, 0, 115, 56, 1088394),
  (14, 6, 1789, 4, 61, 698, 4180501),
  (15, 1, 1974, 3, 392, 127, 1547599),
  (16, 2, 1846, 0, 386, 653, 3331153),
  (17, 5, 1825, 4, 69, 549, 3018249);

CREATE TABLE station (
  sid INTEGER PRIMARY KEY,
  vid INTEGER REFERENCES volcano(vid),
  sname TEXT,
  operator TEXT,
  dist_km INTEGER,
  n_sensors INTEGER
);
INSERT INTO station VALUES
  (1, 4, 'Kelso Post', 'Terra Institute', 26, 13),
  (2, 7, 'Wexcombe Post', 'Civil Guard', 36, 9),
  (3, 1, 'Ashby Post', 'Terra Institute', 8, 23),
  (4, 7, 'Penrith Post', 'Civil Guard', 39, 22),
  (5, 7, 'Glenrock Post', 'Geonet Lab', 26, 1),
  (6, 7, 'Harlow Post', 'Terra Institute', 10, 23),
  (7, 3, 'Corwen Post', 'Geonet Lab', 23, 15),
  (8, 5, 'Brindle Post', 'Geonet Lab', 2, 23),
  (9, 1, 'Dunmore Post', 'Geonet Lab', 23, 17),
  (10, 7, 'Redcliff Post', 'Terra Institute', 28, 11),
  (11, 7, 'Lydney Post', 'Terra Institute', 33, 19),
  (12, 7, 'Farley Post', 'Geonet Lab', 2, 14),
  (13, 4, 'Oakham Post', 'Civil Guard', 11, 11),
  (14, 5, 'Selby Post', 'Geonet Lab', 33, 15),
  (15, 3, 'Marden Post', 'Terra Institute', 37, 7),
  (16, 2, 'Ivybridge Post', 'Terra Institute', 19, 2),
  (17, 5, 'Thornby Post', 'Civil Guard', 18, 6),
  (18, 7, 'Elmstead Post', 'Civil Guard', 17, 4),
  (19, 2, 'Norwick Post', 'Terra Institute', 7, 19);
