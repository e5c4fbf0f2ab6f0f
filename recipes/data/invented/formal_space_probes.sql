CREATE TABLE agency (
  agency_id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT,
  director TEXT,
  budget INTEGER
);
INSERT INTO agency VALUES
  (1, 'Bramble Aerospace', 'Kenya', 'Zoltan Haddad', 17737),
  (2, 'Falcon Aerospace', 'Kenya', 'Zoltan Ito', 21975),
  (3, 'Sorrel Aerospace', 'Japan', 'Nuno Moreau', 3651),
  (4, 'Zephyr Aerospace', 'India', 'Yara Petrov', 3195),
  (5, 'Nimbus Aerospace', 'Kenya', 'Lars Varga', 19266),
  (6, 'Harbour Aerospace', 'Kenya', 'Yara Novak', 23855),
  (7, 'Ember Aerospace', 'Kenya', 'Greta Costa', 6042),
  (8, 'Willow Aerospace', 'India', 'Rosa Silva', 16815),
  (9, 'Marble Aerospace', 'Chile', 'Farid Walsh', 6649),
  (10, 'Pippin Aerospace', 'Chile', 'Elif Dunne', 5093);

CREATE TABLE body (
  body_id INTEGER PRIMARY KEY,
  name TEXT,
  class TEXT,
  radius INTEGER,
  gravity REAL
);
INSERT INTO body VALUES
  (1, 'Mars', 'asteroid', 37299, 4.5),
  (2, 'Venus', 'planet', 5828, 10.1),
  (3, 'Titan', 'moon', 42371, 2.4),
  (4, 'Europa', 'planet', 3324, 6.7),
  (5, 'Ceres', 'asteroid', 51513, 5.7),
  (6, 'Vesta', 'asteroid', 41982, 3.8),
  (7, 'Io', 'moon', 39856, 8.3),
  (8, 'Saturn', 'moon', 53443, 7.6),
  (9, 'Triton', 'moon', 37035, 6.8);

CREATE TABLE probe (
  probe_id INTEGER PRIMARY KEY,
  name TEXT,
  agency_id INTEGER REFERENCES agency(agency_id),
  body_id INTEGER REFERENCES body(body_id),
  launch_year INTEGER,
  mass INTEGER,
  status TEXT,
  cost INTEGER
);
INSERT INTO probe VALUES
  (1, 'Zephyr', 5, 8, 2000, 2365, 'retired', 2979),
  (2, 'Nimbus', 2, 2, 1978, 3688, 'active', 552),
  (3, 'Comet', 2, 7, 1999, 315, 'lost', 3457),
  (4, 'Indigo', 7, 4, 2010, 1414, 'lost', 2845),
  (5, 'Hazel', 8, 7, 2021, 397, 'active', 3291),
  (6, 'Bramble', 5, 7, 1990, 5582, 'active', 3229),
  (7, 'Thistle', 8, 1, 2000, 5150, 'active', 3029),
  (8, 'Sorrel', 9, 5, 1976, 2607, 'retired', 507),
  (9, 'Harbour', 2, 7, 2018, 141, 'lost', 475),
  (10, 'Meadow', 2, 8, 1990, 3527, 'lost', 3192);

CREATE TABLE instrument (
  instrument_id INTEGER PRIMARY KEY,
  probe_id INTEGER REFERENCES probe(probe_id),
  name TEXT,
  type TEXT,
  mass INTEGER,
  power INTEGER
);
INSERT INTO instrument VALUES
  (1, 2, 'Ivybridge Imager', 'camera', 36, 66),
  (2, 5, 'Elmstead Imager', 'spectrometer', 41, 22),
  (3, 7, 'Wexcombe Imager', 'magnetometer', 76, 98),
  (4, 1, 'Kelso Imager', 'camera', 7, 46),
  (5, 5, 'Lydney Imager', 'camera', 13, 77),
  (6, 8, 'Ashby Imager', 'spectrometer', 56, 96),
  (7, 7, 'Selby Imager', 'radar', 30, 31),
  (8, 1, 'Corwen Imager', 'camera', 67, 114),
  (9, 2, 'Glenrock Imager', 'camera', 53, 103),
  (10, 1, 'Marden Imager', 'radar', 11, 135),
  (11, 7, 'Norwick Imager', 'camera', 53, 112),
  (12, 8, 'Harlow Imager', 'spectrometer', 79, 78),
  (13, 8, 'Upwell Imager', 'camera', 70, 21),
  (14, 2, 'Redcliff Imager', 'magnetometer', 27, 84),
  (15, 3, 'Oakham Imager', 'radar', 6, 25),
  (16, 7, 'Penrith Imager', 'magnetometer', 7, 35),
  (17, 6, 'Brindle Imager', 'spectrometer', 46, 129),
  (18, 7, 'Farley Imager', 'radar', 8, 45);
