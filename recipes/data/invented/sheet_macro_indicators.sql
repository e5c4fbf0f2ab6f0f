CREATE TABLE API_download (
  Economy TEXT,
  "Series Name" TEXT,
  Units TEXT,
  "1990" REAL,
  "2000" REAL,
  "2010" REAL,
  "2020" REAL,
  "2023" REAL,
  Source TEXT
);
INSERT INTO API_download VALUES
  ('Aldovia', 'GDP growth', 'percent', 8.0, 3.7, 10.1, 6.6, 10.2, 'Central bank'),
  ('Aldovia', 'Inflation', 'percent', 2.8, 4.3, 8.5, -0.0, 10.5, 'Statistics office'),
  ('Aldovia', 'Unemployment', 'percent', NULL, 7.9, 7.2, 7.2, 5.9, 'Statistics office'),
  ('Aldovia', 'Public debt', 'percent', NULL, 4.9, 9.8, -0.0, 3.7, 'Central bank'),
  ('Brenland', 'GDP growth', 'percent', 13.6, 1.3, -0.8, 4.5, 8.1, 'Statistics office'),
  ('Brenland', 'Inflation', 'percent', 6.5, 10.7, 12.8, 10.5, 13.1, 'Statistics office'),
  ('Brenland', 'Unemployment', 'percent', 1.6, 2.6, 5.2, 9.7, 13.0, 'Statistics office'),
  ('Brenland', 'Public debt', 'percent', 13.2, 11.3, 4.2, -3.0, 4.5, 'Statistics office'),
  ('Caspar', 'GDP growth', 'percent', 8.1, 7.3, 10.0, 1.3, 9.0, 'Central bank'),
  ('Caspar', 'Inflation', 'percent', 2.8, 12.1, 0.4, -1.5, 8.8, 'Central bank'),
  ('Caspar', 'Unemployment', 'percent', 2.0, 5.4, 7.1, -3.2, 5.5, 'Statistics office'),
  ('Caspar', 'Public debt', 'percent', 2.8, 4.0, 7.8, 13.2, 8.0, 'Central bank'),
  ('Dorne Isles', 'GDP growth', 'percent', 6.7, 0.7, 9.7, 7.1, 11.5, 'Statistics office'),
  ('Dorne Isles', 'Inflation', 'percent', NULL, 7.7, 1.8, 7.4, 10.2, 'Central bank'),
  ('Dorne Isles', 'Unemployment', 'percent', 9.5, 8.5, 3.3, 6.1, 12.7, 'Central bank'),
  ('Dorne Isles', 'Public debt', 'percent', 12.9, 2.5, 7.1, 8.2, 9.5, 'Central bank');
