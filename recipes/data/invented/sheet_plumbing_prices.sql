CREATE TABLE pricelist_2025_FINAL (
  "Part No." TEXT,
  Description TEXT,
  "Prod Grp" TEXT,
  Mfr TEXT,
  "Trade £ (ex VAT)" REAL,
  "RRP £" REAL,
  "Pack Qty" INTEGER,
  MOQ INTEGER,
  "Lead (days)" INTEGER,
  "Wt (g)" INTEGER,
  "Discontinued?" TEXT
);
INSERT INTO pricelist_2025_FINAL VALUES
  ('PL-2001', 'Brass Elbow', 'Fittings', 'Aquilo', 26.64, 39.3, 5, 14, 2, 218, 'N'),
  ('PL-2002', 'Copper Tee', 'Fittings', 'Hardcastle', 15.9, 24.26, 1, 16, 18, 661, 'N'),
  ('PL-2003', 'Ball Valve', 'Bathroom', 'Tevo', 19.89, 29.85, 5, 2, 3, 1718, 'Y'),
  ('PL-2004', 'Gate Valve', 'Bathroom', 'Hardcastle', 25.22, 37.31, 10, 18, 4, 2314, 'N'),
  ('PL-2005', 'Flexi Hose', 'Bathroom', 'Tevo', 26.83, 39.56, 25, 13, 23, 1349, 'N'),
  ('PL-2006', 'Basin Trap', 'Fittings', 'Aquilo', 26.12, 38.57, 5, 13, 10, 553, 'N'),
  ('PL-2007', 'Pipe Clip', 'Fittings', 'Hardcastle', 34.52, 50.33, 1, 14, 17, 717, 'Y'),
  ('PL-2008', 'Stop Cock', 'Sundries', 'Tevo', 5.79, 10.11, 25, 17, 20, 1041, 'N'),
  ('PL-2009', 'Tank Float', 'Sundries', 'Aquilo', 32.39, 47.35, 10, 12, 12, 1735, 'Y'),
  ('PL-2010', 'Drain Rod', 'Sundries', 'Aquilo', 6.08, 10.51, 1, 2, 21, 1957, 'Y'),
  ('PL-2011', 'Mixer Tap', 'Sundries', 'Hardcastle', 24.7, 36.58, 25, 19, 17, 1675, 'N'),
  ('PL-2012', 'Shower Head', 'Bathroom', 'Tevo', 11.74, 18.44, 10, 8, 27, 574, 'N');
