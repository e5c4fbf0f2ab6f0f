CREATE TABLE Route (
  RouteNo INTEGER PRIMARY KEY,
  RouteName TEXT,
  FromCity TEXT,
  ToCity TEXT,
  Kilometres INTEGER,
  Operator TEXT
);
INSERT INTO Route VALUES
  (1, 'Comet Sleeper', 'Norwick', 'Dunmore', 401, 'Nordnatt'),
  (2, 'Ember Sleeper', 'Ashby', 'Selby', 863, 'Starrail'),
  (3, 'Willow Sleeper', 'Corwen', 'Dunmore', 1719, 'Starrail'),
  (4, 'Onyx Sleeper', 'Norwick', 'Wexcombe', 1618, 'Nordnatt'),
  (5, 'Indigo Sleeper', 'Ashby', 'Ivybridge', 321, 'Nordnatt'),
  (6, 'Hazel Sleeper', 'Corwen', 'Upwell', 1092, 'Nordnatt'),
  (7, 'Zephyr Sleeper', 'Corwen', 'Upwell', 1159, 'Lunaline'),
  (8, 'Amber Sleeper', 'Ashby', 'Ivybridge', 1161, 'Nordnatt'),
  (9, 'Meadow Sleeper', 'Norwick', 'Wexcombe', 1131, 'Nordnatt'),
  (10, 'Pippin Sleeper', 'Wexcombe', 'Selby', 1366, 'Lunaline'),
  (11, 'Falcon Sleeper', 'Brindle', 'Ivybridge', 1167, 'Starrail');

CREATE TABLE Cabin (
  CabinNo INTEGER PRIMARY KEY,
  RouteNo INTEGER REFERENCES Route(RouteNo),
  Class TEXT,
  Berths INTEGER,
  Tariff INTEGER,
  Deck TEXT
);
INSERT INTO Cabin VALUES
  (1, 3, 'comfort', 1, 241, 'upper'),
  (2, 6, 'economy', 3, 154, 'upper'),
  (3, 4, 'economy', 1, 394, 'lower'),
  (4, 7, 'deluxe', 5, 258, 'upper'),
  (5, 7, 'deluxe', 3, 103, 'upper'),
  (6, 4, 'economy', 3, 404, 'lower'),
  (7, 5, 'comfort', 4, 311, 'upper'),
  (8, 6, 'comfort', 6, 280, 'upper');

CREATE TABLE Traveller (
  TravellerNo INTEGER PRIMARY KEY,
  Forename TEXT,
  Surname TEXT,
  Passport TEXT,
  Age INTEGER,
  LoyaltyPoints INTEGER
);
INSERT INTO Traveller VALUES
  (1, 'Zoltan', 'Ueda', 'Norway', 58, 1585),
  (2, 'Nuno', 'Abara', 'Chile', 80, 7838),
  (3, 'Ines', 'Quinn', 'Norway', 78, 4713),
  (4, 'Yara', 'Lind', 'Peru', 16, 3797),
  (5, 'Dmitri', 'Rao', 'Japan', 37, 3091),
  (6, 'Lars', 'Gruber', 'Ghana', 69, 5260),
  (7, 'Wim', 'Novak', 'Norway', 13, 5766),
  (8, 'Odile', 'Kovac', 'Chile', 31, 5903);

CREATE TABLE Reservation (
  ReservationNo INTEGER PRIMARY KEY,
  CabinNo INTEGER REFERENCES Cabin(CabinNo),
  TravellerNo INTEGER REFERENCES Traveller(TravellerNo),
  TravelDate DATE,
  Bags INTEGER,
  Breakfast TEXT,
  Paid INTEGER
);
INSERT INTO Reservation VALUES
  (1, 3, 3, '2021-12-03', 3, 'cooked', 246),
  (2, 1, 6, '2024-10-24', 2, 'continental', 278),
  (3, 6, 4, '2022-01-15', 0, 'cooked', 322),
  (4, 4, 5, '2021-08-28', 3, 'continental', 465),
  (5, 6, 1, '2022-01-25', 4, 'continental', 199),
  (6, 6, 3, '2023-07-20', 3, 'continental', 445),
  (7, 5, 3, '2024-06-23', 4, 'continental', 201),
  (8, 7, 6, '2023-05-06', 4, 'continental', 168),
  (9, 6, 6, '2024-08-14', 1, 'vegan', 553),
  (10, 4, 5, '2024-12-15', 3, 'continental', 529),
  (11, 7, 7, '2024-11-28', 1, 'cooked', 285),
  (12, 4, 6, '2023-05-05', 4, 'continental', 511),
  (13, 3, 2, '2023-09-10', 3, 'vegan', 405),
  (14, 4, 1, '2023-05-10', 0, 'cooked', 418),
  (15, 6, 3, '2024-11-15', 2, 'vegan', 462),
  (16, 4, 7, '2022-07-27', 1, 'continental', 411),
  (17, 2, 1, '2021-10-04', 2, 'vegan', 394);
