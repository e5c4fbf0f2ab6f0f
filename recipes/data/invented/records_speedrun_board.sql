CREATE TABLE franchise (
  franchise_id INTEGER PRIMARY KEY,
  name TEXT,
  owner TEXT
);
INSERT INTO franchise VALUES
  (1, 'Moss Knight', 'Umi Soft'),
  (2, 'Turbo Snail', 'Umi Soft'),
  (3, 'Star Courier', 'Bitforge'),
  (4, 'Dungeon Chef', 'Bitforge'),
  (5, 'Pogo', 'Redcap'),
  (6, 'Ghost Town', 'Bitforge');

CREATE TABLE game (
  game_id INTEGER PRIMARY KEY,
  title TEXT,
  franchise_id INTEGER REFERENCES franchise(franchise_id),
  released INTEGER
);
INSERT INTO game VALUES
  (1, 'Moss Knight II', 6, 2009),
  (2, 'Snail Rally', 5, 1998),
  (3, 'Courier Zero', 2, 2005),
  (4, 'Chef Deluxe', 1, 2022),
  (5, 'Pogo World', 3, 2012),
  (6, 'Ghost Town DX', 1, 2007),
  (7, 'Root and Ruin', 4, 1992),
  (8, 'Last Parcel', 5, 2018);

CREATE TABLE run_category (
  category_id INTEGER PRIMARY KEY,
  name TEXT,
  game_id INTEGER REFERENCES game(game_id),
  is_official BOOLEAN
);
INSERT INTO run_category VALUES
  (1, 'Any Percent', 7, 0),
  (2, 'All Bosses', 3, 1),
  (3, 'Glitchless', 5, 1),
  (4, 'Low Level', 6, 1),
  (5, 'Full Clear', 6, 1),
  (6, 'Blindfolded', 2, 0),
  (7, 'No Damage', 4, 1),
  (8, 'Pacifist', 1, 0),
  (9, 'Coop', 7, 1),
  (10, 'New Game Plus', 1, 1);

CREATE TABLE platform (
  platform_id INTEGER PRIMARY KEY,
  name TEXT,
  fps INTEGER
);
INSERT INTO platform VALUES
  (1, 'PC', 81),
  (2, 'Handheld', 73),
  (3, 'Console', 77),
  (4, 'Emulator', 141),
  (5, 'Arcade', 31),
  (6, 'Mobile', 85);

CREATE TABLE team (
  team_id INTEGER PRIMARY KEY,
  name TEXT,
  region TEXT
);
INSERT INTO team VALUES
  (1, 'Frame Perfect', 'Asia'),
  (2, 'Clip Club', 'Asia'),
  (3, 'Reset Gang', 'Americas'),
  (4, 'Gold Split', 'Europe'),
  (5, 'Lag Lords', 'Asia'),
  (6, 'Warp Zone', 'Asia');

CREATE TABLE runner (
  runner_id INTEGER PRIMARY KEY,
  alias TEXT,
  team_id INTEGER REFERENCES team(team_id),
  country TEXT,
  followers INTEGER
);
INSERT INTO runner VALUES
  (1, 'zoomer', 6, 'Mexico', 59732),
  (2, 'Kestrel', 6, 'Chile', 2402),
  (3, 'wrongwarp', 4, 'Finland', 87235),
  (4, 'MintTea', 2, 'Finland', 25199),
  (5, 'bonk', 2, 'Mexico', 69688),
  (6, 'Sable', 3, 'Japan', 49335),
  (7, 'pb_pls', 5, 'Japan', 49146),
  (8, 'Yuzu', 1, 'Chile', 51780),
  (9, 'Orca', 3, 'Mexico', 62807);

CREATE TABLE run (
  run_id INTEGER PRIMARY KEY,
  category_id INTEGER REFERENCES run_category(category_id),
  runner_id INTEGER REFERENCES runner(runner_id),
  platform_id INTEGER REFERENCES platform(platform_id),
  time_ms INTEGER,
  deaths INTEGER,
  submitted_on DATE,
  verified_on DATE,
  video_views INTEGER
);
INSERT INTO run VALUES
  (1, 6, 8, 6, 6876559, 1, '2024-09-21', '2024-10-04', 180599),
  (2, 1, 3, 2, 7111698, 12, '2024-08-29', '2024-09-09', 149295),
  (3, 3, 7, 4, 11998209, 27, '2025-05-22', NULL, 69031),
  (4, 1, 4, 2, 12643057, 28, '2022-11-24', '2022-11-29', 146026),
  (5, 7, 1, 3, 2349727, 13, '2023-11-24', '2023-12-06', 121371),
  (6, 9, 3, 5, 11425829, 8, '2024-02-14', '2024-02-21', 45246),
  (7, 4, 2, 1, 13139419, 25, '2024-11-29', NULL, 132805),
  (8, 6, 5, 5, 800632, 20, '2023-05-14', '2023-05-22', 190701),
  (9, 5, 5, 1, 1447247, 7, '2024-03-05', '2024-03-20', 25914),
  (10, 2, 6, 6, 819949, 13, '2025-02-03', '2025-02-07', 41972),
  (11, 7, 6, 1, 3763656, 21, '2024-09-06', NULL, 174302),
  (12, 3, 6, 5, 2129571, 14, '2025-02-22', '2025-02-24', 112743),
  (13, 2, 7, 4, 4826840, 3, '2024-08-30', '2024-09-01', 66708),
  (14, 9, 2, 2, 9142408, 27, '2023-06-27', '2023-07-05', 30410),
  (15, 8, 6, 1, 8348835, 1, '2023-12-27', NULL, 66406),
  (16, 9, 6, 3, 13948541, 4, '2023-10-08', '2023-10-18', 157006),
  (17, 2, 1, 4, 8392091, 24, '2025-05-11', '2025-05-20', 114445),
  (18, 9, 2, 3, 12474069, 17, '2024-05-12', '2024-05-19', 98724),
  (19, 3, 1, 4, 13257209, 18, '2023-12-08', NULL, 173854),
  (20, 6, 3, 6, 7743827, 1, '2024-09-06', '2024-09-25', 159255);
