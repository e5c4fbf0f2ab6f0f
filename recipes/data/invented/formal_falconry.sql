CREATE TABLE handler (
  handler_id INTEGER PRIMARY KEY,
  fname TEXT,
  lname TEXT,
  age INTEGER,
  town TEXT,
  licence_class TEXT
);
INSERT INTO handler VALUES
  (1, 'Vera', 'Costa', 61, 'Ivybridge', 'apprentice'),
  (2, 'Elif', 'Dunne', 38, 'Corwen', 'master'),
  (3, 'Wim', 'Rao', 43, 'Kelso', 'master'),
  (4, 'Ada', 'Young', 68, 'Kelso', 'master'),
  (5, 'Bram', 'Haddad', 51, 'Corwen', 'master'),
  (6, 'Greta', 'Brandt', 32, 'Kelso', 'master'),
  (7, 'Umar', 'Silva', 60, 'Thornby', 'general'),
  (8, 'Odile', 'Okafor', 32, 'Brindle', 'apprentice');

CREATE TABLE bird (
  bird_id INTEGER PRIMARY KEY,
  name TEXT,
  species TEXT,
  sex TEXT,
  age INTEGER,
  weight INTEGER,
  wingspan INTEGER,
  handler_id INTEGER REFERENCES handler(handler_id)
);
INSERT INTO bird VALUES
  (1, 'Ember', 'kestrel', 'female', 14, 1381, 79, 1),
  (2, 'Nimbus', 'goshawk', 'male', 7, 874, 64, 4),
  (3, 'Juniper', 'kestrel', 'male', 12, 968, 73, 7),
  (4, 'Pippin', 'saker', 'female', 3, 727, 59, 6),
  (5, 'Zephyr', 'merlin', 'male', 5, 1281, 86, 7),
  (6, 'Onyx', 'goshawk', 'female', 1, 1133, 101, 2),
  (7, 'Sorrel', 'goshawk', 'male', 2, 848, 71, 6),
  (8, 'Willow', 'goshawk', 'female', 7, 506, 109, 7),
  (9, 'Amber', 'kestrel', 'female', 6, 1176, 110, 2),
  (10, 'Thistle', 'saker', 'female', 14, 1337, 120, 4),
  (11, 'Comet', 'kestrel', 'male', 9, 532, 67, 6);

CREATE TABLE display (
  display_id INTEGER PRIMARY KEY,
  bird_id INTEGER REFERENCES bird(bird_id),
  venue TEXT,
  held_on DATE,
  audience INTEGER,
  fee INTEGER
);
INSERT INTO display VALUES
  (1, 8, 'Clover Castle', '2023-03-24', 513, 113),
  (2, 8, 'Willow Castle', '2023-09-12', 146, 596),
  (3, 4, 'Nimbus Castle', '2024-12-21', 500, 500),
  (4, 8, 'Zephyr Castle', '2024-02-20', 348, 696),
  (5, 1, 'Onyx Castle', '2021-01-10', 84, 512),
  (6, 8, 'Juniper Castle', '2024-09-07', 563, 160),
  (7, 8, 'Hazel Castle', '2022-05-26', 284, 450),
  (8, 2, 'Bramble Castle', '2024-04-24', 67, 166),
  (9, 7, 'Saffron Castle', '2023-10-16', 427, 556),
  (10, 10, 'Thistle Castle', '2023-11-13', 376, 467),
  (11, 4, 'Amber Castle', '2021-07-04', 107, 822),
  (12, 7, 'Meadow Castle', '2022-12-17', 492, 307),
  (13, 3, 'Ember Castle', '2021-07-04', 154, 315),
  (14, 1, 'Harbour Castle', '2021-02-07', 496, 834),
  (15, 3, 'Marble Castle', '2021-02-22', 418, 515),
  (16, 7, 'Indigo Castle', '2021-03-02', 165, 334),
  (17, 8, 'Sorrel Castle', '2024-07-13', 337, 454),
  (18, 8, 'Falcon Castle', '2023-02-13', 557, 808),
  (19, 10, 'Pippin Castle', '2023-04-05', 235, 214);
