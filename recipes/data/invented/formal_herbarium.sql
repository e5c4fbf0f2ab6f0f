CREATE TABLE COLLECTOR (
  COLL_ID INTEGER PRIMARY KEY,
  SURNAME TEXT,
  FORENAME TEXT,
  NATION TEXT,
  BORN INTEGER,
  INSTITUTE TEXT
);
INSERT INTO COLLECTOR VALUES
  (1, 'Lind', 'Lars', 'Chile', 1942, 'Zephyr College'),
  (2, 'Ito', 'Ines', 'Chile', 1859, 'Meadow College'),
  (3, 'Rao', 'Sunil', 'India', 1978, 'Nimbus College'),
  (4, 'Okafor', 'Rosa', 'India', 1937, 'Comet College'),
  (5, 'Fofana', 'Vera', 'Chile', 1920, 'Hazel College'),
  (6, 'Brandt', 'Dmitri', 'Japan', 1915, 'Falcon College'),
  (7, 'Varga', 'Zoltan', 'Poland', 1946, 'Ember College'),
  (8, 'Gruber', 'Mira', 'Chile', 1954, 'Saffron College'),
  (9, 'Young', 'Ada', 'Poland', 1861, 'Pippin College'),
  (10, 'Abara', 'Bram', 'India', 1859, 'Clover College'),
  (11, 'Quinn', 'Yara', 'Poland', 1859, 'Willow College');

CREATE TABLE TAXON (
  TAX_ID INTEGER PRIMARY KEY,
  SCI_NAME TEXT,
  FAMILY TEXT,
  HABIT TEXT,
  STATUS TEXT
);
INSERT INTO TAXON VALUES
  (1, 'Rosa alba', 'Rosaceae', 'herb', 'endangered'),
  (2, 'Carex nigra', 'Salicaceae', 'shrub', 'common'),
  (3, 'Salix repens', 'Cyperaceae', 'herb', 'common'),
  (4, 'Viola lutea', 'Cyperaceae', 'herb', 'common'),
  (5, 'Poa annua', 'Salicaceae', 'tree', 'endangered'),
  (6, 'Rosa canina', 'Salicaceae', 'shrub', 'rare'),
  (7, 'Carex flava', 'Cyperaceae', 'tree', 'common'),
  (8, 'Salix alba', 'Rosaceae', 'tree', 'endangered'),
  (9, 'Viola odorata', 'Poaceae', 'tree', 'common');

CREATE TABLE SPECIMEN (
  SPEC_ID INTEGER PRIMARY KEY,
  TAX_ID INTEGER REFERENCES TAXON(TAX_ID),
  COLL_ID INTEGER REFERENCES COLLECTOR(COLL_ID),
  LOCALITY TEXT,
  HABITAT TEXT,
  ELEV INTEGER,
  YR INTEGER,
  CABINET INTEGER
);
INSERT INTO SPECIMEN VALUES
  (1, 1, 7, 'Selby', 'meadow', 1760, 1986, 3),
  (2, 8, 7, 'Redcliff', 'forest', 491, 1919, 25),
  (3, 5, 6, 'Elmstead', 'bog', 2337, 1912, 5),
  (4, 3, 7, 'Elmstead', 'bog', 1080, 1918, 18),
  (5, 8, 6, 'Redcliff', 'dune', 406, 1907, 19),
  (6, 3, 10, 'Redcliff', 'meadow', 2521, 1976, 24),
  (7, 2, 5, 'Selby', 'forest', 2510, 1909, 36),
  (8, 7, 9, 'Selby', 'meadow', 617, 1907, 29),
  (9, 8, 10, 'Elmstead', 'dune', 1101, 1921, 27),
  (10, 5, 1, 'Redcliff', 'meadow', 1490, 1973, 10),
  (11, 7, 9, 'Corwen', 'forest', 254, 1890, 19),
  (12, 4, 7, 'Harlow', 'meadow', 2597, 1979, 8),
  (13, 7, 5, 'Elmstead', 'dune', 2588, 1893, 13),
  (14, 7, 1, 'Redcliff', 'dune', 371, 1985, 15),
  (15, 5, 4, 'Harlow', 'forest', 2151, 1911, 5),
  (16, 6, 1, 'Elmstead', 'meadow', 55, 1924, 19),
  (17, 8, 9, 'Harlow', 'bog', 1600, 1940, 4),
  (18, 8, 4, 'Harlow', 'bog', 1424, 1984, 28),
  (19, 6, 4, 'Elmstead', 'dune', 2136, 1929, 33);
