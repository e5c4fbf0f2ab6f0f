CREATE TABLE QUARRY (
  Q_ID INTEGER PRIMARY KEY,
  Q_NAME TEXT,
  PROVINCE TEXT,
  DEPTH INTEGER,
  WORKERS INTEGER,
  OPENED INTEGER
);
INSERT INTO QUARRY VALUES
  (1, 'Kelso Pit', 'Wexcombe', 96, 77, 1995),
  (2, 'Zephyr Pit', 'Redcliff', 72, 160, 1938),
  (3, 'Hazel Pit', 'Ashby', 202, 83, 1935),
  (4, 'Indigo Pit', 'Ashby', 157, 5, 1988),
  (5, 'Pippin Pit', 'Redcliff', 161, 50, 1871),
  (6, 'Saffron Pit', 'Redcliff', 197, 103, 1982),
  (7, 'Harbour Pit', 'Penrith', 187, 89, 1988),
  (8, 'Bramble Pit', 'Selby', 96, 82, 1942),
  (9, 'Amber Pit', 'Penrith', 217, 73, 1859),
  (10, 'Falcon Pit', 'Selby', 125, 124, 1962);

CREATE TABLE BLOCK (
  B_ID INTEGER PRIMARY KEY,
  Q_ID INTEGER REFERENCES QUARRY(Q_ID),
  STONE TEXT,
  SHADE TEXT,
  TONNES INTEGER,
  QUALITY TEXT
);
INSERT INTO BLOCK VALUES
  (1, 5, 'granite', 'pink', 23, 'reject'),
  (2, 1, 'granite', 'grey', 30, 'premium'),
  (3, 5, 'basalt', 'black', 7, 'standard'),
  (4, 2, 'slate', 'pink', 29, 'reject'),
  (5, 2, 'granite', 'pink', 2, 'premium'),
  (6, 1, 'marble', 'black', 20, 'premium'),
  (7, 9, 'slate', 'black', 25, 'standard'),
  (8, 7, 'marble', 'white', 4, 'standard');

CREATE TABLE SCULPTOR (
  S_ID INTEGER PRIMARY KEY,
  S_NAME TEXT,
  CITIZENSHIP TEXT,
  AGE INTEGER,
  AWARDS INTEGER
);
INSERT INTO SCULPTOR VALUES
  (1, 'Sunil Okafor', 'Norway', 73, 1),
  (2, 'Greta Jansen', 'Kenya', 69, 11),
  (3, 'Nuno Kovac', 'Chile', 57, 0),
  (4, 'Jonas Costa', 'Kenya', 48, 11),
  (5, 'Vera Fofana', 'Kenya', 72, 2),
  (6, 'Jonas Rao', 'Ghana', 38, 12),
  (7, 'Mira Ito', 'Portugal', 25, 11),
  (8, 'Elif Quinn', 'Portugal', 84, 2);

CREATE TABLE STATUE (
  W_ID INTEGER PRIMARY KEY,
  TITLE TEXT,
  B_ID INTEGER REFERENCES BLOCK(B_ID),
  S_ID INTEGER REFERENCES SCULPTOR(S_ID),
  SUBJECT TEXT,
  HEIGHT INTEGER,
  SALE_PRICE INTEGER
);
INSERT INTO STATUE VALUES
  (1, 'Falcon Rising', 3, 7, 'abstract', 274, 124023),
  (2, 'Meadow Rising', 4, 4, 'animal', 92, 50095),
  (3, 'Clover Rising', 3, 6, 'animal', 193, 67114),
  (4, 'Comet Rising', 1, 7, 'animal', 399, 69504),
  (5, 'Amber Rising', 3, 3, 'hero', 184, 16034),
  (6, 'Saffron Rising', 3, 3, 'animal', 136, 112335),
  (7, 'Harbour Rising', 7, 5, 'abstract', 297, 19420),
  (8, 'Pippin Rising', 3, 2, 'abstract', 145, 28770),
  (9, 'Thistle Rising', 5, 7, 'hero', 30, 118018),
  (10, 'Zephyr Rising', 3, 1, 'hero', 176, 140126),
  (11, 'Marble Rising', 4, 2, 'hero', 379, 35227),
  (12, 'Bramble Rising', 2, 6, 'abstract', 449, 97993),
  (13, 'Ember Rising', 5, 3, 'hero', 421, 60982),
  (14, 'Nimbus Rising', 2, 7, 'abstract', 151, 50971),
  (15, 'Juniper Rising', 5, 6, 'hero', 330, 96989),
  (16, 'Indigo Rising', 1, 7, 'abstract', 75, 94993);
