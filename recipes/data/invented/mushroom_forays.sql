CREATE TABLE fungus (
  fungus_id INTEGER PRIMARY KEY,
  common_name TEXT,
  genus TEXT,
  edibility TEXT,
  cap_cm INTEGER
);
INSERT INTO fungus VALUES
  (1, 'Puffball', 'Coprinus', 'edible', 24),
  (2, 'Ink Cap', 'Coprinus', 'unknown', 22),
  (3, 'Death Cap', 'Amanita', 'poisonous', 15),
  (4, 'Chanterelle', 'Morchella', 'unknown', 25),
  (5, 'Morel', 'Amanita', 'poisonous', 3);

CREATE TABLE woodland (
  wood_id INTEGER PRIMARY KEY,
  wood_name TEXT,
  main_tree TEXT,
  acres INTEGER
);
INSERT INTO woodland VALUES
  (1, 'Nimbus Copse', 'pine', 272),
  (2, 'Thistle Copse', 'beech', 231),
  (3, 'Harbor Copse', 'birch', 157),
  (4, 'Lantern Copse', 'birch', 604),
  (5, 'Meadow Copse', 'birch', 94),
  (6, 'Indigo Copse', 'pine', 546);

CREATE TABLE foray (
  foray_id INTEGER PRIMARY KEY,
  wood_id INTEGER,
  leader TEXT,
  foray_date TEXT,
  attendees INTEGER,
  FOREIGN KEY (wood_id) REFERENCES woodland (wood_id)
);
INSERT INTO foray VALUES
  (1, 1, 'Cleo Aldren', '2020-01-21', 25),
  (2, 3, 'Priya Wexler', '2025-09-21', 12),
  (3, 3, 'Quinn Selwin', '2020-11-23', 15),
  (4, 5, 'Greta Jarrow', '2024-10-03', 40),
  (5, 2, 'Sami Jarrow', '2023-05-19', 11),
  (6, 2, 'Wim Selwin', '2024-09-22', 22),
  (7, 5, 'Tessa Jarrow', '2023-12-11', 16),
  (8, 4, 'Greta Aldren', '2020-09-08', 35);

CREATE TABLE record (
  foray_id INTEGER,
  fungus_id INTEGER,
  specimens INTEGER,
  confirmed TEXT,
  FOREIGN KEY (foray_id) REFERENCES foray (foray_id),
  FOREIGN KEY (fungus_id) REFERENCES fungus (fungus_id)
);
INSERT INTO record VALUES
  (6, 1, 50, 'Y'),
  (6, 1, 36, 'N'),
  (1, 4, 18, 'Y'),
  (2, 1, 9, 'Y'),
  (2, 2, 23, 'N'),
  (5, 2, 41, 'N');
