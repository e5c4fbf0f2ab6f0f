CREATE TABLE Landlords (
  LandlordID INTEGER PRIMARY KEY,
  Name TEXT,
  Phone TEXT,
  City TEXT
);
INSERT INTO Landlords VALUES
  (1, 'Vera Pryce', '555-0192', 'Osaka'),
  (2, 'Greta Eriks', '555-0154', 'Dublin'),
  (3, 'Ravi Joshi', '555-0124', 'Perth'),
  (4, 'Otto Soler', '555-0125', 'Perth'),
  (5, 'Vera Okoro', '555-0160', 'Dublin');

CREATE TABLE Flats (
  FlatID INTEGER PRIMARY KEY,
  Address TEXT,
  City TEXT,
  Bedrooms INTEGER,
  AreaSqm INTEGER,
  AskingRent INTEGER,
  Furnished TEXT,
  OwnedBy INTEGER REFERENCES Landlords(LandlordID)
);
INSERT INTO Flats VALUES
  (1, '14 Rusk Lane', 'Denver', 4, 153, 2478, 'Y', 4),
  (2, '2 Dunmore Street', 'Porto', 1, 98, 1154, 'Y', 3),
  (3, '86 Rusk Street', 'Denver', 3, 106, 1507, 'N', 4),
  (4, '27 Ueda Road', 'Denver', 2, 70, 1799, 'Y', 4),
  (5, '73 Kemp Road', 'Denver', 3, 77, 2796, 'N', 1),
  (6, '36 Ibarra Lane', 'Denver', 5, 142, 1712, 'Y', 2),
  (7, '49 Wray Road', 'Bristol', 2, 120, 1233, 'N', 4),
  (8, '47 Joshi Lane', 'Osaka', 5, 25, 702, 'Y', 1);

CREATE TABLE Tenants (
  TenantID INTEGER PRIMARY KEY,
  Name TEXT,
  Occupation TEXT,
  Age INTEGER
);
INSERT INTO Tenants VALUES
  (1, 'Pia Dunmore', 'nurse', 25),
  (2, 'Edda Soler', 'chef', 49),
  (3, 'Ravi Thorne', 'student', 36),
  (4, 'Yusuf Quill', 'chef', 68),
  (5, 'Yusuf Castell', 'student', 35);

CREATE TABLE Leases (
  LeaseID INTEGER PRIMARY KEY,
  Flat INTEGER REFERENCES Flats(FlatID),
  Holder INTEGER REFERENCES Tenants(TenantID),
  StartsOn DATE,
  Months INTEGER,
  AgreedRent INTEGER,
  Deposit INTEGER
);
INSERT INTO Leases VALUES
  (1, 5, 4, '2020-01-02', 6, 868, 3475),
  (2, 7, 4, '2020-05-25', 25, 2835, 3970),
  (3, 7, 1, '2020-06-20', 6, 2272, 1086),
  (4, 1, 3, '2023-05-23', 34, 1343, 2452),
  (5, 6, 1, '2020-08-16', 33, 2138, 1413),
  (6, 5, 4, '2021-07-26', 10, 1033, 3772),
  (7, 7, 3, '2020-01-19', 36, 2841, 1850),
  (8, 7, 4, '2020-05-26', 12, 712, 1437);
