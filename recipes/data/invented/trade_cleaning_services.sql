CREATE TABLE Cleaner (
  cleaner_no INTEGER PRIMARY KEY,
  cleaner_name TEXT,
  team_leader_no INTEGER REFERENCES Cleaner (cleaner_no),
  pay_rate REAL,
  has_car BOOLEAN,
  started DATE,
  home_town TEXT
);
INSERT INTO Cleaner VALUES
  (1, 'Marta Silva', NULL, 17.96, 1, '2023-10-07', 'York'),
  (2, 'Dina Ueda', 1, 17.02, 1, '2024-05-10', 'Leeds'),
  (3, 'Emil Rahman', 2, 16.61, 1, '2024-01-25', 'Bath'),
  (4, 'Colm Duarte', 2, 17.37, 1, '2023-01-07', 'Derby'),
  (5, 'Bruno Jansen', 2, 17.87, 0, '2025-02-13', 'Derby'),
  (6, 'Vera Okafor', 1, 16.07, 0, '2025-03-05', 'Derby'),
  (7, 'Nils Whitlock', 1, 11.28, 0, '2025-06-15', 'Derby'),
  (8, 'Sami Nair', 1, 14.59, 1, '2023-07-27', 'Leeds'),
  (9, 'Pavel Varga', 3, 15.49, 0, '2023-12-25', 'Leeds'),
  (10, 'Kofi Petrov', 1, 18.89, 1, '2025-02-03', 'Leeds'),
  (11, 'Rosa Costa', 2, 16.51, 1, '2025-04-21', 'York');

CREATE TABLE Household (
  household_no INTEGER PRIMARY KEY,
  client_name TEXT,
  town TEXT,
  bedrooms INTEGER,
  has_pets BOOLEAN,
  frequency TEXT
);
INSERT INTO Household VALUES
  (1, 'Edith Crane', 'Leeds', 5, 1, 'fortnightly'),
  (2, 'Tara Engel', 'Bath', 1, 0, 'weekly'),
  (3, 'Greta Quinn', 'Leeds', 2, 0, 'one-off'),
  (4, 'Pavel Rahman', 'Derby', 6, 1, 'weekly'),
  (5, 'Pia Iyer', 'Leeds', 2, 0, 'one-off'),
  (6, 'Dina Mensah', 'Bath', 4, 1, 'weekly'),
  (7, 'Ivo Cho', 'Bath', 3, 1, 'fortnightly'),
  (8, 'Luis Jansen', 'Leeds', 3, 0, 'one-off'),
  (9, 'Kofi Farrow', 'York', 5, 1, 'weekly'),
  (10, 'Dev Ueda', 'York', 1, 0, 'weekly'),
  (11, 'Bruno Zeller', 'Leeds', 1, 1, 'one-off');

CREATE TABLE Service (
  service_no INTEGER PRIMARY KEY,
  service_name TEXT,
  hourly_price REAL,
  min_hours INTEGER
);
INSERT INTO Service VALUES
  (1, 'Regular clean', 34.43, 3),
  (2, 'Deep clean', 43.76, 2),
  (3, 'Oven clean', 41.6, 4),
  (4, 'Ironing', 27.67, 5),
  (5, 'Carpet shampoo', 21.23, 5),
  (6, 'Windows', 27.06, 4),
  (7, 'End of tenancy', 38.43, 4);

