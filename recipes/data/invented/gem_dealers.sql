CREATE TABLE Stone (
  Stone_ID INTEGER PRIMARY KEY,
  Gem TEXT,
  Carats REAL,
  Cut TEXT,
  Origin TEXT,
  Treated TEXT,
  Cost INTEGER,
  Cutter_ID INTEGER,
  FOREIGN KEY (Cutter_ID) REFERENCES Cutter (Cutter_ID)
);
INSERT INTO Stone VALUES
  (1, 'ruby', 4.9, 'round', 'Canada', 'No', 33886, 1),
  (2, 'ruby', 8.8, 'cushion', 'Chile', 'No', 7023, 7),
  (3, 'opal', 4.5, 'oval', 'Chile', 'Yes', 33849, 1),
  (4, 'ruby', 0.8, 'round', 'Canada', 'Yes', 21709, 7),
  (5, 'ruby', 7.6, 'oval', 'Chile', 'Yes', 34806, 6),
  (6, 'ruby', 11.2, 'cushion', 'Spain', 'No', 10671, 6),
  (7, 'sapphire', 7.0, 'cushion', 'Chile', 'Yes', 33070, 1);

CREATE TABLE Cutter (
  Cutter_ID INTEGER PRIMARY KEY,
  Name TEXT,
  Workshop TEXT,
  Years_Experience INTEGER
);
INSERT INTO Cutter VALUES
  (1, 'Priya Aldren', 'Porto', 36),
  (2, 'Quinn Hollin', 'Basel', 5),
  (3, 'Edith Kestrin', 'Basel', 41),
  (4, 'Wim Varga', 'Basel', 20),
  (5, 'Edith Farrowe', 'Porto', 27),
  (6, 'Ada Galt', 'Malmo', 2),
  (7, 'Ines Quarrie', 'Malmo', 15),
  (8, 'Quinn Elvik', 'Malmo', 45);

CREATE TABLE Grading_Lab (
  Lab_ID INTEGER PRIMARY KEY,
  Lab TEXT,
  Fee INTEGER
);
INSERT INTO Grading_Lab VALUES
  (1, 'Thistle Lab', 158),
  (2, 'Saffron Lab', 211),
  (3, 'Garnet Lab', 165),
  (4, 'Zephyr Lab', 214),
  (5, 'Umber Lab', 171),
  (6, 'Nimbus Lab', 172),
  (7, 'Beacon Lab', 196);

CREATE TABLE Certificate (
  Cert_No INTEGER PRIMARY KEY,
  Stone_ID INTEGER,
  Lab_ID INTEGER,
  Clarity TEXT,
  Appraised_Value INTEGER,
  Issued DATE,
  FOREIGN KEY (Stone_ID) REFERENCES Stone (Stone_ID),
  FOREIGN KEY (Lab_ID) REFERENCES Grading_Lab (Lab_ID)
);
INSERT INTO Certificate VALUES
  (1, 2, 1, 'SI', 1477, '2022-09-05'),
  (2, 1, 6, 'VS', 11589, '2023-01-03'),
  (3, 4, 4, 'SI', 25230, '2022-05-20'),
  (4, 1, 6, 'SI', 13507, '2023-12-18'),
  (5, 6, 2, 'VS', 5814, '2020-07-17'),
  (6, 1, 6, 'VS', 343, '2020-04-14'),
  (7, 1, 5, 'SI', 16771, '2023-06-15'),
  (8, 2, 2, 'VVS', 34777, '2019-05-05');
