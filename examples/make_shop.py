"""Writes examples/shop.sqlite: a made-up wholesaler whose customers are cafés. The cities are real."""

import random
import sqlite3
from datetime import date, timedelta
from pathlib import Path

SCHEMA = """
CREATE TABLE cities (id INTEGER PRIMARY KEY, name TEXT, country TEXT, population INTEGER);
CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, city_id INTEGER REFERENCES cities, phone TEXT);
CREATE TABLE products (id INTEGER PRIMARY KEY, name TEXT, category TEXT, price REAL, stock INTEGER);
CREATE TABLE orders (
    id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers,
    order_date DATE, status TEXT, amount REAL
);
CREATE TABLE order_lines (
    order_id INTEGER REFERENCES orders, product_id INTEGER REFERENCES products, quantity INTEGER,
    PRIMARY KEY (order_id, product_id)
);
"""
CITIES = [
    ("Cork", "Ireland", 224_000),
    ("Galway", "Ireland", 86_000),
    ("Sligo", "Ireland", 21_000),
    ("Ghent", "Belgium", 265_000),
    ("Dinant", "Belgium", 13_000),
    ("Porto", "Portugal", 232_000),
    ("Évora", "Portugal", 54_000),
    ("Tartu", "Estonia", 97_000),
]
CAFES = [
    "Harbour Beans",
    "The Copper Kettle",
    "Morning Tide",
    "Old Mill Café",
    "Two Spoons",
    "Lantern House",
    "Blue Door",
    "Station Roast",
    "The Reading Room",
    "Salt and Sugar",
    "North Quay",
    "Little Fern",
]
PRODUCTS = [
    ("Espresso Blend", "coffee", 18.5, 240),
    ("House Filter", "coffee", 15.0, 310),
    ("Decaf Roast", "coffee", 17.25, 45),
    ("Breakfast Tea", "tea", 7.5, 180),
    ("Green Sencha", "tea", 11.0, 0),
    ("Peppermint", "tea", 6.25, 95),
    ("Milk Jug", "equipment", 22.0, 30),
    ("Hand Grinder", "equipment", 64.0, 12),
    ("Paper Cups", "supplies", 4.75, 900),
    ("Filter Papers", "supplies", 3.5, 650),
]


def write_shop(path):
    chance = random.Random(7)
    tables = {
        "cities": [(n, *city) for n, city in enumerate(CITIES, 1)],
        "customers": [
            (n, name, chance.randint(1, len(CITIES)), f"555-01{n:02}" if n % 4 else None)
            for n, name in enumerate(CAFES, 1)
        ],
        "products": [(n, *product) for n, product in enumerate(PRODUCTS, 1)],
        "orders": [],
        "order_lines": [],
    }
    for order, day in enumerate(sorted(chance.sample(range(730), 120)), 1):
        lines = [(order, product, chance.randint(1, 12)) for product in chance.sample(range(1, 10), 3)]
        amount = sum(PRODUCTS[product - 1][2] * quantity for _, product, quantity in lines)
        status = chance.choices(["delivered", "pending", "cancelled"], [8, 1, 1])[0]
        placed = str(date(2024, 1, 1) + timedelta(day))
        tables["orders"].append((order, chance.randint(1, len(CAFES) - 1), placed, status, amount))
        tables["order_lines"] += lines
    path.unlink(missing_ok=True)
    with sqlite3.connect(path) as database:
        database.executescript(SCHEMA)
        for name, rows in tables.items():
            database.executemany(f"INSERT INTO {name} VALUES ({', '.join('?' * len(rows[0]))})", rows)
    database.close()


if __name__ == "__main__":
    write_shop(Path(__file__).with_name("shop.sqlite"))
