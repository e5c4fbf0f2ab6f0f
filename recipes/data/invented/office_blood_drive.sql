CREATE TABLE CENTRE (
  CENTRE_ID INTEGER PRIMARY KEY,
  CENTRE_NAME TEXT,
  CITY TEXT,
  CHAIRS INTEGER,
  MOBILE_UNIT TEXT
);
INSERT INTO CENTRE VALUES
  (1, 'Town Hall', 'Madrid', 4, 'N'),
  (2, 'Campus Van', 'Madrid', 5, 'Y'),
  (3, 'Royal Annex', 'Lyon', 16, 'Y'),
  (4, 'Market Bus', 'Oslo', 7, 'N');

CREATE TABLE VOLUNTEER_DONOR (
  DONOR_ID INTEGER PRIMARY KEY,
  NAME TEXT,
  BLOOD_TYPE TEXT,
  WEIGHT_KG INTEGER,
  BIRTH_DATE DATE,
  CITY TEXT
);
INSERT INTO VOLUNTEER_DONOR VALUES
  (1, 'Lars Quill', 'A', 87, '1974-12-27', 'Leeds'),
  (2, 'Tessa Brook', 'AB', 115, '2004-09-17', 'Lyon'),
  (3, 'Greta Joshi', 'B', 111, '2002-09-03', 'Lyon'),
  (4, 'Yusuf Pryce', 'O', 61, '1981-06-27', 'Oslo'),
  (5, 'Sana Gale', 'O', 112, '1995-01-05', 'Leeds');

CREATE TABLE NURSE (
  NURSE_ID INTEGER PRIMARY KEY,
  NAME TEXT,
  YEARS_SERVICE INTEGER
);
INSERT INTO NURSE VALUES
  (1, 'Sana Holt', 14),
  (2, 'Pia Rusk', 17),
  (3, 'Kira Okoro', 6),
  (4, 'Otto Quill', 15),
  (5, 'Wen Holt', 10);

CREATE TABLE DONATION (
  DONATION_ID INTEGER PRIMARY KEY,
  GIVEN_BY INTEGER REFERENCES VOLUNTEER_DONOR(DONOR_ID),
  TAKEN_BY INTEGER REFERENCES NURSE(NURSE_ID),
  PLACE INTEGER REFERENCES CENTRE(CENTRE_ID),
  GIVEN_ON DATE,
  VOLUME_ML INTEGER,
  COMPONENT TEXT,
  USABLE TEXT
);
INSERT INTO DONATION VALUES
  (1, 2, 3, 2, '2024-03-05', 357, 'whole', 'N'),
  (2, 1, 3, 1, '2022-07-06', 205, 'platelets', 'N'),
  (3, 1, 3, 3, '2025-05-17', 224, 'plasma', 'Y'),
  (4, 3, 2, 3, '2020-03-14', 356, 'whole', 'Y'),
  (5, 1, 3, 2, '2024-05-13', 462, 'whole', 'N'),
  (6, 4, 1, 1, '2021-02-09', 434, 'whole', 'Y'),
  (7, 1, 4, 3, '2023-08-12', 411, 'plasma', 'N'),
  (8, 2, 4, 3, '2023-06-05', 225, 'plasma', 'Y');
