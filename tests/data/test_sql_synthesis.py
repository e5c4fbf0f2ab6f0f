import re
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sqlglot import exp

from denota.core.errors import ProgramError
from denota.data.synthesis import Style, Tally, load_synchronous_grammar, synthesize
from denota.data.synthesis.derivation import Deriver
from denota.languages.sql.language import SqlLanguage
from denota.languages.sql.synthesis.periods import calendar_periods, relative_periods
from denota.languages.sql.text import read_sql
from denota.linking.catalog import Catalog
from denota.worlds.sources import open_database

SQL = SqlLanguage()
GRAMMAR = load_synchronous_grammar(SQL.synchronous_grammar)
SCHEMA = """
CREATE TABLE towns (id INTEGER PRIMARY KEY, name TEXT, country TEXT, founded INT);
CREATE TABLE customers (id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, email TEXT, password TEXT,
    is_active INT, age INT, zip INT, date_of_birth DATE, town_id INT REFERENCES towns);
CREATE TABLE products (id INTEGER PRIMARY KEY, name TEXT, category TEXT, price REAL, cost REAL, color TEXT);
CREATE TABLE orders (id INTEGER PRIMARY KEY, customer_id INT REFERENCES customers, status TEXT,
    order_date DATE, ship_date DATE, amount REAL);
CREATE TABLE order_lines (order_id INT REFERENCES orders, product_id INT REFERENCES products, quantity INT);
CREATE TABLE likes (customer_id INT REFERENCES customers, product_id INT REFERENCES products);
"""
NUMBER_WORDS = {"2": "two", "3": "three", "5": "five", "10": "ten"}


@pytest.fixture(scope="module")
def market(tmp_path_factory):
    random, path = Random(0), tmp_path_factory.mktemp("market") / "market.sqlite"
    pick, up_to = random.choice, lambda most: random.randint(1, most)
    trees = "Alder Birch Cedar Elder Hazel Larch Maple Olive Rowan Sumac Thorn Willow".split()  # noqa: SIM905
    days = [date(2022, 1, 1) + timedelta(up_to(900)) for _ in range(80)]
    rows = {
        "towns": [(n, f"{trees[n]}ford", ["Chile", "Ghana"][n % 2], 1700 + 30 * n) for n in range(6)],
        "customers": [
            (n, tree, f"O'{tree}son", None if n % 4 == 0 else f"{tree}@mail.test", f"hunter{n}", n % 2,
             20 + 4 * n, 9000 + n, f"{2000 - 4 * n}-03-01", None if n == 3 else n % 5)
            for n, tree in enumerate(trees)
        ],
        "products": [
            (n, f"{tree} Desk", pick(["garden", "office"]), 9.5 * up_to(30), 4.0 * up_to(30),
             pick(["Red", "Grey"]))
            for n, tree in enumerate(trees)
        ],
        "orders": [
            (n, None if n == 0 else up_to(10), pick(["pending", "shipped", "lost"]), f"{day} 09:30:00",
             None if n % 7 == 0 else str(day + timedelta(up_to(40))), 10.0 * up_to(300))
            for n, day in enumerate(days)
        ],
        "order_lines": [(up_to(70), up_to(10), up_to(9)) for _ in range(160)],
        "likes": [(up_to(9), up_to(9)) for _ in range(20)],
    }  # fmt: skip
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript(SCHEMA)
        for table, cells in rows.items():
            database.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(cells[0]))})", cells)
    return SQL.open_world(path)


@pytest.fixture(scope="module")
def examples(market):
    tally = Tally()
    made = list(synthesize(GRAMMAR, SQL, market, 800, typos=0, tally=tally))
    assert (len(made), tally.first_failure) == (800, None)
    return made


@pytest.fixture(scope="module")
def queries(examples):
    return [(example, read_sql(example.program)) for example in examples if example.program]


def ask(world, count=150, **options):
    return list(synthesize(GRAMMAR, SQL, world, count, typos=0, **options))


