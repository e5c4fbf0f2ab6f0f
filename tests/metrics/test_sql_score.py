import hashlib
import sqlite3
from contextlib import closing

import duckdb
import pytest

from denota.core.errors import DenotaError
from denota.metrics.item import Outcome
from denota.metrics.sql import score_sql
from denota.metrics.sql.benchmarks import wtq_match
from denota.worlds.database import Limits
from denota.worlds.sources import open_database

SCRIPT = """
CREATE TABLE pet (name TEXT, kind TEXT, age INTEGER);
INSERT INTO pet VALUES ('Bo', 'cat', 9), ('Al', 'cat', 9), ('Cy', 'dog', 2);
CREATE TABLE port (id INTEGER PRIMARY KEY, town TEXT UNIQUE, depth DOUBLE, code TEXT NOT NULL);
INSERT INTO port VALUES (1, 'Cork', 7.5, 'a'), (2, 'Oban', NULL, 'b'), (3, 'Vigo', 12, 'c');
CREATE TABLE trip (origin INTEGER REFERENCES port (id), dest INTEGER REFERENCES port (id), day DATE);
INSERT INTO trip VALUES (1, 2, '2024-03-01'), (2, 1, '2024-05-09'), (3, 3, '2024-05-09');
CREATE VIEW cats AS SELECT name FROM pet WHERE kind = 'cat';
"""
NAMES = "SELECT name FROM pet"
SELF_JOIN = 'SELECT a.name AS who FROM "pet" a INNER JOIN pet b ON a.name = b.name'


@pytest.fixture(scope="module")
def sqlite(tmp_path_factory):
    path = tmp_path_factory.mktemp("sql") / "pets.sqlite"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(f"{SCRIPT} CREATE TABLE tag (word TEXT COLLATE NOCASE);")
    before = hashlib.sha256(path.read_bytes()).digest()
    with open_database(path) as database:
        yield database
    assert hashlib.sha256(path.read_bytes()).digest() == before


@pytest.fixture(scope="module")
def duck(tmp_path_factory):
    path = tmp_path_factory.mktemp("sql") / "pets.duckdb"
    with duckdb.connect(path) as connection:
        connection.execute(SCRIPT)
    with open_database(path) as database:
        yield database


@pytest.fixture(params=["sqlite", "duck"])
def database(request):
    return request.getfixturevalue(request.param)


@pytest.mark.parametrize(
    ("gold", "predicted"),
    [
        (SELF_JOIN, SELF_JOIN),
        ("SELECT name, age FROM pet", "SELECT age, name FROM pet ORDER BY 2"),
        (f"{NAMES} WHERE age > 8", f"{NAMES} WHERE age >= 9"),
        (f"{NAMES} WHERE age > 50", "WITH old AS (SELECT * FROM pet WHERE age > 50) SELECT name FROM old"),
        (f"{NAMES} ORDER BY age DESC", f"{NAMES} ORDER BY age DESC, name"),
        (f"{NAMES} ORDER BY age DESC LIMIT 1", f"{NAMES} ORDER BY age DESC, name LIMIT 1"),
        (f"{NAMES} ORDER BY age LIMIT 1 OFFSET 1", f"{NAMES} ORDER BY age, name LIMIT 1 OFFSET 1"),
        ("SELECT AVG(age * 0.1) FROM pet", "SELECT SUM(age) * 0.1 / COUNT(*) FROM pet"),
        ("SELECT COUNT(*) FROM port", "SELECT COUNT(DISTINCT town) FROM port"),
        ("SELECT day FROM trip", "SELECT day FROM trip JOIN port ON origin = id"),
        ("SELECT id FROM port", "SELECT id FROM port WHERE code IS NOT NULL"),
        ("SELECT day FROM trip WHERE day > '2024-04-30'", "SELECT day FROM trip WHERE day >= '2024-05-01'"),
    ],
)
def test_right_on_every_engine(database, gold, predicted):
    item = score_sql(gold, predicted, database)
    assert (item.score, item.cause, item.message) == (1, None, None)


