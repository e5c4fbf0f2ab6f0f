CREATE TABLE Donors (
  Donor_ID INTEGER PRIMARY KEY,
  First_Name TEXT,
  Last_Name TEXT,
  Town TEXT,
  Donor_Type TEXT,
  Gift_Aid TEXT
);
INSERT INTO Donors VALUES
  (1, 'Kira', 'Joshi', 'Porto', 'individual', 'Y'),
  (2, 'Hugo', 'Alder', 'Lyon', 'company', 'Y'),
  (3, 'Bram', 'Gale', 'Leeds', 'individual', 'N'),
  (4, 'Tessa', 'Farrow', 'Porto', 'company', 'N'),
  (5, 'Jonas', 'Okoro', 'Lyon', 'trust', 'Y');

CREATE TABLE Appeals (
  Appeal_ID INTEGER PRIMARY KEY,
  Appeal_Title TEXT,
  Target_Amount INTEGER,
  Launch_Date TEXT,
  Run_By INTEGER REFERENCES Fundraisers(Fundraiser_ID)
);
INSERT INTO Appeals VALUES
  (1, 'Clean Wells', 56868, '2023-12-24', 2),
  (2, 'New Roof', 21034, '2024-06-05', 3),
  (3, 'School Books', 58601, '2025-09-18', 2),
  (4, 'Winter Warmth', 30758, '2025-01-19', 1);

CREATE TABLE Fundraisers (
  Fundraiser_ID INTEGER PRIMARY KEY,
  Name TEXT,
  Is_Volunteer TEXT
);
INSERT INTO Fundraisers VALUES
  (1, 'Zoe Ueda', 'N'),
  (2, 'Ravi Dunmore', 'Y'),
  (3, 'Yusuf Kemp', 'N'),
  (4, 'Wen Holt', 'Y'),
  (5, 'Yusuf Quill', 'N');

CREATE TABLE Gifts (
  Gift_ID INTEGER PRIMARY KEY,
  Given_By INTEGER REFERENCES Donors(Donor_ID),
  Towards INTEGER REFERENCES Appeals(Appeal_ID),
  Amount INTEGER,
  Gift_Date TEXT,
  Method TEXT
);
INSERT INTO Gifts VALUES
  (1, 4, 1, 3650, '2024-02-28', 'card'),
  (2, 3, 3, 3634, '2024-05-11', 'cheque'),
  (3, 2, 2, 888, '2021-08-28', 'cheque'),
  (4, 3, 1, 2185, '2021-04-03', 'cash'),
  (5, 4, 2, 980, '2020-08-02', 'cash'),
  (6, 3, 2, 1167, '2022-02-16', 'card'),
  (7, 3, 2, 3990, '2025-11-26', 'card'),
  (8, 1, 3, 1930, '2024-09-01', 'card');
