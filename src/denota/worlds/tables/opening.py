"""Opens a table file, a folder of them, or DataFrames as one database."""

import os
import zlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path
from typing import Any

import duckdb
from sqlglot import exp

from denota.core.errors import DenotaError, LimitError, SourceError, did_you_mean
from denota.worlds.database import Database
from denota.worlds.duck import DuckDatabase, Instance, file_state, plain_message, quote_name
from denota.worlds.tables.cells import clean
from denota.worlds.tables.delimited import read_delimited
from denota.worlds.tables.doubts import check_doubts
from denota.worlds.tables.loading import load_table
from denota.worlds.tables.options import AmbiguityError, ReadingOptions
from denota.worlds.tables.raw import RawTable, distinct_names, some
from denota.worlds.tables.typed import is_frame, read_frame, read_json, read_parquet

READER_VERSION = 1  # Raised when the same file would give other cells, so that caches of them go.
MAX_FILES = 2000
MEMORY_BYTES = 1_500_000_000  # Past this, DuckDB moves what it holds to the scratch folder.
_LOADING_THREADS = 8  # Each has buffers of its own, which must fit in that memory.

_FORMATS = {
    **dict.fromkeys((".csv", ".tsv", ".tab", ".psv"), "text"),
    **dict.fromkeys((".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"), "workbook"),
    **dict.fromkeys((".jsonl", ".ndjson", ".json"), "json"),
    **dict.fromkeys((".parquet", ".pq"), "parquet"),
}
_SIGNATURES = {b"PK\x03\x04": "workbook", b"\xd0\xcf\x11\xe0": "workbook", b"PAR1": "parquet"}


def open_tables(source: Any, **options: Any) -> Database:
    """`source` is a path, a DataFrame, or DataFrames by name. `options` are those of `ReadingOptions`."""
    known = [field.name for field in fields(ReadingOptions)]
    for name in options.keys() - known:
        raise SourceError(f"There is no reading option {name!r}.{did_you_mean(name, known)}")
    if isinstance(source, str | os.PathLike):
        return TableDatabase(Path(source), ReadingOptions(**options))
    frames = source if isinstance(source, Mapping) else {"data": source}
    if not frames or not all(map(is_frame, frames.values())):
        kind = type(source).__name__
        raise SourceError(f"A source is a path, a URL, a DataFrame or a dict of DataFrames, not this {kind}.")
    return TableDatabase(frames, ReadingOptions(**options))


class TableDatabase(DuckDatabase):
    """A copy of the tables of some files or DataFrames."""

    def __init__(self, source: Path | Mapping[str, Any], options: ReadingOptions) -> None:
        self._source = source.absolute() if isinstance(source, Path) else source
        self._options = options
        super().__init__(str(source) if isinstance(source, Path) else "DataFrame")

    def _source_state(self) -> str | None:
        if not isinstance(self._source, Path):
            return None
        with _reading(self._source):
            files, _ = _list_files(self._source)
            parts = [
                part for file in files for part in (sorted(file.rglob("*")) if file.is_dir() else [file])
            ]
            return f"{READER_VERSION} {self._options} {file_state(part.resolve() for part in parts)}"

    def _fill(self, instance: Instance) -> None:
        execute, shelf = instance.connection.execute, _Shelf(instance, self._options)
        threads = min(execute("SELECT current_setting('threads')").fetchall()[0][0], _LOADING_THREADS)
        execute(f"SET memory_limit = '{MEMORY_BYTES}B'; SET threads = {threads}")
        if isinstance(self._source, Path):
            shelf.add_path(self._source)
        else:
            for name, frame in self._source.items():
                with _reading(f"the DataFrame {name!r}"):
                    shelf.add([read_frame(instance.connection, frame, str(name))])
        held = execute("SELECT sum(memory_usage_bytes + temporary_storage_bytes) FROM duckdb_memory()")
        if held.fetchall()[0][0] > 2 * MEMORY_BYTES:  # Queries would spend their time waiting for the disk.
            execute("RESET memory_limit; RESET threads")
        self.notes, self._doubts, self.tables_with_sums = shelf.notes, shelf.doubts, shelf.tables_with_sums

    def _guarded(self, query: str | exp.Query) -> str:
        sql = super()._guarded(query)
        # Porting a tree adds casts, which would pass for the user's own.
        check_doubts(sql if isinstance(query, str) else query, self._doubts)
        return sql


