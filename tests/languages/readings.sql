-- A schema, then queries on it, each followed by its reading.
CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, city TEXT, age INT, joined DATE, active BOOLEAN);
CREATE TABLE orders (id INTEGER PRIMARY KEY, customer_id INT REFERENCES customers, amount REAL, placed DATE);
CREATE TABLE calls (caller TEXT, duration_ms INT, points INT);
CREATE TABLE products (id INTEGER PRIMARY KEY, name TEXT, price REAL);
CREATE TABLE order_lines (order_id INT REFERENCES orders, product_id INT REFERENCES products, quantity INT);
CREATE TABLE loans (customer_id INT REFERENCES customers, lent_at DATE, due_on DATE, "2024" INT, fee_total INT);
CREATE TABLE ports (id INTEGER PRIMARY KEY, town TEXT);
CREATE TABLE trips (origin_id INT REFERENCES ports, destination_id INT REFERENCES ports);
CREATE TABLE employees (id INTEGER PRIMARY KEY, name TEXT, salary INT, manager_id INT REFERENCES employees);

SELECT name FROM customers WHERE city = 'Cork' ORDER BY age DESC LIMIT 5
-- The name of each customer whose city is 'Cork', sorted by age from highest, first 5.

SELECT name FROM customers WHERE city = 'Cork' ORDER BY age DESC LIMIT 1
-- The name of the customer with the highest age, among customers whose city is 'Cork'.

SELECT * FROM customers WHERE (city = 'Cork' OR age < 30) AND name NOT LIKE 'A%' LIMIT 10 OFFSET 20
-- All columns of each customer (whose city is 'Cork' or whose age is less than 30) and whose name does not start with 'A', skipping the first 20 and taking the next 10.

SELECT name FROM customers WHERE NOT (city = 'Cork' AND age BETWEEN 3 AND 9) OR city NOT IN ('a', 'b') OR age IS NULL
-- The name of each customer where it is false that (the city is 'Cork' and the age is between 3 and 9) or whose city is neither 'a' nor 'b' or whose age is missing.

SELECT name FROM customers WHERE 3 <= age AND age < 9 AND active = 1
-- The name of each customer whose age is at least 3 and less than 9 and marked as active.

SELECT COUNT(*), AVG(age), MAX(joined) FROM customers WHERE joined >= '2024-01-01'
-- The number, average age and latest joined date of customers whose joined date is on or after '2024-01-01'.

SELECT STRFTIME('%Y', placed) AS year, SUM(amount) FROM orders GROUP BY year ORDER BY 1
-- The total amount of orders for each year, sorted by year from earliest.

SELECT COUNT(*) FROM orders WHERE CAST(STRFTIME('%Y', placed) AS INTEGER) = 2024 AND STRFTIME('%m', placed) = '03'
-- The number of orders whose placed date is in 2024 and in March.

SELECT COUNT(*) FROM orders WHERE placed > DATE('now', '-30 days')
-- The number of orders whose placed date is after 30 days before today.

SELECT AVG(JULIANDAY(o.placed) - JULIANDAY(c.joined)) FROM orders o JOIN customers c ON c.id = o.customer_id
-- The average number of days from the customer joined date to the placed date among orders.

SELECT c.name, SUM(o.amount) FROM customers c JOIN orders o ON o.customer_id = c.id GROUP BY c.id ORDER BY 2 DESC LIMIT 3
-- The name and the total amount of orders for each customer, sorted by total amount from highest, first 3.

SELECT c.name, SUM(o.amount) AS spent FROM customers c JOIN orders o ON o.customer_id = c.id WHERE c.city = 'Cork' GROUP BY c.id HAVING spent > 100 AND COUNT(*) >= 2
-- The name and the total amount of orders for each customer where the total amount is more than 100 and with at least 2 orders, among orders whose customer's city is 'Cork'.

SELECT c.city, COUNT(*) FROM customers c JOIN orders o ON o.customer_id = c.id GROUP BY c.city ORDER BY 2 DESC LIMIT 1
-- The customer city with the most orders, and the number of orders for it.

SELECT SUM(o.amount) FROM orders o JOIN order_lines l ON l.order_id = o.id
-- The total order amount of order lines (counting each order once per order line).

SELECT p.name, SUM(l.quantity * p.price) FROM order_lines l JOIN products p ON p.id = l.product_id GROUP BY p.name
-- The total of (quantity times product price) among order lines for each product name.

SELECT 100.0 * SUM(CASE WHEN city = 'Cork' THEN 1 ELSE 0 END) / COUNT(*) FROM customers
-- The percentage of customers whose city is 'Cork'.

