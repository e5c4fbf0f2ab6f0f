CREATE TABLE Nose (
  NoseId INTEGER PRIMARY KEY,
  Name TEXT,
  Citizenship TEXT,
  BirthDate DATE
);
INSERT INTO Nose VALUES
  (1, 'Hugo Pellow', 'French', '1961-04-25'),
  (2, 'Sami Wexler', 'Swiss', '1986-12-26'),
  (3, 'Bram Brisk', 'Swiss', '1972-08-03'),
  (4, 'Noor Lomax', 'Lebanese', '1974-11-23'),
  (5, 'Kira Quarrie', 'Swiss', '1999-02-21'),
  (6, 'Quinn Rudd', 'Swiss', '1968-01-13'),
  (7, 'Hugo Marrin', 'Lebanese', '1999-07-02');

CREATE TABLE Fragrance (
  FragranceId INTEGER PRIMARY KEY,
  Name TEXT,
  CreatedBy INTEGER,
  Family TEXT,
  LaunchYear INTEGER,
  RetailPrice INTEGER,
  UnitsSold INTEGER,
  Discontinued INTEGER,
  FOREIGN KEY (CreatedBy) REFERENCES Nose (NoseId)
);
INSERT INTO Fragrance VALUES
  (1, 'Drift', 4, 'citrus', 1988, 286, 47591, 1),
  (2, 'Fable', 4, 'woody', 2005, 254, 13701, 1),
  (3, 'Meadow', 6, 'citrus', 2011, 160, 5834, 0),
  (4, 'Vesper', 5, 'citrus', 2024, 255, 21919, 0),
  (5, 'Saffron', 2, 'floral', 2003, 143, 86782, 1),
  (6, 'Thistle', 5, 'floral', 2003, 258, 38548, 0);

CREATE TABLE Ingredient (
  IngredientId INTEGER PRIMARY KEY,
  Name TEXT,
  Natural INTEGER,
  CostPerGram REAL
);
INSERT INTO Ingredient VALUES
  (1, 'amber', 0, 18.7),
  (2, 'vetiver', 0, 9.3),
  (3, 'jasmine', 0, 14.9),
  (4, 'bergamot', 0, 3.6),
  (5, 'musk', 0, 14.4);

CREATE TABLE Formula (
  FragranceId INTEGER,
  IngredientId INTEGER,
  Layer TEXT,
  Percent INTEGER,
  FOREIGN KEY (FragranceId) REFERENCES Fragrance (FragranceId),
  FOREIGN KEY (IngredientId) REFERENCES Ingredient (IngredientId)
);
INSERT INTO Formula VALUES
  (4, 1, 'heart', 13),
  (1, 2, 'heart', 38),
  (5, 3, 'heart', 1),
  (2, 2, 'base', 9),
  (3, 3, 'top', 10),
  (4, 4, 'base', 4);
