CREATE TABLE TITLES (
  TITLE_ID INTEGER PRIMARY KEY,
  TITLE TEXT,
  SUBJECT TEXT,
  ISSUES_PER_YEAR INTEGER,
  COVER_PRICE REAL,
  EDITOR TEXT
);
INSERT INTO TITLES VALUES
  (1, 'Allotment Life', 'gardening', 26, 11.73, 'Pavel Ueda'),
  (2, 'Model Rail Monthly', 'outdoors', 25, 11.85, 'Dina Keane'),
  (3, 'Knit Now', 'hobbies', 16, 5.17, 'Carla Lindqvist'),
  (4, 'Coast Walker', 'gardening', 13, 8.91, 'Hana Petrov'),
  (5, 'Home Baker', 'hobbies', 12, 4.39, 'Tara Okafor'),
  (6, 'Retro Computing', 'food', 13, 11.16, 'Ada Sato'),
  (7, 'Birdwatcher', 'food', 8, 6.34, 'Yara Duarte');

CREATE TABLE READERS (
  READER_ID INTEGER PRIMARY KEY,
  FORENAME TEXT,
  SURNAME TEXT,
  ADDRESS TEXT,
  TOWN TEXT,
  COUNTRY TEXT,
  BIRTH_DATE DATE
);
INSERT INTO READERS VALUES
  (1, 'Ivy', 'Lowe', '148 Juniper Lane', 'Bergen', 'Norway', '2002-04-01'),
  (2, 'Mona', 'Lowe', '29 Summit Street', 'Berlin', 'Germany', '1978-04-26'),
  (3, 'Carla', 'Ibarra', '174 Quayside Lane', 'Dublin', 'Ireland', NULL),
  (4, 'Rosa', 'Nair', '127 Juniper Lane', 'Munich', 'Germany', '1979-03-28'),
  (5, 'Dina', 'Mensah', '153 Kestrel Street', 'Cork', 'Ireland', '2003-04-05'),
  (6, 'Kofi', 'Rahman', '35 Willow Street', 'Ottawa', 'Canada', '1980-06-03'),
  (7, 'Amir', 'Duarte', '92 Summit Road', 'Berlin', 'Germany', NULL),
  (8, 'Jonas', 'Fontaine', '8 Ironbridge Street', 'Leeds', 'UK', NULL),
  (9, 'Wes', 'Okafor', '159 Juniper Road', 'Bergen', 'Norway', '1979-09-22'),
  (10, 'Nils', 'Tran', '11 Juniper Street', 'Munich', 'Germany', '1976-09-12'),
  (11, 'Omar', 'Kowal', '103 Foxglove Lane', 'Utrecht', 'Netherlands', '1981-10-22'),
  (12, 'Pia', 'Quinn', '95 Thistle Lane', 'Utrecht', 'Netherlands', '1987-05-26'),
  (13, 'Colm', 'Jansen', '66 Pinnacle Road', 'Ningbo', 'China', '1978-08-17'),
  (14, 'Greta', 'Engel', '13 Quayside Road', 'Dublin', 'Ireland', '1988-06-26'),
  (15, 'Ada', 'Farrow', '123 Summit Lane', 'Ottawa', 'Canada', '1968-07-23');

CREATE TABLE OFFERS (
  OFFER_ID INTEGER PRIMARY KEY,
  OFFER_NAME TEXT,
  PCT_OFF INTEGER,
  FREE_GIFT TEXT
);
INSERT INTO OFFERS VALUES
  (1, 'Spring Saver', 8, 'calendar'),
  (2, 'Gift Pack', 28, 'mug'),
  (3, 'Student Deal', 20, NULL),
  (4, 'Loyalty', 48, 'tote bag'),
  (5, 'Trial Three', 41, 'tote bag'),
  (6, 'Bundle', 19, 'mug');

CREATE TABLE SUBSCRIPTIONS (
  SUB_ID INTEGER PRIMARY KEY,
  READER_ID INTEGER REFERENCES READERS (READER_ID),
  TITLE_ID INTEGER REFERENCES TITLES (TITLE_ID),
  OFFER_ID INTEGER REFERENCES OFFERS (OFFER_ID),
  START_DATE DATE,
  EXPIRY_DATE DATE,
  EDITION TEXT,
  FEE REAL,
  DIRECT_DEBIT BOOLEAN
);
INSERT INTO SUBSCRIPTIONS VALUES
  (1, 3, 7, 6, '2024-04-06', '2025-02-11', 'digital', 61.84, 1),
  (2, 3, 4, 5, '2024-11-02', '2025-02-28', 'print', 21.55, 1),
  (3, 6, 1, 2, '2022-01-27', '2025-01-28', 'print', 53.6, 1),
  (4, 2, 6, 5, '2022-09-03', '2025-07-11', 'print', 79.11, 0),
  (5, 1, 3, 5, '2024-06-22', '2025-02-06', 'digital', 50.79, 1),
  (6, 11, 6, 3, '2025-05-28', '2025-06-11', 'print', 56.75, 1),
  (7, 2, 1, 1, '2025-01-09', '2025-07-18', 'digital', 108.62, 0),
  (8, 7, 1, 4, '2025-05-01', '2025-04-20', 'digital', 32.04, 1),
  (9, 13, 6, 6, '2025-05-03', '2025-01-28', 'digital', 39.32, 0),
  (10, 8, 2, 4, '2024-06-17', '2025-05-13', 'digital', 48.48, 1),
  (11, 13, 1, 2, '2023-12-23', '2025-07-08', 'digital', 106.45, 1),
  (12, 12, 7, 6, '2024-12-28', '2025-08-04', 'print', 47.36, 0),
  (13, 11, 7, 6, '2025-04-26', '2025-02-10', 'both', 89.61, 0),
  (14, 12, 1, 5, '2025-04-18', '2025-07-28', 'print', 23.46, 0),
  (15, 9, 4, 1, '2021-11-23', '2025-01-16', 'print', 87.22, 0),
  (16, 4, 7, 5, '2023-06-10', '2025-08-12', 'both', 84.16, 1),
  (17, 12, 2, 6, '2025-04-26', '2025-01-04', 'print', 86.63, 1),
  (18, 14, 6, 3, '2025-05-09', '2025-05-08', 'digital', 35.24, 1),
  (19, 14, 4, 3, '2024-11-24', '2025-03-13', 'print', 23.05, 1),
  (20, 5, 5, 3, '2025-04-20', '2024-12-17', 'digital', 35.85, 1);

