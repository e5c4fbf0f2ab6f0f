CREATE TABLE scriptorium (
  scr_id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT,
  founded INTEGER,
  religious_order TEXT
);
INSERT INTO scriptorium VALUES
  (1, 'Pippin Abbey', 'Poland', 777, 'Cistercian'),
  (2, 'Falcon Abbey', 'Chile', 1049, 'Carthusian'),
  (3, 'Marble Abbey', 'Norway', 885, 'Carthusian'),
  (4, 'Juniper Abbey', 'Portugal', 728, 'Cistercian'),
  (5, 'Willow Abbey', 'Kenya', 742, 'Benedictine'),
  (6, 'Hazel Abbey', 'Kenya', 950, 'Cistercian'),
  (7, 'Ember Abbey', 'Poland', 946, 'Cistercian'),
  (8, 'Onyx Abbey', 'Chile', 995, 'Benedictine'),
  (9, 'Harbour Abbey', 'Norway', 1147, 'Carthusian'),
  (10, 'Saffron Abbey', 'Portugal', 679, 'Benedictine');

CREATE TABLE scribe (
  scribe_id INTEGER PRIMARY KEY,
  name TEXT,
  birthplace TEXT,
  birth_year INTEGER,
  scr_id INTEGER REFERENCES scriptorium(scr_id)
);
INSERT INTO scribe VALUES
  (1, 'Jonas', 'Dunmore', 1192, 2),
  (2, 'Keiko', 'Glenrock', 1277, 6),
  (3, 'Wim', 'Glenrock', 1163, 6),
  (4, 'Elif', 'Glenrock', 1225, 6),
  (5, 'Hamid', 'Glenrock', 1228, 7),
  (6, 'Rosa', 'Farley', 1280, 1),
  (7, 'Mira', 'Harlow', 1268, 6),
  (8, 'Nuno', 'Farley', 1150, 5),
  (9, 'Tova', 'Farley', 1160, 4),
  (10, 'Pavel', 'Elmstead', 1197, 1),
  (11, 'Carys', 'Elmstead', 1213, 9);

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
  (1, 'Amber Psalter', 'Latin', 291, 'papyrus', 'worn', 531789, 2),
  (2, 'Selby Psalter', 'Latin', 513, 'vellum', 'worn', 483463, 5),
  (3, 'Brindle Psalter', 'Occitan', 171, 'papyrus', 'fragile', 724357, 9),
  (4, 'Kelso Psalter', 'Greek', 543, 'paper', 'good', 415316, 2),
  (5, 'Glenrock Psalter', 'Occitan', 455, 'papyrus', 'worn', 699594, 1),
  (6, 'Corwen Psalter', 'Greek', 141, 'vellum', 'worn', 390427, 3),
  (7, 'Dunmore Psalter', 'Greek', 402, 'paper', 'worn', 145638, 6),
  (8, 'Oakham Psalter', 'Occitan', 562, 'vellum', 'good', 98253, 3),
  (9, 'Ashby Psalter', 'Occitan', 423, 'papyrus', 'fragile', 784119, 10),
  (10, 'Norwick Psalter', 'Greek', 253, 'vellum', 'fragile', 603296, 10),
  (11, 'Marden Psalter', 'Latin', 257, 'papyrus', 'worn', 591020, 6),
  (12, 'Lydney Psalter', 'Latin', 427, 'vellum', 'good', 183077, 3),
  (13, 'Farley Psalter', 'Occitan', 416, 'papyrus', 'good', 811145, 5),
  (14, 'Redcliff Psalter', 'Greek', 79, 'paper', 'fragile', 668570, 4),
  (15, 'Ivybridge Psalter', 'Occitan', 134, 'paper', 'good', 715757, 9),
  (16, 'Elmstead Psalter', 'Greek', 299, 'vellum', 'good', 874106, 9),
  (17, 'Harlow Psalter', 'Occitan', 447, 'paper', 'good', 169585, 10),
  (18, 'Penrith Psalter', 'Occitan', 46, 'vellum', 'fragile', 115499, 1);
