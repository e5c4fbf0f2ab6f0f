CREATE TABLE CLUBS (
  CLUB_ID INTEGER PRIMARY KEY,
  CLUB_NAME TEXT,
  COUNTY TEXT,
  LAWNS INTEGER,
  SUBSCRIPTION INTEGER,
  SECRETARY TEXT
);
INSERT INTO CLUBS VALUES
  (1, 'Ember Mallets', 'Wexcombe', 4, 178, 'Nuno Ito'),
  (2, 'Juniper Mallets', 'Marden', 1, 137, 'Bram Ueda'),
  (3, 'Amber Mallets', 'Kelso', 9, 494, 'Zoltan Jansen'),
  (4, 'Meadow Mallets', 'Wexcombe', 11, 111, 'Hamid Walsh'),
  (5, 'Hazel Mallets', 'Marden', 4, 226, 'Zoltan Eklund'),
  (6, 'Saffron Mallets', 'Corwen', 2, 167, 'Keiko Dunne'),
  (7, 'Marble Mallets', 'Marden', 11, 477, 'Zoltan Abara'),
  (8, 'Indigo Mallets', 'Oakham', 5, 214, 'Sunil Novak');

CREATE TABLE MEMBERS (
  MEM_ID INTEGER PRIMARY KEY,
  CLUB_ID INTEGER REFERENCES CLUBS(CLUB_ID),
  MEM_NAME TEXT,
  HANDICAP INTEGER,
  HAND TEXT,
  AGE INTEGER
);
INSERT INTO MEMBERS VALUES
  (1, 6, 'Farid Ito', 16, 'right', 67),
  (2, 3, 'Ada Quinn', 5, 'left', 80),
  (3, 4, 'Ines Quinn', 23, 'left', 63),
  (4, 1, 'Tova Ito', 18, 'left', 80),
  (5, 2, 'Mira Kovac', 8, 'right', 44),
  (6, 2, 'Ada Costa', 10, 'left', 63),
  (7, 2, 'Vera Varga', 14, 'right', 84),
  (8, 2, 'Hamid Young', 1, 'right', 33),
  (9, 5, 'Bram Moreau', 5, 'right', 52);

CREATE TABLE TROPHIES (
  TROPHY_ID INTEGER PRIMARY KEY,
  TROPHY_NAME TEXT,
  PURSE INTEGER,
  FORMAT TEXT,
  FIRST_HELD INTEGER
);
INSERT INTO TROPHIES VALUES
  (1, 'Marble Cup', 487, 'doubles', 1994),
  (2, 'Marden Cup', 1705, 'doubles', 1901),
  (3, 'Harlow Cup', 376, 'singles', 1981),
  (4, 'Penrith Cup', 2794, 'singles', 2001),
  (5, 'Ashby Cup', 2688, 'doubles', 1942),
  (6, 'Norwick Cup', 1913, 'singles', 1979),
  (7, 'Kelso Cup', 2065, 'doubles', 1900),
  (8, 'Wexcombe Cup', 2395, 'singles', 1944),
  (9, 'Upwell Cup', 2221, 'doubles', 1956),
  (10, 'Farley Cup', 2678, 'doubles', 1897),
  (11, 'Dunmore Cup', 947, 'singles', 1964);

CREATE TABLE WINS (
  MEM_ID INTEGER REFERENCES MEMBERS(MEM_ID),
  TROPHY_ID INTEGER REFERENCES TROPHIES(TROPHY_ID),
  SEASON INTEGER,
  MARGIN INTEGER
);
INSERT INTO WINS VALUES
  (5, 5, 2020, 19),
  (7, 5, 2017, 17),
  (5, 10, 2010, 10),
  (3, 7, 2014, 19),
  (7, 4, 2015, 1),
  (7, 5, 2021, 18),
  (3, 3, 2021, 17),
  (6, 6, 2022, 20),
  (3, 9, 2020, 15),
  (2, 10, 2010, 1),
  (6, 8, 2022, 15),
  (1, 1, 2024, 6),
  (3, 2, 2018, 3),
  (3, 2, 2012, 7),
  (4, 9, 2018, 4),
  (5, 5, 2016, 1),
  (8, 2, 2023, 17),
  (8, 8, 2013, 16),
  (6, 9, 2024, 12);
