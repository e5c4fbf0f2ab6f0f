CREATE TABLE STAFF (
  ID INTEGER PRIMARY KEY,
  FIRST_NAME TEXT,
  SURNAME TEXT,
  JOB TEXT,
  MANAGER INTEGER REFERENCES STAFF (ID),
  WEEKLY_WAGE INTEGER,
  START_DATE DATE
);
INSERT INTO STAFF VALUES
  (1, 'Olek', 'Wrona', 'presser', NULL, 744, '2024-05-08'),
  (2, 'Colm', 'Abbott', 'account rep', 1, 445, '2024-02-03'),
  (3, 'Olga', 'Brandt', 'account rep', 1, 741, '2024-10-07'),
  (4, 'Tara', 'Mensah', 'presser', 2, 576, '2024-03-14'),
  (5, 'Fay', 'Yilmaz', 'account rep', 3, 421, '2024-11-19'),
  (6, 'Dina', 'Eze', 'driver', 1, 732, '2024-07-02'),
  (7, 'Ivo', 'Kowal', 'washer', 1, 741, '2025-04-10'),
  (8, 'Milo', 'Doyle', 'driver', 3, 761, '2022-07-04'),
  (9, 'Emil', 'Farrow', 'presser', 2, 837, '2025-02-11'),
  (10, 'Jonas', 'Sato', 'presser', 1, 826, '2025-04-24'),
  (11, 'Amir', 'Ibarra', 'washer', 3, 724, '2023-02-02'),
  (12, 'Bruno', 'Jansen', 'presser', 2, 637, '2025-03-14'),
  (13, 'Elif', 'Okafor', 'account rep', 1, 781, '2025-05-20'),
  (14, 'Wes', 'Haddad', 'presser', 3, 788, '2025-05-14');

CREATE TABLE CLIENTS (
  ID INTEGER PRIMARY KEY,
  NAME TEXT,
  TRADE TEXT,
  CITY TEXT,
  REP INTEGER REFERENCES STAFF (ID),
  CONTRACT_END DATE
);
INSERT INTO CLIENTS VALUES
  (1, 'Seaview Hotel', 'spa', 'Perth', 2, '2025-04-22'),
  (2, 'Larch Supply', 'gym', 'Perth', 13, '2025-04-04'),
  (3, 'Alder Works', 'gym', 'Sydney', 9, '2025-01-15'),
  (4, 'Granite Brothers', 'gym', 'Hobart', 10, '2024-12-21'),
  (5, 'Ironbridge Holdings', 'gym', 'Perth', 7, '2025-01-25'),
  (6, 'Harbour Holdings', 'clinic', 'Sydney', 3, '2025-03-14'),
  (7, 'Upland Holdings', 'clinic', 'Perth', 12, '2025-05-03'),
  (8, 'Yarrow Holdings', 'hotel', 'Perth', 11, '2025-07-12'),
  (9, 'Oakfield Co', 'hotel', 'Hobart', 11, '2024-12-06'),
  (10, 'Dunmore Group', 'spa', 'Sydney', 7, '2025-04-24'),
  (11, 'Quayside Services', 'clinic', 'Sydney', 13, '2025-01-25'),
  (12, 'Newhaven Services', 'spa', 'Sydney', 5, '2025-05-29'),
  (13, 'Thistle Works', 'spa', 'Sydney', 8, '2025-07-07'),
  (14, 'Pinnacle Works', 'spa', 'Sydney', 12, '2025-03-26');

CREATE TABLE LINEN_TYPES (
  ID INTEGER PRIMARY KEY,
  NAME TEXT,
  PIECE_RATE NUMERIC(10,2),
  WEIGHT_G INTEGER,
  WASH_TEMP INTEGER,
  REPLACEMENT_COST NUMERIC(10,2)
);
INSERT INTO LINEN_TYPES VALUES
  (1, 'Bath towel', 3.53, 1104, 44, 17.55),
  (2, 'King sheet', 1.33, 621, 51, 3.19),
  (3, 'Pillowcase', 1.29, 1316, 77, 36.81),
  (4, 'Tablecloth', 3.04, 1158, 87, 29.04),
  (5, 'Chef jacket', 2.55, 1496, 74, 32.03),
  (6, 'Bathrobe', 2.26, 637, 33, 37.19),
  (7, 'Napkin', 2.93, 730, 49, 13.84),
  (8, 'Duvet cover', 3.17, 381, 69, 6.49);

