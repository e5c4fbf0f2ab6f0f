CREATE TABLE Species (
  Species_ID INTEGER PRIMARY KEY,
  Common_Name TEXT,
  Latin_Name TEXT,
  Family TEXT,
  Endangered TEXT
);
INSERT INTO Species VALUES
  (1, 'Bog Myrtle', 'Myrica gale', 'Poaceae', 'Yes'),
  (2, 'Teff', 'Crambe maritima', 'Fabaceae', 'Yes'),
  (3, 'Wild Oat', 'Avena fatua', 'Fabaceae', 'No'),
  (4, 'Wild Pea', 'Eragrostis tef', 'Poaceae', 'Yes'),
  (5, 'Sea Kale', 'Pisum elatius', 'Brassicaceae', 'No');

CREATE TABLE Collector (
  Collector_ID INTEGER PRIMARY KEY,
  Name TEXT,
  Nationality TEXT,
  Birth_Year INTEGER
);
INSERT INTO Collector VALUES
  (1, 'Hugo Rudd', 'Polish', 1975),
  (2, 'Bram Oster', 'Kenyan', 1992),
  (3, 'Bram Dunmoor', 'Kenyan', 1950),
  (4, 'Cleo Selwin', 'Kenyan', 1975),
  (5, 'Zeno Rudd', 'Polish', 1963),
  (6, 'Noor Lomax', 'Chilean', 1977),
  (7, 'Dario Dunmoor', 'Polish', 1978);

CREATE TABLE Accession (
  Accession_ID INTEGER PRIMARY KEY,
  Species_ID INTEGER,
  Gathered_By INTEGER,
  Origin TEXT,
  Seed_Count INTEGER,
  Germination_Rate REAL,
  Freezer TEXT,
  FOREIGN KEY (Species_ID) REFERENCES Species (Species_ID),
  FOREIGN KEY (Gathered_By) REFERENCES Collector (Collector_ID)
);
INSERT INTO Accession VALUES
  (1, 1, 6, 'Canada', 4989, 54.5, 'C3'),
  (2, 2, 5, 'Kenya', 82, 88.1, 'B2'),
  (3, 1, 2, 'Canada', 2743, 66.8, 'A1'),
  (4, 4, 6, 'Norway', 2723, 30.7, 'C3'),
  (5, 3, 6, 'Kenya', 3325, 52.8, 'B2'),
  (6, 1, 2, 'India', 4832, 93.8, 'A1');
