CREATE TABLE workshops (
  workshop_id INTEGER PRIMARY KEY,
  name TEXT,
  city TEXT,
  rent INTEGER,
  owner TEXT
);
INSERT INTO workshops VALUES
  (1, 'Amber Soles', 'Kelso', 1780, 'Umar Abara'),
  (2, 'Hazel Soles', 'Selby', 2784, 'Pavel Walsh'),
  (3, 'Glenrock Soles', 'Brindle', 2277, 'Greta Abara'),
  (4, 'Redcliff Soles', 'Redcliff', 1417, 'Farid Kovac'),
  (5, 'Brindle Soles', 'Kelso', 554, 'Elif Fofana'),
  (6, 'Farley Soles', 'Brindle', 988, 'Yara Tanaka'),
  (7, 'Upwell Soles', 'Selby', 2608, 'Tova Varga'),
  (8, 'Dunmore Soles', 'Selby', 2047, 'Rosa Rao'),
  (9, 'Harlow Soles', 'Harlow', 2669, 'Lars Costa'),
  (10, 'Norwick Soles', 'Kelso', 1372, 'Elif Rao'),
  (11, 'Corwen Soles', 'Redcliff', 2538, 'Hamid Eklund');

CREATE TABLE cobblers (
  cobbler_id INTEGER PRIMARY KEY,
  name TEXT,
  skill_level TEXT,
  age INTEGER,
  salary INTEGER,
  workshop_id INTEGER REFERENCES workshops(workshop_id)
);
INSERT INTO cobblers VALUES
  (1, 'Pavel Gruber', 'trainee', 58, 44703, 5),
  (2, 'Ines Costa', 'journeyman', 29, 30258, 2),
  (3, 'Vera Young', 'master', 44, 37965, 4),
  (4, 'Pavel Abara', 'journeyman', 68, 44479, 8),
  (5, 'Greta Fofana', 'trainee', 66, 46294, 3),
  (6, 'Sunil Fofana', 'journeyman', 47, 38823, 1),
  (7, 'Tova Jansen', 'journeyman', 55, 38064, 8),
  (8, 'Odile Ito', 'journeyman', 26, 25771, 7);

CREATE TABLE clients (
  client_id INTEGER PRIMARY KEY,
  name TEXT,
  city TEXT,
  shoe_size INTEGER,
  email TEXT
);
INSERT INTO clients VALUES
  (1, 'Sunil Abara', 'Selby', 47, 'a@example.org'),
  (2, 'Nuno Dunne', 'Dunmore', 43, 'b@example.org'),
  (3, 'Odile Haddad', 'Dunmore', 44, 'b@example.org'),
  (4, 'Jonas Brandt', 'Penrith', 47, NULL),
  (5, 'Pavel Haddad', 'Dunmore', 43, 'b@example.org'),
  (6, 'Nuno Lind', 'Thornby', 39, 'b@example.org'),
  (7, 'Jonas Tanaka', 'Kelso', 48, 'a@example.org'),
  (8, 'Keiko Brandt', 'Thornby', 48, 'd@example.net'),
  (9, 'Jonas Costa', 'Kelso', 38, NULL);

CREATE TABLE repairs (
  repair_id INTEGER PRIMARY KEY,
  cobbler_id INTEGER REFERENCES cobblers(cobbler_id),
  client_id INTEGER REFERENCES clients(client_id),
  footwear TEXT,
  material TEXT,
  problem TEXT,
  price INTEGER,
  days_taken INTEGER
);
INSERT INTO repairs VALUES
  (1, 5, 6, 'loafer', 'leather', 'heel', 76, 12),
  (2, 6, 3, 'loafer', 'suede', 'stitching', 117, 14),
  (3, 6, 6, 'clog', 'canvas', 'stitching', 15, 12),
  (4, 3, 8, 'boot', 'suede', 'heel', 102, 20),
  (5, 1, 1, 'clog', 'canvas', 'stitching', 59, 11),
  (6, 3, 8, 'clog', 'leather', 'sole', 113, 5),
  (7, 5, 1, 'clog', 'leather', 'zip', 105, 18),
  (8, 2, 8, 'boot', 'canvas', 'heel', 14, 20),
  (9, 1, 3, 'clog', 'suede', 'stitching', 70, 8),
  (10, 4, 4, 'sandal', 'leather', 'heel', 33, 8),
  (11, 1, 1, 'loafer', 'suede', 'heel', 40, 10),
  (12, 6, 4, 'loafer', 'suede', 'sole', 94, 18),
  (13, 3, 5, 'loafer', 'canvas', 'zip', 99, 4),
  (14, 3, 5, 'boot', 'leather', 'heel', 21, 21),
  (15, 5, 1, 'sandal', 'canvas', 'sole', 50, 9),
  (16, 7, 1, 'boot', 'leather', 'stitching', 13, 21);
