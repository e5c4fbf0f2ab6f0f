-- One query a line. Each must give SQLite's rows on every engine, and in order if it ends with a sort.

-- Names
SELECT name, CITY FROM author
SELECT A.NAME, t2.Title FROM AUTHOR AS a JOIN Book AS T2 ON T2.AUTHOR = A.authorid
SELECT A.* FROM author a
SELECT "order" FROM book
SELECT pages + 1 AS More FROM book WHERE more * 2 > 20 ORDER BY -MORE
SELECT id AS pages, pages AS id FROM book ORDER BY pages DESC
SELECT 5 AS five, id FROM book ORDER BY five, 2
SELECT COUNT(*) FROM (SELECT DISTINCT city FROM author)
SELECT N / 2 FROM (SELECT COUNT(*) AS n FROM book)
WITH Totals AS (SELECT author, SUM(pages) AS p FROM book GROUP BY author) SELECT AUTHOR, P / 2 FROM totals
WITH t(a, b) AS (SELECT id, title FROM book) SELECT A / 2, B FROM T ORDER BY b
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 5) SELECT i / 2 FROM n
SELECT name FROM author WHERE EXISTS (SELECT 1 FROM book WHERE author = AUTHORID)
SELECT name, (SELECT COUNT(*) FROM book b WHERE b.author = a.authorid) / 2 FROM author a
SELECT COUNT(*) FROM book JOIN (SELECT id FROM book) USING (ID)
SELECT COUNT(*) FROM author, book JOIN loans ON loans.book = book.id AND authorid = author
SELECT COUNT(*) FROM author JOIN book

-- Arithmetic
SELECT pages / 2, pages / 2.0, pages / 0, weight / 0, 100 / pages, pages % 4, pages % 0, weight % 2 FROM book
SELECT pages * 1000, pages + pages, -pages - 2000000000, ABS(pages) / 2, (pages + 1) * pages FROM book
SELECT SUM(pages) / COUNT(*), AVG(pages), AVG(price), SUM(price * 3), 1.0 / 30000, MAX(pages) / 7 FROM book
SELECT 100.0 * COUNT(CASE WHEN price > 5 THEN 1 END) / COUNT(*), CAST(COUNT(pages) AS REAL) / COUNT(*) FROM book
SELECT CAST(weight AS INTEGER), CAST(price AS INT), ROUND(weight), ROUND(weight, 2), ROUND(price, 1) FROM book
SELECT ROUND(pages) / 2 FROM book
SELECT CAST(shelf AS INTEGER), CAST(shelf AS REAL), shelf + 1, CAST(pages AS TEXT) FROM book
SELECT SUM(shelf), AVG(shelf), MAX(shelf), TOTAL(pages) / 2 FROM book
SELECT MAX(id, pages), MIN(id, 3) FROM book
SELECT RANK() OVER (ORDER BY title) - 3, id FROM book

-- Truth values
SELECT SUM(price > 5), AVG(pages IS NULL), MAX(pages > 5) FROM book
SELECT name FROM author WHERE alive = 1
SELECT name FROM author WHERE alive AND NOT authorid - 1
SELECT name FROM author WHERE alive = 'yes'
SELECT SUM(alive), MIN(alive), COUNT(*) FILTER (WHERE alive) FROM author
SELECT IIF(pages, 'some', 'none'), CASE WHEN weight THEN id ELSE 0.5 END FROM book

-- Comparing one type with another
SELECT id FROM book WHERE shelf = 9
SELECT id FROM book WHERE shelf > 50
SELECT id FROM book WHERE shelf IN (7, 10)
SELECT id FROM book WHERE pages = '300' OR pages BETWEEN '1' AND '10'
SELECT id FROM book WHERE pages = 'many' OR price = ''
SELECT id FROM book WHERE pages != ''
SELECT a.id, b.id FROM book a JOIN book b ON a.shelf = b.id
SELECT id FROM book WHERE id IN (SELECT shelf FROM book)
SELECT NULLIF(pages, 0), NULLIF(pages, ''), NULLIF(title, 'elan'), COALESCE(pages, 0) / 2 FROM book
SELECT COALESCE(born, 'unknown') FROM author

