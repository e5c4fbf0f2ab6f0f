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
  (1, 'Mei', 'Tanaka', 'mei15@example.com', 'Recife', 'Brazil'),
  (2, 'Colm', 'Yilmaz', 'colm21@example.com', 'Lisbon', 'Portugal'),
  (3, 'Kira', 'Fontaine', 'kira74@example.org', 'Krakow', 'Poland'),
  (4, 'Farid', 'Sato', 'farid87@mail.example', 'Recife', 'Brazil'),
  (5, 'Jade', 'Novak', 'jade61@mail.example', 'Madrid', 'Spain'),
  (6, 'Jonas', 'Ibarra', 'jonas99@example.com', 'Antwerp', 'Belgium'),
  (7, 'Pavel', 'Quinn', 'pavel80@mail.example', 'Mumbai', 'India'),
  (8, 'Carla', 'Ueda', 'carla99@example.org', 'Krakow', 'Poland'),
  (9, 'Ines', 'Farrow', 'ines88@example.com', 'Krakow', 'Poland'),
  (10, 'Olga', 'Iyer', 'olga84@mail.example', 'Chicago', 'USA'),
  (11, 'Omar', 'Petrov', 'omar99@example.org', 'Mumbai', 'India');

CREATE TABLE Payment (
  PaymentId INTEGER PRIMARY KEY,
  LearnerId INTEGER REFERENCES Learner (LearnerId),
  PaidAt DATETIME,
  CardCountry TEXT,
  Amount REAL
);
INSERT INTO Payment VALUES
  (1, 8, '2025-04-29 13:13:00', 'Belgium', 18.89),
  (2, 7, '2023-09-22 08:11:00', 'UK', 161.62),
  (3, 8, '2022-02-04 11:29:00', 'Japan', 185.1),
  (4, 4, '2023-03-19 14:31:00', 'Netherlands', 186.88),
  (5, 8, '2024-12-04 15:00:00', 'UK', 40.96),
  (6, 9, '2024-07-26 15:22:00', 'Italy', 153.06),
  (7, 4, '2024-05-07 11:58:00', 'Germany', 282.64),
  (8, 10, '2025-05-29 09:57:00', 'Germany', 56.61),
  (9, 3, '2023-03-01 16:31:00', 'Germany', 254.32),
  (10, 4, '2025-05-12 12:41:00', 'Poland', 319.32),
  (11, 10, '2025-05-20 17:42:00', 'Netherlands', 124.57),
  (12, 4, '2025-05-04 12:53:00', 'Italy', 19.7),
  (13, 2, '2024-05-02 12:00:00', 'Belgium', 383.09),
  (14, 2, '2022-10-25 09:22:00', 'Poland', 172.3),
  (15, 4, '2024-01-16 08:48:00', 'Germany', 272.97),
  (16, 6, '2025-04-28 12:51:00', 'Italy', 356.36),
  (17, 5, '2025-02-28 08:50:00', 'Belgium', 42.96),
  (18, 2, '2023-03-03 08:13:00', 'Finland', 28.84),
  (19, 6, '2023-06-21 10:51:00', 'Japan', 271.34),
  (20, 10, '2024-09-13 09:22:00', 'Belgium', 103.08);

CREATE TABLE Seat (
  SeatId INTEGER PRIMARY KEY,
  PaymentId INTEGER REFERENCES Payment (PaymentId),
  CourseId INTEGER REFERENCES Course (CourseId),
  PricePaid REAL,
  ProgressPct INTEGER,
  Rating INTEGER
);
INSERT INTO Seat VALUES
  (1, 9, 7, 163.82, 35, NULL),
  (2, 18, 8, 39.29, 95, NULL),
  (3, 19, 2, 112.8, 31, 1),
  (4, 2, 3, 61.58, 4, 3),
  (5, 2, 6, 34.36, 16, NULL),
  (6, 12, 4, 97.01, 15, 5),
  (7, 19, 2, 146.54, 87, 1),
  (8, 6, 4, 141.05, 83, 1),
  (9, 18, 2, 101.63, 56, 1),
  (10, 13, 7, 158.49, 60, 2),
  (11, 8, 1, 66.39, 98, NULL),
  (12, 10, 7, 140.87, 6, 2),
  (13, 18, 2, 29.07, 2, 2),
  (14, 6, 6, 37.73, 23, 5),
  (15, 14, 5, 181.03, 49, NULL),
  (16, 14, 5, 12.58, 53, 2),
  (17, 19, 8, 171.23, 0, NULL),
  (18, 12, 3, 19.88, 22, NULL),
  (19, 19, 4, 132.62, 67, NULL),
  (20, 12, 6, 35.15, 89, 5);
