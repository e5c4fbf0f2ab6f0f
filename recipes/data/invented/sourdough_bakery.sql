CREATE TABLE Bakes (
  Batch INTEGER PRIMARY KEY,
  Loaf TEXT,
  Baker TEXT,
  Oven TEXT,
  Hydration INTEGER,
  "Proof Hours" INTEGER,
  "Loaves Baked" INTEGER,
  "Loaves Sold" INTEGER,
  "Unit Price" REAL,
  "Bake Day" TEXT
);
INSERT INTO Bakes VALUES
  (1, 'Seeded Rye', 'Ines', 'rack', 80, 17, 178, 21, 2.9, 'Saturday'),
  (2, 'Rye Tin', 'Vera', 'deck', 65, 10, 176, 38, 6.0, 'Monday'),
  (3, 'Baguette', 'Sami', 'rack', 83, 12, 100, 11, 5.3, 'Saturday'),
  (4, 'Country White', 'Greta', 'deck', 81, 12, 75, 33, 3.1, 'Friday');
