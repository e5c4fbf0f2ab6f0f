CREATE TABLE river (
  river_id INTEGER PRIMARY KEY,
  name TEXT,
  length_km INTEGER,
  flows_into INTEGER,
  source_height INTEGER,
  FOREIGN KEY (flows_into) REFERENCES river (river_id)
);
INSERT INTO river VALUES
  (1, 'Alder Water', 224, NULL, 960),
  (2, 'Nimbus Water', 406, 7, 1144),
  (3, 'Beacon Water', 110, 4, 141),
  (4, 'Drift Water', 481, 5, 2110),
  (5, 'Juniper Water', 67, 5, 1585),
  (6, 'Indigo Water', 865, 7, 979),
  (7, 'Ember Water', 84, 6, 1885),
  (8, 'Meadow Water', 514, 6, 1880);

CREATE TABLE gauge (
  gauge_id INTEGER PRIMARY KEY,
  name TEXT,
  river_id INTEGER,
  county TEXT,
  mean_flow REAL,
  record_level REAL,
  FOREIGN KEY (river_id) REFERENCES river (river_id)
);
INSERT INTO gauge VALUES
  (1, 'Quill Weir', 6, 'Ryde', 19.0, 3.8),
  (2, 'Juniper Weir', 2, 'Calder', 168.0, 2.7),
  (3, 'Pebble Weir', 4, 'Ryde', 258.3, 8.0),
  (4, 'Vesper Weir', 1, 'Wend', 325.2, 7.3),
  (5, 'Harbor Weir', 2, 'Wend', 37.8, 2.5),
  (6, 'Fable Weir', 1, 'Calder', 383.4, 2.8);

CREATE TABLE flood (
  flood_id INTEGER PRIMARY KEY,
  gauge_id INTEGER,
  year INTEGER,
  peak_level REAL,
  homes_flooded INTEGER,
  warning_issued TEXT,
  FOREIGN KEY (gauge_id) REFERENCES gauge (gauge_id)
);
INSERT INTO flood VALUES
  (1, 4, 2016, 8.8, 808, 'N'),
  (2, 5, 2000, 4.3, 149, 'Y'),
  (3, 2, 1990, 3.0, 615, 'N'),
  (4, 1, 1995, 6.5, 496, 'N'),
  (5, 2, 1993, 2.7, 825, 'Y'),
  (6, 3, 1993, 4.6, 672, 'Y'),
  (7, 4, 1990, 4.9, 674, 'N'),
  (8, 2, 2001, 8.0, 137, 'Y');
