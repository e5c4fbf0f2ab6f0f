CREATE TABLE SUPPLIERS (
  SUPP_ID INTEGER PRIMARY KEY,
  SUPP_NM TEXT,
  CTRY TEXT,
  LEAD_DAYS INTEGER
);
INSERT INTO SUPPLIERS VALUES
  (1, 'Fromagerie Blanc', 'Italy', 16),
  (2, 'Caseificio Riva', 'Switzerland', 8),
  (3, 'Queseria Sol', 'Switzerland', 11),
  (4, 'Alp Sennerei', 'Mexico', 14),
  (5, 'Polder Kaas', 'Sweden', 4),
  (6, 'Moor Dairy', 'France', 17),
  (7, 'Ferme Haute', 'Spain', 13);

CREATE TABLE ITEMS (
  ITEM_ID INTEGER PRIMARY KEY,
  ITEM_DESC TEXT,
  SUPP_ID INTEGER REFERENCES SUPPLIERS (SUPP_ID),
  MILK TEXT,
  AGE_MTHS INTEGER,
  SELL_PRC NUMERIC(10,2),
  BUY_PRC NUMERIC(10,2),
  RAW_FLG BOOLEAN
);
INSERT INTO ITEMS VALUES
  (1, 'Aged Comte', 6, 'cow', 9, 19.77, 12.07, 0),
  (2, 'Smoked Scamorza', 1, 'cow', 11, 12.66, 5.83, 1),
  (3, 'Cave Manchego', 6, 'cow', 7, 30.77, 18.74, 0),
  (4, 'Alpine Tomme', 6, 'goat', 27, 43.76, 28.78, 0),
  (5, 'Old Gouda', 1, 'sheep', 13, 12.46, 6.88, 0),
  (6, 'Moor Blue', 1, 'cow', 22, 22.59, 10.06, 0),
  (7, 'Ash Chevre', 5, 'sheep', 17, 39.81, 17.34, 1),
  (8, 'Truffle Brie', 6, 'goat', 4, 10.98, 7.39, 1),
  (9, 'Young Pecorino', 1, 'cow', 27, 16.69, 8.23, 0);

CREATE TABLE COLD_STORES (
  STORE_ID INTEGER PRIMARY KEY,
  STORE_NM TEXT,
  CITY TEXT,
  TEMP_C INTEGER
);
INSERT INTO COLD_STORES VALUES
  (1, 'North Cave', 'Derby', 6),
  (2, 'Dock Chiller', 'Bristol', 5),
  (3, 'Unit Five', 'York', 11),
  (4, 'City Depot', 'Glasgow', 5),
  (5, 'Annex', 'London', 3),
  (6, 'Hill Vault', 'Bath', 11);

CREATE TABLE STOCK_LOTS (
  LOT_ID INTEGER PRIMARY KEY,
  ITEM_ID INTEGER REFERENCES ITEMS (ITEM_ID),
  STORE_ID INTEGER REFERENCES COLD_STORES (STORE_ID),
  QTY_KG INTEGER,
  EXPIRY_DT DATE
);
INSERT INTO STOCK_LOTS VALUES
  (1, 6, 1, 65, '2025-01-04'),
  (2, 5, 4, 15, '2025-04-04'),
  (3, 1, 5, 110, '2025-05-31'),
  (4, 3, 5, 98, '2024-12-26'),
  (5, 3, 6, 443, '2025-02-05'),
  (6, 6, 3, 354, '2025-06-12'),
  (7, 3, 3, 61, '2025-03-04'),
  (8, 4, 5, 195, '2025-06-08'),
  (9, 4, 1, 147, '2025-06-06'),
  (10, 1, 3, 568, '2025-01-07'),
  (11, 5, 4, 386, '2025-03-20'),
  (12, 5, 2, 455, '2025-07-20'),
  (13, 7, 4, 140, '2025-06-29'),
  (14, 6, 6, 45, '2025-03-04'),
  (15, 4, 6, 96, '2025-06-14'),
  (16, 1, 1, 320, '2025-07-16'),
  (17, 1, 2, 114, '2025-03-02'),
  (18, 7, 5, 394, '2025-05-19'),
  (19, 1, 5, 473, '2024-12-13'),
  (20, 5, 6, 460, '2025-01-30');

