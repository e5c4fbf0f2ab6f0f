CREATE TABLE Tutors (
  tutor_id INTEGER PRIMARY KEY,
  forename TEXT,
  surname TEXT,
  email_address TEXT,
  date_joined TEXT,
  date_left DATE
);
INSERT INTO Tutors VALUES
  (1, 'Zeno', 'Aldren', 'kira@example.org', '2021-04-18', '2024-01-16'),
  (2, 'Cleo', 'Elvik', 'ada@example.org', '2020-03-11', '2022-08-19'),
  (3, 'Tessa', 'Norvik', 'umar@example.org', '2024-03-15', '2020-03-01'),
  (4, 'Wim', 'Hollin', 'zeno@example.org', '2019-01-01', '2020-08-18'),
  (5, 'Kira', 'Brisk', 'mina@example.org', '2024-10-23', '2021-11-03'),
  (6, 'Umar', 'Varga', 'priya@example.org', '2021-01-02', '2021-04-28'),
  (7, 'Jonas', 'Tarn', 'sami@example.org', '2020-01-25', NULL),
  (8, 'Quinn', 'Kestrin', 'quinn@example.org', '2025-12-25', '2024-01-28');

CREATE TABLE Addresses (
  address_id INTEGER PRIMARY KEY,
  line_1 TEXT,
  line_2 TEXT,
  town TEXT,
  zip TEXT
);
INSERT INTO Addresses VALUES
  (1, '52 Hollin Lane', 'Rear', 'Dayton', 'Z48'),
  (2, '66 Jarrow Lane', 'Flat 2', 'Leeds', 'Z26'),
  (3, '150 Wexler Lane', 'Rear', 'Denver', 'Z81'),
  (4, '24 Dunmoor Street', 'Flat 1', 'Dayton', 'Z75'),
  (5, '80 Lomax Road', 'Rear', 'Dayton', 'Z59'),
  (6, '17 Corvale Lane', 'Flat 1', 'Cork', 'Z35');

CREATE TABLE Learners (
  learner_id INTEGER PRIMARY KEY,
  forename TEXT,
  surname TEXT,
  home_address_id INTEGER,
  work_address_id INTEGER,
  date_registered DATE,
  mobile TEXT,
  FOREIGN KEY (home_address_id) REFERENCES Addresses (address_id),
  FOREIGN KEY (work_address_id) REFERENCES Addresses (address_id)
);
INSERT INTO Learners VALUES
  (1, 'Cleo', 'Jarrow', 1, 5, '2025-01-14', '555-0158'),
  (2, 'Ines', 'Brisk', 1, 5, '2022-10-10', '555-0127'),
  (3, 'Tessa', 'Farrowe', 2, 2, '2020-07-23', '555-0166'),
  (4, 'Noor', 'Rudd', 2, 3, '2023-03-01', '555-0113'),
  (5, 'Sami', 'Kestrin', 4, 2, '2022-02-21', '555-0122'),
  (6, 'Lars', 'Quarrie', 1, 2, '2022-06-12', '555-0191'),
  (7, 'Bram', 'Tarn', 5, 3, '2025-04-05', '555-0114');

CREATE TABLE Workshops (
  workshop_id INTEGER PRIMARY KEY,
  workshop_name TEXT,
  workshop_description TEXT,
  led_by INTEGER,
  fee INTEGER,
  FOREIGN KEY (led_by) REFERENCES Tutors (tutor_id)
);
INSERT INTO Workshops VALUES
  (1, 'Welding', 'metal basics', 7, 209),
  (2, 'Baking', 'pen work', 4, 284),
  (3, 'Pottery', 'clay basics', 1, 232),
  (4, 'Bookbinding', 'sewn books', 7, 186),
  (5, 'Calligraphy', 'bread', 5, 61);

CREATE TABLE Bookings (
  booking_id INTEGER PRIMARY KEY,
  learner_id INTEGER,
  workshop_id INTEGER,
  term TEXT,
  completed_yn TEXT,
  FOREIGN KEY (learner_id) REFERENCES Learners (learner_id),
  FOREIGN KEY (workshop_id) REFERENCES Workshops (workshop_id)
);
INSERT INTO Bookings VALUES
  (1, 2, 2, 'summer', 'N'),
  (2, 2, 3, 'spring', 'Y'),
  (3, 3, 1, 'spring', 'Y'),
  (4, 5, 4, 'summer', 'Y'),
  (5, 1, 3, 'summer', 'N'),
  (6, 4, 4, 'autumn', 'N'),
  (7, 2, 3, 'autumn', 'Y');
