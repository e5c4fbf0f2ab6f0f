CREATE TABLE Franchise (
  FranchiseId INTEGER PRIMARY KEY,
  Nickname TEXT,
  Arena TEXT,
  ArenaSeats INTEGER,
  Conference TEXT
);
INSERT INTO Franchise VALUES
  (1, 'Ravens', 'North Rink', 10468, 'West'),
  (2, 'Miners', 'North Rink', 2252, 'East'),
  (3, 'Blizzard', 'Ice Barn', 16847, 'East'),
  (4, 'Voyagers', 'Glacier Hall', 11262, 'West'),
  (5, 'Pilots', 'Ice Barn', 4057, 'West');

CREATE TABLE Agent (
  AgentId INTEGER PRIMARY KEY,
  AgentName TEXT,
  FeePct REAL
);
INSERT INTO Agent VALUES
  (1, 'Yusuf Rusk', 4.25),
  (2, 'Dev Thorne', 5.98),
  (3, 'Theo Soler', 3.94),
  (4, 'Lars Kemp', 3.08),
  (5, 'Zoe Yates', 6.4);

CREATE TABLE Skater (
  SkaterId INTEGER PRIMARY KEY,
  SkaterName TEXT,
  Position TEXT,
  BirthCountry TEXT,
  WeightKg INTEGER,
  CareerGoals INTEGER,
  RepresentedBy INTEGER REFERENCES Agent(AgentId)
);
INSERT INTO Skater VALUES
  (1, 'Lars Eriks', 'wing', 'France', 92, 64, 1),
  (2, 'Noor Moreau', 'defence', 'Brazil', 80, 270, 3),
  (3, 'Otto Thorne', 'goalie', 'Brazil', 85, 27, 3),
  (4, 'Vera Moreau', 'wing', 'Brazil', 80, 313, 3),
  (5, 'Greta Voss', 'goalie', 'Spain', 96, 392, 3),
  (6, 'Lars Moreau', 'defence', 'Brazil', 96, 133, 1),
  (7, 'Lars Ibarra', 'goalie', 'Spain', 84, 264, 3),
  (8, 'Cleo Gale', 'wing', 'Brazil', 101, 275, 3);

CREATE TABLE Move (
  MoveId INTEGER PRIMARY KEY,
  Skater INTEGER REFERENCES Skater(SkaterId),
  FromClub INTEGER REFERENCES Franchise(FranchiseId),
  ToClub INTEGER REFERENCES Franchise(FranchiseId),
  Season INTEGER,
  Fee INTEGER,
  IsLoan TEXT
);
INSERT INTO Move VALUES
  (1, 4, 3, 1, 2022, 973555, 'N'),
  (2, 4, 1, 1, 2022, 1578665, 'Y'),
  (3, 3, 4, 1, 2025, 2005921, 'N'),
  (4, 7, 2, 3, 2022, 4871048, 'N'),
  (5, 4, 4, 4, 2024, 5909242, 'N'),
  (6, 4, 3, 2, 2023, 5759442, 'Y'),
  (7, 4, 1, 4, 2020, 481075, 'N'),
  (8, 6, 1, 3, 2020, 2426965, 'Y');
