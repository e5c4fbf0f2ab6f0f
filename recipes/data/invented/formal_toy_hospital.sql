CREATE TABLE Owner (
  Owner_ID INTEGER PRIMARY KEY,
  Name TEXT,
  Age INTEGER,
  Postcode TEXT,
  Mobile TEXT
);
INSERT INTO Owner VALUES
  (1, 'Dmitri Okafor', 76, 'ST8', '555-0479'),
  (2, 'Yara Haddad', 44, 'NP3', '555-0411'),
  (3, 'Dmitri Walsh', 49, 'QR5', '555-0436'),
  (4, 'Sunil Young', 53, 'ST8', NULL),
  (5, 'Dmitri Novak', 71, 'NP3', '555-0479'),
  (6, 'Rosa Costa', 51, 'LM1', '555-0479'),
  (7, 'Ada Tanaka', 52, 'QR5', '555-0452'),
  (8, 'Sunil Novak', 82, 'ST8', '555-0411'),
  (9, 'Bram Moreau', 57, 'NP3', NULL);

CREATE TABLE Toy (
  Toy_ID INTEGER PRIMARY KEY,
  Owner_ID INTEGER REFERENCES Owner(Owner_ID),
  Name TEXT,
  Type TEXT,
  Stuffing TEXT,
  Year_Made INTEGER,
  Appraisal INTEGER
);
INSERT INTO Toy VALUES
  (1, 1, 'Pippin', 'robot', 'foam', 1912, 4245),
  (2, 7, 'Sorrel', 'doll', 'wool', 2012, 448),
  (3, 5, 'Bramble', 'doll', 'straw', 2009, 285),
  (4, 1, 'Willow', 'rocking horse', 'wool', 1913, 1854),
  (5, 6, 'Thistle', 'doll', 'wool', 1968, 2995),
  (6, 6, 'Comet', 'doll', 'wool', 1992, 1943),
  (7, 5, 'Juniper', 'bear', 'foam', 2009, 430),
  (8, 2, 'Meadow', 'robot', 'foam', 1932, 2366),
  (9, 7, 'Hazel', 'doll', 'foam', 1938, 3206);

CREATE TABLE Restorer (
  Restorer_ID INTEGER PRIMARY KEY,
  Name TEXT,
  Craft TEXT,
  Rate INTEGER
);
INSERT INTO Restorer VALUES
  (1, 'Wim Tanaka', 'sewing', 14),
  (2, 'Zoltan Tanaka', 'clockwork', 30),
  (3, 'Keiko Ueda', 'sewing', 21),
  (4, 'Yara Petrov', 'sewing', 28),
  (5, 'Elif Haddad', 'painting', 38),
  (6, 'Lars Dunne', 'clockwork', 21),
  (7, 'Sunil Brandt', 'sewing', 42),
  (8, 'Greta Walsh', 'clockwork', 41),
  (9, 'Lars Young', 'painting', 44);

CREATE TABLE Job (
  Job_ID INTEGER PRIMARY KEY,
  Toy_ID INTEGER REFERENCES Toy(Toy_ID),
  Restorer_ID INTEGER REFERENCES Restorer(Restorer_ID),
  Damage TEXT,
  Hours INTEGER,
  Charge INTEGER,
  Admitted DATE
);
INSERT INTO Job VALUES
  (1, 3, 5, 'torn ear', 7, 447, '2022-10-21'),
  (2, 1, 7, 'torn ear', 13, 383, '2024-09-02'),
  (3, 5, 1, 'moth holes', 4, 900, '2021-03-05'),
  (4, 1, 8, 'broken spring', 1, 11, '2022-10-20'),
  (5, 8, 4, 'moth holes', 35, 335, '2024-05-22'),
  (6, 6, 7, 'lost eye', 22, 244, '2023-12-17'),
  (7, 5, 4, 'broken spring', 40, 116, '2023-12-12'),
  (8, 1, 7, 'moth holes', 12, 278, '2022-04-23'),
  (9, 1, 4, 'lost eye', 8, 682, '2021-12-19'),
  (10, 1, 3, 'broken spring', 14, 699, '2022-08-05'),
  (11, 2, 8, 'lost eye', 35, 41, '2022-07-07'),
  (12, 3, 3, 'lost eye', 33, 649, '2023-08-22'),
  (13, 5, 6, 'moth holes', 6, 513, '2022-07-04'),
  (14, 5, 7, 'lost eye', 34, 634, '2024-12-06'),
  (15, 2, 4, 'lost eye', 20, 178, '2022-12-03'),
  (16, 7, 2, 'moth holes', 13, 287, '2023-10-23');
