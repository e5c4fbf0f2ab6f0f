CREATE TABLE Vacancy (
  VacancyID INTEGER PRIMARY KEY,
  JobTitle TEXT,
  Location TEXT,
  MinSalary INTEGER,
  MaxSalary INTEGER,
  Openings INTEGER,
  IsRemote INTEGER
);
INSERT INTO Vacancy VALUES
  (1, 'Buyer', 'Bristol', 31359, 80913, 1, 1),
  (2, 'Data Analyst', 'Osaka', 22635, 79354, 4, 1),
  (3, 'Receptionist', 'Austin', 38370, 51457, 2, 0),
  (4, 'Web Designer', 'Osaka', 27614, 84351, 1, 1),
  (5, 'Sales Manager', 'Dublin', 38406, 51940, 1, 0);

CREATE TABLE Candidate (
  CandidateID INTEGER PRIMARY KEY,
  FullName TEXT,
  Email TEXT,
  YearsExperience INTEGER,
  Degree TEXT,
  Location TEXT
);
INSERT INTO Candidate VALUES
  (1, 'Theo Castell', 'sana19@example.com', 1, 'Bachelor', 'Leeds'),
  (2, 'Theo Soler', 'owen23@example.com', 7, 'Bachelor', 'Dublin'),
  (3, 'Tessa Pryce', 'kira72@example.com', 14, 'Bachelor', 'Leeds'),
  (4, 'Ines Farrow', 'owen36@example.com', 15, 'Diploma', 'Austin'),
  (5, 'Greta Castell', 'sana32@example.com', 13, 'Master', 'Leeds');

CREATE TABLE Application (
  ApplicationID INTEGER PRIMARY KEY,
  Applicant INTEGER REFERENCES Candidate(CandidateID),
  AppliedFor INTEGER REFERENCES Vacancy(VacancyID),
  AppliedOn DATE,
  Outcome TEXT
);
INSERT INTO Application VALUES
  (1, 3, 3, '2021-09-25', 'withdrawn'),
  (2, 4, 4, '2022-02-20', 'hired'),
  (3, 3, 2, '2020-08-23', 'withdrawn'),
  (4, 4, 3, '2023-11-26', 'hired'),
  (5, 3, 3, '2023-07-05', 'hired'),
  (6, 4, 2, '2023-03-19', 'hired'),
  (7, 3, 3, '2023-09-09', 'hired'),
  (8, 4, 1, '2022-04-27', 'rejected');

CREATE TABLE Recruiter (
  RecruiterID INTEGER PRIMARY KEY,
  FullName TEXT,
  Agency TEXT
);
INSERT INTO Recruiter VALUES
  (1, 'Sana Ibarra', 'Kemp Partners'),
  (2, 'Otto Farrow', 'Rusk Partners'),
  (3, 'Marcus Holt', 'Lindt Works'),
  (4, 'Bram Moreau', 'Wray Media'),
  (5, 'Zoe Nakata', 'Kemp Works');

CREATE TABLE Interview (
  InterviewID INTEGER PRIMARY KEY,
  Application INTEGER REFERENCES Application(ApplicationID),
  ConductedBy INTEGER REFERENCES Recruiter(RecruiterID),
  Score INTEGER,
  HeldOn TEXT
);
INSERT INTO Interview VALUES
  (1, 7, 3, 3, '2023-07-02'),
  (2, 1, 2, 3, '2021-04-26'),
  (3, 4, 2, 1, '2021-08-14'),
  (4, 2, 2, 9, '2023-07-21'),
  (5, 4, 1, 2, '2022-03-17'),
  (6, 3, 2, 8, '2024-05-23'),
  (7, 3, 3, 10, '2025-03-25'),
  (8, 3, 1, 10, '2020-02-20');
