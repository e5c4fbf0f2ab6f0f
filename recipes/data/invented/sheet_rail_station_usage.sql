CREATE TABLE "table-1410" (
  "Station name" TEXT,
  TLC TEXT,
  Operator TEXT,
  "Entries & exits 2019" INTEGER,
  "Entries & exits 2023" INTEGER,
  "Entries & exits 2024" INTEGER,
  Interchanges INTEGER,
  Platforms INTEGER,
  "Step-free" TEXT,
  "Car park spaces" INTEGER,
  Opened INTEGER
);
INSERT INTO "table-1410" VALUES
  ('Addle Cross', 'ADX', 'Northline', 1124059, 1099311, 1666627, 25778, 1, 'Yes', NULL, 1987),
  ('Birkby', 'BKY', 'Northline', 2331991, 2051917, 1470771, 73942, 4, 'No', 345, 1848),
  ('Cowden Halt', 'CWH', 'CoastRail', 1077888, 1617652, 721248, 46305, 3, 'No', 101, 1848),
  ('Dane Junction', 'DNJ', 'Metrolink West', 967935, 654637, 319368, 66198, 6, 'Yes', 235, 1901),
  ('Eller Bridge', 'ELB', 'Metrolink West', 1569444, 2390596, 2046834, 56002, 5, 'No', 362, 2016),
  ('Frith', 'FRT', 'CoastRail', 2056344, 1844138, 2076942, 73768, 8, 'Yes', NULL, 1863),
  ('Goole Road', 'GLR', 'Northline', 159285, 44761, 1252279, 24409, 2, 'No', 134, 1987),
  ('Hale Central', 'HLC', 'Northline', 115984, 646085, 2006775, 1999, 3, 'Yes', 252, 1863),
  ('Ings Lane', 'IGL', 'CoastRail', 2035427, 1197718, 611512, 33744, 1, 'No', 110, 1901),
  ('Keld', 'KLD', 'Metrolink West', 202804, 1279193, 2399450, 84678, 7, 'Yes', 270, 2016);
