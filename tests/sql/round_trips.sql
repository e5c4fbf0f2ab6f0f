-- Show everything about the crew.
SELECT * FROM crew;
-- How many trips have at least 25,000 seats?
SELECT COUNT(*) FROM trip WHERE seats >= 25000;
-- trips with between three and 2k seats
SELECT code FROM trip WHERE seats BETWEEN 3 AND 2000;
-- the two dearest trips
SELECT code, fare FROM trip ORDER BY fare DESC LIMIT 2;
-- trips from Cork to Porto
SELECT t.code FROM trip t JOIN port a ON t.origin = a.id JOIN port b ON t.destination = b.id
WHERE a.name = 'Cork' AND b.name = 'Porto';
-- trips that end in Cork
SELECT t.code FROM trip t JOIN port p ON t.destination = p.id WHERE p.name = 'Cork';
-- each of the crew with their boss
SELECT a.name, b.name FROM crew a JOIN crew b ON a.boss = b.id;
-- each boss with those they lead
SELECT b.name, a.name FROM crew a JOIN crew b ON a.boss = b.id;
-- minutes of the stops made by the Mate
SELECT s.minutes FROM trip_stop s, trip t, crew c WHERE s.trip_id = t.id AND t.skipper = c.id AND c.name = 'Mate';
-- crew who have been skipper
SELECT DISTINCT c.name FROM crew c JOIN trip t ON t.skipper = c.id;
-- skippers of more than one trip
SELECT c.name, COUNT(*) FROM crew c JOIN trip t ON t.skipper = c.id GROUP BY t.skipper HAVING COUNT(*) > 1;
-- trips dearer than average
SELECT code FROM trip WHERE fare > (SELECT AVG(fare) FROM trip);
-- ports that no trip leaves
SELECT name FROM port EXCEPT SELECT p.name FROM port p JOIN trip t ON t.origin = p.id;
-- ports that are both origin and destination
SELECT origin FROM trip INTERSECT SELECT destination FROM trip;
-- how many skippers sailed twice or more
SELECT COUNT(*) FROM (SELECT skipper FROM trip GROUP BY skipper HAVING COUNT(*) >= 2);
-- trips under 30 in fare or with over 100 seats, but not CD-200
SELECT code FROM trip WHERE (fare < 30 OR seats > 100) AND code != 'CD-200';
-- takings of each trip when full
SELECT code, fare * seats FROM trip WHERE fare IS NOT NULL;
-- range of fares
SELECT MAX(fare) - MIN(fare), COUNT(DISTINCT origin) FROM trip;
-- ports whose name starts with S
SELECT name FROM port WHERE name LIKE 'S%';
-- ports that are open all year
SELECT name FROM port WHERE "open all year" = 'Y';
-- female crew
SELECT name FROM crew WHERE sex = 'F';
-- Croatian ports
SELECT name FROM port WHERE country = 'Croatia';
-- groups whose town is a port
SELECT o."group" FROM "order" o JOIN port p ON o.town = p.name;
-- trips in January 2024
SELECT code FROM trip WHERE sailed >= '2024-01-01' AND sailed < '2024-02-01';
-- trips in Q3 2024 with over 10 seats
SELECT code FROM trip WHERE sailed >= '2024-07-01' AND seats > 10 AND sailed < '2024-10-01';
-- trips from January to July 2024
SELECT code FROM trip WHERE sailed >= '2024-01-01' AND sailed < '2024-08-01';
-- trips after July 2024
SELECT code FROM trip WHERE sailed >= '2024-08-01';
-- trips last month
SELECT code FROM trip WHERE sailed >= '2024-07-01' AND sailed < '2024-08-01';
-- trips in the past
SELECT code FROM trip WHERE sailed < '2024-08-15';
-- trips in May
SELECT code FROM trip WHERE STRFTIME('%m', sailed) = '05';
-- trips on Tuesdays
SELECT code FROM trip WHERE STRFTIME('%w', sailed) = '2';
-- trips per month
SELECT STRFTIME('%Y-%m', sailed), COUNT(*) FROM trip GROUP BY STRFTIME('%Y-%m', sailed);
-- trips per quarter of 2024
SELECT (STRFTIME('%m', sailed) + 2) / 3, COUNT(*) FROM trip WHERE STRFTIME('%Y', sailed) = '2024' GROUP BY (STRFTIME('%m', sailed) + 2) / 3;
-- days since each trip
SELECT code, JULIANDAY('2024-08-15') - JULIANDAY(sailed) FROM trip;
-- trips more than 1 year old
SELECT code FROM trip WHERE (JULIANDAY('2024-08-15') - JULIANDAY(sailed)) / 365.25 > 1;
-- what percentage of trips cost over 30
SELECT 100.0 * SUM(CASE WHEN fare > 30 THEN 1 ELSE 0 END) / COUNT(*) FROM trip;
-- fraction of seats that leave from Cork
SELECT 1.0 * SUM(CASE WHEN name = 'Cork' THEN seats ELSE 0 END) / SUM(seats) FROM trip JOIN port ON origin = port.id;
-- each skipper's share of the seats
SELECT skipper, 100.0 * SUM(seats) / SUM(SUM(seats)) OVER () FROM trip GROUP BY skipper;
-- average fare in 2023 and in 2024
SELECT AVG(CASE WHEN STRFTIME('%Y', sailed) = '2023' THEN fare END), AVG(CASE WHEN STRFTIME('%Y', sailed) = '2024' THEN fare END) FROM trip;
-- skippers with at least 2 trips of over 100 seats
SELECT skipper FROM trip GROUP BY skipper HAVING SUM(CASE WHEN seats > 100 THEN 1 ELSE 0 END) >= 2;
-- fares after a rise of 10%, rounded to 1 decimal
SELECT ROUND(fare * (1 + 10 / 100.0), 1) FROM trip;
-- fare as a percentage of seats, and the change from fare to seats
SELECT 100.0 * fare / seats, 100.0 * (seats - fare) / fare FROM trip;
-- total stop time in hours
SELECT SUM(minutes) / 60.0 FROM trip_stop;
-- stops of more than 900 seconds
SELECT trip_id FROM trip_stop WHERE minutes > 15;
-- trips that cost more than their skipper's average
SELECT code FROM trip AS t WHERE fare > (SELECT AVG(p.fare) FROM trip AS p WHERE p.skipper = t.skipper);
-- the second dearest trip
SELECT code FROM trip ORDER BY fare DESC LIMIT 1 OFFSET 1;
-- the 2 largest trips of each skipper
SELECT a, b FROM (SELECT skipper AS a, code AS b, RANK() OVER (PARTITION BY skipper ORDER BY seats DESC) AS standing FROM trip) WHERE standing <= 2;
-- the busiest origin of each skipper
SELECT a, b, c FROM (SELECT skipper AS a, origin AS b, SUM(seats) AS c, RANK() OVER (PARTITION BY skipper ORDER BY SUM(seats) DESC) AS standing FROM trip GROUP BY skipper, origin) WHERE standing <= 1;
-- how much more is EF-300 than AB-104
SELECT (SELECT fare FROM trip WHERE code = 'EF-300') - (SELECT fare FROM trip WHERE code = 'AB-104');
-- trips for each port that there is
SELECT 1.0 * COUNT(*) / (SELECT COUNT(*) FROM port) FROM trip;
-- the longest port name
SELECT name FROM port ORDER BY LENGTH(name) DESC, name LIMIT 1;
