CREATE TABLE shows (
  id INTEGER PRIMARY KEY,
  title TEXT,
  genre TEXT,
  language TEXT,
  subscribers INTEGER,
  launch_date DATE
);
INSERT INTO shows VALUES
  (1, 'Harbor Hour', 'comedy', 'Hindi', 253160, '2021-02-10'),
  (2, 'Vesper Hour', 'science', 'English', 374864, '2022-07-27'),
  (3, 'Beacon Hour', 'history', 'Hindi', 799290, '2025-07-27'),
  (4, 'Juniper Hour', 'comedy', 'Spanish', 884186, '2020-12-28'),
  (5, 'Zephyr Hour', 'history', 'Spanish', 339010, '2023-03-26'),
  (6, 'Fable Hour', 'history', 'English', 40624, '2021-08-20'),
  (7, 'Quill Hour', 'science', 'Spanish', 304668, '2025-03-24');

CREATE TABLE episodes (
  id INTEGER PRIMARY KEY,
  show_id INTEGER,
  title TEXT,
  length_min INTEGER,
  downloads INTEGER,
  explicit INTEGER,
  air_date TEXT,
  FOREIGN KEY (show_id) REFERENCES shows (id)
);
INSERT INTO episodes VALUES
  (1, 6, 'Maps and Myths', 54, 164842, 0, '2022-06-28'),
  (2, 6, 'The Long Night', 90, 101886, 1, '2025-06-20'),
  (3, 4, 'Finale', 11, 102644, 1, '2023-02-14'),
  (4, 2, 'Salt', 107, 29461, 0, '2025-04-16'),
  (5, 5, 'Pilot', 71, 28025, 0, '2024-05-15'),
  (6, 3, 'Lost Maps', 56, 152730, 1, '2019-08-23');

CREATE TABLE guests (
  id INTEGER PRIMARY KEY,
  name TEXT,
  occupation TEXT,
  age INTEGER
);
INSERT INTO guests VALUES
  (1, 'Sami Oster', 'chef', 71),
  (2, 'Ada Rudd', 'physicist', 73),
  (3, 'Lars Quarrie', 'author', 29),
  (4, 'Priya Pellow', 'chef', 55),
  (5, 'Yara Hollin', 'author', 57),
  (6, 'Kira Aldren', 'chef', 78),
  (7, 'Ines Wexler', 'physicist', 59),
  (8, 'Ada Quarrie', 'physicist', 80);

CREATE TABLE appearances (
  episode_id INTEGER,
  guest_id INTEGER,
  fee INTEGER,
  FOREIGN KEY (episode_id) REFERENCES episodes (id),
  FOREIGN KEY (guest_id) REFERENCES guests (id)
);
INSERT INTO appearances VALUES
  (3, 5, 1283),
  (5, 6, 689),
  (5, 3, 816),
  (1, 3, 97),
  (2, 7, 1254),
  (3, 2, 350),
  (5, 2, 1897),
  (4, 4, 1419);
