CREATE TABLE island (
  island_id INTEGER PRIMARY KEY,
  name TEXT,
  population INTEGER,
  area INTEGER,
  council TEXT
);
INSERT INTO island VALUES
  (1, 'Kelso Isle', 3737, 19, 'Lydney'),
  (2, 'Pippin Isle', 5056, 91, 'Kelso'),
  (3, 'Meadow Isle', 831, 111, 'Harlow'),
  (4, 'Bramble Isle', 1098, 30, 'Harlow'),
  (5, 'Amber Isle', 2696, 46, 'Kelso'),
  (6, 'Harbour Isle', 3423, 51, 'Selby'),
  (7, 'Clover Isle', 3862, 9, 'Lydney'),
  (8, 'Sorrel Isle', 657, 18, 'Kelso'),
  (9, 'Hazel Isle', 4641, 81, 'Penrith'),
  (10, 'Falcon Isle', 3877, 2, 'Penrith'),
  (11, 'Willow Isle', 3821, 102, 'Penrith');

CREATE TABLE clinic (
  clinic_id INTEGER PRIMARY KEY,
  island_id INTEGER REFERENCES island(island_id),
  name TEXT,
  beds INTEGER,
  head_nurse TEXT
);
INSERT INTO clinic VALUES
  (1, 4, 'Amber Surgery', 6, 'Odile Quinn'),
  (2, 3, 'Comet Surgery', 17, 'Ada Eklund'),
  (3, 6, 'Sorrel Surgery', 11, 'Ines Petrov'),
  (4, 2, 'Nimbus Surgery', 17, 'Rosa Moreau'),
  (5, 2, 'Zephyr Surgery', 6, 'Pavel Okafor'),
  (6, 8, 'Marble Surgery', 8, 'Hamid Walsh'),
  (7, 3, 'Thistle Surgery', 7, 'Yara Lind'),
  (8, 6, 'Onyx Surgery', 13, 'Keiko Fofana'),
  (9, 5, 'Indigo Surgery', 6, 'Yara Ito');

CREATE TABLE pilot (
  pilot_id INTEGER PRIMARY KEY,
  name TEXT,
  licence TEXT,
  age INTEGER,
  sea_hours INTEGER
);
INSERT INTO pilot VALUES
  (1, 'Jonas Brandt', 'offshore', 32, 1173),
  (2, 'Pavel Petrov', 'offshore', 38, 5420),
  (3, 'Odile Haddad', 'coastal', 28, 9938),
  (4, 'Odile Dunne', 'coastal', 53, 13950),
  (5, 'Nuno Rao', 'coastal', 33, 12512),
  (6, 'Dmitri Eklund', 'offshore', 53, 1031),
  (7, 'Carys Fofana', 'coastal', 51, 5098),
  (8, 'Greta Silva', 'coastal', 53, 7019),
  (9, 'Carys Petrov', 'offshore', 25, 4857),
  (10, 'Pavel Ueda', 'offshore', 57, 13072),
  (11, 'Mira Gruber', 'coastal', 31, 7428);

CREATE TABLE transfer (
  transfer_id INTEGER PRIMARY KEY,
  clinic_id INTEGER REFERENCES clinic(clinic_id),
  pilot_id INTEGER REFERENCES pilot(pilot_id),
  patient TEXT,
  diagnosis TEXT,
  urgency TEXT,
  minutes INTEGER,
  fuel INTEGER,
  transfer_date DATE
);
INSERT INTO transfer VALUES
  (1, 2, 7, 'Rosa Haddad', 'fracture', 'high', 28, 64, '2021-02-04'),
  (2, 6, 2, 'Umar Okafor', 'labour', 'low', 162, 29, '2022-02-24'),
  (3, 2, 7, 'Mira Fofana', 'burn', 'low', 172, 36, '2024-03-06'),
  (4, 1, 5, 'Yara Quinn', 'labour', 'low', 44, 260, '2021-03-22'),
  (5, 1, 5, 'Jonas Lind', 'labour', 'high', 87, 264, '2021-06-06'),
  (6, 4, 1, 'Farid Quinn', 'stroke', 'low', 106, 111, '2021-06-26'),
  (7, 4, 6, 'Rosa Eklund', 'burn', 'high', 126, 156, '2022-04-11'),
  (8, 2, 5, 'Nuno Moreau', 'fracture', 'high', 33, 286, '2021-05-10'),
  (9, 6, 8, 'Pavel Ito', 'burn', 'medium', 164, 65, '2024-06-17'),
  (10, 5, 5, 'Rosa Novak', 'stroke', 'high', 77, 225, '2023-07-12'),
  (11, 4, 2, 'Carys Walsh', 'burn', 'low', 38, 280, '2024-11-09'),
  (12, 1, 9, 'Hamid Tanaka', 'labour', 'low', 111, 277, '2023-09-11'),
  (13, 3, 3, 'Wim Eklund', 'burn', 'low', 80, 205, '2023-09-06'),
  (14, 3, 10, 'Ines Petrov', 'burn', 'medium', 98, 55, '2021-07-12'),
  (15, 3, 2, 'Umar Tanaka', 'burn', 'high', 52, 242, '2021-08-07'),
  (16, 8, 10, 'Rosa Fofana', 'fracture', 'low', 152, 191, '2024-02-10');
