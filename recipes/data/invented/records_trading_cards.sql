CREATE TABLE Publishers (
  PublisherId INTEGER PRIMARY KEY,
  Name TEXT,
  Country TEXT
);
INSERT INTO Publishers VALUES
  (1, 'Rune Forge', 'Canada'),
  (2, 'Tallgrass', 'France'),
  (3, 'Ninefold', 'Canada'),
  (4, 'Blue Comet', 'France'),
  (5, 'Mythic Mill', 'Korea'),
  (6, 'Kestrel', 'Korea');

CREATE TABLE Games (
  GameId INTEGER PRIMARY KEY,
  Name TEXT,
  PublisherId INTEGER REFERENCES Publishers(PublisherId),
  MinAge INTEGER
);
INSERT INTO Games VALUES
  (1, 'Spellbound', 5, 12),
  (2, 'Star Haulers', 3, 14),
  (3, 'Beast League', 6, 16),
  (4, 'Court of Ash', 1, 16),
  (5, 'Deep Reef', 4, 8),
  (6, 'Clockwork', 2, 11),
  (7, 'Hex Wars', 6, 6);

CREATE TABLE Expansions (
  ExpansionId INTEGER PRIMARY KEY,
  Name TEXT,
  GameId INTEGER REFERENCES Games(GameId),
  ReleaseDate DATE
);
INSERT INTO Expansions VALUES
  (1, 'First Dawn', 7, '2025-03-28'),
  (2, 'Void Tide', 4, '2025-05-26'),
  (3, 'Wild Hunt', 5, '2024-05-30'),
  (4, 'Ember Crown', 1, '2024-01-23'),
  (5, 'Abyss', 3, '2025-04-13'),
  (6, 'Brass Age', 7, '2024-06-01'),
  (7, 'Frostfall', 6, '2024-12-05'),
  (8, 'Old Gods', 2, '2023-12-11'),
  (9, 'Sky Market', 1, '2023-08-22');

CREATE TABLE Rarities (
  RarityId INTEGER PRIMARY KEY,
  Name TEXT
);
INSERT INTO Rarities VALUES
  (1, 'Common'),
  (2, 'Uncommon'),
  (3, 'Rare'),
  (4, 'Epic'),
  (5, 'Legendary'),
  (6, 'Promo');

CREATE TABLE Elements (
  ElementId INTEGER PRIMARY KEY,
  Name TEXT
);
INSERT INTO Elements VALUES
  (1, 'Fire'),
  (2, 'Water'),
  (3, 'Earth'),
  (4, 'Air'),
  (5, 'Shadow'),
  (6, 'Light');

CREATE TABLE Cards (
  CardId INTEGER PRIMARY KEY,
  Name TEXT,
  ExpansionId INTEGER REFERENCES Expansions(ExpansionId),
  RarityId INTEGER REFERENCES Rarities(RarityId),
  ElementId INTEGER REFERENCES Elements(ElementId),
  ManaCost INTEGER,
  Attack INTEGER,
  Defence INTEGER,
  MarketPrice REAL,
  Illustrator TEXT,
  Banned BOOLEAN
);
INSERT INTO Cards VALUES
  (1, 'Ash Drake', 8, 5, 2, 5, 11, 5, 168.7, 'Suki Han', 1),
  (2, 'Tide Caller', 1, 1, 1, 1, 1, 3, 143.12, 'Suki Han', 0),
  (3, 'Stone Warden', 2, 1, 3, 4, 9, 11, 166.09, NULL, 0),
  (4, 'Gale Sprite', 5, 6, 3, 8, 3, 6, 161.17, 'Suki Han', 0),
  (5, 'Night Thief', 8, 4, 2, 7, 8, 10, 56.15, 'Mia Torr', 1),
  (6, 'Sun Priest', 3, 4, 4, 9, 5, 12, 148.4, 'Mia Torr', 1),
  (7, 'Iron Golem', 6, 4, 2, 6, 8, 8, 30.01, NULL, 1),
  (8, 'Reef Shark', 3, 2, 5, 6, 3, 11, 2.35, 'Suki Han', 1),
  (9, 'Frost Giant', 6, 3, 6, 7, 12, 5, 135.01, 'Suki Han', 1),
  (10, 'Ember Fox', 4, 2, 5, 8, 7, 7, 112.63, 'Suki Han', 0),
  (11, 'Void Drake', 4, 5, 2, 1, 11, 9, 65.67, NULL, 1),
  (12, 'Moss Troll', 7, 6, 6, 7, 7, 12, 33.1, 'Suki Han', 1);

CREATE TABLE Players (
  PlayerId INTEGER PRIMARY KEY,
  Name TEXT,
  City TEXT,
  Rating INTEGER
);
INSERT INTO Players VALUES
  (1, 'Leo Marsh', 'Busan', 1908),
  (2, 'Ana Brito', 'Busan', 1601),
  (3, 'Kit Sol', 'Lyon', 1123),
  (4, 'Dara Quinn', 'Regina', 1915),
  (5, 'Max Eder', 'Regina', 1612),
  (6, 'Noor Ali', 'Lyon', 2099),
  (7, 'Jo Pike', 'Lyon', 1998);

CREATE TABLE Decks (
  DeckId INTEGER PRIMARY KEY,
  Name TEXT,
  PlayerId INTEGER REFERENCES Players(PlayerId),
  Wins INTEGER,
  Losses INTEGER,
  CreatedOn DATE
);
INSERT INTO Decks VALUES
  (1, 'Burn', 4, 33, 44, '2025-06-05'),
  (2, 'Big Blue', 6, 22, 27, '2024-12-24'),
  (3, 'Turtle', 5, 29, 8, '2025-05-23'),
  (4, 'Swarm', 2, 44, 1, '2024-09-21'),
  (5, 'Night Shift', 6, 16, 9, '2024-05-04'),
  (6, 'Sunrise', 1, 52, 17, '2023-10-10'),
  (7, 'Rockslide', 4, 56, 20, '2024-11-13'),
  (8, 'Tempo', 7, 45, 29, '2025-01-23'),
  (9, 'Jank', 3, 32, 4, '2024-03-13');

CREATE TABLE DeckCards (
  DeckId INTEGER REFERENCES Decks(DeckId),
  CardId INTEGER REFERENCES Cards(CardId),
  Copies INTEGER,
  PRIMARY KEY (DeckId, CardId)
);
INSERT INTO DeckCards VALUES
  (1, 11, 3),
  (6, 1, 1),
  (6, 5, 4),
  (2, 1, 1),
  (4, 7, 2),
  (4, 6, 2),
  (3, 1, 2),
  (6, 3, 4),
  (8, 11, 3),
  (7, 11, 1),
  (5, 5, 2),
  (8, 10, 1),
  (4, 11, 3),
  (7, 8, 3),
  (5, 4, 3),
  (2, 9, 3),
  (5, 2, 2),
  (3, 11, 3),
  (6, 9, 3);
