CREATE TABLE Ref_Tiers (
  Tier_Code TEXT PRIMARY KEY,
  Tier_Description TEXT,
  Min_Points INTEGER
);
INSERT INTO Ref_Tiers VALUES
  ('BRZ', 'Platinum', 8360),
  ('SLV', 'Silver', 5171),
  ('GLD', 'Bronze', 1267),
  ('PLT', 'Gold', 14665);

CREATE TABLE Cardholders (
  Cardholder_ID INTEGER PRIMARY KEY,
  Tier_Code TEXT REFERENCES Ref_Tiers(Tier_Code),
  Cardholder_Name TEXT,
  Date_Enrolled DATE,
  Points_Balance INTEGER,
  Other_Details TEXT
);
INSERT INTO Cardholders VALUES
  (1, 'GLD', 'Pia Nakata', '2021-11-28', 37508, 'paper statements'),
  (2, 'SLV', 'Wen Castell', '2021-04-24', 16768, 'paper statements'),
  (3, 'SLV', 'Marcus Dunmore', '2020-06-25', 35720, 'prefers email'),
  (4, 'GLD', 'Theo Nakata', '2020-05-10', 18390, 'staff discount'),
  (5, 'GLD', 'Lars Ueda', '2024-07-10', 26745, 'paper statements'),
  (6, 'SLV', 'Carla Moreau', '2023-07-07', 12428, 'prefers email'),
  (7, 'BRZ', 'Owen Yates', '2021-07-08', 24985, 'paper statements'),
  (8, 'SLV', 'Wen Lindt', '2021-09-11', 39929, 'paper statements');

CREATE TABLE Ref_Reward_Types (
  Reward_Type_Code TEXT PRIMARY KEY,
  Reward_Type_Description TEXT
);
INSERT INTO Ref_Reward_Types VALUES
  ('VCH', 'Experience'),
  ('EXP', 'Voucher'),
  ('MER', 'Merchandise'),
  ('DON', 'Donation');

CREATE TABLE Rewards (
  Reward_ID INTEGER PRIMARY KEY,
  Reward_Type_Code TEXT REFERENCES Ref_Reward_Types(Reward_Type_Code),
  Reward_Name TEXT,
  Points_Cost INTEGER
);
INSERT INTO Rewards VALUES
  (1, 'VCH', 'Tree Planting', 7744),
  (2, 'EXP', 'Spa Day', 11365),
  (3, 'MER', 'Spa Day', 10278),
  (4, 'EXP', 'Tote Bag', 6331),
  (5, 'VCH', 'Coffee Card', 17282),
  (6, 'VCH', 'Balloon Ride', 6685),
  (7, 'VCH', 'Tote Bag', 16307),
  (8, 'EXP', 'Coffee Card', 12115);

CREATE TABLE Redemptions (
  Redemption_ID INTEGER PRIMARY KEY,
  Cardholder_ID INTEGER REFERENCES Cardholders(Cardholder_ID),
  Reward_ID INTEGER REFERENCES Rewards(Reward_ID),
  Date_Redeemed DATE
);
INSERT INTO Redemptions VALUES
  (1, 4, 7, '2021-04-10'),
  (2, 7, 4, '2022-01-21'),
  (3, 3, 4, '2023-07-26'),
  (4, 5, 4, '2023-08-06'),
  (5, 2, 5, '2023-08-18'),
  (6, 6, 6, '2023-01-17'),
  (7, 6, 2, '2023-06-13'),
  (8, 3, 3, '2021-03-10');
