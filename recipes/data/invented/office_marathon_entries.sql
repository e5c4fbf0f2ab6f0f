CREATE TABLE Race (
  RaceID INTEGER PRIMARY KEY,
  RaceName TEXT,
  DistanceKm INTEGER,
  EntryFee INTEGER,
  RaceDate TEXT,
  MaxEntrants INTEGER
);
INSERT INTO Race VALUES
  (1, 'Hill Half', 80, 84, '2023-12-06', 2498),
  (2, 'City Ten', 58, 47, '2024-10-20', 2152),
  (3, 'River Run', 79, 79, '2024-09-12', 790),
  (4, 'Coast Ultra', 14, 61, '2025-10-02', 4556);

CREATE TABLE RunningClub (
  ClubID INTEGER PRIMARY KEY,
  ClubName TEXT,
  Town TEXT
);
INSERT INTO RunningClub VALUES
  (1, 'Striders', 'Osaka'),
  (2, 'Harriers', 'Osaka'),
  (3, 'Road Foxes', 'Madrid'),
  (4, 'Early Birds', 'Toronto');

CREATE TABLE Runner (
  RunnerID INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Gender TEXT,
  Age INTEGER,
  MemberOf INTEGER REFERENCES RunningClub(ClubID)
);
INSERT INTO Runner VALUES
  (1, 'Cleo', 'Wray', 'F', 74, 3),
  (2, 'Ravi', 'Ibarra', 'M', 33, 2),
  (3, 'Uma', 'Voss', 'M', 31, 3),
  (4, 'Lars', 'Yates', 'M', 65, 3),
  (5, 'Kira', 'Kemp', 'F', 63, 2),
  (6, 'Jonas', 'Gale', 'M', 56, 3),
  (7, 'Ada', 'Eriks', 'F', 55, 3),
  (8, 'Pia', 'Quill', 'M', 24, NULL);

CREATE TABLE Entry (
  Bib INTEGER PRIMARY KEY,
  Race INTEGER REFERENCES Race(RaceID),
  Runner INTEGER REFERENCES Runner(RunnerID),
  FinishMinutes INTEGER,
  SponsorshipRaised INTEGER
);
INSERT INTO Entry VALUES
  (1, 2, 2, 317, 1897),
  (2, 1, 2, 47, 2439),
  (3, 2, 7, 77, 2995),
  (4, 3, 3, 563, 3056),
  (5, 3, 4, 76, 1592),
  (6, 3, 5, 306, 2858),
  (7, 2, 1, 123, 2522),
  (8, 2, 7, 556, 665);
