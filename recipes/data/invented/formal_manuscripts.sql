CREATE TABLE scriptorium (
  scr_id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT,
  founded INTEGER,
  religious_order TEXT
);
INSERT INTO scriptorium VALUES
  (1, 'Corwen Abbey', 'Poland', 777, 'Benedictine'),
  (2, 'Pippin Abbey', 'Chile', 1049, 'Carthusian'),
  (3, 'Falcon Abbey', 'Norway', 885, 'Carthusian'),
  (4, 'Marble Abbey', 'Portugal', 728, 'Benedictine'),
  (5, 'Juniper Abbey', 'Kenya', 742, 'Cistercian'),
  (6, 'Willow Abbey', 'Kenya', 950, 'Benedictine'),
  (7, 'Hazel Abbey', 'Poland', 946, 'Benedictine'),
  (8, 'Ember Abbey', 'Chile', 995, 'Cistercian'),
  (9, 'Onyx Abbey', 'Norway', 1147, 'Carthusian'),
  (10, 'Harbour Abbey', 'Portugal', 679, 'Cistercian');

CREATE TABLE scribe (
  scribe_id INTEGER PRIMARY KEY,
  name TEXT,
  birthplace TEXT,
  birth_year INTEGER,
  scr_id INTEGER REFERENCES scriptorium(scr_id)
);
INSERT INTO scribe VALUES
  (1, 'Jonas', 'Farley', 1177, 4),
  (2, 'Keiko', 'Glenrock', 1192, 2),
  (3, 'Wim', 'Farley', 1277, 6),
  (4, 'Elif', 'Thornby', 1163, 6),
  (5, 'Hamid', 'Lydney', 1225, 6),
  (6, 'Rosa', 'Glenrock', 1228, 7),
  (7, 'Mira', 'Harlow', 1280, 1),
  (8, 'Nuno', 'Lydney', 1268, 6),
  (9, 'Tova', 'Thornby', 1150, 5),
  (10, 'Pavel', 'Lydney', 1160, 4),
  (11, 'Carys', 'Farley', 1197, 1);

CREATE TABLE codex (
  codex_id INTEGER PRIMARY KEY,
  title TEXT,
  lang TEXT,
  pages INTEGER,
  material TEXT,
  state TEXT,
  valuation INTEGER,
  scribe_id INTEGER REFERENCES scribe(scribe_id)
);
INSERT INTO codex VALUES
  (1, 'Amber Psalter', 'Occitan', 455, 'paper', 'worn', 699594, 1),
  (2, 'Selby Psalter', 'Greek', 141, 'paper', 'good', 390427, 3),
  (3, 'Brindle Psalter', 'Latin', 402, 'paper', 'good', 145638, 6),
  (4, 'Kelso Psalter', 'Occitan', 562, 'paper', 'worn', 98253, 3),
  (5, 'Glenrock Psalter', 'Latin', 423, 'vellum', 'fragile', 784119, 10),
  (6, 'Elmstead Psalter', 'Latin', 253, 'vellum', 'worn', 603296, 10),
  (7, 'Harlow Psalter', 'Latin', 257, 'papyrus', 'worn', 591020, 6),
  (8, 'Dunmore Psalter', 'Greek', 427, 'papyrus', 'worn', 183077, 3),
  (9, 'Ashby Psalter', 'Occitan', 416, 'paper', 'good', 811145, 5),
  (10, 'Upwell Psalter', 'Latin', 79, 'vellum', 'worn', 668570, 4),
  (11, 'Penrith Psalter', 'Greek', 134, 'paper', 'good', 715757, 9),
  (12, 'Oakham Psalter', 'Occitan', 299, 'paper', 'worn', 874106, 9),
  (13, 'Marden Psalter', 'Latin', 447, 'vellum', 'fragile', 169585, 10),
  (14, 'Wexcombe Psalter', 'Latin', 46, 'papyrus', 'good', 115499, 1),
  (15, 'Ivybridge Psalter', 'Greek', 611, 'papyrus', 'fragile', 117178, 9),
  (16, 'Thornby Psalter', 'Occitan', 158, 'papyrus', 'fragile', 301145, 10),
  (17, 'Lydney Psalter', 'Occitan', 582, 'vellum', 'worn', 549270, 3),
  (18, 'Redcliff Psalter', 'Occitan', 231, 'vellum', 'worn', 96946, 2);
