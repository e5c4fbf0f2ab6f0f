CREATE TABLE COMPANY (
  CO_ID INTEGER PRIMARY KEY,
  CO_NAME TEXT,
  COUNTRY TEXT,
  CHIEF TEXT,
  TURNOVER INTEGER
);
INSERT INTO COMPANY VALUES
  (1, 'Zephyr Pyro', 'Norway', 'Vera Eklund', 5827050),
  (2, 'Kelso Pyro', 'Portugal', 'Keiko Fofana', 3180885),
  (3, 'Corwen Pyro', 'Norway', 'Pavel Walsh', 3120446),
  (4, 'Penrith Pyro', 'Ghana', 'Zoltan Varga', 5506167),
  (5, 'Selby Pyro', 'Norway', 'Nuno Rao', 796106),
  (6, 'Dunmore Pyro', 'Portugal', 'Sunil Kovac', 4484131),
  (7, 'Ivybridge Pyro', 'Ghana', 'Jonas Tanaka', 1951684),
  (8, 'Marden Pyro', 'Poland', 'Mira Haddad', 1028979);

CREATE TABLE PRODUCT (
  PROD_ID INTEGER PRIMARY KEY,
  CO_ID INTEGER REFERENCES COMPANY(CO_ID),
  PROD_NAME TEXT,
  EFFECT TEXT,
  COLOR TEXT,
  CALIBRE INTEGER,
  NOISE INTEGER,
  PRICE INTEGER
);
INSERT INTO PRODUCT VALUES
  (1, 7, 'Comet Burst', 'peony', 'red', 141, 97, 85),
  (2, 1, 'Kelso Burst', 'fountain', 'green', 137, 113, 177),
  (3, 6, 'Brindle Burst', 'peony', 'gold', 123, 86, 46),
  (4, 7, 'Norwick Burst', 'crackle', 'red', 197, 111, 37),
  (5, 4, 'Ivybridge Burst', 'peony', 'silver', 150, 99, 142),
  (6, 4, 'Lydney Burst', 'fountain', 'silver', 131, 126, 78),
  (7, 1, 'Thornby Burst', 'willow', 'red', 52, 99, 234),
  (8, 7, 'Ashby Burst', 'crackle', 'green', 144, 108, 217),
  (9, 3, 'Farley Burst', 'fountain', 'gold', 46, 72, 156);

CREATE TABLE DISPLAY (
  DISP_ID INTEGER PRIMARY KEY,
  OCCASION TEXT,
  SITE TEXT,
  DISP_DATE DATE,
  CROWD INTEGER,
  MINUTES INTEGER
);
INSERT INTO DISPLAY VALUES
  (1, 'wedding', 'Harbour Quay', '2022-10-16', 49246, 32),
  (2, 'new year', 'Harlow Quay', '2024-08-09', 6560, 16),
  (3, 'regatta', 'Upwell Quay', '2022-05-19', 5317, 17),
  (4, 'wedding', 'Norwick Quay', '2023-01-27', 39869, 22),
  (5, 'jubilee', 'Ivybridge Quay', '2021-08-10', 58483, 8),
  (6, 'regatta', 'Elmstead Quay', '2023-02-24', 33531, 13),
  (7, 'regatta', 'Redcliff Quay', '2022-10-09', 35301, 35),
  (8, 'jubilee', 'Corwen Quay', '2023-07-12', 21612, 30),
  (9, 'wedding', 'Farley Quay', '2023-12-25', 58917, 32),
  (10, 'wedding', 'Kelso Quay', '2022-03-21', 49000, 5);

CREATE TABLE FIRING (
  DISP_ID INTEGER REFERENCES DISPLAY(DISP_ID),
  PROD_ID INTEGER REFERENCES PRODUCT(PROD_ID),
  QTY INTEGER,
  DUDS INTEGER
);
INSERT INTO FIRING VALUES
  (9, 4, 261, 4),
  (6, 2, 145, 11),
  (4, 7, 366, 7),
  (7, 4, 288, 9),
  (9, 1, 197, 7),
  (5, 6, 134, 1),
  (5, 8, 220, 10),
  (1, 5, 354, 8),
  (3, 1, 151, 8),
  (8, 3, 6, 11),
  (5, 5, 298, 1),
  (5, 1, 363, 8),
  (3, 8, 326, 11),
  (3, 5, 287, 8),
  (1, 6, 206, 6),
  (7, 3, 303, 4);
