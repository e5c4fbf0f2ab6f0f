CREATE TABLE venues (
  venue_id INTEGER PRIMARY KEY,
  name TEXT,
  city TEXT,
  seats INTEGER
);
INSERT INTO venues VALUES
  (1, 'Corn Exchange', 'Derby', 3892),
  (2, 'Dockside Arena', 'London', 4539),
  (3, 'Little Vic', 'Bath', 615),
  (4, 'Assembly Rooms', 'York', 4122),
  (5, 'The Roundhall', 'Bristol', 4027),
  (6, 'Park Stage', 'Glasgow', 5832);

CREATE TABLE promoters (
  promoter_id INTEGER PRIMARY KEY,
  name TEXT,
  commission_pct INTEGER,
  phone TEXT
);
INSERT INTO promoters VALUES
  (1, 'Bright Nights Ltd', 6, '555-0176'),
  (2, 'Pinnacle Services', 5, '555-0166'),
  (3, 'Willow Group', 5, '555-0114'),
  (4, 'Vantage Brothers', 4, '555-0143'),
  (5, 'Juniper Supply', 15, '555-0196'),
  (6, 'Millbrook Works', 13, '555-0140'),
  (7, 'Quayside Supply', 13, '555-0180'),
  (8, 'Brightwater Partners', 16, '555-0159'),
  (9, 'Oakfield Works', 4, '555-0169'),
  (10, 'Harbour Services', 8, '555-0164'),
  (11, 'Thistle Works', 9, '555-0153'),
  (12, 'Redfern Brothers', 5, '555-0170'),
  (13, 'Cobalt Supply', 14, '555-0152'),
  (14, 'Dunmore Holdings', 9, '555-0195'),
  (15, 'Summit Services', 8, '555-0115');

CREATE TABLE shows (
  show_id INTEGER PRIMARY KEY,
  title TEXT,
  genre TEXT,
  venue_id INTEGER REFERENCES venues (venue_id),
  promoter_id INTEGER REFERENCES promoters (promoter_id),
  starts_at DATE,
  runtime_min INTEGER,
  age_limit INTEGER
);
INSERT INTO shows VALUES
  (1, 'Laugh Riot', 'dance', 4, 5, '2025-04-09', 61, 6),
  (2, 'Winter Circus', 'dance', 1, 5, '2025-03-11', 133, 1),
  (3, 'Macbeth Retold', 'comedy', 3, 14, '2025-04-04', 146, 3),
  (4, 'Magic at Midnight', 'comedy', 5, 5, '2025-05-30', 69, 5),
  (5, 'Ice Gala', 'theatre', 2, 12, '2025-08-07', 185, 7),
  (6, 'Poetry Slam', 'theatre', 1, 6, '2025-07-26', 72, 18),
  (7, 'Swan Song', 'family', 3, 3, '2025-02-06', 173, 4),
  (8, 'Science Live', 'dance', 5, 10, '2025-08-12', 146, 0),
  (9, 'Puppet Planet', 'comedy', 4, 3, '2025-01-13', 176, 11);

CREATE TABLE patrons (
  patron_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  email TEXT,
  city TEXT,
  is_member BOOLEAN,
  date_of_birth DATE
);
INSERT INTO patrons VALUES
  (1, 'Rita', 'Vance', 'rita8@mail.example', 'Derby', 1, '1985-10-10'),
  (2, 'Colm', 'Costa', 'colm9@example.com', 'London', 1, '1971-08-21'),
  (3, 'Nora', 'Moreau', 'nora9@example.org', 'Bath', 1, '1985-12-11'),
  (4, 'Umar', 'Novak', 'umar8@mail.example', 'Leeds', 0, '1974-09-23'),
  (5, 'Amir', 'Keane', 'amir72@example.org', 'Glasgow', 0, '1988-03-13'),
  (6, 'Bea', 'Mensah', 'bea92@example.com', 'Leeds', 1, '1995-12-29'),
  (7, 'Pia', 'Brandt', 'pia93@example.org', 'York', 0, '1992-02-03'),
  (8, 'Hana', 'Haddad', 'hana47@mail.example', 'Bristol', 0, '1971-10-18'),
  (9, 'Zane', 'Ueda', 'zane91@example.org', 'Leeds', 1, '1984-02-23'),
  (10, 'Ines', 'Iyer', 'ines95@example.com', 'Derby', 0, '1986-01-31');