SELECT ROUND(CAST(SUM(age > 30) AS REAL) / NULLIF(COUNT(*), 0), 2) FROM customers
-- The share of (customers whose age is more than 30) (rounded to 2 decimals).

SELECT AVG(CASE WHEN city = 'Cork' THEN 100.0 ELSE 0 END) FROM customers
-- The percentage of customers whose city is 'Cork'.

SELECT SUM(age) / COUNT(*) FROM customers
-- The total age divided by the number of customers (dropping the remainder).

SELECT c.name FROM customers c LEFT JOIN orders o ON o.customer_id = c.id WHERE o.id IS NULL
-- The name of each customer with no order.

SELECT c.name, COUNT(o.id) FROM customers c LEFT JOIN orders o ON o.customer_id = c.id AND o.amount > 5 GROUP BY c.id
-- The name and the number of orders for each customer with or without orders whose amount is more than 5.

SELECT c.name, o.amount FROM customers c LEFT JOIN orders o ON o.customer_id = c.id WHERE o.amount > 5
-- The name and order amount of each customer with or without orders, where the order amount is more than 5, once per order.

SELECT o.amount, c.name FROM orders o LEFT JOIN customers c ON o.customer_id = c.id
-- The amount and customer name of each order with or without a customer.

SELECT c.name, o.amount FROM customers c FULL JOIN orders o ON o.customer_id = c.id
-- The name and order amount of each customer with orders (keeping rows on either side that have no match), once per order.

SELECT name FROM customers c WHERE NOT EXISTS (SELECT 1 FROM orders o WHERE o.customer_id = c.id AND amount > 5) AND age > 3
-- The name of each customer with (no order whose amount is more than 5) and whose age is more than 3.

SELECT name FROM customers c WHERE EXISTS (SELECT 1 FROM products p WHERE p.name = c.name)
-- The name of each customer where there is a product whose name is that customer's name.

SELECT name FROM customers c WHERE age > (SELECT AVG(age) FROM customers WHERE city = c.city)
-- The name of each customer whose age is more than the average age of customers with the same city.

SELECT name FROM customers WHERE city IN (SELECT town FROM ports WHERE id > 2) AND age > 1
-- The name of each customer whose city is (the town of some port whose id is more than 2) and whose age is more than 1.

SELECT name FROM customers WHERE id IN (SELECT customer_id FROM orders GROUP BY customer_id HAVING COUNT(*) > 2)
-- The name of each customer whose id is some customer id with more than 2 orders.

SELECT name, (SELECT COUNT(*) FROM orders WHERE customer_id = c.id) FROM customers c
-- The name and (the number of orders whose customer id is that customer's id) for each customer.

SELECT SUM(amount) FROM orders WHERE id IN (SELECT l.order_id FROM order_lines l JOIN products p ON p.id = l.product_id WHERE p.name = 'Tea')
-- The total amount of orders with an order line whose product's name is 'Tea'.

SELECT AVG(n) FROM (SELECT COUNT(*) AS n FROM orders GROUP BY customer_id)
-- The average number of orders, among rows of (the number of orders for each customer id).

SELECT COUNT(*) FROM (SELECT city FROM customers GROUP BY city HAVING COUNT(*) > 2)
-- The number of cities with more than 2 customers.

WITH big AS (SELECT customer_id, amount * 2 AS doubled FROM orders WHERE amount > 9) SELECT c.name, doubled FROM big JOIN customers c ON c.id = big.customer_id
-- The name and "big" doubled of each customer paired with every "big" row whose customer id is that customer's id; "big" holds the customer id and the amount times 2 (called doubled) for each order whose amount is more than 9.

WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 5) SELECT i FROM n
-- The i of each "n" row; "n" holds (1, together with the i plus 1 for each "n" row whose i is less than 5, with repeats), as i.

SELECT b.town FROM trips t JOIN ports a ON a.id = t.origin_id JOIN ports b ON b.id = t.destination_id WHERE a.town = 'Cork'
-- The town of each port with a trip whose destination is that port and whose origin port's town is 'Cork', once per trip.

SELECT p.town FROM ports p JOIN trips t ON p.id = t.origin_id GROUP BY p.id ORDER BY COUNT(*) DESC LIMIT 1
-- The town of the origin port with the most trips.

SELECT town FROM ports WHERE id NOT IN (SELECT origin_id FROM trips)
-- The town of each port whose id is not the origin id of any trip.

SELECT e.name, m.name FROM employees e JOIN employees m ON e.manager_id = m.id WHERE e.salary > m.salary
-- The name and manager name of each employee whose salary is more than the manager's salary.

SELECT a.name, b.name FROM customers a JOIN customers b ON a.city = b.city AND a.id < b.id
-- The name and second customer name of each customer paired with every second customer whose city is that customer's city and whose id is more than that customer's id.

