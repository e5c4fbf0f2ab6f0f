import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from denota.worlds.schema import ForeignKey
from denota.worlds.sources import open_database


def test_kinds_come_from_cells_where_declarations_fall_short(workshop):
    source = workshop.make(
        "sqlite",
        "CREATE TABLE t (a, b, c TEXT, d BLOB, e UNSIGNED BIG INT, f POINT, g AS (e * 2))",
        "INSERT INTO t VALUES (1.5, 'x', '2024-01-09 10:00', x'00', 4, NULL)",
    )
    with open_database(source) as database:
        kinds = [column.kind for column in database.schema.tables[0].columns]
    assert kinds == ["number", "text", "date", "other", "number", "other", "number"]


def test_broken_keys_and_views_are_skipped_and_noted(workshop):
    source = workshop.make(
        "sqlite",
        "CREATE TABLE Port (b, a, PRIMARY KEY (a, b))",
        "CREATE TABLE trip (x, y, z REFERENCES gone, FOREIGN KEY (X, Y) REFERENCES PORT)",
        "CREATE VIEW broken AS SELECT * FROM gone",
        "CREATE VIRTUAL TABLE search USING fts5(body)",
    )
    with open_database(source) as database:
        assert [table.name for table in database.schema.tables] == ["Port", "trip", "search"]
        assert database.schema.foreign_keys == (ForeignKey("trip", ("x", "y"), "Port", ("a", "b")),)
        view, key = database.notes
        assert "broken" in view and "trip(z)" in key
        assert database.run("SELECT COUNT(*) FROM search('x'), json_each('[1]')").rows == [(0,)]


def test_a_live_database_shows_its_latest_rows(workshop):
    source = workshop.make("sqlite", "PRAGMA journal_mode = WAL", "CREATE TABLE t (n)")
    with closing(sqlite3.connect(source, isolation_level=None)) as writer, open_database(source) as database:
        before = database.fingerprint()
        assert database.run("SELECT * FROM t").rows == [] and database.fingerprint() == before
        writer.execute("INSERT INTO t VALUES (CAST(x'ff41' AS TEXT))")
        assert database.run("SELECT * FROM t").rows == [("\ufffdA",)] and database.fingerprint() != before


@pytest.mark.parametrize("name", ["no suffix", "a?b#c%20 é.db", "really a database.csv"])
def test_a_database_is_known_by_its_contents(library_file, tmp_path, name):
    with open_database(shutil.copy(library_file, tmp_path / name)) as database:
        assert database.row_estimate("book") == 7


def test_a_sqlite_url_names_a_file(library_file, cli):
    assert cli("query", f"sqlite:///{library_file}", "SELECT COUNT(*) FROM book", "--json").objects[0][
        "rows"
    ] == [[7]]


def test_a_bad_file_gets_a_message_that_names_the_cause(library_file, tmp_path, cli):
    whole = Path(library_file).read_bytes()
    files = {"empty.db": b"", "text.sqlite": b"hello" * 200, "cut.sqlite": whole[:5000]}
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    causes = {
        "empty.db": "is empty",
        "text.sqlite": "not a SQLite",
        "cut.sqlite": "malformed",
        "cut.sqlit": "Did you mean 'cut.sqlite'",
        "x" * 300: "no file",
    }
    for name, cause in causes.items():
        finished = cli("query", tmp_path / name, "SELECT * FROM book")
        assert finished.status == 2 and cause in finished.err
    assert {file.name for file in tmp_path.iterdir()} == set(files)
