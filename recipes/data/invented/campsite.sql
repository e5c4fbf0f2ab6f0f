CREATE TABLE pitch (
  pitchno INTEGER PRIMARY KEY,
  field TEXT,
  kind TEXT,
  hookup TEXT,
  nightlyrate INTEGER,
  sqm INTEGER
);
INSERT INTO pitch VALUES
  (1, 'Hilltop', 'tent', 'Y', 65, 97),
  (2, 'Oak', 'tent', 'N', 26, 68),
  (3, 'Brook', 'tent', 'Y', 67, 105),
  (4, 'Oak', 'caravan', 'Y', 52, 93),
  (5, 'Oak', 'yurt', 'N', 65, 85),
  (6, 'Oak', 'caravan', 'Y', 62, 121);

CREATE TABLE camper (
  camperid INTEGER PRIMARY KEY,
  name TEXT,
  homecountry TEXT,
  age INTEGER,
  carreg TEXT
);
INSERT INTO camper VALUES
  (1, 'Vera Farrowe', 'Chile', 71, 'CR75'),
  (2, 'Dario Elvik', 'Brazil', 26, 'CR68'),
  (3, 'Hugo Selwin', 'France', 45, 'CR50'),
  (4, 'Sami Hollin', 'Chile', 40, 'CR73'),
  (5, 'Bram Marrin', 'Brazil', 70, 'CR91'),
  (6, 'Quinn Selwin', 'France', 24, 'CR27');

CREATE TABLE stay (
  stayid INTEGER PRIMARY KEY,
  pitchno INTEGER,
  camperid INTEGER,
  arrival DATE,
  nights INTEGER,
  adults INTEGER,
  children INTEGER,
  dogs INTEGER,
  FOREIGN KEY (pitchno) REFERENCES pitch (pitchno),
  FOREIGN KEY (camperid) REFERENCES camper (camperid)
);
INSERT INTO stay VALUES
  (1, 5, 4, '2020-06-17', 10, 4, 3, 2),
  (2, 2, 3, '2025-05-03', 2, 1, 0, 1),
  (3, 5, 1, '2022-12-02', 2, 2, 0, 1),
  (4, 4, 2, '2019-12-15', 3, 4, 4, 0),
  (5, 5, 2, '2023-04-24', 8, 3, 1, 0),
  (6, 5, 1, '2025-02-24', 3, 3, 4, 1),
  (7, 4, 3, '2025-10-25', 10, 4, 2, 2),
  (8, 5, 5, '2020-10-24', 11, 2, 1, 2);
