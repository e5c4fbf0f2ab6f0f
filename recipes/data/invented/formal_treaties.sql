CREATE TABLE realm (
  realm_id INTEGER PRIMARY KEY,
  name TEXT,
  capital TEXT,
  government TEXT,
  population INTEGER,
  army_size INTEGER
);
INSERT INTO realm VALUES
  (1, 'Brevia', 'Wexcombe', 'republic', 8803445, 130554),
  (2, 'Calmar', 'Wexcombe', 'duchy', 4467304, 48555),
  (3, 'Aldoria', 'Wexcombe', 'duchy', 1812971, 33303),
  (4, 'Dravia', 'Norwick', 'duchy', 8451411, 155565),
  (5, 'Hesper', 'Ashby', 'republic', 6161739, 141011),
  (6, 'Estmark', 'Wexcombe', 'monarchy', 1180642, 45848),
  (7, 'Fenland', 'Brindle', 'monarchy', 5273845, 105120),
  (8, 'Galdor', 'Upwell', 'monarchy', 6784857, 114389);

CREATE TABLE treaty (
  treaty_id INTEGER PRIMARY KEY,
  title TEXT,
  purpose TEXT,
  place TEXT,
  year INTEGER,
  articles INTEGER,
  language TEXT
);
INSERT INTO treaty VALUES
  (1, 'Marden Accord', 'border', 'Farley', 1703, 80, 'French'),
  (2, 'Sorrel Accord', 'alliance', 'Ivybridge', 1822, 81, 'German'),
  (3, 'Zephyr Accord', 'border', 'Glenrock', 1539, 59, 'German'),
  (4, 'Nimbus Accord', 'trade', 'Corwen', 1541, 85, 'German'),
  (5, 'Ember Accord', 'border', 'Kelso', 1658, 45, 'Latin'),
  (6, 'Hazel Accord', 'alliance', 'Ivybridge', 1628, 25, 'French'),
  (7, 'Saffron Accord', 'peace', 'Corwen', 1893, 20, 'French'),
  (8, 'Clover Accord', 'alliance', 'Kelso', 1899, 63, 'Latin');

CREATE TABLE signature (
  treaty_id INTEGER REFERENCES treaty(treaty_id),
  realm_id INTEGER REFERENCES realm(realm_id),
  envoy TEXT,
  indemnity INTEGER
);
INSERT INTO signature VALUES
  (3, 3, 'Odile Varga', 172880),
  (1, 1, 'Yara Petrov', 255340),
  (2, 3, 'Bram Lind', 177598),
  (5, 5, 'Bram Brandt', 115782),
  (5, 7, 'Zoltan Young', 330336),
  (2, 5, 'Dmitri Tanaka', 118209),
  (7, 5, 'Rosa Okafor', 47864),
  (2, 2, 'Greta Varga', 466347),
  (1, 6, 'Zoltan Haddad', 36975),
  (6, 1, 'Vera Walsh', 239024),
  (2, 1, 'Farid Walsh', 487024),
  (7, 6, 'Yara Abara', 89145),
  (2, 4, 'Lars Abara', 57330),
  (4, 1, 'Keiko Rao', 306279),
  (6, 4, 'Hamid Dunne', 138033),
  (6, 7, 'Farid Tanaka', 91521);
