CREATE TABLE energy_by_nation (
  nation TEXT,
  continent TEXT,
  report_year INTEGER,
  coal_twh REAL,
  wind_twh REAL,
  solar_twh REAL,
  co2_mt REAL,
  avg_price_kwh REAL,
  number_of_plants INTEGER,
  net_exporter TEXT
);
INSERT INTO energy_by_nation VALUES
  ('Tirane', 'Africa', 2023, 95.3, 97.2, 99.3, 199.9, 0.26, 180, 'N'),
  ('Sundal', 'Asia', 2023, 221.5, 7.5, 62.0, 289.7, 0.18, 259, 'Y'),
  ('Ombar', 'Africa', 2021, 275.2, 43.1, 14.1, 341.1, 0.09, 140, 'Y'),
  ('Kestria', 'Europe', 2020, 51.3, 147.8, 26.5, 140.5, 0.27, 251, 'N'),
  ('Marovia', 'Europe', 2020, 276.5, 122.0, 97.4, 302.7, 0.14, 215, 'Y'),
  ('Kestria', 'Europe', 2023, 17.9, 18.0, 93.6, 527.2, 0.39, 50, 'N'),
  ('Kestria', 'Asia', 2020, 149.3, 148.3, 18.2, 368.2, 0.4, 294, 'N'),
  ('Valdora', 'Europe', 2018, 388.7, 86.4, 78.5, 360.5, 0.21, 256, 'Y');
