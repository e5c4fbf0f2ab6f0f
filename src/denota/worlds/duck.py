"""DuckDB, the engine behind its own files, table files and DataFrames.

Left alone, a DuckDB query can read any file, reach the network and install code. So a connection has
two lives. While it is being filled only Denota's statements run on it. Then it is sealed: external
access goes off, the settings are locked, and every query runs in a read-only transaction.
"""

import re
import shutil
import threading
import weakref
from abc import abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

import duckdb

from denota.core.errors import DenotaError, LimitError, ProgramError, SourceError
from denota.worlds.database import Database, Fetching, Limits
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
    first = re.split(r"\n\s*\n|\nLINE \d|\nPossible (?:fixes|Solution)|\n\tCandidate functions", str(error))[
        0
    ]
    return " ".join(re.sub(r"^[\w ]+ Error: ", "", first).split())[:500].rstrip(".")


def file_state(paths: Iterable[Path]) -> str:
    states = {str(path): path.stat() for path in paths if path.exists()}
    return str([(path, s.st_ino, s.st_size, s.st_mtime_ns) for path, s in states.items()])


class Instance:
    """A private DuckDB with a scratch folder, which goes when the last query on it has ended."""

    def __init__(self) -> None:
        self.scratch = Path(mkdtemp(prefix="denota-"))
        self._remove_scratch = weakref.finalize(self, shutil.rmtree, self.scratch, ignore_errors=True)
        self.connection = duckdb.connect(
            config={
                "autoinstall_known_extensions": False,
                "autoload_known_extensions": False,
                "allow_community_extensions": False,
                "allow_persistent_secrets": False,
                "python_enable_replacements": False,  # Or a table's name could reach a Python variable.
                "temp_directory": str(self.scratch / "spill"),
            }
        )
        self.connection.execute("SET GLOBAL TimeZone = 'UTC'; SET enable_progress_bar = false")
        self.places = [("memory", "main")]  # The catalogs and schemas that hold tables, nearest first.
        self.unlisted_places: list[tuple[str, str]] = []  # Those that queries reach and the schema omits.

    def seal(self) -> None:
        self.connection.execute("SET enable_external_access = false; SET lock_configuration = true")

    def close(self) -> None:
        self.connection.close()
        self._remove_scratch()

    def catalog(self, listing: str, fields: str, name: str = "table_name") -> list[tuple[Any, ...]]:
        """The rows of one of DuckDB's listings: the index of the place, the table's name, then `fields`."""
        with self.connection.cursor() as cursor:
            sql = f"SELECT database_name, schema_name, {name}, {fields} FROM duckdb_{listing}()"
            rows = cursor.execute(f"{sql} WHERE database_name NOT IN ('system', 'temp')").fetchall()
        return [(self.places.index(row[:2]), *row[2:]) for row in rows if row[:2] in self.places]


