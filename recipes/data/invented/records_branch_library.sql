CREATE TABLE Publisher (
  PublisherID INTEGER PRIMARY KEY,
  Name TEXT,
  Country TEXT
);
INSERT INTO Publisher VALUES
  (1, 'Greywater', 'Ireland'),
  (2, 'Finch and Daw', 'Australia'),
  (3, 'Meridian', 'Canada'),
  (4, 'Little Otter', 'Australia'),
  (5, 'Stonecrop', 'Ireland'),
  (6, 'Harrow', 'Australia');

CREATE TABLE Imprint (
  ImprintID INTEGER PRIMARY KEY,
  Name TEXT,
  PublisherID INTEGER REFERENCES Publisher(PublisherID),
  Launched INTEGER
);
INSERT INTO Imprint VALUES
  (1, 'Black Cat', 4, 2003),
  (2, 'Firefly', 6, 1997),
  (3, 'Open Road', 1, 2013),
  (4, 'Compass', 4, 2016),
  (5, 'Acorn', 5, 2010),
  (6, 'Nightjar', 4, 1995),
  (7, 'Vellum', 2, 2001),
  (8, 'Spark', 3, 2009);

CREATE TABLE Genre (
  GenreID INTEGER PRIMARY KEY,
  Name TEXT
);
INSERT INTO Genre VALUES
  (1, 'Crime'),
  (2, 'Travel'),
  (3, 'Poetry'),
  (4, 'History'),
  (5, 'Horror'),
  (6, 'Science');

CREATE TABLE Format (
  FormatID INTEGER PRIMARY KEY,
  Name TEXT
);
INSERT INTO Format VALUES
  (1, 'Hardback'),
  (2, 'Paperback'),
  (3, 'Large Print'),
  (4, 'Spiral'),
  (5, 'Braille'),
  (6, 'Boxed');

CREATE TABLE Book (
  BookID INTEGER PRIMARY KEY,
  Title TEXT,
  ImprintID INTEGER REFERENCES Imprint(ImprintID),
  GenreID INTEGER REFERENCES Genre(GenreID),
  FormatID INTEGER REFERENCES Format(FormatID),
  Author TEXT,
  Pages INTEGER,
  PubYear INTEGER,
  Price REAL,
  AvgRating REAL
);
INSERT INTO Book VALUES
  (1, 'The Drowned Field', 6, 3, 3, 'Iris Vane', 403, 1986, 14.35, 3.2),
  (2, 'Northing', 7, 1, 2, 'Nell Frost', 559, 2025, 32.02, 4.8),
  (3, 'Small Hours', 5, 5, 6, 'Nell Frost', 633, 2016, 15.07, NULL),
  (4, 'A Map of Rain', 3, 6, 5, 'Nell Frost', 661, 1985, 21.22, 3.1),
  (5, 'Iron Kings', 2, 2, 6, 'Nell Frost', 406, 2009, 20.82, 3.4),
  (6, 'The Hollow', 1, 4, 1, 'Nell Frost', 597, 1985, 31.43, 4.2),
  (7, 'Bright Cells', 2, 6, 4, 'Paul Oduya', 665, 2006, 13.35, NULL),
  (8, 'Slow Trains', 3, 1, 3, 'Karl Imber', 789, 2000, 28.33, 4.6),
  (9, 'Nine Knives', 4, 5, 4, 'Iris Vane', 215, 1992, 28.43, 2.5),
  (10, 'Ember Days', 2, 3, 5, 'Karl Imber', 776, 2006, 14.04, 4.1),
  (11, 'The Tin Crown', 2, 1, 1, 'Nell Frost', 777, 2001, 23.44, NULL);

CREATE TABLE Branch (
  BranchID INTEGER PRIMARY KEY,
  Name TEXT,
  FloorAreaSqm INTEGER
);
INSERT INTO Branch VALUES
  (1, 'Central', 1229),
  (2, 'Westgate', 2145),
  (3, 'Harbour', 524),
  (4, 'Elm Park', 1946),
  (5, 'Northside', 1967),
  (6, 'Millbrook', 1270);

