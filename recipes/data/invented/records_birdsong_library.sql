CREATE TABLE bird_orders (
  order_id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO bird_orders VALUES
  (1, 'Perching Birds'),
  (2, 'Owls'),
  (3, 'Waders'),
  (4, 'Woodpeckers'),
  (5, 'Waterfowl'),
  (6, 'Raptors');

CREATE TABLE bird_families (
  family_id INTEGER PRIMARY KEY,
  name TEXT,
  order_id INTEGER REFERENCES bird_orders(order_id)
);
INSERT INTO bird_families VALUES
  (1, 'Thrushes', 5),
  (2, 'Warblers', 4),
  (3, 'True Owls', 6),
  (4, 'Sandpipers', 2),
  (5, 'Flickers', 1),
  (6, 'Ducks', 1),
  (7, 'Falcons', 3),
  (8, 'Finches', 2);

CREATE TABLE birds (
  bird_id INTEGER PRIMARY KEY,
  english_name TEXT,
  family_id INTEGER REFERENCES bird_families(family_id),
  wingspan_cm INTEGER,
  mass_g INTEGER,
  migratory BOOLEAN
);
INSERT INTO birds VALUES
  (1, 'Song Thrush', 1, 161, 1254, 1),
  (2, 'Blackcap', 2, 127, 1077, 1),
  (3, 'Eagle Owl', 3, 43, 1373, 1),
  (4, 'Curlew', 3, 172, 1685, 1),
  (5, 'Wryneck', 7, 18, 398, 0),
  (6, 'Teal', 2, 155, 174, 0),
  (7, 'Merlin', 6, 112, 2372, 1),
  (8, 'Linnet', 5, 65, 852, 1),
  (9, 'Redwing', 3, 52, 911, 0),
  (10, 'Chiffchaff', 7, 124, 2399, 0),
  (11, 'Snipe', 4, 88, 802, 0);

CREATE TABLE call_types (
  call_type_id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO call_types VALUES
  (1, 'Song'),
  (2, 'Alarm'),
  (3, 'Flight'),
  (4, 'Begging'),
  (5, 'Drumming'),
  (6, 'Duet');

CREATE TABLE provinces (
  province_id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO provinces VALUES
  (1, 'Lapland'),
  (2, 'Algarve'),
  (3, 'Friesland'),
  (4, 'Tyrol'),
  (5, 'Galicia'),
  (6, 'Kerry');

CREATE TABLE sites (
  site_id INTEGER PRIMARY KEY,
  name TEXT,
  province_id INTEGER REFERENCES provinces(province_id),
  altitude_m INTEGER
);
INSERT INTO sites VALUES
  (1, 'Reed Marsh', 3, 1795),
  (2, 'Pine Ridge', 1, 2154),
  (3, 'Salt Pans', 4, 2178),
  (4, 'Old Orchard', 5, 1462),
  (5, 'High Tarn', 1, 1204),
  (6, 'Dune Slack', 6, 2153),
  (7, 'Beech Hanger', 2, 1690),
  (8, 'Mill Pond', 4, 1276);

CREATE TABLE contributors (
  contributor_id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT,
  joined_on DATE
);
INSERT INTO contributors VALUES
  (1, 'Arne Vik', 'Austria', '2023-07-30'),
  (2, 'Sofia Luz', 'Portugal', '2022-08-08'),
  (3, 'Piet Boer', 'Norway', '2024-06-30'),
  (4, 'Heidi Moser', 'Austria', '2025-04-06'),
  (5, 'Xan Rey', 'Portugal', '2023-11-11'),
  (6, 'Niamh Shea', 'Norway', '2025-03-17'),
  (7, 'Tom Ash', 'Portugal', '2024-12-03');

CREATE TABLE recordings (
  recording_id INTEGER PRIMARY KEY,
  catalogue_no TEXT,
  bird_id INTEGER REFERENCES birds(bird_id),
  call_type_id INTEGER REFERENCES call_types(call_type_id),
  site_id INTEGER REFERENCES sites(site_id),
  contributor_id INTEGER REFERENCES contributors(contributor_id),
  made_at DATETIME,
  length_ms INTEGER,
  size_bytes INTEGER,
  quality INTEGER,
  plays INTEGER
);
INSERT INTO recordings VALUES
  (1, 'RE-101', 8, 4, 7, 2, '2024-05-24 15:02:00', 132998, 16943666, 4, 7542),
  (2, 'RE-102', 8, 3, 6, 1, '2023-07-12 15:05:00', 328101, 10905518, 2, 6185),
  (3, 'RE-103', 4, 6, 3, 2, '2024-04-24 19:27:00', 378304, 47289768, 5, 2500),
  (4, 'RE-104', 1, 3, 6, 5, '2022-08-26 14:14:00', 368015, 54130222, 2, 239),
  (5, 'RE-105', 10, 2, 3, 7, '2024-01-21 16:09:00', 13210, 43588518, 1, 6075),
  (6, 'RE-106', 1, 5, 4, 3, '2024-07-08 13:41:00', 267859, 59758721, 4, 2854),
  (7, 'RE-107', 1, 5, 6, 4, '2024-12-23 07:18:00', 393088, 22310190, 3, 5113),
  (8, 'RE-108', 3, 6, 2, 4, '2022-07-28 11:03:00', 100496, 28727899, 4, 7075),
  (9, 'RE-109', 2, 3, 2, 7, '2023-11-13 07:04:00', 375168, 36829113, 4, 3174),
  (10, 'RE-110', 1, 3, 5, 6, '2025-05-21 13:03:00', 152331, 57574813, 5, 6830),
  (11, 'RE-111', 3, 2, 4, 1, '2023-07-27 12:40:00', 83198, 17884137, 1, 5428),
  (12, 'RE-112', 5, 6, 5, 5, '2024-02-22 14:07:00', 121869, 38883578, 1, 1708),
  (13, 'RE-113', 6, 2, 2, 1, '2022-07-03 19:19:00', 65569, 14028570, 3, 5642),
  (14, 'RE-114', 9, 6, 4, 4, '2025-02-14 21:40:00', 291190, 8144882, 5, 3831),
  (15, 'RE-115', 1, 3, 5, 4, '2022-06-06 09:57:00', 398377, 14097179, 3, 8660),
  (16, 'RE-116', 2, 4, 5, 7, '2024-08-18 07:59:00', 248879, 47294223, 1, 3949),
  (17, 'RE-117', 6, 4, 7, 7, '2023-04-24 12:26:00', 11669, 48837077, 5, 6605),
  (18, 'RE-118', 7, 1, 7, 2, '2023-09-16 20:54:00', 314115, 10116167, 4, 1750),
  (19, 'RE-119', 7, 3, 5, 5, '2025-05-10 19:13:00', 313125, 32724294, 2, 2902),
  (20, 'RE-120', 10, 2, 1, 2, '2025-06-17 20:30:00', 235701, 23792189, 3, 3103);
