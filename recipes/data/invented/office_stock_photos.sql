CREATE TABLE Photographer (
  PhotogKey INTEGER PRIMARY KEY,
  DisplayName TEXT,
  BasedIn TEXT,
  RoyaltyPct INTEGER
);
INSERT INTO Photographer VALUES
  (1, 'Cleo Yates', 'Italy', 12),
  (2, 'Mina Ueda', 'Italy', 32),
  (3, 'Jonas Farrow', 'Norway', 36),
  (4, 'Dev Alder', 'Kenya', 36),
  (5, 'Theo Ueda', 'Kenya', 26);

CREATE TABLE Image (
  ImageKey INTEGER PRIMARY KEY,
  Caption TEXT,
  ShotBy INTEGER REFERENCES Photographer(PhotogKey),
  Orientation TEXT,
  WidthPx INTEGER,
  HeightPx INTEGER,
  ViewCount INTEGER
);
INSERT INTO Image VALUES
  (1, 'Red bicycle', 4, 'square', 6937, 3365, 87403),
  (2, 'Foggy pier', 1, 'portrait', 7254, 1624, 61166),
  (3, 'Market at dawn', 4, 'portrait', 7107, 1664, 7160),
  (4, 'Desert road', 2, 'landscape', 3584, 5896, 12781),
  (5, 'City at dawn', 4, 'portrait', 3712, 1276, 48999),
  (6, 'Team meeting', 4, 'landscape', 6546, 3043, 6805);

CREATE TABLE Licensee (
  LicenseeKey INTEGER PRIMARY KEY,
  Organisation TEXT,
  Industry TEXT
);
INSERT INTO Licensee VALUES
  (1, 'Joshi Media', 'publishing'),
  (2, 'Yates Labs', 'publishing'),
  (3, 'Rusk Labs', 'advertising'),
  (4, 'Castell Labs', 'education'),
  (5, 'Thorne Media', 'publishing');

CREATE TABLE Licence (
  LicenceKey INTEGER PRIMARY KEY,
  Image INTEGER REFERENCES Image(ImageKey),
  BoughtBy INTEGER REFERENCES Licensee(LicenseeKey),
  LicenceType TEXT,
  Price INTEGER,
  BoughtOn TEXT
);
INSERT INTO Licence VALUES
  (1, 4, 2, 'standard', 137, '2022-05-04'),
  (2, 4, 3, 'extended', 704, '2021-07-22'),
  (3, 2, 4, 'extended', 291, '2025-07-23'),
  (4, 1, 1, 'editorial', 692, '2021-10-02'),
  (5, 4, 4, 'editorial', 154, '2020-09-04'),
  (6, 5, 3, 'standard', 22, '2020-12-19'),
  (7, 2, 4, 'extended', 421, '2020-02-12'),
  (8, 4, 3, 'standard', 250, '2020-02-08');
