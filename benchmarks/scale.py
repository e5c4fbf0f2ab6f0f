"""Does a question take longer on a large source? The target is at most 3x the time on Chinook.

The same questions are put to Chinook alone, to Chinook among 1,000 tables that use many of its words, and
to Chinook beside a table of ten million rows, each with a code of its own. Building and indexing that
table is most of the run; `--keep FOLDER` saves the databases and their indexes for the next one.
"""

import argparse
import os
import random
import shutil
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import denota
from denota.linking.catalog import Catalog
from denota.worlds.sources import open_database

CHINOOK = Path(os.environ.get("DENOTA_DATA", "../shared/data")) / "sample_databases" / "chinook.sqlite"
QUESTIONS = [
    "How many tracks are there?",
    "Which customers live in Brazil?",
    "List the titles of the albums by Iron Maiden.",
    "What is the average total of the invoices billed to Paris?",
    "Which genre has the most tracks?",
    "Show the names of tracks longer than 300000 milliseconds.",
    "How many employees work in Calgary?",
    "What are the 5 playlists with the most tracks?",
]
AREAS = """sales billing stock payroll legal fleet retail web mobile audit partner vendor plant field support
finance travel energy health school media freight tax risk survey""".split()  # noqa: SIM905
THINGS = """account batch budget campaign claim contract customer delivery device document employee event
forecast invoice lease licence meter notice offer order payment permit plan policy product project quote
receipt refund report request review route session shift site task ticket transfer
visit""".split()  # noqa: SIM905
FIELDS = """title city country status total amount quantity price email phone notes region category rating
weight owner channel priority address year""".split()  # noqa: SIM905
WORDS = ["open", "closed", "Paris", "Lima", "Oslo", "Brazil", "Kenya", "high", "low", "north", "south"]


def add_tables(connection, count):
    chance = random.Random(0)
    names = [f"{area}_{thing}" for area in AREAS for thing in THINGS][:count]
    for at, name in enumerate(names):
        parent, fields = names[chance.randrange(at + 1)], chance.sample(FIELDS, 7)
        columns = f"id INTEGER PRIMARY KEY, name TEXT, {parent}_id INTEGER REFERENCES {parent}"
        connection.execute(f"CREATE TABLE {name} ({columns}, {', '.join(fields)})")
        rows = [
            (
                row,
                f"{name} {row}",
                chance.randint(1, 20),
                *chance.sample(WORDS, 4),
                *chance.sample(range(999), 3),
            )
            for row in range(1, 21)
        ]
        connection.executemany(f"INSERT INTO {name} VALUES ({', '.join('?' * 10)})", rows)


def add_rows(connection, count):
    connection.execute("CREATE TABLE parcel (id INTEGER PRIMARY KEY, code TEXT, depot TEXT, grams INTEGER)")
    connection.execute(f"""
        WITH RECURSIVE row(n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM row WHERE n < {count})
        INSERT INTO parcel SELECT n, 'PX-' || (n * 7919 % 99999989),
            CASE n WHEN {count} THEN 'Tórshavn' ELSE 'Depot ' || (n % 300) END, n * 31 % 5000 FROM row""")


def build(path, grow, count):
    if not path.exists():
        shutil.copyfile(CHINOOK, draft := path.with_suffix(".draft"))
        with closing(sqlite3.connect(draft)) as connection, connection:
            grow(connection, count)
        draft.rename(path)
    return path


def median_seconds(act):
    times = []
    for question in QUESTIONS * 6:
        started = time.perf_counter()
        act(question)
        times.append(time.perf_counter() - started)
    return statistics.median(times[len(QUESTIONS) :])  # The first round warms up.


def measure(path, model):
    started = time.perf_counter()
    catalog = Catalog(open_database(path))
    catalog.link(QUESTIONS[0])
    figures = {"first question": time.perf_counter() - started, "linking": median_seconds(catalog.link)}
    session = denota.connect(path, model=model)
    figures["parsing"] = median_seconds(lambda question: session.ask(question, sql_only=True))
    started = time.perf_counter()
    command = [sys.executable, "-m", "denota", "ask", path, QUESTIONS[1], "--sql-only", "--model", model]
    subprocess.run(command, check=True, capture_output=True)
    return figures | {"cold command": time.perf_counter() - started}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1_000, help="at most 1,011")
    parser.add_argument("--rows", type=int, default=10_000_000)
    parser.add_argument("--keep", type=Path, metavar="FOLDER")
    parser.add_argument("--model", default="builtin")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        os.environ["DENOTA_HOME"] = str(folder)
        wide = build(folder / f"{options.tables}-tables.sqlite", add_tables, options.tables - 11)
        long = build(folder / f"{options.rows}-rows.sqlite", add_rows, options.rows)
        sources = {"Chinook": CHINOOK, f"{options.tables:,} tables": wide, f"{options.rows:,} rows": long}
        results = {name: measure(path, options.model) for name, path in sources.items()}
        for name, figures in results.items():
            print(name)
            for job, seconds in figures.items():
                print(
                    f"  {job:14} {seconds * 1000:10.2f} ms {seconds / results['Chinook'][job]:8.2f}x Chinook"
                )

        catalog = Catalog(open_database(long))
        for column, text in (("depot", "torshavn"), ("code", f"px {options.rows * 7919 % 99999989}")):
            mentioned = [mention.column for mention in catalog.link(f"Which parcels have {text}?")[1]]
            cells = catalog.values.lookup(catalog.schema.table("parcel").column(column), text).cells
            print(f"From the last row, {text!r} is linked to {mentioned} and matches {cells}")


if __name__ == "__main__":
    main()
