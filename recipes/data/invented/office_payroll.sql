CREATE TABLE dept (
  deptno INTEGER PRIMARY KEY,
  dname TEXT,
  floor INTEGER,
  budget INTEGER
);
INSERT INTO dept VALUES
  (1, 'Finance', 4, 470701),
  (2, 'Marketing', 9, 144431),
  (3, 'Logistics', 9, 717009),
  (4, 'Research', 3, 511472);

CREATE TABLE staff (
  staffno INTEGER PRIMARY KEY,
  fullname TEXT,
  jobtitle TEXT,
  sex TEXT,
  dob TEXT,
  basepay INTEGER,
  worksin INTEGER REFERENCES dept(deptno),
  reportsto INTEGER REFERENCES staff(staffno)
);
INSERT INTO staff VALUES
  (1, 'Hugo Kemp', 'Clerk', 'F', '1984-03-02', 100071, 2, 3),
  (2, 'Mina Gale', 'Director', 'M', '1983-01-28', 119182, 1, 6),
  (3, 'Carla Holt', 'Analyst', 'F', '1975-07-15', 29681, 1, 5),
  (4, 'Zoe Thorne', 'Clerk', 'M', '1994-07-12', 48295, 2, 1),
  (5, 'Pia Soler', 'Clerk', 'M', '1995-08-14', 85479, 1, 1),
  (6, 'Vera Gale', 'Clerk', 'F', '1985-06-03', 116970, 1, 3),
  (7, 'Carla Dunmore', 'Director', 'F', '2002-10-08', 67235, 1, NULL),
  (8, 'Ravi Soler', 'Director', 'F', '1974-09-17', 68180, 3, 2);

CREATE TABLE payslip (
  slipno INTEGER PRIMARY KEY,
  payee INTEGER REFERENCES staff(staffno),
  paydate TEXT,
  grosspay INTEGER,
  taxwithheld INTEGER,
  overtimehrs INTEGER
);
INSERT INTO payslip VALUES
  (1, 4, '2024-09-03', 5608, 449, 20),
  (2, 4, '2022-10-03', 2728, 1634, 30),
  (3, 5, '2021-08-03', 6234, 462, 3),
  (4, 3, '2020-01-27', 6065, 1256, 7),
  (5, 5, '2024-06-23', 7930, 729, 15),
  (6, 4, '2025-02-28', 8886, 930, 10),
  (7, 4, '2025-05-20', 6090, 1463, 2),
  (8, 1, '2021-11-09', 2340, 448, 19);