class _Shelf:
    """Loads tables into an instance, under names that differ, and collects what there is to say of them."""

    def __init__(self, instance: Instance, options: ReadingOptions) -> None:
        self._instance, self._connection, self._options = instance, instance.connection, options
        self._names: list[str] = []
        self.notes: list[str] = []
        self.doubts: dict[tuple[str, str], str] = {}
        self.tables_with_sums: list[str] = []

    def add_path(self, path: Path) -> None:
        files, others = _list_files(path)
        is_alone = files == [path]
        if others:
            names = [str(other.relative_to(path)) for other in others]
            self.notes.append(f"Skipped files of other types: {some(names)}.")
        for file, name in zip(files, _table_names(files, path), strict=True):
            try:
                with _reading(file):
                    self._add_file(file, name, is_alone)
            except SourceError as error:
                if is_alone or isinstance(error, AmbiguityError):
                    raise
                self.notes.append(f"Skipped a file. {error}")
        if not self._names:
            formats = "CSV, TSV, Excel, Parquet or JSON Lines"
            raise SourceError(" ".join([f"There is no {formats} table in {path}.", *self.notes[:3]]))

    def _add_file(self, path: Path, name: str, is_alone: bool) -> None:
        connection, options, scratch = self._connection, self._options, self._instance.scratch / "staged"
        scratch.mkdir(exist_ok=True)
        match _format(path):
            case "parquet":
                self.add([read_parquet(connection, path, name)])
            case "json":
                self.add([read_json(connection, path, name, options, scratch)])
            case "workbook":
                self._add_workbook(path, name, is_alone, scratch)
            case _:
                try:  # Checking a large file's encoding first would add a third to the time.
                    self.add(read_delimited(connection, path, name, options, scratch))
                except UnicodeDecodeError:
                    self.add(read_delimited(connection, path, name, options, scratch, trust_start=False))
        for staged in scratch.iterdir():
            staged.unlink()

    def _add_workbook(self, path: Path, name: str, is_alone: bool, scratch: Path) -> None:
        from denota.worlds.tables.workbook import read_workbook

        sheets = read_workbook(path, self._options, scratch)
        tables = [table for found in sheets.values() for table in found]
        if not tables:
            raise SourceError(f"{path} is empty.")
        sheet_names = {table.name for table in tables}
        for table in tables:
            if len(sheet_names) == 1:
                table.name = name
            elif not is_alone:
                table.name = f"{name}_{table.name}"
        self.add(tables)
        if empty := [sheet for sheet, found in sheets.items() if not found]:
            self.notes.append(f"Skipped empty sheets of {path.name}: {some(empty)}.")
        wide = [table for table in tables if len(table.columns) > 1]
        if is_alone and len(sheet_names) == 1:
            self._add_alias(sheet_names.pop(), tables[0].name)
        elif is_alone and len(wide) == 1:  # The other sheets hold only notes.
            self._add_alias(name, wide[0].name)

    def _add_alias(self, alias: str, table: str) -> None:
        """Let SQL use a second name, through a view that the schema does not list."""
        if alias and alias.lower() not in map(str.lower, self._names):
            view = f"CREATE VIEW aliases.{quote_name(alias)} AS FROM main.{quote_name(table)}"
            self._connection.execute(f"CREATE SCHEMA aliases; {view}")
            self._instance.unlisted_places.append(("memory", "aliases"))
            own = {column: why for (name, column), why in self.doubts.items() if name == table.lower()}
            self.doubts |= {(alias.lower(), column): why for column, why in own.items()}

    def add(self, tables: Sequence[RawTable]) -> None:
        for table in tables:
            wanted = table.name or "data"
            table.name = distinct_names([*self._names, wanted])[-1]
            if table.name != wanted:
                table.notes.insert(0, f"this is a further table in {wanted}")
            try:
                loaded = load_table(self._connection, table, self._options)
            except duckdb.OutOfMemoryException:  # Very wide rows cannot be moved to disk a part at a time.
                self._connection.execute(f"RESET memory_limit; DROP TABLE IF EXISTS {quote_name(table.name)}")
                loaded = load_table(self._connection, table, self._options)
            self._names.append(table.name)
            self.notes += loaded.notes
            self.tables_with_sums += [table.name] if loaded.holds_sums else []
            self.doubts |= {(table.name.lower(), name.lower()): why for name, why in loaded.doubts.items()}
        staged = "SELECT table_name, table_type FROM information_schema.tables WHERE table_catalog = 'temp'"
        for name, kind in self._connection.execute(staged).fetchall():
            self._connection.execute(f"DROP {'VIEW' if kind == 'VIEW' else 'TABLE'} temp.{quote_name(name)}")


