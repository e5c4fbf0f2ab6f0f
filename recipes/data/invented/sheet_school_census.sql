CREATE TABLE enrol_by_school (
  Establishment TEXT,
  Phase TEXT,
  LA TEXT,
  "NOR 2022" INTEGER,
  "NOR 2023" INTEGER,
  "NOR 2024" INTEGER,
  Capacity INTEGER,
  "Teachers (FTE)" REAL,
  "% FSM" REAL,
  "% SEN" REAL,
  "Absence rate" REAL,
  Inspection TEXT,
  "Funding per pupil (£)" INTEGER
);
INSERT INTO enrol_by_school VALUES
  ('Ash Grove', 'Primary', 'Redshire', 517, 1065, 875, 565, 67.6, 19.0, 19.7, 6.5, NULL, 4867),
  ('Beacon Hill', 'Secondary', 'Kentmere', 408, 941, 278, 650, 68.6, 7.8, 11.2, 4.6, 'Inadequate', 7625),
  ('Carr Lane', 'Secondary', 'Stour', 1122, 816, 1063, 424, 11.1, 30.9, 18.4, 5.8, 'Inadequate', 5038),
  ('Dene View', 'Secondary', 'Kentmere', 662, 1097, 628, 606, 67.7, 10.8, 5.7, 8.4, 'Good', 5744),
  ('Eastgate', 'Primary', 'Kentmere', 1185, 405, 389, 424, 72.7, 25.8, 16.8, 3.4, 'Inadequate', 5532),
  ('Firs Academy', 'Primary', 'Stour', 785, 804, 1022, 886, 29.6, 14.0, 9.8, 3.4, 'Outstanding', 5499),
  ('Grange Road', 'Secondary', 'Redshire', 768, 1204, 1263, 458, 26.9, 46.3, 19.1, 7.4, 'Good', 7147),
  ('Holy Well', 'Primary', 'Stour', 485, 831, 223, 1066, 33.5, 44.2, 21.4, 6.9, NULL, 5544),
  ('Inglewood', 'Primary', 'Redshire', 923, 866, 1272, 1145, 67.0, 38.9, 21.2, 7.1, 'Outstanding', 5024),
  ('Jubilee Park', 'Secondary', 'Redshire', 606, 1011, 1237, 964, 33.5, 40.2, 9.0, 8.3, 'Outstanding', 6214);
