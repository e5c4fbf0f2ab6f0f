"""Databases on each of the four engines. Run the tests under `.ci/servers` to include the two servers."""

import os
import secrets
import sqlite3
from contextlib import ExitStack, closing, contextmanager
from functools import cache
from graphlib import TopologicalSorter
from itertools import repeat
from pathlib import Path

import pytest
from sqlglot import exp

from denota.worlds.database import Limits
from denota.worlds.schema import ColumnKind
from denota.worlds.sources import open_database

ENGINES = ("sqlite", "duckdb", "postgres", "mysql")


@pytest.fixture(scope="session", params=ENGINES)
def engine(request):
    return request.param


@pytest.fixture(scope="session", params=ENGINES[1:])
def other_engine(request):
    return request.param


@pytest.fixture(scope="session", params=ENGINES[2:])
def server(request):
    return request.param


@pytest.fixture(scope="session")
def workshop(tmp_path_factory):
    with ExitStack() as cleanup:
        yield Workshop(tmp_path_factory.mktemp("databases"), cleanup)


@pytest.fixture(scope="session")
def library_file(workshop):
    script = (Path(__file__).parent / "library.sql").read_text(encoding="utf-8")
    return workshop.make("sqlite", *script.split(";\n"))


@pytest.fixture(scope="session")
def comparable():
    """Rows in a form that is equal across engines: numbers to ten digits, and sorted unless order counts."""

    def cell(value):
        return float(f"{value + 0.0:.10g}") if isinstance(value, int | float) else value

    def rows(given, ordered=False):
        plain = [tuple(map(cell, row)) for row in given]
        return plain if ordered else sorted(plain, key=repr)

    return rows


class Workshop:
    """Makes databases, and gives each as a source: a path or a URL."""

    def __init__(self, folder, cleanup):
        self._folder, self._cleanup = folder, cleanup
        self.copy = cache(self._copy)

    def make(self, engine, *statements):
        name = f"denota_{secrets.token_hex(6)}"
        if engine in ("sqlite", "duckdb"):
            source = str(self._folder / f"{name}.{engine}")
        elif url := os.environ.get(f"DENOTA_TEST_{engine.upper()}"):
            self.change(url, f"CREATE DATABASE {name}")
            force = " WITH (FORCE)" if engine == "postgres" else ""
            self._cleanup.callback(self.change, url, f"DROP DATABASE {name}{force}")
            source = f"{url.rpartition('/')[0]}/{name}"
        else:
            pytest.skip(f"no {engine} server: run the tests under .ci/servers")
        self.change(source, *statements)
        return source

    def change(self, source, *statements):
        """Run statements with the right to write. On every engine, double quotes enclose a name."""
        with _writer(source) as cursor:
            for statement in statements:
                cursor.execute(statement)

    def _copy(self, sqlite_file, engine):
        """The tables, rows and keys of a SQLite file in another engine. Its keys must hold."""
        if engine == "sqlite":
            return str(sqlite_file)
        source = self.make(engine)
        with open_database(sqlite_file) as original:
            schema = original.schema
            keys = {
                t.name: [key for key in schema.foreign_keys if key.table == t.name] for t in schema.tables
            }
            needs = {name: [key.target for key in own if key.target != name] for name, own in keys.items()}
            for name in TopologicalSorter(needs).static_order():
                rows = original.run(f"SELECT * FROM {_name(name)}", Limits(rows=10**6)).rows
                self.change(source, *_statements(schema.table(name), keys[name], rows, engine))
        return source


@contextmanager
def _writer(source):
    if source.endswith(".sqlite"):
        with closing(sqlite3.connect(source, isolation_level=None)) as connection:
            yield connection
    elif source.endswith(".duckdb"):
        with pytest.importorskip("duckdb").connect(source) as connection:
            yield connection
    elif source.startswith("postgres"):
        with pytest.importorskip("psycopg").connect(source, autocommit=True) as connection:
            yield connection
    else:
        url = pytest.importorskip("sqlalchemy").make_url(source)
        with pytest.importorskip("pymysql").connect(
            **url.translate_connect_args(username="user"),
            autocommit=True,
            sql_mode="ANSI_QUOTES,STRICT_ALL_TABLES",
        ) as connection:
            yield connection.cursor()


def _statements(table, keys, rows, engine):
    types = [_type(column, [row[at] for row in rows], engine) for at, column in enumerate(table.columns)]
    parts = [f"{_name(column.name)} {kind}" for column, kind in zip(table.columns, types, strict=True)]
    if primary := [column.name for column in table.columns if column.primary]:
        parts.append(f"PRIMARY KEY {_names(primary)}")
    parts += [
        f"FOREIGN KEY {_names(k.columns)} REFERENCES {_name(k.target)} {_names(k.target_columns)}"
        for k in keys
    ]
    yield f"CREATE TABLE {_name(table.name)} ({', '.join(parts)})"
    values = [f"({', '.join(map(_constant, row, types, repeat(engine)))})" for row in rows]
    step = 1 if any(key.target == table.name for key in keys) else 5000  # DuckDB checks before it inserts.
    for at in range(0, len(values), step):
        yield f"INSERT INTO {_name(table.name)} VALUES {', '.join(values[at : at + step])}"


def _type(column, cells, engine):
    cells = [cell for cell in cells if cell is not None]
    if column.kind is ColumnKind.DATE:
        has_time = any(len(cell) > len("2024-01-31") for cell in cells)
        return "DATE" if not has_time else "DATETIME" if engine == "mysql" else "TIMESTAMP"
    if column.kind is ColumnKind.BOOLEAN:
        return "BOOLEAN"
    if column.kind is ColumnKind.NUMBER:
        if "," in column.declared_type:
            return column.declared_type
        if "int" not in column.declared_type.lower():
            return "DOUBLE PRECISION"
        return "BIGINT" if any(abs(cell) >= 2**31 for cell in cells) else "INTEGER"
    return f"VARCHAR({max((len(str(cell)) for cell in cells), default=0) + 1})"


def _constant(cell, kind, engine):
    if cell is None:
        return "NULL"
    if kind == "BOOLEAN":
        return str(bool(cell))
    text = str(cell).replace("'", "''")
    return "'" + (text.replace("\\", "\\\\") if engine == "mysql" else text) + "'"


def _names(names):
    return f"({', '.join(map(_name, names))})"


def _name(name):
    return exp.to_identifier(name, quoted=True).sql()
