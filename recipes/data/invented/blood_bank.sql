CREATE TABLE DONORS (
  DONOR_NO INTEGER PRIMARY KEY,
  FULL_NAME TEXT,
  BLOOD_GRP TEXT,
  GENDER TEXT,
  WEIGHT INTEGER,
  BIRTH_DATE DATE
);
INSERT INTO DONORS VALUES
  (1, 'Vera Selwin', 'A+', 'F', 86, '1983-05-23'),
  (2, 'Priya Elvik', 'B+', 'M', 72, '1995-05-28'),
  (3, 'Farid Wexler', 'B+', 'M', 56, '1962-12-06'),
  (4, 'Vera Galt', 'O+', 'M', 89, '1987-02-14'),
  (5, 'Umar Marrin', 'AB-', 'F', 81, '1974-04-11'),
  (6, 'Sami Rudd', 'B+', 'F', 68, '1969-05-02'),
  (7, 'Vera Tarn', 'B+', 'M', 87, '1964-11-17'),
  (8, 'Sami Selwin', 'AB-', 'M', 107, '1969-05-08');

CREATE TABLE CENTRES (
  CENTRE_NO INTEGER PRIMARY KEY,
  CENTRE_NAME TEXT,
  CITY TEXT,
  NUM_BEDS INTEGER,
  NUM_STAFF INTEGER
);
INSERT INTO CENTRES VALUES
  (1, 'Garnet Centre', 'Lyon', 17, 40),
  (2, 'Alder Centre', 'Turin', 23, 20),
  (3, 'Pebble Centre', 'Leeds', 8, 21),
  (4, 'Meadow Centre', 'Basel', 29, 4),
  (5, 'Nimbus Centre', 'Leeds', 15, 40),
  (6, 'Willow Centre', 'Basel', 7, 35);

CREATE TABLE DONATIONS (
  BAG_NO INTEGER PRIMARY KEY,
  DONOR INTEGER,
  TAKEN_AT INTEGER,
  VOLUME_ML INTEGER,
  TAKEN_ON TEXT,
  COMPONENT TEXT,
  FOREIGN KEY (DONOR) REFERENCES DONORS (DONOR_NO),
  FOREIGN KEY (TAKEN_AT) REFERENCES CENTRES (CENTRE_NO)
);
INSERT INTO DONATIONS VALUES
  (1, 6, 1, 275, '2020-11-08', 'plasma'),
  (2, 2, 1, 513, '2021-04-24', 'plasma'),
  (3, 4, 5, 338, '2021-02-11', 'plasma'),
  (4, 3, 1, 343, '2023-04-05', 'whole'),
  (5, 6, 5, 432, '2025-01-10', 'platelets'),
  (6, 3, 3, 349, '2025-08-13', 'platelets'),
  (7, 2, 4, 483, '2022-12-25', 'whole');
