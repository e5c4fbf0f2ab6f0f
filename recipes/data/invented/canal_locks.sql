CREATE TABLE canal (
  canal_id INTEGER PRIMARY KEY,
  name TEXT,
  length_km INTEGER,
  year_opened INTEGER,
  engineer TEXT
);
INSERT INTO canal VALUES
  (1, 'Ember Cut', 144, 1845, 'Quinn Kestrin'),
  (2, 'Vesper Cut', 103, 1818, 'Bram Oster'),
  (3, 'Indigo Cut', 85, 1855, 'Cleo Rudd'),
  (4, 'Meadow Cut', 185, 1819, 'Sami Dunmoor'),
  (5, 'Willow Cut', 13, 1886, 'Zeno Lomax'),
  (6, 'Fable Cut', 23, 1777, 'Zeno Aldren'),
  (7, 'Umber Cut', 100, 1870, 'Lars Varga'),
  (8, 'Garnet Cut', 194, 1769, 'Bram Galt');

CREATE TABLE lock (
  lock_id INTEGER PRIMARY KEY,
  name TEXT,
  canal_id INTEGER,
  rise REAL,
  width REAL,
  manned TEXT,
  FOREIGN KEY (canal_id) REFERENCES canal (canal_id)
);
INSERT INTO lock VALUES
  (1, 'Alder Lock', 6, 5.3, 2.5, 'N'),
  (2, 'Cobalt Lock', 5, 2.0, 6.3, 'N'),
  (3, 'Indigo Lock', 3, 4.6, 4.4, 'Y'),
  (4, 'Drift Lock', 6, 4.5, 6.8, 'Y'),
  (5, 'Saffron Lock', 6, 1.7, 3.9, 'N'),
  (6, 'Umber Lock', 6, 3.4, 6.5, 'Y'),
  (7, 'Harbor Lock', 4, 1.1, 3.9, 'N'),
  (8, 'Pebble Lock', 7, 5.2, 5.8, 'N');

CREATE TABLE boat (
  boat_id INTEGER PRIMARY KEY,
  name TEXT,
  type TEXT,
  length INTEGER,
  home_canal INTEGER,
  skipper TEXT,
  FOREIGN KEY (home_canal) REFERENCES canal (canal_id)
);
INSERT INTO boat VALUES
  (1, 'Umber Belle', 'cruiser', 16, 4, 'Zeno Aldren'),
  (2, 'Ember Belle', 'cruiser', 17, 2, 'Jonas Tarn'),
  (3, 'Indigo Belle', 'cruiser', 14, 1, 'Vera Galt'),
  (4, 'Vesper Belle', 'narrowboat', 13, 5, 'Wim Jarrow'),
  (5, 'Garnet Belle', 'barge', 15, 6, 'Noor Norvik'),
  (6, 'Fable Belle', 'barge', 19, 5, 'Tessa Brisk'),
  (7, 'Alder Belle', 'narrowboat', 22, 4, 'Ines Hollin'),
  (8, 'Ripple Belle', 'narrowboat', 11, 2, 'Bram Rudd');

CREATE TABLE passage (
  boat_id INTEGER,
  lock_id INTEGER,
  direction TEXT,
  wait_min INTEGER,
  toll INTEGER,
  FOREIGN KEY (boat_id) REFERENCES boat (boat_id),
  FOREIGN KEY (lock_id) REFERENCES lock (lock_id)
);
INSERT INTO passage VALUES
  (5, 5, 'up', 84, 26),
  (6, 1, 'up', 77, 1),
  (6, 1, 'down', 12, 15),
  (1, 4, 'up', 90, 0),
  (3, 6, 'up', 77, 18),
  (2, 7, 'down', 85, 14),
  (4, 2, 'down', 36, 25);
