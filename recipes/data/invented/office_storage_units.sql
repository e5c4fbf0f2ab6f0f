CREATE TABLE facility (
  facid INTEGER PRIMARY KEY,
  facname TEXT,
  city TEXT,
  hascctv TEXT,
  openedyear INTEGER
);
INSERT INTO facility VALUES
  (1, 'Railside', 'Toronto', 'Y', 2022),
  (2, 'Quarry', 'Denver', 'N', 2002),
  (3, 'Eastgate', 'Bristol', 'N', 2022),
  (4, 'Northpoint', 'Bristol', 'N', 2014);

CREATE TABLE lockup (
  unitid INTEGER PRIMARY KEY,
  fac INTEGER REFERENCES facility(facid),
  sizesqft INTEGER,
  floorno INTEGER,
  monthlyrate INTEGER,
  climatectl TEXT
);
INSERT INTO lockup VALUES
  (1, 1, 43, 4, 387, 'Y'),
  (2, 1, 212, 3, 367, 'N'),
  (3, 1, 278, 0, 290, 'Y'),
  (4, 1, 216, 3, 323, 'N'),
  (5, 1, 15, 3, 379, 'N'),
  (6, 1, 173, 3, 56, 'N'),
  (7, 3, 263, 4, 135, 'Y'),
  (8, 2, 148, 2, 44, 'Y');

CREATE TABLE renter (
  renterid INTEGER PRIMARY KEY,
  rentername TEXT,
  rentertype TEXT,
  email TEXT
);
INSERT INTO renter VALUES
  (1, 'Mina Soler', 'business', 'farid41@example.com'),
  (2, 'Farid Quill', 'business', 'ines39@example.com'),
  (3, 'Kira Yates', 'personal', 'dev6@example.com'),
  (4, 'Carla Ueda', 'personal', 'pia60@example.com'),
  (5, 'Yusuf Dunmore', 'personal', 'farid99@example.com');

CREATE TABLE agreement (
  agrid INTEGER PRIMARY KEY,
  unit INTEGER REFERENCES lockup(unitid),
  renter INTEGER REFERENCES renter(renterid),
  movein TEXT,
  moveout TEXT,
  arrears INTEGER
);
INSERT INTO agreement VALUES
  (1, 6, 3, '2024-10-11', '2020-11-15', 674),
  (2, 5, 1, '2024-08-21', '2020-11-18', 708),
  (3, 2, 4, '2022-03-26', '2020-02-18', 12),
  (4, 1, 3, '2021-01-25', '2021-08-09', 897),
  (5, 6, 2, '2024-01-02', '2024-06-08', 72),
  (6, 7, 2, '2021-06-15', '2020-05-21', 91),
  (7, 1, 2, '2021-04-20', '2021-05-15', 704),
  (8, 1, 2, '2025-01-26', NULL, 86);
