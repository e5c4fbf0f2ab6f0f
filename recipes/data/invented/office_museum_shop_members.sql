CREATE TABLE membership_level (
  level_id INTEGER PRIMARY KEY,
  level_name TEXT,
  annual_fee INTEGER,
  guest_passes INTEGER
);
INSERT INTO membership_level VALUES
  (1, 'Patron', 550, 0),
  (2, 'Student', 589, 6),
  (3, 'Friend', 980, 3),
  (4, 'Benefactor', 692, 9);

CREATE TABLE supporter (
  supporter_id INTEGER PRIMARY KEY,
  full_name TEXT,
  level INTEGER REFERENCES membership_level(level_id),
  postcode TEXT,
  renewal_date DATE,
  newsletter TEXT
);
INSERT INTO supporter VALUES
  (1, 'Wen Nakata', 1, 'PT332', '2023-11-22', 'Y'),
  (2, 'Farid Moreau', 3, 'PT142', '2024-11-21', 'N'),
  (3, 'Lars Dunmore', 1, 'PK735', '2021-01-23', 'N'),
  (4, 'Ravi Lindt', 1, 'PX412', '2021-03-13', 'Y'),
  (5, 'Theo Dunmore', 1, 'PM956', '2024-06-03', 'Y'),
  (6, 'Theo Castell', 2, 'PX334', '2023-02-02', 'N'),
  (7, 'Yusuf Wray', 1, 'PK137', '2025-08-02', 'Y'),
  (8, 'Noor Dunmore', 3, 'PR811', '2020-08-28', 'N');

CREATE TABLE speaker (
  speaker_id INTEGER PRIMARY KEY,
  full_name TEXT,
  institution TEXT
);
INSERT INTO speaker VALUES
  (1, 'Uma Farrow', 'Royal Archive'),
  (2, 'Carla Gale', 'Field Institute'),
  (3, 'Hugo Dunmore', 'City College'),
  (4, 'Owen Rusk', 'Royal Archive'),
  (5, 'Yusuf Nakata', 'City College');

CREATE TABLE talk (
  talk_id INTEGER PRIMARY KEY,
  topic TEXT,
  given_by INTEGER REFERENCES speaker(speaker_id),
  talk_date DATE,
  seats INTEGER,
  price INTEGER
);
INSERT INTO talk VALUES
  (1, 'Early Maps', 2, '2022-08-21', 126, 8),
  (2, 'Lost Rivers', 2, '2025-04-27', 175, 25),
  (3, 'Glass Making', 1, '2023-11-22', 45, 4),
  (4, 'Roman Coins', 2, '2020-06-05', 147, 10),
  (5, 'Roman Roads', 1, '2023-04-13', 120, 5);

CREATE TABLE booking (
  booking_id INTEGER PRIMARY KEY,
  supporter INTEGER REFERENCES supporter(supporter_id),
  talk INTEGER REFERENCES talk(talk_id),
  no_tickets INTEGER,
  attended TEXT
);
INSERT INTO booking VALUES
  (1, 2, 3, 5, 'N'),
  (2, 1, 2, 5, 'Y'),
  (3, 4, 2, 1, 'N'),
  (4, 5, 2, 5, 'Y'),
  (5, 2, 2, 3, 'N'),
  (6, 7, 4, 2, 'N'),
  (7, 5, 4, 4, 'Y'),
  (8, 7, 4, 5, 'N');
