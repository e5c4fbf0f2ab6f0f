CREATE TABLE TARIFF (
  TARIFF_NO INTEGER PRIMARY KEY,
  TARIFF_NAME TEXT,
  UNIT_RATE REAL,
  STANDING_CHG REAL
);
INSERT INTO TARIFF VALUES
  (1, 'Saver', 1.83, 29.23),
  (2, 'Domestic', 1.68, 7.26),
  (3, 'Commercial', 2.92, 15.8),
  (4, 'Garden', 1.55, 28.86);

CREATE TABLE CUSTOMER (
  CUST_NO INTEGER PRIMARY KEY,
  CUST_NAME TEXT,
  STREET TEXT,
  ZONE TEXT,
  ON_TARIFF INTEGER REFERENCES TARIFF(TARIFF_NO),
  OCCUPANTS INTEGER,
  DIRECT_DEBIT TEXT
);
INSERT INTO CUSTOMER VALUES
  (1, 'Theo Farrow', '71 Gale Street', 'East', 1, 2, 'N'),
  (2, 'Yusuf Nakata', '14 Okoro Lane', 'North', 2, 1, 'N'),
  (3, 'Vera Kemp', '78 Ueda Road', 'North', 2, 6, 'Y'),
  (4, 'Jonas Dunmore', '72 Holt Lane', 'North', 1, 6, 'N'),
  (5, 'Ada Quill', '45 Thorne Street', 'North', 1, 5, 'N'),
  (6, 'Cleo Ueda', '60 Okoro Road', 'West', 3, 1, 'N'),
  (7, 'Yusuf Wray', '76 Okoro Road', 'East', 2, 6, 'N'),
  (8, 'Noor Nakata', '31 Wray Road', 'East', 2, 7, 'Y');

CREATE TABLE BILL (
  BILL_NO INTEGER PRIMARY KEY,
  CUST INTEGER REFERENCES CUSTOMER(CUST_NO),
  BILL_DATE TEXT,
  USAGE_M3 INTEGER,
  AMT_DUE REAL,
  AMT_PAID REAL
);
INSERT INTO BILL VALUES
  (1, 5, '2021-08-22', 23, 235.3, 38.3),
  (2, 7, '2025-10-13', 62, 193.8, 20.0),
  (3, 6, '2022-11-01', 48, 227.1, 112.8),
  (4, 5, '2025-04-01', 41, 46.1, 72.9),
  (5, 2, '2023-04-07', 53, 70.1, 4.8),
  (6, 4, '2021-10-23', 29, 269.8, 80.4),
  (7, 2, '2020-12-28', 88, 159.6, 165.3),
  (8, 4, '2025-01-08', 47, 37.3, 54.8);

CREATE TABLE COMPLAINT (
  COMPLAINT_NO INTEGER PRIMARY KEY,
  MADE_BY INTEGER REFERENCES CUSTOMER(CUST_NO),
  TOPIC TEXT,
  LOGGED DATE,
  RESOLVED TEXT
);
INSERT INTO COMPLAINT VALUES
  (1, 4, 'pressure', '2023-04-15', 'Y'),
  (2, 2, 'pressure', '2020-10-21', 'Y'),
  (3, 4, 'leak', '2023-01-09', 'N'),
  (4, 5, 'pressure', '2024-08-22', 'N'),
  (5, 1, 'leak', '2022-07-07', 'N'),
  (6, 3, 'billing', '2025-10-23', 'N'),
  (7, 4, 'leak', '2021-01-17', 'Y'),
  (8, 3, 'billing', '2022-03-18', 'Y');
