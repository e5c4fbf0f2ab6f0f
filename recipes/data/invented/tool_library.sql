CREATE TABLE category (
  cat_id INTEGER PRIMARY KEY,
  label TEXT,
  parent_cat INTEGER,
  FOREIGN KEY (parent_cat) REFERENCES category (cat_id)
);
INSERT INTO category VALUES
  (1, 'Painting', 3),
  (2, 'Garden', 2),
  (3, 'Power', 3),
  (4, 'Plumbing', 3),
  (5, 'Ladders', 4);

CREATE TABLE tool (
  tool_id INTEGER PRIMARY KEY,
  tool_name TEXT,
  cat_id INTEGER,
  deposit INTEGER,
  weight REAL,
  donated_by INTEGER,
  FOREIGN KEY (cat_id) REFERENCES category (cat_id),
  FOREIGN KEY (donated_by) REFERENCES neighbour (neighbour_id)
);
INSERT INTO tool VALUES
  (1, 'Sander', 1, 14, 1.5, 2),
  (2, 'Hammer Drill', 4, 97, 14.4, 2),
  (3, 'Pillar Drill', 3, 59, 24.7, 5),
  (4, 'Pipe Cutter', 4, 59, 13.8, 1),
  (5, 'Hedge Trimmer', 4, 39, 21.1, 2);

CREATE TABLE neighbour (
  neighbour_id INTEGER PRIMARY KEY,
  full_name TEXT,
  street TEXT,
  member_since INTEGER
);
INSERT INTO neighbour VALUES
  (1, 'Quinn Aldren', 'Alder Row', 2013),
  (2, 'Noor Jarrow', 'Zephyr Row', 2020),
  (3, 'Cleo Oster', 'Lantern Row', 2012),
  (4, 'Cleo Varga', 'Meadow Row', 2016),
  (5, 'Lars Corvale', 'Quill Row', 2012),
  (6, 'Priya Marrin', 'Nimbus Row', 2013);

CREATE TABLE checkout (
  checkout_id INTEGER PRIMARY KEY,
  tool_id INTEGER,
  borrowed_by INTEGER,
  out_on DATE,
  back_on DATE,
  days_late INTEGER,
  FOREIGN KEY (tool_id) REFERENCES tool (tool_id),
  FOREIGN KEY (borrowed_by) REFERENCES neighbour (neighbour_id)
);
INSERT INTO checkout VALUES
  (1, 3, 3, '2021-03-09', '2020-03-08', 6),
  (2, 2, 5, '2022-05-21', '2023-08-22', 1),
  (3, 1, 4, '2019-01-05', '2019-01-15', 11),
  (4, 2, 1, '2025-05-01', '2019-08-13', 0),
  (5, 2, 4, '2023-02-06', NULL, 14),
  (6, 4, 2, '2019-12-18', '2024-09-10', 7);
