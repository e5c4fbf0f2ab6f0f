CREATE TABLE Street (
  StreetID INTEGER PRIMARY KEY,
  StreetName TEXT,
  Parish TEXT,
  Enumerator TEXT
);
INSERT INTO Street VALUES
  (1, 'Amber Terrace', 'Penrith', 'Keiko Gruber'),
  (2, 'Willow Terrace', 'Ashby', 'Sunil Petrov'),
  (3, 'Thistle Terrace', 'Penrith', 'Nuno Costa'),
  (4, 'Pippin Terrace', 'Penrith', 'Mira Young'),
  (5, 'Sorrel Terrace', 'Corwen', 'Carys Silva'),
  (6, 'Falcon Terrace', 'Penrith', 'Tova Quinn'),
  (7, 'Harbour Terrace', 'Marden', 'Carys Tanaka'),
  (8, 'Nimbus Terrace', 'Marden', 'Keiko Kovac'),
  (9, 'Clover Terrace', 'Farley', 'Greta Okafor'),
  (10, 'Indigo Terrace', 'Farley', 'Odile Novak');

CREATE TABLE Household (
  HouseholdID INTEGER PRIMARY KEY,
  StreetID INTEGER REFERENCES Street(StreetID),
  HouseNumber INTEGER,
  Rooms INTEGER,
  Tenure TEXT,
  Servants INTEGER
);
INSERT INTO Household VALUES
  (1, 9, 71, 8, 'lodging', 3),
  (2, 8, 80, 11, 'rented', 0),
  (3, 2, 115, 11, 'owned', 3),
  (4, 6, 86, 8, 'lodging', 5),
  (5, 6, 60, 9, 'rented', 4),
  (6, 7, 17, 5, 'rented', 2),
  (7, 5, 18, 10, 'owned', 1),
  (8, 1, 118, 12, 'lodging', 3),
  (9, 9, 61, 8, 'owned', 5),
  (10, 4, 54, 6, 'rented', 4),
  (11, 9, 113, 6, 'lodging', 4);

CREATE TABLE Person (
  PersonID INTEGER PRIMARY KEY,
  HouseholdID INTEGER REFERENCES Household(HouseholdID),
  FirstName TEXT,
  LastName TEXT,
  Relation TEXT,
  Age INTEGER,
  Occupation TEXT,
  Birthplace TEXT,
  Sex TEXT
);
INSERT INTO Person VALUES
  (1, 3, 'Carys', 'Quinn', 'son', 82, 'carter', 'Ashby', 'male'),
  (2, 8, 'Ines', 'Brandt', 'son', 4, 'scholar', 'Penrith', 'male'),
  (3, 2, 'Nuno', 'Jansen', 'daughter', 67, 'laundress', 'Selby', 'male'),
  (4, 8, 'Vera', 'Lind', 'wife', 84, NULL, 'Selby', 'male'),
  (5, 6, 'Yara', 'Petrov', 'boarder', 35, 'laundress', 'Selby', 'female'),
  (6, 9, 'Lars', 'Young', 'head', 2, 'grocer', 'Redcliff', 'female'),
  (7, 8, 'Greta', 'Costa', 'son', 47, 'scholar', 'Farley', 'male'),
  (8, 4, 'Elif', 'Dunne', 'son', 52, 'scholar', 'Farley', 'male'),
  (9, 3, 'Bram', 'Ito', 'daughter', 58, NULL, 'Selby', 'male'),
  (10, 8, 'Ada', 'Varga', 'head', 15, 'scholar', 'Farley', 'male'),
  (11, 4, 'Pavel', 'Rao', 'head', 29, 'laundress', 'Farley', 'female'),
  (12, 8, 'Keiko', 'Ueda', 'boarder', 77, 'laundress', 'Penrith', 'male'),
  (13, 5, 'Farid', 'Haddad', 'son', 66, 'scholar', 'Penrith', 'female'),
  (14, 10, 'Hamid', 'Silva', 'wife', 60, NULL, 'Selby', 'female'),
  (15, 10, 'Dmitri', 'Tanaka', 'boarder', 56, 'laundress', 'Redcliff', 'female'),
  (16, 2, 'Tova', 'Gruber', 'boarder', 19, 'grocer', 'Selby', 'male'),
  (17, 9, 'Rosa', 'Novak', 'head', 79, 'grocer', 'Selby', 'male'),
  (18, 7, 'Zoltan', 'Moreau', 'daughter', 73, 'carter', 'Farley', 'female'),
  (19, 4, 'Sunil', 'Eklund', 'boarder', 60, NULL, 'Penrith', 'male'),
  (20, 5, 'Wim', 'Abara', 'wife', 87, 'scholar', 'Selby', 'female');
