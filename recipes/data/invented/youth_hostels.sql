CREATE TABLE hostel (
  hid INTEGER PRIMARY KEY,
  hname TEXT,
  region TEXT,
  beds INTEGER,
  nightprice INTEGER,
  avgreview REAL,
  openallyear TEXT,
  warden TEXT
);
INSERT INTO hostel VALUES
  (1, 'Harbor Lodge', 'Coast', 71, 40, 8.6, 'Y', 'Vera Jarrow'),
  (2, 'Garnet Lodge', 'Lakes', 60, 37, 8.2, 'Y', 'Hugo Farrowe'),
  (3, 'Zephyr Lodge', 'Moors', 48, 42, 6.2, 'N', 'Ada Varga'),
  (4, 'Alder Lodge', 'Lakes', 117, 19, 6.5, 'N', 'Ada Corvale'),
  (5, 'Saffron Lodge', 'Coast', 77, 47, 6.8, 'Y', 'Cleo Selwin'),
  (6, 'Ripple Lodge', 'Lakes', 175, 14, 8.2, 'N', 'Edith Hollin');

CREATE TABLE amenity (
  aid INTEGER PRIMARY KEY,
  aname TEXT
);
INSERT INTO amenity VALUES
  (1, 'Sauna'),
  (2, 'Drying Room'),
  (3, 'Laundry'),
  (4, 'Cafe'),
  (5, 'Bike Shed');

CREATE TABLE offers (
  hid INTEGER,
  aid INTEGER,
  FOREIGN KEY (hid) REFERENCES hostel (hid),
  FOREIGN KEY (aid) REFERENCES amenity (aid)
);
INSERT INTO offers VALUES
  (3, 2),
  (5, 4),
  (2, 2),
  (3, 1),
  (2, 4),
  (3, 1),
  (3, 2),
  (3, 3);

CREATE TABLE groupvisit (
  vid INTEGER PRIMARY KEY,
  hid INTEGER,
  groupname TEXT,
  headcount INTEGER,
  nights INTEGER,
  arrived TEXT,
  FOREIGN KEY (hid) REFERENCES hostel (hid)
);
INSERT INTO groupvisit VALUES
  (1, 3, 'Lantern Scouts', 20, 2, '2025-08-28'),
  (2, 3, 'Onyx Scouts', 46, 3, '2023-04-05'),
  (3, 2, 'Saffron Scouts', 25, 2, '2020-02-02'),
  (4, 2, 'Fable Scouts', 59, 2, '2023-09-11'),
  (5, 3, 'Thistle Scouts', 49, 3, '2023-08-16'),
  (6, 2, 'Zephyr Scouts', 8, 5, '2024-08-07');
