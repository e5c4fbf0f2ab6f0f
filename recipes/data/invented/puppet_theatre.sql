CREATE TABLE Puppet (
  Puppet_ID INTEGER PRIMARY KEY,
  Character TEXT,
  Style TEXT,
  Height INTEGER,
  Carver TEXT,
  Year_Made INTEGER
);
INSERT INTO Puppet VALUES
  (1, 'Dragon', 'glove', 20, 'Kira Farrowe', 1974),
  (2, 'Witch', 'shadow', 30, 'Ada Pellow', 1979),
  (3, 'Sailor', 'marionette', 98, 'Priya Oster', 1961),
  (4, 'Old King', 'marionette', 120, 'Sami Aldren', 2012),
  (5, 'Fox', 'marionette', 31, 'Ada Galt', 2006);

CREATE TABLE Production (
  Production_ID INTEGER PRIMARY KEY,
  Title TEXT,
  Directed_by TEXT,
  Written_by TEXT,
  Premiere DATE,
  Running_Time INTEGER
);
INSERT INTO Production VALUES
  (1, 'Ember Tale', 'Cleo Varga', 'Bram Elvik', '2025-10-04', 66),
  (2, 'Beacon Tale', 'Lars Varga', 'Quinn Galt', '2021-09-17', 64),
  (3, 'Garnet Tale', 'Tessa Oster', 'Yara Selwin', '2020-01-22', 87),
  (4, 'Saffron Tale', 'Quinn Farrowe', 'Zeno Corvale', '2023-01-02', 50),
  (5, 'Kestrel Tale', 'Mina Norvik', 'Ines Wexler', '2025-11-23', 48),
  (6, 'Vesper Tale', 'Hugo Rudd', 'Edith Farrowe', '2019-01-28', 83),
  (7, 'Meadow Tale', 'Hugo Tarn', 'Umar Norvik', '2020-11-09', 73);

CREATE TABLE Casting (
  Production_ID INTEGER,
  Puppet_ID INTEGER,
  Operator TEXT,
  Is_Lead TEXT,
  FOREIGN KEY (Production_ID) REFERENCES Production (Production_ID),
  FOREIGN KEY (Puppet_ID) REFERENCES Puppet (Puppet_ID)
);
INSERT INTO Casting VALUES
  (6, 3, 'Dario Marrin', 'F'),
  (4, 2, 'Wim Norvik', 'F'),
  (5, 1, 'Lars Varga', 'T'),
  (4, 1, 'Greta Rudd', 'T'),
  (3, 1, 'Zeno Kestrin', 'F'),
  (5, 2, 'Tessa Brisk', 'T');

CREATE TABLE Showing (
  Showing_ID INTEGER PRIMARY KEY,
  Production_ID INTEGER,
  Town TEXT,
  Attendance INTEGER,
  Sold_Out TEXT,
  FOREIGN KEY (Production_ID) REFERENCES Production (Production_ID)
);
INSERT INTO Showing VALUES
  (1, 6, 'Denver', 164, 'T'),
  (2, 6, 'Denver', 214, 'T'),
  (3, 5, 'Leeds', 234, 'F'),
  (4, 6, 'Bergen', 81, 'T'),
  (5, 6, 'Denver', 202, 'F'),
  (6, 2, 'Denver', 284, 'T'),
  (7, 5, 'Leeds', 102, 'F');
