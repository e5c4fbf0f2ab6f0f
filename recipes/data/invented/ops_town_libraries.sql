CREATE TABLE branch (
  branch_id INTEGER PRIMARY KEY,
  name TEXT,
  floor_area_m2 INTEGER,
  open_sundays INTEGER,
  opened DATE
);
INSERT INTO branch VALUES
  (1, 'Central', 837, 0, '2024-07-14'),
  (2, 'Westside', 2712, 0, '2025-04-07'),
  (3, 'Old Town', 2705, 1, '2025-06-15'),
  (4, 'Hillcrest', 1704, 1, '2024-10-03'),
  (5, 'Marina', 1259, 1, '2025-03-05'),
  (6, 'University Road', 2516, 0, '2025-06-10');

CREATE TABLE member (
  member_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  home_branch INTEGER REFERENCES branch(branch_id),
  category TEXT,
  joined DATE,
  card_expires DATE,
  guardian_id INTEGER REFERENCES member(member_id),
  email TEXT
);
INSERT INTO member VALUES
  (1, 'Nell', 'Carter', 1, 'senior', '2025-06-11', '2025-04-20', NULL, 'nell.carter@mail.example'),
  (2, 'Sam', 'Pike', 1, 'student', '2025-01-15', '2025-07-02', 1, 'sam.pike@mail.example'),
  (3, 'Rita', 'Moss', 1, 'child', '2025-06-07', '2025-05-10', NULL, 'rita.moss@example.org'),
  (4, 'Rania', 'Ferreira', 2, 'adult', '2025-06-05', '2025-02-27', 1, 'rania.ferreira@example.org'),
  (5, 'Ivan', 'Nunez', 3, 'child', '2025-04-19', '2025-06-22', 3, 'ivan.nunez@mail.example'),
  (6, 'Wes', 'Tran', 2, 'adult', '2025-05-06', '2025-05-12', 3, 'wes.tran@example.org'),
  (7, 'Ines', 'Fofana', 4, 'student', '2023-02-12', '2025-05-26', 1, 'ines.fofana@example.com'),
  (8, 'Emil', 'Brandt', 5, 'child', '2024-05-05', '2025-06-20', 3, 'emil.brandt@example.org'),
  (9, 'Vera', 'Haddad', 1, 'student', '2025-05-09', '2025-05-14', 4, 'vera.haddad@example.com'),
  (10, 'Nils', 'Acheson', 5, 'child', '2024-10-11', '2025-03-10', 1, 'nils.acheson@mail.example'),
  (11, 'Ben', 'Moreau', 5, 'senior', '2024-03-11', '2025-03-03', 2, NULL),
  (12, 'Jade', 'Gill', 3, 'adult', '2025-06-08', '2025-06-16', 3, 'jade.gill@example.org'),
  (13, 'Sam', 'Jansen', 4, 'senior', '2024-10-19', '2025-05-03', 3, 'sam.jansen@example.org'),
  (14, 'Hugo', 'Petrov', 3, 'adult', '2024-06-04', '2025-07-09', 3, NULL);

CREATE TABLE work (
  work_id INTEGER PRIMARY KEY,
  title TEXT,
  author TEXT,
  genre TEXT,
  pages INTEGER,
  pub_year INTEGER
);
INSERT INTO work VALUES
  (1, 'The Salt Path Home', 'Piet Marais', 'fiction', 535, 1987),
  (2, 'Night Orchard', 'June Okafor', 'fiction', 89, 1998),
  (3, 'A Field Guide to Moss', 'Carl Imber', 'fiction', 411, 2008),
  (4, 'Paper Harbours', 'June Okafor', 'history', 536, 2010),
  (5, 'The Last Ferry', 'Carl Imber', 'nature', 625, 2021),
  (6, 'Small Engines', 'Piet Marais', 'nature', 311, 2001),
  (7, 'Winter Bread', 'Ada Voss', 'nature', 742, 2015),
  (8, 'Glass Rivers', 'Piet Marais', 'cookery', 578, 1988),
  (9, 'Counting Crows at Dusk', 'Ada Voss', 'history', 139, 1994),
  (10, 'Night Trains', 'Ada Voss', 'cookery', 454, 1996);

