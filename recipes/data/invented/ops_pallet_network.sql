CREATE TABLE DEPOT (
  DEPOT_ID INTEGER PRIMARY KEY,
  DEPOT_NM TEXT,
  REGION TEXT,
  DOCK_DOORS INTEGER
);
INSERT INTO DEPOT VALUES
  (1, 'Avonmouth', 'South', 31),
  (2, 'Tilbury', 'North', 32),
  (3, 'Crewe', 'Midlands', 6),
  (4, 'Doncaster', 'Midlands', 28),
  (5, 'Livingston', 'North', 17),
  (6, 'Rugby', 'South', 39);

CREATE TABLE SHIPPER (
  SHIPPER_ID INTEGER PRIMARY KEY,
  SHIPPER_NM TEXT,
  CITY TEXT,
  CREDIT_LIMIT INTEGER,
  ON_HOLD INTEGER
);
INSERT INTO SHIPPER VALUES
  (1, 'Marlin Foods', 'Lyon', 70100, 0),
  (2, 'Granite Group', 'Lyon', 41000, 0),
  (3, 'Quarry Foods', 'Cardiff', 22600, 0),
  (4, 'Lumen Foods', 'Cardiff', 25200, 1),
  (5, 'Vantage Group', 'Bristol', 39900, 1),
  (6, 'Alder Holdings', 'Malmo', 75050, 0),
  (7, 'Upland Labs', 'Cardiff', 33650, 0),
  (8, 'Tidewater Media', 'Lyon', 20500, 0),
  (9, 'Kestrel Labs', 'Malmo', 13650, 1),
  (10, 'Ironwood Supply', 'Malmo', 67700, 1),
  (11, 'Cobalt Partners', 'Bristol', 71450, 1),
  (12, 'Brightway Media', 'Bristol', 69350, 1),
  (13, 'Redfern Partners', 'Cardiff', 40300, 1),
  (14, 'Oakhill Supply', 'Bristol', 24550, 0);

CREATE TABLE HAULIER (
  HAULIER_ID INTEGER PRIMARY KEY,
  HAULIER_NM TEXT,
  RATING REAL,
  FLEET_SIZE INTEGER
);
INSERT INTO HAULIER VALUES
  (1, 'Redline', 1.4, 28),
  (2, 'Bulkway', 3.66, 103),
  (3, 'Swiftpal', 4.84, 10),
  (4, 'Trunkers', 1.75, 14),
  (5, 'Greenmile', 4.62, 13),
  (6, 'Haulmark', 1.82, 91);

CREATE TABLE CONSIGNMENT (
  CON_ID INTEGER PRIMARY KEY,
  CON_REF TEXT,
  SHIPPER_ID INTEGER REFERENCES SHIPPER(SHIPPER_ID),
  HAULIER_ID INTEGER REFERENCES HAULIER(HAULIER_ID),
  ORIGIN_DEPOT INTEGER REFERENCES DEPOT(DEPOT_ID),
  DEST_DEPOT INTEGER REFERENCES DEPOT(DEPOT_ID),
  COLLECTED_DT DATE,
  PROMISED_DT DATE,
  DELIVERED_DT DATE,
  PALLETS INTEGER,
  WEIGHT_KG INTEGER,
  CHARGE_AMT REAL,
  SERVICE TEXT,
  HAZMAT_FLG INTEGER
);
INSERT INTO CONSIGNMENT VALUES
  (1, 'PN204', 12, 1, 3, 2, '2025-06-02', '2025-06-03', '2025-06-03', 17, 6250, 1375.16, 'timed', 0),
  (2, 'PN311', 13, 3, 4, 3, '2025-04-12', '2025-04-13', '2025-04-13', 23, 10050, 1915.18, 'express', 0),
  (3, 'PN319', 5, 3, 1, 2, '2025-06-18', '2025-06-19', NULL, 23, 8050, 154.62, 'economy', 1),
  (4, 'PN511', 6, 1, 1, 3, '2025-06-12', '2025-06-13', NULL, 19, 14400, 2085.55, 'express', 1),
  (5, 'PN867', 1, 2, 1, 5, '2025-02-28', '2025-03-01', '2025-03-02', 11, 9500, 417.83, 'timed', 0),
  (6, 'PN190', 10, 5, 2, 4, '2023-04-04', '2023-04-06', NULL, 8, 16100, 1932.47, 'timed', 1),
  (7, 'PN423', 3, 4, 2, 5, '2024-12-07', '2024-12-11', '2024-12-12', 24, 5050, 848.06, 'express', 1),
  (8, 'PN939', 11, 4, 2, 3, '2024-01-24', '2024-01-26', '2024-01-26', 14, 16750, 1529.23, 'economy', 0),
  (9, 'PN407', 9, 5, 2, 2, '2025-05-04', '2025-05-08', '2025-05-05', 5, 14550, 1498.14, 'timed', 0),
  (10, 'PN636', 1, 5, 3, 1, '2025-06-12', '2025-06-15', NULL, 18, 12450, 718.86, 'economy', 1),
  (11, 'PN698', 10, 2, 4, 1, '2025-04-02', '2025-04-05', '2025-04-05', 25, 1400, 529.82, 'economy', 0),
  (12, 'PN881', 3, 1, 4, 3, '2024-03-08', '2024-03-09', '2024-03-14', 15, 10400, 879.1, 'express', 0),
  (13, 'PN850', 9, 1, 1, 4, '2024-06-15', '2024-06-19', NULL, 22, 7450, 1698.36, 'economy', 1),
  (14, 'PN332', 10, 2, 2, 1, '2025-01-16', '2025-01-20', '2025-01-21', 5, 4500, 1203.39, 'express', 1);

CREATE TABLE DAMAGE_CLAIM (
  CLAIM_ID INTEGER PRIMARY KEY,
  CON_ID INTEGER REFERENCES CONSIGNMENT(CON_ID),
  FILED_DT DATE,
  CAUSE TEXT,
  CLAIM_AMT REAL,
  SETTLED_FLG INTEGER
);
INSERT INTO DAMAGE_CLAIM VALUES
  (1, 12, '2025-06-13', 'crushed', 1800.86, 1),
  (2, 6, '2025-06-06', 'wet', 2976.19, 0),
  (3, 9, '2023-09-16', 'wet', 1975.89, 0),
  (4, 13, '2025-05-06', 'wet', 976.77, 1),
  (5, 6, '2025-06-06', 'lost', 2324.38, 0),
  (6, 6, '2025-06-16', 'crushed', 1182.96, 1),
  (7, 1, '2024-04-20', 'crushed', 118.53, 1),
  (8, 10, '2025-01-17', 'lost', 2040.95, 0),
  (9, 7, '2025-05-29', 'wet', 1379.59, 0),
  (10, 3, '2025-06-05', 'crushed', 2338.92, 1),
  (11, 10, '2025-02-26', 'crushed', 960.36, 0),
  (12, 9, '2025-05-06', 'forklift', 731.58, 1),
  (13, 1, '2025-05-24', 'wet', 1622.2, 1),
  (14, 8, '2025-06-08', 'forklift', 1472.68, 1),
  (15, 9, '2023-09-11', 'forklift', 278.73, 0),
  (16, 12, '2025-01-08', 'forklift', 2373.26, 1),
  (17, 3, '2024-04-12', 'forklift', 2421.59, 0),
  (18, 10, '2025-06-15', 'lost', 1029.01, 1),
  (19, 11, '2021-12-30', 'lost', 2080.09, 0),
  (20, 12, '2025-06-10', 'lost', 1836.19, 0);
