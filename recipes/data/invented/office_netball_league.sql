CREATE TABLE club (
  club_id INTEGER PRIMARY KEY,
  club_name TEXT,
  town TEXT,
  founded INTEGER,
  titles_won INTEGER
);
INSERT INTO club VALUES
  (1, 'Vipers', 'Oslo', 2001, 4),
  (2, 'Otters', 'Lyon', 1983, 7),
  (3, 'Herons', 'Perth', 1988, 10),
  (4, 'Comets', 'Perth', 1991, 3),
  (5, 'Lynx', 'Perth', 2012, 6);

CREATE TABLE player (
  player_id INTEGER PRIMARY KEY,
  player_name TEXT,
  plays_for INTEGER REFERENCES club(club_id),
  position TEXT,
  height_cm INTEGER,
  caps INTEGER
);
INSERT INTO player VALUES
  (1, 'Vera Farrow', 4, 'shooter', 197, 18),
  (2, 'Carla Quill', 4, 'centre', 196, 78),
  (3, 'Lars Eriks', 3, 'shooter', 196, 82),
  (4, 'Wen Holt', 2, 'centre', 171, 44),
  (5, 'Yusuf Voss', 2, 'shooter', 177, 15),
  (6, 'Kira Soler', 1, 'keeper', 175, 25),
  (7, 'Ravi Moreau', 1, 'keeper', 187, 79),
  (8, 'Noor Voss', 2, 'shooter', 180, 47);

CREATE TABLE venue (
  venue_id INTEGER PRIMARY KEY,
  venue_name TEXT,
  seats INTEGER
);
INSERT INTO venue VALUES
  (1, 'Quay Dome', 5370),
  (2, 'Mill Hall', 2229),
  (3, 'Park Court', 4534),
  (4, 'Elm Arena', 3558);

CREATE TABLE fixture (
  fixture_id INTEGER PRIMARY KEY,
  home INTEGER REFERENCES club(club_id),
  away INTEGER REFERENCES club(club_id),
  held_at INTEGER REFERENCES venue(venue_id),
  played_on DATE,
  home_goals INTEGER,
  away_goals INTEGER,
  crowd INTEGER
);
INSERT INTO fixture VALUES
  (1, 1, 2, 1, '2023-01-01', 54, 64, 2370),
  (2, 1, 2, 1, '2023-08-11', 60, 29, 1093),
  (3, 2, 1, 2, '2020-06-09', 26, 50, 3818),
  (4, 3, 4, 3, '2021-10-20', 29, 31, 3992),
  (5, 3, 4, 2, '2021-02-06', 45, 58, 2118),
  (6, 4, 3, 3, '2022-04-16', 69, 26, 440),
  (7, 2, 1, 2, '2025-09-12', 26, 21, 4598),
  (8, 3, 4, 1, '2025-11-11', 31, 32, 3838);
