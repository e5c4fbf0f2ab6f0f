CREATE TABLE creator (
  creator_id INTEGER PRIMARY KEY,
  channel_name TEXT,
  country TEXT,
  followers INTEGER,
  verified INTEGER
);
INSERT INTO creator VALUES
  (1, 'Tiny Kitchen', 'Canada', 677187, 1),
  (2, 'Road Notes', 'Canada', 175796, 0),
  (3, 'Fix It Fast', 'India', 1034413, 1),
  (4, 'Maths Minute', 'Japan', 1267304, 0);

CREATE TABLE video (
  video_id INTEGER PRIMARY KEY,
  uploader INTEGER REFERENCES creator(creator_id),
  title TEXT,
  category TEXT,
  uploaded TEXT,
  length_sec INTEGER,
  views INTEGER,
  likes INTEGER,
  dislikes INTEGER
);
INSERT INTO video VALUES
  (1, 3, 'How to patch a tyre', 'travel', '2024-10-21', 1619, 1225872, 86568, 211),
  (2, 3, 'How to fold dough', 'travel', '2023-07-04', 98, 1895979, 70844, 1315),
  (3, 2, 'How to patch a tyre', 'food', '2025-06-26', 485, 2771230, 63358, 4808),
  (4, 3, 'Night market', 'howto', '2022-07-03', 1249, 1377062, 68399, 3403),
  (5, 1, 'Coast drive', 'travel', '2020-06-14', 3089, 1214151, 5152, 2278),
  (6, 1, 'Fractions again', 'travel', '2022-05-27', 1963, 2021691, 24898, 3913),
  (7, 2, 'Five minute soup', 'howto', '2025-03-27', 3031, 1870392, 301, 182),
  (8, 1, 'Night market', 'travel', '2023-07-03', 263, 420133, 7033, 4909);

CREATE TABLE sponsor (
  sponsor_id INTEGER PRIMARY KEY,
  sponsor_name TEXT,
  industry TEXT
);
INSERT INTO sponsor VALUES
  (1, 'Moreau Labs', 'software'),
  (2, 'Voss Supply', 'banking'),
  (3, 'Dunmore Media', 'banking'),
  (4, 'Kemp Works', 'snacks'),
  (5, 'Soler Works', 'banking');

CREATE TABLE deal (
  deal_id INTEGER PRIMARY KEY,
  video INTEGER REFERENCES video(video_id),
  paid_by INTEGER REFERENCES sponsor(sponsor_id),
  fee INTEGER
);
INSERT INTO deal VALUES
  (1, 3, 1, 34674),
  (2, 3, 2, 24190),
  (3, 1, 1, 10452),
  (4, 3, 1, 21482),
  (5, 7, 4, 20801),
  (6, 6, 1, 2187),
  (7, 4, 1, 14265),
  (8, 5, 3, 36919);
