CREATE TABLE Instructor (
  InstructorId INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Country TEXT,
  RevenueSharePct INTEGER,
  Bio TEXT
);
INSERT INTO Instructor VALUES
  (1, 'Ada', 'Ibarra', 'UK', 50, 'checked'),
  (2, 'Nils', 'Fontaine', 'Canada', 62, 'checked'),
  (3, 'Rosa', 'Farrow', 'UK', 67, NULL),
  (4, 'Carla', 'Kowal', 'Spain', 46, NULL),
  (5, 'Yara', 'Brandt', 'UK', 63, 'see email'),
  (6, 'Farid', 'Haddad', 'UK', 66, 'checked'),
  (7, 'Colm', 'Mensah', 'Spain', 45, 'call first'),
  (8, 'Fay', 'Lindqvist', 'Canada', 43, 'follow up'),
  (9, 'Kofi', 'Petrov', 'UK', 42, 'follow up'),
  (10, 'Wes', 'Zeller', 'France', 33, 'follow up'),
  (11, 'Olga', 'Jansen', 'Mexico', 70, 'urgent'),
  (12, 'Zane', 'Rahman', 'Spain', 47, 'checked'),
  (13, 'Jonas', 'Ueda', 'Spain', 50, 'checked'),
  (14, 'Ivo', 'Baptiste', 'Mexico', 66, NULL),
  (15, 'Emil', 'Sato', 'USA', 32, NULL);

CREATE TABLE Topic (
  TopicId INTEGER PRIMARY KEY,
  Name TEXT,
  ParentTopicId INTEGER REFERENCES Topic (TopicId)
);
INSERT INTO Topic VALUES
  (1, 'Design', NULL),
  (2, 'Programming', NULL),
  (3, 'Photography', 1),
  (4, 'Marketing', 1),
  (5, 'Languages', 1),
  (6, 'Drawing', 1);

CREATE TABLE Course (
  CourseId INTEGER PRIMARY KEY,
  Title TEXT,
  InstructorId INTEGER REFERENCES Instructor (InstructorId),
  TopicId INTEGER REFERENCES Topic (TopicId),
  Level TEXT,
  Price REAL,
  LaunchedOn DATE
);
INSERT INTO Course VALUES
  (1, 'Logo Basics', 8, 4, 'advanced', 141.09, '2025-05-02'),
  (2, 'Python in a Week', 11, 5, 'intermediate', 88.69, '2024-10-18'),
  (3, 'Night Photography', 6, 4, 'advanced', 97.84, '2024-11-29'),
  (4, 'Email That Sells', 5, 4, 'advanced', 52.16, '2025-06-17'),
  (5, 'Spanish for Travel', 8, 1, 'beginner', 82.11, '2023-12-22'),
  (6, 'Figure Sketching', 3, 6, 'advanced', 23.12, '2025-06-12'),
  (7, 'SQL from Zero', 2, 6, 'intermediate', 46.3, '2025-05-28'),
  (8, 'Colour Theory', 4, 4, 'intermediate', 16.97, '2024-04-04'),
  (9, 'Ads on a Budget', 5, 1, 'advanced', 10.74, '2023-03-04');

CREATE TABLE Video (
  VideoId INTEGER PRIMARY KEY,
  Title TEXT,
  CourseId INTEGER REFERENCES Course (CourseId),
  DurationMs INTEGER,
  SizeBytes INTEGER,
  IsFreePreview INTEGER
);
INSERT INTO Video VALUES
  (1, 'Welcome', 1, 2538682, 327926530, 0),
  (2, 'Setting Up', 4, 2642544, 388152611, 1),
  (3, 'First Steps', 2, 1425604, 658084611, 0),
  (4, 'Common Mistakes', 3, 2254099, 293104581, 1),
  (5, 'Going Further', 1, 981859, 820467447, 1),
  (6, 'Case Study', 5, 2375657, 27557037, 1),
  (7, 'Tools of the Trade', 8, 1528418, 517444222, 0),
  (8, 'Practice Session', 6, 1642680, 374091590, 1),
  (9, 'Wrap Up', 4, 202687, 798434557, 1),
  (10, 'Bonus Interview', 4, 403318, 137215667, 1),
  (11, 'Quick Wins', 3, 2263486, 616440489, 0),
  (12, 'Deep Dive', 4, 1024163, 161693551, 0);

