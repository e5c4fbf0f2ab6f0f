CREATE TABLE Agents (
  "Agent ID" INTEGER PRIMARY KEY,
  "Agent Name" TEXT,
  Team TEXT,
  "Team Leader" INTEGER,
  "Hourly Pay" INTEGER,
  Remote TEXT,
  FOREIGN KEY ("Team Leader") REFERENCES Agents ("Agent ID")
);
INSERT INTO Agents VALUES
  (1, 'Priya Lomax', 'Billing', NULL, 13, 'Y'),
  (2, 'Greta Pellow', 'Billing', 6, 22, 'N'),
  (3, 'Otto Oster', 'Sales', 6, 24, 'Y'),
  (4, 'Jonas Kestrin', 'Support', 4, 19, 'N'),
  (5, 'Lars Galt', 'Support', 2, 18, 'N'),
  (6, 'Noor Corvale', 'Billing', 3, 21, 'N'),
  (7, 'Yara Aldren', 'Sales', 4, 11, 'Y');

CREATE TABLE Calls (
  "Call ID" INTEGER PRIMARY KEY,
  "Answered By" INTEGER,
  Reason TEXT,
  "Wait Seconds" INTEGER,
  "Talk Seconds" INTEGER,
  Satisfaction INTEGER,
  "Call Date" DATE,
  Escalated TEXT,
  FOREIGN KEY ("Answered By") REFERENCES Agents ("Agent ID")
);
INSERT INTO Calls VALUES
  (1, 4, 'refund', 601, 512, 2, '2024-07-10', 'Y'),
  (2, 1, 'upgrade', 115, 115, 3, '2025-01-27', 'Y'),
  (3, 4, 'upgrade', 198, 175, 5, '2019-02-13', 'N'),
  (4, 1, 'outage', 816, 752, 4, '2023-09-16', 'N'),
  (5, 2, 'upgrade', 894, 1912, 4, '2025-12-19', 'Y'),
  (6, 1, 'refund', 884, 712, 4, '2024-08-17', 'Y'),
  (7, 4, 'upgrade', 415, 830, 1, '2023-01-17', 'Y'),
  (8, 6, 'refund', 830, 2061, 4, '2025-11-09', 'N');
