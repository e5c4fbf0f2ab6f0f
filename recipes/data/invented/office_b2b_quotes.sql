CREATE TABLE company (
  id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT,
  annual_revenue INTEGER,
  parent_id INTEGER REFERENCES company(id)
);
INSERT INTO company VALUES
  (1, 'Wray Group', 'India', 36556613, 1),
  (2, 'Farrow Foods', 'Kenya', 5950767, 6),
  (3, 'Okoro Media', 'India', 57328379, 5),
  (4, 'Holt Partners', 'Kenya', 79153468, 1),
  (5, 'Yates Supply', 'Spain', 66452802, 5),
  (6, 'Rusk Works', 'Spain', 78484912, 3),
  (7, 'Rusk Foods', 'Canada', 38316574, 2),
  (8, 'Ueda Group', 'Spain', 43137772, 3);

CREATE TABLE person (
  id INTEGER PRIMARY KEY,
  name TEXT,
  company_id INTEGER REFERENCES company(id),
  title TEXT,
  email TEXT
);
INSERT INTO person VALUES
  (1, 'Farid Moreau', 1, 'Buyer', 'greta74@example.com'),
  (2, 'Sana Quill', 5, 'Founder', 'tessa16@example.com'),
  (3, 'Theo Quill', 6, 'Buyer', 'owen85@example.com'),
  (4, 'Ines Ueda', 6, 'Founder', 'lars92@example.com'),
  (5, 'Tessa Yates', 2, 'Controller', 'vera62@example.com'),
  (6, 'Sana Castell', 5, 'Controller', 'cleo50@example.com'),
  (7, 'Farid Yates', 1, 'Buyer', 'yusuf7@example.com'),
  (8, 'Jonas Dunmore', 7, 'Controller', 'yusuf38@example.com');

CREATE TABLE owner (
  id INTEGER PRIMARY KEY,
  name TEXT,
  region TEXT
);
INSERT INTO owner VALUES
  (1, 'Pia Rusk', 'Central'),
  (2, 'Edda Castell', 'South'),
  (3, 'Owen Voss', 'South'),
  (4, 'Lars Alder', 'Central'),
  (5, 'Uma Gale', 'North');

CREATE TABLE quote (
  id INTEGER PRIMARY KEY,
  contact_id INTEGER REFERENCES person(id),
  owner_id INTEGER REFERENCES owner(id),
  status TEXT,
  sent_on TEXT,
  discount_pct INTEGER
);
INSERT INTO quote VALUES
  (1, 4, 3, 'expired', '2021-12-02', 19),
  (2, 7, 2, 'accepted', '2025-08-17', 11),
  (3, 6, 4, 'draft', '2024-05-22', 16),
  (4, 1, 1, 'expired', '2021-04-11', 13),
  (5, 3, 4, 'expired', '2022-11-19', 25),
  (6, 7, 4, 'draft', '2023-03-16', 15),
  (7, 1, 4, 'draft', '2020-04-22', 12),
  (8, 3, 4, 'accepted', '2021-03-24', 0);

CREATE TABLE item (
  id INTEGER PRIMARY KEY,
  name TEXT,
  price INTEGER
);
INSERT INTO item VALUES
  (1, 'Training Day', 1862),
  (2, 'Core Licence', 4115),
  (3, 'Setup', 1837),
  (4, 'Extra Storage', 4595);

CREATE TABLE quote_line (
  quote_id INTEGER REFERENCES quote(id),
  item_id INTEGER REFERENCES item(id),
  quantity INTEGER,
  price INTEGER
);
INSERT INTO quote_line VALUES
  (1, 3, 5, 7188),
  (4, 3, 2, 7094),
  (2, 3, 18, 3987),
  (2, 1, 45, 4486),
  (1, 2, 38, 3048),
  (2, 1, 34, 786),
  (7, 1, 35, 1500),
  (1, 2, 16, 418);