-- Text
SELECT name FROM author WHERE city = 'Cork'
SELECT name FROM author WHERE city != 'cork' AND name NOT IN ('zoe', 'ANA')
SELECT name FROM author WHERE city = 'Łódź 🚲' OR name = 'O''Neil'
SELECT name FROM author WHERE name > 'Z' ORDER BY name
SELECT name FROM author WHERE name BETWEEN 'A' AND 'Zz' AND name < city
SELECT DISTINCT city FROM author ORDER BY city DESC
SELECT DISTINCT * FROM (SELECT city FROM author)
SELECT * FROM (SELECT DISTINCT city FROM author ORDER BY city LIMIT 3)
SELECT city, COUNT(*) FROM author GROUP BY city ORDER BY city
SELECT COUNT(DISTINCT name), MIN(name), MAX(name) FROM author
SELECT name FROM author WHERE name = (SELECT MAX(name) FROM author WHERE name < 'b')
SELECT CASE city WHEN 'Cork' THEN 1 ELSE 0 END, name FROM author
SELECT title FROM book WHERE title LIKE 'DROP%' OR title LIKE 'elan'
SELECT title FROM book WHERE title NOT LIKE '%o%'
SELECT title FROM book WHERE title LIKE '%a\b'
SELECT title FROM book WHERE title LIKE '%!%%' ESCAPE '!' OR title LIKE 'a\_b' ESCAPE '\'
SELECT id FROM book WHERE pages LIKE '3%' OR title LIKE '%' || shelf || '%'
SELECT LENGTH(city), INSTR(name, 'a'), SUBSTR(name, 2), SUBSTR(city, -3, 2), name || ' ' || authorid FROM author
SELECT SUBSTR(title, INSTR(title, ' ') + 1), SUBSTR(title, 1, INSTR(title, ' ') - 1), SUBSTR(title, 0, 3) FROM book
SELECT TRIM(city), REPLACE(name, 'a', 'x'), UPPER(SUBSTR(name, 1, 1)), LENGTH(authorid) FROM author
SELECT LENGTH(GROUP_CONCAT(id)), LENGTH(GROUP_CONCAT(title, '; ')) FROM book
SELECT name FROM author WHERE name = 'ANA' COLLATE NOCASE

-- Nulls in a sort
SELECT pages FROM book ORDER BY pages
SELECT pages FROM book ORDER BY pages DESC LIMIT 3 OFFSET 4
SELECT city FROM author ORDER BY city NULLS LAST
SELECT DISTINCT pages FROM book ORDER BY 1 DESC NULLS FIRST

-- Grouping
SELECT name, city, COUNT(*) FROM author a JOIN book b ON b.author = a.authorid GROUP BY b.author
SELECT * FROM author a JOIN book b ON b.author = a.authorid GROUP BY b.id
SELECT book, taken FROM loans WHERE book = 3 GROUP BY book HAVING taken > '2024-01-01'
SELECT title, pages, weight, MAX(price) FROM book
SELECT title, pages, MIN(weight) FROM book GROUP BY author
SELECT id, MIN(title) FROM book
SELECT name, COUNT(*) FROM author WHERE authorid > 99
SELECT city, COUNT(*) AS n FROM author GROUP BY 1 HAVING n > 1
SELECT COUNT(*) FROM author GROUP BY city HAVING city = 'Cork'
SELECT pages / 100 AS hundreds, COUNT(*) FROM book GROUP BY hundreds HAVING hundreds > 0 ORDER BY hundreds
SELECT DISTINCT title FROM book ORDER BY price DESC
SELECT DISTINCT name, LENGTH(city) FROM author JOIN book ON author = authorid GROUP BY authorid ORDER BY SUM(price) DESC, name LIMIT 3
SELECT DISTINCT t FROM (SELECT title AS t, pages / 2 AS half FROM book WHERE title LIKE '%o%') ORDER BY half
SELECT author, SUM(price), RANK() OVER (ORDER BY SUM(price) DESC) FROM book GROUP BY author
SELECT title FROM (SELECT title, RANK() OVER (PARTITION BY author ORDER BY price DESC) AS r FROM book) WHERE r = 1
SELECT name, COUNT(*) OVER (PARTITION BY city) FROM author

