CREATE TABLE postal_authorities (
  id INTEGER PRIMARY KEY,
  name TEXT,
  continent TEXT
);
INSERT INTO postal_authorities VALUES
  (1, 'Norland Post', 'Africa'),
  (2, 'Isles Mail', 'Oceania'),
  (3, 'Correo Sur', 'Europe'),
  (4, 'Alpine Post', 'Europe'),
  (5, 'Sahel Poste', 'Africa'),
  (6, 'Coral Post', 'Africa');

CREATE TABLE stamp_sets (
  id INTEGER PRIMARY KEY,
  name TEXT,
  authority_id INTEGER REFERENCES postal_authorities(id),
  issue_year INTEGER
);
INSERT INTO stamp_sets VALUES
  (1, 'Seabirds', 3, 1971),
  (2, 'Great Bridges', 5, 1941),
  (3, 'Winter Games', 4, 2020),
  (4, 'Orchids', 6, 1953),
  (5, 'Early Aviation', 3, 2004),
  (6, 'Royal Jubilee', 1, 2023),
  (7, 'Reef Fish', 2, 1962),
  (8, 'Folk Tales', 5, 1940);

CREATE TABLE printers (
  id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT
);
INSERT INTO printers VALUES
  (1, 'Enschot', 'Austria'),
  (2, 'De Vere', 'Canada'),
  (3, 'Cartor', 'Belgium'),
  (4, 'State Works', 'Austria'),
  (5, 'Walsall Litho', 'Belgium'),
  (6, 'Courvois', 'Austria');

CREATE TABLE colours (
  id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO colours VALUES
  (1, 'Carmine'),
  (2, 'Ultramarine'),
  (3, 'Sepia'),
  (4, 'Olive'),
  (5, 'Violet'),
  (6, 'Ochre');

CREATE TABLE stamps (
  id INTEGER PRIMARY KEY,
  design TEXT,
  set_id INTEGER REFERENCES stamp_sets(id),
  printer_id INTEGER REFERENCES printers(id),
  colour_id INTEGER REFERENCES colours(id),
  face_value_cents INTEGER,
  print_run INTEGER,
  width_mm INTEGER,
  catalogue_value REAL,
  watermarked BOOLEAN
);
INSERT INTO stamps VALUES
  (1, 'Puffin', 4, 1, 3, 130, 7779590, 26, 148.04, 0),
  (2, 'Viaduct', 3, 3, 2, 13, 2153304, 46, 516.25, 0),
  (3, 'Ski Jumper', 4, 6, 1, 417, 6168509, 22, 857.48, 1),
  (4, 'Lady Slipper', 6, 4, 3, 20, 2085437, 39, 242.58, 1),
  (5, 'Biplane', 4, 6, 2, 486, 2915402, 21, 392.22, 0),
  (6, 'Crown', 7, 5, 4, 234, 5471463, 35, 696.12, 1),
  (7, 'Clownfish', 5, 6, 6, 489, 3527485, 30, 666.03, 0),
  (8, 'The Troll', 1, 4, 5, 75, 605694, 33, 82.24, 1),
  (9, 'Albatross', 2, 3, 5, 175, 7372836, 45, 482.43, 1),
  (10, 'Airship', 1, 2, 2, 179, 8927998, 44, 452.53, 0),
  (11, 'Skater', 2, 5, 4, 131, 7586007, 50, 618.49, 0),
  (12, 'Parrotfish', 2, 1, 4, 337, 7895277, 38, 782.48, 1);

CREATE TABLE bidders (
  id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT,
  is_dealer BOOLEAN
);
INSERT INTO bidders VALUES
  (1, 'H Lang', 'Turkey', 1),
  (2, 'Rita Moss', 'Singapore', 1),
  (3, 'Penny Black Ltd', 'Turkey', 0),
  (4, 'Yusuf Kaya', 'Turkey', 0),
  (5, 'Album House', 'Belgium', 1),
  (6, 'Wen Ho', 'Belgium', 0),
  (7, 'C Duval', 'Belgium', 0);

CREATE TABLE lots (
  id INTEGER PRIMARY KEY,
  lot_no TEXT,
  stamp_id INTEGER REFERENCES stamps(id),
  buyer_id INTEGER REFERENCES bidders(id),
  sold_on DATE,
  condition TEXT,
  estimate INTEGER,
  hammer_price INTEGER
);
INSERT INTO lots VALUES
  (1, 'LO-101', 6, 6, '2022-06-27', 'used', 330, 959),
  (2, 'LO-102', 4, 6, '2024-01-30', 'hinged', 455, 1138),
  (3, 'LO-103', 9, 3, '2023-08-18', 'used', 351, 1463),
  (4, 'LO-104', 9, 7, '2024-01-09', 'hinged', 50, 1207),
  (5, 'LO-105', 6, 2, '2024-09-08', 'hinged', 701, 1034),
  (6, 'LO-106', 3, 2, '2025-06-14', 'mint', 417, 61),
  (7, 'LO-107', 8, 5, '2024-01-23', 'hinged', 750, 271),
  (8, 'LO-108', 8, 2, '2024-05-22', 'used', 724, 1086),
  (9, 'LO-109', 8, 1, '2024-10-10', 'used', 176, 54),
  (10, 'LO-110', 11, 5, '2024-09-19', 'hinged', 786, 1261),
  (11, 'LO-111', 5, 5, '2024-04-26', 'mint', 753, 802),
  (12, 'LO-112', 10, 2, '2024-10-27', 'hinged', 555, 314),
  (13, 'LO-113', 4, 4, '2023-08-10', 'hinged', 16, 822),
  (14, 'LO-114', 2, 2, '2024-02-29', 'used', 271, 843),
  (15, 'LO-115', 2, 5, '2024-03-30', 'used', 687, 122),
  (16, 'LO-116', 8, 5, '2024-07-01', 'mint', 445, 1289),
  (17, 'LO-117', 3, 6, '2025-01-06', 'hinged', 465, 1474),
  (18, 'LO-118', 7, 4, '2024-12-10', 'used', 441, 53),
  (19, 'LO-119', 1, 1, '2023-01-01', 'mint', 367, 73),
  (20, 'LO-120', 4, 4, '2024-02-15', 'used', 877, 775);
