CREATE TABLE Branches (
  BranchID INTEGER PRIMARY KEY,
  BranchName TEXT,
  City TEXT,
  Region TEXT
);
INSERT INTO Branches VALUES
  (1, 'Harbour', 'Bristol', 'West'),
  (2, 'Midtown', 'Bristol', 'West'),
  (3, 'Eastfield', 'Tampa', 'East'),
  (4, 'Castle Street', 'Tampa', 'West'),
  (5, 'Parkway', 'Utrecht', 'East'),
  (6, 'Millbrook', 'Utrecht', 'East');

CREATE TABLE Officers (
  OfficerID INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  BranchID INTEGER REFERENCES Branches(BranchID),
  ApprovalLimit INTEGER,
  StartDate DATE
);
INSERT INTO Officers VALUES
  (1, 'Dana', 'Whitlock', 3, 150400, '2025-05-04'),
  (2, 'Gus', 'Kaur', 4, 37200, '2024-07-25'),
  (3, 'Hana', 'Cho', 5, 74650, '2024-04-30'),
  (4, 'Lena', 'Haddad', 5, 38900, '2025-04-08'),
  (5, 'Sam', 'Dunne', 3, 298150, '2025-05-02'),
  (6, 'Nora', 'Sato', 5, 190550, '2024-04-24'),
  (7, 'Marco', 'Reyes', 5, 64100, '2025-06-07'),
  (8, 'Hugo', 'Horvat', 2, 227700, '2025-06-15'),
  (9, 'Farid', 'Ueda', 1, 202250, '2024-12-27'),
  (10, 'Liam', 'Moreau', 2, 156950, '2025-05-03'),
  (11, 'Vera', 'Novak', 1, 29850, '2025-02-05'),
  (12, 'Bianca', 'Ferreira', 2, 249450, '2024-09-17'),
  (13, 'Aidan', 'Tran', 4, 198100, '2025-05-08'),
  (14, 'Kofi', 'Gill', 4, 74100, '2024-08-12');

CREATE TABLE Borrowers (
  BorrowerID INTEGER PRIMARY KEY,
  BusinessName TEXT,
  Sector TEXT,
  City TEXT,
  CreditScore INTEGER,
  Turnover INTEGER,
  YearsTrading INTEGER
);
INSERT INTO Borrowers VALUES
  (1, 'Redfern Works', 'printing', 'Lyon', 618, 2160800, 28),
  (2, 'Harlow Supply', 'printing', 'Cardiff', 632, 2854800, 20),
  (3, 'Juniper Foods', 'construction', 'Cardiff', 771, 2837800, 15),
  (4, 'Norcott Group', 'farming', 'Ghent', 586, 1760500, 14),
  (5, 'Solace Supply', 'printing', 'Cardiff', 548, 2583750, 27),
  (6, 'Harlow Holdings', 'construction', 'Perth', 533, 3850350, 20),
  (7, 'Ironwood Group', 'construction', 'Lyon', 636, 1160050, 6),
  (8, 'Foxglove Group', 'catering', 'Lyon', 762, 322500, 7),
  (9, 'Everly Labs', 'farming', 'Ghent', 760, 1125200, 28),
  (10, 'Westby Labs', 'catering', 'Perth', 680, 3764550, 24),
  (11, 'Lumen Holdings', 'farming', 'Cardiff', 457, 3238550, 3),
  (12, 'Kestrel Holdings', 'construction', 'Ghent', 521, 3966650, 17),
  (13, 'Redfern Media', 'catering', 'Lyon', 472, 442000, 22),
  (14, 'Pinnacle Labs', 'farming', 'Perth', 702, 3218100, 29);

