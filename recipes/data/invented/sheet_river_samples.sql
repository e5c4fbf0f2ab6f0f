CREATE TABLE WIMS_extract (
  "sample.point" TEXT,
  determinand TEXT,
  result REAL,
  unit TEXT,
  "limit" REAL,
  "sample.date" DATE,
  qualifier TEXT,
  purpose TEXT,
  lab TEXT
);
INSERT INTO WIMS_extract VALUES
  ('Weir Pool', 'Nitrate', 7.52, 'mg/l', 5.0, '2023-05-01', 'below LOD', 'Incident', 'Leeside'),
  ('Weir Pool', 'Phosphate', 9.32, 'mg/l', 5.0, '2023-07-16', 'estimated', 'Routine', 'Starcross'),
  ('Weir Pool', 'Ammonia', 7.14, 'mg/l', 5.0, '2023-10-29', 'estimated', 'Incident', 'Leeside'),
  ('Weir Pool', 'Copper', 2.99, 'mg/l', 11.3, '2023-12-27', 'below LOD', 'Routine', 'Starcross'),
  ('Town Bridge', 'Nitrate', 1.8, 'mg/l', 1.0, '2024-01-23', 'below LOD', 'Routine', 'Leeside'),
  ('Town Bridge', 'Phosphate', 3.22, 'mg/l', 11.3, '2024-07-10', 'below LOD', 'Incident', 'Starcross'),
  ('Town Bridge', 'Ammonia', 12.41, 'mg/l', 1.0, '2024-07-26', NULL, 'Routine', 'Leeside'),
  ('Town Bridge', 'Copper', 11.93, 'mg/l', 11.3, '2024-10-01', 'below LOD', 'Routine', 'Leeside'),
  ('Outfall', 'Nitrate', 5.49, 'mg/l', 1.0, '2024-10-10', NULL, 'Routine', 'Starcross'),
  ('Outfall', 'Phosphate', 1.79, 'mg/l', 5.0, '2025-01-12', NULL, 'Routine', 'Leeside'),
  ('Outfall', 'Ammonia', 6.81, 'mg/l', 11.3, '2025-02-21', 'estimated', 'Incident', 'Starcross'),
  ('Outfall', 'Copper', 9.53, 'mg/l', 1.0, '2025-05-17', 'estimated', 'Routine', 'Starcross'),
  ('Ford', 'Nitrate', 6.75, 'mg/l', 1.0, '2025-05-23', 'estimated', 'Routine', 'Leeside'),
  ('Ford', 'Phosphate', 8.85, 'mg/l', 1.0, '2025-06-04', 'below LOD', 'Routine', 'Leeside'),
  ('Ford', 'Ammonia', 11.89, 'mg/l', 11.3, '2025-06-15', 'estimated', 'Routine', 'Starcross'),
  ('Ford', 'Copper', 12.12, 'mg/l', 5.0, '2025-06-16', 'estimated', 'Incident', 'Starcross');