class DuckDatabase(Database):
    """A source as it was when opened or last refreshed. A subclass says how to fill an instance from it."""

    dialect = "duckdb"

    def __init__(self, name: str) -> None:
        self.name = name
        self._closed = False
        self._open()

    @abstractmethod
    def _fill(self, instance: Instance) -> None: ...

    @abstractmethod
    def _source_state(self) -> str | None: ...

    def _open(self) -> None:
        state, instance = self._source_state(), Instance()
        try:
            self._fill(instance)
            instance.seal()
        except BaseException:
            instance.close()
            raise
        self._instance, self._opened_state = instance, state

    def refresh(self) -> None:
        if self._source_state() != self._opened_state:
            self._open()
        super().refresh()

    def fingerprint(self) -> str | None:
        # Until a refresh, queries see the old rows, which must not be cached as the new file's.
        state = self._source_state()
        return state if state == self._opened_state else f"{self._opened_state}, since changed to {state}"

    def row_estimate(self, table: str) -> int:
        try:  # A table knows its size. Only a view can take long.
            count = f"SELECT COUNT(*) FROM {quote_name(table)}"
            return int(self._execute(count, Limits(seconds=_SECONDS_TO_COUNT_A_VIEW)).rows[0][0])
        except LimitError:
            return _GUESSED_VIEW_ROWS

    def close(self) -> None:
        self._closed = True
        self._instance.close()

    def _live_instance(self) -> Instance:
        if self._closed:
            raise SourceError(f"{self.name} has been closed.")
        return self._instance

    @contextmanager
    def _fetch(self, sql: str, limits: Limits) -> Iterator[Fetching]:
        instance = self._live_instance()
        places = instance.places + instance.unlisted_places
        search_path = ",".join(".".join(map(quote_name, place)) for place in places)
        with instance.connection.cursor() as cursor, _time_limit(cursor, limits):
            cursor.execute(f"SET search_path = {quote_text(search_path)}; BEGIN TRANSACTION READ ONLY")
            cursor.execute(sql)
            batches = iter(lambda: cursor.fetchmany(2048), [])
            yield [column[0] for column in cursor.description or ()], chain.from_iterable(batches)

    def _read_schema(self) -> Schema:
        catalog, columns = self._live_instance().catalog, defaultdict(list)
        for place, table, *details in catalog("columns", "column_name, data_type, comment"):
            columns[place, table].append(details)
        listed: list[tuple[Any, ...]] = [(*row, False) for row in catalog("tables", "comment")]
        listed += [(*row, True) for row in catalog("views", "comment", name="view_name")]
        constraints = catalog(
            "constraints",
            "constraint_type, constraint_column_names, referenced_table, referenced_column_names",
        )
        primary = {(row[0], row[1]): row[3] for row in constraints if row[2] == "PRIMARY KEY"}
        tables: dict[str, Table] = {}
        homes: dict[str, int] = {}
        for place, name, comment, is_view in sorted(listed, key=lambda row: row[0]):
            if homes.setdefault(name.lower(), place) == place:
                key = primary.get((place, name), ())
                own = (
                    Column(name, column, declared_kind(kind), column in key, kind, remark or "")
                    for column, kind, remark in columns[place, name]
                )
                tables[name] = Table(name, tuple(own), is_view, comment or "")
        return Schema(tuple(tables.values())).with_keys(
            ForeignKey(name, sources, target, wanted)
            for place, name, kind, sources, target, wanted in constraints
            if kind == "FOREIGN KEY" and homes[name.lower()] == place == homes.get(target.lower())
        )


class DuckFile(DuckDatabase):
    """A DuckDB file. It is attached to a private instance, so sealing affects no other connection to it."""

    def __init__(self, path: str | Path) -> None:
        self.path = Path(path).resolve()
        super().__init__(str(path))

    def _source_state(self) -> str:
        return file_state([self.path, Path(f"{self.path}.wal")])

    def _fill(self, instance: Instance) -> None:
        # Views may name the catalog, which DuckDB calls after the file.
        try:
            instance.connection.execute(f"ATTACH {quote_text(str(self.path))} (TYPE duckdb, READ_ONLY)")
        except duckdb.Error as error:
            raise SourceError(f"Cannot read {self.name}: {plain_message(error)}.") from error
        instance.places = instance.connection.execute(
            "SELECT database_name, schema_name FROM duckdb_schemas() JOIN duckdb_databases() "
            "USING (database_name) WHERE path IS NOT NULL ORDER BY schema_name != 'main', schema_name"
        ).fetchall()
        self.notes = list(_shadowed_tables(instance))


def _shadowed_tables(instance: Instance) -> Iterator[str]:
    seen = set()
    for place, name, _ in sorted(
        instance.catalog("tables", "0") + instance.catalog("views", "0", "view_name")
    ):
        if name.lower() in seen:
            full = f"{instance.places[place][1]}.{name}"
            yield f"Skipped {full}: another schema has a table of that name. SQL can still name it in full."
        seen.add(name.lower())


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
        return LimitError("The query ran out of memory. Ask for fewer rows or groups.")
    return ProgramError(f"The query failed: {plain_message(error)}.")
