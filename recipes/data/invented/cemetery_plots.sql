CREATE TABLE section (
  sec_cd TEXT PRIMARY KEY,
  sec_name TEXT,
  consecrated TEXT,
  num_plots INTEGER
);
INSERT INTO section VALUES
  ('B', 'Alder Garden', 'N', 879),
  ('A', 'Cobalt Garden', 'Y', 849),
  ('C', 'Meadow Garden', 'N', 779),
  ('D', 'Willow Garden', 'N', 602);

CREATE TABLE mason (
  mason_id INTEGER PRIMARY KEY,
  firm TEXT,
  town TEXT
);
INSERT INTO mason VALUES
  (1, 'Cobalt Stoneworks', 'Ghent'),
  (2, 'Quill Stoneworks', 'Graz'),
  (3, 'Indigo Stoneworks', 'Ghent'),
  (4, 'Juniper Stoneworks', 'Graz'),
  (5, 'Kestrel Stoneworks', 'Ghent'),
  (6, 'Saffron Stoneworks', 'Porto'),
  (7, 'Onyx Stoneworks', 'Graz'),
  (8, 'Ember Stoneworks', 'Ghent');

CREATE TABLE memorial (
  mem_id INTEGER PRIMARY KEY,
  sec_cd TEXT,
  mason_id INTEGER,
  family TEXT,
  stone TEXT,
  height_cm INTEGER,
  erected INTEGER,
  inscription TEXT,
  leaning INTEGER,
  FOREIGN KEY (sec_cd) REFERENCES section (sec_cd),
  FOREIGN KEY (mason_id) REFERENCES mason (mason_id)
);
INSERT INTO memorial VALUES
  (1, 'B', 3, 'Pellow', 'slate', 84, 1872, 'Rest in peace', 1),
  (2, 'C', 5, 'Wexler', 'marble', 120, 2010, 'Rest in peace', 1),
  (3, 'B', 2, 'Marrin', 'granite', 41, 1951, 'At rest', 0),
  (4, 'A', 7, 'Norvik', 'marble', 66, 1977, 'Rest in peace', 1),
  (5, 'A', 4, 'Corvale', 'slate', 167, 1860, 'Ever loved', 1),
  (6, 'B', 1, 'Quarrie', 'granite', 88, 1908, 'At rest', 1);
