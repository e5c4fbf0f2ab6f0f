CREATE TABLE yard (
  yardid INTEGER PRIMARY KEY,
  yardtown TEXT,
  foreman TEXT
);
INSERT INTO yard VALUES
  (1, 'Denver', 'Hugo Wexler'),
  (2, 'Austin', 'Bram Jarrow'),
  (3, 'Austin', 'Ada Oster'),
  (4, 'Austin', 'Ines Jarrow'),
  (5, 'Ghent', 'Ada Lomax'),
  (6, 'Austin', 'Ada Farrowe'),
  (7, 'Denver', 'Rosa Wexler');

CREATE TABLE part (
  partno INTEGER PRIMARY KEY,
  partname TEXT,
  kg REAL,
  weeklyrate REAL
);
INSERT INTO part VALUES
  (1, 'Swivel Clamp', 16.9, 2.8),
  (2, 'Ladder Beam', 19.1, 3.0),
  (3, 'Steel Tube', 13.9, 4.5),
  (4, 'Base Plate', 4.4, 1.5),
  (5, 'Steel Board', 21.0, 5.8);

CREATE TABLE builder (
  builderid INTEGER PRIMARY KEY,
  tradename TEXT,
  creditlimit INTEGER,
  onstop TEXT
);
INSERT INTO builder VALUES
  (1, 'Kestrel Build', 36088, 'N'),
  (2, 'Alder Build', 22547, 'Y'),
  (3, 'Fable Build', 8732, 'N'),
  (4, 'Meadow Build', 37892, 'N'),
  (5, 'Nimbus Build', 40377, 'N'),
  (6, 'Harbor Build', 16432, 'Y');

CREATE TABLE holding (
  yardid INTEGER,
  partno INTEGER,
  qtyowned INTEGER,
  qtydamaged INTEGER,
  FOREIGN KEY (yardid) REFERENCES yard (yardid),
  FOREIGN KEY (partno) REFERENCES part (partno)
);
INSERT INTO holding VALUES
  (3, 1, 6907, 7),
  (6, 2, 1702, 41),
  (4, 1, 8477, 7),
  (1, 1, 2847, 46),
  (4, 3, 3176, 10),
  (1, 4, 4539, 13),
  (1, 1, 2017, 8);

CREATE TABLE hire (
  hireid INTEGER PRIMARY KEY,
  builderid INTEGER,
  partno INTEGER,
  qty INTEGER,
  weeks INTEGER,
  FOREIGN KEY (builderid) REFERENCES builder (builderid),
  FOREIGN KEY (partno) REFERENCES part (partno)
);
INSERT INTO hire VALUES
  (1, 4, 3, 239, 2),
  (2, 2, 1, 230, 24),
  (3, 1, 4, 50, 10),
  (4, 2, 2, 86, 15),
  (5, 5, 1, 667, 2),
  (6, 2, 4, 628, 15),
  (7, 4, 1, 140, 7);
