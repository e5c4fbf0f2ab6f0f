CREATE TABLE kitchens (
  kitchen_id INTEGER PRIMARY KEY,
  name TEXT,
  borough TEXT,
  capacity INTEGER,
  coordinator TEXT
);
INSERT INTO kitchens VALUES
  (1, 'Meadow Table', 'Lydney', 41, 'Elif Gruber'),
  (2, 'Hazel Table', 'Upwell', 145, 'Dmitri Ito'),
  (3, 'Kelso Table', 'Upwell', 146, 'Vera Petrov'),
  (4, 'Norwick Table', 'Lydney', 111, 'Elif Costa'),
  (5, 'Ivybridge Table', 'Elmstead', 93, 'Hamid Ito'),
  (6, 'Oakham Table', 'Marden', 48, 'Lars Okafor'),
  (7, 'Farley Table', 'Marden', 134, 'Wim Ito'),
  (8, 'Corwen Table', 'Lydney', 28, 'Jonas Rao'),
  (9, 'Penrith Table', 'Marden', 85, 'Sunil Rao'),
  (10, 'Wexcombe Table', 'Elmstead', 130, 'Farid Tanaka');

CREATE TABLE donors (
  donor_id INTEGER PRIMARY KEY,
  name TEXT,
  sector TEXT,
  borough TEXT,
  phone TEXT
);
INSERT INTO donors VALUES
  (1, 'Sorrel Foods', 'grocer', 'Selby', '555-0210'),
  (2, 'Selby Foods', 'hotel', 'Dunmore', '555-0268'),
  (3, 'Elmstead Foods', 'bakery', 'Corwen', '555-0268'),
  (4, 'Glenrock Foods', 'farm', 'Kelso', '555-0210'),
  (5, 'Marden Foods', 'bakery', 'Selby', '555-0268'),
  (6, 'Upwell Foods', 'grocer', 'Dunmore', '555-0247'),
  (7, 'Oakham Foods', 'farm', 'Selby', '555-0233'),
  (8, 'Farley Foods', 'hotel', 'Corwen', '555-0268'),
  (9, 'Wexcombe Foods', 'hotel', 'Dunmore', '555-0210'),
  (10, 'Kelso Foods', 'farm', 'Lydney', '555-0247');

CREATE TABLE gifts (
  gift_id INTEGER PRIMARY KEY,
  donor_id INTEGER REFERENCES donors(donor_id),
  kitchen_id INTEGER REFERENCES kitchens(kitchen_id),
  foodstuff TEXT,
  kilos INTEGER,
  received DATE
);
INSERT INTO gifts VALUES
  (1, 4, 2, 'apples', 28, '2024-09-12'),
  (2, 4, 4, 'bread', 338, '2024-09-28'),
  (3, 4, 8, 'rice', 332, '2024-09-12'),
  (4, 7, 3, 'lentils', 399, '2021-10-21'),
  (5, 7, 6, 'apples', 176, '2024-05-15'),
  (6, 1, 9, 'bread', 122, '2022-03-20'),
  (7, 2, 6, 'rice', 135, '2023-12-09'),
  (8, 3, 8, 'rice', 264, '2024-12-10'),
  (9, 9, 6, 'carrots', 353, '2024-11-22'),
  (10, 5, 7, 'rice', 321, '2023-01-10'),
  (11, 3, 1, 'rice', 349, '2024-10-18'),
  (12, 7, 4, 'rice', 103, '2024-04-05'),
  (13, 9, 2, 'bread', 67, '2024-02-21'),
  (14, 9, 9, 'lentils', 355, '2023-05-28'),
  (15, 7, 3, 'carrots', 360, '2022-12-20'),
  (16, 2, 9, 'rice', 313, '2021-02-05'),
  (17, 7, 3, 'apples', 206, '2023-10-14'),
  (18, 1, 3, 'carrots', 158, '2023-03-23'),
  (19, 7, 5, 'bread', 81, '2022-05-07');

CREATE TABLE volunteers (
  volunteer_id INTEGER PRIMARY KEY,
  kitchen_id INTEGER REFERENCES kitchens(kitchen_id),
  name TEXT,
  duty TEXT,
  age INTEGER,
  weekly_hours INTEGER
);
INSERT INTO volunteers VALUES
  (1, 9, 'Pavel Lind', 'cook', 32, 28),
  (2, 3, 'Jonas Silva', 'server', 53, 1),
  (3, 7, 'Vera Brandt', 'server', 76, 26),
  (4, 3, 'Jonas Moreau', 'driver', 30, 26),
  (5, 7, 'Jonas Haddad', 'server', 21, 10),
  (6, 2, 'Rosa Eklund', 'cleaner', 76, 22),
  (7, 3, 'Farid Walsh', 'cook', 75, 15),
  (8, 3, 'Greta Abara', 'driver', 75, 1),
  (9, 3, 'Farid Silva', 'driver', 31, 10),
  (10, 8, 'Nuno Walsh', 'cook', 19, 22),
  (11, 8, 'Pavel Quinn', 'driver', 74, 24),
  (12, 1, 'Zoltan Dunne', 'cleaner', 21, 8),
  (13, 4, 'Farid Rao', 'server', 19, 10),
  (14, 4, 'Sunil Novak', 'cook', 16, 9),
  (15, 2, 'Keiko Quinn', 'driver', 48, 21),
  (16, 7, 'Lars Gruber', 'cleaner', 69, 12),
  (17, 4, 'Vera Novak', 'driver', 22, 14),
  (18, 5, 'Sunil Young', 'server', 28, 19),
  (19, 4, 'Elif Jansen', 'cleaner', 46, 7);
