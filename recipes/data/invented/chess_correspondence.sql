CREATE TABLE member (
  Member_ID INTEGER PRIMARY KEY,
  Name TEXT,
  Federation TEXT,
  Rating INTEGER,
  Title TEXT,
  Birth_Year INTEGER
);
INSERT INTO member VALUES
  (1, 'Tessa Brisk', 'Japan', 1684, 'Master', 2007),
  (2, 'Bram Rudd', 'Italy', 2404, 'Expert', 1981),
  (3, 'Ines Tarn', 'Spain', 2605, 'Master', 1956),
  (4, 'Bram Wexler', 'Spain', 1310, 'Expert', 1960),
  (5, 'Ines Varga', 'Italy', 2122, 'Expert', 1977),
  (6, 'Wim Corvale', 'Spain', 2149, 'Candidate', 1980),
  (7, 'Vera Rudd', 'Italy', 2555, 'Master', 1986);

CREATE TABLE opening (
  ECO TEXT PRIMARY KEY,
  Opening TEXT
);
INSERT INTO opening VALUES
  ('A10', 'English'),
  ('C50', 'Italian'),
  ('D06', 'Queens Gambit'),
  ('B20', 'Sicilian');

CREATE TABLE game (
  Game_ID INTEGER PRIMARY KEY,
  White INTEGER,
  Black INTEGER,
  ECO TEXT,
  Moves INTEGER,
  Result TEXT,
  Season INTEGER,
  FOREIGN KEY (White) REFERENCES member (Member_ID),
  FOREIGN KEY (Black) REFERENCES member (Member_ID),
  FOREIGN KEY (ECO) REFERENCES opening (ECO)
);
INSERT INTO game VALUES
  (1, 4, 6, 'C50', 19, 'white', 2020),
  (2, 3, 4, 'A10', 67, 'black', 2024),
  (3, 6, 4, 'D06', 78, 'black', 2021),
  (4, 2, 2, 'D06', 100, 'draw', 2021),
  (5, 2, 5, 'D06', 101, 'white', 2022),
  (6, 3, 5, 'D06', 27, 'black', 2020),
  (7, 2, 4, 'D06', 29, 'black', 2018),
  (8, 6, 3, 'C50', 15, 'draw', 2020);
