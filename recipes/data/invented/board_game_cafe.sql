CREATE TABLE Publisher (
  PubID INTEGER PRIMARY KEY,
  PubName TEXT,
  Country TEXT
);
INSERT INTO Publisher VALUES
  (1, 'Umber Games', 'India'),
  (2, 'Alder Games', 'India'),
  (3, 'Fable Games', 'France'),
  (4, 'Lantern Games', 'India'),
  (5, 'Saffron Games', 'France'),
  (6, 'Ember Games', 'France'),
  (7, 'Harbor Games', 'Brazil');

CREATE TABLE Game (
  GameID INTEGER PRIMARY KEY,
  Title TEXT,
  PubID INTEGER,
  MinPlayers INTEGER,
  MaxPlayers INTEGER,
  PlayTime INTEGER,
  MinAge INTEGER,
  Copies INTEGER,
  Category TEXT,
  FOREIGN KEY (PubID) REFERENCES Publisher (PubID)
);
INSERT INTO Game VALUES
  (1, 'Kings of Salt', 1, 3, 4, 103, 12, 2, 'family'),
  (2, 'Moon Market', 3, 3, 6, 67, 9, 4, 'family'),
  (3, 'Tiny Orchard', 4, 2, 8, 154, 7, 3, 'family'),
  (4, 'Deep Dive', 1, 3, 5, 87, 10, 5, 'strategy'),
  (5, 'River Kings', 5, 2, 4, 124, 10, 6, 'party');

CREATE TABLE Patron (
  PatronID INTEGER PRIMARY KEY,
  Name TEXT,
  Age INTEGER,
  FavouriteGame INTEGER,
  FOREIGN KEY (FavouriteGame) REFERENCES Game (GameID)
);
INSERT INTO Patron VALUES
  (1, 'Vera Farrowe', 27, 2),
  (2, 'Quinn Tarn', 41, 1),
  (3, 'Wim Brisk', 31, 4),
  (4, 'Hugo Selwin', 68, 2),
  (5, 'Rosa Norvik', 69, 2),
  (6, 'Vera Tarn', 22, 1);

CREATE TABLE Play (
  PatronID INTEGER,
  GameID INTEGER,
  PlayDate DATE,
  Stars INTEGER,
  Won INTEGER,
  FOREIGN KEY (PatronID) REFERENCES Patron (PatronID),
  FOREIGN KEY (GameID) REFERENCES Game (GameID)
);
INSERT INTO Play VALUES
  (2, 4, '2024-05-05', 5, 0),
  (2, 2, '2021-04-14', 2, 0),
  (3, 3, '2019-10-12', 3, 0),
  (5, 3, '2022-05-10', 3, 1),
  (5, 4, '2021-09-11', 5, 1),
  (3, 2, '2023-11-18', 3, 1),
  (4, 1, '2021-04-09', 2, 1);
