CREATE TABLE helpers (
  helper_id INTEGER PRIMARY KEY,
  name TEXT,
  age INTEGER,
  can_drive TEXT,
  home_town TEXT
);
INSERT INTO helpers VALUES
  (1, 'Ada Alder', 18, 'Y', 'Bristol'),
  (2, 'Owen Gale', 75, 'Y', 'Lyon'),
  (3, 'Jonas Ueda', 36, 'N', 'Bristol'),
  (4, 'Hugo Nakata', 16, 'N', 'Leeds'),
  (5, 'Edda Moreau', 37, 'Y', 'Bristol');

CREATE TABLE skills (
  skill_id INTEGER PRIMARY KEY,
  skill_name TEXT
);
INSERT INTO skills VALUES
  (1, 'Cooking'),
  (2, 'Carpentry'),
  (3, 'Bookkeeping'),
  (4, 'Sign Language');

CREATE TABLE helper_skills (
  helper_id INTEGER REFERENCES helpers(helper_id),
  skill_id INTEGER REFERENCES skills(skill_id),
  level INTEGER
);
INSERT INTO helper_skills VALUES
  (1, 3, 1),
  (2, 3, 4),
  (4, 2, 3),
  (3, 1, 5),
  (4, 3, 5),
  (3, 3, 3),
  (1, 1, 5),
  (3, 1, 1);

CREATE TABLE pantries (
  pantry_id INTEGER PRIMARY KEY,
  name TEXT,
  town TEXT,
  parcels_given INTEGER,
  families_served INTEGER
);
INSERT INTO pantries VALUES
  (1, 'Dock Store', 'Austin', 12914, 1375),
  (2, 'North Hub', 'Osaka', 13068, 699),
  (3, 'Chapel Hall', 'Austin', 14420, 2069),
  (4, 'School Annex', 'Porto', 15396, 2721);

CREATE TABLE sessions (
  session_id INTEGER PRIMARY KEY,
  helper_id INTEGER REFERENCES helpers(helper_id),
  pantry_id INTEGER REFERENCES pantries(pantry_id),
  day DATE,
  hours INTEGER,
  duty TEXT
);
INSERT INTO sessions VALUES
  (1, 1, 3, '2023-08-02', 1, 'front desk'),
  (2, 1, 2, '2025-10-18', 7, 'packing'),
  (3, 4, 1, '2020-02-17', 1, 'front desk'),
  (4, 1, 2, '2021-04-28', 3, 'driving'),
  (5, 3, 3, '2020-01-20', 4, 'packing'),
  (6, 3, 2, '2023-03-12', 1, 'driving'),
  (7, 1, 1, '2020-01-26', 4, 'driving'),
  (8, 1, 1, '2020-10-01', 5, 'packing');
