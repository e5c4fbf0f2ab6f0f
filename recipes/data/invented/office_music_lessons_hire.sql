CREATE TABLE Instrument (
  Inst_ID INTEGER PRIMARY KEY,
  Inst_Type TEXT,
  Maker TEXT,
  Condition TEXT,
  Replacement_Value INTEGER,
  Monthly_Hire INTEGER
);
INSERT INTO Instrument VALUES
  (1, 'cello', 'Orlan', 'new', 2334, 58),
  (2, 'trumpet', 'Orlan', 'new', 937, 12),
  (3, 'violin', 'Kord', 'new', 1266, 28),
  (4, 'trumpet', 'Orlan', 'good', 5942, 20),
  (5, 'trumpet', 'Bessa', 'worn', 4333, 39);

CREATE TABLE Pupil (
  Pupil_ID INTEGER PRIMARY KEY,
  Name TEXT,
  Grade INTEGER,
  Age INTEGER,
  Tutor INTEGER REFERENCES Tutor(Tutor_ID)
);
INSERT INTO Pupil VALUES
  (1, 'Tessa Castell', 4, 14, 2),
  (2, 'Greta Joshi', 3, 7, 1),
  (3, 'Tessa Lindt', 1, 16, 3),
  (4, 'Hugo Rusk', 8, 17, 2),
  (5, 'Carla Castell', 1, 13, 3),
  (6, 'Ines Eriks', 6, 7, 1),
  (7, 'Wen Moreau', 3, 11, 1),
  (8, 'Noor Brook', 8, 14, 3);

CREATE TABLE Tutor (
  Tutor_ID INTEGER PRIMARY KEY,
  Name TEXT,
  Age INTEGER,
  Hometown TEXT
);
INSERT INTO Tutor VALUES
  (1, 'Cleo Pryce', 41, 'Toronto'),
  (2, 'Hugo Okoro', 42, 'Madrid'),
  (3, 'Ravi Eriks', 48, 'Denver'),
  (4, 'Cleo Joshi', 22, 'Toronto'),
  (5, 'Kira Lindt', 36, 'Denver');

CREATE TABLE Hire (
  Hire_ID INTEGER PRIMARY KEY,
  Inst_ID INTEGER REFERENCES Instrument(Inst_ID),
  Pupil_ID INTEGER REFERENCES Pupil(Pupil_ID),
  Out_Date TEXT,
  Back_Date DATE
);
INSERT INTO Hire VALUES
  (1, 4, 7, '2022-03-27', '2024-02-24'),
  (2, 3, 5, '2024-10-06', '2024-03-09'),
  (3, 1, 5, '2021-07-04', '2024-05-22'),
  (4, 4, 1, '2023-05-21', '2025-10-20'),
  (5, 1, 7, '2021-08-04', '2021-03-12'),
  (6, 2, 5, '2020-06-10', '2022-10-05'),
  (7, 2, 6, '2020-07-08', '2025-09-05'),
  (8, 4, 7, '2021-11-20', NULL);

CREATE TABLE Ensemble (
  Ens_ID INTEGER PRIMARY KEY,
  Name TEXT,
  Rehearsal_Day TEXT
);
INSERT INTO Ensemble VALUES
  (1, 'Brass Band', 'Saturday'),
  (2, 'Jazz Club', 'Saturday'),
  (3, 'Junior Strings', 'Monday'),
  (4, 'Youth Orchestra', 'Thursday');

CREATE TABLE Ensemble_Member (
  Ens_ID INTEGER REFERENCES Ensemble(Ens_ID),
  Pupil_ID INTEGER REFERENCES Pupil(Pupil_ID),
  Chair_No INTEGER
);
INSERT INTO Ensemble_Member VALUES
  (1, 3, 12),
  (2, 4, 11),
  (3, 6, 10),
  (2, 2, 9),
  (2, 1, 7),
  (2, 6, 7),
  (3, 3, 12),
  (1, 1, 10);
