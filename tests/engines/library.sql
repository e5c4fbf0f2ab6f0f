-- Small, and awkward on purpose: spellings that differ only in case, accent or padding; nulls; month ends.
CREATE TABLE "Author" ("AuthorId" INTEGER PRIMARY KEY, "Name" TEXT, city TEXT, born DATE, alive BOOLEAN);
INSERT INTO "Author" VALUES
    (1, 'Ana', 'Cork', '1970-01-31', 1), (2, 'ana', 'cork', '1980-02-29', 0), (3, 'Zoë', 'Cork ', NULL, 1),
    (4, 'Zoe', NULL, '1999-12-31', NULL), (5, 'bo', 'Łódź 🚲', '2001-01-01', 1), (6, 'O''Neil', 'Cork', '1965-06-15', 0);

CREATE TABLE book (
    id INTEGER PRIMARY KEY, author INTEGER REFERENCES "Author", title TEXT, pages INTEGER,
    price NUMERIC(8, 2), weight REAL, shelf TEXT, "order" TEXT
);
INSERT INTO book VALUES
    (1, 1, 'drop off', 7, 9.99, 0.5, '10', '2024-03-01'), (2, 1, 'Drop Zone', 2000000000, 2.25, 2.5, '9', ''),
    (3, 2, '100% a\b', 300, 15.75, -1.5, '007', 'soon'), (4, 3, 'Élan', NULL, NULL, NULL, '12b', NULL),
    (5, 3, 'elan', 0, 4.05, 1.75, 'top', '2023-12-31 23:59:59'), (6, NULL, 'a_b', -7, 1.01, 3.125, NULL, NULL),
    (7, 6, 'apple', 120, 8.45, 0.1, '9', '2020-02-29');

CREATE TABLE loans (book INTEGER REFERENCES book, taken DATE, returned DATETIME);
INSERT INTO loans VALUES
    (1, '2023-05-01', '2023-05-31 17:45:09'), (1, '2024-01-09', '2024-12-30 00:00:01'), (3, '2024-07-30', NULL);
