CREATE TABLE showroom (
  id INTEGER PRIMARY KEY,
  name TEXT,
  city TEXT,
  forecourt_spaces INTEGER
);
INSERT INTO showroom VALUES
  (1, 'Westgate', 'Leeds', 168),
  (2, 'Ring Road', 'Madrid', 43),
  (3, 'Harbourside', 'Lyon', 28),
  (4, 'Airport Way', 'Madrid', 156);

CREATE TABLE salesperson (
  id INTEGER PRIMARY KEY,
  name TEXT,
  based_in INTEGER REFERENCES showroom(id),
  base_salary INTEGER
);
INSERT INTO salesperson VALUES
  (1, 'Dev Farrow', 1, 35617),
  (2, 'Bram Gale', 1, 38765),
  (3, 'Ines Voss', 2, 32666),
  (4, 'Pia Nakata', 3, 19352),
  (5, 'Farid Ueda', 3, 22961),
  (6, 'Tessa Dunmore', 3, 42099),
  (7, 'Wen Kemp', 1, 23119),
  (8, 'Dev Kemp', 1, 20839);

CREATE TABLE stock_vehicle (
  id INTEGER PRIMARY KEY,
  marque TEXT,
  trim_name TEXT,
  reg_year INTEGER,
  mileage INTEGER,
  bought_for INTEGER,
  sticker_price INTEGER,
  colour TEXT
);
INSERT INTO stock_vehicle VALUES
  (1, 'Norvo', 'Eco', 2017, 5160, 12759, 28529, 'blue'),
  (2, 'Aster', 'Comfort', 2025, 74792, 27392, 40430, 'silver'),
  (3, 'Norvo', 'Comfort', 2020, 43581, 11851, 39046, 'black'),
  (4, 'Aster', 'Sport', 2012, 14037, 24831, 23785, 'silver'),
  (5, 'Brava', 'Comfort', 2022, 80687, 5022, 10008, 'blue');

CREATE TABLE purchaser (
  id INTEGER PRIMARY KEY,
  name TEXT,
  city TEXT,
  age INTEGER
);
INSERT INTO purchaser VALUES
  (1, 'Cleo Thorne', 'Osaka', 74),
  (2, 'Ravi Eriks', 'Osaka', 26),
  (3, 'Uma Dunmore', 'Osaka', 20),
  (4, 'Carla Okoro', 'Denver', 54),
  (5, 'Yusuf Soler', 'Porto', 62);

CREATE TABLE deal (
  id INTEGER PRIMARY KEY,
  vehicle INTEGER REFERENCES stock_vehicle(id),
  closed_by INTEGER REFERENCES salesperson(id),
  sold_to INTEGER REFERENCES purchaser(id),
  deal_date DATE,
  final_price INTEGER,
  financed TEXT
);
INSERT INTO deal VALUES
  (1, 1, 4, 4, '2024-03-06', 4174, 'Yes'),
  (2, 1, 5, 3, '2025-01-14', 15131, 'Yes'),
  (3, 4, 5, 1, '2025-10-05', 43881, 'No'),
  (4, 1, 4, 1, '2023-12-28', 3658, 'Yes'),
  (5, 2, 3, 1, '2020-03-07', 7451, 'No'),
  (6, 2, 7, 2, '2025-09-27', 6323, 'Yes'),
  (7, 3, 4, 1, '2023-03-14', 41648, 'Yes'),
  (8, 1, 2, 4, '2023-07-08', 21222, 'No');
