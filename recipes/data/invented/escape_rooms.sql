CREATE TABLE venue (
  venueid INTEGER PRIMARY KEY,
  venuename TEXT,
  city TEXT,
  openedyear INTEGER
);
INSERT INTO venue VALUES
  (1, 'Harbor Escapes', 'Porto', 2023),
  (2, 'Saffron Escapes', 'Cork', 2016),
  (3, 'Vesper Escapes', 'Porto', 2024),
  (4, 'Alder Escapes', 'Leeds', 2015),
  (5, 'Meadow Escapes', 'Cork', 2023),
  (6, 'Beacon Escapes', 'Porto', 2013),
  (7, 'Pebble Escapes', 'Cork', 2019);

CREATE TABLE room (
  roomid INTEGER PRIMARY KEY,
  venueid INTEGER,
  roomname TEXT,
  theme TEXT,
  difficulty INTEGER,
  maxplayers INTEGER,
  avgsolvetime INTEGER,
  FOREIGN KEY (venueid) REFERENCES venue (venueid)
);
INSERT INTO room VALUES
  (1, 1, 'Dark Lab', 'heist', 5, 6, 49),
  (2, 4, 'The Tomb', 'horror', 1, 9, 39),
  (3, 6, 'The Vault', 'science', 5, 9, 56),
  (4, 6, 'Dark Forest', 'horror', 4, 6, 60),
  (5, 4, 'Night Train', 'science', 1, 8, 50);

CREATE TABLE session (
  sessionid INTEGER PRIMARY KEY,
  roomid INTEGER,
  teamname TEXT,
  numplayers INTEGER,
  escaped TEXT,
  hintsused INTEGER,
  playedon DATE,
  FOREIGN KEY (roomid) REFERENCES room (roomid)
);
INSERT INTO session VALUES
  (1, 4, 'Indigo Gang', 3, 'yes', 4, '2021-11-09'),
  (2, 4, 'Vesper Gang', 3, 'yes', 4, '2025-08-18'),
  (3, 4, 'Nimbus Gang', 4, 'no', 2, '2025-02-04'),
  (4, 4, 'Saffron Gang', 5, 'no', 2, '2022-02-05'),
  (5, 2, 'Juniper Gang', 4, 'yes', 2, '2021-04-16'),
  (6, 2, 'Fable Gang', 7, 'yes', 0, '2025-04-26'),
  (7, 3, 'Cobalt Gang', 3, 'no', 1, '2019-07-02');
