CREATE TABLE Charities (
  "Charity No" INTEGER PRIMARY KEY,
  "Charity Name" TEXT,
  Cause TEXT,
  Volunteers INTEGER,
  "Paid Staff" INTEGER,
  "Head Office" TEXT
);
INSERT INTO Charities VALUES
  (1, 'Willow Trust', 'wildlife', 145, 73, 'Bergen'),
  (2, 'Onyx Trust', 'wildlife', 546, 46, 'Perth'),
  (3, 'Indigo Trust', 'housing', 470, 62, 'Perth'),
  (4, 'Lantern Trust', 'housing', 865, 32, 'Perth'),
  (5, 'Beacon Trust', 'housing', 412, 10, 'Perth'),
  (6, 'Kestrel Trust', 'literacy', 155, 6, 'Turin'),
  (7, 'Ember Trust', 'literacy', 517, 48, 'Turin'),
  (8, 'Juniper Trust', 'literacy', 723, 36, 'Perth');

CREATE TABLE Funders (
  "Funder No" INTEGER PRIMARY KEY,
  "Funder Name" TEXT,
  Kind TEXT
);
INSERT INTO Funders VALUES
  (1, 'Willow Fund', 'corporate'),
  (2, 'Beacon Fund', 'family'),
  (3, 'Alder Fund', 'corporate'),
  (4, 'Cobalt Fund', 'lottery'),
  (5, 'Quill Fund', 'corporate'),
  (6, 'Juniper Fund', 'lottery'),
  (7, 'Kestrel Fund', 'lottery');

CREATE TABLE Awards (
  "Award No" INTEGER PRIMARY KEY,
  Recipient INTEGER,
  "Given By" INTEGER,
  "Amount Requested" INTEGER,
  "Amount Granted" INTEGER,
  "Financial Year" INTEGER,
  FOREIGN KEY (Recipient) REFERENCES Charities ("Charity No"),
  FOREIGN KEY ("Given By") REFERENCES Funders ("Funder No")
);
INSERT INTO Awards VALUES
  (1, 2, 3, 54797, 37704, 2025),
  (2, 5, 3, 2081, 11236, 2023),
  (3, 6, 3, 33228, 34975, 2025),
  (4, 1, 3, 63635, 35157, 2024),
  (5, 5, 4, 79995, 9581, 2024),
  (6, 5, 2, 73828, 3558, 2024);