CREATE TABLE Loans (
  LoanID INTEGER PRIMARY KEY,
  BorrowerID INTEGER REFERENCES Borrowers(BorrowerID),
  ArrangedBy INTEGER REFERENCES Officers(OfficerID),
  GuarantorID INTEGER REFERENCES Borrowers(BorrowerID),
  Asset TEXT,
  Principal INTEGER,
  Balance INTEGER,
  RatePct REAL,
  TermMonths INTEGER,
  AppliedOn DATE,
  FundedOn DATE,
  Status TEXT,
  Secured INTEGER
);
INSERT INTO Loans VALUES
  (1, 11, 4, NULL, 'oven', 229150, 3950, 11.64, 78, '2024-10-13', '2024-10-30', 'repaid', 1),
  (2, 8, 8, 3, 'van', 172750, 1150, 5.39, 14, '2023-01-07', NULL, 'repaid', 1),
  (3, 11, 12, 8, 'press', 201000, 1450, 5.56, 14, '2025-06-06', '2025-06-29', 'active', 1),
  (4, 8, 4, 2, 'tractor', 107650, 1250, 6.34, 21, '2025-06-14', '2025-06-20', 'repaid', 0),
  (5, 2, 2, 2, 'excavator', 45100, 850, 5.74, 79, '2025-03-04', '2025-03-10', 'repaid', 0),
  (6, 7, 12, NULL, 'oven', 46150, 3850, 4.99, 74, '2021-12-28', '2021-12-30', 'active', 1),
  (7, 8, 12, NULL, 'excavator', 101200, 400, 13.4, 14, '2025-02-23', NULL, 'repaid', 0),
  (8, 1, 10, NULL, 'van', 26950, 0, 13.37, 84, '2025-05-23', '2025-05-30', 'defaulted', 1),
  (9, 11, 13, 1, 'tractor', 143000, 4300, 4.24, 31, '2025-06-15', NULL, 'active', 1),
  (10, 4, 1, 13, 'press', 141700, 0, 8.81, 60, '2025-03-26', '2025-04-03', 'defaulted', 1),
  (11, 5, 2, 3, 'excavator', 90200, 1200, 4.11, 28, '2025-03-10', '2025-03-23', 'defaulted', 0),
  (12, 8, 9, 12, 'tractor', 75850, 2950, 9.5, 80, '2025-06-13', '2025-06-22', 'defaulted', 0),
  (13, 9, 8, NULL, 'oven', 112250, 0, 12.18, 39, '2025-06-08', '2025-06-28', 'defaulted', 0),
  (14, 13, 6, 9, 'tractor', 185000, 2800, 10.04, 53, '2024-07-20', '2024-07-28', 'active', 1),
  (15, 5, 9, NULL, 'press', 157550, 4850, 7.21, 39, '2025-04-25', '2025-05-19', 'repaid', 1),
  (16, 1, 13, 5, 'van', 206100, 2600, 4.64, 19, '2022-07-07', NULL, 'active', 0),
  (17, 11, 4, 4, 'van', 38750, 3900, 8.7, 18, '2025-04-29', NULL, 'repaid', 0),
  (18, 9, 7, NULL, 'oven', 114500, 3950, 8.53, 44, '2025-02-17', '2025-03-09', 'active', 0),
  (19, 10, 10, 6, 'press', 24550, 150, 13.63, 74, '2025-01-17', NULL, 'defaulted', 0),
  (20, 9, 7, 1, 'excavator', 63350, 4300, 7.81, 22, '2025-04-18', NULL, 'active', 1);

CREATE TABLE Repayments (
  RepaymentID INTEGER PRIMARY KEY,
  LoanID INTEGER REFERENCES Loans(LoanID),
  DueDate DATE,
  PaidDate DATE,
  Amount REAL,
  LateFee INTEGER,
  Method TEXT
);
INSERT INTO Repayments VALUES
  (1, 12, '2024-02-19', '2024-02-20', 2971.89, 32, 'debit'),
  (2, 1, '2025-06-14', '2025-06-21', 3527.35, 30, 'transfer'),
  (3, 5, '2024-04-13', '2024-04-16', 2932.82, 11, 'transfer'),
  (4, 2, '2025-03-18', '2025-03-25', 4298.26, 51, 'cheque'),
  (5, 11, '2022-12-15', NULL, 1970.21, 55, 'debit'),
  (6, 7, '2024-05-11', '2024-05-21', 3052.0, 49, 'cheque'),
  (7, 9, '2022-08-27', '2022-09-08', 3212.94, 4, 'transfer'),
  (8, 13, '2024-12-30', NULL, 3850.52, 53, 'debit'),
  (9, 15, '2024-07-25', '2024-08-03', 2512.54, 32, 'cheque'),
  (10, 10, '2024-10-29', '2024-11-07', 4229.09, 27, 'cheque'),
  (11, 11, '2021-08-22', '2021-08-28', 4591.74, 29, 'debit'),
  (12, 11, '2023-03-28', '2023-04-01', 3678.43, 15, 'transfer'),
  (13, 10, '2025-06-15', NULL, 2565.78, 5, 'transfer'),
  (14, 4, '2024-12-17', '2024-12-26', 4025.43, 21, 'debit'),
  (15, 1, '2025-03-21', '2025-03-25', 1775.12, 59, 'debit'),
  (16, 9, '2025-01-10', NULL, 400.68, 56, 'transfer'),
  (17, 16, '2025-06-15', '2025-06-23', 4541.71, 13, 'cheque'),
  (18, 16, '2024-05-16', '2024-05-18', 4477.64, 40, 'transfer'),
  (19, 19, '2024-10-09', '2024-10-17', 1866.84, 57, 'debit'),
  (20, 7, '2024-10-23', '2024-10-31', 3890.19, 60, 'cheque');
