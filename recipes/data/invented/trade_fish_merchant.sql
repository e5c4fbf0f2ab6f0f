CREATE TABLE boat (
  boat_id INTEGER PRIMARY KEY,
  boat_name TEXT,
  skipper TEXT,
  home_port TEXT,
  length_m REAL
);
INSERT INTO boat VALUES
  (1, 'Girl Rona', 'Kira Gill', 'Looe', 15.46),
  (2, 'Provider', 'Pia Brandt', 'Looe', 16.93),
  (3, 'Silver Dawn', 'Olga Doyle', 'Looe', 13.42),
  (4, 'Ocean Reaper', 'Wes Eze', 'Newlyn', 12.2),
  (5, 'Boy Andrew', 'Dev Sato', 'Brixham', 10.02),
  (6, 'Kittiwake', 'Greta Nair', 'Brixham', 29.98),
  (7, 'Good Intent', 'Gus Mensah', 'Newlyn', 28.68);

CREATE TABLE fish_group (
  group_id INTEGER PRIMARY KEY,
  group_name TEXT
);
INSERT INTO fish_group VALUES
  (1, 'whitefish'),
  (2, 'flatfish'),
  (3, 'shellfish'),
  (4, 'oily fish'),
  (5, 'cephalopods'),
  (6, 'rays');

CREATE TABLE species (
  species_id INTEGER PRIMARY KEY,
  common_name TEXT,
  group_id INTEGER REFERENCES fish_group (group_id),
  list_price_kg REAL,
  sustainable BOOLEAN
);
INSERT INTO species VALUES
  (1, 'hake', 1, 14.53, 1),
  (2, 'turbot', 6, 12.38, 0),
  (3, 'brown crab', 4, 20.78, 0),
  (4, 'mackerel', 6, 24.08, 0),
  (5, 'squid', 2, 31.02, 0),
  (6, 'monkfish', 3, 16.9, 0),
  (7, 'lemon sole', 6, 32.21, 1),
  (8, 'scallops', 5, 41.2, 0),
  (9, 'sardine', 3, 9.83, 0),
  (10, 'thornback', 2, 21.49, 1);

CREATE TABLE landing (
  landing_id INTEGER PRIMARY KEY,
  boat_id INTEGER REFERENCES boat (boat_id),
  species_id INTEGER REFERENCES species (species_id),
  landed_on DATE,
  weight_kg INTEGER,
  paid_per_kg REAL,
  grade TEXT
);
INSERT INTO landing VALUES
  (1, 2, 6, '2025-05-09', 1146, 22.25, 'B'),
  (2, 5, 6, '2025-05-24', 817, 3.23, 'B'),
  (3, 7, 5, '2025-01-04', 1400, 13.02, 'A'),
  (4, 4, 3, '2025-04-25', 734, 10.01, 'A'),
  (5, 7, 1, '2025-04-27', 81, 2.26, 'A'),
  (6, 3, 9, '2024-04-05', 851, 3.87, 'B'),
  (7, 1, 1, '2022-09-10', 791, 21.55, 'E'),
  (8, 5, 1, '2025-01-05', 1110, 6.59, 'E'),
  (9, 6, 5, '2023-12-22', 1025, 4.15, 'E'),
  (10, 1, 8, '2023-03-12', 38, 2.22, 'A'),
  (11, 6, 1, '2025-05-18', 600, 5.95, 'B'),
  (12, 4, 6, '2025-06-09', 407, 3.42, 'A'),
  (13, 2, 1, '2022-06-22', 45, 13.11, 'A'),
  (14, 2, 8, '2024-11-22', 1439, 12.36, 'B'),
  (15, 7, 8, '2025-05-29', 1209, 19.4, 'A'),
  (16, 4, 2, '2023-06-29', 666, 14.7, 'A'),
  (17, 6, 2, '2023-04-16', 197, 12.66, 'A'),
  (18, 5, 1, '2024-03-26', 636, 16.42, 'E'),
  (19, 5, 7, '2024-09-14', 1238, 20.4, 'E'),
  (20, 5, 2, '2025-05-11', 1269, 9.63, 'E');

CREATE TABLE salesperson (
  sp_id INTEGER PRIMARY KEY,
  forename TEXT,
  surname TEXT,
  boss_id INTEGER REFERENCES salesperson (sp_id),
  bonus INTEGER
);
INSERT INTO salesperson VALUES
  (1, 'Jen', 'Trevail', NULL, 3238),
  (2, 'Hana', 'Quinn', 1, 1039),
  (3, 'Emil', 'Horvat', 1, 4249),
  (4, 'Mona', 'Costa', 1, 192),
  (5, 'Tara', 'Brandt', 2, 817),
  (6, 'Fay', 'Eze', 3, 1268),
  (7, 'Nora', 'Varga', 3, 1955),
  (8, 'Zane', 'Fontaine', 2, 0),
  (9, 'Yara', 'Petrov', 2, 75),
  (10, 'Carla', 'Zeller', 3, 3418);

