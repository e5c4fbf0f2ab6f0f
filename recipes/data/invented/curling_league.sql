CREATE TABLE club (
  Club_ID INTEGER PRIMARY KEY,
  Name TEXT,
  Town TEXT,
  Sheets INTEGER,
  Year_Founded INTEGER
);
INSERT INTO club VALUES
  (1, 'Cobalt Rocks', 'Dayton', 2, 1884),
  (2, 'Vesper Rocks', 'Tampa', 8, 1950),
  (3, 'Indigo Rocks', 'Bergen', 3, 1968),
  (4, 'Nimbus Rocks', 'Osaka', 6, 1913),
  (5, 'Beacon Rocks', 'Dayton', 5, 1884),
  (6, 'Saffron Rocks', 'Osaka', 8, 1957),
  (7, 'Onyx Rocks', 'Tampa', 8, 1949);

CREATE TABLE curler (
  Curler_ID INTEGER PRIMARY KEY,
  Name TEXT,
  Club_ID INTEGER,
  Position TEXT,
  Age INTEGER,
  Hand TEXT,
  Games_Won INTEGER,
  FOREIGN KEY (Club_ID) REFERENCES club (Club_ID)
);
INSERT INTO curler VALUES
  (1, 'Zeno Wexler', 3, 'skip', 49, 'L', 130),
  (2, 'Priya Brisk', 5, 'skip', 30, 'R', 191),
  (3, 'Zeno Jarrow', 4, 'second', 70, 'R', 27),
  (4, 'Vera Selwin', 3, 'vice', 23, 'R', 115),
  (5, 'Lars Quarrie', 1, 'lead', 32, 'R', 159),
  (6, 'Mina Oster', 5, 'vice', 43, 'L', 90);

CREATE TABLE game (
  Game_ID INTEGER PRIMARY KEY,
  Host INTEGER,
  Visitor INTEGER,
  Host_Score INTEGER,
  Visitor_Score INTEGER,
  Spectators INTEGER,
  Season INTEGER,
  FOREIGN KEY (Host) REFERENCES club (Club_ID),
  FOREIGN KEY (Visitor) REFERENCES club (Club_ID)
);
INSERT INTO game VALUES
  (1, 4, 1, 2, 10, 869, 2020),
  (2, 3, 1, 7, 9, 611, 2020),
  (3, 4, 2, 9, 1, 569, 2025),
  (4, 5, 4, 10, 10, 553, 2024),
  (5, 6, 2, 9, 4, 343, 2022),
  (6, 1, 2, 10, 11, 103, 2019),
  (7, 1, 2, 5, 9, 722, 2023);
