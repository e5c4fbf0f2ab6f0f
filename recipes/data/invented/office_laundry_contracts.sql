CREATE TABLE hotelclient (
  clientno INTEGER PRIMARY KEY,
  hotelname TEXT,
  starrating INTEGER,
  roomcount INTEGER,
  town TEXT
);
INSERT INTO hotelclient VALUES
  (1, 'Park Inn', 1, 290, 'Bristol'),
  (2, 'The Grand', 2, 47, 'Porto'),
  (3, 'Sea View', 2, 53, 'Toronto'),
  (4, 'Station Arms', 3, 468, 'Oslo');

CREATE TABLE linen (
  linenno INTEGER PRIMARY KEY,
  linenname TEXT,
  priceeach REAL,
  weightg INTEGER
);
INSERT INTO linen VALUES
  (1, 'Napkin', 1.33, 105),
  (2, 'Bath Towel', 0.36, 874),
  (3, 'Double Sheet', 1.37, 256),
  (4, 'Pillowcase', 1.32, 65);

CREATE TABLE van (
  vanno INTEGER PRIMARY KEY,
  drivername TEXT,
  maxloadkg INTEGER
);
INSERT INTO van VALUES
  (1, 'Theo Lindt', 1070),
  (2, 'Mina Wray', 1373),
  (3, 'Pia Wray', 1191),
  (4, 'Farid Moreau', 425),
  (5, 'Vera Castell', 1245);

CREATE TABLE collection (
  collno INTEGER PRIMARY KEY,
  client INTEGER REFERENCES hotelclient(clientno),
  van INTEGER REFERENCES van(vanno),
  colldate TEXT,
  ontime TEXT
);
INSERT INTO collection VALUES
  (1, 3, 2, '2025-12-23', 'N'),
  (2, 3, 4, '2021-11-12', 'N'),
  (3, 1, 3, '2022-02-09', 'N'),
  (4, 2, 1, '2020-06-13', 'Y'),
  (5, 1, 1, '2025-12-15', 'Y'),
  (6, 1, 1, '2023-07-16', 'Y'),
  (7, 2, 3, '2025-12-02', 'N'),
  (8, 2, 3, '2023-10-14', 'N');

CREATE TABLE collline (
  collno INTEGER REFERENCES collection(collno),
  linenno INTEGER REFERENCES linen(linenno),
  piecesin INTEGER,
  pieceslost INTEGER
);
INSERT INTO collline VALUES
  (5, 2, 56, 4),
  (1, 2, 681, 8),
  (1, 1, 333, 7),
  (4, 2, 510, 7),
  (7, 1, 634, 0),
  (7, 2, 762, 4),
  (5, 1, 357, 2),
  (7, 1, 831, 2);
