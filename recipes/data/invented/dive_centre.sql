CREATE TABLE site (
  site_no INTEGER PRIMARY KEY,
  site_nm TEXT,
  max_dep INTEGER,
  typ TEXT,
  dist_km REAL
);
INSERT INTO site VALUES
  (1, 'Alder Reef', 20, 'wreck', 23.3),
  (2, 'Zephyr Reef', 25, 'wall', 14.2),
  (3, 'Lantern Reef', 50, 'wreck', 14.7),
  (4, 'Harbor Reef', 59, 'lagoon', 14.7),
  (5, 'Garnet Reef', 30, 'wall', 4.7),
  (6, 'Willow Reef', 10, 'wreck', 13.8),
  (7, 'Ripple Reef', 54, 'wall', 0.9),
  (8, 'Vesper Reef', 49, 'lagoon', 19.6);

CREATE TABLE diver (
  diver_no INTEGER PRIMARY KEY,
  diver_nm TEXT,
  cert TEXT,
  logged_dives INTEGER,
  natl TEXT
);
INSERT INTO diver VALUES
  (1, 'Yara Oster', 'Rescue', 273, 'Korean'),
  (2, 'Quinn Brisk', 'Advanced', 410, 'Korean'),
  (3, 'Ada Tarn', 'Open Water', 884, 'Dutch'),
  (4, 'Sami Marrin', 'Rescue', 334, 'Irish'),
  (5, 'Edith Varga', 'Open Water', 504, 'Irish'),
  (6, 'Jonas Marrin', 'Advanced', 685, 'Korean'),
  (7, 'Kira Rudd', 'Rescue', 571, 'Irish'),
  (8, 'Mina Jarrow', 'Rescue', 249, 'Irish');

CREATE TABLE dive (
  dive_no INTEGER PRIMARY KEY,
  site_no INTEGER,
  diver_no INTEGER,
  guide_no INTEGER,
  mins INTEGER,
  air_start INTEGER,
  air_end INTEGER,
  water_temp INTEGER,
  FOREIGN KEY (site_no) REFERENCES site (site_no),
  FOREIGN KEY (diver_no) REFERENCES diver (diver_no),
  FOREIGN KEY (guide_no) REFERENCES diver (diver_no)
);
INSERT INTO dive VALUES
  (1, 2, 2, 7, 66, 230, 62, 15),
  (2, 3, 2, 3, 36, 230, 79, 27),
  (3, 1, 5, 1, 37, 210, 41, 27),
  (4, 3, 6, 7, 30, 216, 77, 25),
  (5, 5, 6, 4, 75, 206, 69, 27),
  (6, 7, 3, 2, 47, 228, 74, 26);
