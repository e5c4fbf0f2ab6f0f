CREATE TABLE Hospital (
  HospitalId INTEGER PRIMARY KEY,
  Name TEXT,
  City TEXT,
  Beds INTEGER,
  Rating REAL
);
INSERT INTO Hospital VALUES
  (1, 'Kelso Infirmary', 'Kelso', 269, 2.1),
  (2, 'Penrith Infirmary', 'Upwell', 950, 2.8),
  (3, 'Farley Infirmary', 'Upwell', 872, 4.9),
  (4, 'Marden Infirmary', 'Kelso', 1157, 3.7),
  (5, 'Norwick Infirmary', 'Selby', 239, 3.2),
  (6, 'Lydney Infirmary', 'Kelso', 536, 2.4),
  (7, 'Corwen Infirmary', 'Farley', 1128, 2.1),
  (8, 'Oakham Infirmary', 'Ashby', 598, 1.9);

CREATE TABLE Surgeon (
  SurgeonId INTEGER PRIMARY KEY,
  Name TEXT,
  Specialty TEXT,
  Nationality TEXT,
  Experience INTEGER,
  HospitalId INTEGER REFERENCES Hospital(HospitalId)
);
INSERT INTO Surgeon VALUES
  (1, 'Elif Rao', 'hepatic', 'Peru', 13, 7),
  (2, 'Lars Novak', 'renal', 'Ghana', 35, 7),
  (3, 'Pavel Ito', 'cardiac', 'Poland', 29, 4),
  (4, 'Vera Costa', 'renal', 'Japan', 34, 2),
  (5, 'Tova Rao', 'cardiac', 'Poland', 21, 4),
  (6, 'Carys Eklund', 'renal', 'Peru', 14, 3),
  (7, 'Rosa Novak', 'cardiac', 'Ghana', 34, 6),
  (8, 'Keiko Abara', 'cardiac', 'Ghana', 7, 1),
  (9, 'Keiko Costa', 'cardiac', 'Japan', 30, 6),
  (10, 'Keiko Okafor', 'hepatic', 'Japan', 31, 6),
  (11, 'Elif Jansen', 'cardiac', 'Japan', 20, 7);

CREATE TABLE Recipient (
  RecipientId INTEGER PRIMARY KEY,
  Name TEXT,
  Sex TEXT,
  Age INTEGER,
  BloodType TEXT,
  City TEXT,
  WaitDays INTEGER
);
INSERT INTO Recipient VALUES
  (1, 'Ada Lind', 'female', 13, 'B', 'Redcliff', 822),
  (2, 'Sunil Tanaka', 'female', 16, 'O', 'Oakham', 249),
  (3, 'Rosa Costa', 'female', 59, 'A', 'Penrith', 790),
  (4, 'Nuno Gruber', 'male', 58, 'AB', 'Selby', 522),
  (5, 'Tova Tanaka', 'male', 63, 'AB', 'Oakham', 201),
  (6, 'Ada Moreau', 'male', 69, 'A', 'Penrith', 298),
  (7, 'Umar Abara', 'female', 57, 'B', 'Redcliff', 602),
  (8, 'Zoltan Rao', 'female', 27, 'AB', 'Elmstead', 12);

CREATE TABLE Operation (
  OperationId INTEGER PRIMARY KEY,
  SurgeonId INTEGER REFERENCES Surgeon(SurgeonId),
  RecipientId INTEGER REFERENCES Recipient(RecipientId),
  Organ TEXT,
  Hours INTEGER,
  Outcome TEXT,
  Cost INTEGER,
  OpDate DATE
);
INSERT INTO Operation VALUES
  (1, 2, 4, 'heart', 2, 'rejection', 21144, '2022-11-13'),
  (2, 3, 6, 'lung', 6, 'rejection', 123421, '2023-05-15'),
  (3, 10, 7, 'kidney', 2, 'rejection', 85114, '2022-09-04'),
  (4, 9, 3, 'kidney', 2, 'success', 272937, '2022-10-20'),
  (5, 4, 2, 'liver', 5, 'rejection', 155769, '2023-03-23'),
  (6, 7, 4, 'lung', 9, 'complication', 98077, '2024-01-17'),
  (7, 5, 5, 'kidney', 6, 'complication', 198683, '2023-12-11'),
  (8, 10, 5, 'heart', 12, 'success', 36411, '2021-05-19'),
  (9, 9, 4, 'liver', 7, 'rejection', 172354, '2023-06-01'),
  (10, 8, 5, 'kidney', 7, 'success', 214683, '2024-10-11'),
  (11, 10, 4, 'kidney', 3, 'complication', 291489, '2023-05-02'),
  (12, 3, 6, 'liver', 7, 'complication', 217046, '2022-07-18'),
  (13, 2, 2, 'kidney', 10, 'complication', 289727, '2021-09-10'),
  (14, 2, 1, 'lung', 13, 'complication', 144385, '2024-11-23'),
  (15, 1, 2, 'lung', 8, 'rejection', 294215, '2023-10-13'),
  (16, 5, 1, 'liver', 8, 'complication', 237982, '2023-06-05');
