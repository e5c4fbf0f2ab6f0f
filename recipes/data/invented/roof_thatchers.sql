CREATE TABLE thatcher (
  thatcher_id INTEGER PRIMARY KEY,
  name TEXT,
  county TEXT,
  apprentices INTEGER,
  started INTEGER
);
INSERT INTO thatcher VALUES
  (1, 'Vera Ivers', 'Dorne', 1, 2006),
  (2, 'Vera Pellow', 'Dorne', 1, 1985),
  (3, 'Vera Galt', 'Sulk', 3, 1978),
  (4, 'Jonas Corvale', 'Wold', 1, 1980),
  (5, 'Wim Jarrow', 'Dorne', 1, 2020),
  (6, 'Yara Aldren', 'Wold', 4, 2003);

CREATE TABLE cottage (
  cottage_id INTEGER PRIMARY KEY,
  cottage_name TEXT,
  village TEXT,
  listed TEXT,
  built INTEGER,
  roof_area INTEGER
);
INSERT INTO cottage VALUES
  (1, 'Garnet Cottage', 'Turin', 'N', 1731, 277),
  (2, 'Thistle Cottage', 'Basel', 'N', 1567, 114),
  (3, 'Lantern Cottage', 'Basel', 'Y', 1607, 363),
  (4, 'Harbor Cottage', 'Turin', 'Y', 1547, 111),
  (5, 'Nimbus Cottage', 'Dayton', 'N', 1523, 132),
  (6, 'Willow Cottage', 'Turin', 'Y', 1725, 370);

CREATE TABLE rethatch (
  cottage_id INTEGER,
  thatcher_id INTEGER,
  material TEXT,
  bundles INTEGER,
  cost INTEGER,
  year INTEGER,
  FOREIGN KEY (cottage_id) REFERENCES cottage (cottage_id),
  FOREIGN KEY (thatcher_id) REFERENCES thatcher (thatcher_id)
);
INSERT INTO rethatch VALUES
  (5, 5, 'straw', 3747, 45671, 2005),
  (5, 4, 'reed', 3314, 40522, 2011),
  (1, 3, 'heather', 2964, 15026, 1995),
  (2, 3, 'straw', 333, 11822, 1998),
  (5, 5, 'reed', 2661, 29768, 2006),
  (5, 2, 'heather', 1223, 48727, 2001),
  (3, 3, 'straw', 2376, 38004, 1997);
