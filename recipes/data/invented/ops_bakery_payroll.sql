CREATE TABLE departments (
  id INTEGER PRIMARY KEY,
  name TEXT,
  cost_centre TEXT,
  annual_budget INTEGER
);
INSERT INTO departments VALUES
  (1, 'Production', 'CC617', 801000),
  (2, 'Packing', 'CC726', 809000),
  (3, 'Dispatch', 'CC509', 664950),
  (4, 'Finance', 'CC914', 669850),
  (5, 'Quality', 'CC831', 804050),
  (6, 'Engineering', 'CC416', 757200);

CREATE TABLE sites (
  id INTEGER PRIMARY KEY,
  name TEXT,
  city TEXT,
  opened_on DATE
);
INSERT INTO sites VALUES
  (1, 'Mill Lane', 'Lyon', '2025-05-10'),
  (2, 'Canal Works', 'Bristol', '2025-05-18'),
  (3, 'Northgate', 'Leeds', '2023-05-09'),
  (4, 'Old Dairy', 'Leeds', '2022-05-05'),
  (5, 'Riverside', 'Bristol', '2021-05-23'),
  (6, 'Hilltop', 'Porto', '2024-02-03');

CREATE TABLE employees (
  id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  email TEXT,
  job_title TEXT,
  department_id INTEGER REFERENCES departments(id),
  site_id INTEGER REFERENCES sites(id),
  manager_id INTEGER REFERENCES employees(id),
  salary INTEGER,
  hire_date DATE,
  birth_date DATE,
  left_on DATE,
  is_union_member INTEGER
);
INSERT INTO employees VALUES
  (1, 'Priya', 'Nair', 'priya.nair@mail.example', 'Supervisor', 2, 1, NULL, 61750, '2025-06-02', '2003-01-12', NULL, 1),
  (2, 'Tom', 'Becker', 'tom.becker@mail.example', 'Technician', 5, 3, 1, 73950, '2025-03-26', '1974-04-23', '2025-07-30', 1),
  (3, 'Alice', 'Wong', 'alice.wong@example.org', 'Baker', 4, 2, 1, 33550, '2025-05-05', '1987-11-09', '2026-01-30', 0),
  (4, 'Olga', 'Acheson', 'olga.acheson@example.org', 'Supervisor', 3, 3, 3, 34650, '2025-06-14', '1962-08-05', NULL, 1),
  (5, 'Jade', 'Baptiste', 'jade.baptiste@example.org', 'Analyst', 3, 2, 4, 44900, '2025-05-29', '1992-04-20', NULL, 0),
  (6, 'Ximena', 'Haddad', 'ximena.haddad@example.com', 'Baker', 1, 1, 4, 76250, '2025-06-15', '1965-05-04', NULL, 1),
  (7, 'Dana', 'Nunez', 'dana.nunez@example.org', 'Technician', 4, 3, 1, 24350, '2024-06-29', '2003-03-04', '2024-11-08', 0),
  (8, 'Vera', 'Fofana', 'vera.fofana@mail.example', 'Analyst', 3, 4, 2, 27750, '2022-02-04', '1987-04-16', '2022-11-08', 1),
  (9, 'Tariq', 'Gill', 'tariq.gill@mail.example', 'Packer', 1, 3, 1, 24500, '2024-08-23', '1991-12-23', '2025-04-21', 1),
  (10, 'Rania', 'Novak', 'rania.novak@mail.example', 'Supervisor', 3, 4, 1, 34300, '2024-08-25', '1981-07-08', '2025-05-31', 0),
  (11, 'Ivan', 'Vargas', 'ivan.vargas@example.org', 'Packer', 5, 1, 1, 34400, '2025-01-18', '1981-03-18', '2025-10-31', 0),
  (12, 'Hugo', 'Cho', 'hugo.cho@mail.example', 'Analyst', 5, 2, 4, 64800, '2025-06-12', '1976-02-29', NULL, 0),
  (13, 'Liam', 'Jansen', 'liam.jansen@mail.example', 'Packer', 4, 2, 4, 24750, '2024-04-27', '1959-11-26', NULL, 1),
  (14, 'Hana', 'Mbeki', 'hana.mbeki@mail.example', 'Baker', 5, 2, 2, 49500, '2023-12-19', '1960-08-28', '2024-09-29', 0);

