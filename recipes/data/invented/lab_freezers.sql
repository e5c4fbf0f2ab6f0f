CREATE TABLE Reagents (
  "Catalog No" TEXT PRIMARY KEY,
  Reagent TEXT,
  Supplier TEXT,
  Hazard TEXT,
  "Storage Temp" INTEGER,
  "Pack Price" INTEGER
);
INSERT INTO Reagents VALUES
  ('RG78', 'Sodium Azide', 'Biovex', 'none', -41, 421),
  ('RG62', 'Trypsin', 'Purelab', 'none', -62, 205),
  ('RG67', 'Sodium Chloride', 'Chemline', 'none', -6, 513),
  ('RG84', 'Trypsin', 'Biovex', 'flammable', -42, 113),
  ('RG61', 'Glycerol', 'Purelab', 'none', -42, 573),
  ('RG17', 'Agarose', 'Biovex', 'toxic', -30, 134),
  ('RG72', 'Ethanol', 'Biovex', 'flammable', 0, 569),
  ('RG82', 'Ethanol', 'Biovex', 'toxic', -41, 509);

CREATE TABLE Researchers (
  "Staff No" INTEGER PRIMARY KEY,
  Name TEXT,
  "Group" TEXT,
  Role TEXT
);
INSERT INTO Researchers VALUES
  (1, 'Zeno Jarrow', 'Genomics', 'postdoc'),
  (2, 'Quinn Norvik', 'Genomics', 'technician'),
  (3, 'Bram Galt', 'Virology', 'postdoc'),
  (4, 'Farid Hollin', 'Virology', 'student'),
  (5, 'Quinn Corvale', 'Imaging', 'student'),
  (6, 'Ines Corvale', 'Genomics', 'postdoc');

CREATE TABLE Withdrawals (
  "Catalog No" TEXT,
  "Taken By" INTEGER,
  Packs INTEGER,
  "Date Taken" DATE,
  FOREIGN KEY ("Catalog No") REFERENCES Reagents ("Catalog No"),
  FOREIGN KEY ("Taken By") REFERENCES Researchers ("Staff No")
);
INSERT INTO Withdrawals VALUES
  ('RG72', 3, 2, '2024-08-18'),
  ('RG61', 5, 7, '2019-11-23'),
  ('RG61', 3, 7, '2025-08-12'),
  ('RG61', 4, 8, '2020-04-27'),
  ('RG78', 4, 7, '2021-03-27'),
  ('RG67', 2, 7, '2021-10-28'),
  ('RG84', 1, 7, '2023-08-16');
