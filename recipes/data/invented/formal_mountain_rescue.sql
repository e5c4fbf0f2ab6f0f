CREATE TABLE team (
  team_no INTEGER PRIMARY KEY,
  team_nm TEXT,
  base TEXT,
  n_vehicles INTEGER,
  est_yr INTEGER
);
INSERT INTO team VALUES
  (1, 'Ember Rescue', 'Thornby', 7, 1956),
  (2, 'Elmstead Rescue', 'Penrith', 6, 1983),
  (3, 'Ivybridge Rescue', 'Kelso', 5, 1945),
  (4, 'Wexcombe Rescue', 'Redcliff', 4, 1971),
  (5, 'Lydney Rescue', 'Redcliff', 2, 2001),
  (6, 'Brindle Rescue', 'Thornby', 3, 1981),
  (7, 'Upwell Rescue', 'Kelso', 1, 2003),
  (8, 'Farley Rescue', 'Kelso', 3, 1942);

CREATE TABLE rescuer (
  res_no INTEGER PRIMARY KEY,
  team_no INTEGER REFERENCES team(team_no),
  res_nm TEXT,
  role TEXT,
  age INTEGER,
  yrs_served INTEGER
);
INSERT INTO rescuer VALUES
  (1, 7, 'Mira Kovac', 'leader', 21, 27),
  (2, 5, 'Elif Abara', 'leader', 48, 4),
  (3, 5, 'Tova Moreau', 'winchman', 56, 22),
  (4, 1, 'Bram Lind', 'winchman', 51, 13),
  (5, 7, 'Keiko Fofana', 'winchman', 32, 15),
  (6, 4, 'Yara Lind', 'leader', 33, 29),
  (7, 7, 'Yara Okafor', 'leader', 30, 21),
  (8, 1, 'Zoltan Varga', 'navigator', 24, 31),
  (9, 4, 'Rosa Abara', 'leader', 49, 1),
  (10, 1, 'Keiko Novak', 'winchman', 46, 29),
  (11, 5, 'Bram Rao', 'winchman', 48, 36),
  (12, 1, 'Ada Gruber', 'medic', 53, 32),
  (13, 6, 'Greta Young', 'leader', 26, 17),
  (14, 3, 'Zoltan Jansen', 'leader', 36, 5),
  (15, 2, 'Hamid Quinn', 'medic', 54, 35),
  (16, 5, 'Sunil Haddad', 'winchman', 40, 24),
  (17, 5, 'Ada Silva', 'leader', 59, 14),
  (18, 1, 'Greta Silva', 'leader', 44, 31),
  (19, 5, 'Pavel Gruber', 'leader', 64, 7),
  (20, 3, 'Rosa Walsh', 'winchman', 40, 28);

CREATE TABLE callout (
  call_no INTEGER PRIMARY KEY,
  team_no INTEGER REFERENCES team(team_no),
  loc TEXT,
  reason TEXT,
  call_dt DATE,
  hrs INTEGER,
  n_casualties INTEGER,
  weather TEXT
);
INSERT INTO callout VALUES
  (1, 4, 'Selby Crag', 'exhaustion', '2024-02-14', 21, 5, 'fog'),
  (2, 3, 'Elmstead Crag', 'lost', '2024-07-27', 1, 4, 'fog'),
  (3, 7, 'Oakham Crag', 'lost', '2021-11-04', 9, 4, 'snow'),
  (4, 6, 'Brindle Crag', 'exhaustion', '2021-03-05', 17, 5, 'clear'),
  (5, 4, 'Penrith Crag', 'exhaustion', '2024-07-02', 2, 3, 'snow'),
  (6, 2, 'Lydney Crag', 'lost', '2022-04-24', 6, 5, 'fog'),
  (7, 2, 'Marden Crag', 'exhaustion', '2021-03-02', 6, 2, 'clear'),
  (8, 3, 'Upwell Crag', 'exhaustion', '2021-06-12', 10, 2, 'fog'),
  (9, 6, 'Norwick Crag', 'avalanche', '2023-06-28', 22, 5, 'fog'),
  (10, 7, 'Wexcombe Crag', 'avalanche', '2021-12-13', 18, 4, 'fog'),
  (11, 2, 'Glenrock Crag', 'exhaustion', '2023-12-14', 7, 6, 'snow'),
  (12, 1, 'Kelso Crag', 'fall', '2022-07-25', 25, 2, 'snow'),
  (13, 2, 'Redcliff Crag', 'fall', '2023-08-12', 15, 0, 'fog'),
  (14, 2, 'Corwen Crag', 'fall', '2023-02-15', 14, 4, 'snow'),
  (15, 1, 'Thornby Crag', 'exhaustion', '2021-03-16', 30, 4, 'fog'),
  (16, 4, 'Farley Crag', 'avalanche', '2022-02-28', 28, 6, 'snow'),
  (17, 5, 'Ivybridge Crag', 'exhaustion', '2022-11-20', 6, 3, 'fog'),
  (18, 5, 'Dunmore Crag', 'exhaustion', '2021-03-05', 16, 4, 'clear'),
  (19, 4, 'Harlow Crag', 'exhaustion', '2021-05-14', 26, 1, 'fog');
