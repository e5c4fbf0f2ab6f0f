CREATE TABLE occupation (
  soc_code INTEGER PRIMARY KEY,
  occ_title TEXT,
  skill_level INTEGER,
  needs_degree TEXT
);
INSERT INTO occupation VALUES
  (1, 'Nurse', 1, 'Y'),
  (2, 'Welder', 2, 'Y'),
  (3, 'Baker', 3, 'N'),
  (4, 'Actuary', 3, 'Y'),
  (5, 'Bus Driver', 1, 'N');

CREATE TABLE area (
  area_code INTEGER PRIMARY KEY,
  area_name TEXT,
  working_age_pop INTEGER,
  is_urban TEXT
);
INSERT INTO area VALUES
  (1, 'Northvale', 259402, 'Y'),
  (2, 'Westreach', 285161, 'Y'),
  (3, 'Eastmarch', 2307670, 'N'),
  (4, 'Southmoor', 656537, 'N');

CREATE TABLE jobs_stat (
  occ INTEGER REFERENCES occupation(soc_code),
  area INTEGER REFERENCES area(area_code),
  ref_year INTEGER,
  num_employed INTEGER,
  num_vacancies INTEGER,
  median_wage INTEGER,
  avg_weekly_hours REAL,
  pct_female INTEGER
);
INSERT INTO jobs_stat VALUES
  (4, 2, 2019, 59993, 2881, 31391, 39.57, 93),
  (3, 1, 2023, 26260, 107, 70031, 25.75, 17),
  (1, 2, 2025, 45533, 1319, 26806, 41.61, 16),
  (1, 1, 2020, 37965, 688, 61295, 36.23, 80),
  (3, 2, 2020, 35183, 273, 47378, 40.17, 92),
  (3, 1, 2019, 25384, 2333, 73049, 25.9, 37),
  (3, 3, 2024, 6945, 1457, 65694, 43.08, 53),
  (3, 3, 2025, 36039, 1850, 48100, 26.94, 87);
