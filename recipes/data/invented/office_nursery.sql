CREATE TABLE room (
  roomid INTEGER PRIMARY KEY,
  roomname TEXT,
  minage INTEGER,
  capacity INTEGER
);
INSERT INTO room VALUES
  (1, 'Acorns', 1, 9),
  (2, 'Badgers', 0, 15),
  (3, 'Rainbows', 1, 22),
  (4, 'Ducklings', 3, 17);

CREATE TABLE carer (
  carerid INTEGER PRIMARY KEY,
  carername TEXT,
  qualification TEXT,
  firstaider TEXT,
  assignedroom INTEGER REFERENCES room(roomid)
);
INSERT INTO carer VALUES
  (1, 'Carla Okoro', 'degree', 'Y', 2),
  (2, 'Greta Ibarra', 'diploma', 'Y', 1),
  (3, 'Kira Lindt', 'certificate', 'Y', 2),
  (4, 'Carla Voss', 'degree', 'Y', 2),
  (5, 'Uma Dunmore', 'degree', 'N', 1),
  (6, 'Owen Pryce', 'degree', 'N', 1),
  (7, 'Ravi Ibarra', 'certificate', 'Y', 2),
  (8, 'Theo Brook', 'degree', 'N', 3);

CREATE TABLE guardian (
  guardianid INTEGER PRIMARY KEY,
  guardianname TEXT,
  phoneno TEXT,
  employer TEXT
);
INSERT INTO guardian VALUES
  (1, 'Ines Voss', '555-0129', 'Ibarra Labs'),
  (2, 'Dev Thorne', '555-0192', 'Eriks Media'),
  (3, 'Yusuf Quill', '555-0160', 'Ueda Foods'),
  (4, 'Pia Thorne', '555-0139', 'Thorne Labs'),
  (5, 'Ravi Soler', '555-0113', 'Okoro Group');

CREATE TABLE child (
  childid INTEGER PRIMARY KEY,
  firstname TEXT,
  surname TEXT,
  birthdate DATE,
  allergy TEXT,
  daysperweek INTEGER,
  inroom INTEGER REFERENCES room(roomid),
  parent INTEGER REFERENCES guardian(guardianid)
);
INSERT INTO child VALUES
  (1, 'Theo', 'Nakata', '1981-07-13', 'eggs', 1, 3, 1),
  (2, 'Uma', 'Rusk', '1988-06-17', 'nuts', 1, 1, 3),
  (3, 'Pia', 'Ueda', '1979-12-07', 'dairy', 5, 1, 1),
  (4, 'Ravi', 'Okoro', '1980-08-19', 'dairy', 2, 2, 3),
  (5, 'Vera', 'Joshi', '1972-11-09', 'eggs', 1, 3, 2),
  (6, 'Bram', 'Yates', '1980-07-01', 'eggs', 1, 2, 3),
  (7, 'Noor', 'Voss', '2000-08-14', 'eggs', 1, 2, 4),
  (8, 'Cleo', 'Alder', '1984-05-09', NULL, 4, 1, 2);

CREATE TABLE feeinvoice (
  invoiceno INTEGER PRIMARY KEY,
  forchild INTEGER REFERENCES child(childid),
  amountdue INTEGER,
  duedate TEXT,
  settled TEXT
);
INSERT INTO feeinvoice VALUES
  (1, 4, 623, '2020-10-21', 'N'),
  (2, 3, 671, '2021-07-23', 'Y'),
  (3, 5, 876, '2022-12-08', 'N'),
  (4, 6, 187, '2021-12-01', 'Y'),
  (5, 4, 359, '2025-02-22', 'N'),
  (6, 2, 228, '2025-11-24', 'Y'),
  (7, 4, 1100, '2024-04-19', 'N'),
  (8, 2, 687, '2020-09-25', 'Y');
