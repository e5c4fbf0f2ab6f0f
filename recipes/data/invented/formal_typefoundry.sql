CREATE TABLE Designer (
  DesignerId INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Country TEXT,
  Training TEXT
);
INSERT INTO Designer VALUES
  (1, 'Odile', 'Dunne', 'Kenya', 'software'),
  (2, 'Mira', 'Quinn', 'Ghana', 'calligraphy'),
  (3, 'Tova', 'Okafor', 'Japan', 'software'),
  (4, 'Yara', 'Eklund', 'Ghana', 'software'),
  (5, 'Jonas', 'Brandt', 'Portugal', 'calligraphy'),
  (6, 'Umar', 'Ueda', 'Japan', 'engraving'),
  (7, 'Elif', 'Jansen', 'Kenya', 'software'),
  (8, 'Bram', 'Abara', 'Kenya', 'calligraphy'),
  (9, 'Pavel', 'Silva', 'Kenya', 'software');

CREATE TABLE Typeface (
  TypefaceId INTEGER PRIMARY KEY,
  Name TEXT,
  Classification TEXT,
  Glyphs INTEGER,
  Weights INTEGER,
  ReleaseYear INTEGER,
  ListPrice INTEGER,
  DesignerId INTEGER REFERENCES Designer(DesignerId)
);
INSERT INTO Typeface VALUES
  (1, 'Indigo Text', 'mono', 2450, 18, 2009, 161, 1),
  (2, 'Marble Text', 'serif', 3475, 10, 2006, 572, 7),
  (3, 'Selby Text', 'sans', 423, 1, 2024, 39, 3),
  (4, 'Oakham Text', 'mono', 2318, 9, 2004, 547, 7),
  (5, 'Upwell Text', 'serif', 1476, 5, 2018, 264, 8),
  (6, 'Penrith Text', 'script', 3999, 17, 2006, 172, 5),
  (7, 'Marden Text', 'script', 3446, 13, 2003, 438, 3),
  (8, 'Ashby Text', 'mono', 814, 1, 2002, 87, 5);

CREATE TABLE Customer (
  CustomerId INTEGER PRIMARY KEY,
  Name TEXT,
  Industry TEXT,
  Country TEXT,
  Employees INTEGER
);
INSERT INTO Customer VALUES
  (1, 'Falcon Media', 'publishing', 'Peru', 1858),
  (2, 'Ember Media', 'gaming', 'Ghana', 8281),
  (3, 'Bramble Media', 'retail', 'Chile', 6787),
  (4, 'Meadow Media', 'retail', 'Canada', 2874),
  (5, 'Hazel Media', 'banking', 'Peru', 7276),
  (6, 'Indigo Media', 'publishing', 'Norway', 5737),
  (7, 'Sorrel Media', 'banking', 'Chile', 4756),
  (8, 'Marble Media', 'banking', 'Ghana', 3904),
  (9, 'Zephyr Media', 'retail', 'Peru', 7903),
  (10, 'Pippin Media', 'publishing', 'Ghana', 8096),
  (11, 'Harbour Media', 'retail', 'Norway', 5126);

CREATE TABLE Licence (
  LicenceId INTEGER PRIMARY KEY,
  TypefaceId INTEGER REFERENCES Typeface(TypefaceId),
  CustomerId INTEGER REFERENCES Customer(CustomerId),
  Usage TEXT,
  Users INTEGER,
  Amount INTEGER,
  Issued DATE
);
INSERT INTO Licence VALUES
  (1, 2, 2, 'print', 60, 5605, '2021-06-10'),
  (2, 2, 2, 'app', 489, 2873, '2023-10-06'),
  (3, 3, 1, 'web', 159, 4711, '2022-06-17'),
  (4, 3, 3, 'print', 98, 7854, '2023-01-20'),
  (5, 7, 8, 'print', 80, 1813, '2021-11-08'),
  (6, 2, 2, 'print', 436, 1490, '2023-10-01'),
  (7, 1, 3, 'web', 370, 1188, '2024-06-07'),
  (8, 3, 3, 'print', 162, 7934, '2022-08-11'),
  (9, 2, 4, 'web', 71, 5418, '2022-02-28'),
  (10, 1, 3, 'print', 143, 3617, '2021-06-24'),
  (11, 3, 3, 'web', 6, 2332, '2023-12-25'),
  (12, 3, 9, 'web', 380, 8833, '2022-04-05'),
  (13, 7, 8, 'web', 494, 2786, '2023-09-15'),
  (14, 2, 3, 'print', 436, 3001, '2022-03-24'),
  (15, 1, 8, 'app', 143, 1095, '2021-09-28'),
  (16, 7, 7, 'app', 251, 5746, '2021-04-16'),
  (17, 7, 4, 'app', 326, 5499, '2024-12-05'),
  (18, 7, 4, 'app', 8, 8466, '2023-12-28'),
  (19, 6, 2, 'app', 223, 4142, '2022-08-18');
