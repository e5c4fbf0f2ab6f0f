CREATE TABLE College (
  CollegeCode INTEGER PRIMARY KEY,
  CollegeName TEXT,
  State TEXT,
  Enrolment INTEGER,
  Tuition INTEGER,
  IsPublic TEXT
);
INSERT INTO College VALUES
  (1, 'Carrick', 'Maine', 21551, 41595, 'N'),
  (2, 'Dunlin', 'Utah', 24778, 38127, 'Y'),
  (3, 'Ashdown', 'Ohio', 37511, 13998, 'N'),
  (4, 'Brightwell', 'Ohio', 7192, 51920, 'Y');

CREATE TABLE Applicant (
  AppNo INTEGER PRIMARY KEY,
  GivenName TEXT,
  Surname TEXT,
  Sex TEXT,
  TestScore INTEGER,
  FamilyIncome INTEGER,
  Attends INTEGER REFERENCES College(CollegeCode)
);
INSERT INTO Applicant VALUES
  (1, 'Vera', 'Castell', 'M', 1244, 90841, 1),
  (2, 'Marcus', 'Kemp', 'M', 1411, 166747, 2),
  (3, 'Owen', 'Voss', 'F', 942, 127999, 3),
  (4, 'Sana', 'Gale', 'F', 1420, 156671, 2),
  (5, 'Jonas', 'Thorne', 'M', 1183, 53538, 1),
  (6, 'Tessa', 'Eriks', 'M', 1370, 43737, 1),
  (7, 'Ravi', 'Moreau', 'F', 1326, 28061, 1),
  (8, 'Kira', 'Rusk', 'F', 1158, 23283, 1);

CREATE TABLE Bursary (
  BursaryNo INTEGER PRIMARY KEY,
  Title TEXT,
  Value INTEGER,
  MinScore INTEGER,
  Sponsor TEXT
);
INSERT INTO Bursary VALUES
  (1, 'Science Star', 2089, 1233, 'Pryce Supply'),
  (2, 'Arts Merit', 18544, 1090, 'Lindt Media'),
  (3, 'First Steps', 13920, 1056, 'Nakata Supply'),
  (4, 'Rural Access', 10214, 947, 'Voss Supply');

CREATE TABLE Decision (
  Applicant INTEGER REFERENCES Applicant(AppNo),
  Bursary INTEGER REFERENCES Bursary(BursaryNo),
  Cycle INTEGER,
  Result TEXT
);
INSERT INTO Decision VALUES
  (7, 2, 2020, 'rejected'),
  (1, 2, 2021, 'rejected'),
  (5, 3, 2023, 'awarded'),
  (6, 2, 2020, 'rejected'),
  (4, 3, 2021, 'awarded'),
  (2, 3, 2021, 'awarded'),
  (5, 1, 2025, 'waitlisted'),
  (3, 1, 2020, 'awarded');
