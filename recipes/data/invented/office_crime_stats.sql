CREATE TABLE offence_counts (
  precinct TEXT,
  offence_type TEXT,
  yr INTEGER,
  qtr INTEGER,
  num_reported INTEGER,
  num_solved INTEGER,
  num_arrests INTEGER,
  avg_response_min REAL
);
INSERT INTO offence_counts VALUES
  ('Harbor', 'assault', 2019, 3, 526, 29, 56, 14.04),
  ('Midtown', 'vandalism', 2024, 3, 730, 141, 140, 24.85),
  ('Lakeview', 'vandalism', 2023, 3, 772, 134, 53, 17.94),
  ('Harbor', 'burglary', 2021, 1, 791, 160, 138, 9.11),
  ('Midtown', 'fraud', 2024, 4, 872, 189, 9, 10.04),
  ('Midtown', 'fraud', 2019, 3, 818, 104, 103, 17.7),
  ('Old Mill', 'vandalism', 2019, 4, 159, 96, 10, 14.1),
  ('Northside', 'vandalism', 2019, 1, 692, 21, 142, 3.77);
