CREATE TABLE SITE (
  SITE_CD INTEGER PRIMARY KEY,
  SITE_NM TEXT,
  CTRY TEXT,
  ALT_M INTEGER,
  CLIMATE TEXT
);
INSERT INTO SITE VALUES
  (1, 'Nimbus Field', 'Peru', 2009, 'temperate'),
  (2, 'Zephyr Field', 'Japan', 3145, 'temperate'),
  (3, 'Amber Field', 'Chile', 1436, 'tropical'),
  (4, 'Harbour Field', 'India', 1274, 'polar'),
  (5, 'Thistle Field', 'Japan', 2704, 'temperate'),
  (6, 'Pippin Field', 'Kenya', 1825, 'tropical'),
  (7, 'Meadow Field', 'Peru', 1153, 'polar'),
  (8, 'Ember Field', 'Peru', 2017, 'polar'),
  (9, 'Willow Field', 'India', 824, 'temperate');

CREATE TABLE TECH (
  TECH_CD INTEGER PRIMARY KEY,
  TECH_NM TEXT,
  SITE_CD INTEGER REFERENCES SITE(SITE_CD),
  SAL INTEGER,
  YRS_EXP INTEGER
);
INSERT INTO TECH VALUES
  (1, 'Elif Varga', 3, 49898, 17),
  (2, 'Lars Novak', 4, 49389, 27),
  (3, 'Pavel Moreau', 4, 30159, 3),
  (4, 'Elif Walsh', 4, 39521, 17),
  (5, 'Ada Ueda', 5, 29464, 11),
  (6, 'Carys Silva', 2, 45758, 4),
  (7, 'Farid Tanaka', 2, 42318, 12),
  (8, 'Tova Quinn', 4, 53825, 30),
  (9, 'Dmitri Lind', 6, 29355, 2),
  (10, 'Lars Gruber', 4, 30583, 10);

CREATE TABLE ASCENT (
  ASC_CD INTEGER PRIMARY KEY,
  TECH_CD INTEGER REFERENCES TECH(TECH_CD),
  ASC_DT DATE,
  GAS TEXT,
  BURST_HT INTEGER,
  DRIFT_KM INTEGER,
  MAX_WIND INTEGER,
  PAYLOAD TEXT,
  FATE TEXT
);
INSERT INTO ASCENT VALUES
  (1, 9, '2024-04-18', 'helium', 14304, 300, 48, 'radiation', 'recovered'),
  (2, 8, '2022-05-17', 'hydrogen', 25959, 275, 30, 'humidity', 'lost'),
  (3, 9, '2022-12-07', 'hydrogen', 37139, 19, 98, 'radiation', 'recovered'),
  (4, 4, '2023-03-20', 'helium', 18598, 152, 22, 'radiation', 'recovered'),
  (5, 8, '2024-05-03', 'hydrogen', 35321, 256, 63, 'radiation', 'recovered'),
  (6, 8, '2024-08-17', 'hydrogen', 14432, 56, 47, 'radiation', 'lost'),
  (7, 5, '2021-07-03', 'helium', 24376, 206, 41, 'ozone', 'recovered'),
  (8, 1, '2024-05-02', 'helium', 30812, 144, 68, 'ozone', 'lost'),
  (9, 3, '2021-03-21', 'hydrogen', 23776, 299, 38, 'ozone', 'recovered'),
  (10, 2, '2024-05-01', 'helium', 19548, 154, 117, 'radiation', 'lost'),
  (11, 1, '2022-01-21', 'helium', 15438, 111, 37, 'ozone', 'recovered'),
  (12, 7, '2022-03-12', 'helium', 15430, 80, 12, 'radiation', 'lost'),
  (13, 8, '2024-04-02', 'hydrogen', 21689, 100, 46, 'ozone', 'lost'),
  (14, 4, '2023-12-05', 'helium', 18062, 127, 106, 'humidity', 'lost'),
  (15, 2, '2021-12-03', 'helium', 28171, 214, 118, 'ozone', 'lost'),
  (16, 2, '2021-06-12', 'helium', 25664, 244, 38, 'radiation', 'recovered');