def test_every_rule_applies_somewhere(market, make_sqlite):
    bare = make_sqlite(
        "CREATE TABLE owls (name, age INT); INSERT INTO owls VALUES ('Al',1),('Bo',2),('Cy',3)"
    )
    unused = {rule.place for rules in GRAMMAR.rules.values() for rule in rules}
    for world, draws in ((SQL.open_world(bare), 300), (market, 20_000)):
        deriver = Deriver(GRAMMAR, SQL.lexicon(world), Random(0))
        for turn in range(draws):
            if unused and (derivation := deriver.derive(list(Style)[turn % 2])):
                unused -= {rule.place for rule in derivation.rules}
    assert not unused


def test_the_everyday_constructions_are_tagged(market):
    marks = {
        "share": "100.0|1.0 \\*",
        "conditional aggregate": "CASE WHEN",
        "date part": "STRFTIME|DATE\\(",
        "date difference": "JULIANDAY",
        "null test": "IS NULL",
        "without any": "NOT |EXCEPT",
        "top per group": "peer|RANK",
        "group average": "peer",
        "overall average": "SELECT AVG",
        "contains": "LIKE '%",
        "relative date": ">= '20",
        "join": "JOIN",
    }
    unseen = set(marks)
    for example in synthesize(GRAMMAR, SQL, market, 5000):
        for construction in marks.keys() & example.fields["constructions"] if example.program else ():
            assert re.search(marks[construction], example.program), (construction, example)
            unseen.discard(construction)
        if not unseen:
            break
    assert not unseen


def test_every_value_of_a_program_is_in_its_question(queries):
    for example, query in queries:
        said = example.utterance.lower()
        for literal in query.find_all(exp.Literal):
            text = literal.name.strip("%").lower()
            is_arithmetic = isinstance(literal.parent, exp.Binary) and not isinstance(
                literal.parent, exp.Predicate
            )
            is_implied = (
                text in ("0", "1") or literal.name[:2] in ("%Y", "%m") or re.fullmatch(r"\d+-\d+-\d+", text)
            )
            if not (is_arithmetic or is_implied):
                ways = [text, NUMBER_WORDS.get(text, text), *([text[:-3] + "k"] * text.endswith("000"))]
                assert any(way in said.replace(",", "") for way in ways), example


def test_no_join_repeats_a_row_that_is_totalled(market, queries):
    checked = 0
    for example, query in queries:
        for select in query.find_all(exp.Select):
            totals = [t for t in select.find_all(exp.Sum, exp.Avg) if t.parent_select is select]
            if select.args.get("joins") and totals:
                first = select.args["from_"].this.name
                tables = {
                    c.table
                    for total in totals
                    for c in total.find_all(exp.Column)
                    if not c.find_ancestor(exp.If)
                }
                assert not tables or first in tables, example
                joined = " ".join(
                    part.sql("sqlite") for part in (select.args["from_"], *select.args["joins"])
                )
                ((rows, distinct),) = market.database.run(
                    f"SELECT COUNT(*), COUNT(DISTINCT {first}.rowid) {joined}"
                ).rows
                assert rows == distinct, example
                checked += 1
    assert checked > 30


def test_a_rule_that_would_inflate_a_total_is_refused(market):
    with pytest.raises(ProgramError, match="would repeat"):
        SQL.lexicon(market).run("SELECT SUM(orders.amount) FROM order_lines")


def test_a_null_key_neither_empties_not_in_nor_drops_a_row(market):
    run = SQL.lexicon(market).run
    assert run("SELECT id FROM customers WHERE id NOT IN (SELECT orders.customer_id FROM orders)").answer == [
        (0,),
        (11,),
    ]
    assert run("SELECT COUNT(*), MAX(customers.age) FROM orders").answer[0][0] == 80


