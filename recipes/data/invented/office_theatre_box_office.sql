CREATE TABLE production (
  prod_no INTEGER PRIMARY KEY,
  title TEXT,
  playwright TEXT,
  director TEXT,
  kind TEXT,
  budget INTEGER
);
INSERT INTO production VALUES
  (1, 'Wild Geese', 'Theo Castell', 'Owen Pryce', 'opera', 140007),
  (2, 'Second Act', 'Wen Rusk', 'Jonas Moreau', 'play', 603675),
  (3, 'The Tin Crown', 'Owen Pryce', 'Mina Voss', 'play', 529444),
  (4, 'Harbour Lights', 'Ada Alder', 'Theo Kemp', 'opera', 741149),
  (5, 'A Quiet House', 'Carla Dunmore', 'Yusuf Farrow', 'musical', 182287);

CREATE TABLE actor (
  actor_no INTEGER PRIMARY KEY,
  stage_name TEXT,
  age INTEGER,
  agency TEXT
);
INSERT INTO actor VALUES
  (1, 'Pia Rusk', 72, 'Dunmore Foods'),
  (2, 'Theo Castell', 65, 'Yates Group'),
  (3, 'Ada Gale', 26, 'Rusk Supply'),
  (4, 'Lars Thorne', 35, 'Yates Partners'),
  (5, 'Sana Kemp', 75, 'Rusk Group');

CREATE TABLE casting (
  prod_no INTEGER REFERENCES production(prod_no),
  actor_no INTEGER REFERENCES actor(actor_no),
  role_name TEXT,
  weekly_wage INTEGER,
  is_lead TEXT
);
INSERT INTO casting VALUES
  (2, 1, 'Narrator', 3901, 'Y'),
  (1, 4, 'Narrator', 1999, 'Y'),
  (1, 4, 'Sailor', 1166, 'N'),
  (4, 4, 'Narrator', 3756, 'N'),
  (3, 3, 'Doctor', 2130, 'N'),
  (1, 2, 'Queen', 3014, 'N'),
  (4, 3, 'Narrator', 897, 'N'),
  (2, 2, 'Doctor', 1329, 'N');

CREATE TABLE stage (
  stage_no INTEGER PRIMARY KEY,
  stage_title TEXT,
  capacity INTEGER
);
INSERT INTO stage VALUES
  (1, 'Studio', 492),
  (2, 'Main House', 424),
  (3, 'Courtyard', 259),
  (4, 'Upstairs', 969);

CREATE TABLE performance (
  perf_no INTEGER PRIMARY KEY,
  prod_no INTEGER REFERENCES production(prod_no),
  staged_in INTEGER REFERENCES stage(stage_no),
  perf_date TEXT,
  matinee TEXT,
  attendance INTEGER,
  takings INTEGER
);
INSERT INTO performance VALUES
  (1, 1, 3, '2023-09-11', 'Y', 953, 12431),
  (2, 4, 2, '2020-08-27', 'Y', 169, 12899),
  (3, 4, 3, '2025-01-26', 'N', 455, 36378),
  (4, 2, 3, '2022-02-28', 'N', 702, 46308),
  (5, 3, 3, '2023-08-13', 'N', 1119, 2475),
  (6, 1, 3, '2023-07-10', 'Y', 1008, 28867),
  (7, 2, 2, '2025-10-19', 'N', 967, 16941),
  (8, 3, 2, '2020-07-27', 'Y', 1137, 2551);
