CREATE TABLE pupil (
  ID INTEGER PRIMARY KEY,
  name TEXT,
  year_group INTEGER,
  school TEXT
);
INSERT INTO pupil VALUES
  (1, 'Greta Jarrow', 4, 'Cobalt School'),
  (2, 'Wim Hollin', 9, 'Saffron School'),
  (3, 'Otto Galt', 4, 'Vesper School'),
  (4, 'Quinn Dunmoor', 8, 'Ripple School'),
  (5, 'Sami Marrin', 9, 'Alder School'),
  (6, 'Otto Ivers', 8, 'Lantern School'),
  (7, 'Kira Selwin', 6, 'Pebble School');

CREATE TABLE word (
  ID INTEGER PRIMARY KEY,
  spelling TEXT,
  origin TEXT,
  letters INTEGER
);
INSERT INTO word VALUES
  (1, 'fuchsia', 'French', 13),
  (2, 'rhythm', 'Greek', 8),
  (3, 'liaison', 'Italian', 6),
  (4, 'gnocchi', 'French', 6),
  (5, 'zeitgeist', 'Greek', 13);

CREATE TABLE attempt (
  pupil_id INTEGER,
  word_id INTEGER,
  round INTEGER,
  correct INTEGER,
  FOREIGN KEY (pupil_id) REFERENCES pupil (ID),
  FOREIGN KEY (word_id) REFERENCES word (ID)
);
INSERT INTO attempt VALUES
  (3, 2, 1, 0),
  (1, 2, 1, 1),
  (5, 1, 3, 0),
  (5, 3, 5, 0),
  (4, 3, 4, 0),
  (3, 4, 7, 0),
  (3, 2, 5, 1),
  (2, 2, 6, 0);

CREATE TABLE buddy (
  pupil_id INTEGER,
  buddy_id INTEGER,
  FOREIGN KEY (pupil_id) REFERENCES pupil (ID),
  FOREIGN KEY (buddy_id) REFERENCES pupil (ID)
);
INSERT INTO buddy VALUES
  (5, 6),
  (6, 2),
  (1, 2),
  (3, 1),
  (4, 3),
  (4, 1),
  (1, 6),
  (4, 4);
