CREATE TABLE Pens (
  "Pen Code" TEXT PRIMARY KEY,
  Loch TEXT,
  Species TEXT,
  "Fish Count" INTEGER,
  "Avg Weight" REAL,
  "Net Depth" INTEGER,
  "Stocked On" DATE
);
INSERT INTO Pens VALUES
  ('P67', 'Dubh', 'trout', 54016, 3.9, 9, '2023-07-12'),
  ('P71', 'Sealg', 'char', 12867, 0.3, 17, '2019-01-04'),
  ('P20', 'Dubh', 'salmon', 63444, 1.1, 30, '2019-04-17'),
  ('P10', 'Dubh', 'trout', 40679, 0.3, 11, '2021-10-05'),
  ('P14', 'Sealg', 'salmon', 86989, 1.1, 14, '2022-12-02'),
  ('P69', 'Arne', 'trout', 75816, 0.5, 8, '2023-12-25'),
  ('P43', 'Arne', 'trout', 4015, 2.6, 15, '2025-12-28'),
  ('P70', 'Sealg', 'salmon', 62935, 2.2, 20, '2020-07-09');

CREATE TABLE Feeds (
  "Feed No" INTEGER PRIMARY KEY,
  "Feed Name" TEXT,
  "Protein Pct" INTEGER,
  "Cost per Tonne" INTEGER
);
INSERT INTO Feeds VALUES
  (1, 'Cobalt Pellet', 52, 1456),
  (2, 'Meadow Pellet', 38, 1329),
  (3, 'Ripple Pellet', 34, 1926),
  (4, 'Garnet Pellet', 52, 1621),
  (5, 'Alder Pellet', 30, 1960),
  (6, 'Indigo Pellet', 52, 1727);

CREATE TABLE "Daily Log" (
  "Pen Code" TEXT,
  "Feed No" INTEGER,
  "Log Date" DATE,
  "Kg Fed" INTEGER,
  Deaths INTEGER,
  Oxygen REAL,
  FOREIGN KEY ("Pen Code") REFERENCES Pens ("Pen Code"),
  FOREIGN KEY ("Feed No") REFERENCES Feeds ("Feed No")
);
INSERT INTO "Daily Log" VALUES
  ('P69', 5, '2025-05-25', 1133, 13, 9.7),
  ('P14', 2, '2024-04-10', 426, 84, 11.8),
  ('P69', 4, '2025-08-11', 173, 73, 7.1),
  ('P71', 3, '2022-05-22', 829, 3, 6.5),
  ('P43', 4, '2025-12-15', 1655, 19, 10.8),
  ('P69', 3, '2021-06-25', 1836, 36, 6.5),
  ('P71', 4, '2020-07-03', 1815, 10, 10.2),
  ('P10', 2, '2022-06-08', 1244, 29, 8.3);
