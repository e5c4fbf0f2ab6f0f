CREATE TABLE COMPANY (
  COMPANY_ID INTEGER PRIMARY KEY,
  NAME TEXT,
  HOME_CITY TEXT,
  FORMED_YR INTEGER
);
INSERT INTO COMPANY VALUES
  (1, 'Paper Crown', 'Adelaide', 2009),
  (2, 'Red Ladder Lab', 'Lyon', 2019),
  (3, 'Two Chairs', 'Leeds', 1987),
  (4, 'Mothlight', 'Leeds', 2021),
  (5, 'Big Coat', 'Adelaide', 1992),
  (6, 'Salt Circus', 'Lyon', 1989);

CREATE TABLE GENRE (
  GENRE_ID INTEGER PRIMARY KEY,
  NAME TEXT
);
INSERT INTO GENRE VALUES
  (1, 'Comedy'),
  (2, 'Drama'),
  (3, 'Cabaret'),
  (4, 'Puppetry'),
  (5, 'Dance'),
  (6, 'Improv');

CREATE TABLE PRODUCTION (
  PROD_ID INTEGER PRIMARY KEY,
  TITLE TEXT,
  COMPANY_ID INTEGER REFERENCES COMPANY(COMPANY_ID),
  GENRE_ID INTEGER REFERENCES GENRE(GENRE_ID),
  RUN_MINS INTEGER,
  AGE_LIMIT INTEGER,
  CAST_SIZE INTEGER
);
INSERT INTO PRODUCTION VALUES
  (1, 'Dog Years', 4, 1, 149, 6, 6),
  (2, 'The Last Bus', 2, 5, 98, 16, 11),
  (3, 'Velvet Hour', 1, 2, 52, 5, 12),
  (4, 'Strings Attached', 1, 3, 110, 13, 5),
  (5, 'Falling Up', 1, 4, 146, 8, 7),
  (6, 'Yes And', 6, 2, 42, 9, 12),
  (7, 'Kitchen Sink', 3, 3, 56, 1, 6),
  (8, 'Small Gods', 4, 2, 108, 7, 5),
  (9, 'Encore', 5, 6, 96, 5, 2),
  (10, 'Wolf Suit', 5, 6, 43, 8, 12);

CREATE TABLE VENUE (
  VENUE_ID INTEGER PRIMARY KEY,
  NAME TEXT,
  DISTRICT TEXT
);
INSERT INTO VENUE VALUES
  (1, 'The Vaults', 'Southside'),
  (2, 'Old Chapel', 'Old Town'),
  (3, 'Drill Hall', 'Old Town'),
  (4, 'Pump House', 'Docks'),
  (5, 'Spiegel Yard', 'Southside'),
  (6, 'Corn Loft', 'Old Town');

CREATE TABLE STAGE (
  STAGE_ID INTEGER PRIMARY KEY,
  NAME TEXT,
  VENUE_ID INTEGER REFERENCES VENUE(VENUE_ID),
  SEATS INTEGER,
  WHEELCHAIR_OK BOOLEAN
);
INSERT INTO STAGE VALUES
  (1, 'Attic', 6, 240, 1),
  (2, 'Main House', 5, 141, 1),
  (3, 'Cellar', 4, 311, 0),
  (4, 'Studio One', 5, 170, 1),
  (5, 'Big Top', 2, 347, 0),
  (6, 'Snug', 3, 153, 1),
  (7, 'Garden', 3, 273, 0),
  (8, 'Black Box', 1, 331, 1);

