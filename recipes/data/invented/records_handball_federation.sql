CREATE TABLE Confederation (
  ConfID INTEGER PRIMARY KEY,
  ConfName TEXT
);
INSERT INTO Confederation VALUES
  (1, 'Northern'),
  (2, 'Coastal'),
  (3, 'Highland'),
  (4, 'Metro'),
  (5, 'Valley'),
  (6, 'Border');

CREATE TABLE League (
  LeagueID INTEGER PRIMARY KEY,
  LeagueName TEXT,
  ConfID INTEGER REFERENCES Confederation(ConfID),
  Tier INTEGER
);
INSERT INTO League VALUES
  (1, 'Premier', 4, 2),
  (2, 'First Division', 5, 2),
  (3, 'Youth Elite', 3, 4),
  (4, 'Coast Cup', 4, 1),
  (5, 'Masters', 6, 2),
  (6, 'Regional A', 1, 3),
  (7, 'Regional B', 2, 3);

CREATE TABLE Team (
  TeamID INTEGER PRIMARY KEY,
  TeamName TEXT,
  LeagueID INTEGER REFERENCES League(LeagueID),
  HomeTown TEXT,
  ArenaCapacity INTEGER,
  Founded INTEGER
);
INSERT INTO Team VALUES
  (1, 'Ravens', 2, 'Brenn', 2391, 1957),
  (2, 'Harbour Sharks', 4, 'Corvo', 398, 1989),
  (3, 'Red Foxes', 1, 'Brenn', 4989, 1947),
  (4, 'Vikings', 5, 'Brenn', 942, 1935),
  (5, 'Comets', 6, 'Corvo', 2983, 1987),
  (6, 'Ironsides', 5, 'Corvo', 7662, 1976),
  (7, 'Lynxes', 4, 'Aalby', 6590, 1931),
  (8, 'Storm', 7, 'Corvo', 1102, 1928),
  (9, 'Millers', 3, 'Aalby', 7425, 1938);

CREATE TABLE Position (
  PositionID INTEGER PRIMARY KEY,
  Name TEXT
);
INSERT INTO Position VALUES
  (1, 'Goalkeeper'),
  (2, 'Pivot'),
  (3, 'Left Wing'),
  (4, 'Right Wing'),
  (5, 'Centre Back'),
  (6, 'Left Back');

CREATE TABLE Player (
  PlayerID INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  TeamID INTEGER REFERENCES Team(TeamID),
  PositionID INTEGER REFERENCES Position(PositionID),
  HeightCm INTEGER,
  WeightKg INTEGER,
  BirthYear INTEGER,
  Nationality TEXT,
  LeftHanded BOOLEAN
);
INSERT INTO Player VALUES
  (1, 'Nils', 'Berg', 5, 5, 201, 101, 1998, 'Egyptian', 0),
  (2, 'Aron', 'Palm', 4, 1, 195, 70, 1992, 'Croatian', 0),
  (3, 'Luka', 'Cindric', 2, 6, 201, 99, 2003, 'Czech', 0),
  (4, 'Timo', 'Kast', 1, 4, 189, 71, 1998, 'Czech', 0),
  (5, 'Rui', 'Silva', 4, 6, 209, 98, 1997, 'Croatian', 1),
  (6, 'Sander', 'Sagen', 8, 2, 209, 76, 1994, 'Croatian', 0),
  (7, 'Ivo', 'Duvnik', 3, 3, 181, 99, 1999, 'Danish', 1),
  (8, 'Mats', 'Olsen', 7, 1, 203, 113, 1989, 'Czech', 0),
  (9, 'Omar', 'Yahia', 5, 3, 207, 90, 2005, 'Egyptian', 1),
  (10, 'Petr', 'Horak', 6, 2, 190, 98, 2007, 'Egyptian', 0),
  (11, 'Jan', 'Wiede', 6, 6, 203, 100, 1988, 'Danish', 0),
  (12, 'Eli', 'Dahl', 3, 1, 188, 108, 2001, 'Egyptian', 0);

CREATE TABLE Appearance (
  AppearanceID INTEGER PRIMARY KEY,
  PlayerID INTEGER REFERENCES Player(PlayerID),
  MatchDate DATE,
  SecondsPlayed INTEGER,
  Goals INTEGER,
  Shots INTEGER,
  Assists INTEGER,
  Suspensions INTEGER,
  AtHome BOOLEAN
);
INSERT INTO Appearance VALUES
  (1, 10, '2025-05-12', 2284, 3, 13, 9, 0, 0),
  (2, 9, '2022-01-25', 957, 8, 9, 3, 0, 0),
  (3, 2, '2024-03-28', 1549, 0, 12, 3, 3, 0),
  (4, 11, '2024-05-10', 1998, 1, 12, 9, 3, 1),
  (5, 7, '2024-10-13', 3426, 5, 16, 6, 1, 0),
  (6, 3, '2024-03-18', 2722, 3, 11, 2, 0, 1),
  (7, 6, '2023-08-03', 1989, 2, 14, 6, 0, 1),
  (8, 11, '2024-09-24', 3454, 2, 12, 4, 3, 1),
  (9, 7, '2025-04-06', 765, 1, 9, 7, 2, 0),
  (10, 5, '2024-02-03', 1849, 2, 13, 0, 2, 1),
  (11, 8, '2023-09-08', 2794, 3, 14, 5, 2, 1),
  (12, 1, '2022-02-05', 3337, 1, 13, 9, 1, 1),
  (13, 4, '2024-02-20', 1178, 5, 14, 9, 0, 0),
  (14, 6, '2024-08-05', 1338, 4, 8, 6, 3, 1),
  (15, 1, '2024-08-19', 2352, 6, 10, 5, 2, 1),
  (16, 11, '2023-09-16', 1249, 0, 15, 6, 1, 0),
  (17, 3, '2023-07-25', 2833, 2, 16, 1, 3, 0),
  (18, 1, '2024-06-09', 2100, 6, 14, 5, 1, 0),
  (19, 4, '2024-08-03', 1748, 7, 13, 6, 3, 0),
  (20, 9, '2022-05-14', 2680, 8, 16, 6, 2, 1);

CREATE TABLE Sponsor (
  SponsorID INTEGER PRIMARY KEY,
  Name TEXT,
  Industry TEXT
);
INSERT INTO Sponsor VALUES
  (1, 'Nordbank', 'food'),
  (2, 'Fizz Cola', 'sportswear'),
  (3, 'Volt Energy', 'food'),
  (4, 'Grip Gear', 'finance'),
  (5, 'AirCorvo', 'sportswear'),
  (6, 'Daily Dairy', 'sportswear');

CREATE TABLE TeamSponsor (
  TeamID INTEGER REFERENCES Team(TeamID),
  SponsorID INTEGER REFERENCES Sponsor(SponsorID),
  AnnualFee INTEGER,
  PRIMARY KEY (TeamID, SponsorID)
);
INSERT INTO TeamSponsor VALUES
  (8, 3, 133257),
  (4, 5, 198194),
  (8, 1, 229026),
  (2, 5, 243497),
  (5, 3, 232446),
  (6, 5, 13705),
  (7, 6, 80967),
  (1, 4, 208981),
  (4, 4, 70874),
  (5, 1, 11011),
  (8, 6, 161828),
  (8, 5, 142650),
  (2, 3, 227776),
  (3, 4, 110043),
  (7, 4, 107716),
  (6, 1, 204177),
  (7, 2, 75674),
  (6, 3, 236032);
