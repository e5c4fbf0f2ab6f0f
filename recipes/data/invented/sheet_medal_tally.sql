CREATE TABLE "Games 2024 - Medals" (
  Delegation TEXT,
  Zone TEXT,
  Gold INTEGER,
  Silver INTEGER,
  Bronze INTEGER,
  Total INTEGER,
  Athletes INTEGER,
  "of which women" INTEGER,
  "First took part" INTEGER,
  "Prev. total" INTEGER
);
INSERT INTO "Games 2024 - Medals" VALUES
  ('Alderney Bay', 'Channel', 11, 0, 0, 11, 103, 9, 2013, 37),
  ('Brecca', 'Channel', 18, 10, 15, 43, 115, 12, 1991, 36),
  ('Corrin', 'Baltic', 19, 2, 1, 22, 27, 7, 2013, 11),
  ('Dunlow', 'Atlantic', 12, 15, 0, 27, 178, 9, 1985, 4),
  ('Eskay', 'Channel', 13, 17, 3, 33, 89, 11, 1985, 32),
  ('Farra', 'Atlantic', 24, 3, 13, 40, 129, 12, 2001, 12),
  ('Gowen', 'Baltic', 18, 11, 21, 50, 175, 10, 1991, 12),
  ('Hirta', 'Atlantic', 6, 10, 21, 37, 93, 10, 2001, 33),
  ('Islay Sound', 'Baltic', 13, 15, 7, 35, 25, 5, 1985, 23),
  ('Jura Point', 'Atlantic', 22, 2, 1, 25, 84, 11, 1991, 6),
  ('Kerra', 'Baltic', 16, 20, 14, 50, 152, 12, 2001, 30);
