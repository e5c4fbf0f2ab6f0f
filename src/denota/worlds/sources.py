"""Picks the engine for whatever a user calls their data: a file, a folder, a URL or a DataFrame."""

from pathlib import Path
from typing import Any

from denota.core.errors import SourceError
from denota.worlds.database import Database
from denota.worlds.sqlite import SqliteDatabase

_SQLITE_SUFFIXES = {".sqlite", ".sqlite3", ".db", ".db3"}


def open_database(source: Any, **options: Any) -> Database:
    """Open `source` for reading. `options` say how to read table files."""
    if isinstance(source, Database):
        return source
    path = Path(source).expanduser()
    if not path.exists():
        raise SourceError(f"There is no file or folder {path}.")
    return SqliteDatabase(path)
