CREATE TABLE Musher (
  MusherID INTEGER PRIMARY KEY,
  Name TEXT,
  Country TEXT,
  Age INTEGER,
  Rookie TEXT
);
INSERT INTO Musher VALUES
  (1, 'Umar Jarrow', 'Norway', 47, 'F'),
  (2, 'Ines Jarrow', 'Chile', 40, 'T'),
  (3, 'Yara Varga', 'Chile', 65, 'F'),
  (4, 'Hugo Ivers', 'Norway', 29, 'F'),
  (5, 'Noor Hollin', 'Norway', 56, 'T'),
  (6, 'Noor Kestrin', 'Canada', 42, 'F'),
  (7, 'Ines Norvik', 'Norway', 23, 'F');

CREATE TABLE Dog (
  DogID INTEGER PRIMARY KEY,
  Name TEXT,
  Breed TEXT,
  Age INTEGER,
  Weight INTEGER,
  Owner INTEGER,
  Mother INTEGER,
  FOREIGN KEY (Owner) REFERENCES Musher (MusherID),
  FOREIGN KEY (Mother) REFERENCES Dog (DogID)
);
INSERT INTO Dog VALUES
  (1, 'Fable', 'Husky', 7, 16, 3, 3),
  (2, 'Garnet', 'Malamute', 1, 25, 1, 4),
  (3, 'Meadow', 'Husky', 5, 21, 3, 5),
  (4, 'Kestrel', 'Samoyed', 5, 28, 4, 1),
  (5, 'Pebble', 'Samoyed', 8, 26, 5, 5),
  (6, 'Ripple', 'Malamute', 1, 40, 1, 3);

CREATE TABLE Race (
  RaceID INTEGER PRIMARY KEY,
  Name TEXT,
  Distance INTEGER,
  Prize INTEGER,
  Winner INTEGER,
  RunnerUp INTEGER,
  Year INTEGER,
  FOREIGN KEY (Winner) REFERENCES Musher (MusherID),
  FOREIGN KEY (RunnerUp) REFERENCES Musher (MusherID)
);
INSERT INTO Race VALUES
  (1, 'Garnet Trail', 1132, 19335, 2, 1, 2013),
  (2, 'Nimbus Trail', 240, 40679, 4, 5, 2020),
  (3, 'Meadow Trail', 272, 44330, 6, 3, 2025),
  (4, 'Beacon Trail', 86, 22250, 1, 6, 2015),
  (5, 'Drift Trail', 1158, 4813, 5, 4, 2021),
  (6, 'Saffron Trail', 1423, 56328, 6, 3, 2017),
  (7, 'Umber Trail', 301, 61127, 2, 6, 2022),
  (8, 'Alder Trail', 1567, 67291, 5, 3, 2024);
