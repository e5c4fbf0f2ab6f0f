import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlglot import exp

from denota.languages.sql.reading import describe_query
from denota.languages.sql.reading.wording import table_noun
from denota.languages.sql.text import read_sql
from denota.worlds.schema import Schema
from denota.worlds.sources import open_database

SCRIPT, *BLOCKS = Path(__file__).with_name("readings.sql").read_text(encoding="utf-8").strip().split("\n\n")
CASES = [tuple(block.split("\n-- ")) for block in BLOCKS]
SWAPS = {
    exp.EQ: exp.NEQ,
    exp.GT: exp.GTE,
    exp.LT: exp.GT,
    exp.And: exp.Or,
    exp.Or: exp.And,
    exp.Max: exp.Min,
    exp.Sum: exp.Avg,
    exp.Except: exp.Intersect,
}


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    path = tmp_path_factory.mktemp("reading") / "shop.sqlite"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(SCRIPT)
    with open_database(path) as database:
        yield database


def mutants(query):
    """The query with one operator, value, clause or direction changed."""
    for position, original in enumerate(query.walk()):
        if original.arg_key == "expressions" and isinstance(original.parent.parent, exp.Exists):
            continue  # What EXISTS selects makes no difference.
        if not isinstance(original, (*SWAPS, exp.Literal, exp.Where, exp.Having, exp.Limit, exp.Ordered)):
            continue
        holder = exp.Paren(this=query.copy())
        node = list(holder.this.walk())[position]
        if type(node) in SWAPS:
            node.replace(SWAPS[type(node)](**node.args))
        elif isinstance(node, exp.Literal):
            node.set("this", f"7{node.name}")
        elif isinstance(node, exp.Ordered):
            node.set("desc", not node.args.get("desc"))
        else:
            in_filter = isinstance(node.parent, exp.Filter)
            node.parent.replace(node.parent.this) if in_filter else node.pop()
        yield holder.this.copy()


def unsaid_changes(query, schema):
    reading = describe_query(query, schema)
    return [mutant.sql() for mutant in mutants(query) if describe_query(mutant, schema) == reading]


@pytest.mark.parametrize(("sql", "reading"), CASES, ids=range(len(CASES)))
def test_readings(database, sql, reading):
    query = read_sql(sql, database.schema)
    before = query.copy()
    database.run(sql)
    assert describe_query(query, database.schema) == reading
    assert query == before
    assert describe_query(query, Schema(())).endswith(".")


def test_every_change_to_a_query_changes_its_reading(database):
    queries = (read_sql(sql, database.schema) for sql, _ in CASES if "RANDOM" not in sql)
    assert [change for query in queries for change in unsaid_changes(query, database.schema)] == []


def test_every_change_to_a_spider_query_changes_its_reading(data_folder):
    with gzip.open(data_folder / "spider/train_spider.json.gz") as file:
        examples = json.load(file)[::25]
    checked = 0
    for example in examples:
        path = data_folder / "spider/database" / example["db_id"] / f"{example['db_id']}.sqlite"
        if path.exists():
            with open_database(path) as database:
                assert unsaid_changes(read_sql(example["query"], database.schema), database.schema) == []
            checked += 1
    assert checked > 200


@pytest.mark.parametrize(
    ("dialect", "sql", "said"),
    [
        ("postgres", "SELECT DISTINCT ON (city) name FROM customers", "one for each city"),
        ("postgres", "SELECT name FROM customers FETCH FIRST 3 ROWS ONLY", "first 3"),
        ("postgres", "SELECT name FROM customers ORDER BY age FETCH FIRST 3 ROWS WITH TIES", "WITH TIES"),
        ("postgres", "SELECT 1 FROM customers WHERE age > ALL (SELECT amount FROM orders)", "than all of"),
        ("postgres", "SELECT 1 FROM customers WHERE city IS NOT NULL", "city is not missing"),
        ("mysql", "SELECT city, COUNT(*) FROM customers GROUP BY city WITH ROLLUP", "ROLLUP"),
        ("duckdb", "SELECT name FROM customers QUALIFY RANK() OVER (ORDER BY age) = 1", "keeping rows"),
        ("duckdb", "SELECT * EXCLUDE (age) FROM customers USING SAMPLE 5", "SAMPLE"),
        ("duckdb", "SELECT name FROM customers c ANTI JOIN orders ON customer_id = c.id", "with no order"),
        ("sqlite", "SELECT name FROM customers WHERE city = 'a\nb\x02'", r"'a\nb\x02'"),
        ("sqlite", f"SELECT {' + '.join(['age'] * 900)} FROM customers", "age + age"),
    ],
    ids=lambda value: value[:20],
)
def test_rare_queries_lose_nothing(database, dialect, sql, said):
    assert said in describe_query(read_sql(sql, database.schema, dialect), database.schema)


@pytest.mark.parametrize(
    ("name", "one", "many"),
    [
        ("Categories", "category", "categories"),
        ("addresses", "address", "addresses"),
        ("order_status", "order status", "order statuses"),
        ("warehouses", "warehouse", "warehouses"),
        ("movies", "movie", "movies"),
        ("people", "person", "people"),
        ("staff", "staff member", "staff members"),
        ("sales_2024", "sales 2024 row", "sales 2024 rows"),
        ("склад", "склад row", "склад rows"),
    ],
)
def test_the_noun_for_a_row(name, one, many):
    assert table_noun(name) == (one, many)
