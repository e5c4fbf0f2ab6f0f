CREATE TABLE ZONE (
  ZONEID INTEGER PRIMARY KEY,
  ZONENAME TEXT,
  SPACES INTEGER,
  HOURLYTARIFF REAL
);
INSERT INTO ZONE VALUES
  (1, 'Seafront', 316, 1.69),
  (2, 'Market', 109, 3.88),
  (3, 'Station', 382, 2.21),
  (4, 'Hospital', 251, 1.93);

CREATE TABLE WARDEN (
  BADGENO INTEGER PRIMARY KEY,
  WARDENNAME TEXT,
  SHIFT TEXT
);
INSERT INTO WARDEN VALUES
  (1, 'Pia Kemp', 'day'),
  (2, 'Carla Castell', 'evening'),
  (3, 'Wen Castell', 'day'),
  (4, 'Theo Yates', 'day'),
  (5, 'Vera Lindt', 'night');

CREATE TABLE VEHICLE (
  VEHID INTEGER PRIMARY KEY,
  REGPLATE TEXT,
  COLOUR TEXT,
  KEEPER TEXT,
  VEHTYPE TEXT
);
INSERT INTO VEHICLE VALUES
  (1, 'RT451', 'white', 'Ravi Soler', 'car'),
  (2, 'RM436', 'red', 'Vera Alder', 'car'),
  (3, 'RT122', 'white', 'Tessa Thorne', 'motorbike'),
  (4, 'RK219', 'black', 'Ada Moreau', 'van'),
  (5, 'RX793', 'black', 'Yusuf Voss', 'motorbike');

CREATE TABLE NOTICE (
  NOTICENO INTEGER PRIMARY KEY,
  VEH INTEGER REFERENCES VEHICLE(VEHID),
  ISSUEDIN INTEGER REFERENCES ZONE(ZONEID),
  ISSUEDBY INTEGER REFERENCES WARDEN(BADGENO),
  ISSUEDATE TEXT,
  OFFENCE TEXT,
  FINE INTEGER,
  PAIDDATE DATE,
  APPEALED TEXT
);
INSERT INTO NOTICE VALUES
  (1, 2, 1, 1, '2025-10-06', 'expired', 108, '2024-07-05', 'Y'),
  (2, 4, 2, 1, '2025-04-17', 'obstruction', 91, '2020-06-23', 'Y'),
  (3, 1, 2, 1, '2020-03-05', 'expired', 107, '2025-04-10', 'N'),
  (4, 4, 3, 3, '2022-01-20', 'no permit', 110, '2023-07-05', 'Y'),
  (5, 1, 3, 2, '2022-05-09', 'no permit', 122, '2020-11-25', 'N'),
  (6, 1, 1, 2, '2024-09-07', 'no permit', 37, '2021-12-21', 'N'),
  (7, 3, 3, 4, '2020-06-06', 'obstruction', 44, '2025-01-02', 'Y'),
  (8, 2, 3, 2, '2025-09-28', 'expired', 116, NULL, 'N');
