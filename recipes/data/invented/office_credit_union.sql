CREATE TABLE Branches (
  BranchCode INTEGER PRIMARY KEY,
  BranchName TEXT,
  County TEXT,
  StaffCount INTEGER
);
INSERT INTO Branches VALUES
  (1, 'Docklands', 'Selby', 15),
  (2, 'Old Town', 'Harlow', 10),
  (3, 'Westfield', 'Renn', 21),
  (4, 'Canal Side', 'Harlow', 16);

CREATE TABLE Savers (
  SaverNo INTEGER PRIMARY KEY,
  Name TEXT,
  CreditScore INTEGER,
  AnnualIncome INTEGER,
  RegisteredAt INTEGER REFERENCES Branches(BranchCode)
);
INSERT INTO Savers VALUES
  (1, 'Yusuf Quill', 822, 107178, 2),
  (2, 'Zoe Farrow', 696, 105452, 2),
  (3, 'Jonas Moreau', 825, 90810, 3),
  (4, 'Lars Thorne', 719, 112599, 1),
  (5, 'Noor Ibarra', 660, 86514, 2),
  (6, 'Edda Kemp', 638, 41569, 3),
  (7, 'Ines Soler', 755, 106742, 1),
  (8, 'Tessa Holt', 771, 119064, 3);

CREATE TABLE Loans (
  LoanNo INTEGER PRIMARY KEY,
  Borrower INTEGER REFERENCES Savers(SaverNo),
  Guarantor INTEGER REFERENCES Savers(SaverNo),
  Purpose TEXT,
  Principal INTEGER,
  RatePct REAL,
  TermMonths INTEGER,
  Status TEXT
);
INSERT INTO Loans VALUES
  (1, 1, 1, 'car', 21021, 11.17, 70, 'active'),
  (2, 2, 3, 'education', 1372, 4.16, 56, 'active'),
  (3, 7, 7, 'car', 32467, 4.28, 57, 'defaulted'),
  (4, 5, 1, 'education', 38152, 12.29, 44, 'active'),
  (5, 1, 5, 'wedding', 33486, 3.21, 28, 'defaulted'),
  (6, 3, 7, 'wedding', 10497, 8.56, 34, 'repaid'),
  (7, 5, 6, 'wedding', 34823, 13.42, 23, 'active'),
  (8, 6, NULL, 'education', 24325, 3.61, 42, 'repaid');

CREATE TABLE Repayments (
  RepaymentNo INTEGER PRIMARY KEY,
  Loan INTEGER REFERENCES Loans(LoanNo),
  PaidOn TEXT,
  Amount REAL,
  DaysLate INTEGER
);
INSERT INTO Repayments VALUES
  (1, 6, '2022-10-28', 161.0, 35),
  (2, 5, '2025-06-24', 383.5, 8),
  (3, 3, '2025-12-09', 685.7, 40),
  (4, 2, '2023-09-21', 645.6, 30),
  (5, 6, '2020-11-21', 512.6, 22),
  (6, 6, '2022-05-01', 483.3, 37),
  (7, 3, '2021-04-10', 214.9, 8),
  (8, 4, '2021-01-23', 534.6, 15);
