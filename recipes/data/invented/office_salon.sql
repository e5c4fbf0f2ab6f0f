CREATE TABLE stylist (
  stylistID INTEGER PRIMARY KEY,
  stylistName TEXT,
  level TEXT,
  commissionRate REAL
);
INSERT INTO stylist VALUES
  (1, 'Marcus Voss', 'master', 0.38),
  (2, 'Kira Eriks', 'senior', 0.28),
  (3, 'Ines Soler', 'master', 0.29),
  (4, 'Jonas Castell', 'senior', 0.22),
  (5, 'Carla Holt', 'junior', 0.21);

CREATE TABLE customer (
  customerID INTEGER PRIMARY KEY,
  customerName TEXT,
  mobile TEXT,
  birthday DATE,
  visitCount INTEGER
);
INSERT INTO customer VALUES
  (1, 'Greta Moreau', '555-0141', '1990-08-09', 28),
  (2, 'Sana Lindt', '555-0184', '1967-07-10', 21),
  (3, 'Pia Castell', '555-0147', '2002-08-25', 30),
  (4, 'Hugo Holt', '555-0154', '1971-02-07', 28),
  (5, 'Hugo Thorne', '555-0158', '1990-12-16', 1);

CREATE TABLE service (
  serviceID INTEGER PRIMARY KEY,
  serviceName TEXT,
  price INTEGER,
  minutes INTEGER
);
INSERT INTO service VALUES
  (1, 'Highlights', 123, 101),
  (2, 'Dry Cut', 35, 16),
  (3, 'Beard Trim', 140, 64),
  (4, 'Full Colour', 114, 97),
  (5, 'Blow Dry', 46, 143);

CREATE TABLE appointment (
  apptID INTEGER PRIMARY KEY,
  bookedFor INTEGER REFERENCES customer(customerID),
  doneBy INTEGER REFERENCES stylist(stylistID),
  service INTEGER REFERENCES service(serviceID),
  apptDate TEXT,
  tip INTEGER,
  walkIn TEXT
);
INSERT INTO appointment VALUES
  (1, 1, 1, 2, '2023-05-21', 15, 'Y'),
  (2, 2, 4, 3, '2023-07-24', 22, 'N'),
  (3, 3, 2, 4, '2024-04-27', 13, 'N'),
  (4, 1, 3, 1, '2021-07-22', 14, 'Y'),
  (5, 1, 2, 3, '2023-08-16', 6, 'Y'),
  (6, 2, 3, 2, '2020-02-15', 1, 'Y'),
  (7, 3, 3, 2, '2021-12-26', 0, 'Y'),
  (8, 4, 4, 2, '2025-11-26', 9, 'Y');