SELECT c.name, p.town FROM customers c, ports p
-- The name and port town of each customer paired with every port.

SELECT c.name FROM customers c JOIN products p USING (name)
-- The name of each customer paired with every product whose name is that customer's name.

SELECT name, RANK() OVER (PARTITION BY city ORDER BY age DESC) FROM customers
-- The name and the rank within each city (by age from highest) for each customer.

SELECT placed, SUM(amount) OVER (ORDER BY placed) FROM orders
-- The placed date and the total amount so far (by placed date from earliest) for each order.

SELECT name, CASE WHEN age > 65 THEN 'old' WHEN age > 18 THEN 'adult' ELSE 'young' END AS band FROM customers
-- The name and the band ('old' if the age is more than 65, 'adult' if the age is more than 18, otherwise 'young') for each customer.

SELECT name FROM customers UNION SELECT town FROM ports ORDER BY 1 LIMIT 3
-- The name of each customer, together with the town of each port, without repeats, all sorted by column 1 from lowest, first 3.

SELECT city FROM customers WHERE age > 60 INTERSECT SELECT city FROM customers WHERE age < 20
-- The city of each customer whose age is more than 60, if it is also the city of some customer whose age is less than 20, without repeats.

SELECT city, GROUP_CONCAT(name, ', '), COUNT(*) FILTER (WHERE age > 3) FROM customers GROUP BY city
-- The list of the name in each row (split by ', ') and the number of customers (only those whose age is more than 3) for each city.

SELECT city, active, COUNT(age) FROM customers GROUP BY 1, 2
-- The number of age values among customers for each city and active.

SELECT name FROM customers WHERE LENGTH(name) > 3 AND LOWER(city) = 'cork' AND age * 2 > 9 AND name GLOB 'a*' AND name LIKE 'a_b' ESCAPE '_'
-- The name of each customer where the length of the name is more than 3 and whose city in lower case is 'cork' and whose age times 2 is more than 9 and where `name GLOB 'a*'` is true and where `name LIKE 'a_b' ESCAPE '_'` is true.

SELECT 1 + 1
-- 1 plus 1.

SELECT value FROM json_each('[1]')
-- The value of each row of `JSON_EACH('[1]')`.

SELECT c.* FROM customers c JOIN orders o ON o.customer_id = c.id WHERE o.amount > 5 ORDER BY RANDOM()
-- All columns of each customer with an order whose amount is more than 5, once per order, sorted by chance.

SELECT * FROM customers c JOIN orders o ON o.customer_id = c.id
-- All order and customer columns of each order.

SELECT COUNT(DISTINCT c.id) FROM customers c JOIN orders o ON o.customer_id = c.id WHERE o.amount > 5
-- The number of different customers, among customers with an order whose amount is more than 5.

SELECT name FROM customers ORDER BY age NULLS LAST LIMIT 1
-- The name of the customer with the lowest age.

SELECT name FROM customers WHERE age = (SELECT MAX(age) FROM customers)
-- The name of each customer whose age is the highest age of customers.

SELECT city FROM customers WHERE age > 3 GROUP BY city ORDER BY AVG(age) DESC LIMIT 1
-- The city with the highest average age, among customers whose age is more than 3.

SELECT COUNT(*) FROM orders WHERE placed >= '2024-01-01' AND placed < '2024-02-01' AND amount > 5
-- The number of orders whose placed date is in January 2024 and whose amount is more than 5.

SELECT COUNT(*) FROM orders WHERE (placed >= '2024-07-01' AND placed < '2024-10-01') OR (placed >= '2022-01-01' AND placed < '2023-01-01')
-- The number of orders whose placed date is in the third quarter of 2024 or in 2022.

SELECT COUNT(*) FROM orders WHERE NULLIF(placed, '') >= '2023-11-01' AND NULLIF(placed, '') < '2024-03-01'
-- The number of orders whose placed date is from November 2023 to February 2024.

SELECT COUNT(*) FROM orders WHERE placed >= '2024-02-23' AND placed < '2024-03-01'
-- The number of orders whose placed date is from '2024-02-23' to '2024-02-29'.

SELECT COUNT(*) FROM orders WHERE amount > 5 AND (placed < '2024-03-05' OR placed >= '2024-03-06')
-- The number of orders whose amount is more than 5 and whose placed date is not on '2024-03-05'.

SELECT COUNT(*) FROM orders WHERE placed >= '2024-01-01' AND placed <= '2024-02-01'
-- The number of orders whose placed date is on or after '2024-01-01' and on or before '2024-02-01'.

SELECT COUNT(*) FROM orders WHERE CAST(STRFTIME('%w', placed) AS INTEGER) IN (0, 6) AND CAST(STRFTIME('%m', placed) AS INTEGER) NOT IN (5)
-- The number of orders whose placed date is on a Sunday or Saturday and whose placed date is not in May.

