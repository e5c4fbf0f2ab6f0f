CREATE TABLE repositories (
  repo_id INTEGER PRIMARY KEY,
  name TEXT,
  town TEXT
);
INSERT INTO repositories VALUES
  (1, 'Abbey Library', 'Melk'),
  (2, 'Cathedral Chapter', 'Ghent'),
  (3, 'Town Archive', 'Durham'),
  (4, 'Ducal Library', 'Melk'),
  (5, 'College Hall', 'Melk'),
  (6, 'Guild House', 'Durham');

CREATE TABLE fonds (
  fonds_id INTEGER PRIMARY KEY,
  name TEXT,
  repo_id INTEGER REFERENCES repositories(repo_id)
);
INSERT INTO fonds VALUES
  (1, 'Bishops Bequest', 5),
  (2, 'Merchant Papers', 3),
  (3, 'Choir Books', 4),
  (4, 'Herbals', 6),
  (5, 'Charters', 6),
  (6, 'Sea Logs', 3),
  (7, 'Sermons', 2),
  (8, 'Star Tables', 1);

CREATE TABLE scripts (
  script_id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO scripts VALUES
  (1, 'Uncial'),
  (2, 'Gothic'),
  (3, 'Caroline'),
  (4, 'Humanist'),
  (5, 'Secretary'),
  (6, 'Insular');

CREATE TABLE languages (
  lang_id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO languages VALUES
  (1, 'Latin'),
  (2, 'Greek'),
  (3, 'Dutch'),
  (4, 'Hebrew'),
  (5, 'Occitan'),
  (6, 'Old English');

CREATE TABLE manuscripts (
  ms_id INTEGER PRIMARY KEY,
  title TEXT,
  shelfmark TEXT,
  fonds_id INTEGER REFERENCES fonds(fonds_id),
  script_id INTEGER REFERENCES scripts(script_id),
  lang_id INTEGER REFERENCES languages(lang_id),
  year_copied INTEGER,
  folios INTEGER,
  height_mm INTEGER,
  support TEXT,
  illuminated BOOLEAN,
  scanned_on DATE
);
INSERT INTO manuscripts VALUES
  (1, 'Red Psalter', 'MA-101', 2, 6, 6, 1286, 300, 482, 'parchment', 1, '2024-09-01'),
  (2, 'Book of Tides', 'MA-102', 5, 4, 1, 1182, 378, 296, 'parchment', 0, '2023-02-06'),
  (3, 'Little Herbal', 'MA-103', 4, 2, 6, 1416, 195, 545, 'parchment', 1, NULL),
  (4, 'Wool Ledger', 'MA-104', 2, 1, 5, 1231, 342, 186, 'parchment', 1, '2025-06-12'),
  (5, 'Winter Antiphonal', 'MA-105', 7, 5, 4, 987, 183, 141, 'paper', 0, '2025-03-08'),
  (6, 'Kings Grant', 'MA-106', 3, 4, 5, 1598, 298, 420, 'parchment', 1, '2025-05-12'),
  (7, 'Lenten Homilies', 'MA-107', 1, 3, 3, 1594, 131, 230, 'paper', 1, NULL),
  (8, 'Moon Tables', 'MA-108', 6, 1, 3, 1060, 275, 150, 'paper', 0, '2025-04-20'),
  (9, 'Pilgrim Guide', 'MA-109', 2, 3, 2, 1432, 382, 536, 'parchment', 0, '2025-02-09'),
  (10, 'Bestiary', 'MA-110', 5, 3, 2, 802, 265, 388, 'paper', 1, '2022-06-05'),
  (11, 'Salt Accounts', 'MA-111', 5, 4, 2, 827, 85, 463, 'parchment', 0, NULL);

CREATE TABLE readers (
  reader_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  affiliation TEXT,
  status TEXT
);
INSERT INTO readers VALUES
  (1, 'Agnes', 'Holt', 'Toronto', 'student'),
  (2, 'Bruno', 'Weiss', 'Toronto', 'faculty'),
  (3, 'Chiara', 'Neri', NULL, 'student'),
  (4, 'David', 'Amar', 'Bologna', 'student'),
  (5, 'Eun', 'Cho', 'Bologna', 'faculty'),
  (6, 'Femi', 'Ade', 'Leiden', 'independent'),
  (7, 'Greta', 'Lind', NULL, 'faculty');

CREATE TABLE consultations (
  consult_id INTEGER PRIMARY KEY,
  ms_id INTEGER REFERENCES manuscripts(ms_id),
  reader_id INTEGER REFERENCES readers(reader_id),
  requested_at DATETIME,
  delivered_at DATETIME,
  minutes_used INTEGER,
  photos_taken INTEGER
);
INSERT INTO consultations VALUES
  (1, 1, 3, '2025-03-15 11:22:00', '2025-03-15 11:46:00', 90, 66),
  (2, 2, 3, '2025-03-05 10:15:00', '2025-03-05 10:48:00', 81, 144),
  (3, 2, 1, '2023-11-22 20:44:00', '2023-11-22 21:46:00', 278, 65),
  (4, 8, 6, '2023-05-08 07:42:00', '2023-05-08 07:46:00', 227, 169),
  (5, 10, 6, '2025-05-02 09:57:00', '2025-05-02 10:27:00', 137, 51),
  (6, 4, 7, '2024-02-09 20:34:00', '2024-02-09 21:46:00', 127, 42),
  (7, 3, 4, '2023-03-26 20:56:00', '2023-03-26 21:34:00', 343, 80),
  (8, 1, 4, '2024-02-29 11:50:00', '2024-02-29 12:07:00', 103, 147),
  (9, 6, 1, '2025-06-17 12:51:00', '2025-06-17 13:46:00', 379, 89),
  (10, 5, 3, '2025-04-27 15:04:00', '2025-04-27 15:11:00', 41, 54),
  (11, 2, 7, '2023-05-09 07:31:00', '2023-05-09 07:37:00', 142, 20),
  (12, 4, 1, '2025-05-12 21:04:00', '2025-05-12 22:24:00', 38, 86),
  (13, 4, 3, '2024-02-16 09:11:00', '2024-02-16 10:15:00', 127, 162),
  (14, 7, 6, '2024-01-02 16:38:00', '2024-01-02 17:09:00', 414, 41),
  (15, 7, 5, '2023-05-19 19:20:00', '2023-05-19 19:33:00', 139, 102),
  (16, 9, 4, '2024-09-01 07:24:00', '2024-09-01 07:50:00', 415, 177),
  (17, 10, 1, '2024-12-10 09:09:00', '2024-12-10 09:40:00', 398, 173),
  (18, 5, 2, '2025-02-07 15:41:00', '2025-02-07 16:25:00', 280, 59),
  (19, 9, 2, '2024-06-28 10:58:00', '2024-06-28 11:06:00', 151, 149),
  (20, 2, 4, '2025-06-06 21:25:00', '2025-06-06 21:58:00', 42, 60);