CREATE TABLE Appointment (
  appt_no INTEGER PRIMARY KEY,
  household_no INTEGER REFERENCES Household (household_no),
  cleaner_no INTEGER REFERENCES Cleaner (cleaner_no),
  service_no INTEGER REFERENCES Service (service_no),
  scheduled DATE,
  hours INTEGER,
  charge REAL,
  state TEXT,
  score INTEGER
);
INSERT INTO Appointment VALUES
  (1, 7, 10, 5, '2025-02-06', 4, 66.02, 'booked', 7),
  (2, 6, 6, 2, '2025-03-17', 4, 133.55, 'booked', NULL),
  (3, 6, 10, 1, '2024-12-17', 1, 71.64, 'booked', 7),
  (4, 2, 5, 1, '2025-03-17', 7, 54.09, 'cancelled', 7),
  (5, 1, 5, 4, '2025-01-15', 3, 250.64, 'booked', 9),
  (6, 2, 3, 1, '2025-07-21', 3, 121.01, 'cancelled', 4),
  (7, 9, 10, 1, '2025-01-12', 5, 48.18, 'cancelled', NULL),
  (8, 5, 8, 4, '2025-07-01', 6, 148.42, 'done', 9),
  (9, 2, 2, 6, '2025-03-27', 6, 31.71, 'booked', 7),
  (10, 2, 9, 3, '2025-04-07', 2, 163.26, 'done', 3),
  (11, 2, 4, 1, '2025-08-16', 4, 56.27, 'cancelled', 8),
  (12, 4, 1, 1, '2025-07-17', 7, 189.73, 'booked', 4),
  (13, 1, 6, 5, '2025-02-14', 4, 219.36, 'done', 3),
  (14, 5, 8, 1, '2025-03-14', 1, 231.64, 'booked', 9),
  (15, 5, 4, 4, '2025-02-19', 7, 136.65, 'done', 10),
  (16, 2, 5, 3, '2024-12-18', 4, 170.2, 'cancelled', 3),
  (17, 6, 5, 6, '2025-08-02', 4, 250.89, 'done', NULL),
  (18, 7, 1, 5, '2025-05-03', 3, 65.42, 'cancelled', 2),
  (19, 9, 9, 1, '2025-08-05', 6, 70.04, 'cancelled', 2),
  (20, 10, 5, 4, '2025-01-17', 3, 255.72, 'cancelled', NULL);

CREATE TABLE Payment (
  payment_no INTEGER PRIMARY KEY,
  appt_no INTEGER REFERENCES Appointment (appt_no),
  paid_on DATE,
  amount REAL,
  paid_by TEXT
);
INSERT INTO Payment VALUES
  (1, 2, '2022-05-15', 60.14, 'standing order'),
  (2, 2, '2025-04-27', 77.83, 'cash'),
  (3, 4, '2023-04-13', 214.39, 'cash'),
  (4, 8, '2024-12-17', 21.12, 'card'),
  (5, 10, '2025-05-17', 111.69, 'card'),
  (6, 8, '2024-12-04', 81.63, 'standing order'),
  (7, 13, '2024-03-10', 106.83, 'card'),
  (8, 1, '2024-12-31', 103.37, 'standing order'),
  (9, 10, '2025-02-20', 67.38, 'standing order'),
  (10, 2, '2022-08-22', 21.19, 'standing order'),
  (11, 5, '2025-05-04', 175.45, 'card'),
  (12, 8, '2024-05-10', 28.07, 'standing order'),
  (13, 2, '2023-05-26', 250.64, 'standing order'),
  (14, 19, '2025-06-17', 243.62, 'standing order'),
  (15, 9, '2025-05-20', 216.27, 'card'),
  (16, 7, '2024-01-29', 223.61, 'standing order'),
  (17, 10, '2022-09-19', 40.36, 'card'),
  (18, 10, '2024-01-10', 244.92, 'cash'),
  (19, 15, '2022-01-12', 220.53, 'standing order'),
  (20, 13, '2021-01-30', 252.75, 'card');

CREATE TABLE Supply (
  supply_no INTEGER PRIMARY KEY,
  supply_name TEXT,
  unit_cost REAL,
  eco_friendly BOOLEAN
);
INSERT INTO Supply VALUES
  (1, 'Bleach', 12.66, 0),
  (2, 'Microfibre cloths', 12.78, 1),
  (3, 'Oven gel', 4.77, 0),
  (4, 'Glass spray', 12.16, 1),
  (5, 'Bin bags', 8.93, 0),
  (6, 'Limescale remover', 1.6, 1);

CREATE TABLE Supply_Usage (
  appt_no INTEGER REFERENCES Appointment (appt_no),
  supply_no INTEGER REFERENCES Supply (supply_no),
  units INTEGER,
  PRIMARY KEY (appt_no, supply_no)
);
INSERT INTO Supply_Usage VALUES
  (19, 2, 2),
  (9, 2, 3),
  (7, 6, 1),
  (9, 6, 3),
  (18, 3, 2),
  (5, 6, 3),
  (9, 4, 4),
  (1, 4, 1),
  (12, 6, 1),
  (5, 3, 1),
  (15, 6, 2),
  (11, 5, 3),
  (1, 5, 4),
  (14, 5, 2),
  (13, 2, 1),
  (16, 2, 5),
  (7, 3, 4),
  (10, 6, 1),
  (17, 2, 4);
