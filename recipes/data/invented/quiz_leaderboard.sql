CREATE TABLE RESULTS (
  RESULT_ID INTEGER PRIMARY KEY,
  TEAM TEXT,
  CAPTAIN TEXT,
  PUB TEXT,
  QUIZ_DATE DATE,
  PLAYERS INTEGER,
  MUSIC_PTS INTEGER,
  SPORT_PTS INTEGER,
  TOTAL_PTS INTEGER,
  PLACE INTEGER,
  JOKER_USED TEXT
);
INSERT INTO RESULTS VALUES
  (1, 'Alder Owls', 'Tessa Aldren', 'The Anchor', '2024-10-06', 2, 4, 2, 22, 2, 'Y'),
  (2, 'Fable Owls', 'Jonas Varga', 'The Anchor', '2022-07-28', 5, 0, 10, 46, 10, 'N'),
  (3, 'Indigo Owls', 'Dario Pellow', 'The Swan', '2022-03-17', 5, 4, 4, 59, 3, 'Y'),
  (4, 'Vesper Owls', 'Hugo Selwin', 'The Plough', '2025-02-19', 6, 1, 3, 22, 1, 'N'),
  (5, 'Ember Owls', 'Mina Pellow', 'The Plough', '2022-03-21', 4, 1, 5, 41, 10, 'Y'),
  (6, 'Meadow Owls', 'Dario Jarrow', 'The Anchor', '2021-01-28', 3, 3, 0, 32, 9, 'N');
