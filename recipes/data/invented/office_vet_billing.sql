CREATE TABLE Keeper (
  KeeperID INTEGER PRIMARY KEY,
  Surname TEXT,
  Forename TEXT,
  Town TEXT,
  Balance REAL
);
INSERT INTO Keeper VALUES
  (1, 'Ibarra', 'Mina', 'Denver', 343.3),
  (2, 'Dunmore', 'Ada', 'Madrid', 762.7),
  (3, 'Pryce', 'Wen', 'Lyon', 16.2),
  (4, 'Voss', 'Kira', 'Denver', 663.1),
  (5, 'Eriks', 'Pia', 'Madrid', 503.2);

CREATE TABLE Animal (
  AnimalID INTEGER PRIMARY KEY,
  CalledBy TEXT,
  Species TEXT,
  BelongsTo INTEGER REFERENCES Keeper(KeeperID),
  Neutered TEXT
);
INSERT INTO Animal VALUES
  (1, 'Mango', 'ferret', 1, 'Y'),
  (2, 'Biscuit', 'rabbit', 3, 'N'),
  (3, 'Pepper', 'parrot', 3, 'Y'),
  (4, 'Olive', 'ferret', 3, 'Y'),
  (5, 'Rocket', 'ferret', 3, 'Y'),
  (6, 'Juno', 'parrot', 2, 'Y');

CREATE TABLE Surgeon (
  SurgeonID INTEGER PRIMARY KEY,
  Surname TEXT,
  PartTime TEXT
);
INSERT INTO Surgeon VALUES
  (1, 'Ueda', 'Y'),
  (2, 'Soler', 'Y'),
  (3, 'Eriks', 'Y'),
  (4, 'Ibarra', 'Y'),
  (5, 'Quill', 'N');

CREATE TABLE Consultation (
  ConsultID INTEGER PRIMARY KEY,
  Animal INTEGER REFERENCES Animal(AnimalID),
  SeenBy INTEGER REFERENCES Surgeon(SurgeonID),
  SeenOn TEXT,
  Complaint TEXT,
  LabourCharge INTEGER,
  DrugCharge INTEGER
);
INSERT INTO Consultation VALUES
  (1, 4, 4, '2025-07-02', 'limping', 140, 79),
  (2, 2, 3, '2025-11-22', 'cough', 70, 22),
  (3, 4, 2, '2024-04-26', 'rash', 84, 127),
  (4, 4, 4, '2023-05-04', 'cough', 163, 27),
  (5, 1, 1, '2020-03-06', 'rash', 127, 56),
  (6, 3, 3, '2023-08-11', 'limping', 94, 77),
  (7, 3, 4, '2021-02-22', 'rash', 111, 36),
  (8, 4, 1, '2020-06-23', 'rash', 55, 64);