-- Subqueries and set operations
SELECT title FROM book WHERE author IN (SELECT authorid FROM author ORDER BY name LIMIT 2)
SELECT name FROM author WHERE authorid NOT IN (SELECT author FROM book GROUP BY author ORDER BY SUM(price) DESC LIMIT 1)
SELECT title FROM book WHERE price = (SELECT price FROM book ORDER BY price DESC)
SELECT title FROM book WHERE price > (SELECT AVG(price) FROM book)
SELECT name FROM author UNION SELECT title FROM book ORDER BY NAME
SELECT city FROM author EXCEPT SELECT city FROM author WHERE authorid = 1
SELECT id FROM book WHERE id < 3 UNION SELECT id FROM book WHERE id > 5 INTERSECT SELECT authorid FROM author WHERE authorid > 1
SELECT pages FROM book UNION ALL SELECT weight FROM book ORDER BY 1 DESC LIMIT 3

-- Dates
SELECT CAST(STRFTIME('%Y', taken) AS INTEGER), COUNT(*) FROM loans GROUP BY 1 ORDER BY 1
SELECT STRFTIME('%Y-%m', taken), COUNT(*) FROM loans GROUP BY STRFTIME('%Y-%m', taken) ORDER BY STRFTIME('%Y-%m', taken)
SELECT STRFTIME('%d/%m/%Y %H:%M:%S, day %j', returned), STRFTIME('%w %W %s %%', returned) FROM loans
SELECT STRFTIME('%Y-W%W', born), STRFTIME('%w', born), UNIXEPOCH(born) FROM author
SELECT STRFTIME('%Y', taken) || '-Q' || ((STRFTIME('%m', taken) + 2) / 3) AS quarter, COUNT(*) FROM loans GROUP BY quarter
SELECT book FROM loans WHERE STRFTIME('%Y', taken) = '2024' AND STRFTIME('%m', taken) IN ('01', '02')
SELECT JULIANDAY(returned) - JULIANDAY(taken), CAST(JULIANDAY('2025-01-01') - JULIANDAY(taken) AS INTEGER) FROM loans
SELECT DATE(returned), DATETIME(taken), TIME(returned), returned, taken FROM loans
SELECT DATE(born, '+1 month'), DATE(born, '-1 year'), DATE(born, '+10 days'), DATETIME(born, '-90 minutes') FROM author
SELECT DATE(returned, 'start of month', '+1 month', '-1 day'), DATETIME(returned, 'start of year') FROM loans
SELECT DATE(taken, '-' || ((STRFTIME('%w', taken) + 6) % 7) || ' days'), DATE('2024-01-31', book || ' months') FROM loans
SELECT DATE(taken, 'weekday 1'), DATE(taken, 'weekday 0', '-6 days'), DATETIME(book * 100000, 'unixepoch') FROM loans
SELECT book FROM loans WHERE taken >= DATE('2024-07-31', '-6 months') AND taken < DATE('now', '+100 years')
SELECT book FROM loans WHERE taken < DATE('now', '-' || book || ' days')
SELECT book FROM loans WHERE taken < CURRENT_DATE AND STRFTIME('%Y', taken) < STRFTIME('%Y', 'now')
SELECT book FROM loans WHERE returned >= '2023-05-31' AND returned < '2023-06-01'
SELECT book FROM loans WHERE taken BETWEEN '2024-01-01' AND '2024-06-31'
SELECT book FROM loans WHERE taken >= '2024-02' OR taken = 'May' OR returned LIKE '2023-05%'
SELECT SUBSTR(taken, 1, 7), MAX(returned), CAST(taken AS INTEGER) FROM loans GROUP BY taken
SELECT STRFTIME('%Y', "order"), DATE("order") FROM book
SELECT id, taken FROM book JOIN loans ON "order" > taken
