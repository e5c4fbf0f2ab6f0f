"""Each of the two locks must hold by itself, so the engine's is tested with the guard out of the way."""

import hashlib
from pathlib import Path

import pytest

from denota.core.errors import DenotaError, LimitError, ProgramError
from denota.worlds.database import Limits
from denota.worlds.guard import MAX_QUERY_LENGTH, single_query
from denota.worlds.sources import open_database

WRITES = [
    "DELETE FROM invoices",
    "UPDATE invoices SET note = 'x'",
    "INSERT INTO invoices VALUES (3, 'x')",
    "DROP TABLE invoices",
    "CREATE TABLE other (n INTEGER)",
    "ALTER TABLE invoices ADD COLUMN n INTEGER",
    "SELECT 1; DROP TABLE invoices",
    "WITH gone AS (DELETE FROM invoices RETURNING id) SELECT * FROM gone",
    "WITH old AS (SELECT 1) DELETE FROM invoices",
    "SELECT * INTO other FROM invoices",
]
ENDLESS = "SELECT COUNT(*) FROM " + ", ".join(f"invoices t{n}" for n in range(40))


@pytest.fixture(scope="module")
def source(workshop, engine):
    return workshop.make(
        engine,
        "CREATE TABLE invoices (id INTEGER, note VARCHAR(20))",
        "INSERT INTO invoices VALUES (1, 'drop off'), (2, 'a; DELETE --')",
    )


@pytest.fixture
def database(source):
    """Afterwards, the data must be as it was."""

    def state():
        with open_database(source) as fresh:
            checksum = "://" in source or hashlib.sha256(Path(source).read_bytes()).digest()
            return checksum, fresh.schema, fresh.run("SELECT * FROM invoices").rows

    before = state()
    with open_database(source) as opened:
        yield opened
    assert state() == before


def test_the_command_refuses_every_write(database, source, cli):
    for sql in WRITES:
        finished = cli("query", source, sql)
        assert (finished.status, finished.out) == (2, ""), sql
        assert "allowed" in finished.err


def test_the_engine_refuses_writes_without_the_guard(database):
    for sql in WRITES:
        with pytest.raises(DenotaError):
            database._execute(sql, Limits())


def test_words_in_strings_and_comments_are_only_text(database):
    sql = (
        "SELECT id FROM invoices /* ; DROP */ WHERE note IN ('drop off', 'a; DELETE --') ORDER BY id; -- end"
    )
    assert database.run(sql).rows == [(1,), (2,)]


def test_a_slow_query_is_stopped_and_the_next_one_runs(database):
    with pytest.raises(LimitError, match="--timeout"):
        database.run(ENDLESS, Limits(seconds=0.1))
    assert database.run("SELECT COUNT(*) FROM invoices").rows == [(2,)]


def test_the_row_limit_stops_a_result_too_large_to_fetch(database):
    result = database.run(ENDLESS.replace("COUNT(*)", "t0.id"), Limits(seconds=10, rows=5))
    assert (len(result.rows), result.truncated) == (5, True)
    assert not database.run("SELECT id FROM invoices", Limits(rows=2)).truncated


def test_a_stream_gives_every_row_and_can_be_left(database):
    sixteen = "SELECT a.id FROM invoices a, invoices b, invoices c, invoices d"
    assert [len(batch) for batch in database.stream(sixteen, 10, batch=7)] == [7, 7, 2]
    endless = database.stream(ENDLESS.replace("COUNT(*)", "t0.id"), 10, batch=3)
    assert len(next(endless)) == 3
    endless.close()


def test_a_query_cannot_read_another_file(database, tmp_path):
    other = tmp_path / "other.csv"
    other.write_text("a\n1\n")
    attempts = {
        "sqlite": [f"ATTACH '{other}' AS other", f"SELECT load_extension('{other}')"],
        "duckdb": [f"SELECT * FROM read_csv('{other}')", f"SELECT * FROM '{other}'"],
        "postgres": [
            f"SELECT pg_catalog.\"pg_read_file\"('{other}')",
            f"SELECT t.pg_read_file FROM unnest(ARRAY['{other}']) t",
            f"SELECT U&\"pg\\005fread_file\"('{other}')",
            f"SELECT query_to_xml('SELECT pg_read_file(''{other}'')', true, true, '')",
        ],
        "mysql": [f"SELECT LOAD_FILE/**/('{other}')", f"SELECT 1 INTO OUTFILE '{other}'"],
    }
    for sql in attempts[database.dialect]:
        with pytest.raises(ProgramError, match=r"allowed|refused"):
            database.run(sql)


def test_a_function_that_writes_is_stopped_by_the_server(workshop, server):
    body = {
        "postgres": "LANGUAGE sql AS 'INSERT INTO log VALUES (1) RETURNING n'",
        "mysql": "BEGIN INSERT INTO log VALUES (1); RETURN 1; END",
    }
    source = workshop.make(
        server, "CREATE TABLE log (n INT)", f"CREATE FUNCTION f() RETURNS INT {body[server]}"
    )
    with open_database(source) as database, pytest.raises(ProgramError, match=r"(?i)read.only"):
        database.run("SELECT f()")


@pytest.mark.parametrize(
    ("sql", "dialect", "passed"),
    [
        ("SELECT 1 /*! , SLEEP(9) */", "mysql", "SELECT 1"),
        ("SELECT /*+ MAX_EXECUTION_TIME(0) */ 1", "mysql", "SELECT 1"),
        ("SELECT 5--3", "mysql", "SELECT 5--3"),
        ("SELECT $$; DROP$$ -- x", "postgres", "SELECT $$; DROP$$"),
        ('(SELECT "update", sleep FROM t);;', "sqlite", '(SELECT "update", sleep FROM t)'),
        ("\ufeffSELECT\xa01", "sqlite", "SELECT 1"),
    ],
)
def test_what_the_guard_passes_on(sql, dialect, passed):
    assert single_query(sql, dialect) == passed


@pytest.mark.parametrize(
    ("sql", "cause"),
    [
        (" -- nothing", "empty"),
        ("SELECT 'open", "never closed"),
        ("SELECT 1\0", "null character"),
        ("PRAGMA query_only = OFF", "starts with 'PRAGMA'"),
        ("SELECT * FROM t FOR SHARE", "Locking"),
        pytest.param("SELECT " + "1" * MAX_QUERY_LENGTH, "at most", id="long"),
    ],
)
def test_the_guard_names_the_cause(sql, cause):
    with pytest.raises(DenotaError, match=cause):
        single_query(sql, "sqlite")
