CREATE TABLE "keyword report" (
  Keyword TEXT,
  "Landing Page" TEXT,
  Intent TEXT,
  "Monthly Searches" INTEGER,
  "Avg. Position" REAL,
  Clicks INTEGER,
  Impressions INTEGER,
  "CPC ($)" REAL,
  Difficulty INTEGER,
  "Branded?" TEXT
);
INSERT INTO "keyword report" VALUES
  ('cheap tents', 'home', 'commercial', 85700, 45.12, 2694, 37193, 4.51, 4, 'No'),
  ('trail map', 'blog', 'commercial', 5161, 17.83, 5086, 34649, 5.81, 54, 'Yes'),
  ('wool socks', 'shop', 'commercial', 41852, 51.85, 3257, 18744, 1.67, 89, 'No'),
  ('running shoes', 'shop', 'commercial', 43146, 4.36, 4415, 95431, 5.6, 49, 'No'),
  ('best rain jacket', 'shop', 'informational', 78650, 3.75, 5755, 75071, 3.96, 90, 'No'),
  ('best boots', 'blog', 'commercial', 45376, 55.04, 439, 74771, 2.52, 60, 'Yes'),
  ('day pack', 'blog', 'commercial', 40054, 55.97, 7026, 23222, 4.67, 50, 'No'),
  ('camp stove', 'shop', 'commercial', 54497, 29.45, 133, 36794, 5.14, 79, 'Yes');
