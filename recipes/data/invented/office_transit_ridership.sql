CREATE TABLE Line (
  LineNo INTEGER PRIMARY KEY,
  LineName TEXT,
  Mode TEXT,
  LengthKm REAL,
  Operator TEXT
);
INSERT INTO Line VALUES
  (1, 'Orbital', 'metro', 28.22, 'Lindt Group'),
  (2, 'Red', 'metro', 14.69, 'Yates Supply'),
  (3, 'Harbour', 'bus', 40.35, 'Dunmore Media'),
  (4, 'Airport', 'tram', 13.99, 'Brook Labs');

CREATE TABLE Stop (
  StopNo INTEGER PRIMARY KEY,
  StopName TEXT,
  FareZone INTEGER,
  StepFree TEXT,
  DailyBoardings INTEGER
);
INSERT INTO Stop VALUES
  (1, 'Old Quay', 3, 'N', 12873),
  (2, 'University', 1, 'Y', 30084),
  (3, 'Market Cross', 4, 'Y', 36649),
  (4, 'Mill Bridge', 4, 'N', 14549),
  (5, 'North Park', 3, 'N', 11218),
  (6, 'Park Gate', 2, 'Y', 30372);

CREATE TABLE LineStop (
  Line INTEGER REFERENCES Line(LineNo),
  Stop INTEGER REFERENCES Stop(StopNo),
  Sequence INTEGER
);
INSERT INTO LineStop VALUES
  (3, 4, 21),
  (1, 2, 23),
  (3, 3, 23),
  (3, 1, 16),
  (2, 5, 21),
  (2, 1, 23),
  (1, 4, 1),
  (1, 1, 23);

CREATE TABLE Disruption (
  DisruptionNo INTEGER PRIMARY KEY,
  Line INTEGER REFERENCES Line(LineNo),
  Cause TEXT,
  OnDate TEXT,
  DelayMinutes INTEGER
);
INSERT INTO Disruption VALUES
  (1, 1, 'signal', '2022-03-10', 47),
  (2, 1, 'weather', '2021-05-24', 179),
  (3, 2, 'signal', '2025-04-21', 103),
  (4, 1, 'strike', '2020-10-10', 10),
  (5, 2, 'weather', '2020-08-18', 179),
  (6, 2, 'weather', '2022-09-26', 123),
  (7, 3, 'weather', '2021-07-26', 195),
  (8, 2, 'strike', '2025-07-27', 231);
