CREATE TABLE hoard (
  h_no INTEGER PRIMARY KEY,
  h_nm TEXT,
  parish TEXT,
  found_yr INTEGER,
  finder TEXT,
  container TEXT,
  reward INTEGER
);
INSERT INTO hoard VALUES
  (1, 'Lydney Hoard', 'Lydney', 1980, 'Tova Lind', 'purse', 11881),
  (2, 'Ember Hoard', 'Thornby', 1964, 'Mira Jansen', 'pot', 77205),
  (3, 'Nimbus Hoard', 'Corwen', 1873, 'Dmitri Novak', 'purse', 231926),
  (4, 'Clover Hoard', 'Ashby', 1940, 'Carys Abara', 'purse', 158688),
  (5, 'Falcon Hoard', 'Thornby', 1976, 'Keiko Moreau', 'chest', 47177),
  (6, 'Sorrel Hoard', 'Ashby', 1930, 'Zoltan Brandt', 'chest', 168485),
  (7, 'Thistle Hoard', 'Lydney', 1930, 'Yara Gruber', 'chest', 72301),
  (8, 'Harbour Hoard', 'Corwen', 1946, 'Farid Quinn', 'purse', 75629),
  (9, 'Pippin Hoard', 'Selby', 1992, 'Elif Haddad', 'chest', 40521);

CREATE TABLE ruler (
  r_no INTEGER PRIMARY KEY,
  r_nm TEXT,
  dynasty TEXT,
  reign_start INTEGER,
  reign_len INTEGER
);
INSERT INTO ruler VALUES
  (1, 'Cynric', 'Orsic', 230, 48),
  (2, 'Helvia', 'Tarquil', 299, 33),
  (3, 'Aldric', 'Orsic', 934, 38),
  (4, 'Berengar', 'Tarquil', 859, 2),
  (5, 'Drusa', 'Valen', 260, 10),
  (6, 'Eadwin', 'Orsic', 508, 39),
  (7, 'Fulvia', 'Valen', 332, 13),
  (8, 'Gundar', 'Valen', 941, 12);

CREATE TABLE coin (
  c_no INTEGER PRIMARY KEY,
  h_no INTEGER REFERENCES hoard(h_no),
  r_no INTEGER REFERENCES ruler(r_no),
  metal TEXT,
  denom TEXT,
  wt REAL,
  diam INTEGER,
  mint TEXT
);
INSERT INTO coin VALUES
  (1, 3, 4, 'bronze', 'groat', 11.0, 29, 'Selby'),
  (2, 8, 2, 'gold', 'penny', 24.6, 24, 'Upwell'),
  (3, 2, 6, 'silver', 'crown', 13.2, 17, 'Ivybridge'),
  (4, 4, 6, 'gold', 'groat', 15.1, 34, 'Kelso'),
  (5, 1, 2, 'gold', 'penny', 7.3, 17, 'Ivybridge'),
  (6, 3, 6, 'silver', 'penny', 6.0, 34, 'Upwell'),
  (7, 2, 3, 'bronze', 'penny', 21.6, 23, 'Redcliff'),
  (8, 6, 7, 'bronze', 'groat', 6.1, 18, 'Kelso'),
  (9, 7, 5, 'bronze', 'groat', 20.5, 13, 'Redcliff'),
  (10, 8, 5, 'silver', 'crown', 11.4, 19, 'Kelso'),
  (11, 6, 3, 'gold', 'groat', 12.8, 18, 'Selby'),
  (12, 7, 5, 'silver', 'crown', 21.5, 16, 'Redcliff'),
  (13, 1, 7, 'silver', 'crown', 13.4, 36, 'Selby'),
  (14, 1, 2, 'silver', 'crown', 5.4, 20, 'Kelso'),
  (15, 7, 5, 'silver', 'groat', 27.8, 33, 'Ivybridge'),
  (16, 4, 6, 'silver', 'crown', 6.0, 26, 'Upwell'),
  (17, 1, 6, 'silver', 'penny', 7.2, 29, 'Selby');
