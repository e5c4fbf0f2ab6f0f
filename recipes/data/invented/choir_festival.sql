CREATE TABLE choir (
  choir_id INTEGER PRIMARY KEY,
  choir_name TEXT,
  hometown TEXT,
  number_of_members INTEGER,
  average_age REAL,
  conductor TEXT
);
INSERT INTO choir VALUES
  (1, 'Fable Voices', 'Denver', 72, 64.2, 'Zeno Kestrin'),
  (2, 'Cobalt Voices', 'Graz', 93, 15.5, 'Otto Varga'),
  (3, 'Lantern Voices', 'Bergen', 81, 65.8, 'Cleo Rudd'),
  (4, 'Harbor Voices', 'Osaka', 21, 29.5, 'Priya Norvik'),
  (5, 'Beacon Voices', 'Osaka', 96, 32.1, 'Kira Hollin'),
  (6, 'Zephyr Voices', 'Bergen', 14, 52.6, 'Dario Marrin'),
  (7, 'Juniper Voices', 'Denver', 19, 30.3, 'Noor Brisk');

CREATE TABLE piece (
  piece_id INTEGER PRIMARY KEY,
  title TEXT,
  composer TEXT,
  language TEXT,
  duration INTEGER
);
INSERT INTO piece VALUES
  (1, 'Night Hymn', 'Edith Selwin', 'German', 8),
  (2, 'Gloria Nova', 'Edith Tarn', 'Welsh', 9),
  (3, 'Song of Ash', 'Tessa Marrin', 'Latin', 11),
  (4, 'The Lark', 'Greta Galt', 'German', 17),
  (5, 'River Song', 'Greta Oster', 'Welsh', 2);

CREATE TABLE performance (
  choir INTEGER,
  piece INTEGER,
  day TEXT,
  marks INTEGER,
  FOREIGN KEY (choir) REFERENCES choir (choir_id),
  FOREIGN KEY (piece) REFERENCES piece (piece_id)
);
INSERT INTO performance VALUES
  (4, 3, 'Sunday', 56),
  (6, 2, 'Saturday', 95),
  (5, 3, 'Friday', 59),
  (1, 2, 'Sunday', 61),
  (2, 3, 'Sunday', 94),
  (4, 2, 'Friday', 85);
