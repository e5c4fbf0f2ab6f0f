CREATE TABLE Marketers (
  Id INTEGER PRIMARY KEY,
  Name TEXT,
  Title TEXT,
  Region TEXT
);
INSERT INTO Marketers VALUES
  (1, 'Sara Lund', 'Director', 'Americas'),
  (2, 'Zoe Diallo', 'Specialist', 'EMEA'),
  (3, 'Olga Jansen', 'Specialist', 'APAC'),
  (4, 'Sam Moreau', 'Manager', 'APAC'),
  (5, 'Bianca Tran', 'Director', 'APAC'),
  (6, 'Kofi Acheson', 'Manager', 'Americas'),
  (7, 'Uma Sato', 'Manager', 'EMEA'),
  (8, 'Marco Horvat', 'Specialist', 'EMEA'),
  (9, 'Wes Rossi', 'Manager', 'APAC'),
  (10, 'Yusuf Walsh', 'Director', 'Americas'),
  (11, 'Elif Dunne', 'Director', 'APAC'),
  (12, 'Keiko Zielinski', 'Specialist', 'Americas'),
  (13, 'Farid Costa', 'Specialist', 'EMEA'),
  (14, 'Ximena Vargas', 'Manager', 'EMEA');

CREATE TABLE Campaigns (
  Id INTEGER PRIMARY KEY,
  Name TEXT,
  Channel TEXT,
  OwnerId INTEGER REFERENCES Marketers(Id),
  Budget INTEGER,
  StartDate DATE,
  EndDate DATE,
  IsActive INTEGER
);
INSERT INTO Campaigns VALUES
  (1, 'Spring Launch', 'print', 12, 14800, '2025-05-29', '2025-06-06', 1),
  (2, 'Back to Work', 'print', 6, 14450, '2024-09-17', '2024-10-28', 0),
  (3, 'Partner Push', 'social', 5, 38350, '2023-02-11', '2023-02-23', 1),
  (4, 'Year End', 'social', 9, 29800, '2024-04-20', '2024-05-04', 0),
  (5, 'Free Trial', 'webinar', 7, 17550, '2025-05-24', '2025-06-09', 0),
  (6, 'Founders Tour', 'search', 10, 57750, '2025-01-28', '2025-03-10', 1),
  (7, 'Winback', 'search', 1, 19150, '2025-06-13', '2025-07-20', 1),
  (8, 'Cloud Week', 'webinar', 10, 46350, '2024-08-04', '2024-09-14', 0);

CREATE TABLE DailyStats (
  Id INTEGER PRIMARY KEY,
  CampaignId INTEGER REFERENCES Campaigns(Id),
  StatDate DATE,
  Impressions INTEGER,
  Clicks INTEGER,
  Spend REAL,
  Device TEXT
);
INSERT INTO DailyStats VALUES
  (1, 3, '2024-12-29', 69950, 819, 219.21, 'tablet'),
  (2, 2, '2024-03-13', 34000, 195, 689.67, 'mobile'),
  (3, 7, '2025-02-27', 78950, 468, 648.33, 'mobile'),
  (4, 3, '2025-01-30', 11900, 351, 295.06, 'tablet'),
  (5, 3, '2025-05-12', 51800, 595, 107.35, 'desktop'),
  (6, 6, '2023-02-16', 25600, 277, 381.92, 'tablet'),
  (7, 6, '2025-06-14', 64100, 215, 411.16, 'desktop'),
  (8, 3, '2024-09-01', 89200, 874, 687.65, 'desktop'),
  (9, 4, '2025-03-25', 15350, 568, 353.63, 'mobile'),
  (10, 6, '2023-09-21', 47500, 550, 144.24, 'mobile'),
  (11, 4, '2025-06-11', 9950, 401, 28.41, 'mobile'),
  (12, 5, '2025-06-14', 44600, 747, 194.17, 'desktop'),
  (13, 6, '2025-06-08', 85250, 264, 814.32, 'mobile'),
  (14, 3, '2023-07-17', 15450, 406, 214.51, 'tablet'),
  (15, 2, '2025-01-03', 27550, 121, 142.78, 'desktop'),
  (16, 2, '2025-01-11', 52650, 378, 164.65, 'mobile'),
  (17, 1, '2024-03-28', 9600, 670, 702.99, 'desktop'),
  (18, 4, '2021-10-22', 16450, 427, 587.95, 'tablet'),
  (19, 1, '2025-06-18', 16950, 806, 59.8, 'desktop'),
  (20, 7, '2023-01-14', 37050, 802, 213.69, 'tablet');

