CREATE TABLE Hub (
  hub_code TEXT PRIMARY KEY,
  hub_name TEXT,
  city TEXT,
  num_lockers INTEGER
);
INSERT INTO Hub VALUES
  ('H2', 'Onyx Hub', 'Malmo', 97),
  ('H4', 'Willow Hub', 'Turin', 170),
  ('H3', 'Cobalt Hub', 'Lyon', 269),
  ('H5', 'Meadow Hub', 'Lyon', 173),
  ('H1', 'Alder Hub', 'Dayton', 223);

CREATE TABLE Rider (
  rider_id INTEGER PRIMARY KEY,
  rider_name TEXT,
  vehicle TEXT,
  avg_rating REAL,
  started TEXT
);
INSERT INTO Rider VALUES
  (1, 'Tessa Rudd', 'van', 3.9, '2024-06-15'),
  (2, 'Sami Selwin', 'scooter', 3.9, '2023-11-11'),
  (3, 'Ada Corvale', 'bike', 4.5, '2022-05-08'),
  (4, 'Umar Wexler', 'van', 4.3, '2025-10-09'),
  (5, 'Yara Marrin', 'bike', 3.5, '2019-06-17'),
  (6, 'Dario Lomax', 'van', 3.6, '2021-06-11');

CREATE TABLE Parcel (
  tracking_no TEXT PRIMARY KEY,
  origin_hub TEXT,
  dest_hub TEXT,
  rider_id INTEGER,
  weight_kg REAL,
  postage INTEGER,
  fragile TEXT,
  status TEXT,
  FOREIGN KEY (origin_hub) REFERENCES Hub (hub_code),
  FOREIGN KEY (dest_hub) REFERENCES Hub (hub_code),
  FOREIGN KEY (rider_id) REFERENCES Rider (rider_id)
);
INSERT INTO Parcel VALUES
  ('TR27', 'H2', 'H2', 3, 17.7, 35, 'N', 'lost'),
  ('TR22', 'H3', 'H3', 1, 13.9, 25, 'Y', 'in transit'),
  ('TR16', 'H5', 'H5', 1, 23.2, 29, 'Y', 'in transit'),
  ('TR32', 'H4', 'H5', 2, 14.4, 39, 'N', 'delivered'),
  ('TR12', 'H5', 'H5', 4, 13.4, 9, 'N', 'lost'),
  ('TR34', 'H5', 'H4', 2, 23.0, 20, 'Y', 'in transit'),
  ('TR40', 'H2', 'H4', 4, 5.3, 29, 'N', 'in transit');
