"""DuckDB, the engine behind its own files, table files and DataFrames.

Left alone, a DuckDB query can read any file, reach the network and install code. So a connection has
two lives. While it is being filled only Denota's statements run on it. Then it is sealed: external
access goes off, the settings are locked, and every query runs in a read-only transaction.
"""

import re
import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import duckdb

from denota.core.errors import DenotaError, LimitError, ProgramError, SourceError
from denota.worlds.database import Database, Limits, Result
from denota.worlds.schema import Column, ForeignKey, Schema, Table, declared_kind

_SECONDS_BETWEEN_INTERRUPTS = 0.02
_SECONDS_TO_COUNT_A_VIEW = 0.25
_GUESSED_VIEW_ROWS = 1_000_000


def quote_name(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def quote_text(text: str) -> str:
    return "'" + text.replace("'", "''").replace("\0", "' || chr(0) || '") + "'"


def plain_message(error: duckdb.Error) -> str:
    """DuckDB's complaint, without the echo of the query or advice on settings that users cannot reach."""
    first = re.split(r"\n\s*\n|\nLINE \d|\nPossible (?:fixes|Solution)|\n\tCandidate functions", str(error))[0]
    return " ".join(re.sub(r"^[\w ]+ Error: ", "", first).split())[:500].rstrip(".")


def file_state(paths: Iterable[Path]) -> str:
    states = {str(path): path.stat() for path in paths if path.exists()}
    return str([(path, s.st_ino, s.st_size, s.st_mtime_ns) for path, s in states.items()])


class DuckDatabase(Database):
    """A private DuckDB instance. A subclass fills `_connection` and then calls `_seal`."""

    dialect = "duckdb"

    def __init__(self, name: str) -> None:
        self.name = name
        self._closed = False
        self._state: str | None = None
        self._places = [("memory", "main")]  # The catalogs and schemas that hold tables, nearest first.
        self._scratch = TemporaryDirectory(prefix="denota-", ignore_cleanup_errors=True)
        self._connection = duckdb.connect(
            config={
                "autoinstall_known_extensions": False,
                "autoload_known_extensions": False,
                "allow_community_extensions": False,
                "allow_persistent_secrets": False,
                "python_enable_replacements": False,  # Or a table's name could reach a Python variable.
                "temp_directory": str(Path(self._scratch.name, "spill")),
            }
        )
        self._connection.execute("SET GLOBAL TimeZone = 'UTC'; SET enable_progress_bar = false")

    def _seal(self) -> None:
        self._connection.execute("SET enable_external_access = false; SET lock_configuration = true")

    def row_estimate(self, table: str) -> int:
        try:  # A table knows its size. Only a view can take long.
            count = f"SELECT COUNT(*) FROM {quote_name(table)}"
            return int(self._execute(count, Limits(seconds=_SECONDS_TO_COUNT_A_VIEW)).rows[0][0])
        except LimitError:
            return _GUESSED_VIEW_ROWS

    def fingerprint(self) -> str | None:
        return self._state

    def close(self) -> None:
        self._closed = True
        self._connection.close()
        self._scratch.cleanup()

    def _execute(self, sql: str, limits: Limits) -> Result:
        if self._closed:
            raise SourceError(f"{self.name} has been closed.")
        search_path = ",".join(".".join(map(quote_name, place)) for place in self._places)
        with self._connection.cursor() as cursor, _time_limit(cursor, limits):
            cursor.execute(f"SET search_path = {quote_text(search_path)}; BEGIN TRANSACTION READ ONLY")
            cursor.execute(sql)
            columns = [column[0] for column in cursor.description or ()]
            batches = iter(lambda: cursor.fetchmany(2048), [])
            return Result.collect(columns, chain.from_iterable(batches), limits)

    def _read_schema(self) -> Schema:
        columns = defaultdict(list)
        for place, table, *details in self._catalog("columns", "column_name, data_type, comment"):
            columns[place, table].append(details)
        listed = [(*row, False) for row in self._catalog("tables", "comment")]
        listed += [(*row, True) for row in self._catalog("views", "comment", name="view_name")]
        constraints = self._catalog(
            "constraints",
            "constraint_type, constraint_column_names, referenced_table, referenced_column_names",
        )
        primary = {(row[0], row[1]): row[3] for row in constraints if row[2] == "PRIMARY KEY"}
        tables: dict[str, Table] = {}
        homes = {}
        for place, name, comment, is_view in sorted(listed, key=lambda row: row[0]):
            if homes.setdefault(name.lower(), place) == place:
                key = primary.get((place, name), ())
                own = (
                    Column(name, column, declared_kind(kind), column in key, kind, remark or "")
                    for column, kind, remark in columns[place, name]
                )
                tables[name] = Table(name, tuple(own), is_view, comment or "")
        keyless = Schema(tuple(tables.values()))
        keys = [
            key
            for place, name, kind, sources, target, wanted in constraints
            if kind == "FOREIGN KEY" and homes[name.lower()] == place == homes.get(target.lower())
            for key in _foreign_key(keyless, name, sources, target, wanted)
        ]
        return Schema(keyless.tables, tuple(keys))

    def _catalog(self, listing: str, fields: str, name: str = "table_name") -> list[tuple[Any, ...]]:
        """The rows of one of DuckDB's listings: the index of the place, the table's name, then `fields`."""
        with self._connection.cursor() as cursor:
            sql = f"SELECT database_name, schema_name, {name}, {fields} FROM duckdb_{listing}()"
            rows = cursor.execute(f"{sql} WHERE database_name NOT IN ('system', 'temp')").fetchall()
        return [(self._places.index(row[:2]), *row[2:]) for row in rows if row[:2] in self._places]


class DuckFile(DuckDatabase):
    """A DuckDB file. It is attached to a private instance, so sealing affects no other connection to it."""

    def __init__(self, path: str | Path) -> None:
        super().__init__(str(path))
        path = Path(path).resolve()
        try:
            self._connection.execute(f"ATTACH {quote_text(str(path))} (TYPE duckdb, READ_ONLY)")
        except duckdb.Error as error:
            self.close()
            raise SourceError(f"Cannot read {self.name}: {plain_message(error)}.") from error
        self._places = self._connection.execute(
            "SELECT database_name, schema_name FROM duckdb_schemas() JOIN duckdb_databases() "
            "USING (database_name) WHERE path IS NOT NULL ORDER BY schema_name != 'main', schema_name"
        ).fetchall()
        self._state = file_state([path, Path(f"{path}.wal")])
        self._seal()
        self.notes = list(self._shadowed_tables())

    def _shadowed_tables(self) -> Iterator[str]:
        seen = set()
        for place, name, _ in sorted(self._catalog("tables", "0") + self._catalog("views", "0", "view_name")):
            if name.lower() in seen:
                full = f"{self._places[place][1]}.{name}"
                yield f"Skipped {full}: another schema has a table of that name. SQL can still name it in full."
            seen.add(name.lower())


def _foreign_key(
    schema: Schema, name: str, sources: Sequence[str], target_name: str, wanted: Sequence[str]
) -> Iterator[ForeignKey]:
    """The key with its names as they are stored, since a declaration may spell them in any case."""
    table, target = schema.table(name), schema.table(target_name)
    if table and target:
        own = tuple(column.name for source in sources if (column := table.column(source)))
        theirs = tuple(column.name for other in wanted if (column := target.column(other)))
        if len(own) == len(theirs) == len(sources):
            yield ForeignKey(table.name, own, target.name, theirs)


@contextmanager
def _time_limit(cursor: duckdb.DuckDBPyConnection, limits: Limits) -> Iterator[None]:
    """Stop the cursor's work when time is up, and turn its failures into Denota's errors."""
    finished, late = threading.Event(), threading.Event()

    def watch() -> None:
        pause = limits.seconds
        while not finished.wait(pause):  # An interrupt between two statements is lost, so it is repeated.
            late.set()
            cursor.interrupt()
            pause = _SECONDS_BETWEEN_INTERRUPTS

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    except duckdb.Error as error:
        raise (limits.out_of_time() if late.is_set() else _explain(error)) from error
    except RuntimeError as error:
        if isinstance(error.__cause__ or error.__context__, KeyboardInterrupt):
            raise KeyboardInterrupt from None
        raise
    finally:
        finished.set()
        watcher.join()


def _explain(error: duckdb.Error) -> DenotaError:
    if isinstance(error, duckdb.PermissionException):
        return ProgramError("The query was refused: it may read only the tables of this source.")
    if isinstance(error, duckdb.OutOfMemoryException):
        return LimitError("The query needs more memory than this machine has.")
    return ProgramError(f"The query failed: {plain_message(error)}.")
