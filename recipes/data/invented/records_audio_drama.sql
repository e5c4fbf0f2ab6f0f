CREATE TABLE Studio (
  StudioId INTEGER PRIMARY KEY,
  Name TEXT,
  Country TEXT,
  FoundedYear INTEGER
);
INSERT INTO Studio VALUES
  (1, 'Lantern Audio', 'Canada', 2005),
  (2, 'Foghorn', 'Canada', 2019),
  (3, 'Tin Roof', 'Ireland', 2002),
  (4, 'Night Owl', 'Wales', 2003),
  (5, 'Paper Moon', 'Wales', 2002),
  (6, 'Quiet Room', 'Wales', 2008);

CREATE TABLE Serial (
  SerialId INTEGER PRIMARY KEY,
  Title TEXT,
  StudioId INTEGER REFERENCES Studio(StudioId),
  Rating REAL
);
INSERT INTO Serial VALUES
  (1, 'The Salt Road', 6, 2.6),
  (2, 'Cold Harbour', 2, 3.0),
  (3, 'Orbit Nine', 1, 2.9),
  (4, 'Widow Creek', 5, 4.7),
  (5, 'Glass Bees', 4, 4.4),
  (6, 'Low Tide', 4, 4.8),
  (7, 'Dead Letters', 3, 3.8),
  (8, 'The Ninth Bell', 4, 2.8);

CREATE TABLE Mood (
  MoodId INTEGER PRIMARY KEY,
  Name TEXT
);
INSERT INTO Mood VALUES
  (1, 'Eerie'),
  (2, 'Comic'),
  (3, 'Tense'),
  (4, 'Romantic'),
  (5, 'Wistful'),
  (6, 'Epic');

CREATE TABLE Language (
  LanguageId INTEGER PRIMARY KEY,
  Name TEXT
);
INSERT INTO Language VALUES
  (1, 'English'),
  (2, 'Welsh'),
  (3, 'French'),
  (4, 'Irish'),
  (5, 'German'),
  (6, 'Polish');

CREATE TABLE Episode (
  EpisodeId INTEGER PRIMARY KEY,
  Title TEXT,
  SerialId INTEGER REFERENCES Serial(SerialId),
  MoodId INTEGER REFERENCES Mood(MoodId),
  LanguageId INTEGER REFERENCES Language(LanguageId),
  Writer TEXT,
  DurationMs INTEGER,
  SizeBytes INTEGER,
  AiredOn DATE
);
INSERT INTO Episode VALUES
  (1, 'First Light', 7, 1, 5, 'Tom Reyes', 2441699, 21594403, '2022-08-26'),
  (2, 'The Cellar', 3, 5, 2, 'Lil Okoro', 1922897, 9872764, '2024-12-17'),
  (3, 'Static', 1, 6, 3, NULL, 3570339, 74568239, '2025-05-07'),
  (4, 'Homecoming', 3, 3, 6, 'Tom Reyes', 2808293, 60052086, '2025-03-07'),
  (5, 'The Long Wait', 2, 2, 3, 'Ada Finch', 728284, 46512398, '2025-04-30'),
  (6, 'Ashes', 3, 6, 2, 'Ada Finch', 2713049, 9518107, '2025-03-18'),
  (7, 'Signal Lost', 2, 5, 4, NULL, 2998843, 15303375, '2024-05-26'),
  (8, 'Undertow', 5, 6, 5, 'Tom Reyes', 681445, 69975782, '2023-04-09'),
  (9, 'The Key', 6, 5, 6, 'Ada Finch', 640364, 27844952, '2024-11-17'),
  (10, 'Last Orders', 3, 4, 1, 'Tom Reyes', 1616559, 44725099, '2023-09-30'),
  (11, 'Thaw', 2, 6, 3, NULL, 1181646, 49765918, '2025-05-25'),
  (12, 'Embers', 4, 2, 2, 'Ada Finch', 2471250, 70856851, '2024-09-08');

CREATE TABLE Listener (
  ListenerId INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  City TEXT,
  Email TEXT
);
INSERT INTO Listener VALUES
  (1, 'Nora', 'Hale', 'Halifax', 'nora0@example.org'),
  (2, 'Ivan', 'Petrov', 'Leeds', 'ivan1@example.org'),
  (3, 'Priya', 'Nair', 'Halifax', 'priya2@example.org'),
  (4, 'Cal', 'Doyle', 'Leeds', 'cal3@example.org'),
  (5, 'Mei', 'Lin', 'Leeds', 'mei4@example.org'),
  (6, 'Otto', 'Graf', 'Leeds', 'otto5@example.org'),
  (7, 'Zara', 'Aziz', 'Cork', 'zara6@example.org'),
  (8, 'Ben', 'Stone', 'Leeds', 'ben7@example.org');

CREATE TABLE Play (
  PlayId INTEGER PRIMARY KEY,
  ListenerId INTEGER REFERENCES Listener(ListenerId),
  EpisodeId INTEGER REFERENCES Episode(EpisodeId),
  PlayedAt DATETIME,
  Device TEXT,
  Finished BOOLEAN
);
INSERT INTO Play VALUES
  (1, 7, 4, '2025-03-28 07:40:00', 'tablet', 0),
  (2, 1, 7, '2024-10-26 17:39:00', 'tablet', 0),
  (3, 6, 4, '2022-01-08 07:39:00', 'speaker', 1),
  (4, 4, 3, '2024-03-31 19:57:00', 'phone', 1),
  (5, 7, 9, '2024-11-25 12:55:00', 'phone', 0),
  (6, 6, 6, '2024-09-23 11:52:00', 'phone', 0),
  (7, 1, 1, '2022-11-05 07:20:00', 'tablet', 0),
  (8, 3, 1, '2024-08-05 09:01:00', 'phone', 1),
  (9, 3, 11, '2024-02-01 17:54:00', 'speaker', 0),
  (10, 3, 4, '2023-07-01 20:41:00', 'tablet', 0),
  (11, 2, 5, '2023-12-09 13:37:00', 'tablet', 0),
  (12, 5, 7, '2024-09-26 10:15:00', 'phone', 0),
  (13, 7, 3, '2025-05-17 21:29:00', 'phone', 0),
  (14, 4, 6, '2025-03-19 15:05:00', 'tablet', 1),
  (15, 2, 11, '2024-12-11 17:31:00', 'phone', 1),
  (16, 3, 11, '2022-08-01 18:34:00', 'speaker', 1),
  (17, 1, 10, '2024-05-28 18:02:00', 'phone', 0),
  (18, 5, 2, '2024-12-11 08:25:00', 'speaker', 0),
  (19, 2, 7, '2025-04-18 16:22:00', 'phone', 0),
  (20, 5, 8, '2024-04-15 16:51:00', 'phone', 0);
