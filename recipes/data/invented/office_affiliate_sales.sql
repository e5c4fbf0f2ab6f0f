CREATE TABLE partners (
  partner_id INTEGER PRIMARY KEY,
  site_name TEXT,
  niche TEXT,
  monthly_visitors INTEGER,
  payout_pct REAL
);
INSERT INTO partners VALUES
  (1, 'Gear Geek', 'fashion', 584735, 13.34),
  (2, 'Deal Den', 'tech', 92907, 13.96),
  (3, 'Thrifty Home', 'home', 337150, 8.94),
  (4, 'Style Page', 'tech', 426118, 10.72);

CREATE TABLE merchants (
  merchant_id INTEGER PRIMARY KEY,
  merchant_name TEXT,
  country TEXT
);
INSERT INTO merchants VALUES
  (1, 'Soler Labs', 'Spain'),
  (2, 'Ueda Labs', 'France'),
  (3, 'Thorne Works', 'Canada'),
  (4, 'Ueda Works', 'Mexico'),
  (5, 'Okoro Group', 'Kenya');

CREATE TABLE links (
  link_id INTEGER PRIMARY KEY,
  partner_id INTEGER REFERENCES partners(partner_id),
  merchant_id INTEGER REFERENCES merchants(merchant_id),
  anchor_text TEXT,
  click_count INTEGER
);
INSERT INTO links VALUES
  (1, 1, 2, 'See price', 5094),
  (2, 3, 2, 'See price', 5410),
  (3, 2, 3, 'Learn more', 5706),
  (4, 2, 4, 'Shop now', 13720),
  (5, 3, 1, 'Buy now', 24),
  (6, 3, 1, 'Shop now', 11329),
  (7, 2, 3, 'Learn more', 18330),
  (8, 3, 4, 'Best deal', 5795);

CREATE TABLE conversions (
  conv_id INTEGER PRIMARY KEY,
  link_id INTEGER REFERENCES links(link_id),
  order_value REAL,
  converted_on TEXT,
  device TEXT,
  reversed INTEGER
);
INSERT INTO conversions VALUES
  (1, 7, 655.8, '2022-11-22', 'desktop', 0),
  (2, 2, 248.7, '2024-09-14', 'tablet', 1),
  (3, 3, 210.7, '2021-04-05', 'desktop', 1),
  (4, 7, 278.4, '2021-10-03', 'mobile', 0),
  (5, 6, 215.6, '2024-07-04', 'mobile', 1),
  (6, 6, 649.9, '2025-12-20', 'desktop', 0),
  (7, 5, 892.1, '2025-08-25', 'tablet', 0),
  (8, 1, 183.1, '2020-08-19', 'tablet', 0);
