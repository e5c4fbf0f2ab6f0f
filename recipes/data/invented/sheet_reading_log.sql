CREATE TABLE my_library_export (
  Title TEXT,
  Author TEXT,
  "My Rating" INTEGER,
  "Average Rating" REAL,
  "Number of Pages" INTEGER,
  "Original Publication Year" INTEGER,
  "Date Started" DATE,
  "Date Read" DATE,
  Shelf TEXT,
  Binding TEXT,
  "Owned Copies" INTEGER
);
INSERT INTO my_library_export VALUES
  ('The Salt Road', 'Ivo Sandell', 3, 4.53, 487, 2024, '2023-05-12', '2023-05-17', 'memoir', 'Ebook', 0),
  ('Winter Orchard', 'Ivo Sandell', 4, 3.24, 589, 2020, '2023-10-08', '2023-10-14', 'memoir', 'Hardcover', 0),
  ('A Map of Small Things', 'Ivo Sandell', 3, 3.75, 487, 1999, '2023-11-09', '2023-11-20', 'memoir', 'Ebook', 1),
  ('Night Ferry', 'Mara Quill', 4, 4.34, 756, 2011, '2024-01-17', '2024-01-22', 'fiction', 'Paperback', 1),
  ('Glass Harbour', 'Pen Hartley', NULL, 3.66, 181, 2011, '2024-04-29', '2024-05-04', 'fiction', 'Paperback', 1),
  ('The Ninth Bell', 'Mara Quill', 3, 3.64, 654, 1988, '2025-02-12', '2025-02-25', 'fiction', 'Hardcover', 1),
  ('Paper Kingdoms', 'Leo Marsh', 1, 4.27, 585, 1988, '2025-02-15', NULL, 'science', 'Paperback', 1),
  ('Slow Rivers', 'Mara Quill', NULL, 4.56, 382, 2020, '2025-04-09', '2025-04-12', 'history', 'Hardcover', 1),
  ('Copper Sky', 'Ruth Okoye', 1, 3.31, 738, 1962, '2025-05-16', '2025-06-08', 'science', 'Hardcover', 1),
  ('The Last Beekeeper', 'Pen Hartley', 5, 3.16, 416, 1962, '2025-05-20', '2025-06-07', 'science', 'Ebook', 1),
  ('Tin Soldiers', 'Ruth Okoye', 4, 4.12, 709, 1999, '2025-06-02', NULL, 'history', 'Ebook', 0),
  ('Underfoot', 'Leo Marsh', 5, 4.04, 579, 2024, '2025-06-14', '2025-07-07', 'history', 'Paperback', 0);
