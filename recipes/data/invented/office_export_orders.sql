CREATE TABLE currencies (
  ccy_code TEXT PRIMARY KEY,
  ccy_name TEXT,
  rate_to_gbp REAL
);
INSERT INTO currencies VALUES
  ('USD', 'Dollar', 0.15),
  ('EUR', 'Euro', 0.02),
  ('JPY', 'Yen', 0.44),
  ('CHF', 'Franc', 0.26),
  ('NOK', 'Krone', 0.76);

CREATE TABLE markets (
  iso TEXT PRIMARY KEY,
  market_name TEXT,
  bloc TEXT,
  duty_pct REAL
);
INSERT INTO markets VALUES
  ('DE', 'Norway', 'Pacific', 1.29),
  ('JP', 'Germany', 'Pacific', 12.42),
  ('NO', 'Japan', 'Americas', 2.51),
  ('US', 'United States', 'Europe', 10.03),
  ('CH', 'Switzerland', 'Europe', 0.85);

CREATE TABLE importers (
  importer_id INTEGER PRIMARY KEY,
  trading_name TEXT,
  located_in TEXT REFERENCES markets(iso),
  years_trading INTEGER
);
INSERT INTO importers VALUES
  (1, 'Holt Foods', 'JP', 32),
  (2, 'Alder Media', 'JP', 22),
  (3, 'Joshi Partners', 'DE', 31),
  (4, 'Brook Labs', 'US', 37),
  (5, 'Okoro Partners', 'US', 13),
  (6, 'Quill Works', 'JP', 31),
  (7, 'Nakata Group', 'DE', 27),
  (8, 'Ibarra Works', 'NO', 42);

CREATE TABLE export_orders (
  ref INTEGER PRIMARY KEY,
  importer INTEGER REFERENCES importers(importer_id),
  invoiced_in TEXT REFERENCES currencies(ccy_code),
  amount INTEGER,
  cases INTEGER,
  order_date DATE,
  incoterm TEXT
);
INSERT INTO export_orders VALUES
  (1, 7, 'EUR', 169130, 547, '2022-07-28', 'EXW'),
  (2, 2, 'USD', 88941, 1019, '2021-04-03', 'EXW'),
  (3, 5, 'JPY', 34774, 1120, '2025-03-04', 'CIF'),
  (4, 1, 'CHF', 119745, 1042, '2025-07-14', 'FOB'),
  (5, 4, 'JPY', 126341, 2860, '2024-11-04', 'FOB'),
  (6, 4, 'JPY', 29175, 2702, '2024-08-25', 'CIF'),
  (7, 5, 'CHF', 195951, 59, '2025-07-21', 'EXW'),
  (8, 6, 'CHF', 23634, 3373, '2023-05-01', 'EXW');
