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
