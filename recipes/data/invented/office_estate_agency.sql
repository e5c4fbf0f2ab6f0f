CREATE TABLE agent (
  agent_id INTEGER PRIMARY KEY,
  agent_name TEXT,
  office TEXT,
  commission_pct REAL
);
INSERT INTO agent VALUES
  (1, 'Otto Alder', 'Bristol', 2.51),
  (2, 'Sana Ueda', 'Dublin', 2.25),
  (3, 'Mina Moreau', 'Dublin', 1.24),
  (4, 'Theo Gale', 'Osaka', 1.21),
  (5, 'Wen Castell', 'Osaka', 2.65);

CREATE TABLE house (
  house_id INTEGER PRIMARY KEY,
  street_address TEXT,
  suburb TEXT,
  house_type TEXT,
  num_rooms INTEGER,
  year_built INTEGER,
  asking_price INTEGER,
  listed_by INTEGER REFERENCES agent(agent_id)
);
INSERT INTO house VALUES
  (1, '46 Eriks Road', 'Kirkby', 'detached', 7, 1901, 592020, 3),
  (2, '80 Rusk Street', 'Mossvale', 'bungalow', 4, 1908, 547535, 2),
  (3, '7 Moreau Street', 'Redcliff', 'bungalow', 8, 1982, 809341, 3),
  (4, '82 Rusk Lane', 'Redcliff', 'detached', 3, 1967, 526996, 3),
  (5, '86 Ueda Road', 'Kirkby', 'bungalow', 2, 1942, 421523, 2),
  (6, '40 Dunmore Road', 'Redcliff', 'bungalow', 3, 1958, 702849, 1),
  (7, '14 Voss Lane', 'Redcliff', 'bungalow', 6, 2006, 197852, 1),
  (8, '45 Voss Lane', 'Mossvale', 'terrace', 5, 1995, 199540, 2);

CREATE TABLE buyer (
  buyer_id INTEGER PRIMARY KEY,
  buyer_name TEXT,
  max_budget INTEGER,
  first_time TEXT
);
INSERT INTO buyer VALUES
  (1, 'Wen Castell', 237384, 'N'),
  (2, 'Theo Moreau', 375554, 'Y'),
  (3, 'Bram Thorne', 805660, 'N'),
  (4, 'Uma Moreau', 825337, 'Y'),
  (5, 'Wen Voss', 665126, 'Y');

CREATE TABLE viewing (
  house_id INTEGER REFERENCES house(house_id),
  buyer_id INTEGER REFERENCES buyer(buyer_id),
  viewed_on DATE,
  feedback TEXT
);
INSERT INTO viewing VALUES
  (6, 4, '2021-09-16', 'negative'),
  (4, 2, '2021-05-18', 'negative'),
  (2, 3, '2023-01-02', 'keen'),
  (1, 3, '2025-03-17', 'unsure'),
  (5, 3, '2025-11-24', 'keen'),
  (3, 2, '2023-01-14', 'negative'),
  (3, 4, '2025-12-23', 'negative'),
  (7, 3, '2020-01-25', 'negative');

CREATE TABLE sale (
  sale_id INTEGER PRIMARY KEY,
  house_id INTEGER REFERENCES house(house_id),
  sold_price INTEGER,
  completed_on TEXT
);
INSERT INTO sale VALUES
  (1, 4, 158004, '2021-09-12'),
  (2, 1, 228798, '2020-11-19'),
  (3, 1, 782889, '2024-02-21'),
  (4, 4, 349234, '2024-12-14'),
  (5, 5, 147886, '2020-02-12'),
  (6, 1, 887627, '2024-09-15'),
  (7, 1, 592103, '2023-04-28'),
  (8, 6, 750642, '2023-05-18');
