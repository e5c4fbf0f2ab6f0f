CREATE TABLE recorded_offences (
  LGA TEXT,
  "Offence Division" TEXT,
  "Year ending" INTEGER,
  "Incidents Recorded" INTEGER,
  "Rate per 100,000" REAL,
  Cleared INTEGER,
  "Police Region" TEXT
);
INSERT INTO recorded_offences VALUES
  ('Bellmont', 'Burglary', 2023, 1962, 1665.3, 12, 'Eastern'),
  ('Bellmont', 'Burglary', 2024, 1638, 1127.2, 22, 'Eastern'),
  ('Bellmont', 'Assault', 2023, 1102, 596.0, 21, 'Eastern'),
  ('Bellmont', 'Assault', 2024, 2320, 1188.9, 28, 'Eastern'),
  ('Bellmont', 'Fraud', 2023, 2259, 454.0, 73, 'Eastern'),
  ('Bellmont', 'Fraud', 2024, 2276, 1101.7, 11, 'Eastern'),
  ('Carrick', 'Burglary', 2023, 1263, 1637.8, 17, 'Western'),
  ('Carrick', 'Burglary', 2024, 2241, 1431.5, 19, 'Western'),
  ('Carrick', 'Assault', 2023, 1261, 1105.6, 73, 'Western'),
  ('Carrick', 'Assault', 2024, 109, 1233.6, 51, 'Western'),
  ('Carrick', 'Fraud', 2023, 1193, 344.1, 10, 'Western'),
  ('Carrick', 'Fraud', 2024, 1889, 408.3, 15, 'Western'),
  ('Doyle', 'Burglary', 2023, 1170, 1336.8, 58, 'Western'),
  ('Doyle', 'Burglary', 2024, 2186, 797.2, 50, 'Western'),
  ('Doyle', 'Assault', 2023, 2405, 1573.8, 24, 'Western'),
  ('Doyle', 'Assault', 2024, 1251, 295.9, 56, 'Western'),
  ('Doyle', 'Fraud', 2023, 1600, 1318.6, 24, 'Western'),
  ('Doyle', 'Fraud', 2024, 1909, 901.1, 35, 'Western');
