CREATE TABLE CUSTOMERS (
  CUST_NO INTEGER PRIMARY KEY,
  CUST_NAME TEXT,
  TOWN TEXT,
  POSTCODE TEXT,
  CARE_PLAN TEXT,
  VULNERABLE INTEGER
);
INSERT INTO CUSTOMERS VALUES
  (1, 'Joan Pryce', 'Utrecht', 'PC161', 'plus', 0),
  (2, 'Alan Frost', 'Glasgow', 'PC663', 'basic', 0),
  (3, 'Uma Fofana', 'Dublin', 'PC859', 'basic', 1),
  (4, 'Wes Pike', 'Utrecht', 'PC570', 'none', 1),
  (5, 'Vera Brandt', 'Utrecht', 'PC614', 'basic', 1),
  (6, 'Nils Lindqvist', 'Leeds', 'PC833', 'none', 0),
  (7, 'Jade Sato', 'Leeds', 'PC207', 'basic', 0),
  (8, 'Ben Tran', 'Utrecht', 'PC555', 'plus', 1),
  (9, 'Chidi Acheson', 'Dublin', 'PC236', 'none', 0),
  (10, 'Aidan Gill', 'Glasgow', 'PC752', 'plus', 1),
  (11, 'Tariq Mbeki', 'Leeds', 'PC328', 'plus', 0),
  (12, 'Dev Abbott', 'Leeds', 'PC758', 'basic', 1),
  (13, 'Bianca Eriksen', 'Dublin', 'PC804', 'none', 1),
  (14, 'Dana Dunne', 'Glasgow', 'PC773', 'none', 0);

CREATE TABLE BOILERS (
  BOILER_NO INTEGER PRIMARY KEY,
  CUST_NO INTEGER REFERENCES CUSTOMERS(CUST_NO),
  BRAND TEXT,
  OUTPUT_KW INTEGER,
  INSTALLED DATE,
  WARRANTY_END DATE,
  FUEL TEXT
);
INSERT INTO BOILERS VALUES
  (1, 2, 'Hearthline', 20, '2024-10-21', '2025-03-20', 'lpg'),
  (2, 11, 'Vesta', 41, '2025-04-03', '2025-07-15', 'gas'),
  (3, 4, 'Hearthline', 21, '2025-04-27', '2025-07-13', 'gas'),
  (4, 11, 'Vesta', 40, '2025-05-03', '2025-06-17', 'gas'),
  (5, 10, 'Calora', 27, '2025-01-22', '2025-03-22', 'gas'),
  (6, 7, 'Calora', 27, '2022-05-30', '2025-04-01', 'oil'),
  (7, 2, 'Thermex', 33, '2025-04-07', '2025-06-17', 'lpg'),
  (8, 5, 'Hearthline', 28, '2023-07-29', '2025-06-17', 'gas'),
  (9, 6, 'Thermex', 21, '2025-02-22', '2025-03-14', 'oil'),
  (10, 10, 'Calora', 34, '2025-02-25', '2025-07-08', 'oil'),
  (11, 2, 'Hearthline', 40, '2025-06-11', '2025-05-31', 'lpg'),
  (12, 13, 'Hearthline', 25, '2025-04-26', '2025-04-06', 'lpg'),
  (13, 3, 'Vesta', 36, '2022-07-15', '2025-05-28', 'gas'),
  (14, 11, 'Vesta', 29, '2025-03-11', '2025-07-04', 'gas'),
  (15, 6, 'Calora', 37, '2025-03-14', '2025-07-13', 'oil'),
  (16, 8, 'Thermex', 36, '2024-02-08', '2025-04-21', 'lpg'),
  (17, 3, 'Thermex', 34, '2023-06-09', '2025-05-15', 'oil'),
  (18, 5, 'Thermex', 21, '2025-06-06', '2025-06-12', 'oil'),
  (19, 11, 'Vesta', 29, '2025-06-15', '2025-02-19', 'oil'),
  (20, 8, 'Calora', 21, '2025-06-17', '2025-03-29', 'lpg');

CREATE TABLE FITTERS (
  FITTER_NO INTEGER PRIMARY KEY,
  FITTER_NAME TEXT,
  TOWN TEXT,
  HOURLY_RATE INTEGER,
  CERT_EXPIRES DATE,
  APPRENTICE INTEGER
);
INSERT INTO FITTERS VALUES
  (1, 'Dev Malik', 'Glasgow', 74, '2025-05-01', 0),
  (2, 'Amara Baptiste', 'Ghent', 60, '2025-03-28', 1),
  (3, 'Nils Ferreira', 'Austin', 59, '2025-03-08', 1),
  (4, 'Keiko Dunne', 'Glasgow', 79, '2025-02-27', 0),
  (5, 'Ines Diallo', 'Ghent', 80, '2025-04-30', 1),
  (6, 'Ximena Eriksen', 'Austin', 38, '2025-03-25', 0),
  (7, 'Hana Rossi', 'Glasgow', 54, '2025-02-23', 0),
  (8, 'Greta Okoye', 'Austin', 42, '2025-04-21', 1),
  (9, 'Lena Quinn', 'Austin', 42, '2025-06-25', 0),
  (10, 'Marco Abbott', 'Austin', 44, '2025-05-20', 1),
  (11, 'Hugo Jansen', 'Ghent', 49, '2025-07-01', 1),
  (12, 'Liam Mbeki', 'Glasgow', 70, '2025-02-27', 0),
  (13, 'Zoe Tran', 'Ghent', 46, '2025-05-23', 1),
  (14, 'Yusuf Gill', 'Ghent', 67, '2025-06-16', 0);

