CREATE TABLE shows (
  show_id INTEGER PRIMARY KEY,
  title TEXT,
  genre TEXT,
  host TEXT,
  subscriber_count INTEGER
);
INSERT INTO shows VALUES
  (1, 'Night Desk', 'news', 'Noor Castell', 170422),
  (2, 'Deep Roots', 'history', 'Dev Holt', 122861),
  (3, 'Small Change', 'money', 'Noor Voss', 114417),
  (4, 'Loose Ends', 'news', 'Greta Nakata', 28158);

CREATE TABLE episodes (
  episode_id INTEGER PRIMARY KEY,
  show_id INTEGER REFERENCES shows(show_id),
  title TEXT,
  released DATE,
  length_min INTEGER,
  downloads INTEGER,
  explicit TEXT
);
INSERT INTO episodes VALUES
  (1, 2, 'Winter Markets', '2022-05-25', 110, 50234, 'N'),
  (2, 2, 'First Steps', '2023-10-24', 88, 51035, 'N'),
  (3, 1, 'Salt Roads', '2022-07-22', 58, 84833, 'Y'),
  (4, 2, 'Last Call', '2025-08-04', 87, 47265, 'N'),
  (5, 1, 'The Long Winter', '2025-01-21', 71, 49216, 'N'),
  (6, 2, 'First Steps', '2021-11-23', 18, 79537, 'Y'),
  (7, 1, 'Winter Markets', '2024-03-08', 41, 53435, 'Y'),
  (8, 3, 'Debt Traps', '2020-01-11', 88, 30784, 'N');

CREATE TABLE guests (
  guest_id INTEGER PRIMARY KEY,
  guest_name TEXT,
  profession TEXT
);
INSERT INTO guests VALUES
  (1, 'Lars Soler', 'economist'),
  (2, 'Edda Alder', 'chef'),
  (3, 'Cleo Eriks', 'author'),
  (4, 'Hugo Farrow', 'chef'),
  (5, 'Bram Rusk', 'economist');

CREATE TABLE appearances (
  episode_id INTEGER REFERENCES episodes(episode_id),
  guest_id INTEGER REFERENCES guests(guest_id),
  fee_paid INTEGER
);
INSERT INTO appearances VALUES
  (4, 2, 84),
  (5, 4, 182),
  (2, 4, 462),
  (6, 1, 842),
  (3, 3, 194),
  (2, 3, 737),
  (5, 3, 864),
  (2, 3, 14);
