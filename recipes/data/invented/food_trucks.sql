CREATE TABLE Trucks (
  "Truck ID" INTEGER PRIMARY KEY,
  "Truck Name" TEXT,
  Cuisine TEXT,
  Owner TEXT,
  "Average Rating" REAL,
  "Review Count" INTEGER
);
INSERT INTO Trucks VALUES
  (1, 'Nimbus Bites', 'Mexican', 'Farid Rudd', 4.8, 826),
  (2, 'Ember Bites', 'Greek', 'Tessa Lomax', 3.1, 288),
  (3, 'Lantern Bites', 'Mexican', 'Sami Oster', 2.3, 13),
  (4, 'Zephyr Bites', 'Greek', 'Zeno Farrowe', 4.5, 242),
  (5, 'Drift Bites', 'Thai', 'Umar Brisk', 4.7, 474),
  (6, 'Harbor Bites', 'Mexican', 'Cleo Jarrow', 3.6, 632),
  (7, 'Vesper Bites', 'Mexican', 'Bram Marrin', 4.0, 707),
  (8, 'Kestrel Bites', 'Mexican', 'Lars Aldren', 4.8, 409);

CREATE TABLE Pitches (
  "Pitch ID" INTEGER PRIMARY KEY,
  Location TEXT,
  "Daily Fee" INTEGER,
  "Has Power" TEXT
);
INSERT INTO Pitches VALUES
  (1, 'Harbor Square', 53, 'Y'),
  (2, 'Drift Square', 148, 'N'),
  (3, 'Umber Square', 122, 'N'),
  (4, 'Ripple Square', 48, 'N'),
  (5, 'Alder Square', 73, 'Y'),
  (6, 'Kestrel Square', 33, 'N');

CREATE TABLE "Trading Days" (
  Truck INTEGER,
  Pitch INTEGER,
  Date DATE,
  Takings INTEGER,
  "Meals Sold" INTEGER,
  Weather TEXT,
  FOREIGN KEY (Truck) REFERENCES Trucks ("Truck ID"),
  FOREIGN KEY (Pitch) REFERENCES Pitches ("Pitch ID")
);
INSERT INTO "Trading Days" VALUES
  (7, 1, '2023-06-10', 1608, 238, 'cloudy'),
  (6, 4, '2023-06-07', 1074, 176, 'sunny'),
  (2, 3, '2024-12-16', 1441, 298, 'sunny'),
  (3, 4, '2020-04-21', 1634, 132, 'cloudy'),
  (3, 2, '2019-03-13', 1757, 247, 'rainy'),
  (4, 2, '2025-01-22', 270, 157, 'rainy'),
  (1, 1, '2023-03-11', 468, 221, 'cloudy');
