CREATE TABLE Stamp (
  Stamp_ID INTEGER PRIMARY KEY,
  Description TEXT,
  Country TEXT,
  Issue_Year INTEGER,
  Face_Value INTEGER,
  Condition TEXT
);
INSERT INTO Stamp VALUES
  (1, 'Airmail Star', 'Mexico', 1967, 29, 'damaged'),
  (2, 'Red Crown', 'Norway', 1865, 10, 'mint'),
  (3, 'Inverted Ship', 'Mexico', 1868, 80, 'used'),
  (4, 'Green Crown', 'Norway', 1866, 38, 'used'),
  (5, 'Blue Heron', 'Spain', 1862, 95, 'mint');

CREATE TABLE Bidder (
  Paddle INTEGER PRIMARY KEY,
  Name TEXT,
  City TEXT,
  Is_Dealer TEXT
);
INSERT INTO Bidder VALUES
  (1, 'Hugo Marrin', 'Ghent', 'T'),
  (2, 'Priya Hollin', 'Denver', 'T'),
  (3, 'Tessa Kestrin', 'Ghent', 'T'),
  (4, 'Ines Kestrin', 'Halifax', 'F'),
  (5, 'Bram Tarn', 'Ghent', 'F'),
  (6, 'Quinn Lomax', 'Denver', 'T'),
  (7, 'Noor Lomax', 'Denver', 'T'),
  (8, 'Yara Selwin', 'Halifax', 'T');

CREATE TABLE Lot (
  Lot_No INTEGER PRIMARY KEY,
  Stamp_ID INTEGER,
  Seller INTEGER,
  Buyer INTEGER,
  Estimate INTEGER,
  Hammer_Price INTEGER,
  Auction_Date TEXT,
  FOREIGN KEY (Stamp_ID) REFERENCES Stamp (Stamp_ID),
  FOREIGN KEY (Seller) REFERENCES Bidder (Paddle),
  FOREIGN KEY (Buyer) REFERENCES Bidder (Paddle)
);
INSERT INTO Lot VALUES
  (1, 2, 7, NULL, 4526, 9986, '2022-05-01'),
  (2, 4, 7, 3, 5387, 8256, '2022-01-09'),
  (3, 4, 3, 2, 8323, 1041, '2020-04-28'),
  (4, 2, 3, 4, 5444, 4219, '2019-02-07'),
  (5, 4, 1, 4, 7291, 14749, '2022-02-25'),
  (6, 3, 6, 1, 594, 4795, '2025-08-05'),
  (7, 2, 4, 1, 4344, 7979, '2020-04-10'),
  (8, 4, 4, 4, 56, 3974, '2019-08-27');
