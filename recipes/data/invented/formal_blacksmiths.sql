CREATE TABLE smith (
  smith_id INTEGER PRIMARY KEY,
  name TEXT,
  forge_town TEXT,
  age INTEGER,
  speciality TEXT,
  guild_rank TEXT
);
INSERT INTO smith VALUES
  (1, 'Lars Gruber', 'Norwick', 35, 'gates', 'fellow'),
  (2, 'Ines Jansen', 'Glenrock', 42, 'gates', 'warden'),
  (3, 'Ines Haddad', 'Glenrock', 75, 'tools', 'apprentice'),
  (4, 'Rosa Moreau', 'Ivybridge', 69, 'gates', 'fellow'),
  (5, 'Farid Okafor', 'Norwick', 38, 'blades', 'warden'),
  (6, 'Ada Costa', 'Norwick', 57, 'tools', 'warden'),
  (7, 'Sunil Fofana', 'Harlow', 32, 'tools', 'apprentice'),
  (8, 'Hamid Silva', 'Glenrock', 42, 'gates', 'warden'),
  (9, 'Jonas Tanaka', 'Brindle', 29, 'tools', 'apprentice'),
  (10, 'Zoltan Tanaka', 'Glenrock', 55, 'tools', 'fellow');

CREATE TABLE commission (
  commission_id INTEGER PRIMARY KEY,
  smith_id INTEGER REFERENCES smith(smith_id),
  buyer TEXT,
  article TEXT,
  metal TEXT,
  weight INTEGER,
  quote INTEGER,
  deadline DATE,
  status TEXT
);
INSERT INTO commission VALUES
  (1, 5, 'Umar Fofana', 'railing', 'steel', 117, 3401, '2021-04-12', 'finished'),
  (2, 4, 'Elif Lind', 'sword', 'steel', 73, 4861, '2021-03-02', 'finished'),
  (3, 7, 'Vera Lind', 'weathervane', 'bronze', 58, 2669, '2024-06-06', 'waiting'),
  (4, 4, 'Umar Novak', 'axe', 'steel', 134, 4762, '2024-06-09', 'waiting'),
  (5, 7, 'Keiko Petrov', 'weathervane', 'steel', 21, 1543, '2023-10-17', 'cancelled'),
  (6, 7, 'Wim Ueda', 'weathervane', 'bronze', 92, 4500, '2022-05-17', 'finished'),
  (7, 4, 'Dmitri Kovac', 'weathervane', 'iron', 27, 1226, '2023-12-25', 'cancelled'),
  (8, 1, 'Ines Young', 'hinge', 'bronze', 42, 180, '2023-11-17', 'waiting'),
  (9, 3, 'Carys Walsh', 'hinge', 'steel', 94, 1520, '2024-06-14', 'finished'),
  (10, 9, 'Lars Rao', 'weathervane', 'bronze', 105, 2868, '2023-07-19', 'finished'),
  (11, 8, 'Hamid Moreau', 'weathervane', 'steel', 132, 821, '2021-10-07', 'cancelled'),
  (12, 9, 'Mira Jansen', 'railing', 'steel', 38, 52, '2024-09-16', 'finished'),
  (13, 5, 'Hamid Haddad', 'hinge', 'bronze', 109, 4867, '2024-05-04', 'waiting'),
  (14, 3, 'Ada Dunne', 'weathervane', 'iron', 55, 5089, '2024-04-11', 'waiting'),
  (15, 2, 'Bram Quinn', 'sword', 'iron', 93, 5726, '2021-10-23', 'cancelled'),
  (16, 5, 'Jonas Fofana', 'axe', 'bronze', 25, 4184, '2022-04-14', 'waiting'),
  (17, 5, 'Rosa Petrov', 'axe', 'iron', 52, 1509, '2023-03-05', 'cancelled'),
  (18, 2, 'Carys Okafor', 'sword', 'bronze', 96, 1284, '2023-03-17', 'finished');
