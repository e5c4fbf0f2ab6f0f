CREATE TABLE EMPLOYEE (
  EMP_NO INTEGER PRIMARY KEY,
  FNAME TEXT,
  LNAME TEXT,
  ROLE TEXT,
  BOSS_NO INTEGER REFERENCES EMPLOYEE (EMP_NO),
  DAY_RATE INTEGER,
  BIRTH_DT DATE
);
INSERT INTO EMPLOYEE VALUES
  (1, 'Gwen', 'Pryce', 'chef', NULL, 121, '1994-12-01'),
  (2, 'Wes', 'Kowal', 'server', 1, 216, '1994-02-20'),
  (3, 'Greta', 'Yilmaz', 'driver', 2, 90, '1997-09-12'),
  (4, 'Ines', 'Iyer', 'driver', 1, 121, '1980-08-20'),
  (5, 'Omar', 'Abbott', 'chef', 3, 184, '1969-04-22'),
  (6, 'Carla', 'Brandt', 'driver', 3, 173, '1987-09-12'),
  (7, 'Dina', 'Rahman', 'chef', 2, 222, '1992-05-28'),
  (8, 'Emil', 'Zeller', 'chef', 2, 234, '1986-11-20'),
  (9, 'Elif', 'Quinn', 'chef', 1, 103, '2001-01-29'),
  (10, 'Dev', 'Baptiste', 'planner', 2, 188, '2000-02-21'),
  (11, 'Pavel', 'Engel', 'driver', 1, 212, '1973-08-08'),
  (12, 'Umar', 'Sato', 'chef', 2, 238, '1979-03-05'),
  (13, 'Gus', 'Tran', 'planner', 2, 100, '1978-02-15'),
  (14, 'Colm', 'Keane', 'chef', 1, 205, '1975-09-22');

CREATE TABLE CLIENT (
  CLIENT_NO INTEGER PRIMARY KEY,
  CLIENT_NAME TEXT,
  SECTOR TEXT,
  TOWN TEXT,
  TEL TEXT
);
INSERT INTO CLIENT VALUES
  (1, 'Harlow Trust', 'corporate', 'Bristol', '555-0193'),
  (2, 'Cobalt Ltd', 'corporate', 'Bristol', '555-0199'),
  (3, 'Millbrook Holdings', 'private', 'London', '555-0134'),
  (4, 'Oakfield Trading', 'corporate', 'Bath', '555-0138'),
  (5, 'Alder Holdings', 'corporate', 'York', '555-0147'),
  (6, 'Eastgate Holdings', 'private', 'York', '555-0155'),
  (7, 'Thistle Trading', 'corporate', 'Derby', '555-0151'),
  (8, 'Summit Co', 'corporate', 'Derby', '555-0144'),
  (9, 'Pinnacle Works', 'corporate', 'Leeds', '555-0132'),
  (10, 'Foxglove Co', 'private', 'Glasgow', '555-0168'),
  (11, 'Newhaven Brothers', 'corporate', 'York', '555-0181'),
  (12, 'Dunmore Supply', 'charity', 'London', '555-0169'),
  (13, 'Brightwater Co', 'corporate', 'Glasgow', '555-0165'),
  (14, 'Harbour Co', 'corporate', 'Bristol', '555-0120');

CREATE TABLE VENUE (
  VENUE_NO INTEGER PRIMARY KEY,
  VENUE_NAME TEXT,
  TOWN TEXT,
  CAPACITY INTEGER,
  HAS_KITCHEN INTEGER
);
INSERT INTO VENUE VALUES
  (1, 'Tithe Barn', 'Glasgow', 137, 0),
  (2, 'Guild Hall', 'York', 424, 1),
  (3, 'The Orangery', 'Bristol', 147, 1),
  (4, 'Pier Pavilion', 'Derby', 115, 0),
  (5, 'Old Mill', 'London', 251, 0),
  (6, 'Castle Lawn', 'Bath', 132, 1);

