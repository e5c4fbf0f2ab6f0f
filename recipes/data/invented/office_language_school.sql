CREATE TABLE teachers (
  teacher_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  native_language TEXT,
  hourly_rate INTEGER
);
INSERT INTO teachers VALUES
  (1, 'Bram', 'Moreau', 'German', 47),
  (2, 'Vera', 'Rusk', 'French', 54),
  (3, 'Noor', 'Lindt', 'Korean', 55),
  (4, 'Mina', 'Thorne', 'German', 49),
  (5, 'Dev', 'Pryce', 'French', 33);

CREATE TABLE classes (
  class_id INTEGER PRIMARY KEY,
  class_name TEXT,
  language TEXT,
  level TEXT,
  taught_by INTEGER REFERENCES teachers(teacher_id),
  fee INTEGER,
  max_students INTEGER
);
INSERT INTO classes VALUES
  (1, 'Exam Prep', 'French', 'intermediate', 4, 178, 17),
  (2, 'Grammar Lab', 'German', 'intermediate', 1, 592, 19),
  (3, 'Morning Talk', 'German', 'advanced', 2, 492, 20),
  (4, 'Travel Basics', 'French', 'advanced', 2, 251, 19),
  (5, 'Business Talk', 'Korean', 'beginner', 4, 150, 16);

CREATE TABLE learners (
  learner_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  age INTEGER,
  home_city TEXT
);
INSERT INTO learners VALUES
  (1, 'Pia', 'Rusk', 49, 'Leeds'),
  (2, 'Uma', 'Eriks', 63, 'Perth'),
  (3, 'Carla', 'Holt', 40, 'Oslo'),
  (4, 'Hugo', 'Brook', 26, 'Perth'),
  (5, 'Marcus', 'Ueda', 37, 'Oslo');

CREATE TABLE signups (
  learner INTEGER REFERENCES learners(learner_id),
  class INTEGER REFERENCES classes(class_id),
  signed_on DATE,
  final_mark INTEGER,
  attendance_pct INTEGER
);
INSERT INTO signups VALUES
  (2, 2, '2022-08-09', 93, 100),
  (4, 3, '2020-09-28', 77, 47),
  (3, 3, '2025-01-11', 36, 52),
  (4, 4, '2024-01-24', 49, 56),
  (4, 2, '2025-07-09', 87, 81),
  (1, 3, '2022-04-08', 92, 90),
  (4, 1, '2021-08-09', 42, 73),
  (1, 1, '2021-08-27', 81, 53);
