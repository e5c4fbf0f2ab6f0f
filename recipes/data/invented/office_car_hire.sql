CREATE TABLE Stations (
  StationId INTEGER PRIMARY KEY,
  StationName TEXT,
  City TEXT
);
INSERT INTO Stations VALUES
  (1, 'Airport', 'Austin'),
  (2, 'Harbour', 'Perth'),
  (3, 'Central', 'Oslo'),
  (4, 'Ring Road', 'Oslo');

CREATE TABLE Vehicles (
  VehicleId INTEGER PRIMARY KEY,
  Plate TEXT,
  Class TEXT,
  Fuel TEXT,
  Odometer INTEGER,
  DailyRate INTEGER
);
INSERT INTO Vehicles VALUES
  (1, 'PT168', 'estate', 'electric', 33382, 110),
  (2, 'PX373', 'compact', 'diesel', 47914, 111),
  (3, 'PR567', 'van', 'petrol', 88750, 126),
  (4, 'PX961', 'compact', 'diesel', 90695, 111),
  (5, 'PK516', 'estate', 'petrol', 90178, 118);

CREATE TABLE Drivers (
  DriverId INTEGER PRIMARY KEY,
  Name TEXT,
  Age INTEGER,
  LicenceCountry TEXT
);
INSERT INTO Drivers VALUES
  (1, 'Owen Soler', 39, 'Brazil'),
  (2, 'Edda Ueda', 20, 'Brazil'),
  (3, 'Greta Thorne', 70, 'France'),
  (4, 'Zoe Rusk', 47, 'Spain'),
  (5, 'Lars Joshi', 58, 'France');

CREATE TABLE Rentals (
  RentalId INTEGER PRIMARY KEY,
  Vehicle INTEGER REFERENCES Vehicles(VehicleId),
  Renter INTEGER REFERENCES Drivers(DriverId),
  PickupStation INTEGER REFERENCES Stations(StationId),
  ReturnStation INTEGER REFERENCES Stations(StationId),
  StartDate DATE,
  Days INTEGER,
  KmDriven INTEGER,
  DamageCharge INTEGER
);
INSERT INTO Rentals VALUES
  (1, 2, 2, 2, 2, '2025-06-06', 19, 1248, 521),
  (2, 4, 3, 1, 2, '2022-03-17', 14, 2125, 318),
  (3, 3, 1, 2, 2, '2021-08-09', 6, 1429, 641),
  (4, 4, 2, 3, 1, '2021-04-14', 1, 880, 548),
  (5, 1, 4, 2, 2, '2020-07-07', 21, 1511, 263),
  (6, 2, 2, 1, 3, '2024-08-21', 8, 71, 684),
  (7, 1, 1, 2, 3, '2020-11-27', 4, 523, 106),
  (8, 1, 3, 1, 3, '2023-08-10', 11, 844, 363);
