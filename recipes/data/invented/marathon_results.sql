CREATE TABLE finishers (
  bib INTEGER PRIMARY KEY,
  runner TEXT,
  sex TEXT,
  age INTEGER,
  club TEXT,
  nationality TEXT,
  half_split INTEGER,
  finish_minutes INTEGER,
  overall_position INTEGER,
  previous_marathons INTEGER,
  charity TEXT
);
INSERT INTO finishers VALUES
  (1, 'Tessa Marrin', 'M', 37, 'Harriers', 'British', 164, 317, 358, 19, 'Hearts'),
  (2, 'Lars Dunmoor', 'F', 52, NULL, 'Kenyan', 134, 254, 270, 16, 'Oceans'),
  (3, 'Lars Selwin', 'F', 26, 'Pacers', 'Italian', 99, 354, 8, 25, 'Hearts'),
  (4, 'Umar Hollin', 'M', 62, 'Harriers', 'Italian', 62, 264, 416, 18, 'Shelter'),
  (5, 'Otto Galt', 'M', 18, 'Pacers', 'Kenyan', 146, 247, 648, 8, 'Shelter'),
  (6, 'Zeno Elvik', 'M', 73, 'Striders', 'British', 70, 317, 807, 22, 'Oceans');
