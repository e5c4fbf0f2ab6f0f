"""Whether two queries that agree on the source do so only by luck.

Both run on generated rows, and the source is never written to. For SQLite the rows go into a scratch
database in memory. Any other engine gets them inside the query, in place of each table, so that its own
functions, types and collations still decide the result.
"""

import math
import sqlite3
import time
from contextlib import closing
from dataclasses import dataclass
from typing import Any

from sqlglot import Dialect, exp

from denota.core.errors import LimitError, ProgramError
from denota.languages.sql.binding import Bindings
from denota.metrics.sql.generated import Contents, RowGenerator
from denota.metrics.sql.results import Row, same_rows
from denota.metrics.sql.stored import quoted, study_table
from denota.metrics.sql.ties import Ties
from denota.worlds.database import Database, Limits
from denota.worlds.schema import Column, ColumnKind, Table

_LIMITS = Limits(seconds=2, rows=100_000)
_CELLS_SHOWN = 300  # In characters.


@dataclass(frozen=True)
class Finding:
    differ: bool
    message: str | None = None


def compare_on_generated_rows(
    gold: exp.Query, predicted: exp.Query, texts: tuple[str, str], database: Database
) -> Finding:
    bindings = Bindings(database.schema)
    selects = [select for query in (gold, predicted) for select in query.find_all(exp.Select)]
    uses = [(s.node, s.table) for select in selects for s in bindings.sources(select) if s.table]
    tables = {table.name: table for _, table in uses}
    if not tables:
        return Finding(False)
    if len(tables) > 1 and any(table.is_view for table in tables.values()):
        return Finding(False, "Not checked on generated rows: a view's rows depend on other tables.")
    tried = 0
    failure: Exception | None = None
    try:
        stored = {name: study_table(table, database) for name, table in tables.items()}
        generator = RowGenerator([gold, predicted], bindings, stored)
        ties, ordered = Ties(gold, database.schema), is_ordered(gold)
        with closing((_Scratch if database.dialect == "sqlite" else _Inline)(generator, database)) as world:
            queries = texts if database.dialect == "sqlite" else (gold, predicted)
            for contents in generator:
                world.load(contents)
                try:
                    gold_rows, rows = (_emptied(world.run(query)) for query in queries)
                    if not same_rows(gold_rows, rows, ordered) and _is_evidence(gold_rows, rows, ties, world):
                        return Finding(True, _describe(contents, gold_rows, rows))
                    tried += 1
                except ProgramError as error:  # Such as a division by zero, which says nothing either way.
                    failure = error
    except (LimitError, ProgramError, sqlite3.Error) as error:
        failure = error
    return Finding(False, None if tried else f"Not checked on generated rows. {failure}")


def is_ordered(query: exp.Expr) -> bool:
    while isinstance(query, exp.Subquery) and not query.args.get("order"):
        query = query.this
    return bool(query.args.get("order"))


def _is_evidence(gold_rows: list[Row], rows: list[Row], ties: Ties, world: "_Scratch | _Inline") -> bool:
    """A difference counts only where the gold query has one right set of rows."""
    if ties.decide_rows(world.run) or ties.allow(gold_rows, rows, world.run, past_limit=True):
        return False
    return not world.picks_any_row(ties.gold, gold_rows)


def _emptied(rows: list[Row]) -> list[Row]:
    """`MAX` over no rows gives one NULL where `ORDER BY ... LIMIT 1` gives nothing. Both mean "none"."""
    return [] if len(rows) == 1 and all(cell is None for cell in rows[0]) else rows


def _describe(contents: Contents, gold_rows: list[Row], rows: list[Row]) -> str:
    def show(value: object) -> str:
        text = str(value)
        return text if len(text) <= _CELLS_SHOWN else f"{text[:_CELLS_SHOWN]}..."

    tables = (
        f"{name}({', '.join(table[0])}) = {show([tuple(row.values()) for row in table])}"
        for name, table in contents.items()
        if table
    )
    return f"With {' and '.join(tables)}, the gold gives {show(gold_rows)} and the prediction {show(rows)}."


