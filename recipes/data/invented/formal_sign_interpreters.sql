CREATE TABLE interpreter (
  int_id INTEGER PRIMARY KEY,
  fname TEXT,
  lname TEXT,
  sex TEXT,
  accreditation TEXT,
  hourly_fee INTEGER,
  home_city TEXT
);
INSERT INTO interpreter VALUES
  (1, 'Bram', 'Jansen', 'female', 'registered', 69, 'Kelso'),
  (2, 'Rosa', 'Ito', 'female', 'trainee', 67, 'Kelso'),
  (3, 'Greta', 'Varga', 'male', 'trainee', 77, 'Kelso'),
  (4, 'Farid', 'Brandt', 'female', 'senior', 78, 'Glenrock'),
  (5, 'Jonas', 'Young', 'male', 'registered', 85, 'Selby'),
  (6, 'Ada', 'Moreau', 'male', 'senior', 43, 'Selby'),
  (7, 'Nuno', 'Walsh', 'male', 'trainee', 56, 'Selby'),
  (8, 'Odile', 'Rao', 'male', 'registered', 26, 'Kelso'),
  (9, 'Keiko', 'Kovac', 'female', 'senior', 36, 'Farley'),
  (10, 'Pavel', 'Tanaka', 'male', 'trainee', 59, 'Glenrock');

CREATE TABLE assignment (
  asg_id INTEGER PRIMARY KEY,
  int_id INTEGER REFERENCES interpreter(int_id),
  client_org TEXT,
  domain TEXT,
  city TEXT,
  asg_date DATE,
  hrs INTEGER,
  travel_cost INTEGER,
  feedback INTEGER
);
INSERT INTO assignment VALUES
  (1, 5, 'City Court', 'legal', 'Ashby', '2023-07-20', 1, 52, 4),
  (2, 7, 'City Court', 'legal', 'Ashby', '2023-02-14', 5, 106, 5),
  (3, 3, 'City Court', 'medical', 'Corwen', '2021-02-08', 4, 50, 4),
  (4, 6, 'City Court', 'medical', 'Norwick', '2021-06-21', 8, 85, 2),
  (5, 5, 'Northgate Hospital', 'arts', 'Penrith', '2021-01-16', 1, 87, 5),
  (6, 7, 'Northgate Hospital', 'education', 'Dunmore', '2023-08-07', 1, 15, 4),
  (7, 4, 'Harbour Theatre', 'medical', 'Norwick', '2024-05-11', 9, 92, 3),
  (8, 5, 'Northgate Hospital', 'arts', 'Dunmore', '2021-02-15', 8, 59, 1),
  (9, 2, 'Harbour Theatre', 'education', 'Norwick', '2024-06-09', 8, 64, 1),
  (10, 3, 'Northgate Hospital', 'arts', 'Dunmore', '2024-06-12', 5, 55, 2),
  (11, 3, 'Vale College', 'education', 'Penrith', '2023-11-11', 7, 67, 1),
  (12, 7, 'Northgate Hospital', 'education', 'Penrith', '2021-06-11', 4, 61, 2),
  (13, 5, 'Vale College', 'legal', 'Penrith', '2024-05-27', 5, 6, 5),
  (14, 7, 'City Court', 'education', 'Ashby', '2021-07-12', 5, 2, 1),
  (15, 9, 'Vale College', 'legal', 'Norwick', '2024-08-10', 2, 93, 4),
  (16, 8, 'Harbour Theatre', 'arts', 'Ashby', '2021-02-11', 1, 72, 3),
  (17, 8, 'Harbour Theatre', 'education', 'Dunmore', '2023-06-15', 1, 19, 1);
