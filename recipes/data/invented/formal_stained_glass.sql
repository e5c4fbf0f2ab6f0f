CREATE TABLE building (
  building_id INTEGER PRIMARY KEY,
  name TEXT,
  town TEXT,
  denomination TEXT,
  seats INTEGER,
  consecrated INTEGER
);
INSERT INTO building VALUES
  (1, 'Selby Chapel', 'Upwell', 'Baptist', 1053, 1736),
  (2, 'Kelso Chapel', 'Dunmore', 'Lutheran', 1196, 1211),
  (3, 'Dunmore Chapel', 'Elmstead', 'Baptist', 589, 1474),
  (4, 'Harlow Chapel', 'Harlow', 'Lutheran', 486, 1697),
  (5, 'Penrith Chapel', 'Oakham', 'Baptist', 231, 1895),
  (6, 'Lydney Chapel', 'Upwell', 'Catholic', 217, 1667),
  (7, 'Elmstead Chapel', 'Harlow', 'Lutheran', 874, 1926),
  (8, 'Ivybridge Chapel', 'Upwell', 'Lutheran', 1217, 1582),
  (9, 'Marden Chapel', 'Elmstead', 'Baptist', 1043, 1816),
  (10, 'Wexcombe Chapel', 'Dunmore', 'Catholic', 598, 1261),
  (11, 'Thornby Chapel', 'Elmstead', 'Baptist', 770, 1488);

CREATE TABLE glazier (
  glazier_id INTEGER PRIMARY KEY,
  name TEXT,
  nationality TEXT,
  born INTEGER,
  school TEXT
);
INSERT INTO glazier VALUES
  (1, 'Tova Novak', 'Peru', 1881, 'pictorial'),
  (2, 'Tova Okafor', 'Poland', 1806, 'gothic'),
  (3, 'Carys Lind', 'Peru', 1821, 'gothic'),
  (4, 'Ada Moreau', 'Poland', 1894, 'modernist'),
  (5, 'Dmitri Fofana', 'Japan', 1884, 'pictorial'),
  (6, 'Lars Rao', 'Poland', 1936, 'pictorial'),
  (7, 'Sunil Quinn', 'Kenya', 1821, 'gothic'),
  (8, 'Mira Lind', 'Poland', 1908, 'gothic'),
  (9, 'Ada Silva', 'Kenya', 1907, 'gothic'),
  (10, 'Umar Young', 'Kenya', 1901, 'gothic'),
  (11, 'Yara Haddad', 'Ghana', 1787, 'modernist');

CREATE TABLE window (
  window_id INTEGER PRIMARY KEY,
  building_id INTEGER REFERENCES building(building_id),
  glazier_id INTEGER REFERENCES glazier(glazier_id),
  name TEXT,
  scene TEXT,
  aspect TEXT,
  panes INTEGER,
  height INTEGER,
  condition TEXT,
  donor TEXT
);
INSERT INTO window VALUES
  (1, 10, 3, 'Amber Light', 'angels', 'north', 8, 8, 'sound', 'Ada Costa'),
  (2, 5, 5, 'Elmstead Light', 'harvest', 'west', 230, 1, 'sound', 'Rosa Kovac'),
  (3, 1, 3, 'Upwell Light', 'harvest', 'north', 83, 13, 'bowed', 'Sunil Varga'),
  (4, 2, 8, 'Lydney Light', 'flood', 'east', 190, 8, 'bowed', NULL),
  (5, 10, 3, 'Brindle Light', 'harvest', 'south', 305, 2, 'bowed', 'Odile Jansen'),
  (6, 9, 8, 'Penrith Light', 'harvest', 'west', 341, 8, 'cracked', 'Umar Jansen'),
  (7, 1, 8, 'Glenrock Light', 'harvest', 'west', 106, 14, 'bowed', 'Vera Dunne'),
  (8, 3, 5, 'Ivybridge Light', 'flood', 'south', 123, 5, 'cracked', 'Pavel Ito'),
  (9, 1, 9, 'Kelso Light', 'flood', 'north', 122, 5, 'sound', NULL),
  (10, 4, 4, 'Redcliff Light', 'angels', 'east', 227, 1, 'bowed', 'Vera Gruber'),
  (11, 8, 2, 'Norwick Light', 'harvest', 'south', 109, 9, 'cracked', 'Keiko Brandt'),
  (12, 9, 6, 'Thornby Light', 'harvest', 'south', 334, 3, 'sound', 'Farid Moreau'),
  (13, 4, 3, 'Selby Light', 'flood', 'south', 294, 4, 'cracked', 'Wim Tanaka'),
  (14, 2, 6, 'Ashby Light', 'flood', 'south', 271, 7, 'bowed', NULL),
  (15, 8, 4, 'Corwen Light', 'nativity', 'north', 182, 9, 'cracked', 'Bram Varga'),
  (16, 6, 7, 'Dunmore Light', 'flood', 'east', 228, 1, 'bowed', 'Carys Silva'),
  (17, 6, 2, 'Oakham Light', 'nativity', 'west', 44, 13, 'bowed', 'Rosa Jansen'),
  (18, 4, 1, 'Farley Light', 'harvest', 'east', 295, 3, 'cracked', 'Farid Jansen'),
  (19, 6, 8, 'Wexcombe Light', 'nativity', 'west', 204, 14, 'cracked', NULL),
  (20, 9, 9, 'Marden Light', 'angels', 'north', 222, 14, 'cracked', 'Lars Dunne');
