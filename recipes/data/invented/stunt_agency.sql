CREATE TABLE performer (
  PerformerID INTEGER PRIMARY KEY,
  StageName TEXT,
  Height INTEGER,
  Weight INTEGER,
  DayRate INTEGER,
  "Union" TEXT,
  Hometown TEXT
);
INSERT INTO performer VALUES
  (1, 'Onyx', 164, 86, 2156, 'N', 'Tampa'),
  (2, 'Saffron', 167, 100, 1012, 'Y', 'Dayton'),
  (3, 'Ripple', 173, 50, 1940, 'Y', 'Tampa'),
  (4, 'Kestrel', 190, 76, 323, 'N', 'Osaka'),
  (5, 'Garnet', 192, 80, 840, 'N', 'Osaka'),
  (6, 'Fable', 170, 61, 2211, 'N', 'Osaka');

CREATE TABLE skill (
  SkillID INTEGER PRIMARY KEY,
  SkillName TEXT,
  RiskLevel INTEGER
);
INSERT INTO skill VALUES
  (1, 'Horse Riding', 3),
  (2, 'High Fall', 2),
  (3, 'Fire Burn', 4),
  (4, 'Sword Fight', 3),
  (5, 'Car Roll', 4);

CREATE TABLE qualified (
  PerformerID INTEGER,
  SkillID INTEGER,
  SinceYear INTEGER,
  FOREIGN KEY (PerformerID) REFERENCES performer (PerformerID),
  FOREIGN KEY (SkillID) REFERENCES skill (SkillID)
);
INSERT INTO qualified VALUES
  (4, 1, 2020),
  (4, 3, 2004),
  (5, 4, 2010),
  (3, 2, 2015),
  (3, 1, 2020),
  (3, 4, 2021),
  (1, 4, 2004),
  (5, 2, 2009);

CREATE TABLE gig (
  GigID INTEGER PRIMARY KEY,
  PerformerID INTEGER,
  Production TEXT,
  Medium TEXT,
  Days INTEGER,
  Injured INTEGER,
  FOREIGN KEY (PerformerID) REFERENCES performer (PerformerID)
);
INSERT INTO gig VALUES
  (1, 1, 'Umber Rising', 'advert', 24, 0),
  (2, 1, 'Pebble Rising', 'film', 26, 1),
  (3, 5, 'Garnet Rising', 'series', 4, 0),
  (4, 3, 'Drift Rising', 'advert', 40, 1),
  (5, 3, 'Vesper Rising', 'series', 25, 0),
  (6, 5, 'Ember Rising', 'film', 24, 1);
