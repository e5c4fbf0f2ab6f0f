CREATE TABLE Hotels (
  "Hotel No" INTEGER PRIMARY KEY,
  Hotel TEXT,
  Stars INTEGER,
  "Number of Rooms" INTEGER,
  District TEXT
);
INSERT INTO Hotels VALUES
  (1, 'Saffron Inn', 2, 170, 'Old Town'),
  (2, 'Indigo Inn', 2, 37, 'Old Town'),
  (3, 'Drift Inn', 4, 375, 'Seafront'),
  (4, 'Harbor Inn', 2, 146, 'Airport'),
  (5, 'Garnet Inn', 2, 18, 'Seafront'),
  (6, 'Beacon Inn', 2, 46, 'Old Town'),
  (7, 'Ripple Inn', 2, 194, 'Airport');

CREATE TABLE Items (
  "Item Code" TEXT PRIMARY KEY,
  Item TEXT,
  "Wash Price" REAL,
  Grams INTEGER
);
INSERT INTO Items VALUES
  ('SH', 'Sheet', 0.4, 1079),
  ('RB', 'Robe', 2.9, 513),
  ('PC', 'Towel', 2.7, 580),
  ('TW', 'Pillowcase', 1.0, 419);

CREATE TABLE Washes (
  "Hotel No" INTEGER,
  "Item Code" TEXT,
  Sent INTEGER,
  Lost INTEGER,
  Week INTEGER,
  FOREIGN KEY ("Hotel No") REFERENCES Hotels ("Hotel No"),
  FOREIGN KEY ("Item Code") REFERENCES Items ("Item Code")
);
INSERT INTO Washes VALUES
  (1, 'RB', 1529, 20, 42),
  (6, 'RB', 1476, 9, 15),
  (4, 'SH', 806, 11, 17),
  (4, 'PC', 672, 9, 7),
  (4, 'SH', 666, 0, 20),
  (2, 'RB', 1100, 1, 12),
  (4, 'SH', 1436, 5, 37);
