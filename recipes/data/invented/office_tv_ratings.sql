CREATE TABLE broadcaster (
  id INTEGER PRIMARY KEY,
  name TEXT,
  funding TEXT,
  launch_year INTEGER
);
INSERT INTO broadcaster VALUES
  (1, 'Prism', 'subscription', 2006),
  (2, 'Channel Nine', 'adverts', 1999),
  (3, 'Northern TV', 'adverts', 2008),
  (4, 'Kids Plus', 'licence', 1960);

CREATE TABLE programme (
  id INTEGER PRIMARY KEY,
  name TEXT,
  broadcaster INTEGER REFERENCES broadcaster(id),
  format TEXT,
  number_of_seasons INTEGER,
  cost_per_episode INTEGER
);
INSERT INTO programme VALUES
  (1, 'Quiz Tower', 2, 'drama', 5, 832363),
  (2, 'Bake Street', 1, 'drama', 6, 1631139),
  (3, 'Cold Case Files', 1, 'quiz', 10, 705253),
  (4, 'Farm Days', 2, 'quiz', 13, 356855),
  (5, 'Late Desk', 3, 'documentary', 13, 1949294);

CREATE TABLE presenter (
  id INTEGER PRIMARY KEY,
  name TEXT,
  born_in TEXT,
  annual_pay INTEGER
);
INSERT INTO presenter VALUES
  (1, 'Dev Ueda', 'Toronto', 848085),
  (2, 'Zoe Thorne', 'Toronto', 116045),
  (3, 'Pia Wray', 'Madrid', 194222),
  (4, 'Ines Joshi', 'Madrid', 446728),
  (5, 'Pia Holt', 'Leeds', 415166);

CREATE TABLE hosts (
  programme INTEGER REFERENCES programme(id),
  presenter INTEGER REFERENCES presenter(id),
  from_year INTEGER
);
INSERT INTO hosts VALUES
  (1, 1, 2018),
  (1, 1, 2009),
  (4, 2, 2010),
  (1, 4, 2007),
  (4, 3, 2022),
  (1, 1, 2009),
  (2, 3, 2020),
  (4, 1, 2006);

CREATE TABLE airing (
  id INTEGER PRIMARY KEY,
  programme INTEGER REFERENCES programme(id),
  aired_on DATE,
  viewers_m REAL,
  share_pct REAL,
  is_repeat INTEGER
);
INSERT INTO airing VALUES
  (1, 3, '2022-05-13', 0.44, 16.81, 0),
  (2, 1, '2020-12-19', 4.63, 9.11, 1),
  (3, 2, '2025-08-25', 0.12, 33.71, 0),
  (4, 2, '2021-04-02', 6.98, 36.02, 1),
  (5, 1, '2023-12-04', 2.31, 29.39, 1),
  (6, 2, '2025-04-14', 7.33, 25.81, 1),
  (7, 3, '2022-07-03', 7.81, 11.64, 1),
  (8, 3, '2024-11-04', 8.87, 38.51, 1);