class _Scratch:
    def __init__(self, generator: RowGenerator, database: Database) -> None:
        self.connection = sqlite3.connect(":memory:", isolation_level=None)
        self.names = {name: quoted(name) for name in generator.columns}
        self.contents: Contents = {}
        for name, columns in generator.columns.items():
            collations = generator.tables[name].collations
            # In quotes, any declared type is valid and gives the affinity that it had.
            declared = (
                f"{quoted(c.name)} {quoted(c.declared_type or 'BLOB')} "
                f"COLLATE {collations.get(c.name, 'BINARY')}"
                for c in columns
            )
            self.connection.execute(f"CREATE TABLE {self.names[name]} ({', '.join(declared)})")

    def load(self, contents: Contents) -> None:
        self.contents = contents
        self.connection.set_progress_handler(None, 0)
        for name, rows in contents.items():
            self.connection.execute(f"DELETE FROM {self.names[name]}")
            if rows:
                insert = f"INSERT INTO {self.names[name]} VALUES ({', '.join('?' * len(rows[0]))})"
                self.connection.executemany(insert, (tuple(row.values()) for row in rows))

    def run(self, query: str | exp.Expr) -> list[Row]:
        deadline = time.monotonic() + _LIMITS.seconds
        self.connection.set_progress_handler(lambda: time.monotonic() > deadline, 10_000)
        try:
            text = query if isinstance(query, str) else query.sql("sqlite")
            with closing(self.connection.execute(text)) as cursor:
                rows = cursor.fetchmany(_LIMITS.rows + 1)
        except sqlite3.Error as error:
            if time.monotonic() > deadline:
                raise _LIMITS.out_of_time() from error
            raise ProgramError(f"The query failed: {error}.") from error
        if len(rows) > _LIMITS.rows:
            raise LimitError(f"A query gave more than {_LIMITS.rows:,} rows.")
        return rows

    def picks_any_row(self, gold: exp.Expr, gold_rows: list[Row]) -> bool:
        """Whether the result turns on the order of storage, as with a column that is not grouped."""
        self.load({name: rows[::-1] for name, rows in self.contents.items()})
        return not same_rows(gold_rows, _emptied(self.run(gold)), ordered=False)

    def close(self) -> None:
        self.connection.close()


class _Inline:
    def __init__(self, generator: RowGenerator, database: Database) -> None:
        self.generator, self.database = generator, database
        self.tables: dict[str, str] = {}
        self.writer = Dialect.get_or_raise(database.dialect).generator()

    def load(self, contents: Contents) -> None:
        self.tables = {name: self._write(self.generator.tables[name].table, contents) for name in contents}

    def run(self, query: str | exp.Expr) -> list[Row]:
        assert not isinstance(query, str)
        query, bindings = query.copy(), Bindings(self.database.schema)
        for source in [s for select in query.find_all(exp.Select) for s in bindings.sources(select)]:
            if source.table:
                alias = source.node.args.get("alias") or exp.TableAlias(this=source.node.this)
                rows = exp.Var(this=self.tables[source.table.name])
                source.node.replace(exp.Subquery(this=rows, alias=alias, joins=source.node.args.get("joins")))
        result = self.database.run(query.sql(self.database.dialect, copy=False), _LIMITS)
        if result.truncated:
            raise LimitError(f"A query gave more than {_LIMITS.rows:,} rows.")
        return result.rows

    def picks_any_row(self, gold: exp.Expr, gold_rows: list[Row]) -> bool:
        return False

    def close(self) -> None:
        pass

    def _write(self, table: Table, contents: Contents) -> str:
        """The real table gives no rows, but it gives each column its name and type."""
        dialect, columns = self.database.dialect, self.generator.columns[table.name]
        names = ", ".join(quoted(column.name, dialect) for column in columns)
        rows = [", ".join(self._literal(row[c.name], c) for c in columns) for row in contents[table.name]]
        typed = f"SELECT {names} FROM {quoted(table.name, dialect)} WHERE 1 = 0"
        if dialect == "duckdb" and rows:  # It plans a long union slowly. The others infer types only in one.
            return f"{typed} UNION ALL VALUES ({'), ('.join(rows)})"
        return " UNION ALL SELECT ".join([typed, *rows])

    def _literal(self, value: Any, column: Column) -> str:
        if isinstance(value, float) and not math.isfinite(value):
            return "NULL"
        text = self.writer.sql(exp.convert(value))
        if (
            self.database.dialect == "duckdb"
            and isinstance(value, str)
            and column.kind is not ColumnKind.TEXT
        ):
            return f"CAST({text} AS {column.declared_type})"  # Or the union would turn dates into text.
        return text
