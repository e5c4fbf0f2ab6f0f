"""Picks the engine for whatever a user calls their data: a file, a folder, a URL or a DataFrame.

Each engine is imported only when it is needed, so that a question about a SQLite file starts quickly.
"""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from denota.core.errors import DenotaError, SourceError, did_you_mean, require_extra
from denota.worlds.database import Database
from denota.worlds.servers.address import Address, read_address
from denota.worlds.sqlite import NotSqliteError, SqliteDatabase

_SMALLEST_DATABASE = 512  # Bytes.
_DATABASE_SUFFIXES = {".duckdb", ".sqlite", ".sqlite3", ".db", ".db3"}
_DUCKDB_MARK = b"DUCK"  # It follows an eight-byte checksum.


def open_database(source: Any, **options: Any) -> Database:
    """Open a path, a database URL, a DataFrame or a dict of DataFrames, for reading only.

    `options` say how to read table files: see `denota.worlds.tables.options.ReadingOptions`.
    """
    if isinstance(source, Database):
        return source
    if isinstance(source, str) and (url := re.match(r"\s*(\w+)(?:\+\w+)?://", source)):
        if url[1] not in ("sqlite", "duckdb"):
            _refuse_options(options)
            return _open_server(read_address(source))
        source = unquote(source[url.end() :].removeprefix("/"))
    if isinstance(source, str | os.PathLike):
        source = _existing_path(os.fspath(source))
        if database := _open_database_file(source):
            _refuse_options(options)
            return database
    from denota.worlds.tables.opening import open_tables

    return open_tables(source, **options)


def _open_server(address: Address) -> Database:
    if address.scheme in ("postgresql", "postgres"):
        require_extra("postgres", "sqlalchemy", "psycopg")
        from denota.worlds.servers.postgres import PostgresDatabase

        return PostgresDatabase(address)
    if address.scheme in ("mysql", "mariadb"):
        require_extra("mysql", "sqlalchemy", "pymysql")
        from denota.worlds.servers.mysql import MysqlDatabase

        return MysqlDatabase(address)
    raise SourceError(
        f"Denota cannot open {address.scheme}:// URLs. Give a file, a folder, or a URL that starts with "
        "postgresql://, mysql:// or mariadb://."
    )


def _existing_path(text: str) -> Path:
    if not text.strip():
        raise SourceError("The source is empty. Give a file, a folder or a database URL.")
    path = Path(os.path.expanduser(text))  # noqa: PTH111 (Path's own fails on Excel's `~$book.xlsx`.)
    if os.path.exists(path):  # noqa: PTH110 (Path's own fails on a name that is too long.)
        return path
    if re.search(r"(?is):.*@|(password|pwd)\s*=", text):  # It may hold a password, so it is not repeated.
        raise SourceError("The source is not a file, or a URL like postgresql://user:password@host/database.")
    try:
        neighbours = [entry.name for entry in path.parent.iterdir()]
    except (OSError, ValueError):
        neighbours = []
    raise SourceError(f"There is no file or folder {path}.{did_you_mean(path.name, neighbours)}")


def _open_database_file(path: Path) -> Database | None:
    """A file is known by its contents, whatever it is called. None if it is no database."""
    named_as_database = path.suffix.lower() in _DATABASE_SUFFIXES
    if not path.is_file() or (path.stat().st_size < _SMALLEST_DATABASE and not named_as_database):
        return None
    if not path.stat().st_size:
        raise SourceError(f"{path} is empty.")
    # SQLite looks first. Opening and closing one of its files here would drop this process's locks on it.
    with suppress(NotSqliteError):
        return SqliteDatabase(path)
    with path.open("rb") as file:
        is_duckdb = file.read(12)[8:] == _DUCKDB_MARK
    if is_duckdb:
        from denota.worlds.duck import DuckFile

        return DuckFile(path)
    if named_as_database:
        raise SourceError(f"{path} is not a SQLite or DuckDB database, or it is damaged or encrypted.")
    return None


def _refuse_options(options: dict[str, Any]) -> None:
    if given := [name for name, value in options.items() if value not in (None, ()) and value is not False]:
        raise DenotaError(
            f"--{given[0].replace('_', '-')} is for table files, and this source is a database."
        )
