CREATE TABLE hh_survey (
  hh_id INTEGER PRIMARY KEY,
  rgn TEXT,
  tenure_typ TEXT,
  hh_size INTEGER,
  n_cars INTEGER,
  n_rooms INTEGER,
  inc_annual INTEGER,
  exp_food INTEGER,
  exp_energy INTEGER,
  has_internet TEXT,
  head_age INTEGER,
  head_sex TEXT
);
INSERT INTO hh_survey VALUES
  (1, 'East', 'owner', 5, 2, 8, 105119, 4516, 569, 'Y', 31, 'F'),
  (2, 'North', 'renter', 1, 3, 8, 78532, 12945, 893, 'N', 61, 'M'),
  (3, 'South', 'lodger', 4, 0, 7, 24972, 11846, 3216, 'Y', 49, 'M'),
  (4, 'East', 'owner', 1, 0, 7, 157786, 10401, 1013, 'N', 63, 'M'),
  (5, 'North', 'lodger', 1, 0, 2, 52542, 2218, 3534, 'Y', 63, 'M'),
  (6, 'North', 'renter', 1, 3, 1, 58220, 13333, 4825, 'N', 90, 'M'),
  (7, 'East', 'renter', 5, 2, 7, 108650, 6324, 1919, 'N', 91, 'F'),
  (8, 'East', 'owner', 7, 2, 8, 26830, 4183, 1279, 'Y', 42, 'F');
