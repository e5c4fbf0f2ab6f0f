CREATE TABLE members (
  mem_id INTEGER PRIMARY KEY,
  mem_name TEXT,
  sex TEXT,
  age INTEGER,
  tier TEXT,
  monthly_dues INTEGER,
  joined TEXT,
  home_gym INTEGER REFERENCES gyms(gym_id)
);
INSERT INTO members VALUES
  (1, 'Cleo Alder', 'F', 39, 'bronze', 82, '2021-06-28', 3),
  (2, 'Zoe Joshi', 'M', 59, 'bronze', 65, '2021-12-22', 3),
  (3, 'Theo Quill', 'F', 33, 'silver', 71, '2021-08-16', 3),
  (4, 'Lars Ueda', 'F', 50, 'silver', 44, '2021-12-08', 2),
  (5, 'Jonas Joshi', 'M', 70, 'silver', 80, '2024-03-07', 3),
  (6, 'Uma Voss', 'F', 25, 'gold', 79, '2021-07-25', 1),
  (7, 'Zoe Quill', 'F', 35, 'gold', 20, '2024-07-13', 2),
  (8, 'Vera Wray', 'F', 75, 'bronze', 50, '2021-06-25', 1);

CREATE TABLE gyms (
  gym_id INTEGER PRIMARY KEY,
  gym_name TEXT,
  city TEXT,
  num_lockers INTEGER,
  has_pool TEXT
);
INSERT INTO gyms VALUES
  (1, 'Foundry', 'Perth', 65, 'Y'),
  (2, 'Riverside', 'Lyon', 180, 'N'),
  (3, 'Uptown', 'Oslo', 129, 'N'),
  (4, 'Parkway', 'Porto', 261, 'N');

CREATE TABLE sessions (
  sess_id INTEGER PRIMARY KEY,
  activity TEXT,
  at_gym INTEGER REFERENCES gyms(gym_id),
  weekday TEXT,
  coach TEXT,
  places INTEGER
);
INSERT INTO sessions VALUES
  (1, 'Yoga', 3, 'Saturday', 'Ravi Kemp', 24),
  (2, 'Spin', 1, 'Wednesday', 'Sana Ueda', 8),
  (3, 'Boxing', 1, 'Saturday', 'Dev Brook', 24),
  (4, 'Spin', 2, 'Wednesday', 'Jonas Ueda', 14),
  (5, 'Spin', 1, 'Wednesday', 'Uma Lindt', 26),
  (6, 'Spin', 1, 'Monday', 'Ines Ibarra', 15),
  (7, 'Spin', 2, 'Wednesday', 'Ines Alder', 9),
  (8, 'Spin', 3, 'Saturday', 'Dev Farrow', 28);

CREATE TABLE checkins (
  member INTEGER REFERENCES members(mem_id),
  session INTEGER REFERENCES sessions(sess_id),
  checkin_date DATE,
  rating INTEGER
);
INSERT INTO checkins VALUES
  (2, 3, '2022-12-07', 2),
  (2, 3, '2024-09-14', 5),
  (7, 7, '2023-06-23', 1),
  (4, 6, '2024-01-11', 2),
  (3, 3, '2022-03-05', 2),
  (2, 3, '2024-06-04', 4),
  (2, 5, '2023-12-05', 3),
  (6, 6, '2024-12-12', 5);