CREATE TABLE ISSUES (
  ISSUE_ID INTEGER PRIMARY KEY,
  TITLE_ID INTEGER REFERENCES TITLES (TITLE_ID),
  ON_SALE DATE,
  PAGES INTEGER,
  PRINT_RUN INTEGER,
  COPIES_SOLD INTEGER,
  PRINT_COST REAL
);
INSERT INTO ISSUES VALUES
  (1, 4, '2022-10-31', 73, 55080, 25634, 14086.49),
  (2, 2, '2025-05-13', 123, 37846, 16140, 22256.9),
  (3, 3, '2025-02-27', 61, 31896, 23813, 15127.41),
  (4, 6, '2021-10-31', 114, 54726, 33799, 21501.83),
  (5, 5, '2025-05-08', 162, 29982, 22637, 21003.17),
  (6, 2, '2023-10-05', 67, 37110, 22303, 13022.94),
  (7, 6, '2025-06-07', 57, 35713, 26836, 9616.54),
  (8, 1, '2025-05-12', 121, 23799, 16166, 25233.7),
  (9, 7, '2021-09-28', 138, 29621, 15338, 27135.67),
  (10, 1, '2025-03-08', 52, 57180, 37473, 18306.41),
  (11, 5, '2025-05-05', 80, 5418, 3950, 8777.62),
  (12, 3, '2025-04-23', 108, 17127, 12401, 7316.37),
  (13, 5, '2025-04-19', 80, 46464, 22368, 17758.57),
  (14, 2, '2025-05-28', 116, 27184, 13357, 21527.67),
  (15, 6, '2024-12-30', 48, 36726, 23150, 23262.86),
  (16, 2, '2024-09-16', 142, 6336, 2820, 14964.23),
  (17, 4, '2025-05-02', 147, 36622, 22119, 28813.95),
  (18, 5, '2023-12-26', 80, 28665, 13512, 19569.44),
  (19, 1, '2024-01-24', 66, 58319, 24817, 22000.92),
  (20, 2, '2025-04-29', 90, 13976, 9422, 29997.47);

CREATE TABLE REFUNDS (
  REFUND_ID INTEGER PRIMARY KEY,
  SUB_ID INTEGER REFERENCES SUBSCRIPTIONS (SUB_ID),
  REFUND_DATE DATE,
  AMOUNT REAL,
  REASON TEXT
);
INSERT INTO REFUNDS VALUES
  (1, 12, '2021-03-17', 59.52, 'not delivered'),
  (2, 19, '2023-09-06', 34.02, 'duplicate'),
  (3, 13, '2021-03-25', 6.96, 'not delivered'),
  (4, 14, '2023-09-29', 58.18, 'duplicate'),
  (5, 3, '2024-11-20', 54.58, 'duplicate'),
  (6, 8, '2021-12-04', 50.94, 'not delivered'),
  (7, 17, '2024-02-23', 31.72, 'cancelled early'),
  (8, 6, '2024-03-05', 21.09, 'not delivered'),
  (9, 14, '2022-06-12', 6.55, 'duplicate'),
  (10, 4, '2024-10-31', 26.67, 'cancelled early'),
  (11, 8, '2021-11-02', 37.31, 'duplicate'),
  (12, 7, '2022-04-28', 26.25, 'not delivered'),
  (13, 15, '2021-08-06', 11.02, 'not delivered'),
  (14, 17, '2024-12-06', 27.69, 'cancelled early'),
  (15, 5, '2021-10-26', 30.14, 'duplicate'),
  (16, 12, '2025-02-04', 36.47, 'not delivered'),
  (17, 1, '2025-04-28', 41.7, 'cancelled early'),
  (18, 12, '2024-06-18', 4.48, 'duplicate'),
  (19, 9, '2024-05-09', 33.81, 'duplicate'),
  (20, 9, '2023-12-16', 18.86, 'duplicate');