CREATE TABLE PICKUPS (
  ID INTEGER PRIMARY KEY,
  CLIENT INTEGER REFERENCES CLIENTS (ID),
  PICKED_UP DATETIME,
  RETURNED DATETIME,
  EXPRESS INTEGER,
  BAGS INTEGER
);
INSERT INTO PICKUPS VALUES
  (1, 12, '2024-05-10 15:43:00', NULL, 1, 24),
  (2, 8, '2024-12-27 10:48:00', '2025-01-21 10:59:47', 1, 13),
  (3, 8, '2023-12-22 16:36:00', NULL, 0, 1),
  (4, 3, '2021-02-13 12:36:00', '2021-02-22 12:41:45', 1, 25),
  (5, 8, '2024-07-16 10:22:00', '2024-07-31 11:23:10', 1, 25),
  (6, 1, '2024-04-07 13:42:00', NULL, 1, 39),
  (7, 2, '2025-02-04 13:08:00', '2025-03-06 13:50:28', 0, 37),
  (8, 6, '2025-05-25 16:40:00', '2025-06-10 18:25:51', 1, 22),
  (9, 9, '2025-06-03 09:17:00', '2025-06-28 09:53:50', 0, 2),
  (10, 10, '2021-07-09 13:03:00', '2021-07-26 13:57:55', 1, 22),
  (11, 2, '2025-04-25 16:20:00', '2025-04-26 16:34:52', 1, 4),
  (12, 7, '2025-05-21 17:10:00', '2025-06-20 17:47:59', 0, 31),
  (13, 11, '2024-08-05 09:00:00', '2024-08-30 09:18:29', 0, 36),
  (14, 4, '2024-04-02 11:36:00', '2024-04-11 11:40:27', 1, 25),
  (15, 7, '2024-03-09 14:48:00', '2024-03-26 15:30:18', 1, 23),
  (16, 13, '2025-06-15 10:26:00', '2025-06-20 10:49:32', 0, 12),
  (17, 4, '2022-06-10 08:59:00', '2022-06-28 10:47:09', 1, 3),
  (18, 12, '2024-10-10 13:07:00', '2024-11-05 14:43:33', 1, 36),
  (19, 6, '2025-01-09 16:30:00', '2025-02-06 17:22:45', 1, 11),
  (20, 6, '2024-11-07 16:24:00', NULL, 0, 37);

CREATE TABLE PICKUP_COUNTS (
  ID INTEGER PRIMARY KEY,
  PICKUP INTEGER REFERENCES PICKUPS (ID),
  LINEN INTEGER REFERENCES LINEN_TYPES (ID),
  PIECES INTEGER,
  LOST INTEGER
);
INSERT INTO PICKUP_COUNTS VALUES
  (1, 7, 3, 191, 2),
  (2, 5, 5, 491, 2),
  (3, 2, 1, 286, 2),
  (4, 19, 4, 160, 1),
  (5, 16, 6, 243, 8),
  (6, 4, 2, 215, 4),
  (7, 14, 2, 466, 8),
  (8, 10, 7, 464, 0),
  (9, 18, 5, 208, 8),
  (10, 6, 4, 209, 8),
  (11, 12, 4, 284, 0),
  (12, 11, 5, 488, 8),
  (13, 2, 2, 292, 3),
  (14, 8, 5, 62, 5),
  (15, 19, 2, 271, 0),
  (16, 16, 7, 576, 2),
  (17, 19, 4, 242, 0),
  (18, 6, 7, 293, 0),
  (19, 3, 1, 541, 2),
  (20, 3, 6, 128, 4);

CREATE TABLE STATEMENTS (
  ID INTEGER PRIMARY KEY,
  CLIENT INTEGER REFERENCES CLIENTS (ID),
  ISSUED DATE,
  DUE DATE,
  AMOUNT NUMERIC(10,2),
  STATE TEXT
);
INSERT INTO STATEMENTS VALUES
  (1, 10, '2023-12-28', '2024-01-12', 2960.46, 'open'),
  (2, 1, '2023-10-29', '2023-11-05', 5608.27, 'paid'),
  (3, 13, '2025-05-15', '2025-05-29', 1192.11, 'open'),
  (4, 9, '2021-03-21', '2021-03-26', 2508.64, 'disputed'),
  (5, 9, '2025-05-20', '2025-06-01', 5034.6, 'open'),
  (6, 10, '2025-05-27', '2025-06-22', 1614.9, 'paid'),
  (7, 7, '2023-06-24', '2023-07-13', 2568.62, 'paid'),
  (8, 13, '2025-03-04', '2025-03-27', 3379.25, 'open'),
  (9, 3, '2024-08-30', '2024-09-22', 5452.8, 'disputed'),
  (10, 5, '2025-06-01', '2025-06-18', 2798.27, 'paid'),
  (11, 13, '2023-10-05', '2023-10-24', 5908.13, 'paid'),
  (12, 9, '2024-02-08', '2024-02-18', 3745.54, 'paid'),
  (13, 2, '2025-01-31', '2025-02-05', 6800.21, 'disputed'),
  (14, 1, '2025-01-17', '2025-02-08', 6471.28, 'open'),
  (15, 9, '2025-05-31', '2025-06-17', 2750.75, 'open'),
  (16, 9, '2024-03-31', '2024-04-18', 2384.11, 'open'),
  (17, 8, '2023-01-26', '2023-01-31', 2086.07, 'paid'),
  (18, 11, '2023-12-19', '2023-12-20', 2581.75, 'disputed'),
  (19, 9, '2025-01-08', '2025-01-17', 5849.32, 'disputed'),
  (20, 5, '2024-11-23', '2024-12-07', 3539.56, 'open');
