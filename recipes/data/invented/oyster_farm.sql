CREATE TABLE Bay (
  Bay_ID INTEGER PRIMARY KEY,
  Bay_Name TEXT,
  Salinity REAL,
  Water_Grade TEXT
);
INSERT INTO Bay VALUES
  (1, 'Kestrel Bay', 34.1, 'C'),
  (2, 'Juniper Bay', 31.2, 'A'),
  (3, 'Saffron Bay', 21.4, 'C'),
  (4, 'Nimbus Bay', 24.9, 'A'),
  (5, 'Vesper Bay', 23.0, 'A'),
  (6, 'Harbor Bay', 24.2, 'B'),
  (7, 'Thistle Bay', 32.7, 'C');

CREATE TABLE Bed (
  Bed_ID INTEGER PRIMARY KEY,
  Bay_ID INTEGER,
  Leaseholder TEXT,
  Number_of_Cages INTEGER,
  Variety TEXT,
  Seeded TEXT,
  FOREIGN KEY (Bay_ID) REFERENCES Bay (Bay_ID)
);
INSERT INTO Bed VALUES
  (1, 6, 'Tessa Norvik', 745, 'Pacific', '2025-04-21'),
  (2, 3, 'Ada Brisk', 662, 'Pacific', '2020-04-23'),
  (3, 3, 'Mina Farrowe', 56, 'Kumamoto', '2024-05-02'),
  (4, 4, 'Farid Wexler', 338, 'Kumamoto', '2024-01-12'),
  (5, 1, 'Bram Jarrow', 81, 'Pacific', '2020-12-06'),
  (6, 5, 'Lars Wexler', 117, 'Kumamoto', '2024-04-14'),
  (7, 1, 'Ada Selwin', 214, 'Native', '2025-02-12');

CREATE TABLE Buyer (
  Buyer_ID INTEGER PRIMARY KEY,
  Name TEXT,
  Type TEXT,
  City TEXT
);
INSERT INTO Buyer VALUES
  (1, 'Nimbus Grill', 'wholesaler', 'Turin'),
  (2, 'Cobalt Grill', 'wholesaler', 'Lyon'),
  (3, 'Quill Grill', 'wholesaler', 'Turin'),
  (4, 'Willow Grill', 'restaurant', 'Lyon'),
  (5, 'Meadow Grill', 'restaurant', 'Basel'),
  (6, 'Juniper Grill', 'market', 'Quito');

CREATE TABLE Sale (
  Bed_ID INTEGER,
  Buyer_ID INTEGER,
  Dozens INTEGER,
  Price_Per_Dozen INTEGER,
  Sale_Date DATE,
  FOREIGN KEY (Bed_ID) REFERENCES Bed (Bed_ID),
  FOREIGN KEY (Buyer_ID) REFERENCES Buyer (Buyer_ID)
);
INSERT INTO Sale VALUES
  (2, 5, 148, 15, '2021-11-16'),
  (5, 2, 184, 27, '2022-01-21'),
  (6, 1, 124, 13, '2022-09-24'),
  (1, 4, 115, 33, '2021-02-09'),
  (3, 1, 144, 25, '2024-10-07'),
  (1, 4, 189, 12, '2024-11-06'),
  (1, 3, 71, 14, '2022-05-13'),
  (6, 1, 135, 25, '2020-07-27');
