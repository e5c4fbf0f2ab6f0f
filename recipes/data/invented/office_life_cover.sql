CREATE TABLE Broker (
  BrokerRef INTEGER PRIMARY KEY,
  BrokerName TEXT,
  Town TEXT,
  CommissionPct REAL
);
INSERT INTO Broker VALUES
  (1, 'Rusk Media', 'Osaka', 9.22),
  (2, 'Holt Works', 'Osaka', 10.4),
  (3, 'Nakata Group', 'Perth', 5.72),
  (4, 'Soler Media', 'Porto', 12.42),
  (5, 'Okoro Supply', 'Perth', 3.05);

CREATE TABLE Person (
  PersonRef INTEGER PRIMARY KEY,
  FullName TEXT,
  Sex TEXT,
  Age INTEGER,
  Smoker TEXT,
  Occupation TEXT
);
INSERT INTO Person VALUES
  (1, 'Edda Okoro', 'M', 67, 'Y', 'teacher'),
  (2, 'Wen Soler', 'F', 37, 'Y', 'builder'),
  (3, 'Marcus Voss', 'M', 33, 'N', 'pilot'),
  (4, 'Owen Gale', 'F', 65, 'N', 'pilot'),
  (5, 'Ines Wray', 'F', 70, 'N', 'builder');

CREATE TABLE Product (
  ProductRef INTEGER PRIMARY KEY,
  ProductName TEXT,
  MaxAge INTEGER,
  MinCover INTEGER
);
INSERT INTO Product VALUES
  (1, 'Whole Life', 60, 15367),
  (2, 'Term Basic', 56, 35396),
  (3, 'Income Guard', 65, 9712),
  (4, 'Family Shield', 71, 21241);

CREATE TABLE Contract (
  ContractRef INTEGER PRIMARY KEY,
  Insured INTEGER REFERENCES Person(PersonRef),
  Beneficiary INTEGER REFERENCES Person(PersonRef),
  Product INTEGER REFERENCES Product(ProductRef),
  SoldBy INTEGER REFERENCES Broker(BrokerRef),
  SumAssured INTEGER,
  MonthlyPremium REAL,
  Started TEXT,
  Lapsed INTEGER
);
INSERT INTO Contract VALUES
  (1, 3, 4, 2, 1, 1474664, 243.7, '2020-11-10', 1),
  (2, 3, 3, 1, 2, 142962, 182.7, '2023-04-08', 0),
  (3, 4, 1, 3, 3, 1350368, 83.0, '2022-09-20', 1),
  (4, 3, 2, 1, 4, 134041, 134.5, '2025-03-22', 0),
  (5, 2, 4, 3, 2, 1149591, 174.4, '2021-06-24', 0),
  (6, 3, 3, 2, 2, 1361831, 52.7, '2023-06-02', 0),
  (7, 1, 4, 2, 2, 167286, 176.7, '2021-04-20', 1),
  (8, 4, 2, 1, 1, 1120308, 208.2, '2024-04-14', 0);
