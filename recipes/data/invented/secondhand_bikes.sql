CREATE TABLE Listings (
  "Ad No" INTEGER PRIMARY KEY,
  Make TEXT,
  Model TEXT,
  "Frame Size" INTEGER,
  Gears INTEGER,
  Colour TEXT,
  Electric TEXT,
  "Model Year" INTEGER,
  "Asking Price" INTEGER,
  "Sold Price" INTEGER,
  Views INTEGER,
  Seller TEXT,
  Town TEXT
);
INSERT INTO Listings VALUES
  (1, 'Brompt', 'Trail Pro', 50, 8, 'black', 'Yes', 2018, 996, 476, 1279, 'Yara Oster', 'Cork'),
  (2, 'Ridgeway', 'City Lite', 46, 19, 'teal', 'Yes', 2024, 2452, 2227, 2651, 'Quinn Jarrow', 'Halifax'),
  (3, 'Falco', 'Tour 3', 53, 2, 'orange', 'Yes', 2009, 312, 849, 1987, 'Dario Pellow', 'Halifax'),
  (4, 'Ridgeway', 'Tour 3', 54, 9, 'black', 'Yes', 2013, 1640, NULL, 878, 'Cleo Farrowe', 'Turin'),
  (5, 'Ridgeway', 'City Lite', 47, 27, 'teal', 'No', 2023, 722, 458, 611, 'Ines Wexler', 'Cork'),
  (6, 'Brompt', 'City Max', 58, 3, 'teal', 'No', 2009, 681, 1154, 661, 'Cleo Pellow', 'Halifax');
