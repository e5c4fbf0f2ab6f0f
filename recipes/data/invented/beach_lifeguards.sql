CREATE TABLE Lifeguards (
  "Guard ID" INTEGER PRIMARY KEY,
  "Full Name" TEXT,
  Age INTEGER,
  "Swim Time" INTEGER,
  "Seasons Worked" INTEGER,
  "Home Beach" INTEGER,
  FOREIGN KEY ("Home Beach") REFERENCES Beaches ("Beach ID")
);
INSERT INTO Lifeguards VALUES
  (1, 'Vera Ivers', 28, 395, 9, 3),
  (2, 'Ada Pellow', 40, 440, 12, 2),
  (3, 'Cleo Kestrin', 50, 436, 2, 2),
  (4, 'Quinn Corvale', 46, 426, 14, 1),
  (5, 'Dario Varga', 31, 303, 0, 1),
  (6, 'Umar Ivers', 18, 449, 9, 2),
  (7, 'Tessa Brisk', 37, 310, 5, 3);

CREATE TABLE Beaches (
  "Beach ID" INTEGER PRIMARY KEY,
  Beach TEXT,
  Length INTEGER,
  "Blue Flag" TEXT,
  "Average Visitors" INTEGER,
  Council TEXT
);
INSERT INTO Beaches VALUES
  (1, 'Willow Sands', 269, 'Yes', 8182, 'Baymouth'),
  (2, 'Pebble Sands', 1045, 'Yes', 15540, 'Northshore'),
  (3, 'Onyx Sands', 3209, 'No', 12537, 'Cape'),
  (4, 'Ember Sands', 2642, 'Yes', 15585, 'Cape'),
  (5, 'Cobalt Sands', 4624, 'No', 11695, 'Baymouth'),
  (6, 'Juniper Sands', 1123, 'No', 5182, 'Cape'),
  (7, 'Alder Sands', 1937, 'Yes', 16877, 'Northshore');

CREATE TABLE Incidents (
  "Incident ID" INTEGER PRIMARY KEY,
  "Beach ID" INTEGER,
  Responder INTEGER,
  Type TEXT,
  "People Helped" INTEGER,
  Date TEXT,
  FOREIGN KEY ("Beach ID") REFERENCES Beaches ("Beach ID"),
  FOREIGN KEY (Responder) REFERENCES Lifeguards ("Guard ID")
);
INSERT INTO Incidents VALUES
  (1, 6, 6, 'sting', 4, '2019-11-17'),
  (2, 1, 2, 'sting', 4, '2025-01-17'),
  (3, 4, 4, 'lost child', 1, '2024-05-08'),
  (4, 5, 4, 'sting', 1, '2022-06-14'),
  (5, 1, 1, 'sting', 4, '2024-10-10'),
  (6, 1, 3, 'rip current', 6, '2025-06-17'),
  (7, 2, 6, 'lost child', 6, '2022-09-18'),
  (8, 1, 2, 'sting', 2, '2020-11-21');