CREATE TABLE FUNCTION_BOOKING (
  BOOKING_NO INTEGER PRIMARY KEY,
  CLIENT_NO INTEGER REFERENCES CLIENT (CLIENT_NO),
  VENUE_NO INTEGER REFERENCES VENUE (VENUE_NO),
  EVENT_DT DATE,
  OCCASION TEXT,
  GUESTS INTEGER,
  TOTAL_FEE REAL,
  DEPOSIT REAL,
  STATUS TEXT
);
INSERT INTO FUNCTION_BOOKING VALUES
  (1, 13, 1, '2025-02-20', 'wake', 273, 12310.45, 5291.18, 'confirmed'),
  (2, 10, 1, '2025-04-02', 'birthday', 140, 11782.46, 5491.89, 'confirmed'),
  (3, 3, 6, '2025-06-18', 'conference', 41, 6155.95, 4175.8, 'provisional'),
  (4, 11, 3, '2025-07-23', 'birthday', 185, 5252.9, 3162.25, 'cancelled'),
  (5, 10, 3, '2025-05-27', 'wedding', 288, 5341.34, 2869.19, 'provisional'),
  (6, 1, 1, '2024-12-27', 'birthday', 57, 11813.94, 4737.5, 'cancelled'),
  (7, 5, 5, '2025-08-09', 'wedding', 294, 9660.5, 4738.12, 'confirmed'),
  (8, 11, 4, '2024-12-31', 'wake', 62, 12874.29, 5486.29, 'confirmed'),
  (9, 12, 2, '2025-06-25', 'wake', 300, 10629.2, 7262.43, 'confirmed'),
  (10, 1, 1, '2025-06-21', 'wedding', 221, 9142.6, 6111.51, 'cancelled'),
  (11, 6, 6, '2024-12-14', 'wake', 245, 12910.35, 9099.68, 'cancelled'),
  (12, 4, 6, '2025-04-28', 'conference', 213, 9375.7, 4310.35, 'provisional'),
  (13, 10, 3, '2025-06-21', 'wake', 258, 7798.55, 3242.54, 'provisional'),
  (14, 12, 6, '2025-01-18', 'birthday', 129, 5145.61, 2072.89, 'provisional'),
  (15, 8, 2, '2025-08-13', 'wake', 128, 5756.47, 4346.15, 'confirmed'),
  (16, 8, 2, '2025-07-03', 'wake', 77, 6443.18, 4615.03, 'provisional'),
  (17, 1, 4, '2025-03-15', 'wake', 173, 8280.28, 5185.97, 'cancelled'),
  (18, 3, 4, '2025-03-09', 'conference', 212, 9976.05, 4470.57, 'confirmed'),
  (19, 13, 4, '2024-12-08', 'wake', 166, 4608.66, 2040.56, 'cancelled'),
  (20, 13, 5, '2025-05-30', 'wake', 285, 8627.45, 5053.86, 'confirmed');

CREATE TABLE DISH (
  DISH_NO INTEGER PRIMARY KEY,
  DISH_NAME TEXT,
  COURSE TEXT,
  PORTION_PRICE REAL,
  PORTION_COST REAL,
  IS_VEGAN INTEGER
);
INSERT INTO DISH VALUES
  (1, 'Beef Wellington', 'starter', 23.06, 15.21, 0),
  (2, 'Leek Tart', 'dessert', 13.62, 7.67, 1),
  (3, 'Salmon Blini', 'starter', 25.7, 17.91, 1),
  (4, 'Lemon Posset', 'dessert', 11.39, 6.03, 1),
  (5, 'Chickpea Tagine', 'dessert', 14.77, 10.37, 0),
  (6, 'Pork Belly', 'starter', 19.13, 9.08, 1),
  (7, 'Berry Pavlova', 'dessert', 4.5, 2.78, 1),
  (8, 'Onion Soup', 'main', 19.26, 14.23, 0);

CREATE TABLE BOOKING_DISH (
  BOOKING_NO INTEGER REFERENCES FUNCTION_BOOKING (BOOKING_NO),
  DISH_NO INTEGER REFERENCES DISH (DISH_NO),
  PORTIONS INTEGER,
  PRIMARY KEY (BOOKING_NO, DISH_NO)
);
INSERT INTO BOOKING_DISH VALUES
  (10, 7, 164),
  (2, 4, 94),
  (16, 4, 193),
  (12, 3, 93),
  (19, 4, 64),
  (13, 2, 45),
  (10, 1, 47),
  (13, 4, 186),
  (2, 1, 121),
  (12, 6, 207),
  (6, 3, 174),
  (19, 7, 179),
  (14, 2, 70),
  (6, 2, 104),
  (10, 3, 41),
  (1, 4, 88),
  (5, 3, 109),
  (14, 7, 62),
  (7, 6, 142);

CREATE TABLE CREW_SHIFT (
  BOOKING_NO INTEGER REFERENCES FUNCTION_BOOKING (BOOKING_NO),
  EMP_NO INTEGER REFERENCES EMPLOYEE (EMP_NO),
  HOURS INTEGER,
  PRIMARY KEY (BOOKING_NO, EMP_NO)
);
INSERT INTO CREW_SHIFT VALUES
  (17, 11, 4),
  (11, 11, 11),
  (14, 6, 7),
  (15, 3, 4),
  (7, 9, 8),
  (18, 6, 12),
  (10, 11, 4),
  (11, 3, 6),
  (9, 12, 5),
  (13, 3, 12),
  (7, 12, 11),
  (10, 9, 6),
  (1, 4, 6),
  (5, 3, 3),
  (12, 2, 3),
  (16, 2, 6),
  (14, 9, 11),
  (15, 7, 10),
  (17, 13, 8);
