CREATE TABLE shopper (
  id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  email TEXT,
  state TEXT,
  registered DATE
);
INSERT INTO shopper VALUES
  (1, 'Pia', 'Pryce', 'uma86@example.com', 'Texas', '2021-04-06'),
  (2, 'Vera', 'Voss', 'otto26@example.com', 'Texas', '2023-10-01'),
  (3, 'Uma', 'Farrow', 'jonas6@example.com', 'Oregon', '2024-06-09'),
  (4, 'Noor', 'Lindt', 'ada37@example.com', 'Ohio', '2020-05-02'),
  (5, 'Otto', 'Ibarra', 'cleo53@example.com', 'Oregon', '2024-04-21');

CREATE TABLE department (
  id INTEGER PRIMARY KEY,
  name TEXT
);
INSERT INTO department VALUES
  (1, 'Garden'),
  (2, 'Bedroom'),
  (3, 'Kitchen'),
  (4, 'Study');

CREATE TABLE maker (
  id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT
);
INSERT INTO maker VALUES
  (1, 'Lindt Works', 'Norway'),
  (2, 'Eriks Works', 'Canada'),
  (3, 'Eriks Labs', 'India'),
  (4, 'Kemp Group', 'Norway'),
  (5, 'Thorne Works', 'India');

CREATE TABLE article (
  id INTEGER PRIMARY KEY,
  name TEXT,
  dept INTEGER REFERENCES department(id),
  made_by INTEGER REFERENCES maker(id),
  price REAL,
  units_in_stock INTEGER
);
INSERT INTO article VALUES
  (1, 'Bar Stool', 1, 3, 609.5, 69),
  (2, 'Pine Bed', 2, 3, 312.3, 80),
  (3, 'Oak Desk', 1, 2, 732.3, 51),
  (4, 'Oak Shelf', 2, 1, 327.8, 17),
  (5, 'Deck Chair', 3, 1, 80.1, 1),
  (6, 'Floor Lamp', 3, 3, 168.9, 159);

CREATE TABLE basket (
  id INTEGER PRIMARY KEY,
  shopper INTEGER REFERENCES shopper(id),
  checkout_date TEXT,
  shipping_fee REAL,
  coupon TEXT
);
INSERT INTO basket VALUES
  (1, 3, '2022-02-17', 12.74, 'VIP'),
  (2, 2, '2024-08-17', 1.09, 'SPRING'),
  (3, 4, '2021-06-13', 25.54, 'VIP'),
  (4, 2, '2021-01-11', 37.7, 'SPRING'),
  (5, 2, '2021-09-10', 11.45, 'SPRING'),
  (6, 4, '2020-10-17', 27.72, 'WELCOME'),
  (7, 1, '2021-07-03', 27.48, 'VIP'),
  (8, 1, '2022-03-20', 35.14, NULL);

CREATE TABLE basket_item (
  basket INTEGER REFERENCES basket(id),
  article INTEGER REFERENCES article(id),
  quantity INTEGER
);
INSERT INTO basket_item VALUES
  (6, 1, 5),
  (6, 5, 5),
  (6, 5, 2),
  (2, 4, 6),
  (3, 2, 5),
  (6, 3, 5),
  (4, 5, 6),
  (5, 4, 2);

CREATE TABLE rating (
  article INTEGER REFERENCES article(id),
  rated_by INTEGER REFERENCES shopper(id),
  stars INTEGER,
  helpful_votes INTEGER
);
INSERT INTO rating VALUES
  (4, 3, 4, 53),
  (2, 3, 5, 57),
  (2, 1, 4, 10),
  (5, 1, 1, 11),
  (5, 4, 3, 25),
  (5, 2, 3, 28),
  (1, 4, 2, 47),
  (3, 3, 3, 53);