CREATE TABLE Copy (
  CopyID INTEGER PRIMARY KEY,
  Barcode TEXT,
  BookID INTEGER REFERENCES Book(BookID),
  BranchID INTEGER REFERENCES Branch(BranchID),
  Condition TEXT,
  AcquiredOn DATE
);
INSERT INTO Copy VALUES
  (1, 'CO-101', 4, 3, 'damaged', '2022-12-08'),
  (2, 'CO-102', 1, 6, 'worn', '2024-04-20'),
  (3, 'CO-103', 6, 5, 'new', '2025-02-07'),
  (4, 'CO-104', 10, 3, 'damaged', '2025-05-02'),
  (5, 'CO-105', 5, 6, 'worn', '2024-02-09'),
  (6, 'CO-106', 9, 4, 'good', '2024-10-31'),
  (7, 'CO-107', 8, 3, 'new', '2023-05-25'),
  (8, 'CO-108', 4, 6, 'new', '2025-05-16'),
  (9, 'CO-109', 9, 5, 'damaged', '2024-04-07'),
  (10, 'CO-110', 1, 2, 'new', '2024-02-24'),
  (11, 'CO-111', 7, 3, 'new', '2025-05-03'),
  (12, 'CO-112', 6, 5, 'new', '2024-03-30'),
  (13, 'CO-113', 9, 5, 'new', '2024-11-28'),
  (14, 'CO-114', 8, 3, 'damaged', '2024-07-14'),
  (15, 'CO-115', 6, 5, 'worn', '2025-05-08'),
  (16, 'CO-116', 2, 2, 'new', '2024-08-22'),
  (17, 'CO-117', 3, 6, 'damaged', '2024-05-02'),
  (18, 'CO-118', 4, 2, 'good', '2023-03-28'),
  (19, 'CO-119', 10, 5, 'worn', '2023-03-13'),
  (20, 'CO-120', 6, 1, 'good', '2024-08-23');

CREATE TABLE Borrower (
  BorrowerID INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Category TEXT,
  Town TEXT,
  Email TEXT
);
INSERT INTO Borrower VALUES
  (1, 'Alma', 'Cross', 'junior', 'Ashby', 'alma0@example.org'),
  (2, 'Dev', 'Shah', 'adult', 'Ashby', 'dev1@example.org'),
  (3, 'Ruth', 'Adler', 'junior', 'Kelso', NULL),
  (4, 'Kofi', 'Mensah', 'junior', 'Dunmore', 'kofi3@example.org'),
  (5, 'Lena', 'Voss', 'senior', 'Kelso', 'lena4@example.org'),
  (6, 'Sean', 'Tully', 'adult', 'Dunmore', 'sean5@example.org'),
  (7, 'Yuki', 'Abe', 'senior', 'Kelso', NULL),
  (8, 'Pia', 'Rinne', 'senior', 'Kelso', 'pia7@example.org');

CREATE TABLE Loan (
  LoanID INTEGER PRIMARY KEY,
  CopyID INTEGER REFERENCES Copy(CopyID),
  BorrowerID INTEGER REFERENCES Borrower(BorrowerID),
  LoanDate DATE,
  DueDate DATE,
  ReturnDate DATE,
  FineCents INTEGER,
  Renewals INTEGER
);
INSERT INTO Loan VALUES
  (1, 18, 4, '2024-11-12', '2024-11-19', '2024-12-11', 326, 0),
  (2, 1, 4, '2024-06-10', '2024-06-30', '2024-07-02', 413, 3),
  (3, 14, 2, '2024-08-25', '2024-09-13', NULL, 447, 3),
  (4, 10, 4, '2024-08-24', '2024-09-12', '2024-09-30', 143, 0),
  (5, 11, 1, '2023-03-09', '2023-04-01', '2023-04-20', 448, 2),
  (6, 6, 4, '2023-10-17', '2023-10-18', '2023-11-06', 332, 1),
  (7, 3, 2, '2023-07-14', '2023-08-07', NULL, 236, 3),
  (8, 7, 5, '2025-05-28', '2025-06-03', '2025-06-06', 110, 1),
  (9, 4, 7, '2025-04-10', '2025-05-06', '2025-04-16', 346, 3),
  (10, 9, 1, '2024-09-05', '2024-09-20', '2024-09-22', 429, 2),
  (11, 5, 5, '2023-06-03', '2023-06-29', NULL, 53, 2),
  (12, 15, 2, '2022-10-03', '2022-10-09', '2022-11-10', 257, 0),
  (13, 8, 7, '2025-02-07', '2025-02-12', '2025-02-15', 41, 0),
  (14, 17, 4, '2024-08-10', '2024-08-20', '2024-08-26', 265, 3),
  (15, 16, 3, '2024-08-01', '2024-08-13', NULL, 379, 0),
  (16, 12, 5, '2023-11-23', '2023-12-10', '2023-12-06', 495, 1),
  (17, 7, 4, '2023-08-12', '2023-08-27', '2023-08-21', 368, 2),
  (18, 13, 6, '2025-05-02', '2025-05-07', '2025-06-06', 583, 3),
  (19, 19, 5, '2023-10-21', '2023-10-25', NULL, 372, 0),
  (20, 2, 3, '2024-05-07', '2024-05-08', '2024-05-14', 109, 3);
