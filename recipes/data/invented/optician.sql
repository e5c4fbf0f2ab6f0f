CREATE TABLE Ref_Lens_Types (
  lens_type_code TEXT PRIMARY KEY,
  lens_type_name TEXT,
  lens_type_description TEXT
);
INSERT INTO Ref_Lens_Types VALUES
  ('SV', 'Bifocal', 'close work'),
  ('RD', 'Varifocal', 'two zones'),
  ('VF', 'Single Vision', 'graded focus'),
  ('BF', 'Reader', 'one focus');

CREATE TABLE Frames (
  frame_id INTEGER PRIMARY KEY,
  frame_name TEXT,
  version_number INTEGER,
  material TEXT,
  price INTEGER
);
INSERT INTO Frames VALUES
  (1, 'Willow', 1, 'steel', 112),
  (2, 'Meadow', 9, 'steel', 346),
  (3, 'Kestrel', 5, 'titanium', 387),
  (4, 'Alder', 5, 'acetate', 129),
  (5, 'Juniper', 4, 'titanium', 320),
  (6, 'Pebble', 1, 'steel', 185);

CREATE TABLE Wearers (
  wearer_id INTEGER PRIMARY KEY,
  given_name TEXT,
  family_name TEXT,
  date_of_birth DATE,
  other_details TEXT
);
INSERT INTO Wearers VALUES
  (1, 'Dario', 'Wexler', '1964-11-07', 'driver'),
  (2, 'Kira', 'Farrowe', '2002-08-08', 'diabetic'),
  (3, 'Sami', 'Lomax', '1976-06-20', 'diabetic'),
  (4, 'Otto', 'Aldren', '1966-12-07', 'diabetic'),
  (5, 'Lars', 'Corvale', '1992-11-14', 'night driver'),
  (6, 'Wim', 'Brisk', '1967-11-25', 'diabetic'),
  (7, 'Mina', 'Dunmoor', '2000-07-14', 'night driver');

CREATE TABLE Spectacles (
  pair_id INTEGER PRIMARY KEY,
  wearer_id INTEGER,
  frame_id INTEGER,
  lens_type_code TEXT,
  date_ordered DATE,
  date_collected TEXT,
  FOREIGN KEY (wearer_id) REFERENCES Wearers (wearer_id),
  FOREIGN KEY (frame_id) REFERENCES Frames (frame_id),
  FOREIGN KEY (lens_type_code) REFERENCES Ref_Lens_Types (lens_type_code)
);
INSERT INTO Spectacles VALUES
  (1, 5, 3, 'VF', '2023-02-01', '2019-01-26'),
  (2, 1, 1, 'SV', '2022-01-18', '2023-01-02'),
  (3, 2, 1, 'RD', '2020-11-01', '2023-10-06'),
  (4, 4, 1, 'SV', '2024-07-02', '2019-12-27'),
  (5, 2, 2, 'SV', '2021-03-10', NULL),
  (6, 3, 2, 'VF', '2019-07-14', '2025-03-01'),
  (7, 2, 2, 'SV', '2022-02-18', '2023-04-03');
