CREATE TABLE AGENCY (
  AGY_ID INTEGER PRIMARY KEY,
  AGY_NAME TEXT,
  COUNTRY TEXT,
  BUDGET INTEGER,
  EST_YEAR INTEGER
);
INSERT INTO AGENCY VALUES
  (1, 'Zephyr Space', 'Brazil', 814, 2015),
  (2, 'Lantern Space', 'India', 7151, 1960),
  (3, 'Willow Space', 'France', 5699, 2001),
  (4, 'Indigo Space', 'Brazil', 99, 1978),
  (5, 'Vesper Space', 'India', 2375, 1989),
  (6, 'Meadow Space', 'France', 8340, 1965),
  (7, 'Drift Space', 'France', 4950, 1993),
  (8, 'Umber Space', 'Brazil', 5341, 2000);

CREATE TABLE ROCKET (
  RKT_ID INTEGER PRIMARY KEY,
  RKT_NAME TEXT,
  STAGES INTEGER,
  PAYLOAD_KG INTEGER,
  REUSABLE TEXT
);
INSERT INTO ROCKET VALUES
  (1, 'Drift II', 2, 7305, 'Y'),
  (2, 'Vesper II', 2, 23973, 'Y'),
  (3, 'Nimbus II', 4, 7322, 'Y'),
  (4, 'Quill II', 4, 4743, 'Y'),
  (5, 'Zephyr II', 3, 27606, 'N'),
  (6, 'Garnet II', 2, 26823, 'N');

CREATE TABLE SATELLITE (
  SAT_ID INTEGER PRIMARY KEY,
  SAT_NAME TEXT,
  OWNER INTEGER,
  LAUNCHER INTEGER,
  ORBIT TEXT,
  MASS_KG INTEGER,
  ALTITUDE INTEGER,
  LAUNCH_DT TEXT,
  DECAY_DT DATE,
  MISSION TEXT,
  FOREIGN KEY (OWNER) REFERENCES AGENCY (AGY_ID),
  FOREIGN KEY (LAUNCHER) REFERENCES ROCKET (RKT_ID)
);
INSERT INTO SATELLITE VALUES
  (1, 'Zephyr Sat', 5, 5, 'polar', 3299, 1280, '2022-05-04', '2021-03-03', 'weather'),
  (2, 'Indigo Sat', 7, 2, 'polar', 4731, 33298, '2019-03-02', NULL, 'relay'),
  (3, 'Pebble Sat', 7, 2, 'GEO', 4894, 26714, '2020-04-08', '2019-10-19', 'imaging'),
  (4, 'Willow Sat', 6, 3, 'polar', 2370, 7871, '2022-06-22', '2019-01-02', 'weather'),
  (5, 'Meadow Sat', 5, 5, 'GEO', 1398, 31106, '2021-03-08', '2022-10-06', 'weather'),
  (6, 'Ember Sat', 1, 2, 'LEO', 2036, 32542, '2019-10-01', '2021-06-15', 'weather');
