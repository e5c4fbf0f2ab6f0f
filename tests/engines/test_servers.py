import secrets
import socket
import time
import traceback
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlglot import parse_one

from denota.core.errors import SourceError
from denota.worlds.schema import ColumnKind, ForeignKey
from denota.worlds.servers.address import read_address
from denota.worlds.sources import open_database

PASSWORD = "s3c@r/et:#€"


def run_tree(database, sql):
    return database.run(parse_one(sql, "sqlite")).rows


@pytest.fixture(scope="module")
def source(workshop, server):
    comments = {
        "postgres": ["COMMENT ON TABLE rides IS 'One hire'", "COMMENT ON COLUMN rides.km IS 'Distance'"],
        "mysql": ["ALTER TABLE rides COMMENT 'One hire', MODIFY km FLOAT4 COMMENT 'Distance'"],
    }
    return workshop.make(
        server,
        "CREATE TABLE bikes (maker VARCHAR(9), serial INT, pin INT, PRIMARY KEY (maker, serial))",
        'CREATE TABLE rides ("DockName" VARCHAR(9), km FLOAT4, day DATE, at TIME, "100%" DECIMAL(20, 2),'
        " maker VARCHAR(9), serial INT, FOREIGN KEY (maker, serial) REFERENCES bikes (maker, serial))",
        "INSERT INTO rides VALUES ('Pier', 0.1, '2024-01-09', '09:05', 123456789012345678.91, NULL, NULL),"
        " ('Pier', 2, NULL, NULL, 1.5, NULL, NULL), ('Mill', 3, NULL, NULL, NULL, NULL, NULL)",
        'CREATE VIEW docks AS SELECT DISTINCT "DockName" FROM rides',
        *comments[server],
    )


@pytest.fixture(scope="module")
def database(source):
    with open_database(source) as opened:
        yield opened


@pytest.fixture(scope="module")
def limited_source(workshop, source, server):
    """An account with an awkward password, which may read `rides` and part of `bikes`."""
    user = f"reader_{secrets.token_hex(4)}"
    workshop.change(
        source,
        f"CREATE USER {user} {'PASSWORD' if server == 'postgres' else 'IDENTIFIED BY'} '{PASSWORD}'",
        f"GRANT SELECT ON rides TO {user}",
        f"GRANT SELECT (maker) ON bikes TO {user}",
    )
    return f"{server}://{user}:{PASSWORD}@{source.rpartition('@')[2]}"


def test_the_schema_has_views_comments_and_keys(database):
    schema = database.schema
    assert {table.name: table.is_view for table in schema.tables} == {
        "bikes": False,
        "rides": False,
        "docks": True,
    }
    rides = schema.table("rides")
    assert (rides.description, rides.column("km").description) == ("One hire", "Distance")
    assert [column.kind for column in rides.columns[:5]] == ["text", "number", "date", "other", "number"]
    assert [column.primary for column in schema.table("bikes").columns] == [True, True, False]
    assert schema.foreign_keys == (ForeignKey("rides", ("maker", "serial"), "bikes", ("maker", "serial")),)
    assert (database.row_estimate("rides"), database.row_estimate("docks"), database.notes) == (3, 2, [])


def test_a_mixed_case_name_is_quoted(database):
    sql = "SELECT dockname FROM rides GROUP BY dockname ORDER BY COUNT(*) DESC LIMIT 1"
    assert run_tree(database, sql) == [("Pier",)]


def test_values_come_back_as_they_were_stored(database):
    ((day, at, amount),) = run_tree(database, 'SELECT day, at, "100%" FROM rides WHERE km = 0.1')
    assert (day, at, str(amount)) == ("2024-01-09", "09:05:00", "123456789012345678.91")


def test_threads_share_a_database(database):
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda n: database.run(f"SELECT {n}").rows[0][0], range(12))) == list(range(12))


def test_the_fingerprint_follows_the_data(workshop, server):
    source = workshop.make(server, "CREATE TABLE t (n INT)", "INSERT INTO t VALUES (1)")
    with open_database(source) as database:

        def settled():
            time.sleep(1.1)  # MySQL keeps times to the second.
            return database.fingerprint()

        before = settled()
        assert database.fingerprint() == before
        workshop.change(source, "UPDATE t SET n = 2")
        assert settled() != before


def test_what_an_account_cannot_read_is_skipped_and_noted(limited_source):
    with open_database(limited_source) as database:
        assert len(database.schema.table("rides").columns) == 7
        assert database.schema.foreign_keys == ()
        assert [column.name for column in database.schema.table("bikes").columns] == ["maker"]
        if database.dialect == "postgres":  # MySQL does not even list them.
            assert database.notes[0] == "Skipped serial, pin of bikes: this account cannot read it."


