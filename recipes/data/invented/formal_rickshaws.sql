CREATE TABLE driver (
  driver_id INTEGER PRIMARY KEY,
  name TEXT,
  age INTEGER,
  gender TEXT,
  rating REAL,
  home_town TEXT
);
INSERT INTO driver VALUES
  (1, 'Sunil Rao', 49, 'male', 4.6, 'Elmstead'),
  (2, 'Greta Young', 33, 'female', 3.2, 'Brindle'),
  (3, 'Yara Lind', 22, 'female', 4.7, 'Brindle'),
  (4, 'Pavel Dunne', 45, 'male', 4.0, 'Lydney'),
  (5, 'Elif Novak', 23, 'female', 4.6, 'Ashby'),
  (6, 'Carys Varga', 38, 'male', 4.1, 'Marden'),
  (7, 'Umar Dunne', 36, 'male', 3.4, 'Marden'),
  (8, 'Zoltan Moreau', 58, 'female', 3.9, 'Ashby');

CREATE TABLE vehicle (
  vehicle_id INTEGER PRIMARY KEY,
  plate TEXT,
  colour TEXT,
  power TEXT,
  capacity INTEGER,
  mileage INTEGER
);
INSERT INTO vehicle VALUES
  (1, 'RK-214', 'green', 'pedal', 6, 31492),
  (2, 'RK-330', 'black', 'electric', 6, 18362),
  (3, 'RK-101', 'yellow', 'petrol', 2, 24580),
  (4, 'RK-418', 'green', 'petrol', 6, 63464),
  (5, 'RK-502', 'black', 'electric', 3, 73433),
  (6, 'RK-677', 'black', 'pedal', 6, 79225),
  (7, 'RK-745', 'yellow', 'pedal', 6, 72961),
  (8, 'RK-809', 'black', 'petrol', 6, 89103);

CREATE TABLE trip (
  trip_id INTEGER PRIMARY KEY,
  driver_id INTEGER REFERENCES driver(driver_id),
  vehicle_id INTEGER REFERENCES vehicle(vehicle_id),
  origin TEXT,
  destination TEXT,
  distance INTEGER,
  fare INTEGER,
  tip INTEGER,
  trip_date DATE
);
INSERT INTO trip VALUES
  (1, 4, 1, 'Ashby', 'Farley', 23, 21, 8, '2024-11-02'),
  (2, 5, 6, 'Marden', 'Upwell', 18, 27, 2, '2022-01-08'),
  (3, 6, 6, 'Harlow', 'Upwell', 20, 36, 3, '2023-06-27'),
  (4, 4, 6, 'Harlow', 'Glenrock', 7, 49, 4, '2021-04-14'),
  (5, 1, 2, 'Ashby', 'Glenrock', 8, 7, 7, '2022-11-14'),
  (6, 6, 4, 'Ashby', 'Glenrock', 2, 25, 3, '2021-06-18'),
  (7, 4, 3, 'Corwen', 'Kelso', 17, 42, 10, '2022-07-20'),
  (8, 2, 5, 'Ashby', 'Kelso', 9, 40, 7, '2022-02-13'),
  (9, 4, 3, 'Marden', 'Upwell', 4, 26, 7, '2023-08-27'),
  (10, 7, 2, 'Harlow', 'Upwell', 20, 17, 10, '2022-08-26'),
  (11, 7, 6, 'Corwen', 'Upwell', 20, 6, 6, '2023-07-01'),
  (12, 3, 6, 'Marden', 'Glenrock', 20, 3, 4, '2022-10-21'),
  (13, 5, 2, 'Harlow', 'Upwell', 20, 17, 4, '2023-07-02'),
  (14, 5, 2, 'Glenrock', 'Kelso', 8, 8, 7, '2022-05-23'),
  (15, 2, 5, 'Ashby', 'Farley', 16, 9, 0, '2022-05-07'),
  (16, 2, 6, 'Marden', 'Kelso', 3, 18, 8, '2023-12-28'),
  (17, 5, 5, 'Glenrock', 'Kelso', 24, 43, 9, '2023-09-10'),
  (18, 4, 2, 'Corwen', 'Kelso', 12, 8, 3, '2024-12-08');