CREATE TABLE Learner (
  LearnerId INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Email TEXT,
  City TEXT,
  Country TEXT
);
INSERT INTO Learner VALUES
  (1, 'Mei', 'Tanaka', 'mei21@example.com', 'Chicago', 'USA'),
  (2, 'Pavel', 'Novak', 'pavel74@example.org', 'Madrid', 'Spain'),
  (3, 'Carla', 'Quinn', 'carla87@mail.example', 'Zurich', 'Switzerland'),
  (4, 'Ines', 'Keane', 'ines61@mail.example', 'Chicago', 'USA'),
  (5, 'Olga', 'Kowal', 'olga99@example.com', 'Utrecht', 'Netherlands'),
  (6, 'Wes', 'Nair', 'wes80@mail.example', 'Recife', 'Brazil'),
  (7, 'Fay', 'Eze', 'fay99@example.org', 'Mumbai', 'India'),
  (8, 'Ivo', 'Petrov', 'ivo88@example.com', 'Graz', 'Austria'),
  (9, 'Hana', 'Whitlock', 'hana84@mail.example', 'Chicago', 'USA'),
  (10, 'Lena', 'Brandt', 'lena99@example.org', 'Jaipur', 'India'),
  (11, 'Nils', 'Yilmaz', 'nils85@example.org', 'Mumbai', 'India');

CREATE TABLE Payment (
  PaymentId INTEGER PRIMARY KEY,
  LearnerId INTEGER REFERENCES Learner (LearnerId),
  PaidAt DATETIME,
  CardCountry TEXT,
  Amount REAL
);
INSERT INTO Payment VALUES
  (1, 9, '2025-04-28 15:31:00', 'Mexico', 154.31),
  (2, 4, '2024-09-03 14:31:00', 'USA', 174.65),
  (3, 10, '2024-12-04 15:00:00', 'Finland', 150.72),
  (4, 3, '2024-07-26 15:22:00', 'Finland', 31.2),
  (5, 4, '2024-05-07 11:58:00', 'Mexico', 106.7),
  (6, 10, '2025-05-29 09:57:00', 'Switzerland', 385.18),
  (7, 4, '2023-03-01 16:31:00', 'Mexico', 222.89),
  (8, 2, '2025-05-12 12:41:00', 'Denmark', 29.58),
  (9, 2, '2025-05-20 17:42:00', 'Switzerland', 57.34),
  (10, 4, '2025-05-04 12:53:00', 'UK', 276.03),
  (11, 6, '2024-05-02 12:00:00', 'Switzerland', 25.69),
  (12, 5, '2022-10-25 09:22:00', 'Switzerland', 264.28),
  (13, 2, '2024-01-16 08:48:00', 'Italy', 170.35),
  (14, 6, '2025-04-28 12:51:00', 'Denmark', 130.39),
  (15, 10, '2025-02-28 08:50:00', 'Mexico', 52.84),
  (16, 2, '2023-03-03 08:13:00', 'Italy', 332.26),
  (17, 5, '2023-06-21 10:51:00', 'Mexico', 359.66),
  (18, 8, '2024-09-13 09:22:00', 'Belgium', 348.79),
  (19, 5, '2025-05-18 14:39:00', 'UK', 224.14),
  (20, 10, '2025-03-02 15:45:00', 'Denmark', 233.19);

CREATE TABLE Seat (
  SeatId INTEGER PRIMARY KEY,
  PaymentId INTEGER REFERENCES Payment (PaymentId),
  CourseId INTEGER REFERENCES Course (CourseId),
  PricePaid REAL,
  ProgressPct INTEGER,
  Rating INTEGER
);
INSERT INTO Seat VALUES
  (1, 2, 3, 61.58, 87, 5),
  (2, 2, 6, 34.36, 83, NULL),
  (3, 12, 4, 97.01, 56, 1),
  (4, 19, 2, 146.54, 60, 1),
  (5, 6, 4, 141.05, 98, 2),
  (6, 18, 2, 101.63, 6, 4),
  (7, 13, 7, 158.49, 2, 2),
  (8, 8, 1, 66.39, 23, NULL),
  (9, 10, 7, 140.87, 49, 5),
  (10, 18, 2, 29.07, 53, 3),
  (11, 6, 6, 37.73, 25, 2),
  (12, 14, 5, 181.03, 22, NULL),
  (13, 14, 5, 12.58, 67, 2),
  (14, 19, 8, 171.23, 89, NULL),
  (15, 12, 3, 19.88, 64, NULL),
  (16, 19, 4, 132.62, 98, NULL),
  (17, 12, 6, 35.15, 0, 5),
  (18, 14, 2, 58.64, 70, 1),
  (19, 16, 3, 53.26, 9, NULL),
  (20, 3, 3, 29.32, 46, 2);
