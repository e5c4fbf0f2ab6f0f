CREATE TABLE imprint (
  Imprint_ID INTEGER PRIMARY KEY,
  Name TEXT,
  Founded INTEGER,
  City TEXT
);
INSERT INTO imprint VALUES
  (1, 'Saffron Comics', 1971, 'Denver'),
  (2, 'Meadow Comics', 2010, 'Perth'),
  (3, 'Beacon Comics', 2009, 'Perth'),
  (4, 'Pebble Comics', 1958, 'Perth'),
  (5, 'Zephyr Comics', 2010, 'Perth'),
  (6, 'Willow Comics', 1937, 'Porto'),
  (7, 'Vesper Comics', 1942, 'Porto'),
  (8, 'Onyx Comics', 1995, 'Porto');

CREATE TABLE artist (
  Artist_ID INTEGER PRIMARY KEY,
  Name TEXT,
  Birth_Place TEXT,
  Debut_Year INTEGER
);
INSERT INTO artist VALUES
  (1, 'Vera Brisk', 'Denver', 1973),
  (2, 'Umar Ivers', 'Osaka', 1994),
  (3, 'Dario Lomax', 'Osaka', 2017),
  (4, 'Zeno Dunmoor', 'Osaka', 1970),
  (5, 'Ines Galt', 'Ghent', 2005),
  (6, 'Yara Elvik', 'Ghent', 2008),
  (7, 'Farid Jarrow', 'Osaka', 1996),
  (8, 'Farid Tarn', 'Osaka', 1992);

CREATE TABLE series (
  Series_ID INTEGER PRIMARY KEY,
  Title TEXT,
  Imprint_ID INTEGER,
  Writer INTEGER,
  Penciller INTEGER,
  Num_of_Issues INTEGER,
  Genre TEXT,
  Circulation INTEGER,
  FOREIGN KEY (Imprint_ID) REFERENCES imprint (Imprint_ID),
  FOREIGN KEY (Writer) REFERENCES artist (Artist_ID),
  FOREIGN KEY (Penciller) REFERENCES artist (Artist_ID)
);
INSERT INTO series VALUES
  (1, 'Red Signal', 1, 1, 5, 249, 'crime', 41536),
  (2, 'Iron Moth', 1, 4, 5, 167, 'horror', 108588),
  (3, 'Night Ferry', 7, 6, 6, 104, 'fantasy', 113664),
  (4, 'Moth Queen', 4, 4, 5, 299, 'fantasy', 182451),
  (5, 'Tin Saints', 7, 3, 3, 182, 'crime', 154907);
