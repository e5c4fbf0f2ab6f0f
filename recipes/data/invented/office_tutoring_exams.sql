CREATE TABLE pupil (
  pupil_no INTEGER PRIMARY KEY,
  fname TEXT,
  lname TEXT,
  year_group INTEGER,
  house TEXT,
  free_meals TEXT,
  days_absent INTEGER
);
INSERT INTO pupil VALUES
  (1, 'Cleo', 'Yates', 7, 'Otter', 'Y', 12),
  (2, 'Kira', 'Quill', 12, 'Falcon', 'Y', 29),
  (3, 'Ravi', 'Brook', 12, 'Otter', 'N', 6),
  (4, 'Ada', 'Nakata', 8, 'Stag', 'N', 39),
  (5, 'Pia', 'Eriks', 10, 'Stag', 'N', 5);

CREATE TABLE teacher (
  teacher_no INTEGER PRIMARY KEY,
  title TEXT,
  lname TEXT,
  room TEXT
);
INSERT INTO teacher VALUES
  (1, 'Dr', 'Quill', 'RT644'),
  (2, 'Dr', 'Okoro', 'RK190'),
  (3, 'Mr', 'Kemp', 'RX675'),
  (4, 'Ms', 'Holt', 'RT404'),
  (5, 'Dr', 'Gale', 'RK727');

CREATE TABLE subject (
  subject_no INTEGER PRIMARY KEY,
  name TEXT,
  head INTEGER REFERENCES teacher(teacher_no),
  weekly_periods INTEGER
);
INSERT INTO subject VALUES
  (1, 'History', 2, 6),
  (2, 'Drama', 1, 6),
  (3, 'Algebra', 4, 1),
  (4, 'Biology', 4, 6),
  (5, 'Geography', 2, 2);

CREATE TABLE exam_result (
  pupil INTEGER REFERENCES pupil(pupil_no),
  subject INTEGER REFERENCES subject(subject_no),
  term TEXT,
  mark INTEGER,
  resit TEXT
);
INSERT INTO exam_result VALUES
  (1, 3, 'summer', 53, 'Y'),
  (3, 4, 'autumn', 32, 'N'),
  (4, 3, 'spring', 96, 'N'),
  (1, 2, 'summer', 38, 'Y'),
  (4, 4, 'summer', 66, 'Y'),
  (1, 2, 'spring', 16, 'N'),
  (3, 4, 'summer', 62, 'Y'),
  (2, 3, 'spring', 24, 'Y');

CREATE TABLE detention (
  detention_no INTEGER PRIMARY KEY,
  pupil INTEGER REFERENCES pupil(pupil_no),
  reason TEXT,
  minutes INTEGER
);
INSERT INTO detention VALUES
  (1, 4, 'uniform', 51),
  (2, 4, 'homework', 39),
  (3, 4, 'lateness', 51),
  (4, 3, 'uniform', 28),
  (5, 3, 'homework', 18),
  (6, 1, 'lateness', 48),
  (7, 2, 'uniform', 37),
  (8, 4, 'homework', 19);
