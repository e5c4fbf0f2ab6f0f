CREATE TABLE warehouse (
  warehouse_id INTEGER PRIMARY KEY,
  name TEXT,
  city TEXT,
  floor_space INTEGER
);
INSERT INTO warehouse VALUES
  (1, 'Farley Depot', 'Kelso', 1312),
  (2, 'Selby Depot', 'Ashby', 493),
  (3, 'Glenrock Depot', 'Corwen', 4435),
  (4, 'Dunmore Depot', 'Dunmore', 5962),
  (5, 'Ivybridge Depot', 'Dunmore', 3478),
  (6, 'Oakham Depot', 'Ashby', 4443),
  (7, 'Penrith Depot', 'Dunmore', 735),
  (8, 'Redcliff Depot', 'Corwen', 3581),
  (9, 'Wexcombe Depot', 'Kelso', 5174),
  (10, 'Elmstead Depot', 'Kelso', 1392),
  (11, 'Brindle Depot', 'Lydney', 997);

CREATE TABLE category (
  category_id INTEGER PRIMARY KEY,
  name TEXT,
  description TEXT
);
INSERT INTO category VALUES
  (1, 'furniture', 'large goods'),
  (2, 'jewellery', 'delicate goods'),
  (3, 'weaponry', 'small goods'),
  (4, 'signage', 'delicate goods'),
  (5, 'crockery', 'small goods'),
  (6, 'luggage', 'large goods'),
  (7, 'lighting', 'small goods'),
  (8, 'textiles', 'small goods');

CREATE TABLE maker (
  maker_id INTEGER PRIMARY KEY,
  name TEXT,
  city TEXT,
  day_rate INTEGER
);
INSERT INTO maker VALUES
  (1, 'Nuno Silva', 'Brindle', 138),
  (2, 'Yara Moreau', 'Brindle', 497),
  (3, 'Bram Abara', 'Brindle', 125),
  (4, 'Dmitri Novak', 'Dunmore', 134),
  (5, 'Dmitri Ito', 'Dunmore', 491),
  (6, 'Tova Ueda', 'Dunmore', 510),
  (7, 'Nuno Fofana', 'Thornby', 333),
  (8, 'Umar Fofana', 'Thornby', 307),
  (9, 'Odile Varga', 'Glenrock', 141),
  (10, 'Greta Kovac', 'Thornby', 434),
  (11, 'Rosa Tanaka', 'Oakham', 197);

CREATE TABLE prop (
  prop_id INTEGER PRIMARY KEY,
  name TEXT,
  era TEXT,
  weight INTEGER,
  value INTEGER,
  warehouse_id INTEGER REFERENCES warehouse(warehouse_id),
  category_id INTEGER REFERENCES category(category_id),
  maker_id INTEGER REFERENCES maker(maker_id)
);
INSERT INTO prop VALUES
  (1, 'Onyx Lantern', 'victorian', 23, 1139, 10, 1, 4),
  (2, 'Norwick Lantern', 'medieval', 49, 8272, 2, 5, 3),
  (3, 'Elmstead Lantern', 'futuristic', 18, 7631, 6, 7, 7),
  (4, 'Dunmore Lantern', 'medieval', 62, 5093, 6, 4, 9),
  (5, 'Ivybridge Lantern', 'victorian', 55, 4479, 10, 1, 7),
  (6, 'Corwen Lantern', 'futuristic', 70, 6750, 10, 5, 10),
  (7, 'Ashby Lantern', 'victorian', 45, 3602, 4, 3, 7),
  (8, 'Glenrock Lantern', 'medieval', 13, 683, 3, 3, 8),
  (9, 'Marden Lantern', 'medieval', 2, 7241, 2, 5, 4),
  (10, 'Penrith Lantern', 'futuristic', 36, 4384, 8, 2, 10),
  (11, 'Lydney Lantern', 'victorian', 23, 7567, 9, 2, 3);

CREATE TABLE studio (
  studio_id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT,
  contact TEXT
);
INSERT INTO studio VALUES
  (1, 'Comet Pictures', 'Japan', 'Carys Silva'),
  (2, 'Marble Pictures', 'Kenya', 'Keiko Moreau'),
  (3, 'Onyx Pictures', 'Poland', 'Hamid Eklund'),
  (4, 'Hazel Pictures', 'Japan', 'Elif Ueda'),
  (5, 'Clover Pictures', 'Canada', 'Keiko Lind'),
  (6, 'Harbour Pictures', 'India', 'Carys Brandt'),
  (7, 'Saffron Pictures', 'Canada', 'Mira Novak'),
  (8, 'Thistle Pictures', 'Poland', 'Wim Novak'),
  (9, 'Ember Pictures', 'Japan', 'Lars Brandt'),
  (10, 'Meadow Pictures', 'India', 'Nuno Walsh');

CREATE TABLE loan (
  loan_id INTEGER PRIMARY KEY,
  prop_id INTEGER REFERENCES prop(prop_id),
  studio_id INTEGER REFERENCES studio(studio_id),
  start_date DATE,
  weeks INTEGER,
  deposit INTEGER
);
INSERT INTO loan VALUES
  (1, 10, 1, '2021-12-14', 16, 2117),
  (2, 6, 4, '2024-11-09', 15, 530),
  (3, 2, 4, '2023-10-27', 4, 873),
  (4, 7, 5, '2022-06-02', 6, 2100),
  (5, 10, 2, '2022-07-23', 15, 392),
  (6, 2, 3, '2024-01-11', 11, 242),
  (7, 8, 8, '2023-03-27', 4, 2775),
  (8, 9, 8, '2022-01-25', 8, 2152),
  (9, 9, 8, '2024-12-18', 9, 1186),
  (10, 9, 2, '2022-04-19', 20, 2003),
  (11, 4, 9, '2024-02-09', 19, 627),
  (12, 2, 8, '2024-09-25', 13, 2811),
  (13, 9, 5, '2022-07-07', 6, 2393),
  (14, 1, 9, '2024-03-28', 4, 408),
  (15, 2, 8, '2024-04-17', 6, 1244),
  (16, 2, 4, '2021-07-26', 20, 541);
