CREATE TABLE Wing (
  WingID INTEGER PRIMARY KEY,
  WingName TEXT,
  Floor INTEGER,
  BedCount INTEGER
);
INSERT INTO Wing VALUES
  (1, 'Alder Wing', 0, 22),
  (2, 'Garnet Wing', 1, 20),
  (3, 'Harbor Wing', 0, 30),
  (4, 'Saffron Wing', 3, 25),
  (5, 'Zephyr Wing', 2, 26),
  (6, 'Lantern Wing', 2, 11),
  (7, 'Ripple Wing', 1, 22),
  (8, 'Cobalt Wing', 0, 8);

CREATE TABLE Resident (
  ResidentID INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Age INTEGER,
  Sex TEXT,
  WingID INTEGER,
  Diet TEXT,
  AdmittedOn TEXT,
  KeyWorker INTEGER,
  FOREIGN KEY (WingID) REFERENCES Wing (WingID),
  FOREIGN KEY (KeyWorker) REFERENCES Carer (CarerID)
);
INSERT INTO Resident VALUES
  (1, 'Edith', 'Hollin', 76, 'F', 3, 'diabetic', '2025-12-19', 1),
  (2, 'Priya', 'Wexler', 87, 'M', 6, 'soft', '2021-06-28', 4),
  (3, 'Wim', 'Brisk', 88, 'M', 2, 'diabetic', '2023-07-09', 1),
  (4, 'Sami', 'Oster', 85, 'F', 5, 'diabetic', '2023-10-07', 5),
  (5, 'Quinn', 'Quarrie', 81, 'F', 3, 'diabetic', '2022-12-12', 3),
  (6, 'Umar', 'Pellow', 95, 'M', 2, 'diabetic', '2021-08-07', 5),
  (7, 'Ines', 'Farrowe', 72, 'F', 5, 'vegetarian', '2022-03-26', 4),
  (8, 'Ada', 'Varga', 90, 'F', 2, 'soft', '2024-04-18', 3);

CREATE TABLE Carer (
  CarerID INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Shift TEXT,
  YearsService INTEGER
);
INSERT INTO Carer VALUES
  (1, 'Vera', 'Jarrow', 'day', 0),
  (2, 'Ines', 'Norvik', 'night', 21),
  (3, 'Greta', 'Aldren', 'day', 2),
  (4, 'Noor', 'Corvale', 'night', 21),
  (5, 'Jonas', 'Kestrin', 'day', 10),
  (6, 'Tessa', 'Varga', 'day', 2),
  (7, 'Bram', 'Brisk', 'day', 23);

CREATE TABLE Activity (
  ActivityID INTEGER PRIMARY KEY,
  ActivityName TEXT,
  Weekday TEXT
);
INSERT INTO Activity VALUES
  (1, 'Singing', 'Monday'),
  (2, 'Gardening', 'Wednesday'),
  (3, 'Chess', 'Saturday'),
  (4, 'Bingo', 'Wednesday'),
  (5, 'Yoga', 'Monday');

CREATE TABLE Attends (
  ResidentID INTEGER,
  ActivityID INTEGER,
  FOREIGN KEY (ResidentID) REFERENCES Resident (ResidentID),
  FOREIGN KEY (ActivityID) REFERENCES Activity (ActivityID)
);
INSERT INTO Attends VALUES
  (1, 1),
  (4, 1),
  (7, 1),
  (6, 4),
  (1, 1),
  (4, 2),
  (7, 3),
  (4, 2);
