CREATE TABLE Org (
  orgId INTEGER PRIMARY KEY,
  orgName TEXT,
  region TEXT,
  foundedYear INTEGER,
  totalWinnings INTEGER
);
INSERT INTO Org VALUES
  (1, 'Iron Crabs', 'North', 2014, 1762977),
  (2, 'Night Owls', 'East', 2010, 1158821),
  (3, 'Blue Static', 'Central', 2015, 1086749),
  (4, 'Last Pick', 'East', 2015, 1926532);

CREATE TABLE Gamer (
  gamerId INTEGER PRIMARY KEY,
  tag TEXT,
  realName TEXT,
  signedTo INTEGER REFERENCES Org(orgId),
  role TEXT,
  nationality TEXT,
  age INTEGER
);
INSERT INTO Gamer VALUES
  (1, 'zephyr', 'Vera Brook', 3, 'tank', 'France', 16),
  (2, 'mothra', 'Ada Alder', 2, 'support', 'France', 19),
  (3, 'k1te', 'Kira Lindt', 2, 'carry', 'France', 17),
  (4, 'bramble', 'Hugo Moreau', 2, 'support', 'Italy', 25),
  (5, 'quartz', 'Marcus Ibarra', 1, 'tank', 'Japan', 21),
  (6, 'nomad', 'Farid Gale', NULL, 'support', 'Japan', 31);

CREATE TABLE Event (
  eventId INTEGER PRIMARY KEY,
  eventName TEXT,
  hostCity TEXT,
  prizePool INTEGER,
  peakViewers INTEGER
);
INSERT INTO Event VALUES
  (1, 'World Finals', 'Osaka', 53854, 401443),
  (2, 'Open Cup', 'Madrid', 105635, 694610),
  (3, 'Spring Clash', 'Bristol', 1122601, 6161),
  (4, 'Invitational', 'Leeds', 160197, 24626);

CREATE TABLE StatLine (
  gamer INTEGER REFERENCES Gamer(gamerId),
  event INTEGER REFERENCES Event(eventId),
  kills INTEGER,
  deaths INTEGER,
  assists INTEGER,
  mvp INTEGER
);
INSERT INTO StatLine VALUES
  (2, 3, 31, 14, 116, 1),
  (1, 2, 113, 63, 101, 1),
  (2, 3, 103, 6, 104, 0),
  (3, 2, 115, 60, 87, 0),
  (1, 3, 14, 72, 18, 0),
  (1, 2, 40, 87, 5, 1),
  (2, 2, 15, 68, 98, 0),
  (3, 2, 55, 41, 45, 1);
