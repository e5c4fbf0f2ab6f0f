CREATE TABLE Park (
  Park_Code INTEGER PRIMARY KEY,
  Park_Name TEXT,
  Ward TEXT,
  Hectares INTEGER,
  Has_Toilets TEXT,
  Annual_Visitors INTEGER
);
INSERT INTO Park VALUES
  (1, 'Clover Green', 'Marden', 45, 'no', 288171),
  (2, 'Ashby Green', 'Harlow', 25, 'yes', 325855),
  (3, 'Comet Green', 'Harlow', 5, 'yes', 63397),
  (4, 'Willow Green', 'Marden', 40, 'yes', 178859),
  (5, 'Meadow Green', 'Marden', 49, 'yes', 25255),
  (6, 'Indigo Green', 'Oakham', 20, 'no', 92168),
  (7, 'Falcon Green', 'Harlow', 21, 'yes', 289019),
  (8, 'Saffron Green', 'Redcliff', 24, 'no', 306593),
  (9, 'Bramble Green', 'Redcliff', 7, 'yes', 142071);

CREATE TABLE Supplier (
  Supplier_Code INTEGER PRIMARY KEY,
  Company TEXT,
  Country TEXT,
  Telephone TEXT
);
INSERT INTO Supplier VALUES
  (1, 'Norwick Play', 'Kenya', '555-0345'),
  (2, 'Harlow Play', 'Norway', '555-0322'),
  (3, 'Upwell Play', 'Poland', '555-0301'),
  (4, 'Brindle Play', 'Canada', '555-0322'),
  (5, 'Dunmore Play', 'Chile', '555-0377'),
  (6, 'Redcliff Play', 'Kenya', '555-0377'),
  (7, 'Ivybridge Play', 'Canada', '555-0345'),
  (8, 'Elmstead Play', 'Poland', '555-0301'),
  (9, 'Oakham Play', 'Norway', '555-0301'),
  (10, 'Thornby Play', 'Canada', '555-0301');

CREATE TABLE Equipment (
  Item_Code INTEGER PRIMARY KEY,
  Park_Code INTEGER REFERENCES Park(Park_Code),
  Supplier_Code INTEGER REFERENCES Supplier(Supplier_Code),
  Item_Type TEXT,
  Surface TEXT,
  Min_Age INTEGER,
  Cost INTEGER,
  Install_Year INTEGER
);
INSERT INTO Equipment VALUES
  (1, 3, 4, 'roundabout', 'bark', 1, 13405, 2011),
  (2, 5, 8, 'slide', 'rubber', 7, 6051, 2013),
  (3, 4, 6, 'slide', 'rubber', 9, 8256, 2001),
  (4, 2, 7, 'roundabout', 'bark', 3, 13638, 2010),
  (5, 2, 9, 'seesaw', 'sand', 3, 5099, 2004),
  (6, 7, 9, 'slide', 'sand', 5, 8103, 2018),
  (7, 1, 7, 'swing', 'rubber', 5, 15792, 2004),
  (8, 4, 9, 'slide', 'bark', 10, 3707, 2019);

CREATE TABLE Complaint (
  Complaint_Code INTEGER PRIMARY KEY,
  Item_Code INTEGER REFERENCES Equipment(Item_Code),
  Issue TEXT,
  Reported DATE,
  Days_To_Fix INTEGER,
  Channel TEXT
);
INSERT INTO Complaint VALUES
  (1, 6, 'rust', '2024-05-12', 11, 'letter'),
  (2, 4, 'rust', '2022-06-18', 58, 'web'),
  (3, 4, 'graffiti', '2021-03-21', 2, 'letter'),
  (4, 2, 'graffiti', '2023-05-02', 22, 'phone'),
  (5, 6, 'loose bolt', '2023-12-12', 38, 'letter'),
  (6, 5, 'rust', '2023-04-08', 47, 'web'),
  (7, 3, 'splinters', '2022-03-27', 57, 'letter'),
  (8, 1, 'graffiti', '2021-10-25', 14, 'web'),
  (9, 5, 'graffiti', '2021-04-11', 20, 'phone'),
  (10, 5, 'splinters', '2024-09-17', 32, 'web'),
  (11, 4, 'loose bolt', '2022-07-17', 50, 'phone'),
  (12, 6, 'loose bolt', '2022-06-23', 30, 'phone'),
  (13, 2, 'graffiti', '2022-11-15', 29, 'letter'),
  (14, 2, 'splinters', '2021-11-05', 2, 'letter'),
  (15, 7, 'splinters', '2021-10-15', 40, 'web'),
  (16, 6, 'loose bolt', '2023-05-08', 31, 'phone');
