CREATE TABLE timelog (
  logdate TEXT,
  consultant TEXT,
  clientname TEXT,
  projectcode TEXT,
  tasktype TEXT,
  hrsbilled REAL,
  hrsworked REAL,
  billrate INTEGER,
  invoiced INTEGER,
  notes TEXT
);
INSERT INTO timelog VALUES
  ('2025-04-06', 'Kira Moreau', 'Gale Group', 'BRAVO', 'travel', 7.02, 8.54, 91, 0, 'draft review'),
  ('2021-12-14', 'Ada Kemp', 'Lindt Group', 'ALPHA', 'travel', 1.97, 4.31, 197, 1, 'kickoff call'),
  ('2023-08-20', 'Dev Yates', 'Wray Foods', 'DELTA', 'design', 5.14, 2.03, 188, 1, 'site visit'),
  ('2020-05-26', 'Marcus Joshi', 'Eriks Media', 'BRAVO', 'meeting', 7.74, 7.61, 210, 0, 'draft review'),
  ('2024-01-17', 'Wen Okoro', 'Farrow Media', 'DELTA', 'travel', 7.59, 3.16, 153, 1, 'kickoff call'),
  ('2023-06-12', 'Farid Thorne', 'Nakata Works', 'ALPHA', 'meeting', 1.11, 9.3, 100, 0, 'weekly call'),
  ('2020-10-05', 'Uma Ueda', 'Gale Supply', 'DELTA', 'travel', 0.08, 4.22, 62, 1, 'site visit'),
  ('2023-03-20', 'Edda Ibarra', 'Moreau Labs', 'BRAVO', 'travel', 2.48, 4.88, 90, 1, NULL);