SELECT COUNT(*) FROM orders WHERE STRFTIME('%w', placed) = 2
-- The number of orders where the day of the week is 2.

SELECT (CAST(STRFTIME('%m', placed) AS INTEGER) + 2) / 3 AS quarter, COUNT(*) FROM orders GROUP BY quarter
-- The number of orders for each quarter.

SELECT name FROM customers WHERE (JULIANDAY('2024-08-15') - JULIANDAY(joined)) / 365.25 > 1
-- The name of each customer where the number of years from the joined date to '2024-08-15' is more than 1.

SELECT CAST(SUM(CASE WHEN customer_id = 1 THEN amount ELSE 0 END) AS REAL) / SUM(amount) FROM orders
-- The share of the total amount that comes from orders whose customer id is 1.

SELECT AVG(CASE WHEN city = 'Cork' THEN age END), COUNT(DISTINCT CASE WHEN age > 9 THEN city END) FROM customers
-- The average age of (customers whose city is 'Cork') and the number of different cities among customers whose age is more than 9.

SELECT AVG(CASE WHEN city = 'Cork' THEN age ELSE 0 END) FROM customers
-- The average of (age if the city is 'Cork', otherwise 0) among customers.

SELECT city, 100.0 * SUM(age) / SUM(SUM(age)) OVER () FROM customers GROUP BY city
-- The total age (as a percentage of the overall total) of customers for each city.

SELECT price * (1 - CAST(10 AS REAL) / 100), price * (5.0 / 100) FROM products
-- The price lowered by 10% and 5% of the price for each product.

SELECT 100.0 * (salary - id) / id, 100.0 * salary / id FROM employees
-- The percentage change from the id to the salary and the salary as a percentage of the id for each employee.

SELECT SUM(duration_ms) / 60000.0 AS minutes FROM calls WHERE points > 3
-- The total duration ms (converted to minutes) of calls whose points are more than 3.

SELECT SUM(duration_ms) / 1000.0 AS minutes FROM calls
-- The total duration ms divided by 1000 among calls.

SELECT c.name FROM customers c LEFT JOIN (SELECT city AS shared, AVG(age) AS average FROM customers GROUP BY city) AS peers ON peers.shared = c.city WHERE c.age > peers.average
-- The name of each customer whose age is more than the average age of customers with the same city.

SELECT caller FROM calls ORDER BY points DESC LIMIT 1 OFFSET 2
-- The caller of the call with the third most points.

SELECT name FROM customers ORDER BY LENGTH(name) DESC, name LIMIT 1
-- The name of the customer with the longest name (on a tie, by name from A to Z).

SELECT city, name FROM (SELECT city, name, RANK() OVER (PARTITION BY city ORDER BY age DESC) AS place FROM customers) AS ranked WHERE place <= 2 ORDER BY city, place
-- For each city, the name of the 2 customers with the highest age, ties included.

SELECT caller FROM calls WHERE NULLIF(caller, '') IS NULL
-- The caller of each call whose caller is missing or empty.

SELECT STRFTIME('%Y', due_on), STRFTIME('%m', due_on), SUM(fee_total), MAX("2024") FROM loans GROUP BY 1, 2
-- The sum of the fee total and highest 2024 value of loans for each year and month number of the due date.

SELECT COUNT(DISTINCT DATE(lent_at)) FROM loans l JOIN customers c ON c.id = l.customer_id WHERE c.active = 1
-- The number of different days (by lent date), among loans whose customer is marked as active.

SELECT customer_id FROM loans ORDER BY JULIANDAY(due_on) - JULIANDAY(lent_at) DESC LIMIT 1
-- The customer id of the loan with the most days from the lent date to the due date.

SELECT city, 100.0 * SUM(age > 30) / COUNT(*) FROM customers GROUP BY city
-- The percentage of customers whose age is more than 30, for each city.

SELECT COUNT(*) FROM (SELECT name FROM customers LIMIT 3)
-- The number of rows in this list: the name of each customer, first 3.

SELECT name FROM customers ORDER BY age DESC NULLS FIRST LIMIT 1
-- The name of each customer, sorted by age from highest (missing values first), first one only.

SELECT name FROM customers WHERE NOT id IN (SELECT customer_id FROM orders WHERE amount > 5 AND NOT customer_id IS NULL)
-- The name of each customer with no order whose amount is more than 5.

SELECT c.name FROM customers c JOIN orders o ON o.customer_id = c.id GROUP BY c.id ORDER BY SUM(amount) DESC LIMIT 2
-- The name of each customer with orders, sorted by total amount from highest, first 2.
