"""How long a large CSV file takes to open, and in how much memory, beside DuckDB's own loader.

    python benchmarks/tables.py [MEGABYTES]

Two files of orders are made. In the plain one every cell is as a program would write it. The formatted one
has a title, currency signs, thousands separators, day-first dates and a total. DuckDB leaves its amounts
as text, so on that file it does less. Each load runs in a process of its own.
"""

import argparse
import resource
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import duckdb

from denota.worlds.tables.opening import open_tables

BYTES_A_ROW = 85
ORDERS = """
    SELECT n AS id, 'Customer ' || hash(n) % 50000 AS customer,
        ['North', 'South', 'Köln', 'West, coast'][1 + n % 4] AS region,
        (hash(n + 1) % 1000000) / 100 AS amount, hash(n + 2) % 50 AS quantity,
        DATE '2020-01-01' + (hash(n + 3) % 1500)::INT AS placed, md5(n::TEXT) AS reference
    FROM range({rows}) AS numbers(n)
"""
FORMATTED = "format('${:,.2f}', amount) AS amount, strftime(placed, '%d/%m/%Y') AS placed"


def write_orders(path: Path, rows: int, formatted: bool) -> int:
    """Returns the sum of the amounts in cents."""
    duckdb.sql("SET enable_progress_bar = false")
    orders = ORDERS.format(rows=rows)
    cents, items = duckdb.sql(
        f"SELECT sum(round(100 * amount)::BIGINT), sum(quantity) FROM ({orders})"
    ).fetchall()[0]
    if formatted:
        title = "Orders,,,,,,\n,,,,,,\nid,customer,region,amount,quantity,placed,reference\n"
        total = f'\nTotal,,,"${cents / 100:,.2f}",{items},,\n'
        settings = f"HEADER false, PREFIX '{title}', SUFFIX '{total}'"
        duckdb.sql(f"COPY (SELECT * REPLACE ({FORMATTED}) FROM ({orders})) TO '{path}' ({settings})")
    else:
        duckdb.sql(f"COPY ({orders}) TO '{path}'")
    return cents


def load(loader: str, path: Path) -> dict:
    duckdb.sql("SET enable_progress_bar = false")
    wall, cpu = time.perf_counter(), time.process_time()
    if loader == "duckdb":
        duckdb.sql(f"CREATE TABLE orders AS FROM read_csv('{path}')")
    else:
        database = open_tables(path)
    figures = {"seconds": time.perf_counter() - wall, "cpu": time.process_time() - cpu}
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    if loader == "denota":
        figures["check"] = database.run("SELECT count(*), sum(round(100 * amount)::BIGINT) FROM orders").rows[
            0
        ]
    return figures | {"megabytes": peak / 1e6}


def in_own_process(function: Callable, *arguments: object):
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def compare(megabytes: int) -> None:
    rows = megabytes * 10**6 // BYTES_A_ROW
    for style in ("plain", "formatted"):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "orders.csv")
            cents = in_own_process(write_orders, path, rows, style == "formatted")
            peer, ours = (in_own_process(load, loader, path) for loader in ("duckdb", "denota"))
            if ours["check"] != (rows, cents):
                sys.exit(f"Misread: {ours['check']} rows and cents, not {rows, cents}.")
            print(f"{style}: {path.stat().st_size / 1e6:,.0f} MB, {rows:,} rows")
        for name, figures in (("DuckDB", peer), ("Denota", ours)):
            print(
                "  {}  {seconds:6.2f} s  {cpu:6.2f} s of CPU  {megabytes:6,.0f} MB at most".format(
                    name, **figures
                )
            )
        print(f"  ratio   {ours['seconds'] / peer['seconds']:6.2f}    {ours['cpu'] / peer['cpu']:6.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("megabytes", nargs="?", type=int, default=100)
    compare(parser.parse_args().megabytes)