CREATE TABLE bookings (
  booking_id INTEGER PRIMARY KEY,
  patron_id INTEGER REFERENCES patrons (patron_id),
  booked_at DATETIME,
  channel TEXT,
  booking_fee REAL,
  total_paid REAL
);
INSERT INTO bookings VALUES
  (1, 2, '2023-04-05 13:03:00', 'box office', 4.63, 38.64),
  (2, 7, '2025-05-01 10:57:00', 'phone', 0.17, 391.96),
  (3, 7, '2021-12-17 12:00:00', 'phone', 3.6, 109.39),
  (4, 3, '2025-06-04 08:06:00', 'box office', 2.62, 17.19),
  (5, 2, '2023-01-11 12:21:00', 'box office', 2.01, 288.03),
  (6, 7, '2025-03-30 12:55:00', 'box office', 5.84, 51.58),
  (7, 1, '2025-05-19 17:59:00', 'phone', 0.93, 168.1),
  (8, 1, '2025-03-14 12:24:00', 'phone', 5.1, 46.9),
  (9, 3, '2025-04-24 10:52:00', 'web', 5.64, 220.48),
  (10, 4, '2024-12-20 16:15:00', 'web', 3.84, 189.33),
  (11, 3, '2025-06-02 10:28:00', 'web', 0.86, 146.93),
  (12, 9, '2022-03-29 10:50:00', 'web', 1.31, 168.62),
  (13, 7, '2025-04-05 15:54:00', 'phone', 1.75, 200.4),
  (14, 6, '2025-06-14 09:01:00', 'box office', 4.98, 353.43),
  (15, 3, '2024-06-30 17:02:00', 'web', 4.03, 375.7),
  (16, 7, '2024-02-21 16:06:00', 'phone', 0.1, 306.65),
  (17, 6, '2024-07-22 15:42:00', 'phone', 5.14, 262.27),
  (18, 2, '2025-06-16 10:00:00', 'web', 1.36, 75.92),
  (19, 2, '2023-03-22 14:56:00', 'box office', 4.72, 137.78),
  (20, 8, '2024-09-24 13:05:00', 'box office', 1.07, 224.69);

CREATE TABLE tickets (
  ticket_id INTEGER PRIMARY KEY,
  booking_id INTEGER REFERENCES bookings (booking_id),
  show_id INTEGER REFERENCES shows (show_id),
  section TEXT,
  price REAL,
  concession TEXT,
  scanned BOOLEAN
);
INSERT INTO tickets VALUES
  (1, 3, 6, 'circle', 78.28, 'senior', 1),
  (2, 18, 3, 'circle', 80.82, 'senior', 0),
  (3, 6, 7, 'stalls', 100.4, 'student', 1),
  (4, 6, 4, 'balcony', 93.22, 'child', 0),
  (5, 17, 4, 'balcony', 79.56, 'child', 1),
  (6, 9, 2, 'balcony', 65.92, 'child', 1),
  (7, 13, 2, 'stalls', 41.09, 'student', 1),
  (8, 19, 8, 'stalls', 104.13, 'student', 0),
  (9, 5, 8, 'circle', 18.74, 'student', 1),
  (10, 10, 6, 'stalls', 42.75, 'student', 0),
  (11, 5, 4, 'stalls', 45.77, 'student', 0),
  (12, 9, 5, 'circle', 83.54, 'senior', 0),
  (13, 10, 8, 'balcony', 41.32, 'senior', 1),
  (14, 11, 6, 'circle', 84.06, 'senior', 0),
  (15, 6, 7, 'stalls', 109.53, 'senior', 1),
  (16, 7, 1, 'circle', 33.82, 'student', 1),
  (17, 11, 1, 'circle', 105.52, 'student', 1),
  (18, 3, 7, 'balcony', 65.25, 'child', 0),
  (19, 14, 6, 'stalls', 94.5, 'student', 0),
  (20, 2, 5, 'circle', 25.79, 'senior', 0);
