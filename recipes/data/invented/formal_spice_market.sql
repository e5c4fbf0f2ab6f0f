CREATE TABLE merchants (
  id INTEGER PRIMARY KEY,
  name TEXT,
  stall_no INTEGER,
  origin TEXT,
  years_trading INTEGER
);
INSERT INTO merchants VALUES
  (1, 'Hamid Rao', 10, 'India', 29),
  (2, 'Yara Costa', 75, 'Ghana', 26),
  (3, 'Jonas Dunne', 31, 'Poland', 37),
  (4, 'Farid Varga', 70, 'Chile', 3),
  (5, 'Rosa Silva', 57, 'Poland', 12),
  (6, 'Dmitri Young', 55, 'India', 13),
  (7, 'Pavel Moreau', 20, 'Ghana', 13),
  (8, 'Wim Quinn', 78, 'Chile', 18),
  (9, 'Greta Jansen', 33, 'Ghana', 4);

CREATE TABLE spices (
  id INTEGER PRIMARY KEY,
  name TEXT,
  plant_part TEXT,
  heat INTEGER,
  colour TEXT,
  origin TEXT
);
INSERT INTO spices VALUES
  (1, 'cumin', 'flower', 9, 'brown', 'Chile'),
  (2, 'clove', 'bark', 8, 'red', 'Chile'),
  (3, 'saffron', 'root', 9, 'brown', 'Peru'),
  (4, 'paprika', 'seed', 7, 'brown', 'Norway'),
  (5, 'turmeric', 'flower', 4, 'yellow', 'Poland'),
  (6, 'mace', 'seed', 10, 'red', 'Poland'),
  (7, 'cardamom', 'bark', 2, 'brown', 'Chile'),
  (8, 'sumac', 'root', 6, 'red', 'Poland');

CREATE TABLE offers (
  merchant_id INTEGER REFERENCES merchants(id),
  spice_id INTEGER REFERENCES spices(id),
  price INTEGER,
  stock INTEGER,
  form TEXT,
  organic TEXT
);
INSERT INTO offers VALUES
  (3, 3, 22, 243, 'ground', 'no'),
  (1, 5, 38, 34, 'ground', 'yes'),
  (8, 7, 72, 212, 'ground', 'yes'),
  (1, 3, 66, 163, 'ground', 'no'),
  (6, 3, 77, 171, 'ground', 'no'),
  (5, 2, 95, 240, 'ground', 'yes'),
  (5, 3, 19, 269, 'ground', 'yes'),
  (6, 6, 14, 4, 'ground', 'yes'),
  (6, 5, 21, 141, 'ground', 'no'),
  (5, 3, 33, 119, 'whole', 'no'),
  (8, 1, 7, 151, 'whole', 'yes'),
  (6, 3, 55, 142, 'whole', 'yes'),
  (5, 5, 79, 162, 'whole', 'no'),
  (3, 5, 62, 164, 'whole', 'no'),
  (5, 6, 15, 104, 'whole', 'yes'),
  (4, 2, 17, 88, 'whole', 'no');
