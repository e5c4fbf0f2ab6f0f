CREATE TABLE SWEEP (
  SWEEP_NO INTEGER PRIMARY KEY,
  NAME TEXT,
  CERT_LEVEL TEXT,
  HOURLY INTEGER,
  START_YR INTEGER
);
INSERT INTO SWEEP VALUES
  (1, 'Bram Costa', 'master', 49, 2000),
  (2, 'Dmitri Young', 'advanced', 23, 2004),
  (3, 'Wim Novak', 'advanced', 49, 2011),
  (4, 'Farid Young', 'master', 36, 1991),
  (5, 'Ada Moreau', 'basic', 31, 2011),
  (6, 'Lars Dunne', 'basic', 27, 1992),
  (7, 'Ines Young', 'basic', 42, 2002),
  (8, 'Tova Silva', 'basic', 33, 1990);

CREATE TABLE HOUSE (
  HOUSE_NO INTEGER PRIMARY KEY,
  ADDR TEXT,
  TOWN TEXT,
  OCCUPANT TEXT,
  STOREYS INTEGER,
  FUEL TEXT,
  ROOF TEXT
);
INSERT INTO HOUSE VALUES
  (1, 'Thornby Row', 'Ashby', 'Carys Moreau', 4, 'wood', 'tile'),
  (2, 'Elmstead Row', 'Oakham', 'Bram Okafor', 5, 'coal', 'thatch'),
  (3, 'Penrith Row', 'Marden', 'Tova Rao', 5, 'oil', 'tile'),
  (4, 'Farley Row', 'Farley', 'Bram Quinn', 3, 'oil', 'thatch'),
  (5, 'Dunmore Row', 'Oakham', 'Lars Tanaka', 4, 'oil', 'tile'),
  (6, 'Lydney Row', 'Brindle', 'Yara Kovac', 3, 'oil', 'slate'),
  (7, 'Brindle Row', 'Oakham', 'Pavel Rao', 1, 'oil', 'thatch'),
  (8, 'Redcliff Row', 'Farley', 'Pavel Walsh', 5, 'peat', 'tile'),
  (9, 'Ashby Row', 'Marden', 'Keiko Petrov', 1, 'peat', 'thatch'),
  (10, 'Marden Row', 'Brindle', 'Wim Abara', 3, 'oil', 'slate'),
  (11, 'Kelso Row', 'Ashby', 'Lars Brandt', 2, 'coal', 'thatch');

CREATE TABLE VISIT (
  VISIT_NO INTEGER PRIMARY KEY,
  SWEEP_NO INTEGER REFERENCES SWEEP(SWEEP_NO),
  HOUSE_NO INTEGER REFERENCES HOUSE(HOUSE_NO),
  VISIT_DT DATE,
  SOOT_KG INTEGER,
  FINDING TEXT,
  BILL INTEGER
);
INSERT INTO VISIT VALUES
  (1, 6, 6, '2022-11-24', 15, 'nest', 60),
  (2, 5, 9, '2024-12-14', 7, 'nest', 156),
  (3, 3, 3, '2021-06-02', 5, 'crack', 225),
  (4, 7, 6, '2023-08-07', 12, 'tar', 114),
  (5, 1, 9, '2024-01-14', 20, 'nest', 69),
  (6, 3, 10, '2021-03-10', 20, 'crack', 236),
  (7, 6, 1, '2021-11-16', 7, 'clear', 97),
  (8, 6, 10, '2022-06-22', 4, 'nest', 94),
  (9, 6, 4, '2022-12-13', 14, 'clear', 259),
  (10, 1, 7, '2022-05-23', 1, 'crack', 202),
  (11, 1, 9, '2023-12-04', 10, 'clear', 68),
  (12, 5, 1, '2024-11-09', 13, 'clear', 177),
  (13, 4, 7, '2024-09-21', 7, 'nest', 135),
  (14, 1, 1, '2024-11-13', 16, 'clear', 206),
  (15, 3, 10, '2022-07-17', 1, 'tar', 257),
  (16, 6, 10, '2023-10-16', 23, 'tar', 158),
  (17, 4, 7, '2024-11-10', 12, 'tar', 136),
  (18, 2, 5, '2022-12-19', 3, 'crack', 68),
  (19, 3, 10, '2023-03-16', 11, 'clear', 278);
