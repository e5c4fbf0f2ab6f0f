CREATE TABLE troupe (
  id INTEGER PRIMARY KEY,
  name TEXT,
  base_city TEXT,
  founder TEXT,
  tent_capacity INTEGER
);
INSERT INTO troupe VALUES
  (1, 'Zephyr Circus', 'Thornby', 'Wim Jansen', 641),
  (2, 'Indigo Circus', 'Thornby', 'Jonas Moreau', 936),
  (3, 'Corwen Circus', 'Norwick', 'Sunil Moreau', 1438),
  (4, 'Redcliff Circus', 'Norwick', 'Vera Ito', 258),
  (5, 'Oakham Circus', 'Ashby', 'Yara Costa', 2131),
  (6, 'Marden Circus', 'Norwick', 'Wim Young', 1721),
  (7, 'Ashby Circus', 'Elmstead', 'Mira Young', 1070),
  (8, 'Norwick Circus', 'Lydney', 'Wim Quinn', 205),
  (9, 'Wexcombe Circus', 'Ashby', 'Zoltan Fofana', 1206);

CREATE TABLE performer (
  id INTEGER PRIMARY KEY,
  troupe_id INTEGER REFERENCES troupe(id),
  stage_name TEXT,
  real_name TEXT,
  discipline TEXT,
  age INTEGER,
  height INTEGER,
  weekly_pay INTEGER
);
INSERT INTO performer VALUES
  (1, 6, 'Nimbus', 'Farid Brandt', 'clown', 43, 171, 1164),
  (2, 4, 'Sorrel', 'Elif Lind', 'juggler', 57, 174, 1489),
  (3, 7, 'Saffron', 'Pavel Novak', 'magician', 39, 172, 483),
  (4, 3, 'Comet', 'Odile Brandt', 'clown', 29, 191, 495),
  (5, 7, 'Pippin', 'Wim Jansen', 'clown', 25, 152, 1300),
  (6, 1, 'Ember', 'Nuno Quinn', 'acrobat', 17, 154, 1054),
  (7, 5, 'Juniper', 'Umar Rao', 'acrobat', 46, 156, 1101),
  (8, 7, 'Hazel', 'Farid Okafor', 'juggler', 48, 183, 918),
  (9, 2, 'Thistle', 'Hamid Petrov', 'clown', 21, 184, 1184),
  (10, 4, 'Clover', 'Farid Fofana', 'magician', 51, 162, 1280);

CREATE TABLE mishap (
  id INTEGER PRIMARY KEY,
  performer_id INTEGER REFERENCES performer(id),
  body_part TEXT,
  severity TEXT,
  days_off INTEGER,
  happened_on DATE
);
INSERT INTO mishap VALUES
  (1, 7, 'wrist', 'serious', 9, '2023-06-28'),
  (2, 7, 'back', 'serious', 85, '2021-09-15'),
  (3, 3, 'back', 'minor', 47, '2022-03-23'),
  (4, 8, 'back', 'serious', 71, '2022-08-16'),
  (5, 6, 'wrist', 'serious', 79, '2021-11-10'),
  (6, 3, 'shoulder', 'serious', 50, '2024-05-22'),
  (7, 5, 'back', 'minor', 41, '2024-04-04'),
  (8, 8, 'wrist', 'minor', 17, '2024-03-11'),
  (9, 7, 'shoulder', 'serious', 41, '2022-02-13'),
  (10, 3, 'shoulder', 'serious', 15, '2023-08-12'),
  (11, 5, 'ankle', 'minor', 89, '2021-09-11'),
  (12, 3, 'shoulder', 'minor', 74, '2022-10-21'),
  (13, 8, 'back', 'minor', 81, '2023-09-20'),
  (14, 2, 'shoulder', 'serious', 27, '2023-07-22'),
  (15, 5, 'shoulder', 'minor', 48, '2022-10-10'),
  (16, 4, 'wrist', 'serious', 34, '2023-12-21'),
  (17, 5, 'ankle', 'minor', 36, '2024-04-07'),
  (18, 7, 'wrist', 'minor', 69, '2024-10-04'),
  (19, 6, 'back', 'serious', 85, '2022-07-27'),
  (20, 4, 'shoulder', 'serious', 51, '2024-12-18');
