CREATE TABLE course (
  courseno INTEGER PRIMARY KEY,
  coursename TEXT,
  par INTEGER,
  yardage INTEGER,
  greenfee INTEGER,
  county TEXT
);
INSERT INTO course VALUES
  (1, 'Old Moor', 69, 6140, 30, 'Selby'),
  (2, 'Lakeside', 68, 6703, 125, 'Harlow'),
  (3, 'Heath Links', 73, 6878, 158, 'Selby'),
  (4, 'Pine Ridge', 68, 5286, 125, 'Renn');

CREATE TABLE golfer (
  golferno INTEGER PRIMARY KEY,
  golfername TEXT,
  handicap INTEGER,
  yearjoined INTEGER,
  sex TEXT
);
INSERT INTO golfer VALUES
  (1, 'Bram Yates', 0, 2012, 'M'),
  (2, 'Wen Castell', 28, 2021, 'F'),
  (3, 'Carla Brook', 8, 1997, 'F'),
  (4, 'Noor Wray', 8, 2013, 'M'),
  (5, 'Uma Soler', 2, 1997, 'F');

CREATE TABLE outing (
  outingno INTEGER PRIMARY KEY,
  playedat INTEGER REFERENCES course(courseno),
  outingdate DATE,
  sponsor TEXT,
  format TEXT
);
INSERT INTO outing VALUES
  (1, 3, '2020-02-26', 'Quill Works', 'stableford'),
  (2, 1, '2025-11-16', 'Gale Works', 'scramble'),
  (3, 3, '2020-07-26', 'Joshi Partners', 'scramble'),
  (4, 2, '2022-11-12', 'Pryce Labs', 'medal'),
  (5, 2, '2025-01-27', 'Rusk Works', 'stableford'),
  (6, 1, '2021-04-25', 'Ibarra Works', 'scramble'),
  (7, 1, '2021-05-17', 'Soler Foods', 'stableford'),
  (8, 2, '2025-08-01', 'Kemp Works', 'medal');

CREATE TABLE card (
  outing INTEGER REFERENCES outing(outingno),
  golfer INTEGER REFERENCES golfer(golferno),
  strokes INTEGER,
  putts INTEGER,
  birdies INTEGER
);
INSERT INTO card VALUES
  (3, 2, 114, 27, 1),
  (4, 3, 113, 26, 1),
  (4, 3, 97, 28, 0),
  (4, 2, 102, 45, 1),
  (3, 1, 105, 29, 5),
  (5, 4, 84, 43, 5),
  (4, 3, 76, 30, 1),
  (6, 3, 83, 40, 6);
