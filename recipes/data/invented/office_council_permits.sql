CREATE TABLE Ward (
  WardId INTEGER PRIMARY KEY,
  WardName TEXT,
  Residents INTEGER,
  Councillor TEXT
);
INSERT INTO Ward VALUES
  (1, 'Castle', 29436, 'Edda Soler'),
  (2, 'Abbey', 8624, 'Lars Holt'),
  (3, 'Brookside', 20592, 'Hugo Quill'),
  (4, 'Dockside', 18865, 'Vera Yates');

CREATE TABLE Inspector (
  InspectorId INTEGER PRIMARY KEY,
  Name TEXT,
  Grade INTEGER
);
INSERT INTO Inspector VALUES
  (1, 'Jonas Pryce', 1),
  (2, 'Zoe Wray', 4),
  (3, 'Farid Gale', 2),
  (4, 'Wen Ueda', 5),
  (5, 'Edda Voss', 4);

CREATE TABLE Permit (
  PermitId INTEGER PRIMARY KEY,
  InWard INTEGER REFERENCES Ward(WardId),
  Applicant TEXT,
  WorkType TEXT,
  EstimatedCost INTEGER,
  FeePaid INTEGER,
  FiledOn DATE,
  DecidedOn TEXT,
  Decision TEXT
);
INSERT INTO Permit VALUES
  (1, 2, 'Ravi Ibarra', 'demolition', 272795, 1449, '2025-11-28', '2023-12-07', 'granted'),
  (2, 3, 'Theo Wray', 'demolition', 122119, 1274, '2025-12-15', '2023-09-03', 'granted'),
  (3, 2, 'Bram Wray', 'demolition', 203772, 2269, '2024-02-13', '2024-02-27', 'granted'),
  (4, 2, 'Mina Kemp', 'demolition', 349606, 1849, '2025-05-05', '2022-09-04', 'granted'),
  (5, 1, 'Owen Eriks', 'demolition', 135515, 1788, '2023-02-12', '2025-08-25', 'refused'),
  (6, 1, 'Noor Voss', 'signage', 135567, 1800, '2022-02-04', '2021-06-05', 'granted'),
  (7, 3, 'Wen Eriks', 'extension', 46906, 738, '2020-04-19', '2024-01-02', 'refused'),
  (8, 2, 'Edda Eriks', 'demolition', 355499, 1484, '2021-02-07', NULL, 'refused');

CREATE TABLE SiteVisit (
  VisitId INTEGER PRIMARY KEY,
  Permit INTEGER REFERENCES Permit(PermitId),
  VisitedBy INTEGER REFERENCES Inspector(InspectorId),
  VisitDate TEXT,
  Passed TEXT,
  DefectsFound INTEGER
);
INSERT INTO SiteVisit VALUES
  (1, 4, 2, '2023-06-14', 'N', 4),
  (2, 2, 3, '2024-02-10', 'Y', 8),
  (3, 7, 3, '2022-08-13', 'N', 3),
  (4, 5, 4, '2023-01-14', 'Y', 2),
  (5, 6, 1, '2024-04-24', 'N', 2),
  (6, 6, 4, '2022-05-19', 'Y', 8),
  (7, 6, 3, '2021-09-24', 'N', 4),
  (8, 5, 2, '2021-10-11', 'N', 1);
