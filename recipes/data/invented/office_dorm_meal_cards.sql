CREATE TABLE Residence (
  ResID INTEGER PRIMARY KEY,
  ResName TEXT,
  BedCount INTEGER,
  CateredYN TEXT,
  WeeklyRent INTEGER
);
INSERT INTO Residence VALUES
  (1, 'Cliff House', 515, 'N', 140),
  (2, 'Ash Hall', 543, 'Y', 143),
  (3, 'Birch Lodge', 53, 'Y', 136),
  (4, 'Dale Court', 220, 'Y', 115);

CREATE TABLE Lodger (
  CardNo INTEGER PRIMARY KEY,
  FName TEXT,
  LName TEXT,
  YearOfStudy INTEGER,
  Course TEXT,
  LivesIn INTEGER REFERENCES Residence(ResID),
  CardBalance REAL
);
INSERT INTO Lodger VALUES
  (1, 'Zoe', 'Joshi', 1, 'Law', 2, 119.7),
  (2, 'Vera', 'Quill', 1, 'Physics', 1, 146.3),
  (3, 'Noor', 'Dunmore', 3, 'Physics', 3, 128.6),
  (4, 'Ravi', 'Gale', 4, 'Law', 3, 241.3),
  (5, 'Dev', 'Wray', 5, 'Nursing', 2, 81.0),
  (6, 'Farid', 'Okoro', 2, 'Law', 1, 116.0),
  (7, 'Pia', 'Lindt', 4, 'Law', 2, 214.7),
  (8, 'Theo', 'Alder', 1, 'Nursing', 2, 64.6);

CREATE TABLE Canteen (
  CanteenID INTEGER PRIMARY KEY,
  CanteenName TEXT,
  OpensAt INTEGER,
  ClosesAt INTEGER
);
INSERT INTO Canteen VALUES
  (1, 'The Hub', 6, 16),
  (2, 'Night Owl', 10, 18),
  (3, 'Refectory', 10, 22),
  (4, 'Garden Bar', 9, 17);

CREATE TABLE Swipe (
  SwipeID INTEGER PRIMARY KEY,
  Card INTEGER REFERENCES Lodger(CardNo),
  At INTEGER REFERENCES Canteen(CanteenID),
  SwipeDate DATE,
  Meal TEXT,
  Charged REAL
);
INSERT INTO Swipe VALUES
  (1, 2, 3, '2023-05-27', 'breakfast', 6.45),
  (2, 3, 1, '2020-03-06', 'breakfast', 6.78),
  (3, 5, 1, '2024-01-16', 'breakfast', 11.55),
  (4, 1, 3, '2020-01-12', 'dinner', 9.48),
  (5, 4, 2, '2025-04-01', 'lunch', 8.94),
  (6, 4, 1, '2022-10-25', 'breakfast', 5.95),
  (7, 2, 2, '2020-02-12', 'lunch', 11.42),
  (8, 3, 1, '2022-06-06', 'dinner', 2.1);
