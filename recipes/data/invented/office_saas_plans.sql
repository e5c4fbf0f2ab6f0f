CREATE TABLE "Plan" (
  PlanId INTEGER PRIMARY KEY,
  PlanName TEXT,
  MonthlyFee INTEGER,
  MaxSeats INTEGER,
  HasSupport TEXT
);
INSERT INTO "Plan" VALUES
  (1, 'Team', 380, 212, 'N'),
  (2, 'Business', 236, 249, 'N'),
  (3, 'Starter', 74, 424, 'N'),
  (4, 'Scale', 164, 481, 'Y');

CREATE TABLE Account (
  AccountId INTEGER PRIMARY KEY,
  Company TEXT,
  Country TEXT,
  Industry TEXT,
  SignupDate TEXT,
  NumEmployees INTEGER
);
INSERT INTO Account VALUES
  (1, 'Dunmore Foods', 'Italy', 'Retail', '2024-06-17', 1250),
  (2, 'Ueda Supply', 'Spain', 'Retail', '2020-06-21', 646),
  (3, 'Okoro Labs', 'Japan', 'Health', '2023-11-05', 2552),
  (4, 'Wray Group', 'Italy', 'Legal', '2020-09-21', 1741),
  (5, 'Ibarra Group', 'Canada', 'Health', '2020-12-04', 773);

CREATE TABLE Subscription (
  SubId INTEGER PRIMARY KEY,
  Owner INTEGER REFERENCES Account(AccountId),
  Tier INTEGER REFERENCES "Plan"(PlanId),
  Seats INTEGER,
  StartDate TEXT,
  CancelDate TEXT,
  AutoRenew INTEGER
);
INSERT INTO Subscription VALUES
  (1, 2, 3, 23, '2024-12-20', '2021-01-20', 1),
  (2, 4, 2, 136, '2023-09-05', '2024-03-17', 1),
  (3, 1, 3, 1, '2021-09-26', '2025-12-09', 1),
  (4, 4, 3, 182, '2024-07-15', '2023-12-27', 1),
  (5, 3, 3, 186, '2025-01-06', '2021-12-25', 0),
  (6, 4, 2, 58, '2025-02-06', '2020-03-22', 1),
  (7, 2, 3, 19, '2022-06-25', '2024-06-12', 0),
  (8, 3, 2, 11, '2024-10-11', NULL, 1);

CREATE TABLE Invoice (
  InvoiceId INTEGER PRIMARY KEY,
  Sub INTEGER REFERENCES Subscription(SubId),
  Amount REAL,
  IssuedOn DATE,
  Paid TEXT
);
INSERT INTO Invoice VALUES
  (1, 1, 1569.8, '2025-09-08', 'N'),
  (2, 6, 1000.6, '2025-06-21', 'N'),
  (3, 7, 4990.0, '2023-10-12', 'Y'),
  (4, 2, 2090.3, '2021-01-04', 'N'),
  (5, 3, 1221.5, '2024-01-24', 'Y'),
  (6, 7, 333.7, '2022-10-14', 'N'),
  (7, 1, 1301.2, '2024-05-13', 'Y'),
  (8, 7, 397.9, '2024-04-15', 'Y');
