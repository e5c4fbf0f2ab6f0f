CREATE TABLE Imprint (
  ImprintId INTEGER PRIMARY KEY,
  Name TEXT,
  Country TEXT
);
INSERT INTO Imprint VALUES
  (1, 'Lantern Books', 'Canada'),
  (2, 'Grey Heron', 'UK'),
  (3, 'Quarto North', 'UK'),
  (4, 'Pocket Owl', 'USA'),
  (5, 'Redbrick', 'France'),
  (6, 'Saltmarsh', 'UK');

CREATE TABLE Writer (
  WriterId INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Nationality TEXT,
  BirthYear INTEGER
);
INSERT INTO Writer VALUES
  (1, 'Moira', 'Teal', 'Canadian', 1968),
  (2, 'Luis', 'Mensah', 'Canadian', 1969),
  (3, 'Kofi', 'Ueda', 'Nigerian', 1982),
  (4, 'Ines', 'Yilmaz', 'Irish', 1942),
  (5, 'Dev', 'Okafor', 'Canadian', 1993),
  (6, 'Kira', 'Fontaine', 'Canadian', 1987),
  (7, 'Bruno', 'Eze', 'Nigerian', 1954),
  (8, 'Dina', 'Tran', 'Nigerian', 1980),
  (9, 'Fay', 'Sato', 'Nigerian', 1974),
  (10, 'Pavel', 'Kowal', 'Chilean', 1997);

CREATE TABLE Shelf (
  ShelfId INTEGER PRIMARY KEY,
  Name TEXT
);
INSERT INTO Shelf VALUES
  (1, 'Crime'),
  (2, 'Romance'),
  (3, 'Cookery'),
  (4, 'History'),
  (5, 'Fantasy'),
  (6, 'Self Help');

CREATE TABLE Ebook (
  EbookId INTEGER PRIMARY KEY,
  Title TEXT,
  WriterId INTEGER REFERENCES Writer (WriterId),
  ImprintId INTEGER REFERENCES Imprint (ImprintId),
  ShelfId INTEGER REFERENCES Shelf (ShelfId),
  Pages INTEGER,
  SizeBytes INTEGER,
  Price REAL,
  PublishedOn DATE,
  HasDrm INTEGER
);
INSERT INTO Ebook VALUES
  (1, 'The Salt Road', 3, 4, 2, 293, 1601021, 8.12, '2024-04-20', 0),
  (2, 'Cold Harbour', 2, 5, 5, 364, 3853371, 7.95, '2024-02-04', 1),
  (3, 'Bread Alone', 3, 4, 5, 411, 37958269, 9.24, '2025-02-13', 0),
  (4, 'Empire of Reeds', 9, 1, 3, 394, 15277478, 15.26, '2024-05-27', 0),
  (5, 'Dragon Tax', 6, 1, 1, 814, 21195750, 1.33, '2025-05-28', 0),
  (6, 'Small Habits', 6, 5, 3, 735, 3106430, 11.02, '2024-09-29', 1),
  (7, 'A Quiet Lie', 5, 4, 3, 63, 24460092, 4.0, '2023-03-29', 1),
  (8, 'Summer Post', 1, 2, 1, 517, 34690511, 8.2, '2023-09-09', 1),
  (9, 'The Ninth Key', 2, 6, 2, 740, 11327388, 8.6, '2024-05-05', 0),
  (10, 'One Pot', 6, 2, 2, 690, 35299876, 8.28, '2025-05-04', 1);

