CREATE TABLE kitchen (
  kitchen_id INTEGER PRIMARY KEY,
  name TEXT,
  cuisine TEXT,
  area TEXT,
  avg_rating REAL,
  review_count INTEGER
);
INSERT INTO kitchen VALUES
  (1, 'Noodle Bar', 'Thai', 'Uptown', 2.75, 1685),
  (2, 'Taco Stop', 'Mexican', 'Riverside', 4.4, 641),
  (3, 'Spice Yard', 'Vegan', 'Uptown', 3.61, 2436),
  (4, 'Green Bowl', 'Thai', 'Old Town', 3.01, 2839);

CREATE TABLE diner (
  diner_id INTEGER PRIMARY KEY,
  name TEXT,
  area TEXT,
  is_member INTEGER
);
INSERT INTO diner VALUES
  (1, 'Hugo Eriks', 'Old Town', 0),
  (2, 'Ada Pryce', 'Riverside', 0),
  (3, 'Ravi Voss', 'Old Town', 1),
  (4, 'Ada Dunmore', 'Riverside', 0),
  (5, 'Jonas Holt', 'Uptown', 0);

CREATE TABLE rider (
  rider_id INTEGER PRIMARY KEY,
  name TEXT,
  vehicle TEXT
);
INSERT INTO rider VALUES
  (1, 'Otto Joshi', 'scooter'),
  (2, 'Jonas Holt', 'car'),
  (3, 'Carla Yates', 'scooter'),
  (4, 'Pia Alder', 'bike'),
  (5, 'Yusuf Quill', 'bike');

CREATE TABLE food_order (
  order_id INTEGER PRIMARY KEY,
  from_kitchen INTEGER REFERENCES kitchen(kitchen_id),
  for_diner INTEGER REFERENCES diner(diner_id),
  carried_by INTEGER REFERENCES rider(rider_id),
  ordered_on DATE,
  subtotal REAL,
  delivery_fee REAL,
  mins_to_door INTEGER
);
INSERT INTO food_order VALUES
  (1, 1, 4, 1, '2021-10-28', 70.64, 1.77, 17),
  (2, 3, 3, 4, '2021-06-14', 10.58, 3.21, 63),
  (3, 1, 2, 4, '2021-07-24', 68.38, 3.59, 63),
  (4, 2, 1, 4, '2020-08-27', 62.02, 2.43, 47),
  (5, 2, 3, 4, '2020-06-06', 85.82, 3.25, 15),
  (6, 1, 4, 2, '2020-07-26', 47.4, 3.69, 51),
  (7, 1, 3, 1, '2020-08-28', 64.89, 5.56, 21),
  (8, 2, 4, 4, '2021-08-03', 67.43, 1.25, 78);
