CREATE TABLE studios (
  studio_id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT
);
INSERT INTO studios VALUES
  (1, 'Ironbark', 'Sweden'),
  (2, 'Tiny Anvil', 'Chile'),
  (3, 'Northlight', 'Chile'),
  (4, 'Pocket Whale', 'Sweden'),
  (5, 'Grey Goose', 'Poland'),
  (6, 'Lumen', 'Sweden');

CREATE TABLE games (
  game_id INTEGER PRIMARY KEY,
  title TEXT,
  studio_id INTEGER REFERENCES studios(studio_id),
  release_year INTEGER,
  price_usd REAL
);
INSERT INTO games VALUES
  (1, 'Farmstead', 5, 2018, 48.58),
  (2, 'Void Miner', 6, 2024, 16.38),
  (3, 'Castle Keep', 3, 2013, 13.13),
  (4, 'Rail Baron', 4, 2018, 59.09),
  (5, 'Deep Woods', 4, 2020, 40.75),
  (6, 'Sky Port', 1, 2019, 27.12),
  (7, 'Tank Town', 2, 2011, 5.21);

CREATE TABLE categories (
  category_id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO categories VALUES
  (1, 'Maps'),
  (2, 'Textures'),
  (3, 'Audio'),
  (4, 'Gameplay'),
  (5, 'Vehicles'),
  (6, 'Interface');

CREATE TABLE licenses (
  license_id INTEGER PRIMARY KEY,
  name TEXT,
  allows_commercial BOOLEAN
);
INSERT INTO licenses VALUES
  (1, 'MIT', 0),
  (2, 'GPL', 1),
  (3, 'Apache', 1),
  (4, 'Proprietary', 1),
  (5, 'Unlicense', 1),
  (6, 'Zlib', 0);

CREATE TABLE authors (
  author_id INTEGER PRIMARY KEY,
  username TEXT,
  country TEXT,
  verified BOOLEAN,
  signup_date DATE
);
INSERT INTO authors VALUES
  (1, 'modzilla', 'Canada', 1, '2022-10-21'),
  (2, 'pixelpam', 'Spain', 0, '2024-06-19'),
  (3, 'grumpycat', 'Spain', 1, '2024-10-22'),
  (4, 'nullptr', 'Korea', 1, '2023-09-22'),
  (5, 'hexwitch', 'Canada', 1, '2024-02-25'),
  (6, 'turnip', 'Spain', 1, '2025-04-18'),
  (7, 'daveo', 'Korea', 1, '2024-07-01'),
  (8, 'snowfox', 'Canada', 0, '2024-02-09');

CREATE TABLE mods (
  mod_id INTEGER PRIMARY KEY,
  name TEXT,
  game_id INTEGER REFERENCES games(game_id),
  category_id INTEGER REFERENCES categories(category_id),
  license_id INTEGER REFERENCES licenses(license_id),
  author_id INTEGER REFERENCES authors(author_id),
  rating REAL,
  subscribers INTEGER
);
INSERT INTO mods VALUES
  (1, 'Better Barns', 1, 4, 4, 7, 4.0, 3873),
  (2, 'HD Rocks', 7, 5, 2, 2, 4.3, 69888),
  (3, 'Real Rain', 5, 2, 3, 2, NULL, 75672),
  (4, 'Fast Travel', 1, 5, 3, 1, 1.5, 21914),
  (5, 'Steam Pack', 3, 3, 5, 5, 3.2, 412),
  (6, 'Mini Map', 6, 1, 6, 3, 3.4, 85642),
  (7, 'Night Sky', 2, 5, 5, 6, NULL, 47420),
  (8, 'Hard Mode', 5, 6, 6, 1, 3.1, 35190),
  (9, 'Big Island', 4, 6, 4, 4, 2.5, 36646),
  (10, 'Clean HUD', 7, 6, 5, 1, 4.5, 48378),
  (11, 'Old Tractors', 6, 1, 1, 7, NULL, 42282),
  (12, 'Bird Songs', 4, 3, 6, 6, 2.8, 80694);

CREATE TABLE releases (
  release_id INTEGER PRIMARY KEY,
  version_tag TEXT,
  mod_id INTEGER REFERENCES mods(mod_id),
  uploaded_at DATETIME,
  size_bytes INTEGER,
  downloads INTEGER,
  channel TEXT,
  bug_reports INTEGER
);
INSERT INTO releases VALUES
  (1, 'RE-101', 10, '2023-07-28 18:10:00', 672663710, 213441, 'alpha', 17),
  (2, 'RE-102', 5, '2023-07-15 13:20:00', 1948110206, 249613, 'beta', 5),
  (3, 'RE-103', 1, '2024-09-02 10:58:00', 2395980865, 216968, 'alpha', 35),
  (4, 'RE-104', 9, '2025-03-18 17:42:00', 1713585028, 133854, 'alpha', 6),
  (5, 'RE-105', 9, '2025-04-14 21:15:00', 1435166743, 93225, 'beta', 12),
  (6, 'RE-106', 2, '2023-09-10 08:07:00', 2270212319, 239710, 'beta', 28),
  (7, 'RE-107', 6, '2024-04-24 13:10:00', 2016158464, 12635, 'stable', 27),
  (8, 'RE-108', 8, '2025-04-13 16:56:00', 503235346, 169211, 'alpha', 36),
  (9, 'RE-109', 4, '2022-10-30 17:25:00', 1975645574, 146264, 'stable', 26),
  (10, 'RE-110', 11, '2022-05-15 09:39:00', 193003412, 248707, 'alpha', 38),
  (11, 'RE-111', 5, '2023-07-27 13:13:00', 1115776938, 43897, 'stable', 26),
  (12, 'RE-112', 7, '2022-08-20 15:02:00', 2105635512, 147312, 'stable', 36),
  (13, 'RE-113', 11, '2023-10-15 08:57:00', 2204590687, 68903, 'alpha', 23),
  (14, 'RE-114', 10, '2022-12-16 10:11:00', 1356754788, 144053, 'stable', 26),
  (15, 'RE-115', 2, '2025-06-02 14:04:00', 1459599806, 64802, 'alpha', 8),
  (16, 'RE-116', 5, '2025-03-17 13:17:00', 1790343739, 84148, 'beta', 35),
  (17, 'RE-117', 9, '2025-04-10 09:19:00', 2050758148, 246308, 'beta', 33),
  (18, 'RE-118', 3, '2023-03-26 12:34:00', 794621185, 119418, 'alpha', 17),
  (19, 'RE-119', 10, '2023-02-13 15:11:00', 871399114, 43045, 'alpha', 38),
  (20, 'RE-120', 8, '2024-08-20 15:46:00', 774506243, 102725, 'beta', 24);