@pytest.mark.parametrize(
    ("gold", "predicted"),
    [
        (f"{NAMES} LIMIT 1", f"{NAMES} ORDER BY name DESC LIMIT 1"),
        (f"{NAMES} ORDER BY age LIMIT 1", f"{NAMES} WHERE age = (SELECT MIN(age) FROM pet)"),
        (
            "SELECT MAX(age) FROM pet WHERE kind = 'dog'",
            "SELECT age FROM pet WHERE kind = 'dog' ORDER BY age DESC LIMIT 1",
        ),
        (
            "SELECT *, age AS a FROM pet ORDER BY -a LIMIT 1",
            "SELECT *, age FROM pet ORDER BY -age, 1 LIMIT 1",
        ),
        (
            "SELECT DISTINCT name, age FROM pet ORDER BY age DESC LIMIT 1",
            "SELECT name, age FROM pet ORDER BY age DESC, name LIMIT 1",
        ),
        (
            "SELECT name, age FROM pet UNION SELECT town, id FROM port ORDER BY age DESC LIMIT 1",
            "SELECT name, age FROM pet UNION SELECT town, id FROM port ORDER BY 2 DESC, 1 DESC LIMIT 1",
        ),
        (
            f"SELECT UPPER(name) FROM ({NAMES} ORDER BY age DESC LIMIT 1)",
            "SELECT UPPER(name) FROM pet ORDER BY age DESC, name LIMIT 1",
        ),
        (f"SELECT name FROM ({NAMES} ORDER BY name)", f"{NAMES} ORDER BY name DESC"),
        ("SELECT age FROM pet GROUP BY kind", "SELECT MAX(age) FROM pet GROUP BY kind"),
        ('SELECT name FROM pet WHERE kind = "cat"', "SELECT name FROM pet WHERE kind IN ('cat')"),
        ("SELECT word FROM tag WHERE word = 'Sea'", "SELECT word FROM tag WHERE word = 'sea'"),
        (
            "SELECT id FROM port WHERE id NOT IN (SELECT dest FROM trip)",
            "SELECT id FROM port EXCEPT SELECT dest FROM trip",
        ),
    ],
)
def test_right_in_sqlite(sqlite, gold, predicted):
    item = score_sql(gold, predicted, sqlite)
    assert (item.score, item.message) == (1, None)


@pytest.mark.parametrize(
    ("gold", "predicted", "cause"),
    [
        ("SELECT COUNT(kind) FROM pet", "SELECT COUNT(DISTINCT kind) FROM pet", "selected columns"),
        (f"{NAMES} ORDER BY age", f"{NAMES} ORDER BY age DESC", "order"),
        (f"{NAMES} ORDER BY age DESC LIMIT 1", f"{NAMES} ORDER BY age LIMIT 1", "order"),
        (f"{NAMES} ORDER BY age DESC LIMIT 1", f"{NAMES} ORDER BY age DESC LIMIT 2", "limit"),
        ("SELECT day FROM trip WHERE origin = 1", "SELECT day FROM trip WHERE dest = 1", "filter"),
        ("SELECT kind FROM pet", "SELECT DISTINCT kind FROM pet", "distinct"),
        (f"{NAMES} WHERE kind = 'cat'", f"{NAMES} WHERE kind = 'Cat'", "value"),
        (NAMES, "SELECT town FROM port", "tables"),
    ],
)
def test_wrong_on_the_source(sqlite, gold, predicted, cause):
    item = score_sql(gold, predicted, sqlite)
    assert (item.score, item.cause, item.outcome) == (0, cause, Outcome.SCORED)
    assert item.measures["execution on the source"] == item.measures["logical form"] == 0


@pytest.mark.parametrize(
    ("gold", "predicted"),
    [
        (f"{NAMES} WHERE age > 50", f"{NAMES} WHERE kind = 'eel'"),
        (f"{NAMES} WHERE age > 50", f"{NAMES} WHERE age >= 50"),
        (f"{NAMES} WHERE age > 50", "SELECT kind FROM pet WHERE age > 50"),
        (f"{NAMES} WHERE age > 5", f"{NAMES} WHERE kind = 'cat'"),
        (f"{NAMES} WHERE name LIKE 'Z%'", f"{NAMES} WHERE name LIKE '%Z%'"),
        (f"{NAMES} WHERE age IS NULL", f"{NAMES} WHERE kind IS NULL"),
        (f"{NAMES} ORDER BY age DESC LIMIT 1", f"{NAMES} LIMIT 1"),
        (f"{NAMES} ORDER BY age DESC", NAMES),
        (f"{NAMES} ORDER BY name LIMIT 20", f"{NAMES} ORDER BY name LIMIT 21"),
        (NAMES, "SELECT DISTINCT name FROM pet"),
        ("SELECT id FROM port WHERE depth > 8", "SELECT id FROM port WHERE depth >= 9"),
        (
            "SELECT kind FROM pet GROUP BY kind HAVING COUNT(*) > 30",
            "SELECT kind FROM pet GROUP BY kind HAVING COUNT(*) >= 30",
        ),
        (
            "SELECT COUNT(*) FROM trip JOIN port ON origin = id WHERE town = 'Cork'",
            "SELECT COUNT(*) FROM trip JOIN port ON dest = id WHERE town = 'Cork'",
        ),
        ("SELECT dest FROM trip WHERE day > '2030-01-01'", "SELECT dest FROM trip WHERE day >= '2030-01-01'"),
    ],
)
def test_generated_rows_expose_luck(database, gold, predicted):
    assert score_sql(gold, predicted, database, "source").score == 1
    item = score_sql(gold, predicted, database)
    assert (item.score, item.measures["execution on the source"]) == (0, 1)
    assert item.message.startswith("With ")
    assert item == score_sql(gold, predicted, database)


