CREATE TABLE Languages (
  LangCode TEXT PRIMARY KEY,
  LangName TEXT,
  Script TEXT,
  Speakers INTEGER
);
INSERT INTO Languages VALUES
  ('ko', 'Swahili', 'Hangul', 12),
  ('nl', 'Finnish', 'Hangul', 203),
  ('sw', 'Dutch', 'Latin', 176),
  ('pt', 'Portuguese', 'Latin', 191),
  ('fi', 'Korean', 'Hangul', 177);

CREATE TABLE Translators (
  TrID INTEGER PRIMARY KEY,
  Surname TEXT,
  GivenName TEXT,
  NativeLang TEXT,
  RatePerWord REAL,
  Sworn TEXT,
  FOREIGN KEY (NativeLang) REFERENCES Languages (LangCode)
);
INSERT INTO Translators VALUES
  (1, 'Varga', 'Ada', 'pt', 0.5, 'F'),
  (2, 'Tarn', 'Greta', 'ko', 0.3, 'T'),
  (3, 'Corvale', 'Quinn', 'pt', 0.4, 'T'),
  (4, 'Dunmoor', 'Umar', 'ko', 0.4, 'T'),
  (5, 'Farrowe', 'Bram', 'ko', 0.4, 'F'),
  (6, 'Galt', 'Noor', 'sw', 0.4, 'F'),
  (7, 'Brisk', 'Sami', 'pt', 0.3, 'T');

CREATE TABLE Clients (
  ClientID INTEGER PRIMARY KEY,
  Company TEXT,
  Sector TEXT,
  Country TEXT
);
INSERT INTO Clients VALUES
  (1, 'Cobalt Ltd', 'retail', 'Kenya'),
  (2, 'Beacon Ltd', 'retail', 'Kenya'),
  (3, 'Zephyr Ltd', 'medical', 'France'),
  (4, 'Ripple Ltd', 'legal', 'Mexico'),
  (5, 'Kestrel Ltd', 'medical', 'Kenya'),
  (6, 'Thistle Ltd', 'legal', 'France');

CREATE TABLE Documents (
  DocID INTEGER PRIMARY KEY,
  Client INTEGER,
  Translator INTEGER,
  SourceLang TEXT,
  TargetLang TEXT,
  WordCount INTEGER,
  Deadline TEXT,
  FOREIGN KEY (Client) REFERENCES Clients (ClientID),
  FOREIGN KEY (Translator) REFERENCES Translators (TrID),
  FOREIGN KEY (SourceLang) REFERENCES Languages (LangCode),
  FOREIGN KEY (TargetLang) REFERENCES Languages (LangCode)
);
INSERT INTO Documents VALUES
  (1, 3, 4, 'pt', 'ko', 6906, '2019-03-20'),
  (2, 2, 6, 'ko', 'pt', 10718, '2024-07-25'),
  (3, 5, 6, 'nl', 'pt', 16617, '2022-12-15'),
  (4, 1, 5, 'sw', 'sw', 39981, '2023-12-18'),
  (5, 4, 4, 'pt', 'nl', 33360, '2022-01-24'),
  (6, 1, 5, 'sw', 'ko', 18094, '2021-04-13');
