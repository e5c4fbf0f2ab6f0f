CREATE TABLE tower (
  towerid INTEGER PRIMARY KEY,
  dedication TEXT,
  village TEXT,
  numbells INTEGER,
  practicenight TEXT
);
INSERT INTO tower VALUES
  (1, 'All Souls', 'Leeds', 8, 'Friday'),
  (2, 'Holy Cross', 'Bergen', 8, 'Monday'),
  (3, 'St Ansa', 'Denver', 5, 'Thursday'),
  (4, 'St Olave', 'Denver', 10, 'Thursday'),
  (5, 'St Bede', 'Bergen', 5, 'Monday');

CREATE TABLE foundry (
  foundryid INTEGER PRIMARY KEY,
  name TEXT,
  closedyear INTEGER
);
INSERT INTO foundry VALUES
  (1, 'Cobalt Foundry', 1817),
  (2, 'Indigo Foundry', 1965),
  (3, 'Saffron Foundry', 1872),
  (4, 'Harbor Foundry', NULL),
  (5, 'Quill Foundry', 1880),
  (6, 'Willow Foundry', 1858),
  (7, 'Alder Foundry', 1941),
  (8, 'Meadow Foundry', 1860);

CREATE TABLE bell (
  bellid INTEGER PRIMARY KEY,
  towerid INTEGER,
  castby INTEGER,
  castyear INTEGER,
  weightkg INTEGER,
  note TEXT,
  FOREIGN KEY (towerid) REFERENCES tower (towerid),
  FOREIGN KEY (castby) REFERENCES foundry (foundryid)
);
INSERT INTO bell VALUES
  (1, 2, 1, 2002, 3024, 'C'),
  (2, 3, 1, 1640, 3169, 'C'),
  (3, 4, 5, 1869, 1247, 'G'),
  (4, 3, 1, 1924, 3091, 'D'),
  (5, 1, 5, 1601, 1645, 'E'),
  (6, 2, 3, 1572, 3978, 'D'),
  (7, 3, 1, 1707, 2678, 'C');

CREATE TABLE peal (
  pealid INTEGER PRIMARY KEY,
  towerid INTEGER,
  method TEXT,
  conductor TEXT,
  minutes INTEGER,
  rungon DATE,
  FOREIGN KEY (towerid) REFERENCES tower (towerid)
);
INSERT INTO peal VALUES
  (1, 2, 'Stedman', 'Greta Selwin', 171, '2024-08-22'),
  (2, 2, 'Plain Bob', 'Greta Lomax', 164, '2023-11-23'),
  (3, 2, 'Plain Bob', 'Yara Dunmoor', 181, '2021-04-21'),
  (4, 2, 'Grandsire', 'Kira Wexler', 218, '2024-07-27'),
  (5, 1, 'Stedman', 'Bram Marrin', 199, '2019-11-05'),
  (6, 4, 'Plain Bob', 'Ines Varga', 219, '2025-08-06'),
  (7, 2, 'Stedman', 'Noor Kestrin', 165, '2023-05-23');
