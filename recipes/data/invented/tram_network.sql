CREATE TABLE line (
  line_no INTEGER PRIMARY KEY,
  colour TEXT,
  route_km REAL,
  first_stop INTEGER,
  last_stop INTEGER,
  daily_riders INTEGER,
  FOREIGN KEY (first_stop) REFERENCES stop (stop_id),
  FOREIGN KEY (last_stop) REFERENCES stop (stop_id)
);
INSERT INTO line VALUES
  (1, 'Blue', 29.6, 3, 5, 18298),
  (2, 'Red', 7.7, 4, 3, 12665),
  (3, 'Violet', 25.7, 3, 2, 62365),
  (4, 'Amber', 26.2, 3, 4, 3692);

CREATE TABLE stop (
  stop_id INTEGER PRIMARY KEY,
  stop_name TEXT,
  fare_zone INTEGER,
  step_free TEXT,
  shelters INTEGER
);
INSERT INTO stop VALUES
  (1, 'Juniper Cross', 4, 'Y', 2),
  (2, 'Thistle Cross', 4, 'N', 0),
  (3, 'Lantern Cross', 2, 'Y', 2),
  (4, 'Zephyr Cross', 1, 'N', 1),
  (5, 'Kestrel Cross', 1, 'Y', 1),
  (6, 'Pebble Cross', 3, 'N', 2);

CREATE TABLE tram (
  car_no INTEGER PRIMARY KEY,
  line_no INTEGER,
  builder TEXT,
  seats INTEGER,
  standing INTEGER,
  in_service_since INTEGER,
  FOREIGN KEY (line_no) REFERENCES line (line_no)
);
INSERT INTO tram VALUES
  (1, 3, 'Vossa', 65, 150, 2014),
  (2, 1, 'Talgren', 49, 99, 2003),
  (3, 1, 'Talgren', 69, 87, 1986),
  (4, 3, 'Vossa', 84, 120, 1998),
  (5, 3, 'Kestra', 90, 100, 2005),
  (6, 3, 'Kestra', 63, 119, 1993);
