CREATE TABLE STATION (
  STN INTEGER PRIMARY KEY,
  STN_NAME TEXT,
  SOIL TEXT,
  ANNUAL_RAIN INTEGER
);
INSERT INTO STATION VALUES
  (1, 'Quill Farm', 'sand', 640),
  (2, 'Harbor Farm', 'clay', 827),
  (3, 'Nimbus Farm', 'clay', 872),
  (4, 'Cobalt Farm', 'sand', 865),
  (5, 'Meadow Farm', 'clay', 807),
  (6, 'Thistle Farm', 'clay', 766),
  (7, 'Beacon Farm', 'loam', 1141);

CREATE TABLE VARIETY (
  VAR INTEGER PRIMARY KEY,
  VAR_NAME TEXT,
  CROP TEXT,
  BREEDER TEXT,
  RELEASED INTEGER
);
INSERT INTO VARIETY VALUES
  (1, 'Quill', 'barley', 'Agrova', 2019),
  (2, 'Ember', 'rye', 'SeedCo', 2004),
  (3, 'Saffron', 'rye', 'SeedCo', 2020),
  (4, 'Umber', 'barley', 'Agrova', 2020),
  (5, 'Meadow', 'barley', 'Agrova', 2024),
  (6, 'Pebble', 'wheat', 'Nordgen', 2007),
  (7, 'Zephyr', 'rye', 'SeedCo', 2013),
  (8, 'Drift', 'barley', 'Nordgen', 2007);

CREATE TABLE PLOT (
  PLOT_NO INTEGER PRIMARY KEY,
  STN INTEGER,
  VAR INTEGER,
  YR INTEGER,
  NITROGEN INTEGER,
  YIELD REAL,
  PROTEIN REAL,
  IRRIGATED TEXT,
  FOREIGN KEY (STN) REFERENCES STATION (STN),
  FOREIGN KEY (VAR) REFERENCES VARIETY (VAR)
);
INSERT INTO PLOT VALUES
  (1, 4, 1, 2024, 91, 3.4, 8.5, 'Y'),
  (2, 5, 2, 2020, 180, 9.9, 15.1, 'Y'),
  (3, 4, 5, 2024, 51, 5.9, 13.5, 'Y'),
  (4, 4, 7, 2025, 46, 4.6, 14.0, 'N'),
  (5, 3, 5, 2019, 170, 7.6, 9.9, 'N'),
  (6, 4, 7, 2023, 149, 6.7, 12.1, 'N'),
  (7, 5, 3, 2021, 37, 7.0, 14.2, 'N');
