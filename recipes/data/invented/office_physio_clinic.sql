CREATE TABLE Therapist (
  TherapistNo INTEGER PRIMARY KEY,
  TherapistName TEXT,
  Specialism TEXT,
  SessionFee INTEGER
);
INSERT INTO Therapist VALUES
  (1, 'Pia Moreau', 'elderly', 37),
  (2, 'Marcus Ibarra', 'sports', 102),
  (3, 'Ravi Moreau', 'elderly', 104),
  (4, 'Sana Joshi', 'spinal', 69),
  (5, 'Bram Moreau', 'spinal', 84);

CREATE TABLE Client (
  ClientNo INTEGER PRIMARY KEY,
  ClientName TEXT,
  Age INTEGER,
  Occupation TEXT,
  ReferredBy TEXT
);
INSERT INTO Client VALUES
  (1, 'Zoe Alder', 37, 'builder', 'doctor'),
  (2, 'Kira Voss', 55, 'teacher', 'insurer'),
  (3, 'Greta Kemp', 21, 'builder', 'self'),
  (4, 'Hugo Alder', 29, 'runner', 'self'),
  (5, 'Noor Soler', 43, 'runner', 'doctor');

CREATE TABLE Episode (
  EpisodeNo INTEGER PRIMARY KEY,
  Client INTEGER REFERENCES Client(ClientNo),
  LeadTherapist INTEGER REFERENCES Therapist(TherapistNo),
  BodyPart TEXT,
  PainAtStart INTEGER,
  PainAtEnd INTEGER,
  NumberOfSessions INTEGER,
  OpenedOn TEXT
);
INSERT INTO Episode VALUES
  (1, 1, 3, 'back', 5, 2, 22, '2025-09-18'),
  (2, 4, 2, 'knee', 6, 1, 10, '2024-01-03'),
  (3, 3, 4, 'knee', 5, 0, 8, '2023-10-06'),
  (4, 3, 2, 'knee', 10, 2, 5, '2020-07-21'),
  (5, 2, 3, 'shoulder', 4, 1, 3, '2021-09-23'),
  (6, 3, 4, 'shoulder', 4, 5, 8, '2023-09-13'),
  (7, 2, 4, 'knee', 6, 6, 12, '2023-05-15'),
  (8, 4, 4, 'back', 10, 5, 2, '2023-04-14');

CREATE TABLE Exercise (
  ExerciseNo INTEGER PRIMARY KEY,
  ExerciseName TEXT,
  Difficulty INTEGER
);
INSERT INTO Exercise VALUES
  (1, 'Wall Sit', 4),
  (2, 'Bridge', 4),
  (3, 'Heel Raise', 5),
  (4, 'Arm Circle', 4),
  (5, 'Plank', 5);

CREATE TABLE HomePlan (
  Episode INTEGER REFERENCES Episode(EpisodeNo),
  Exercise INTEGER REFERENCES Exercise(ExerciseNo),
  Reps INTEGER
);
INSERT INTO HomePlan VALUES
  (6, 1, 20),
  (6, 4, 5),
  (7, 2, 7),
  (2, 2, 8),
  (1, 2, 22),
  (6, 2, 21),
  (5, 1, 12),
  (5, 2, 20);