CREATE TABLE copy (
  copy_id INTEGER PRIMARY KEY,
  work_id INTEGER REFERENCES work(work_id),
  branch_id INTEGER REFERENCES branch(branch_id),
  format TEXT,
  cost REAL,
  withdrawn INTEGER
);
INSERT INTO copy VALUES
  (1, 9, 4, 'paperback', 7.26, 0),
  (2, 2, 1, 'hardback', 19.0, 0),
  (3, 3, 4, 'hardback', 12.78, 1),
  (4, 6, 5, 'paperback', 36.91, 1),
  (5, 5, 5, 'paperback', 39.17, 1),
  (6, 3, 1, 'paperback', 13.46, 0),
  (7, 6, 2, 'hardback', 14.28, 0),
  (8, 4, 3, 'hardback', 18.7, 1),
  (9, 1, 3, 'hardback', 24.69, 0),
  (10, 3, 1, 'large print', 24.85, 0),
  (11, 4, 2, 'paperback', 9.67, 1),
  (12, 3, 5, 'large print', 6.97, 1),
  (13, 1, 2, 'large print', 19.58, 0),
  (14, 5, 4, 'large print', 8.54, 0),
  (15, 3, 5, 'paperback', 8.02, 1),
  (16, 7, 3, 'large print', 22.7, 0),
  (17, 8, 3, 'paperback', 36.21, 0),
  (18, 5, 3, 'hardback', 36.56, 1),
  (19, 6, 1, 'hardback', 26.78, 1),
  (20, 5, 2, 'large print', 25.58, 1);

CREATE TABLE loan (
  loan_id INTEGER PRIMARY KEY,
  copy_id INTEGER REFERENCES copy(copy_id),
  member_id INTEGER REFERENCES member(member_id),
  out_date DATE,
  due_date DATE,
  back_date DATE,
  renewals INTEGER,
  fine REAL,
  self_service INTEGER
);
INSERT INTO loan VALUES
  (1, 1, 8, '2025-04-20', '2025-04-27', '2025-05-12', 0, 8.02, 1),
  (2, 9, 13, '2023-01-21', '2023-01-25', NULL, 1, 4.29, 0),
  (3, 17, 7, '2025-06-09', '2025-06-11', '2025-07-17', 0, 5.85, 0),
  (4, 14, 13, '2025-04-19', '2025-04-21', '2025-04-26', 1, 0.56, 1),
  (5, 15, 8, '2025-06-13', '2025-06-18', '2025-07-21', 0, 5.14, 0),
  (6, 2, 10, '2025-03-16', '2025-03-20', '2025-04-07', 1, 8.4, 0),
  (7, 12, 13, '2025-05-15', '2025-05-22', '2025-06-08', 1, 5.29, 1),
  (8, 17, 5, '2025-05-12', '2025-05-28', '2025-05-31', 1, 3.67, 1),
  (9, 10, 3, '2025-06-06', '2025-06-10', NULL, 1, 6.62, 0),
  (10, 8, 12, '2023-03-11', '2023-03-31', '2023-03-27', 2, 4.09, 1),
  (11, 16, 5, '2024-02-12', '2024-03-02', '2024-03-04', 3, 4.75, 0),
  (12, 13, 1, '2023-10-11', '2023-10-12', NULL, 2, 8.31, 1),
  (13, 14, 2, '2023-03-16', '2023-03-21', '2023-03-20', 1, 8.58, 1),
  (14, 19, 2, '2025-01-18', '2025-01-25', '2025-01-21', 3, 1.13, 1),
  (15, 13, 3, '2025-03-04', '2025-03-13', NULL, 0, 4.28, 0),
  (16, 14, 8, '2023-12-02', '2023-12-20', '2024-01-07', 1, 0.2, 1),
  (17, 3, 8, '2025-05-06', '2025-05-07', NULL, 1, 2.34, 0),
  (18, 7, 1, '2024-03-08', '2024-03-12', '2024-03-24', 0, 2.74, 0),
  (19, 18, 3, '2024-06-25', '2024-07-03', NULL, 2, 5.22, 0),
  (20, 4, 11, '2023-07-20', '2023-08-09', '2023-08-20', 0, 3.27, 1);
