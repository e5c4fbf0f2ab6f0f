"""Where one source's taught examples are kept: a SQLite file that only its owner may read.

SQLite makes each write whole or absent, whoever else writes and whenever the power fails. Unlike a cache,
this file cannot be rebuilt, so one that is damaged or of a newer format is reported and left alone.
"""

import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from denota.answering.home import former_folder, source_folder
from denota.core.errors import LimitError, SourceError
from denota.worlds.database import Database

FORMAT = 1
MOST_EXAMPLES = 10_000

_WAIT_SECONDS = 20  # For another writer.
_TABLE = """CREATE TABLE examples (
    id INTEGER PRIMARY KEY AUTOINCREMENT, question TEXT, program TEXT, day TEXT, wording TEXT UNIQUE,
    anchors TEXT, names TEXT, portable TEXT
)"""


class Record(NamedTuple):
    id: int  # Never given twice.
    question: str
    program: str  # As it was typed, in the engine's dialect.
    day: str  # What "today" was.
    wording: str  # Its terms, then a line for each stored value. It replaces an older one with the same.
    anchors: str  # Those of its terms that are no values, by which it is found.
    names: str  # JSON: each table and column that the program uses, with its kind.
    portable: str = ""  # For a parser's reading on another engine, the SQLite query that it was ported from.


class Store:
    def __init__(self, source: Database | Path) -> None:
        """Of an open source, or of the one that lay at a path."""
        folder = former_folder(source) if isinstance(source, Path) else source_folder(source)
        self.path = folder / "taught.sqlite" if folder else None
        self._lock = threading.Lock()
        self._memory: sqlite3.Connection | None = None

    def revision(self) -> object:
        """Changes with each write, by any process. None while nothing is stored."""
        with self._reading() as file:
            count, last = (
                file.execute("SELECT COUNT(*), MAX(id) FROM examples").fetchone() if file else (0, 0)
            )
        return (count, last, self.path and self.path.stat().st_mtime_ns) if count else None

    def records(self) -> list[Record]:
        with self._reading() as file:
            return list(map(Record._make, file.execute("SELECT * FROM examples ORDER BY id"))) if file else []

    def add(self, records: Sequence[Record]) -> list[Record]:
        """Store all or none, and return them with their numbers."""
        with self._writing() as file:
            insert = "INSERT OR REPLACE INTO examples VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)"
            added = [one._replace(id=file.execute(insert, one[1:]).lastrowid or 0) for one in records]
            # The same text has another wording once the glossary or the cells have changed.
            file.execute(
                "DELETE FROM examples WHERE id NOT IN (SELECT MAX(id) FROM examples GROUP BY question)"
            )
            if file.execute("SELECT COUNT(*) FROM examples").fetchone()[0] > MOST_EXAMPLES:
                raise LimitError(f"A source may have at most {MOST_EXAMPLES:,} taught examples.")
        return added

    def remove(self, number: int) -> None:
        with self._writing() as file:
            file.execute("DELETE FROM examples WHERE id = ?", (number,))

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection | None]:
        if not (self.path.exists() if self.path else self._memory):
            yield None
            return
        with self._open() as file:
            yield file if self._has_table(file) else None

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        with self._open() as file, file:
            file.execute("PRAGMA secure_delete = ON")
            file.execute("BEGIN IMMEDIATE")
            if not self._has_table(file):
                file.execute(_TABLE)
                file.execute(f"PRAGMA user_version = {FORMAT}")
            yield file

    def _has_table(self, file: sqlite3.Connection) -> bool:
        (version,) = file.execute("PRAGMA user_version").fetchone()
        if version not in (0, FORMAT):
            raise SourceError(f"The taught examples in {self.path} have format {version}. Upgrade Denota.")
        return bool(version)

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        if self.path is None:
            with self._lock:
                self._memory = self._memory or sqlite3.connect(":memory:", check_same_thread=False)
                yield self._memory
            return
        try:
            if not self.path.exists():
                self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self.path.touch(mode=0o600)
            with closing(sqlite3.connect(self.path, timeout=_WAIT_SECONDS)) as file:
                yield file
        except (sqlite3.Error, OSError) as error:
            problem = getattr(error, "strerror", None) or error
            raise SourceError(f"Cannot use the taught examples in {self.path}: {problem}.") from error
