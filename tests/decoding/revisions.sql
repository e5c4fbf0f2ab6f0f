-- What a model writes, then what comes out. One line alone comes out as it is.

SELECT s.name, COUNT(*) AS songs FROM singer s JOIN song ON s.id = song.singer_id GROUP BY s.id ORDER BY songs DESC LIMIT 3

select T1.title from SONG as T1 left join Singer as T2 on T2.id = T1.singer_id where T2.name like '%it''s%' or not T2.age between 1 and 2.5

SELECT name FROM singer WHERE country = "France" AND age IN (1, -2) AND name NOT IN ("a", "b") AND age IS NOT NULL

SELECT (SELECT COUNT (*) FROM song g WHERE g.singer_id = s.id) AS n, CASE WHEN age > 5 THEN 'a' ELSE 'b' END FROM singer s

SELECT name FROM singer WHERE NOT EXISTS (SELECT * FROM song WHERE singer_id = singer.id) UNION ALL SELECT title FROM song ORDER BY name

SELECT AVG(n) FROM (SELECT COUNT(DISTINCT title) AS n FROM song GROUP BY singer_id) counts WHERE counts.n > 1

WITH c(a, b) AS (SELECT country, COUNT(*) FROM singer GROUP BY 1), d AS (SELECT * FROM c) SELECT a, RANK() OVER (ORDER BY b DESC NULLS LAST) AS r FROM d

WITH RECURSIVE n AS (SELECT 1 AS i UNION SELECT i + 1 FROM n WHERE i < 3) SELECT * FROM n

SELECT SUM(COUNT(*)) OVER (PARTITION BY country ORDER BY age ROWS BETWEEN 1 PRECEDING AND CURRENT ROW), CAST(age AS REAL) / 2 FROM singer GROUP BY age

SELECT "order", `seat count`, größe, ROUND(1.0 * größe, 2) FROM hall WHERE strftime('%Y', date) = '2020' ORDER BY LENGTH(date)

SELECT hall_id FROM booking JOIN hall USING (hall_id)

SELECT s.title FROM singer s JOIN song g ON s.id = g.singer_id
SELECT g.title FROM singer s JOIN song g ON s.id = g.singer_id

SELECT singer.name FROM singer AS T1
SELECT T1.name FROM singer AS T1

SELECT id FROM singer JOIN song ON singer.id = song.singer_id WHERE age > 3
SELECT singer.id FROM singer JOIN song ON singer.id = song.singer_id WHERE age > 3

SELECT singer_name, Ages FROM singer
SELECT name, age FROM singer

SELECT "home country" FROM singer
SELECT country FROM singer

SELECT title FROM song WHERE country = 'Peru'
SELECT title FROM song JOIN singer ON song.singer_id = singer.id WHERE country = 'Peru'

SELECT T2.title FROM singer AS T1
SELECT T2.title FROM singer AS T1 JOIN song AS T2 ON T1.id = T2.singer_id

SELECT name FROM singer s JOIN hall h ON s.hall_id = h.hall_id WHERE h.date = '2020'
SELECT name FROM singer s JOIN booking ON s.id = booking.singer_id JOIN hall AS h ON booking.hall_id = h.hall_id WHERE h.date = '2020'

SELECT name FROM singer JOIN booking ON singer.id = booking.hall_id LIMIT 2
SELECT name FROM singer JOIN booking ON singer.id = booking.singer_id LIMIT 2

SELECT name FROM singer WHERE id IN (SELECT g.singer_id FROM song g) AND g.age > 3
SELECT name FROM singer WHERE id IN (SELECT g.singer_id FROM song g) AND singer.age > 3

SELECT name FROM singer WHERE age NOT IN (SELECT age FROM song)
SELECT name FROM singer WHERE age NOT IN (SELECT age FROM song JOIN singer AS singer_2 ON song.singer_id = singer_2.id)

SELECT country FROM singer WHERE COUNT(*) > 1
SELECT country FROM singer GROUP BY country HAVING COUNT(*) > 1

SELECT country FROM singer ORDER BY COUNT(*) DESC LIMIT 1
SELECT country FROM singer GROUP BY country ORDER BY COUNT(*) DESC LIMIT 1

SELECT name FROM singer WHERE age > AVG(age) FROM singer)
SELECT name FROM singer WHERE age > (SELECT AVG(age) FROM singer)

SELECT name, age FROM singer EXCEPT SELECT name FROM singer WHERE age > 3
SELECT name, age FROM singer EXCEPT SELECT name, age FROM singer WHERE age > 3

WITH young AS (SELECT name FROM singer) SELECT name FROM young_singers WHERE name > 'a'
WITH young AS (SELECT name FROM singer) SELECT name FROM young WHERE name > 'a'

SELECT MAX(COUNT(*)) FROM singer GROUP BY country
SELECT COUNT(*) FROM singer GROUP BY country
