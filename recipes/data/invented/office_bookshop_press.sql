CREATE TABLE writers (
  writer_id INTEGER PRIMARY KEY,
  pen_name TEXT,
  nationality TEXT,
  born INTEGER
);
INSERT INTO writers VALUES
  (1, 'Cleo Thorne', 'Japan', 1943),
  (2, 'Bram Thorne', 'Japan', 1988),
  (3, 'Ines Ueda', 'Spain', 1992),
  (4, 'Owen Wray', 'Norway', 1988),
  (5, 'Cleo Kemp', 'Kenya', 1968);

CREATE TABLE imprints (
  imprint_id INTEGER PRIMARY KEY,
  label TEXT,
  founded INTEGER
);
INSERT INTO imprints VALUES
  (1, 'Lantern', 1968),
  (2, 'Blue Heron', 2011),
  (3, 'Small Hours', 1979),
  (4, 'Ironwood', 1976);

CREATE TABLE titles (
  isbn_key INTEGER PRIMARY KEY,
  title TEXT,
  written_by INTEGER REFERENCES writers(writer_id),
  imprint INTEGER REFERENCES imprints(imprint_id),
  genre TEXT,
  pages INTEGER,
  cover_price REAL,
  copies_printed INTEGER,
  copies_sold INTEGER,
  pub_date TEXT
);
INSERT INTO titles VALUES
  (1, 'Night Ferry', 2, 3, 'memoir', 155, 9.19, 27547, 3725, '2024-01-26'),
  (2, 'Low Tide', 3, 2, 'poetry', 307, 9.49, 8674, 4800, '2020-05-07'),
  (3, 'The Salt House', 1, 2, 'memoir', 309, 7.3, 43054, 532, '2020-12-27'),
  (4, 'A Short Summer', 1, 1, 'poetry', 683, 14.13, 10592, 4464, '2020-03-11'),
  (5, 'The Glass Field', 1, 1, 'crime', 288, 9.14, 28096, 2447, '2025-12-16'),
  (6, 'Paper Birds', 1, 3, 'poetry', 649, 18.86, 26569, 1253, '2025-06-08');

CREATE TABLE reviews (
  review_id INTEGER PRIMARY KEY,
  book INTEGER REFERENCES titles(isbn_key),
  outlet TEXT,
  stars INTEGER
);
INSERT INTO reviews VALUES
  (1, 2, 'The Courier', 5),
  (2, 5, 'The Courier', 5),
  (3, 5, 'Evening Star', 1),
  (4, 3, 'Page Turn', 1),
  (5, 2, 'Page Turn', 5),
  (6, 5, 'Page Turn', 5),
  (7, 4, 'Evening Star', 4),
  (8, 3, 'Evening Star', 2);
