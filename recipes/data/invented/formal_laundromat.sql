CREATE TABLE shop (
  s_id INTEGER PRIMARY KEY,
  s_name TEXT,
  street TEXT,
  suburb TEXT,
  open_hour INTEGER,
  close_hour INTEGER
);
INSERT INTO shop VALUES
  (1, 'Pippin Suds', 'Harlow Lane', 'Brindle', 9, 23),
  (2, 'Clover Suds', 'Norwick Lane', 'Brindle', 7, 23),
  (3, 'Amber Suds', 'Dunmore Lane', 'Ashby', 9, 19),
  (4, 'Nimbus Suds', 'Upwell Lane', 'Upwell', 9, 18),
  (5, 'Indigo Suds', 'Farley Lane', 'Ashby', 8, 19),
  (6, 'Juniper Suds', 'Penrith Lane', 'Ivybridge', 8, 18),
  (7, 'Sorrel Suds', 'Marden Lane', 'Brindle', 6, 22),
  (8, 'Zephyr Suds', 'Kelso Lane', 'Ivybridge', 9, 19),
  (9, 'Harbour Suds', 'Lydney Lane', 'Ivybridge', 9, 20),
  (10, 'Saffron Suds', 'Selby Lane', 'Ashby', 7, 23),
  (11, 'Falcon Suds', 'Wexcombe Lane', 'Upwell', 6, 19);

CREATE TABLE appliance (
  m_id INTEGER PRIMARY KEY,
  s_id INTEGER REFERENCES shop(s_id),
  kind TEXT,
  make TEXT,
  load_kg INTEGER,
  noise_db INTEGER,
  installed INTEGER
);
INSERT INTO appliance VALUES
  (1, 5, 'press', 'Torrent', 17, 47, 2013),
  (2, 3, 'washer', 'Torrent', 14, 74, 2022),
  (3, 8, 'press', 'Lavo', 19, 77, 2024),
  (4, 5, 'dryer', 'Spinex', 16, 56, 2016),
  (5, 6, 'washer', 'Spinex', 9, 46, 2014),
  (6, 4, 'press', 'Spinex', 14, 49, 2018),
  (7, 8, 'dryer', 'Spinex', 12, 47, 2020),
  (8, 10, 'press', 'Torrent', 14, 70, 2017),
  (9, 2, 'washer', 'Spinex', 12, 57, 2021),
  (10, 5, 'dryer', 'Spinex', 7, 64, 2014),
  (11, 5, 'dryer', 'Torrent', 10, 69, 2017);

CREATE TABLE cycle (
  c_id INTEGER PRIMARY KEY,
  m_id INTEGER REFERENCES appliance(m_id),
  programme TEXT,
  temp INTEGER,
  mins INTEGER,
  litres INTEGER,
  paid INTEGER,
  run_date DATE
);
INSERT INTO cycle VALUES
  (1, 3, 'quick', 36, 73, 120, 8, '2022-01-09'),
  (2, 6, 'quick', 28, 58, 72, 12, '2023-10-13'),
  (3, 10, 'cotton', 81, 48, 74, 7, '2024-04-22'),
  (4, 9, 'wool', 33, 122, 61, 6, '2024-11-24'),
  (5, 6, 'delicate', 69, 108, 64, 5, '2023-09-14'),
  (6, 3, 'delicate', 63, 65, 10, 13, '2023-03-12'),
  (7, 3, 'wool', 49, 48, 103, 9, '2024-09-13'),
  (8, 9, 'cotton', 77, 19, 74, 4, '2022-10-22'),
  (9, 9, 'delicate', 58, 111, 69, 9, '2023-01-10'),
  (10, 9, 'delicate', 86, 46, 6, 7, '2023-02-15'),
  (11, 3, 'cotton', 70, 71, 59, 3, '2024-08-21'),
  (12, 10, 'quick', 31, 33, 92, 7, '2022-11-28'),
  (13, 8, 'wool', 37, 21, 117, 5, '2024-07-01'),
  (14, 8, 'cotton', 82, 102, 67, 13, '2024-12-23'),
  (15, 5, 'wool', 29, 81, 87, 10, '2022-03-02'),
  (16, 1, 'quick', 59, 134, 78, 8, '2024-05-22'),
  (17, 9, 'delicate', 52, 109, 54, 2, '2024-12-09');
