CREATE TABLE Plan (
  PlanCode TEXT PRIMARY KEY,
  PlanName TEXT,
  MonthlyPremium INTEGER,
  AnnualLimit INTEGER,
  Excess INTEGER
);
INSERT INTO Plan VALUES
  ('MAX', 'Basic', 12, 6136, 203),
  ('PLS', 'Standard', 63, 2049, 97),
  ('BAS', 'Plus', 64, 8585, 61),
  ('STD', 'Lifetime', 68, 7596, 215);

CREATE TABLE Horse (
  HorseId INTEGER PRIMARY KEY,
  HorseName TEXT,
  Breed TEXT,
  Hands INTEGER,
  FoalYear INTEGER,
  OwnerName TEXT,
  PlanCode TEXT,
  FOREIGN KEY (PlanCode) REFERENCES Plan (PlanCode)
);
INSERT INTO Horse VALUES
  (1, 'Ember', 'Shetland', 12, 2020, 'Otto Dunmoor', 'MAX'),
  (2, 'Juniper', 'Cob', 17, 2002, 'Farid Dunmoor', 'PLS'),
  (3, 'Alder', 'Shetland', 14, 2000, 'Yara Corvale', 'BAS'),
  (4, 'Zephyr', 'Arabian', 17, 2003, 'Hugo Oster', 'BAS'),
  (5, 'Harbor', 'Shetland', 11, 2002, 'Hugo Aldren', 'MAX'),
  (6, 'Willow', 'Arabian', 10, 2004, 'Bram Dunmoor', 'MAX');

CREATE TABLE VetBill (
  BillId INTEGER PRIMARY KEY,
  HorseId INTEGER,
  Ailment TEXT,
  Billed INTEGER,
  Reimbursed INTEGER,
  Decision TEXT,
  TreatedOn DATE,
  FOREIGN KEY (HorseId) REFERENCES Horse (HorseId)
);
INSERT INTO VetBill VALUES
  (1, 3, 'dental', 4868, 3343, 'rejected', '2020-06-17'),
  (2, 1, 'dental', 727, 3970, 'approved', '2023-12-21'),
  (3, 4, 'colic', 4189, 2058, 'approved', '2023-01-15'),
  (4, 3, 'lameness', 4827, 3000, 'pending', '2021-05-23'),
  (5, 1, 'colic', 5376, 3231, 'pending', '2020-11-17'),
  (6, 3, 'lameness', 3451, 1918, 'rejected', '2024-04-13');
