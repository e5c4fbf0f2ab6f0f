CREATE TABLE Singer (
  singer_no INTEGER PRIMARY KEY,
  Forename TEXT,
  Surname TEXT,
  Village TEXT,
  Year_Born INTEGER,
  Trade TEXT
);
INSERT INTO Singer VALUES
  (1, 'Quinn', 'Elvik', 'Ghent', 1908, 'fisherman'),
  (2, 'Dario', 'Dunmoor', 'Bergen', 1936, 'weaver'),
  (3, 'Bram', 'Jarrow', 'Ghent', 1926, 'shepherd'),
  (4, 'Hugo', 'Selwin', 'Cork', 1940, 'shepherd'),
  (5, 'Mina', 'Ivers', 'Ghent', 1873, 'fisherman'),
  (6, 'Wim', 'Wexler', 'Lyon', 1939, 'shepherd'),
  (7, 'Tessa', 'Galt', 'Bergen', 1871, 'weaver');

CREATE TABLE Ballad (
  ballad_no INTEGER PRIMARY KEY,
  First_Line TEXT,
  Subject TEXT,
  Verses INTEGER
);
INSERT INTO Ballad VALUES
  (1, 'The wind blew cold', 'harvest', 30),
  (2, 'Down by the mill', 'shipwreck', 23),
  (3, 'My love is gone', 'shipwreck', 14),
  (4, 'The cold grey sea', 'courtship', 10),
  (5, 'As I rode out', 'harvest', 9);

CREATE TABLE Tape (
  tape_no INTEGER PRIMARY KEY,
  singer_no INTEGER,
  ballad_no INTEGER,
  Recorded_By TEXT,
  Year_Recorded INTEGER,
  Quality TEXT,
  Digitised TEXT,
  FOREIGN KEY (singer_no) REFERENCES Singer (singer_no),
  FOREIGN KEY (ballad_no) REFERENCES Ballad (ballad_no)
);
INSERT INTO Tape VALUES
  (1, 4, 4, 'Tessa Corvale', 1954, 'fair', 'Y'),
  (2, 5, 1, 'Jonas Marrin', 1956, 'good', 'N'),
  (3, 2, 2, 'Hugo Marrin', 1975, 'good', 'N'),
  (4, 2, 3, 'Jonas Wexler', 1952, 'good', 'Y'),
  (5, 2, 2, 'Bram Brisk', 1957, 'fair', 'Y'),
  (6, 5, 4, 'Ines Farrowe', 1968, 'poor', 'N');
