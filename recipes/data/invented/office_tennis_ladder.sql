CREATE TABLE Competitor (
  CompId INTEGER PRIMARY KEY,
  Name TEXT,
  Club TEXT,
  RankPoints INTEGER,
  Plays TEXT,
  BirthYear INTEGER,
  CareerWins INTEGER
);
INSERT INTO Competitor VALUES
  (1, 'Vera Holt', 'Hilltop', 1560, 'left', 1975, 144),
  (2, 'Tessa Holt', 'Lawn Road', 2395, 'left', 1975, 133),
  (3, 'Mina Ueda', 'Hilltop', 3183, 'left', 1985, 177),
  (4, 'Pia Rusk', 'Parkside', 57, 'right', 1980, 161),
  (5, 'Sana Kemp', 'Parkside', 3822, 'right', 1974, 41);

CREATE TABLE Cup (
  CupId INTEGER PRIMARY KEY,
  CupName TEXT,
  Surface TEXT,
  PrizePot INTEGER
);
INSERT INTO Cup VALUES
  (1, 'City Masters', 'hard', 12830),
  (2, 'Spring Open', 'clay', 36058),
  (3, 'Winter Shield', 'hard', 42779),
  (4, 'Harvest Cup', 'grass', 1102);

CREATE TABLE Official (
  OfficialId INTEGER PRIMARY KEY,
  Name TEXT,
  Badge TEXT
);
INSERT INTO Official VALUES
  (1, 'Dev Nakata', 'gold'),
  (2, 'Pia Voss', 'gold'),
  (3, 'Tessa Eriks', 'silver'),
  (4, 'Pia Dunmore', 'gold'),
  (5, 'Wen Brook', 'bronze');

CREATE TABLE Bout (
  BoutId INTEGER PRIMARY KEY,
  PartOf INTEGER REFERENCES Cup(CupId),
  WonBy INTEGER REFERENCES Competitor(CompId),
  LostBy INTEGER REFERENCES Competitor(CompId),
  Umpire INTEGER REFERENCES Official(OfficialId),
  PlayedOn TEXT,
  SetsPlayed INTEGER,
  Aces INTEGER
);
INSERT INTO Bout VALUES
  (1, 1, 4, 1, 1, '2022-01-24', 2, 19),
  (2, 1, 1, 3, 3, '2025-11-25', 5, 2),
  (3, 2, 3, 2, 2, '2022-07-03', 5, 5),
  (4, 1, 4, 1, 4, '2023-03-07', 5, 16),
  (5, 3, 1, 3, 2, '2022-01-19', 2, 12),
  (6, 1, 4, 1, 1, '2024-09-02', 2, 15),
  (7, 2, 2, 3, 2, '2022-03-03', 4, 7),
  (8, 2, 1, 1, 1, '2024-02-17', 4, 30);
