CREATE TABLE Seller (
  Seller_ID INTEGER PRIMARY KEY,
  Name TEXT,
  Country TEXT
);
INSERT INTO Seller VALUES
  (1, 'Kira Thorne', 'India'),
  (2, 'Zoe Holt', 'Spain'),
  (3, 'Otto Yates', 'India'),
  (4, 'Cleo Eriks', 'France'),
  (5, 'Uma Gale', 'Spain');

CREATE TABLE Bidder (
  Paddle_No INTEGER PRIMARY KEY,
  Name TEXT,
  Country TEXT,
  Credit_Approved TEXT
);
INSERT INTO Bidder VALUES
  (1, 'Otto Gale', 'Kenya', 'N'),
  (2, 'Carla Pryce', 'France', 'Y'),
  (3, 'Marcus Voss', 'Kenya', 'Y'),
  (4, 'Dev Brook', 'Spain', 'Y'),
  (5, 'Edda Ibarra', 'Spain', 'N');

CREATE TABLE Sale (
  Sale_ID INTEGER PRIMARY KEY,
  Sale_Title TEXT,
  Sale_Year INTEGER,
  Auctioneer TEXT
);
INSERT INTO Sale VALUES
  (1, 'Old Maps', 2022, 'Farid Soler'),
  (2, 'Fine Clocks', 2024, 'Otto Rusk'),
  (3, 'Modern Prints', 2019, 'Owen Yates'),
  (4, 'Estate Silver', 2025, 'Noor Lindt');

CREATE TABLE Lot (
  Lot_ID INTEGER PRIMARY KEY,
  Description TEXT,
  In_Sale INTEGER REFERENCES Sale(Sale_ID),
  Consigned_By INTEGER REFERENCES Seller(Seller_ID),
  Low_Estimate INTEGER,
  High_Estimate INTEGER,
  Hammer_Price INTEGER
);
INSERT INTO Lot VALUES
  (1, 'Pocket globe', 3, 3, 553, 3594, 3756),
  (2, 'Brass clock', 2, 4, 775, 3978, 1665),
  (3, 'Silver teapot', 2, 4, 337, 1394, 457),
  (4, 'Harbour etching', 3, 2, 170, 5631, 638),
  (5, 'Silver tray', 2, 3, 301, 3715, 8225),
  (6, 'Oak barometer', 2, 4, 243, 5015, NULL);

CREATE TABLE Bid (
  Bid_ID INTEGER PRIMARY KEY,
  Lot_ID INTEGER REFERENCES Lot(Lot_ID),
  Paddle_No INTEGER REFERENCES Bidder(Paddle_No),
  Bid_Amount INTEGER,
  Method TEXT
);
INSERT INTO Bid VALUES
  (1, 4, 2, 4652, 'room'),
  (2, 2, 2, 7932, 'room'),
  (3, 3, 3, 8373, 'room'),
  (4, 1, 1, 7234, 'room'),
  (5, 3, 2, 1322, 'online'),
  (6, 2, 4, 7883, 'room'),
  (7, 1, 4, 2083, 'phone'),
  (8, 1, 4, 2644, 'online');
