CREATE TABLE cooperative (
  coop_id INTEGER PRIMARY KEY,
  coop_name TEXT,
  president TEXT,
  member_count INTEGER,
  province TEXT
);
INSERT INTO cooperative VALUES
  (1, 'Juniper Salters', 'Nuno Abara', 87, 'Corwen'),
  (2, 'Thistle Salters', 'Ines Haddad', 29, 'Ashby'),
  (3, 'Indigo Salters', 'Farid Lind', 98, 'Brindle'),
  (4, 'Pippin Salters', 'Ines Ito', 46, 'Corwen'),
  (5, 'Hazel Salters', 'Farid Kovac', 27, 'Lydney'),
  (6, 'Amber Salters', 'Sunil Jansen', 175, 'Lydney'),
  (7, 'Zephyr Salters', 'Greta Varga', 81, 'Dunmore'),
  (8, 'Marble Salters', 'Hamid Novak', 199, 'Ashby'),
  (9, 'Ember Salters', 'Yara Brandt', 189, 'Lydney');

CREATE TABLE pond (
  pond_id INTEGER PRIMARY KEY,
  coop_id INTEGER REFERENCES cooperative(coop_id),
  pond_name TEXT,
  surface_m2 INTEGER,
  salinity INTEGER,
  lining TEXT
);
INSERT INTO pond VALUES
  (1, 3, 'Hazel Basin', 6202, 243, 'stone'),
  (2, 8, 'Ember Basin', 3921, 216, 'clay'),
  (3, 5, 'Norwick Basin', 1691, 70, 'clay'),
  (4, 4, 'Lydney Basin', 2973, 295, 'stone'),
  (5, 6, 'Dunmore Basin', 5257, 51, 'stone'),
  (6, 6, 'Harlow Basin', 1565, 142, 'plastic'),
  (7, 3, 'Marden Basin', 3259, 45, 'plastic'),
  (8, 3, 'Farley Basin', 3346, 264, 'plastic'),
  (9, 6, 'Kelso Basin', 5048, 293, 'plastic'),
  (10, 7, 'Corwen Basin', 7073, 91, 'clay');

CREATE TABLE harvest (
  harvest_id INTEGER PRIMARY KEY,
  pond_id INTEGER REFERENCES pond(pond_id),
  product TEXT,
  tonnage INTEGER,
  purity INTEGER,
  harvest_year INTEGER,
  raker TEXT
);
INSERT INTO harvest VALUES
  (1, 2, 'coarse', 33, 95, 2017, 'Keiko Ueda'),
  (2, 9, 'fleur', 12, 95, 2023, 'Ines Rao'),
  (3, 4, 'fleur', 13, 92, 2015, 'Lars Novak'),
  (4, 7, 'coarse', 53, 86, 2021, 'Farid Varga'),
  (5, 3, 'coarse', 8, 99, 2023, 'Farid Brandt'),
  (6, 2, 'flakes', 90, 85, 2016, 'Pavel Quinn'),
  (7, 4, 'coarse', 66, 88, 2016, 'Vera Okafor'),
  (8, 1, 'flakes', 79, 97, 2021, 'Jonas Kovac'),
  (9, 9, 'coarse', 47, 91, 2020, 'Tova Varga'),
  (10, 2, 'flakes', 59, 97, 2017, 'Vera Novak'),
  (11, 9, 'fleur', 79, 94, 2023, 'Farid Eklund'),
  (12, 3, 'flakes', 74, 90, 2015, 'Umar Dunne'),
  (13, 6, 'coarse', 56, 95, 2021, 'Farid Young'),
  (14, 7, 'flakes', 1, 85, 2019, 'Hamid Walsh'),
  (15, 1, 'flakes', 45, 92, 2020, 'Nuno Eklund'),
  (16, 6, 'flakes', 30, 94, 2020, 'Bram Ito'),
  (17, 7, 'flakes', 76, 88, 2017, 'Ines Gruber'),
  (18, 1, 'flakes', 41, 87, 2023, 'Rosa Jansen');
