CREATE TABLE manufacturers (
  manufacturer_id INTEGER PRIMARY KEY,
  name TEXT,
  hq_country TEXT,
  founded INTEGER
);
INSERT INTO manufacturers VALUES
  (1, 'Zentron', 'Japan', 1978),
  (2, 'Pixelworks', 'Japan', 1991),
  (3, 'Kobo Amusement', 'Taiwan', 1968),
  (4, 'Starlite', 'Taiwan', 1965),
  (5, 'Redline', 'Spain', 1973),
  (6, 'Gamma Coin', 'Spain', 1979);

CREATE TABLE boards (
  board_id INTEGER PRIMARY KEY,
  name TEXT,
  manufacturer_id INTEGER REFERENCES manufacturers(manufacturer_id),
  cpu_mhz INTEGER,
  ram_kb INTEGER
);
INSERT INTO boards VALUES
  (1, 'ZX Alpha', 5, 19, 1295),
  (2, 'System K', 6, 30, 3803),
  (3, 'Nova 16', 1, 32, 3110),
  (4, 'Triton', 4, 48, 2822),
  (5, 'MegaBus', 1, 9, 3475),
  (6, 'Cobalt', 1, 35, 1487),
  (7, 'Vector One', 2, 38, 1895),
  (8, 'Hydra', 3, 46, 702);