@contextmanager
def _reading(source: object) -> Iterator[None]:
    try:
        yield
    except DenotaError:
        raise
    except duckdb.OutOfMemoryException as error:
        raise LimitError(f"There is not enough memory or disk space to load {source}.") from error
    except duckdb.Error as error:
        raise SourceError(f"Cannot read {source}: {plain_message(error)}.") from error
    except (OSError, EOFError, zlib.error) as error:
        raise SourceError(f"Cannot read {source}: {getattr(error, 'strerror', None) or error}.") from error


def _list_files(path: Path) -> tuple[list[Path], list[Path]]:
    """The table files at a path, and the other files. A folder named like a Parquet file counts as one."""
    if not path.is_dir() or _format_by_name(path) == "parquet":
        return [path], []
    files: list[Path] = []
    others: list[Path] = []
    for parent, folders, names in os.walk(path):
        whole = [name for name in folders if _format_by_name(Path(name)) == "parquet"]
        folders[:] = sorted(
            name for name in folders if name not in whole and not name.startswith((".", "__"))
        )
        for file in (Path(parent, name) for name in sorted(names + whole)):
            if not file.name.startswith((".", "~$")):  # Excel's lock files start with ~$.
                (files if _format_by_name(file) else others).append(file)
        if len(files) > MAX_FILES or len(others) > 50 * MAX_FILES:
            raise LimitError(f"{path} holds over {MAX_FILES:,} files. Name a folder inside it.")
    return files, others


def _without_gz(path: Path) -> Path:
    return path.with_suffix("") if path.suffix.lower() == ".gz" else path


def _format_by_name(path: Path) -> str | None:
    return _FORMATS.get(_without_gz(path).suffix.lower())


def _first_bytes(path: Path) -> bytes:
    if not path.is_file():  # Opening a pipe would wait for ever.
        raise SourceError(f"{path} is not a regular file." if path.exists() else f"There is no file {path}.")
    with path.open("rb") as file:
        return file.read(512)


def _format(path: Path) -> str:
    """By content first: many an .xls file is text, and many a .csv file is a workbook."""
    if path.is_dir():
        return "parquet"
    start, named = _first_bytes(path), _format_by_name(path)
    if known := _SIGNATURES.get(start[:4]):
        return known
    text = start.removeprefix(b"\xef\xbb\xbf").lstrip().lower()
    if text.startswith((b"<!doctype", b"<html", b"<?xml", b"<table", b"%pdf")):
        raise SourceError(f"{path} is a web page or a document, not a table. Save it as CSV or .xlsx.")
    if named in ("json", "parquet") or (named == "workbook" and path.suffix.lower() != ".xls"):
        return named
    if not named and _without_gz(path).suffix.lower() not in ("", ".txt", ".dat", ".data", ".log"):
        raise SourceError(
            f"{path} is not a SQLite or DuckDB database, nor a CSV, Excel, Parquet or JSON file."
        )
    return "json" if text.startswith(b'{"') else "text"


def _table_names(files: Sequence[Path], root: Path) -> list[str]:
    """Each file's stem, or where two files share one, as much of the path as tells them apart."""
    plain = [_without_gz(file) for file in files]
    stems = Counter(file.stem.lower() for file in plain)
    paths = Counter(str(file.with_suffix("")).lower() for file in plain)
    names = []
    for file in plain:
        folders = file.relative_to(root).parts[:-1] if stems[file.stem.lower()] > 1 else ()
        suffix = [file.suffix[1:]] if paths[str(file.with_suffix("")).lower()] > 1 else []
        names.append(clean("_".join([*folders, file.stem, *suffix])))
    return names