def test_a_view_is_not_told_apart_from_its_definition(sqlite):
    item = score_sql("SELECT name FROM cats", f"{NAMES} WHERE kind = 'cat'", sqlite)
    assert item.score == 1
    assert "Not checked" in item.message


@pytest.mark.parametrize("predicted", ["", "SELEC name", "SELECT nom FROM pet", "DROP TABLE pet", "(" * 999])
def test_ill_formed_queries(sqlite, predicted):
    item = score_sql(NAMES, predicted, sqlite)
    assert (item.score, item.outcome) == (0, Outcome.ILL_FORMED)
    item = score_sql(predicted, NAMES, sqlite)
    assert item.outcome is Outcome.BAD_GOLD
    assert item.message


def test_limits(sqlite):
    endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT {} FROM n"
    assert score_sql(NAMES, endless.format("i"), sqlite).outcome is Outcome.SCORED
    assert score_sql(NAMES, endless.format("MAX(i)"), sqlite, limits=Limits(0.05)).cause == "over a limit"
    assert score_sql(NAMES, NAMES, sqlite, limits=Limits(rows=2)).outcome is Outcome.BAD_GOLD


def test_a_query_that_only_the_engine_reads(sqlite):
    deep = f"SELECT {'(' * 70}name{')' * 70} FROM pet ORDER BY name"
    assert score_sql(deep, f"{NAMES} ORDER BY name", sqlite).score == 1
    assert score_sql(deep, NAMES, sqlite).score == 0


def test_accuracies_of_form(sqlite):
    def measures(predicted):
        found = score_sql(f"{NAMES} WHERE age > 3", predicted, sqlite).measures
        return [found.get(name) for name in ("logical form", "template", "column")]

    assert measures("select P.name from PET P where 3 < P.age") == [1, 1, 1]
    assert measures(f"{NAMES} WHERE age > 4") == [0, 1, 1]
    assert measures("SELECT kind FROM pet WHERE age > 3") == [0, 1, 0]
    assert measures(NAMES) == [0, 0, None]


def test_slices(sqlite):
    item = score_sql(f"{NAMES} WHERE age NOT IN (SELECT MAX(id) FROM port)", "", sqlite)
    assert item.constructions == {"filter", "negation", "subquery", "aggregate"}
    assert item.template == "SELECT column FROM table WHERE NOT (column IN (SELECT MAX(column) FROM table))"
    assert item.size > score_sql(NAMES, "", sqlite).size == 4


@pytest.mark.parametrize(
    ("gold", "predicted", "right_in"),
    [
        ("SELECT COUNT(kind) FROM pet", "SELECT COUNT(DISTINCT kind) FROM pet", "spider"),
        ("SELECT kind FROM pet", "SELECT DISTINCT kind FROM pet", "spider bird wtq"),
        ("SELECT name, age FROM pet", "SELECT age, name FROM pet", "default spider spider-distinct wtq"),
        (f"{NAMES} ORDER BY name", f"{NAMES} ORDER BY name DESC", "bird wtq"),
        (f"SELECT name FROM ({NAMES} ORDER BY name)", f"{NAMES} ORDER BY name DESC", "default bird wtq"),
        ("SELECT 0.3", "SELECT 0.1 + 0.2", "default wtq"),
        (f"{NAMES} WHERE age >= 9", f"{NAMES} WHERE age > = 9", "spider spider-distinct"),
        (f"{NAMES} WHERE age > 50", f"{NAMES} WHERE kind = 'eel'", "spider spider-distinct bird wtq"),
        ("SELECT 'a distinct b'", "SELECT 'a  b'", ""),
        ("SELECT 9, 'Bo'", "SELECT 'bo.', '9.0'", "wtq"),
    ],
)
def test_named_modes(sqlite, gold, predicted, right_in):
    modes = ["default", "spider", "spider-distinct", "bird", "wtq"]
    assert [mode for mode in modes if score_sql(gold, predicted, sqlite, mode).score] == right_in.split()


def test_an_unknown_mode_lists_the_known_ones(sqlite):
    with pytest.raises(DenotaError, match="spider-distinct"):
        score_sql(NAMES, NAMES, sqlite, "spyder")


@pytest.mark.parametrize(
    ("target", "reading", "answer", "right"),
    [
        ("“Señor” (song)[2]†", None, "senor", True),
        ("(none)", None, "", False),
        ("1990–91", None, "1990-91", True),
        ("1,200 m", "1200.0", 1200, True),
        ("1,200 m", None, 1200, False),
        ("May 3", "xxxx-05-03", "xx-5-3", True),
        ("May 3", "xxxx-05-03", "1999-05-03", False),
        ("in 1999", "1999-xx-xx", 1999.0, True),
    ],
)
def test_wikitablequestions_values(target, reading, answer, right):
    assert wtq_match([target], [answer], reading and [reading]) is right
