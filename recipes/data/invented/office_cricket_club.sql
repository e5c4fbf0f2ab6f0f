CREATE TABLE Side (
  Side_ID INTEGER PRIMARY KEY,
  Side_Name TEXT,
  Division INTEGER,
  Home_Ground TEXT
);
INSERT INTO Side VALUES
  (1, 'Saltby', 2, 'Kiln Park'),
  (2, 'Millbrook', 3, 'Kiln Park'),
  (3, 'Upper Dean', 2, 'Long Acre'),
  (4, 'Wrenfield', 4, 'The Meadow');

CREATE TABLE Cricketer (
  Cricketer_ID INTEGER PRIMARY KEY,
  Name TEXT,
  Side_ID INTEGER REFERENCES Side(Side_ID),
  Role TEXT,
  Batting_Average REAL,
  Matches INTEGER,
  Debut_Year INTEGER
);
INSERT INTO Cricketer VALUES
  (1, 'Ravi Kemp', 3, 'batter', 6.3, 230, 2002),
  (2, 'Sana Pryce', 1, 'batter', 34.91, 154, 2011),
  (3, 'Pia Joshi', 2, 'keeper', 29.59, 70, 2022),
  (4, 'Vera Kemp', 1, 'batter', 52.29, 260, 1998),
  (5, 'Zoe Yates', 3, 'keeper', 14.92, 142, 2009),
  (6, 'Cleo Dunmore', 1, 'batter', 58.46, 144, 2008),
  (7, 'Otto Voss', 1, 'keeper', 56.69, 241, 2004),
  (8, 'Pia Alder', 1, 'bowler', 27.23, 106, 2016);

CREATE TABLE Game (
  Game_ID INTEGER PRIMARY KEY,
  Game_Date DATE,
  Weather TEXT,
  Winner INTEGER REFERENCES Side(Side_ID),
  Spectators INTEGER
);
INSERT INTO Game VALUES
  (1, '2024-01-26', 'showers', 2, 71),
  (2, '2023-06-10', 'showers', 2, 637),
  (3, '2025-05-06', 'showers', 2, 178),
  (4, '2025-06-28', 'sunny', 1, 756),
  (5, '2021-07-15', 'showers', 3, 771),
  (6, '2024-03-01', 'sunny', 1, 888),
  (7, '2021-10-06', 'overcast', 2, 681),
  (8, '2023-10-09', 'sunny', 1, 631);

CREATE TABLE Innings (
  Game_ID INTEGER REFERENCES Game(Game_ID),
  Cricketer_ID INTEGER REFERENCES Cricketer(Cricketer_ID),
  Runs INTEGER,
  Balls_Faced INTEGER,
  Sixes INTEGER,
  Wickets INTEGER
);
INSERT INTO Innings VALUES
  (6, 1, 23, 15, 6, 3),
  (4, 6, 110, 137, 7, 6),
  (6, 5, 81, 109, 9, 3),
  (3, 5, 91, 169, 7, 5),
  (1, 6, 50, 56, 2, 1),
  (6, 1, 75, 17, 5, 0),
  (7, 5, 23, 144, 3, 0),
  (3, 2, 68, 57, 7, 2);
