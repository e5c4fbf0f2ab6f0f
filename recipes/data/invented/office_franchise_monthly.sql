CREATE TABLE store_kpis (
  StoreName TEXT,
  Franchisee TEXT,
  Region TEXT,
  FiscalYear INTEGER,
  MonthName TEXT,
  GrossSales INTEGER,
  CostOfGoods INTEGER,
  LabourCost INTEGER,
  TransactionCount INTEGER,
  AvgBasket REAL,
  SalesTarget INTEGER
);
INSERT INTO store_kpis VALUES
  ('Elm Square', 'Theo Nakata', 'South', 2025, 'June', 187745, 13280, 28557, 8939, 38.2, 177595),
  ('Bay Mall', 'Bram Rusk', 'Central', 2020, 'April', 70650, 15735, 28939, 5068, 18.88, 180690),
  ('Canal Walk', 'Sana Gale', 'West', 2025, 'June', 181312, 31789, 17838, 5795, 28.79, 114578),
  ('Depot Lane', 'Lars Eriks', 'North', 2024, 'June', 88703, 14768, 22385, 8149, 26.46, 176913),
  ('Depot Lane', 'Greta Kemp', 'Central', 2025, 'June', 107690, 13713, 26778, 2001, 11.6, 41271),
  ('Abbey Road', 'Ada Joshi', 'East', 2025, 'June', 124234, 11567, 7642, 6762, 13.06, 78407),
  ('Abbey Road', 'Carla Alder', 'West', 2025, 'May', 136767, 15794, 9179, 8997, 38.43, 73210),
  ('Abbey Road', 'Dev Holt', 'Central', 2024, 'May', 71248, 15413, 27009, 5289, 17.39, 128625);
