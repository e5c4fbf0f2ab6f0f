CREATE TABLE Client_Accounts (
  Account_ID INTEGER PRIMARY KEY,
  Account_Name TEXT,
  Contact_Person TEXT,
  Address_Line_1 TEXT,
  Town_City TEXT,
  Discount_Percent INTEGER
);
INSERT INTO Client_Accounts VALUES
  (1, 'Lindt Media', 'Farid Brook', '84 Thorne Road', 'Bristol', 12),
  (2, 'Quill Partners', 'Carla Castell', '71 Rusk Lane', 'Perth', 21),
  (3, 'Gale Group', 'Yusuf Nakata', '11 Thorne Lane', 'Madrid', 16),
  (4, 'Ibarra Partners', 'Farid Pryce', '78 Eriks Street', 'Madrid', 8),
  (5, 'Pryce Labs', 'Mina Wray', '92 Rusk Lane', 'Perth', 16);

CREATE TABLE Presses (
  Press_ID INTEGER PRIMARY KEY,
  Press_Name TEXT,
  Sheets_Per_Hour INTEGER,
  Year_Installed INTEGER
);
INSERT INTO Presses VALUES
  (1, 'Big Blue', 2833, 2018),
  (2, 'Desk Jet', 4418, 2020),
  (3, 'Old Faithful', 5249, 2011),
  (4, 'Wide One', 8408, 2013);

CREATE TABLE Paper_Stocks (
  Stock_ID INTEGER PRIMARY KEY,
  Stock_Name TEXT,
  Weight_GSM INTEGER,
  Price_Per_Sheet REAL
);
INSERT INTO Paper_Stocks VALUES
  (1, 'Silk', 155, 0.05),
  (2, 'Matte', 149, 0.27),
  (3, 'Recycled', 291, 0.54),
  (4, 'Card', 109, 0.5);

CREATE TABLE Print_Jobs (
  Job_ID INTEGER PRIMARY KEY,
  Account_ID INTEGER REFERENCES Client_Accounts(Account_ID),
  Press_ID INTEGER REFERENCES Presses(Press_ID),
  Stock_ID INTEGER REFERENCES Paper_Stocks(Stock_ID),
  Job_Description TEXT,
  Copies INTEGER,
  Quoted_Price INTEGER,
  Date_Received DATE,
  Date_Finished DATE,
  Rush_YN TEXT
);
INSERT INTO Print_Jobs VALUES
  (1, 2, 3, 3, 'Wedding cards', 2321, 1305, '2022-12-16', '2025-11-11', 'Y'),
  (2, 3, 3, 2, 'Annual report', 6182, 3251, '2022-11-04', '2020-07-12', 'Y'),
  (3, 3, 2, 1, 'Menu cards', 12996, 3373, '2020-05-10', '2025-06-19', 'Y'),
  (4, 4, 3, 1, 'Price list', 13591, 1104, '2020-12-05', '2022-07-10', 'N'),
  (5, 3, 2, 3, 'Menu cards', 5019, 2564, '2022-06-07', '2020-05-24', 'Y'),
  (6, 4, 2, 1, 'Wedding cards', 17637, 1497, '2021-05-26', '2025-06-23', 'Y'),
  (7, 3, 1, 3, 'Wedding cards', 4564, 679, '2023-05-14', '2025-04-02', 'N'),
  (8, 1, 1, 2, 'Gig posters', 6023, 1153, '2023-02-28', NULL, 'N');
