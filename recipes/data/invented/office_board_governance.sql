CREATE TABLE corp (
  corp_id INTEGER PRIMARY KEY,
  corp_name TEXT,
  industry TEXT,
  market_cap_m INTEGER,
  hq_city TEXT,
  listed_year INTEGER,
  num_employees INTEGER
);
INSERT INTO corp VALUES
  (1, 'Thorne Group', 'mining', 8083, 'Porto', 1992, 60183),
  (2, 'Kemp Partners', 'software', 60268, 'Osaka', 2023, 27967),
  (3, 'Nakata Works', 'mining', 51537, 'Osaka', 2009, 75207),
  (4, 'Farrow Group', 'retail', 51049, 'Osaka', 2017, 36238),
  (5, 'Lindt Group', 'retail', 62381, 'Bristol', 1999, 10885);

CREATE TABLE director (
  dir_id INTEGER PRIMARY KEY,
  dir_name TEXT,
  gender TEXT,
  age INTEGER,
  nationality TEXT
);
INSERT INTO director VALUES
  (1, 'Cleo Moreau', 'M', 54, 'Canada'),
  (2, 'Kira Gale', 'F', 66, 'Norway'),
  (3, 'Kira Okoro', 'F', 55, 'Norway'),
  (4, 'Otto Kemp', 'M', 72, 'Mexico'),
  (5, 'Kira Wray', 'M', 64, 'Mexico');

CREATE TABLE seat (
  corp_id INTEGER REFERENCES corp(corp_id),
  dir_id INTEGER REFERENCES director(dir_id),
  role TEXT,
  annual_fee INTEGER,
  independent TEXT,
  meetings_attended INTEGER
);
INSERT INTO seat VALUES
  (1, 4, 'treasurer', 216051, 'Y', 5),
  (4, 2, 'treasurer', 264532, 'N', 8),
  (2, 3, 'member', 228471, 'Y', 14),
  (2, 3, 'chair', 261087, 'N', 13),
  (3, 4, 'chair', 82612, 'Y', 14),
  (3, 4, 'treasurer', 132744, 'N', 8),
  (1, 2, 'chair', 116193, 'Y', 10),
  (4, 1, 'member', 207086, 'Y', 7);
