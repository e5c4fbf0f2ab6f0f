CREATE TABLE Judge (
  Judge_ID INTEGER PRIMARY KEY,
  Name TEXT,
  Age INTEGER,
  Appointed INTEGER,
  Gender TEXT
);
INSERT INTO Judge VALUES
  (1, 'Mina Brisk', 38, 2016, 'M'),
  (2, 'Ines Corvale', 49, 2007, 'F'),
  (3, 'Greta Norvik', 47, 2003, 'F'),
  (4, 'Zeno Jarrow', 48, 1997, 'M'),
  (5, 'Lars Tarn', 43, 1998, 'M'),
  (6, 'Mina Aldren', 63, 2011, 'M');

CREATE TABLE Lawyer (
  Lawyer_ID INTEGER PRIMARY KEY,
  Name TEXT,
  Firm TEXT,
  Hourly_Rate INTEGER
);
INSERT INTO Lawyer VALUES
  (1, 'Rosa Dunmoor', 'Ember Chambers', 258),
  (2, 'Bram Quarrie', 'Umber Chambers', 672),
  (3, 'Hugo Quarrie', 'Pebble Chambers', 163),
  (4, 'Jonas Norvik', 'Alder Chambers', 347),
  (5, 'Hugo Tarn', 'Garnet Chambers', 559),
  (6, 'Tessa Lomax', 'Cobalt Chambers', 137);

CREATE TABLE Dispute (
  Docket TEXT PRIMARY KEY,
  Subject TEXT,
  Heard_By INTEGER,
  Claimant_Lawyer INTEGER,
  Defence_Lawyer INTEGER,
  Amount_Claimed INTEGER,
  Amount_Awarded INTEGER,
  Outcome TEXT,
  Filed TEXT,
  FOREIGN KEY (Heard_By) REFERENCES Judge (Judge_ID),
  FOREIGN KEY (Claimant_Lawyer) REFERENCES Lawyer (Lawyer_ID),
  FOREIGN KEY (Defence_Lawyer) REFERENCES Lawyer (Lawyer_ID)
);
INSERT INTO Dispute VALUES
  ('CV84', 'tenancy', 1, 4, 2, 38203, 45403, 'dismissed', '2024-08-28'),
  ('CV22', 'boundary', 1, 5, 1, 4311, 15863, 'upheld', '2025-08-11'),
  ('CV87', 'debt', 4, 5, 5, 43282, 1587, 'dismissed', '2019-06-24'),
  ('CV11', 'debt', 2, 2, 4, 84564, 13154, 'upheld', '2025-02-27'),
  ('CV40', 'debt', 5, 3, 4, 29827, 43810, 'settled', '2020-10-06'),
  ('CV80', 'debt', 1, 4, 3, 83299, 30069, 'settled', '2020-10-02');
