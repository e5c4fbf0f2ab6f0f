"""What generated rows must respect about a real table: its constraints and the look of its cells."""

import sqlite3
from collections import defaultdict
from contextlib import closing, suppress
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakKeyDictionary

from sqlglot import exp

from denota.core.errors import DenotaError
from denota.worlds.database import Database, Limits
from denota.worlds.schema import Table

_SAMPLE = Limits(seconds=5, rows=1000)
_CELLS_KEPT = 12


@dataclass
class StoredTable:
    table: Table
    cells: dict[str, list[Any]] = field(default_factory=dict)  # A few distinct ones for each column.
    with_nulls: set[str] = field(default_factory=set)
    required: set[str] = field(default_factory=set)
    unique: list[tuple[str, ...]] = field(default_factory=list)
    collations: dict[str, str] = field(default_factory=dict)  # In SQLite.


_known: WeakKeyDictionary[Database, dict[Table, StoredTable]] = WeakKeyDictionary()


def study_table(table: Table, database: Database) -> StoredTable:
    known = _known.setdefault(database, {})
    if table not in known:
        stored = StoredTable(table)
        _sample(stored, database)
        with suppress(DenotaError, sqlite3.Error):  # A virtual table, or a catalogue closed to this user.
            (_read_sqlite_definition if database.dialect == "sqlite" else _read_catalogue)(stored, database)
        primary = tuple(column.name for column in table.columns if column.primary)
        targets = [key.target_columns for key in database.schema.foreign_keys if key.target == table.name]
        stored.unique = [key for key in dict.fromkeys([primary, *targets, *stored.unique]) if key]
        stored.required.update(primary)
        known[table] = stored
    return known[table]


def quoted(name: str, dialect: str = "sqlite") -> str:
    return exp.to_identifier(name, quoted=True).sql(dialect)


def _sample(stored: StoredTable, database: Database) -> None:
    result = database.run(
        f"SELECT * FROM {quoted(stored.table.name, database.dialect)} LIMIT {_SAMPLE.rows}", _SAMPLE
    )
    for name, cells in zip(result.columns, zip(*result.rows, strict=True), strict=False):
        plain = dict.fromkeys(cell for cell in cells if isinstance(cell, str | int | float))
        stored.cells[name] = list(plain)[:_CELLS_KEPT]
        if None in cells:
            stored.with_nulls.add(name)


def _read_sqlite_definition(stored: StoredTable, database: Database) -> None:
    """Let SQLite itself read the table's definition, in an empty database."""
    name = stored.table.name
    listing = (
        f"SELECT sql FROM sqlite_master WHERE tbl_name = {exp.Literal.string(name).sql()} COLLATE NOCASE"
    )
    statements = database.run(f"{listing} AND type IN ('table', 'index') AND sql NOT NULL ORDER BY type DESC")
    with closing(sqlite3.connect(":memory:")) as scratch:
        for (statement,) in statements.rows:
            scratch.execute(statement)

        def ask(sql: str, argument: str) -> list[Any]:
            return scratch.execute(sql, [argument]).fetchall()

        stored.required = {
            row[0] for row in ask('SELECT name FROM pragma_table_info(?) WHERE "notnull"', name)
        }
        for (index,) in ask('SELECT name FROM pragma_index_list(?) WHERE "unique" AND NOT partial', name):
            key = tuple(row[0] for row in ask("SELECT name FROM pragma_index_info(?)", index))
            stored.unique += [key] if all(key) else []  # An expression has no name.
        # Only an index tells the collation of a column.
        columns = ", ".join(quoted(column.name) for column in stored.table.columns)
        scratch.execute(f'CREATE INDEX "every column" ON {quoted(name)} ({columns})')
        stored.collations = dict(
            ask("SELECT name, coll FROM pragma_index_xinfo(?) WHERE key", "every column")
        )


def _read_catalogue(stored: StoredTable, database: Database) -> None:
    here = "DATABASE()" if database.dialect == "mysql" else "CURRENT_SCHEMA()"
    name = exp.Literal.string(stored.table.name).sql(database.dialect)
    this_table = f"table_name = {name} AND table_schema = {here}"
    required = f"SELECT column_name FROM information_schema.columns WHERE is_nullable = 'NO' AND {this_table}"
    stored.required = {row[0] for row in database.run(required).rows}
    unique = (
        "SELECT constraint_name, column_name FROM information_schema.key_column_usage "
        "JOIN information_schema.table_constraints USING (constraint_name, table_schema, table_name) "
        f"WHERE constraint_type = 'UNIQUE' AND {this_table} ORDER BY 1, 2"
    )
    keys = defaultdict(list)
    for constraint, column in database.run(unique).rows:
        keys[constraint].append(column)
    stored.unique = [tuple(key) for key in keys.values() if all(map(stored.table.column, key))]
