CREATE TABLE brand (
  brandId INTEGER PRIMARY KEY,
  brandName TEXT,
  sector TEXT
);
INSERT INTO brand VALUES
  (1, 'Fizzo', 'outdoor'),
  (2, 'Nuvia', 'outdoor'),
  (3, 'Trailo', 'beauty'),
  (4, 'Kipp', 'drinks');

CREATE TABLE campaign (
  campaignId INTEGER PRIMARY KEY,
  title TEXT,
  client INTEGER REFERENCES brand(brandId),
  budget INTEGER,
  startDate TEXT,
  objective TEXT
);
INSERT INTO campaign VALUES
  (1, 'Glow Up', 1, 82418, '2021-09-11', 'awareness'),
  (2, 'Spring Splash', 3, 60661, '2021-10-05', 'leads'),
  (3, 'Go Far', 3, 86580, '2024-12-12', 'sales'),
  (4, 'Back to Work', 1, 53556, '2025-06-11', 'awareness'),
  (5, 'Summer Sale', 3, 21271, '2024-07-02', 'sales');

CREATE TABLE channel (
  channelId INTEGER PRIMARY KEY,
  channelName TEXT,
  isDigital INTEGER
);
INSERT INTO channel VALUES
  (1, 'Radio', 1),
  (2, 'Search', 0),
  (3, 'Social', 0),
  (4, 'Podcast', 0);

CREATE TABLE placement (
  placementId INTEGER PRIMARY KEY,
  campaignRef INTEGER REFERENCES campaign(campaignId),
  medium INTEGER REFERENCES channel(channelId),
  cost REAL,
  impressions INTEGER,
  clicks INTEGER,
  conversions INTEGER
);
INSERT INTO placement VALUES
  (1, 2, 2, 1498.6, 56906, 8048, 273),
  (2, 2, 3, 7405.0, 801529, 6825, 181),
  (3, 3, 3, 3810.1, 514903, 6610, 77),
  (4, 1, 1, 6232.5, 687612, 7287, 309),
  (5, 2, 1, 4219.3, 361264, 3990, 369),
  (6, 4, 1, 5120.6, 407356, 6933, 169),
  (7, 3, 2, 3669.1, 253645, 1377, 155),
  (8, 3, 2, 674.0, 475554, 483, 28);
