CREATE TABLE Readings (
  "Reading Date" TEXT,
  Field TEXT,
  "Max Temp" INTEGER,
  "Min Temp" INTEGER,
  "Mean Temp" INTEGER,
  "Rain mm" REAL,
  "Wind Speed" INTEGER,
  "Mean Humidity" INTEGER,
  Frost TEXT,
  Sky TEXT
);
INSERT INTO Readings VALUES
  ('2023-06-24', 'River Flat', 37, 8, 12, 29.8, 33, 56, 'N', 'overcast'),
  ('2024-02-15', 'Top Slope', 34, 3, 24, 24.0, 12, 36, 'N', 'overcast'),
  ('2023-07-05', 'River Flat', 14, 0, 22, 20.8, 51, 50, 'Y', 'overcast'),
  ('2019-09-11', 'Old Wall', 13, -3, 27, 33.6, 15, 94, 'Y', 'fog'),
  ('2023-01-18', 'Top Slope', 23, 16, 7, 13.5, 1, 96, 'Y', 'fog'),
  ('2024-09-07', 'Old Wall', 10, 2, 5, 38.0, 31, 54, 'N', 'fog'),
  ('2022-05-03', 'Old Wall', 16, 16, 3, 2.9, 24, 73, 'Y', 'clear');