def test_a_password_reaches_no_output_log_or_cache(limited_source, cli, caplog, tmp_path, monkeypatch):
    monkeypatch.setenv("DENOTA_HOME", str(tmp_path))
    monkeypatch.setattr("denota.linking.snapshot.QUICK_TO_REBUILD", 0)
    caplog.set_level("DEBUG")
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))  # Ours, and not listening.
        closed_port = f"{limited_source.rpartition(':')[0]}:{unused.getsockname()[1]}/x"
        failing = [
            closed_port,
            limited_source.replace(PASSWORD, PASSWORD + "x"),
            limited_source + "x",
            limited_source + "?nonsense=1",
            limited_source.replace("://", ":/"),
            limited_source.replace("://", "x://"),
        ]
        runs = [cli("describe", limited_source, "--json"), cli("query", limited_source, "SELECT nope")]
        runs += [cli("describe", url) for url in failing]
        with pytest.raises(SourceError) as refused:
            open_database(closed_port)
    assert [run.status for run in runs] == [0] + [2] * 7
    cached = [file.read_bytes().decode("latin-1") for file in tmp_path.rglob("*") if file.is_file()]
    assert cached
    seen = repr([runs, caplog.text, cached, traceback.format_exception(refused.value)])
    assert "s3c" not in seen and "r/et" not in seen


def test_postgres_schemas_enums_and_partitions(workshop):
    source = workshop.make(
        "postgres",
        "CREATE TYPE mood AS ENUM ('sad', 'glad'); CREATE DOMAIN cents AS INTEGER; CREATE SCHEMA \"Sales\"",
        "CREATE TABLE people (id INT PRIMARY KEY, feels mood, tags TEXT[], since DATE)",
        'CREATE TABLE "Sales".orders (buyer INT REFERENCES people, total cents) PARTITION BY HASH (buyer)',
        'CREATE TABLE "Sales".part PARTITION OF "Sales".orders FOR VALUES WITH (MODULUS 1, REMAINDER 0)',
        "INSERT INTO people VALUES (1, 'glad', '{a}', 'infinity')",
        'INSERT INTO "Sales".orders VALUES (1, 7)',
    )
    with open_database(source) as database:
        assert [table.name for table in database.schema.tables] == ["people", "Sales.orders"]
        assert database.schema.foreign_keys == (ForeignKey("Sales.orders", ("buyer",), "people", ("id",)),)
        assert database.schema.table("people").column("tags").kind is ColumnKind.OTHER
        joined = 'FROM "sales.orders" JOIN people ON "sales.orders".buyer = id'
        sql = f"SELECT total / 2, feels, tags, since {joined} WHERE feels IN ('glad', 'no such label')"
        assert run_tree(database, sql) == [(3, "glad", ["a"], "infinity")]


def test_a_broken_mysql_view_is_skipped(workshop):
    source = workshop.make(
        "mysql", "CREATE TABLE t (n INT)", "CREATE VIEW v AS SELECT n FROM t", "DROP TABLE t"
    )
    with open_database(source) as database:
        assert database.schema.tables == () and database.notes[0].startswith("Skipped v")


@pytest.mark.parametrize(
    ("url", "shown", "password"),
    [
        ("postgres+psycopg2://ada:p%40ss@[::1]:5/shop", "postgres://ada@[::1]:5/shop", "p@ss"),
        ("mysql://ada@corp:a:b?c@localhost/shop", "mysql://ada@corp@localhost/shop", "a:b?c"),
        ("postgresql:///shop?host=/run/db&password=a@b", "postgresql:///shop?host=/run/db", None),
    ],
)
def test_reading_an_address(url, shown, password):
    address = read_address(url)
    assert (str(address), address.password) == (shown, password)


@pytest.mark.parametrize("rest", ["ada:secret/shop", "ada:12?secret=x@localhost/db", "h/db;password=secret"])
def test_an_unclear_address_is_refused_without_being_repeated(rest):
    with pytest.raises(SourceError, match="not of the form") as refused:
        read_address(f"mysql://{rest}")
    assert "secret" not in str(refused.value)


@pytest.mark.parametrize(("scheme", "extra"), [("postgresql", "postgres"), ("mariadb", "mysql")])
def test_a_missing_extra_gives_its_install_command(cli, monkeypatch, scheme, extra):
    monkeypatch.setattr("importlib.util.find_spec", lambda name: None)
    finished = cli("query", f"{scheme}://127.0.0.1:1/shop", "SELECT 1")
    assert finished.status == 2 and f'pip install ".[{extra}]"' in finished.err
