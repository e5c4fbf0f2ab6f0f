CREATE TABLE Family (
  FamilyCode TEXT PRIMARY KEY,
  FamilyName TEXT,
  Homeland TEXT
);
INSERT INTO Family VALUES
  ('URA', 'Andean', 'Kenya'),
  ('BAN', 'Turkic', 'Mexico'),
  ('AND', 'Bantu', 'Italy'),
  ('TUR', 'Uralic', 'Chile');

CREATE TABLE Dialect (
  DialectId INTEGER PRIMARY KEY,
  Name TEXT,
  FamilyCode TEXT,
  NumSpeakers INTEGER,
  Vitality TEXT,
  HasWriting TEXT,
  FOREIGN KEY (FamilyCode) REFERENCES Family (FamilyCode)
);
INSERT INTO Dialect VALUES
  (1, 'Kalu', 'BAN', 539529, 'dormant', 'T'),
  (2, 'Upper Senna', 'AND', 478588, 'safe', 'F'),
  (3, 'Tormi', 'BAN', 397138, 'threatened', 'F'),
  (4, 'Lower Senna', 'AND', 797440, 'dormant', 'F'),
  (5, 'Vesk', 'AND', 678930, 'safe', 'F');

CREATE TABLE Linguist (
  LinguistId INTEGER PRIMARY KEY,
  Name TEXT,
  Department TEXT,
  Age INTEGER
);
INSERT INTO Linguist VALUES
  (1, 'Lars Farrowe', 'Quill College', 37),
  (2, 'Noor Hollin', 'Thistle College', 74),
  (3, 'Cleo Lomax', 'Vesper College', 66),
  (4, 'Yara Selwin', 'Garnet College', 61),
  (5, 'Sami Galt', 'Saffron College', 72),
  (6, 'Quinn Marrin', 'Beacon College', 46),
  (7, 'Tessa Oster', 'Umber College', 33);

CREATE TABLE Fieldwork (
  LinguistId INTEGER,
  DialectId INTEGER,
  Year INTEGER,
  HoursRecorded INTEGER,
  FOREIGN KEY (LinguistId) REFERENCES Linguist (LinguistId),
  FOREIGN KEY (DialectId) REFERENCES Dialect (DialectId)
);
INSERT INTO Fieldwork VALUES
  (1, 1, 2004, 200),
  (2, 3, 2008, 122),
  (4, 3, 2018, 206),
  (2, 1, 2024, 240),
  (5, 3, 2015, 50),
  (1, 2, 2010, 222);
