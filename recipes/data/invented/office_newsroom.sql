CREATE TABLE Desk (
  Desk_Id INTEGER PRIMARY KEY,
  Desk_Name TEXT,
  Editor TEXT
);
INSERT INTO Desk VALUES
  (1, 'Sport', 'Vera Pryce'),
  (2, 'Politics', 'Marcus Dunmore'),
  (3, 'Culture', 'Vera Thorne'),
  (4, 'Business', 'Otto Ibarra');

CREATE TABLE Reporter (
  Reporter_Id INTEGER PRIMARY KEY,
  Byline TEXT,
  On_Desk INTEGER REFERENCES Desk(Desk_Id),
  Freelance TEXT,
  Awards_Won INTEGER
);
INSERT INTO Reporter VALUES
  (1, 'Ines Wray', 3, 'N', 7),
  (2, 'Tessa Moreau', 1, 'Y', 2),
  (3, 'Marcus Soler', 2, 'N', 0),
  (4, 'Jonas Ibarra', 1, 'Y', 0),
  (5, 'Greta Farrow', 3, 'Y', 8),
  (6, 'Ravi Castell', 1, 'N', 0),
  (7, 'Otto Kemp', 2, 'N', 3),
  (8, 'Dev Kemp', 3, 'N', 1);

CREATE TABLE Story (
  Story_Id INTEGER PRIMARY KEY,
  Headline TEXT,
  Filed_By INTEGER REFERENCES Reporter(Reporter_Id),
  Run_Date DATE,
  Word_Count INTEGER,
  Reads INTEGER,
  Shares INTEGER,
  Paywalled TEXT
);
INSERT INTO Story VALUES
  (1, 'Rates on hold', 4, '2024-07-15', 3784, 362428, 719, 'Y'),
  (2, 'Budget passes', 6, '2020-08-15', 1514, 226070, 5268, 'Y'),
  (3, 'Storm hits coast', 1, '2023-03-04', 962, 27371, 945, 'N'),
  (4, 'Cup final recap', 6, '2022-03-26', 1937, 24546, 2088, 'Y'),
  (5, 'Budget row deepens', 3, '2022-02-27', 878, 173181, 8886, 'Y'),
  (6, 'New gallery opens', 3, '2025-05-04', 2590, 327213, 4164, 'N');

CREATE TABLE Topic (
  Topic_Id INTEGER PRIMARY KEY,
  Label TEXT
);
INSERT INTO Topic VALUES
  (1, 'economy'),
  (2, 'schools'),
  (3, 'transport'),
  (4, 'weather');

CREATE TABLE Story_Topic (
  Story_Id INTEGER REFERENCES Story(Story_Id),
  Topic_Id INTEGER REFERENCES Topic(Topic_Id)
);
INSERT INTO Story_Topic VALUES
  (1, 2),
  (2, 1),
  (3, 3),
  (2, 3),
  (4, 2),
  (1, 3),
  (3, 1),
  (2, 3);

CREATE TABLE Correction (
  Correction_Id INTEGER PRIMARY KEY,
  Story_Id INTEGER REFERENCES Story(Story_Id),
  Severity TEXT,
  Issued DATE
);
INSERT INTO Correction VALUES
  (1, 2, 'minor', '2020-09-15'),
  (2, 3, 'minor', '2021-08-12'),
  (3, 5, 'minor', '2020-11-21'),
  (4, 5, 'minor', '2021-08-16'),
  (5, 3, 'minor', '2025-05-19'),
  (6, 3, 'major', '2025-11-19'),
  (7, 1, 'major', '2021-03-01'),
  (8, 4, 'minor', '2024-11-24');
