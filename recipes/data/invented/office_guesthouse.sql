CREATE TABLE Room (
  RoomNo INTEGER PRIMARY KEY,
  RoomName TEXT,
  Beds INTEGER,
  NightlyRate INTEGER,
  SeaView TEXT
);
INSERT INTO Room VALUES
  (1, 'Attic', 1, 161, 'Yes'),
  (2, 'Willow', 4, 93, 'No'),
  (3, 'Garden', 1, 223, 'Yes'),
  (4, 'Harbour', 2, 101, 'Yes'),
  (5, 'Loft', 4, 247, 'No');

CREATE TABLE Guest (
  GuestNo INTEGER PRIMARY KEY,
  GuestName TEXT,
  Nationality TEXT,
  LoyaltyPoints INTEGER
);
INSERT INTO Guest VALUES
  (1, 'Uma Kemp', 'Spain', 4602),
  (2, 'Pia Yates', 'Brazil', 3926),
  (3, 'Mina Voss', 'Canada', 2656),
  (4, 'Carla Holt', 'Canada', 4443),
  (5, 'Jonas Rusk', 'Canada', 519);

CREATE TABLE Booking (
  BookingNo INTEGER PRIMARY KEY,
  BookedBy INTEGER REFERENCES Guest(GuestNo),
  Room INTEGER REFERENCES Room(RoomNo),
  Arrival TEXT,
  Nights INTEGER,
  Adults INTEGER,
  Children INTEGER,
  Source TEXT,
  Cancelled TEXT
);
INSERT INTO Booking VALUES
  (1, 1, 1, '2025-10-09', 14, 2, 0, 'website', 'No'),
  (2, 1, 4, '2021-08-08', 4, 2, 3, 'agent', 'No'),
  (3, 4, 2, '2025-11-12', 11, 2, 2, 'phone', 'Yes'),
  (4, 1, 4, '2025-03-14', 8, 2, 1, 'website', 'No'),
  (5, 1, 2, '2021-10-28', 3, 3, 3, 'website', 'No'),
  (6, 4, 2, '2023-03-01', 5, 3, 1, 'agent', 'No'),
  (7, 2, 1, '2024-05-23', 7, 1, 2, 'agent', 'No'),
  (8, 3, 1, '2021-10-19', 10, 3, 3, 'website', 'Yes');