CREATE TABLE Leads (
  Id INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Company TEXT,
  Country TEXT,
  CampaignId INTEGER REFERENCES Campaigns(Id),
  Score INTEGER,
  Stage TEXT,
  CreatedAt DATETIME,
  ConvertedAt DATETIME,
  DealValue INTEGER,
  OptedOut INTEGER
);
INSERT INTO Leads VALUES
  (1, 'Felix', 'Hartmann', 'Westby Works', 'Spain', 5, 79, 'qualified', '2023-12-09 19:50:00', NULL, 5400, 1),
  (2, 'Iris', 'Chen', 'Lumen Partners', 'Japan', 5, 16, 'lost', '2025-05-21 19:12:00', '2025-05-26 19:12:00', 20550, 0),
  (3, 'Omar', 'Ferreira', 'Ironwood Labs', 'Brazil', 1, 90, 'lost', '2024-07-05 14:46:00', NULL, NULL, 0),
  (4, 'Ximena', 'Moreau', 'Quarry Media', 'Japan', 7, 6, 'new', '2025-06-10 08:32:00', '2025-07-17 08:32:00', NULL, 1),
  (5, 'Elif', 'Quinn', 'Oakhill Holdings', 'Spain', 1, 16, 'won', '2025-06-07 15:04:00', '2025-07-15 15:04:00', 35800, 0),
  (6, 'Ines', 'Novak', 'Cobalt Works', 'Norway', 4, 34, 'qualified', '2025-06-12 13:33:00', NULL, 11550, 1),
  (7, 'Greta', 'Acheson', 'Yarrow Works', 'Brazil', 4, 46, 'new', '2025-05-05 09:09:00', NULL, 30650, 1),
  (8, 'Dana', 'Rossi', 'Juniper Labs', 'Poland', 3, 65, 'qualified', '2025-03-16 18:22:00', '2025-04-07 18:22:00', 39150, 1),
  (9, 'Aidan', 'Zielinski', 'Upland Trading', 'Poland', 7, 3, 'lost', '2024-12-08 17:01:00', '2024-12-11 17:01:00', NULL, 1),
  (10, 'Gus', 'Nunez', 'Foxglove Media', 'Brazil', 2, 5, 'won', '2025-06-17 10:36:00', '2025-07-14 10:36:00', NULL, 0),
  (11, 'Pablo', 'Vargas', 'Harlow Holdings', 'Norway', 2, 26, 'new', '2025-05-01 18:19:00', '2025-05-08 18:19:00', NULL, 0),
  (12, 'Dev', 'Reyes', 'Dunmore Works', 'Japan', 6, 14, 'qualified', '2025-04-23 08:40:00', '2025-05-27 08:40:00', NULL, 0),
  (13, 'Lena', 'Fofana', 'Solace Group', 'Poland', 6, 51, 'won', '2025-03-05 12:01:00', '2025-03-15 12:01:00', 20850, 0),
  (14, 'Hana', 'Brandt', 'Alder Holdings', 'Spain', 6, 71, 'new', '2025-04-19 07:09:00', NULL, 8850, 1);

CREATE TABLE EmailSends (
  Id INTEGER PRIMARY KEY,
  LeadId INTEGER REFERENCES Leads(Id),
  Subject TEXT,
  SentAt DATETIME,
  Opened INTEGER,
  Bounced INTEGER,
  ReadTimeMs INTEGER
);
INSERT INTO EmailSends VALUES
  (1, 11, 'Join our webinar', '2025-06-05 08:47:00', 0, 0, 86400),
  (2, 1, 'A special offer', '2025-04-05 15:10:00', 0, 1, 86050),
  (3, 10, 'Welcome aboard', '2025-04-11 07:43:00', 1, 1, 17750),
  (4, 12, 'Welcome aboard', '2025-06-10 09:41:00', 1, 1, 85150),
  (5, 6, 'Join our webinar', '2025-06-11 09:03:00', 1, 1, 67750),
  (6, 13, 'A special offer', '2023-01-10 13:01:00', 1, 0, 37850),
  (7, 3, 'Your trial ends soon', '2025-05-22 18:00:00', 1, 1, 63100),
  (8, 9, 'A special offer', '2025-04-18 17:08:00', 0, 0, 87550),
  (9, 3, 'Your trial ends soon', '2025-03-07 15:14:00', 0, 0, 65200),
  (10, 12, 'Your trial ends soon', '2024-10-26 08:11:00', 0, 1, 28650),
  (11, 4, 'Join our webinar', '2025-01-23 10:54:00', 0, 0, 63400),
  (12, 6, 'A special offer', '2025-06-12 09:15:00', 1, 0, 34650),
  (13, 13, 'Welcome aboard', '2024-08-02 07:38:00', 0, 1, 5500),
  (14, 5, 'Welcome aboard', '2025-05-30 16:57:00', 1, 1, 53200),
  (15, 12, 'Your trial ends soon', '2024-06-14 13:57:00', 0, 1, 80650),
  (16, 5, 'Join our webinar', '2025-06-10 14:54:00', 1, 0, 26550),
  (17, 2, 'A special offer', '2025-06-17 17:10:00', 1, 1, 53800),
  (18, 4, 'Your trial ends soon', '2025-02-14 16:56:00', 0, 0, 84750),
  (19, 6, 'Join our webinar', '2025-02-16 17:43:00', 1, 0, 2800),
  (20, 12, 'Welcome aboard', '2024-07-20 19:36:00', 0, 0, 72300);
