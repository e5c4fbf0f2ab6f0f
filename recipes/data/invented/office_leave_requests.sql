CREATE TABLE Unit (
  UnitID INTEGER PRIMARY KEY,
  UnitName TEXT,
  HeadCount INTEGER,
  Building TEXT
);
INSERT INTO Unit VALUES
  (1, 'Dispatch', 17, 'Tower'),
  (2, 'Accounts', 22, 'Annex'),
  (3, 'Studio', 4, 'Tower'),
  (4, 'Reception', 8, 'Tower');

CREATE TABLE Worker (
  WorkerID INTEGER PRIMARY KEY,
  Name TEXT,
  Unit INTEGER REFERENCES Unit(UnitID),
  AllowanceDays INTEGER,
  Contract TEXT,
  HireDate TEXT
);
INSERT INTO Worker VALUES
  (1, 'Zoe Farrow', 3, 25, 'temporary', '2025-02-09'),
  (2, 'Zoe Lindt', 1, 24, 'temporary', '2025-08-13'),
  (3, 'Theo Ibarra', 3, 28, 'permanent', '2024-05-24'),
  (4, 'Ravi Castell', 2, 22, 'temporary', '2020-08-02'),
  (5, 'Jonas Holt', 2, 21, 'permanent', '2021-02-13'),
  (6, 'Dev Pryce', 3, 24, 'permanent', '2022-04-15'),
  (7, 'Kira Yates', 1, 32, 'temporary', '2023-12-16'),
  (8, 'Farid Ueda', 3, 21, 'permanent', '2022-02-11');

CREATE TABLE LeaveType (
  TypeID INTEGER PRIMARY KEY,
  Name TEXT,
  IsPaid TEXT
);
INSERT INTO LeaveType VALUES
  (1, 'Sick', 'Y'),
  (2, 'Study', 'N'),
  (3, 'Parental', 'Y'),
  (4, 'Annual', 'N');

CREATE TABLE LeaveRequest (
  RequestID INTEGER PRIMARY KEY,
  Requester INTEGER REFERENCES Worker(WorkerID),
  SignedOffBy INTEGER REFERENCES Worker(WorkerID),
  LeaveType INTEGER REFERENCES LeaveType(TypeID),
  FromDate TEXT,
  NumberOfDays INTEGER,
  Status TEXT
);
INSERT INTO LeaveRequest VALUES
  (1, 2, 4, 2, '2022-03-19', 4, 'approved'),
  (2, 4, 2, 2, '2025-08-13', 7, 'pending'),
  (3, 1, 3, 3, '2021-07-09', 18, 'denied'),
  (4, 3, 3, 2, '2022-04-17', 4, 'approved'),
  (5, 2, 2, 2, '2022-06-24', 20, 'denied'),
  (6, 4, 6, 2, '2023-08-19', 11, 'approved'),
  (7, 7, 6, 3, '2021-05-13', 6, 'denied'),
  (8, 1, NULL, 1, '2021-06-18', 11, 'approved');