CREATE TABLE PERFORMANCE (
  PERF_ID INTEGER PRIMARY KEY,
  PERF_REF TEXT,
  PROD_ID INTEGER REFERENCES PRODUCTION(PROD_ID),
  STAGE_ID INTEGER REFERENCES STAGE(STAGE_ID),
  STARTS_AT DATETIME,
  TICKETS_SOLD INTEGER,
  TICKET_PRICE REAL,
  CAPTIONED BOOLEAN
);
INSERT INTO PERFORMANCE VALUES
  (1, 'PE-101', 2, 2, '2023-05-28 10:08:00', 17, 21.68, 0),
  (2, 'PE-102', 5, 3, '2022-11-27 17:37:00', 30, 26.72, 1),
  (3, 'PE-103', 9, 6, '2024-12-11 17:30:00', 13, 12.45, 0),
  (4, 'PE-104', 7, 6, '2022-02-18 14:29:00', 7, 12.02, 0),
  (5, 'PE-105', 7, 2, '2023-01-06 12:14:00', 6, 14.52, 0),
  (6, 'PE-106', 7, 1, '2025-01-13 20:07:00', 28, 27.93, 1),
  (7, 'PE-107', 1, 7, '2023-11-10 14:39:00', 9, 20.46, 1),
  (8, 'PE-108', 3, 3, '2024-02-15 13:16:00', 14, 8.04, 1),
  (9, 'PE-109', 2, 5, '2023-04-01 14:20:00', 5, 16.52, 0),
  (10, 'PE-110', 9, 4, '2025-06-02 14:24:00', 21, 15.33, 1),
  (11, 'PE-111', 2, 2, '2023-04-08 14:46:00', 16, 8.64, 1),
  (12, 'PE-112', 4, 7, '2024-12-23 11:29:00', 7, 21.99, 1),
  (13, 'PE-113', 8, 5, '2024-05-06 19:25:00', 20, 21.96, 1),
  (14, 'PE-114', 1, 3, '2023-12-17 10:54:00', 28, 13.1, 0),
  (15, 'PE-115', 7, 3, '2024-05-07 18:15:00', 28, 21.71, 1),
  (16, 'PE-116', 9, 5, '2023-03-01 14:05:00', 14, 18.62, 0),
  (17, 'PE-117', 4, 2, '2023-03-25 17:52:00', 25, 8.44, 0),
  (18, 'PE-118', 7, 7, '2025-04-04 12:01:00', 27, 15.9, 0),
  (19, 'PE-119', 6, 3, '2024-07-05 12:12:00', 15, 24.89, 0),
  (20, 'PE-120', 5, 4, '2023-06-17 10:23:00', 18, 12.1, 1);

CREATE TABLE OUTLET (
  OUTLET_ID INTEGER PRIMARY KEY,
  NAME TEXT
);
INSERT INTO OUTLET VALUES
  (1, 'The Skinny Post'),
  (2, 'Stage Door'),
  (3, 'Fest Daily'),
  (4, 'Curtain Call'),
  (5, 'Night Notes'),
  (6, 'Broadsheet');

CREATE TABLE REVIEW (
  REVIEW_ID INTEGER PRIMARY KEY,
  PROD_ID INTEGER REFERENCES PRODUCTION(PROD_ID),
  OUTLET_ID INTEGER REFERENCES OUTLET(OUTLET_ID),
  STARS INTEGER,
  PUBLISHED_DT DATE,
  CRITIC TEXT
);
INSERT INTO REVIEW VALUES
  (1, 6, 5, 1, '2025-01-25', 'Cleo Fry'),
  (2, 9, 4, 1, '2023-07-18', 'Ann Roe'),
  (3, 7, 4, 5, '2023-10-22', 'Cleo Fry'),
  (4, 4, 5, 2, '2024-09-29', 'Bill Tan'),
  (5, 8, 1, 1, '2023-10-22', 'Bill Tan'),
  (6, 1, 4, 5, '2024-12-28', 'Bill Tan'),
  (7, 8, 3, 4, '2024-09-12', 'Cleo Fry'),
  (8, 5, 1, 4, '2023-08-16', 'Cleo Fry'),
  (9, 6, 6, 4, '2025-03-12', 'Ann Roe'),
  (10, 1, 1, 1, '2025-01-30', 'Cleo Fry'),
  (11, 3, 3, 4, '2025-04-04', 'Bill Tan'),
  (12, 6, 3, 1, '2025-06-04', 'Bill Tan'),
  (13, 2, 3, 5, '2023-11-28', 'Ann Roe'),
  (14, 6, 5, 4, '2024-12-25', 'Cleo Fry'),
  (15, 4, 2, 4, '2024-06-06', 'Cleo Fry'),
  (16, 8, 5, 1, '2024-01-31', 'Cleo Fry'),
  (17, 1, 6, 4, '2023-01-22', 'Ann Roe'),
  (18, 4, 1, 3, '2024-11-08', 'Ann Roe'),
  (19, 6, 2, 3, '2024-11-20', 'Ann Roe'),
  (20, 7, 2, 4, '2023-08-15', 'Cleo Fry');
