CREATE TABLE MailList (
  ListKey INTEGER PRIMARY KEY,
  ListName TEXT,
  Topic TEXT
);
INSERT INTO MailList VALUES
  (1, 'Offers', 'tech'),
  (2, 'Events', 'retail'),
  (3, 'Weekly Digest', 'tech'),
  (4, 'Product News', 'community');

CREATE TABLE Contact (
  ContactKey INTEGER PRIMARY KEY,
  DisplayName TEXT,
  EmailAddr TEXT,
  Country TEXT,
  OptedOut INTEGER
);
INSERT INTO Contact VALUES
  (1, 'Noor Ueda', 'dev60@example.com', 'Kenya', 1),
  (2, 'Theo Joshi', 'tessa13@example.com', 'Kenya', 0),
  (3, 'Lars Voss', 'jonas26@example.com', 'Mexico', 0),
  (4, 'Edda Dunmore', 'wen28@example.com', 'France', 1),
  (5, 'Hugo Castell', 'bram15@example.com', 'Kenya', 0);

CREATE TABLE ListMember (
  List INTEGER REFERENCES MailList(ListKey),
  Contact INTEGER REFERENCES Contact(ContactKey),
  JoinedOn DATE
);
INSERT INTO ListMember VALUES
  (2, 3, '2021-11-07'),
  (1, 1, '2025-02-18'),
  (2, 4, '2022-07-04'),
  (2, 4, '2020-11-08'),
  (3, 4, '2023-04-28'),
  (3, 4, '2021-07-06'),
  (1, 1, '2020-12-15'),
  (3, 1, '2022-05-25');

CREATE TABLE Mailing (
  MailingKey INTEGER PRIMARY KEY,
  SubjectLine TEXT,
  SentTo INTEGER REFERENCES MailList(ListKey),
  SentOn TEXT,
  NumSent INTEGER,
  NumOpens INTEGER,
  NumClicks INTEGER,
  NumBounces INTEGER
);
INSERT INTO Mailing VALUES
  (1, 'Last chance', 1, '2020-12-16', 2401, 947, 13, 15),
  (2, 'Free delivery', 2, '2022-09-01', 30233, 1685, 27, 44),
  (3, 'Meet the team', 3, '2022-01-14', 47073, 1540, 97, 31),
  (4, 'Free trial inside', 2, '2023-07-02', 31873, 1926, 69, 29),
  (5, 'Year in review', 2, '2023-10-21', 26880, 424, 19, 44);
