CREATE TABLE artist (
  id INTEGER PRIMARY KEY,
  name TEXT,
  tag TEXT,
  hometown TEXT,
  age INTEGER,
  followers INTEGER
);
INSERT INTO artist VALUES
  (1, 'Elif Novak', 'Zephyr', 'Upwell', 38, 330477),
  (2, 'Umar Walsh', 'Falcon', 'Penrith', 62, 350320),
  (3, 'Tova Eklund', 'Onyx', 'Dunmore', 47, 26489),
  (4, 'Wim Jansen', 'Sorrel', 'Penrith', 45, 245252),
  (5, 'Mira Lind', 'Willow', 'Ashby', 48, 291880),
  (6, 'Yara Eklund', 'Thistle', 'Ashby', 60, 45094),
  (7, 'Sunil Petrov', 'Clover', 'Thornby', 42, 270777),
  (8, 'Farid Lind', 'Ember', 'Upwell', 23, 248453);

CREATE TABLE wall (
  id INTEGER PRIMARY KEY,
  street TEXT,
  district TEXT,
  owner TEXT,
  width INTEGER,
  height INTEGER,
  surface TEXT
);
INSERT INTO wall VALUES
  (1, 'Wexcombe Street', 'Marden', 'Lars Jansen', 25, 19, 'metal'),
  (2, 'Kelso Street', 'Marden', 'Odile Jansen', 6, 12, 'brick'),
  (3, 'Ashby Street', 'Elmstead', 'Carys Lind', 25, 8, 'metal'),
  (4, 'Glenrock Street', 'Marden', 'Dmitri Varga', 24, 2, 'metal'),
  (5, 'Thornby Street', 'Elmstead', 'Zoltan Moreau', 9, 2, 'concrete'),
  (6, 'Upwell Street', 'Ivybridge', 'Zoltan Kovac', 18, 9, 'concrete'),
  (7, 'Penrith Street', 'Dunmore', 'Hamid Quinn', 13, 13, 'brick'),
  (8, 'Elmstead Street', 'Marden', 'Vera Ito', 32, 21, 'concrete'),
  (9, 'Harlow Street', 'Elmstead', 'Ada Dunne', 40, 25, 'metal'),
  (10, 'Norwick Street', 'Wexcombe', 'Yara Kovac', 4, 5, 'concrete');

CREATE TABLE sponsor (
  id INTEGER PRIMARY KEY,
  name TEXT,
  type TEXT,
  city TEXT
);
INSERT INTO sponsor VALUES
  (1, 'Amber Trust', 'charity', 'Lydney'),
  (2, 'Falcon Trust', 'business', 'Wexcombe'),
  (3, 'Sorrel Trust', 'charity', 'Wexcombe'),
  (4, 'Ember Trust', 'council', 'Kelso'),
  (5, 'Zephyr Trust', 'council', 'Selby'),
  (6, 'Clover Trust', 'charity', 'Kelso'),
  (7, 'Hazel Trust', 'business', 'Selby'),
  (8, 'Thistle Trust', 'charity', 'Lydney');

CREATE TABLE mural (
  id INTEGER PRIMARY KEY,
  title TEXT,
  artist_id INTEGER REFERENCES artist(id),
  wall_id INTEGER REFERENCES wall(id),
  sponsor_id INTEGER REFERENCES sponsor(id),
  theme TEXT,
  year INTEGER,
  grant_amount INTEGER,
  votes INTEGER
);
INSERT INTO mural VALUES
  (1, 'Indigo Sky', 6, 5, 7, 'protest', 2010, 11332, 174),
  (2, 'Pippin Sky', 6, 2, 6, 'portrait', 2024, 18647, 1006),
  (3, 'Sorrel Sky', 7, 7, 2, 'nature', 2022, 2443, 3115),
  (4, 'Clover Sky', 6, 7, 7, 'history', 2014, 8985, 4760),
  (5, 'Onyx Sky', 1, 3, 4, 'nature', 2011, 20227, 2990),
  (6, 'Hazel Sky', 6, 4, 6, 'protest', 2012, 23696, 4316),
  (7, 'Comet Sky', 7, 8, 6, 'nature', 2009, 5251, 2884),
  (8, 'Saffron Sky', 3, 2, 4, 'history', 2013, 8585, 3050),
  (9, 'Ember Sky', 7, 8, 7, 'history', 2011, 13446, 3861),
  (10, 'Zephyr Sky', 3, 9, 3, 'protest', 2010, 24826, 1518),
  (11, 'Willow Sky', 2, 8, 5, 'nature', 2022, 2172, 521),
  (12, 'Juniper Sky', 7, 6, 4, 'history', 2014, 3636, 4690),
  (13, 'Falcon Sky', 3, 8, 4, 'nature', 2009, 1709, 4438),
  (14, 'Bramble Sky', 1, 1, 2, 'portrait', 2023, 2596, 1117),
  (15, 'Thistle Sky', 7, 7, 3, 'portrait', 2023, 22780, 3164),
  (16, 'Nimbus Sky', 6, 3, 6, 'history', 2019, 10414, 4152),
  (17, 'Amber Sky', 4, 6, 7, 'portrait', 2010, 5077, 231),
  (18, 'Marble Sky', 6, 8, 2, 'portrait', 2013, 6156, 611),
  (19, 'Harbour Sky', 6, 4, 2, 'history', 2009, 23712, 3303);