CREATE TABLE CUSTOMERS (
  CUST_ID INTEGER PRIMARY KEY,
  CUST_NM TEXT,
  SEGMENT TEXT,
  CITY TEXT,
  CREDIT_LMT INTEGER,
  ON_HOLD_FLG BOOLEAN
);
INSERT INTO CUSTOMERS VALUES
  (1, 'The Larder', 'deli', 'Bristol', 22458, 1),
  (2, 'Foxglove Supply', 'deli', 'London', 19457, 0),
  (3, 'Cobalt Trading', 'supermarket', 'York', 18065, 0),
  (4, 'Dunmore Group', 'supermarket', 'Bath', 28649, 0),
  (5, 'Willow Works', 'deli', 'Derby', 2164, 0),
  (6, 'Pinnacle Co', 'restaurant', 'Glasgow', 29395, 0),
  (7, 'Juniper Trading', 'restaurant', 'Derby', 9839, 1),
  (8, 'Yarrow Holdings', 'deli', 'Leeds', 8282, 0),
  (9, 'Quayside Group', 'restaurant', 'Bristol', 16660, 1),
  (10, 'Summit Co', 'restaurant', 'Derby', 6591, 1),
  (11, 'Redfern Partners', 'deli', 'Leeds', 15062, 0),
  (12, 'Ironbridge Services', 'restaurant', 'Bath', 18004, 0),
  (13, 'Kestrel Trading', 'supermarket', 'York', 24389, 1),
  (14, 'Thistle Co', 'restaurant', 'London', 21330, 0),
  (15, 'Harbour Holdings', 'supermarket', 'Bristol', 5333, 0);

CREATE TABLE SALES_HDR (
  SO_ID INTEGER PRIMARY KEY,
  CUST_ID INTEGER REFERENCES CUSTOMERS (CUST_ID),
  SO_DT DATE,
  ROUTE TEXT,
  SO_TOTAL NUMERIC(10,2)
);
INSERT INTO SALES_HDR VALUES
  (1, 10, '2025-02-09', 'north', 1027.95),
  (2, 11, '2024-01-28', 'south', 4364.65),
  (3, 3, '2023-04-24', 'north', 2893.55),
  (4, 2, '2025-03-20', 'north', 328.62),
  (5, 13, '2025-03-28', 'coast', 3350.68),
  (6, 4, '2025-03-13', 'north', 2711.17),
  (7, 9, '2021-03-05', 'south', 191.74),
  (8, 14, '2021-05-27', 'south', 4187.58),
  (9, 9, '2024-08-01', 'north', 2314.36),
  (10, 3, '2024-04-23', 'north', 1437.69),
  (11, 8, '2022-05-25', 'coast', 2502.55),
  (12, 5, '2023-09-21', 'coast', 1501.84),
  (13, 5, '2023-09-21', 'south', 2070.92),
  (14, 5, '2025-01-12', 'north', 2230.5),
  (15, 14, '2025-04-18', 'coast', 1600.59),
  (16, 5, '2025-05-26', 'coast', 2134.9),
  (17, 10, '2024-06-18', 'north', 1284.21),
  (18, 3, '2025-06-16', 'south', 757.86),
  (19, 2, '2025-03-19', 'south', 3062.36),
  (20, 8, '2024-09-17', 'north', 1437.52);

CREATE TABLE SALES_DTL (
  DTL_ID INTEGER PRIMARY KEY,
  SO_ID INTEGER REFERENCES SALES_HDR (SO_ID),
  ITEM_ID INTEGER REFERENCES ITEMS (ITEM_ID),
  QTY_KG INTEGER,
  UNIT_PRC NUMERIC(10,2),
  DISC NUMERIC(10,2)
);
INSERT INTO SALES_DTL VALUES
  (1, 10, 4, 18, 26.33, 0.03),
  (2, 1, 7, 52, 48.2, 0.02),
  (3, 13, 5, 53, 39.31, 0.06),
  (4, 5, 5, 31, 36.45, 0.14),
  (5, 16, 3, 10, 48.87, 0.17),
  (6, 1, 2, 14, 57.95, 0.05),
  (7, 8, 6, 12, 10.68, 0.08),
  (8, 7, 7, 39, 51.2, 0.24),
  (9, 8, 7, 34, 20.75, 0.15),
  (10, 15, 3, 28, 35.34, 0.14),
  (11, 1, 4, 41, 15.86, 0.08),
  (12, 2, 8, 8, 14.84, 0.17),
  (13, 1, 5, 18, 54.86, 0.1),
  (14, 14, 3, 59, 58.34, 0.02),
  (15, 9, 3, 18, 46.61, 0.17),
  (16, 16, 5, 40, 28.03, 0.23),
  (17, 9, 7, 46, 44.84, 0.23),
  (18, 7, 2, 26, 33.76, 0.16),
  (19, 2, 2, 30, 37.82, 0.21),
  (20, 16, 1, 6, 29.21, 0.22);
