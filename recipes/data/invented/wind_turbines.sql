CREATE TABLE Turbines (
  "Turbine Tag" TEXT PRIMARY KEY,
  "Wind Farm" TEXT,
  Maker TEXT,
  "Hub Height" INTEGER,
  "Rotor Diameter" INTEGER,
  "Rated Power" REAL,
  "Avg Output" REAL,
  "Number of Faults" INTEGER,
  Offshore TEXT,
  "Year Built" INTEGER,
  "Last Service" TEXT
);
INSERT INTO Turbines VALUES
  ('WT24', 'Gale Point', 'Aerovane', 119, 195, 7.8, 2.2, 4, 'yes', 2021, '2020-09-06'),
  ('WT12', 'Gale Point', 'Aerovane', 89, 191, 5.5, 5.9, 6, 'no', 2008, '2024-11-13'),
  ('WT38', 'North Bank', 'Skarv', 135, 136, 4.2, 3.3, 19, 'no', 2008, NULL),
  ('WT80', 'Gale Point', 'Skarv', 74, 71, 5.5, 4.0, 5, 'yes', 2007, '2025-07-25'),
  ('WT94', 'North Bank', 'Skarv', 112, 69, 11.0, 3.0, 10, 'yes', 2020, '2021-10-19'),
  ('WT77', 'High Moor', 'Borea', 146, 198, 7.5, 3.0, 21, 'no', 2002, '2021-12-12'),
  ('WT66', 'North Bank', 'Borea', 144, 112, 7.1, 5.1, 11, 'yes', 2010, '2019-04-14');
