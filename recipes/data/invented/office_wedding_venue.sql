CREATE TABLE Halls (
  Hall_No INTEGER PRIMARY KEY,
  Hall_Name TEXT,
  Max_Guests INTEGER,
  Hire_Fee INTEGER,
  Outdoor TEXT
);
INSERT INTO Halls VALUES
  (1, 'Orangery', 40, 6655, 'Yes'),
  (2, 'Great Barn', 146, 3518, 'Yes'),
  (3, 'Terrace', 309, 3677, 'No'),
  (4, 'Cellar', 332, 2894, 'No');

CREATE TABLE Caterers (
  Caterer_No INTEGER PRIMARY KEY,
  Trading_Name TEXT,
  Cuisine TEXT,
  Price_Per_Head INTEGER
);
INSERT INTO Caterers VALUES
  (1, 'Ibarra Foods', 'British', 74),
  (2, 'Nakata Supply', 'Italian', 77),
  (3, 'Joshi Foods', 'Indian', 24),
  (4, 'Ibarra Supply', 'Indian', 72),
  (5, 'Moreau Partners', 'Italian', 90);

CREATE TABLE Planners (
  Planner_No INTEGER PRIMARY KEY,
  Planner_Name TEXT,
  Mobile TEXT
);
INSERT INTO Planners VALUES
  (1, 'Edda Okoro', '555-0111'),
  (2, 'Vera Soler', '555-0161'),
  (3, 'Vera Nakata', '555-0163'),
  (4, 'Owen Soler', '555-0187'),
  (5, 'Hugo Farrow', '555-0195');

CREATE TABLE Functions (
  Function_No INTEGER PRIMARY KEY,
  Client_Name TEXT,
  Occasion TEXT,
  Held_In INTEGER REFERENCES Halls(Hall_No),
  Catered_By INTEGER REFERENCES Caterers(Caterer_No),
  Organiser INTEGER REFERENCES Planners(Planner_No),
  Event_Date TEXT,
  Number_Of_Guests INTEGER,
  Deposit_Paid TEXT
);
INSERT INTO Functions VALUES
  (1, 'Tessa Brook', 'wedding', 2, 3, 3, '2021-08-09', 228, 'No'),
  (2, 'Edda Soler', 'conference', 3, 3, 3, '2022-06-12', 102, 'Yes'),
  (3, 'Jonas Voss', 'wedding', 1, 4, 4, '2020-08-02', 216, 'Yes'),
  (4, 'Pia Soler', 'conference', 2, 1, 2, '2021-03-04', 142, 'No'),
  (5, 'Farid Farrow', 'wedding', 1, 4, 2, '2023-03-06', 175, 'Yes'),
  (6, 'Hugo Nakata', 'conference', 3, 2, 2, '2023-07-12', 263, 'Yes'),
  (7, 'Sana Dunmore', 'wedding', 3, 1, 3, '2025-12-22', 377, 'No'),
  (8, 'Ines Farrow', 'birthday', 1, 3, 1, '2020-03-02', 359, 'Yes');