CREATE TABLE payslips (
  id INTEGER PRIMARY KEY,
  employee_id INTEGER REFERENCES employees(id),
  pay_date DATE,
  gross_pay REAL,
  tax REAL,
  overtime_hours INTEGER,
  bonus INTEGER
);
INSERT INTO payslips VALUES
  (1, 2, '2025-06-12', 2276.2, 822.72, 25, 130),
  (2, 10, '2025-06-18', 3870.02, 981.36, 15, 880),
  (3, 5, '2025-04-19', 2457.43, 529.25, 17, 689),
  (4, 10, '2024-11-03', 3659.43, 578.72, 24, 249),
  (5, 4, '2025-06-09', 1901.16, 829.46, 17, 849),
  (6, 6, '2025-06-07', 5953.84, 727.29, 28, 302),
  (7, 11, '2024-08-10', 4098.73, 524.25, 17, 485),
  (8, 5, '2025-05-24', 4674.44, 359.59, 24, 112),
  (9, 12, '2024-12-09', 3507.56, 441.43, 26, 821),
  (10, 9, '2025-02-25', 1926.69, 828.64, 12, 554),
  (11, 12, '2025-05-13', 2541.97, 775.27, 29, 407),
  (12, 13, '2024-05-07', 5954.82, 845.56, 5, 512),
  (13, 3, '2025-06-10', 5599.76, 639.2, 18, 596),
  (14, 11, '2024-08-12', 3993.75, 355.22, 21, 544),
  (15, 4, '2025-05-01', 3294.12, 998.56, 21, 786),
  (16, 7, '2024-07-12', 3323.15, 565.19, 10, 439),
  (17, 9, '2023-08-03', 4002.42, 600.68, 29, 640),
  (18, 12, '2025-06-18', 2862.47, 222.97, 11, 3),
  (19, 4, '2024-11-24', 3493.76, 1024.12, 23, 322),
  (20, 10, '2023-08-13', 5675.75, 466.97, 23, 378);

CREATE TABLE leave_requests (
  id INTEGER PRIMARY KEY,
  employee_id INTEGER REFERENCES employees(id),
  approved_by INTEGER REFERENCES employees(id),
  leave_type TEXT,
  start_date DATE,
  days_taken INTEGER,
  status TEXT
);
INSERT INTO leave_requests VALUES
  (1, 2, NULL, 'parental', '2025-05-31', 11, 'declined'),
  (2, 10, 13, 'sick', '2023-11-24', 12, 'pending'),
  (3, 8, NULL, 'unpaid', '2025-06-11', 5, 'approved'),
  (4, 6, 7, 'sick', '2024-09-25', 6, 'pending'),
  (5, 13, 6, 'annual', '2023-05-06', 7, 'pending'),
  (6, 6, 3, 'unpaid', '2024-03-14', 2, 'declined'),
  (7, 2, 12, 'annual', '2023-04-12', 13, 'approved'),
  (8, 8, 3, 'annual', '2025-05-20', 9, 'declined'),
  (9, 12, 10, 'unpaid', '2025-06-14', 13, 'declined'),
  (10, 1, 8, 'parental', '2025-05-16', 4, 'approved'),
  (11, 3, 11, 'sick', '2022-01-10', 1, 'approved'),
  (12, 11, 2, 'parental', '2025-02-07', 14, 'pending'),
  (13, 7, NULL, 'parental', '2025-03-26', 3, 'pending'),
  (14, 5, 8, 'unpaid', '2023-12-10', 12, 'approved'),
  (15, 7, NULL, 'parental', '2025-06-15', 7, 'pending'),
  (16, 1, NULL, 'unpaid', '2025-04-14', 12, 'declined'),
  (17, 3, 4, 'annual', '2024-11-12', 3, 'approved'),
  (18, 4, 11, 'sick', '2024-09-15', 13, 'declined'),
  (19, 7, 2, 'annual', '2024-11-27', 6, 'pending'),
  (20, 13, 6, 'sick', '2025-01-08', 4, 'approved');
