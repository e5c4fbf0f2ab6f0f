CREATE TABLE Applicant (
  ApplicantID INTEGER PRIMARY KEY,
  OrgName TEXT,
  Nation TEXT,
  RnDSpend INTEGER
);
INSERT INTO Applicant VALUES
  (1, 'Gale Labs', 'Italy', 81485993),
  (2, 'Pryce Media', 'India', 19994767),
  (3, 'Farrow Supply', 'India', 54018813),
  (4, 'Moreau Partners', 'Italy', 17717837),
  (5, 'Farrow Group', 'Japan', 18863079);

CREATE TABLE Inventor (
  InventorID INTEGER PRIMARY KEY,
  InventorName TEXT,
  Nation TEXT
);
INSERT INTO Inventor VALUES
  (1, 'Hugo Nakata', 'Japan'),
  (2, 'Kira Eriks', 'Italy'),
  (3, 'Hugo Quill', 'Italy'),
  (4, 'Sana Joshi', 'Italy'),
  (5, 'Ada Holt', 'Kenya');

CREATE TABLE Filing (
  FilingID INTEGER PRIMARY KEY,
  Title TEXT,
  Owner INTEGER REFERENCES Applicant(ApplicantID),
  TechField TEXT,
  FilingYear INTEGER,
  GrantYear INTEGER,
  NumClaims INTEGER,
  CitationCount INTEGER
);
INSERT INTO Filing VALUES
  (1, 'Quiet valve', 4, 'mechanical', 2005, 2013, 35, 10),
  (2, 'Solar awning', 2, 'energy', 2006, 2023, 54, 117),
  (3, 'Folding ladder', 4, 'medical', 2005, 2022, 40, 75),
  (4, 'Folding crate', 3, 'mechanical', 2022, 2015, 8, 223),
  (5, 'Smart hinge', 2, 'mechanical', 2021, 2019, 37, 139),
  (6, 'Water filter', 3, 'energy', 2010, NULL, 28, 181);

CREATE TABLE Credit (
  Filing INTEGER REFERENCES Filing(FilingID),
  Inventor INTEGER REFERENCES Inventor(InventorID),
  SharePct INTEGER
);
INSERT INTO Credit VALUES
  (2, 1, 34),
  (1, 2, 71),
  (4, 4, 17),
  (2, 2, 68),
  (2, 2, 79),
  (3, 4, 40),
  (3, 4, 87),
  (1, 3, 34);