CREATE TABLE Reader (
  ReaderId INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Email TEXT,
  City TEXT,
  Country TEXT,
  Device TEXT
);
INSERT INTO Reader VALUES
  (1, 'Hal', 'Burke', 'hal52@example.org', 'Sydney', 'Australia', 'tablet'),
  (2, 'Dev', 'Novak', 'dev14@example.com', 'Mumbai', 'India', 'phone'),
  (3, 'Colm', 'Mensah', 'colm60@mail.example', 'Sydney', 'Australia', 'Kobo'),
  (4, 'Ines', 'Nair', 'ines76@mail.example', 'Sydney', 'Australia', 'phone'),
  (5, 'Rosa', 'Okafor', 'rosa25@mail.example', 'Toronto', 'Canada', 'phone'),
  (6, 'Vera', 'Eze', 'vera76@example.org', 'Aarhus', 'Denmark', 'Kobo'),
  (7, 'Olga', 'Fontaine', 'olga16@mail.example', 'Utrecht', 'Netherlands', 'Kobo'),
  (8, 'Elif', 'Baptiste', 'elif62@example.com', 'Austin', 'USA', 'tablet'),
  (9, 'Kira', 'Yilmaz', 'kira15@mail.example', 'Munich', 'Germany', 'tablet'),
  (10, 'Emil', 'Zeller', 'emil14@mail.example', 'Leeds', 'UK', 'tablet');

CREATE TABLE Basket (
  BasketId INTEGER PRIMARY KEY,
  ReaderId INTEGER REFERENCES Reader (ReaderId),
  PaidOn DATE,
  Voucher TEXT,
  Vat REAL,
  Total REAL
);
INSERT INTO Basket VALUES
  (1, 4, '2025-01-19', 'WELCOME', 5.7, 1.61),
  (2, 3, '2025-02-05', 'WELCOME', 3.18, 25.1),
  (3, 7, '2024-01-20', 'READ10', 4.11, 21.88),
  (4, 9, '2025-05-22', 'WELCOME', 1.24, 25.66),
  (5, 5, '2025-06-14', 'BIRTHDAY', 3.26, 41.77),
  (6, 8, '2025-04-30', 'READ10', 5.68, 58.92),
  (7, 2, '2025-01-29', 'WELCOME', 1.06, 9.58),
  (8, 7, '2024-04-30', 'WELCOME', 5.73, 28.37),
  (9, 4, '2025-05-22', NULL, 4.19, 20.94),
  (10, 4, '2024-04-03', 'READ10', 1.89, 56.59),
  (11, 6, '2021-06-01', 'READ10', 1.76, 45.58),
  (12, 2, '2025-04-24', NULL, 4.54, 50.78),
  (13, 8, '2024-06-09', 'READ10', 1.54, 6.88),
  (14, 4, '2023-07-16', 'READ10', 0.89, 53.86),
  (15, 9, '2024-08-28', 'READ10', 2.27, 20.43),
  (16, 8, '2022-09-17', 'READ10', 5.81, 45.85),
  (17, 5, '2024-06-19', 'WELCOME', 0.23, 38.74),
  (18, 5, '2025-06-11', 'WELCOME', 1.36, 10.39),
  (19, 3, '2025-04-28', 'READ10', 2.29, 8.62),
  (20, 5, '2025-05-09', 'WELCOME', 4.63, 5.08);

CREATE TABLE BasketItem (
  BasketItemId INTEGER PRIMARY KEY,
  BasketId INTEGER REFERENCES Basket (BasketId),
  EbookId INTEGER REFERENCES Ebook (EbookId),
  PricePaid REAL,
  PercentRead INTEGER
);
INSERT INTO BasketItem VALUES
  (1, 3, 9, 16.38, 86),
  (2, 7, 7, 5.72, 8),
  (3, 9, 8, 1.47, 19),
  (4, 8, 6, 7.46, 25),
  (5, 4, 1, 11.27, 54),
  (6, 17, 5, 11.5, 41),
  (7, 5, 7, 5.74, 30),
  (8, 8, 2, 7.77, 81),
  (9, 12, 2, 10.98, 98),
  (10, 18, 6, 7.26, 0),
  (11, 6, 4, 8.37, 77),
  (12, 7, 2, 8.32, 100),
  (13, 13, 9, 2.09, 20),
  (14, 10, 3, 1.12, 15),
  (15, 1, 9, 4.85, 50),
  (16, 11, 8, 11.94, 78),
  (17, 9, 9, 7.31, 7),
  (18, 18, 7, 14.52, 67),
  (19, 9, 5, 4.91, 1),
  (20, 13, 8, 2.16, 8);
