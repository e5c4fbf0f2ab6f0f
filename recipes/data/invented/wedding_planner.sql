CREATE TABLE Venues (
  Venue_ID INTEGER PRIMARY KEY,
  Venue_Name TEXT,
  Style TEXT,
  Max_Guests INTEGER,
  Hire_Fee INTEGER
);
INSERT INTO Venues VALUES
  (1, 'Quill Manor', 'castle', 97, 11312),
  (2, 'Ripple Manor', 'castle', 384, 4688),
  (3, 'Juniper Manor', 'castle', 78, 11815),
  (4, 'Zephyr Manor', 'hotel', 295, 7803),
  (5, 'Garnet Manor', 'barn', 224, 10102),
  (6, 'Beacon Manor', 'hotel', 220, 2226),
  (7, 'Meadow Manor', 'hotel', 387, 8449);

CREATE TABLE Couples (
  Couple_ID INTEGER PRIMARY KEY,
  Surname TEXT,
  Budget INTEGER,
  Number_of_Guests INTEGER,
  Ceremony_Venue INTEGER,
  Reception_Venue INTEGER,
  Big_Day TEXT,
  FOREIGN KEY (Ceremony_Venue) REFERENCES Venues (Venue_ID),
  FOREIGN KEY (Reception_Venue) REFERENCES Venues (Venue_ID)
);
INSERT INTO Couples VALUES
  (1, 'Brisk', 14115, 157, 1, 5, '2020-11-01'),
  (2, 'Lomax', 31834, 136, 1, 1, '2022-09-23'),
  (3, 'Pellow', 28273, 95, 1, 2, '2023-11-21'),
  (4, 'Oster', 11445, 82, 5, 2, '2024-04-03'),
  (5, 'Galt', 59686, 76, 1, 6, '2021-01-02'),
  (6, 'Farrowe', 18575, 136, 3, 3, '2022-11-17');

CREATE TABLE Vendors (
  Vendor_ID INTEGER PRIMARY KEY,
  Business_Name TEXT,
  Service TEXT,
  Stars INTEGER
);
INSERT INTO Vendors VALUES
  (1, 'Drift Studio', 'music', 4),
  (2, 'Zephyr Studio', 'photos', 2),
  (3, 'Fable Studio', 'music', 1),
  (4, 'Indigo Studio', 'music', 1),
  (5, 'Vesper Studio', 'music', 3),
  (6, 'Ember Studio', 'cake', 3),
  (7, 'Onyx Studio', 'photos', 3),
  (8, 'Harbor Studio', 'cake', 3);

CREATE TABLE Contracts (
  Couple_ID INTEGER,
  Vendor_ID INTEGER,
  Price INTEGER,
  Deposit_Paid TEXT,
  FOREIGN KEY (Couple_ID) REFERENCES Couples (Couple_ID),
  FOREIGN KEY (Vendor_ID) REFERENCES Vendors (Vendor_ID)
);
INSERT INTO Contracts VALUES
  (1, 6, 780, 'Y'),
  (4, 6, 4296, 'Y'),
  (2, 6, 3379, 'N'),
  (2, 2, 1717, 'Y'),
  (1, 6, 1625, 'Y'),
  (1, 1, 315, 'Y');