CREATE TABLE CALLOUTS (
  CALL_NO INTEGER PRIMARY KEY,
  BOILER_NO INTEGER REFERENCES BOILERS(BOILER_NO),
  FITTER_NO INTEGER REFERENCES FITTERS(FITTER_NO),
  LOGGED_AT DATETIME,
  ARRIVED_AT DATETIME,
  JOB_TYPE TEXT,
  LABOUR_HRS REAL,
  TRAVEL_MILES INTEGER,
  FIRST_FIX INTEGER,
  INVOICE_TOTAL REAL,
  PAID INTEGER
);
INSERT INTO CALLOUTS VALUES
  (1, 1, 3, '2025-05-20 08:29:00', '2025-05-21 08:29:00', 'service', 2.63, 2, 0, 350.3, 1),
  (2, 11, 1, '2023-06-14 10:28:00', NULL, 'install', 5.15, 36, 0, 2397.37, 1),
  (3, 19, 4, '2025-06-09 11:03:00', '2025-06-11 01:03:00', 'install', 4.11, 31, 0, 344.01, 1),
  (4, 2, 5, '2024-02-02 12:58:00', '2024-02-03 02:58:00', 'service', 2.65, 51, 1, 699.11, 1),
  (5, 5, 5, '2024-07-01 12:24:00', '2024-07-02 16:24:00', 'breakdown', 3.06, 48, 0, 410.6, 0),
  (6, 5, 9, '2024-09-03 08:44:00', '2024-09-04 08:44:00', 'service', 0.88, 37, 0, 2028.41, 0),
  (7, 17, 9, '2025-06-18 09:19:00', NULL, 'breakdown', 6.17, 58, 1, 1422.43, 0),
  (8, 16, 1, '2024-03-01 09:10:00', '2024-03-03 11:10:00', 'install', 7.8, 20, 1, 1894.51, 1),
  (9, 10, 2, '2025-05-01 13:28:00', '2025-05-03 15:28:00', 'install', 0.51, 42, 0, 455.47, 0),
  (10, 13, 12, '2025-05-09 12:12:00', '2025-05-11 03:12:00', 'breakdown', 2.51, 9, 0, 126.33, 0),
  (11, 12, 13, '2024-04-22 08:03:00', '2024-04-24 07:03:00', 'breakdown', 4.39, 43, 1, 1189.38, 1),
  (12, 7, 12, '2021-12-16 08:13:00', '2021-12-18 14:13:00', 'service', 6.97, 60, 1, 1680.74, 1),
  (13, 19, 5, '2022-11-16 13:19:00', '2022-11-17 15:19:00', 'service', 4.97, 56, 1, 617.78, 1),
  (14, 1, 5, '2024-02-18 14:10:00', '2024-02-19 04:10:00', 'service', 0.74, 14, 1, 1288.59, 0),
  (15, 17, 10, '2025-06-16 12:28:00', '2025-06-18 13:28:00', 'install', 3.36, 30, 1, 1372.84, 0),
  (16, 12, 9, '2021-12-17 08:21:00', '2021-12-18 11:21:00', 'breakdown', 4.61, 41, 1, 1898.77, 0),
  (17, 17, 13, '2025-06-09 13:03:00', '2025-06-11 22:03:00', 'service', 7.66, 18, 0, 259.18, 1),
  (18, 17, 6, '2024-01-28 15:37:00', '2024-01-29 20:37:00', 'breakdown', 3.88, 8, 0, 2057.27, 0),
  (19, 1, 3, '2024-02-09 12:00:00', '2024-02-12 00:00:00', 'breakdown', 7.09, 16, 1, 461.86, 0),
  (20, 16, 7, '2025-04-19 16:19:00', '2025-04-21 02:19:00', 'install', 6.59, 12, 0, 2380.36, 1);

CREATE TABLE PARTS (
  PART_NO INTEGER PRIMARY KEY,
  PART_NAME TEXT,
  LIST_PRICE REAL,
  COST_PRICE REAL,
  VAN_STOCK INTEGER
);
INSERT INTO PARTS VALUES
  (1, 'Pump', 73.32, 4.4, 1),
  (2, 'Igniter', 238.91, 7.43, 0),
  (3, 'Fan', 85.11, 7.03, 1),
  (4, 'Diverter valve', 243.24, 5.16, 0),
  (5, 'Thermistor', 10.58, 6.98, 0),
  (6, 'Control board', 155.29, 5.34, 0),
  (7, 'Pressure valve', 153.71, 7.84, 1);

CREATE TABLE PARTS_USED (
  LINE_NO INTEGER PRIMARY KEY,
  CALL_NO INTEGER REFERENCES CALLOUTS(CALL_NO),
  PART_NO INTEGER REFERENCES PARTS(PART_NO),
  QTY INTEGER
);
INSERT INTO PARTS_USED VALUES
  (1, 18, 5, 3),
  (2, 15, 4, 1),
  (3, 4, 3, 3),
  (4, 2, 1, 3),
  (5, 4, 4, 2),
  (6, 8, 1, 2),
  (7, 12, 5, 2),
  (8, 18, 5, 1),
  (9, 8, 4, 1),
  (10, 2, 5, 2),
  (11, 14, 2, 1),
  (12, 7, 1, 1),
  (13, 12, 6, 1),
  (14, 2, 5, 3),
  (15, 12, 4, 3),
  (16, 11, 4, 2),
  (17, 19, 3, 3),
  (18, 12, 2, 1),
  (19, 7, 3, 2),
  (20, 1, 2, 3);
