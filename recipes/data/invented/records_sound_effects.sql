CREATE TABLE label (
  id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT
);
INSERT INTO label VALUES
  (1, 'Boom Box', 'Canada'),
  (2, 'Field Notes', 'Kenya'),
  (3, 'Quiet Planet', 'Kenya'),
  (4, 'Foley Barn', 'Canada'),
  (5, 'Zap Lab', 'Iceland'),
  (6, 'Big Room', 'Iceland');

CREATE TABLE pack (
  id INTEGER PRIMARY KEY,
  name TEXT,
  label_id INTEGER REFERENCES label(id),
  released_on DATE,
  price REAL
);
INSERT INTO pack VALUES
  (1, 'City Nights', 6, '2022-10-31', 36.4),
  (2, 'Storms', 6, '2023-02-08', 120.28),
  (3, 'Kitchen', 3, '2025-06-17', 114.33),
  (4, 'Engines', 5, '2024-11-28', 187.72),
  (5, 'Creatures', 2, '2024-07-14', 176.04),
  (6, 'Sci Fi Doors', 1, '2024-12-29', 62.54),
  (7, 'Forest Dawn', 2, '2024-07-20', 22.77),
  (8, 'Crowds', 4, '2025-05-11', 163.75);

CREATE TABLE category (
  id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO category VALUES
  (1, 'Ambience'),
  (2, 'Impact'),
  (3, 'Weather'),
  (4, 'Vehicle'),
  (5, 'Animal'),
  (6, 'Voice');

CREATE TABLE file_format (
  id INTEGER PRIMARY KEY,
  name TEXT,
  lossless BOOLEAN
);
INSERT INTO file_format VALUES
  (1, 'WAV', 1),
  (2, 'FLAC', 1),
  (3, 'OGG', 0),
  (4, 'AIFF', 0),
  (5, 'MP3', 0),
  (6, 'Opus', 1);

CREATE TABLE sound (
  id INTEGER PRIMARY KEY,
  name TEXT,
  pack_id INTEGER REFERENCES pack(id),
  category_id INTEGER REFERENCES category(id),
  format_id INTEGER REFERENCES file_format(id),
  milliseconds INTEGER,
  bytes INTEGER,
  sample_rate_hz INTEGER,
  loopable BOOLEAN,
  recordist TEXT
);
INSERT INTO sound VALUES
  (1, 'Distant Siren', 4, 2, 5, 269538, 24863147, 31687, 1, 'Joe Kamau'),
  (2, 'Thunder Crack', 3, 3, 5, 222851, 7055028, 73925, 0, 'Joe Kamau'),
  (3, 'Pan Sizzle', 1, 3, 1, 405658, 87333030, 37375, 1, NULL),
  (4, 'Diesel Idle', 6, 1, 4, 249304, 101655306, 58299, 1, 'Lu Wei'),
  (5, 'Low Growl', 1, 1, 6, 216417, 73565260, 59307, 0, 'Ida Ness'),
  (6, 'Airlock', 4, 6, 1, 183880, 96613199, 84274, 0, 'Lu Wei'),
  (7, 'Blackbird', 2, 4, 4, 277051, 14144261, 91933, 0, NULL),
  (8, 'Stadium Roar', 6, 6, 2, 380023, 45751970, 87348, 0, 'Ida Ness'),
  (9, 'Glass Smash', 6, 3, 1, 305744, 93676472, 93177, 0, 'Ida Ness'),
  (10, 'Rain on Tin', 7, 5, 6, 164598, 50251414, 53115, 0, 'Joe Kamau'),
  (11, 'Tyre Squeal', 7, 4, 3, 397515, 22751012, 48870, 1, NULL),
  (12, 'Whisper', 5, 2, 3, 76955, 57112688, 39019, 0, 'Joe Kamau'),
  (13, 'Gate Creak', 6, 4, 1, 310027, 73767054, 56172, 0, 'Ida Ness');

CREATE TABLE account (
  id INTEGER PRIMARY KEY,
  name TEXT,
  plan TEXT,
  country TEXT,
  created_on DATE
);
INSERT INTO account VALUES
  (1, 'Pixel Pond', 'indie', 'Spain', '2023-05-20'),
  (2, 'Red Reel', 'free', 'India', '2025-01-18'),
  (3, 'Ana Films', 'indie', 'Canada', '2025-01-11'),
  (4, 'Podhouse', 'studio', 'Canada', '2024-07-21'),
  (5, 'Gamejam Co', 'studio', 'India', '2024-01-06'),
  (6, 'Stage Left', 'free', 'Canada', '2023-03-28'),
  (7, 'Blip TV', 'free', 'Spain', '2024-03-05');

CREATE TABLE download (
  id INTEGER PRIMARY KEY,
  sound_id INTEGER REFERENCES sound(id),
  account_id INTEGER REFERENCES account(id),
  downloaded_at DATETIME,
  credits INTEGER
);
INSERT INTO download VALUES
  (1, 4, 7, '2022-11-29 15:44:00', 9),
  (2, 1, 3, '2024-02-04 13:39:00', 20),
  (3, 5, 3, '2025-02-20 18:19:00', 6),
  (4, 11, 7, '2025-02-18 14:19:00', 8),
  (5, 9, 2, '2023-04-23 15:21:00', 18),
  (6, 2, 1, '2024-01-07 14:03:00', 16),
  (7, 10, 7, '2024-02-24 13:10:00', 7),
  (8, 5, 4, '2025-03-14 17:44:00', 10),
  (9, 7, 2, '2023-09-08 20:26:00', 19),
  (10, 9, 2, '2025-01-21 11:10:00', 14),
  (11, 9, 6, '2022-08-02 13:35:00', 13),
  (12, 3, 3, '2024-03-19 07:38:00', 7),
  (13, 12, 6, '2023-11-10 11:09:00', 18),
  (14, 8, 1, '2022-06-01 12:03:00', 10),
  (15, 8, 6, '2022-06-15 17:14:00', 2),
  (16, 6, 2, '2024-11-05 18:01:00', 14),
  (17, 12, 7, '2024-11-14 08:09:00', 6),
  (18, 3, 5, '2023-12-03 17:54:00', 4),
  (19, 11, 4, '2023-11-23 17:29:00', 1),
  (20, 10, 4, '2024-02-25 16:04:00', 12);