CREATE TABLE genres (
  genre_id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO genres VALUES
  (1, 'Shooter'),
  (2, 'Racing'),
  (3, 'Maze'),
  (4, 'Fighting'),
  (5, 'Platform'),
  (6, 'Rhythm');

CREATE TABLE games (
  game_id INTEGER PRIMARY KEY,
  title TEXT,
  board_id INTEGER REFERENCES boards(board_id),
  genre_id INTEGER REFERENCES genres(genre_id),
  release_year INTEGER,
  max_players INTEGER,
  rom_bytes INTEGER
);
INSERT INTO games VALUES
  (1, 'Moon Raider', 7, 1, 2002, 4, 8104110),
  (2, 'Turbo Alley', 4, 6, 1980, 3, 7794790),
  (3, 'Ghost Grid', 5, 4, 1982, 3, 6993821),
  (4, 'Iron Fist Inn', 5, 1, 1993, 3, 444436),
  (5, 'Hop Frog', 4, 2, 1989, 2, 1335598),
  (6, 'Beat Tower', 1, 5, 1996, 4, 3358445),
  (7, 'Laser Reef', 2, 1, 1978, 1, 8399217),
  (8, 'Dune Rally', 3, 3, 1994, 1, 6192485),
  (9, 'Crypt Run', 6, 5, 1980, 4, 4928677),
  (10, 'Sky Pirates', 6, 5, 1980, 4, 6679598),
  (11, 'Jelly Jump', 7, 1, 1987, 4, 7025845);

CREATE TABLE zones (
  zone_id INTEGER PRIMARY KEY,
  name TEXT,
  floor_no INTEGER
);
INSERT INTO zones VALUES
  (1, 'Basement', 1),
  (2, 'Mezzanine', 3),
  (3, 'Neon Hall', 0),
  (4, 'Lobby', 0),
  (5, 'Annex', 2),
  (6, 'Loft', 1);

CREATE TABLE cabinets (
  cabinet_id INTEGER PRIMARY KEY,
  serial_no TEXT,
  game_id INTEGER REFERENCES games(game_id),
  zone_id INTEGER REFERENCES zones(zone_id),
  style TEXT,
  weight_kg INTEGER,
  working BOOLEAN,
  purchase_price INTEGER
);
INSERT INTO cabinets VALUES
  (1, 'CA-101', 4, 4, 'cocktail', 296, 0, 3234),
  (2, 'CA-102', 9, 6, 'upright', 269, 1, 1502),
  (3, 'CA-103', 9, 5, 'upright', 193, 1, 5407),
  (4, 'CA-104', 8, 1, 'cocktail', 283, 1, 3340),
  (5, 'CA-105', 3, 3, 'cocktail', 278, 0, 1928),
  (6, 'CA-106', 7, 2, 'cocktail', 311, 1, 1456),
  (7, 'CA-107', 5, 2, 'upright', 307, 0, 502),
  (8, 'CA-108', 10, 1, 'cockpit', 63, 0, 3739),
  (9, 'CA-109', 1, 6, 'cocktail', 178, 0, 2645),
  (10, 'CA-110', 6, 3, 'cocktail', 183, 0, 1012),
  (11, 'CA-111', 4, 5, 'cocktail', 123, 1, 2264),
  (12, 'CA-112', 6, 2, 'cocktail', 127, 0, 2949),
  (13, 'CA-113', 2, 2, 'cockpit', 270, 1, 4129),
  (14, 'CA-114', 10, 4, 'cockpit', 281, 0, 4757),
  (15, 'CA-115', 1, 4, 'cockpit', 284, 1, 4578),
  (16, 'CA-116', 8, 2, 'upright', 124, 0, 5697),
  (17, 'CA-117', 3, 4, 'cockpit', 210, 1, 2422),
  (18, 'CA-118', 10, 6, 'cockpit', 267, 1, 4139),
  (19, 'CA-119', 7, 1, 'cockpit', 304, 1, 4861),
  (20, 'CA-120', 2, 5, 'cockpit', 257, 0, 5839);

CREATE TABLE players (
  player_id INTEGER PRIMARY KEY,
  nickname TEXT,
  age INTEGER,
  home_town TEXT
);
INSERT INTO players VALUES
  (1, 'Ace', 28, 'Luton'),
  (2, 'Blip', 10, 'Derby'),
  (3, 'Mothra', 34, 'Derby'),
  (4, 'Zed', 17, 'Perth'),
  (5, 'Kiwi', 40, 'Derby'),
  (6, 'Noodle', 56, 'Luton'),
  (7, 'Vex', 61, 'Derby'),
  (8, 'Juno', 52, 'Perth');

CREATE TABLE sessions (
  session_id INTEGER PRIMARY KEY,
  cabinet_id INTEGER REFERENCES cabinets(cabinet_id),
  player_id INTEGER REFERENCES players(player_id),
  started_at DATETIME,
  length_seconds INTEGER,
  score INTEGER,
  tokens INTEGER
);
INSERT INTO sessions VALUES
  (1, 5, 5, '2023-04-04 10:48:00', 1714, 862946, 9),
  (2, 15, 3, '2024-11-12 11:09:00', 2336, 342387, 3),
  (3, 17, 4, '2024-12-20 18:53:00', 2009, 310101, 1),
  (4, 8, 3, '2025-04-02 13:36:00', 1480, 572029, 2),
  (5, 3, 2, '2025-04-08 16:15:00', 2205, 713351, 3),
  (6, 9, 7, '2024-03-28 16:13:00', 2070, 897814, 11),
  (7, 5, 4, '2022-03-05 08:13:00', 2178, 306670, 12),
  (8, 14, 3, '2024-10-03 21:32:00', 910, 440230, 11),
  (9, 13, 3, '2024-06-29 16:45:00', 2160, 176085, 3),
  (10, 18, 1, '2024-03-16 09:24:00', 256, 302788, 4),
  (11, 19, 1, '2022-08-13 20:55:00', 2040, 854780, 8),
  (12, 6, 7, '2025-02-27 21:29:00', 254, 91218, 10),
  (13, 7, 6, '2024-09-25 13:35:00', 1306, 52578, 6),
  (14, 4, 5, '2024-05-04 13:04:00', 1599, 110292, 8),
  (15, 10, 1, '2024-09-17 13:27:00', 1397, 152630, 4),
  (16, 1, 4, '2024-08-04 21:15:00', 91, 163989, 6),
  (17, 2, 4, '2024-05-20 07:12:00', 1229, 666102, 11),
  (18, 11, 5, '2024-03-30 11:58:00', 922, 434721, 7),
  (19, 12, 4, '2023-04-22 16:13:00', 953, 151863, 2),
  (20, 16, 1, '2023-05-31 08:41:00', 1216, 130986, 7);
