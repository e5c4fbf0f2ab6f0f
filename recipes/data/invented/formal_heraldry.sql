CREATE TABLE Family (
  Family_ID INTEGER PRIMARY KEY,
  Surname TEXT,
  Seat TEXT,
  County TEXT,
  Rank TEXT,
  Estate_Acres INTEGER
);
INSERT INTO Family VALUES
  (1, 'Tanaka', 'Saffron Hall', 'Brindle', 'earl', 17289),
  (2, 'Moreau', 'Juniper Hall', 'Wexcombe', 'baron', 2113),
  (3, 'Okafor', 'Thistle Hall', 'Elmstead', 'knight', 5914),
  (4, 'Walsh', 'Harbour Hall', 'Elmstead', 'baron', 8420),
  (5, 'Abara', 'Amber Hall', 'Harlow', 'knight', 4165),
  (6, 'Ueda', 'Onyx Hall', 'Wexcombe', 'earl', 13881),
  (7, 'Jansen', 'Indigo Hall', 'Wexcombe', 'baron', 15269),
  (8, 'Young', 'Willow Hall', 'Harlow', 'knight', 672);

CREATE TABLE Herald (
  Herald_ID INTEGER PRIMARY KEY,
  Name TEXT,
  Office TEXT,
  Appointed INTEGER
);
INSERT INTO Herald VALUES
  (1, 'Bram Eklund', 'pursuivant', 1862),
  (2, 'Rosa Young', 'king of arms', 1773),
  (3, 'Elif Ito', 'clerk', 1775),
  (4, 'Vera Jansen', 'clerk', 1886),
  (5, 'Bram Brandt', 'clerk', 1729),
  (6, 'Ines Eklund', 'king of arms', 1835),
  (7, 'Carys Lind', 'clerk', 1706),
  (8, 'Dmitri Okafor', 'king of arms', 1873);

CREATE TABLE Arms (
  Arms_ID INTEGER PRIMARY KEY,
  Family_ID INTEGER REFERENCES Family(Family_ID),
  Herald_ID INTEGER REFERENCES Herald(Herald_ID),
  Field_Colour TEXT,
  Charge TEXT,
  Motto TEXT,
  Granted INTEGER,
  Fee INTEGER
);
INSERT INTO Arms VALUES
  (1, 3, 4, 'black', 'rose', 'Hold the gate', 1926, 197),
  (2, 6, 5, 'green', 'rose', 'Ever onward', 1857, 261),
  (3, 2, 6, 'green', 'lion', 'Light endures', 1792, 29),
  (4, 3, 7, 'green', 'lion', NULL, 1855, 349),
  (5, 7, 3, 'green', 'eagle', 'By oak and iron', 1845, 180),
  (6, 1, 3, 'black', 'stag', 'Ever onward', 1854, 63),
  (7, 1, 1, 'blue', 'lion', 'By oak and iron', 1747, 228),
  (8, 7, 2, 'black', 'lion', 'Hold the gate', 1932, 354),
  (9, 4, 3, 'blue', 'rose', NULL, 1904, 190),
  (10, 5, 7, 'black', 'eagle', 'Truth before gold', 1734, 371),
  (11, 4, 3, 'black', 'stag', 'Ever onward', 1870, 73),
  (12, 4, 7, 'blue', 'lion', 'Hold the gate', 1740, 101),
  (13, 1, 2, 'blue', 'eagle', 'Hold the gate', 1849, 311),
  (14, 6, 3, 'green', 'lion', NULL, 1918, 302),
  (15, 4, 4, 'green', 'eagle', 'Truth before gold', 1833, 347),
  (16, 5, 7, 'blue', 'lion', 'Truth before gold', 1781, 348),
  (17, 6, 2, 'green', 'rose', 'Hold the gate', 1820, 334),
  (18, 1, 1, 'red', 'eagle', 'Ever onward', 1930, 145),
  (19, 4, 1, 'blue', 'rose', NULL, 1800, 65);
