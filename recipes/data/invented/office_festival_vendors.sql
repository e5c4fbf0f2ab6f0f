CREATE TABLE festival (
  fest_id INTEGER PRIMARY KEY,
  fest_name TEXT,
  town TEXT,
  start_date DATE,
  num_days INTEGER,
  tickets_sold INTEGER
);
INSERT INTO festival VALUES
  (1, 'River Fest', 'Toronto', '2025-11-01', 7, 25754),
  (2, 'Folk Week', 'Dublin', '2024-06-28', 2, 8179),
  (3, 'Harvest Days', 'Oslo', '2020-02-01', 4, 9838),
  (4, 'Lantern Night', 'Toronto', '2025-01-12', 1, 36267);

CREATE TABLE trader (
  trader_id INTEGER PRIMARY KEY,
  stall_name TEXT,
  sells TEXT,
  owner TEXT,
  insured TEXT
);
INSERT INTO trader VALUES
  (1, 'Hot Chai', 'drink', 'Vera Nakata', 'N'),
  (2, 'Crepe Cart', 'crafts', 'Hugo Eriks', 'N'),
  (3, 'Bead Box', 'food', 'Kira Eriks', 'Y'),
  (4, 'Smoke Pit', 'drink', 'Lars Gale', 'N'),
  (5, 'Print Stop', 'drink', 'Theo Ibarra', 'N');

CREATE TABLE pitch (
  pitch_id INTEGER PRIMARY KEY,
  festival INTEGER REFERENCES festival(fest_id),
  trader INTEGER REFERENCES trader(trader_id),
  pitch_fee INTEGER,
  declared_takings INTEGER,
  needs_power TEXT
);
INSERT INTO pitch VALUES
  (1, 3, 1, 1244, 4895, 'N'),
  (2, 3, 4, 1701, 957, 'Y'),
  (3, 1, 2, 105, 3217, 'N'),
  (4, 1, 1, 802, 4316, 'Y'),
  (5, 3, 4, 134, 877, 'N'),
  (6, 3, 4, 1023, 29605, 'Y'),
  (7, 3, 3, 544, 9962, 'N'),
  (8, 3, 1, 122, 11449, 'N');
