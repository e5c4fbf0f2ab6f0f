CREATE TABLE Salle (
  Salle_ID INTEGER PRIMARY KEY,
  Salle_Name TEXT,
  City TEXT,
  Head_Coach TEXT
);
INSERT INTO Salle VALUES
  (1, 'Garnet Blades', 'Turin', 'Ada Galt'),
  (2, 'Ripple Blades', 'Turin', 'Bram Jarrow'),
  (3, 'Zephyr Blades', 'Leeds', 'Ada Dunmoor'),
  (4, 'Saffron Blades', 'Austin', 'Ines Selwin'),
  (5, 'Fable Blades', 'Lyon', 'Bram Wexler'),
  (6, 'Lantern Blades', 'Lyon', 'Cleo Oster');

CREATE TABLE Fencer (
  Fencer_ID INTEGER PRIMARY KEY,
  Name TEXT,
  Weapon TEXT,
  Height INTEGER,
  World_Rank INTEGER,
  Earnings INTEGER,
  Salle_ID INTEGER,
  Gender TEXT,
  FOREIGN KEY (Salle_ID) REFERENCES Salle (Salle_ID)
);
INSERT INTO Fencer VALUES
  (1, 'Cleo Selwin', 'epee', 185, 78, 41880, 4, 'F'),
  (2, 'Ines Brisk', 'sabre', 193, 100, 19493, 3, 'M'),
  (3, 'Greta Farrowe', 'epee', 181, 268, 89022, 4, 'F'),
  (4, 'Cleo Corvale', 'epee', 176, 293, 82334, 3, 'F'),
  (5, 'Bram Rudd', 'foil', 169, 92, 26129, 3, 'M'),
  (6, 'Ada Kestrin', 'sabre', 193, 65, 25085, 4, 'M'),
  (7, 'Umar Quarrie', 'epee', 165, 237, 37165, 3, 'M'),
  (8, 'Sami Kestrin', 'sabre', 160, 278, 84944, 2, 'F');

CREATE TABLE Medal (
  Medal_ID INTEGER PRIMARY KEY,
  Fencer_ID INTEGER,
  Tournament TEXT,
  Colour TEXT,
  Year INTEGER,
  FOREIGN KEY (Fencer_ID) REFERENCES Fencer (Fencer_ID)
);
INSERT INTO Medal VALUES
  (1, 1, 'City Cup', 'Silver', 2016),
  (2, 3, 'City Cup', 'Silver', 2016),
  (3, 1, 'Masters', 'Gold', 2023),
  (4, 4, 'Masters', 'Silver', 2019),
  (5, 7, 'Winter Open', 'Bronze', 2017),
  (6, 3, 'Winter Open', 'Gold', 2016),
  (7, 6, 'City Cup', 'Bronze', 2015);