CREATE TABLE buyer (
  buyer_id INTEGER PRIMARY KEY,
  trading_name TEXT,
  buyer_type TEXT,
  town TEXT,
  sp_id INTEGER REFERENCES salesperson (sp_id)
);
INSERT INTO buyer VALUES
  (1, 'Harbour Grill', 'restaurant', 'Leeds', 3),
  (2, 'Pinnacle Trading', 'fishmonger', 'Bath', 1),
  (3, 'Redfern Holdings', 'chip shop', 'Glasgow', 3),
  (4, 'Vantage Brothers', 'fishmonger', 'Derby', 8),
  (5, 'Millbrook Group', 'restaurant', 'York', 7),
  (6, 'Oakfield Holdings', 'exporter', 'Derby', 3),
  (7, 'Larch Partners', 'exporter', 'Bath', 1),
  (8, 'Alder Brothers', 'chip shop', 'Bristol', 6),
  (9, 'Upland Trading', 'fishmonger', 'Glasgow', 3),
  (10, 'Juniper Group', 'exporter', 'London', 3),
  (11, 'Summit Partners', 'fishmonger', 'Derby', 5),
  (12, 'Quayside Brothers', 'chip shop', 'Leeds', 5),
  (13, 'Granite Works', 'chip shop', 'Glasgow', 4),
  (14, 'Thistle Trading', 'restaurant', 'York', 3),
  (15, 'Harbour Co', 'chip shop', 'London', 5);

CREATE TABLE ticket (
  ticket_no INTEGER PRIMARY KEY,
  buyer_id INTEGER REFERENCES buyer (buyer_id),
  sold_on DATE,
  ticket_total REAL,
  cash_sale BOOLEAN
);
INSERT INTO ticket VALUES
  (1, 5, '2024-04-15', 1970.87, 0),
  (2, 5, '2023-08-08', 2265.78, 0),
  (3, 5, '2022-11-20', 1941.72, 0),
  (4, 10, '2024-04-06', 967.12, 1),
  (5, 14, '2025-05-20', 2935.06, 1),
  (6, 4, '2024-12-03', 1372.74, 1),
  (7, 3, '2025-02-16', 78.62, 1),
  (8, 1, '2025-06-15', 3544.75, 0),
  (9, 3, '2023-07-08', 2385.91, 0),
  (10, 3, '2024-07-23', 2749.75, 1),
  (11, 2, '2021-11-22', 2261.57, 0),
  (12, 13, '2025-06-06', 476.89, 1),
  (13, 5, '2024-05-24', 3556.45, 1),
  (14, 6, '2024-10-14', 132.44, 1),
  (15, 2, '2024-07-10', 2591.04, 0),
  (16, 14, '2025-04-22', 3546.18, 1),
  (17, 6, '2023-01-02', 77.74, 1),
  (18, 12, '2022-08-06', 2724.26, 1),
  (19, 8, '2025-04-24', 1557.42, 0),
  (20, 11, '2025-05-07', 816.08, 1);

CREATE TABLE ticket_line (
  line_id INTEGER PRIMARY KEY,
  ticket_no INTEGER REFERENCES ticket (ticket_no),
  species_id INTEGER REFERENCES species (species_id),
  kg REAL,
  price_kg REAL,
  prep TEXT
);
INSERT INTO ticket_line VALUES
  (1, 15, 7, 21.53, 16.23, 'filleted'),
  (2, 16, 9, 101.02, 5.46, 'whole'),
  (3, 9, 2, 87.65, 3.19, 'dressed'),
  (4, 4, 5, 114.85, 32.93, 'filleted'),
  (5, 10, 1, 75.09, 31.1, 'filleted'),
  (6, 10, 5, 48.45, 31.89, 'whole'),
  (7, 1, 5, 83.56, 17.29, 'whole'),
  (8, 3, 3, 17.36, 14.09, 'dressed'),
  (9, 6, 7, 76.77, 13.43, 'filleted'),
  (10, 19, 3, 29.12, 41.63, 'filleted'),
  (11, 15, 9, 46.55, 31.15, 'whole'),
  (12, 3, 9, 11.06, 33.0, 'filleted'),
  (13, 2, 6, 82.35, 11.26, 'filleted'),
  (14, 14, 5, 1.47, 25.8, 'dressed'),
  (15, 7, 4, 59.91, 23.7, 'whole'),
  (16, 6, 5, 49.74, 39.61, 'filleted'),
  (17, 1, 3, 17.57, 26.99, 'whole'),
  (18, 9, 9, 65.06, 16.89, 'filleted'),
  (19, 18, 6, 72.98, 12.41, 'dressed'),
  (20, 2, 7, 4.61, 38.54, 'dressed');