def test_a_key_to_a_column_with_repeats_is_not_followed(make_sqlite):
    source = make_sqlite("""
        CREATE TABLE rooms (building TEXT, seats INT);
        CREATE TABLE lessons (building REFERENCES rooms(building), fee INT);
        INSERT INTO rooms VALUES ('Mill', 5), ('Mill', 9), ('Barn', 20);
        INSERT INTO lessons VALUES ('Mill', 10), ('Barn', 15), ('Barn', 40)""")
    assert not any("join" in example.fields["constructions"] for example in ask(SQL.open_world(source)))


def test_two_keys_to_one_table_are_named_by_their_roles(make_sqlite):
    source = make_sqlite("""
        CREATE TABLE ports (id INTEGER PRIMARY KEY, name TEXT);
        CREATE TABLE trips (origin REFERENCES ports, destination REFERENCES ports, fare INT);
        INSERT INTO ports VALUES (1, 'Cobh'), (2, 'Hull'), (3, 'Oban');
        INSERT INTO trips VALUES (1, 2, 10), (2, 3, 15), (3, 1, 40), (1, 3, 25)""")
    joined = [example for example in ask(SQL.open_world(source)) if "JOIN" in (example.program or "")]
    assert len(joined) > 10
    for example in joined:
        for role in re.findall(r"its_(\w+)", example.program):
            assert role in example.utterance.lower(), example


def test_only_measures_are_averaged_and_only_amounts_totalled(queries):
    def columns(total):
        return {
            t.this.name
            for _, query in queries
            for t in query.find_all(total)
            if isinstance(t.this, exp.Column)
        }

    assert columns(exp.Sum) == {"amount", "quantity", "cost"}
    assert columns(exp.Avg) == {"amount", "quantity", "cost", "price", "age"}


def test_secrets_and_hidden_columns_stay_out(market, examples, tmp_path):
    assert not any(re.search("hunter|password", f"{each.utterance} {each.program}") for each in examples)
    (tmp_path / "g.toml").write_text('hidden = ["products.cost"]\n[tables.towns]\nsynonyms = ["hamlet"]')
    made = ask(Catalog(open_database(market.database.name), tmp_path / "g.toml"), 300)
    assert not any('"cost"' in (example.program or "") for example in made)
    assert any("hamlet" in example.utterance for example in made)


def test_nothing_is_called_missing_that_is_stored(examples):
    reasons = " ".join(example.fields.get("reason", "") for example in examples)
    assert "No column holds the height" in reasons or "No column holds the weight" in reasons
    assert not re.search(r"the (age|price|profit|email)|a place|a date", reasons)


def test_a_relative_date_records_its_today(queries):
    for example, _ in queries:
        assert ("today" in example.fields) == ("relative date" in example.fields["constructions"])


@settings(max_examples=25)
@given(st.dates(date(1990, 1, 1), date(2040, 1, 1)))
def test_periods_hold_the_days_that_their_words_say(day):
    units = {
        "week": lambda each: each.isocalendar()[:2],
        "month": lambda each: (each.year, each.month),
        "quarter": lambda each: (each.year, (each.month - 1) // 3),
        "year": lambda each: each.year,
    }
    around = [day + timedelta(n) for n in range(-380, 380)]
    for period in relative_periods(day):
        which, _, unit = period.words[0].partition(" ")
        if unit in units:
            key = units[unit]
            before = max(key(each) for each in around if key(each) < key(period.today))
            wanted = [
                each for each in around if key(each) == (key(period.today) if which == "this" else before)
            ]
        elif found := re.search(r"\d+", unit):
            wanted = [each for each in around if 0 <= (period.today - each).days < int(found[0])]
        else:
            first = {"today": day, "yesterday": day, "so": date(period.today.year, 1, 1)}[which]
            wanted = [
                each for each in around if first <= each <= period.today - timedelta(which == "yesterday")
            ]
        assert [each for each in around if period.start <= each < period.end] == wanted
    assert all(period.start <= day < period.end for period in calendar_periods(day))
