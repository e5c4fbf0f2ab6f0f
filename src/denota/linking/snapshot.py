"""What has been learned about a database, kept between runs for as long as it is true.

A cached store is used only if the source's fingerprint is the one it was made under. There is one
exception. A live database changes all the time, and indexing a large one for every question would make it
unusable. So a store that was slow to make may lag for a while, during which values are checked in the source.
"""

import hashlib
import logging
import sqlite3
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from denota.core.files import cache_folder
from denota.linking.indexing import index_all_rows, index_first_rows
from denota.linking.keys import infer_keys
from denota.linking.store import Store
from denota.linking.values import ValueIndex
from denota.worlds.database import Database
from denota.worlds.glossary import Glossary
from denota.worlds.schema import Column, ColumnKind, ForeignKey, Schema, Table

QUICK_TO_REBUILD = 0.03  # Seconds. Not worth a file.
SLOW_TO_REBUILD = 10.0
_LAG_PER_SECOND = 30  # So that at most a thirtieth of the time goes on indexing.
_KEPT_SECONDS = 30 * 24 * 3600
_ANNOUNCED_ROWS = 1_000_000

_log = logging.getLogger(__name__)


class Snapshot:
    """The schema is known at once. Large tables are indexed only when values are first wanted."""

    def __init__(self, database: Database, glossary: Glossary) -> None:
        self._database = database
        self._fingerprint = database.fingerprint()  # First, so that a change made while indexing is noticed.
        self._state = _digest(self._fingerprint, glossary.hidden)
        self._first = self._first_rows(_Slot(database, self._fingerprint, self._state, "first"), glossary)
        self.schema = _from_json(self._first.header["schema"])  # Less what is hidden, plus inferred keys.

        self._large = Schema(tuple(filter(None, map(self.schema.table, self._first.header["unfinished"]))))
        self._rest_slot = _Slot(database, self._fingerprint, self._state, "rest")
        self._rest = self._rest_slot.current() or self._rest_slot.lagging(self._large)
        self._values: ValueIndex | None = None
        self._indexing = threading.Lock()

    def is_current(self) -> bool:
        """Whether the source is as it was, and no store has lagged for as long as it may."""
        is_due = any(time.time() >= store.header["may_lag_until"] for store in self._outdated())
        return not is_due and self._database.fingerprint() == self._fingerprint

    def values(self) -> ValueIndex:
        with self._indexing:
            if self._values is None:
                if self._large.tables and not self._rest:
                    self._rest = self._all_rows()
                self._values = ValueIndex(self._database, self._stores(), self._outdated())
            return self._values

    def _stores(self) -> list[Store]:
        return [self._first, self._rest] if self._rest else [self._first]

    def _outdated(self) -> list[Store]:
        return [store for store in self._stores() if store.header["state"] != self._state]

    def _first_rows(self, slot: "_Slot", glossary: Glossary) -> Store:
        if store := slot.current():  # With the source unchanged, even its schema comes from the cache.
            return store
        started = time.monotonic()
        declared = glossary.hide(self._database.schema)
        if store := slot.lagging(declared):
            return store
        store, unfinished = index_first_rows(self._database, declared.tables)
        keys = (*declared.foreign_keys, *infer_keys(self._database, declared, store))
        store.header |= {"schema": _to_json(Schema(declared.tables, keys)), "unfinished": unfinished}
        slot.keep(store, declared, time.monotonic() - started)
        return store

    def _all_rows(self) -> Store:
        started = time.monotonic()
        rows = sum(self._database.row_estimate(t.name) for t in self._large.tables if not t.is_view)
        if rows >= _ANNOUNCED_ROWS:
            _log.warning("Indexing the values of about %s rows, which takes a while.", f"{rows:,}")
        store = index_all_rows(self._database, self._large.tables, self._first)
        self._rest_slot.keep(store, self._large, time.monotonic() - started)
        return store


class _Slot:
    """The cache file for one store of one source, of whose name it holds only a digest."""

    def __init__(self, database: Database, fingerprint: str | None, state: str, part: str) -> None:
        self._state = state
        self._path = None
        if fingerprint is not None:
            self._path = cache_folder() / "values" / f"{_digest(database.identity)}.{part}.sqlite"
        self._cached = Store.open(self._path) if self._path else None

    def current(self) -> Store | None:
        return self._cached if self._cached and self._cached.header["state"] == self._state else None

    def lagging(self, layout: Schema) -> Store | None:
        """The cached store if it may still lag and has just these columns. Otherwise its file is removed."""
        header = self._cached.header if self._cached else None
        if header and time.time() < header["may_lag_until"] and header["layout"] == _layout(layout):
            return self._cached
        if self._cached:
            self._cached.close()
        if self._path:  # It may hold a column that has since been hidden.
            with suppress(OSError):
                self._path.unlink()
        return None

    def keep(self, store: Store, layout: Schema, seconds: float) -> None:
        """Save a store that took `seconds` to make, if that is worth it."""
        lag = seconds * _LAG_PER_SECOND if seconds >= SLOW_TO_REBUILD else 0
        store.header |= {
            "state": self._state,
            "layout": _layout(layout),
            "may_lag_until": lag and time.time() + lag,
        }
        if self._path and seconds >= QUICK_TO_REBUILD:
            with suppress(OSError, sqlite3.Error):  # A full or read-only disk costs only speed.
                store.save(self._path)
                _remove_old_files(self._path.parent)


def _remove_old_files(folder: Path) -> None:
    """Copies of cells should not long outlive a source that was deleted."""
    for file in folder.iterdir():
        status = file.stat()
        kept = _KEPT_SECONDS if file.suffix == ".sqlite" else 3600  # A draft is left if a run is killed.
        if max(status.st_atime, status.st_mtime) < time.time() - kept:
            file.unlink(missing_ok=True)


def _digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:32]


def _layout(schema: Schema) -> str:
    return _digest(_to_json(schema))


def _to_json(schema: Schema) -> list[Any]:
    def columns(table: Table) -> list[Any]:
        return [[c.name, c.kind.value, c.primary, c.declared_type, c.description] for c in table.columns]

    return [
        [[t.name, columns(t), t.is_view, t.description, t.namespace] for t in schema.tables],
        [[k.table, k.columns, k.target, k.target_columns, k.inferred] for k in schema.foreign_keys],
    ]


def _from_json(saved: list[Any]) -> Schema:
    kinds = {kind.value: kind for kind in ColumnKind}
    tables = []
    for table, listed, is_view, description, namespace in saved[0]:
        columns = tuple(Column(table, name, kinds[kind], *rest) for name, kind, *rest in listed)
        tables.append(Table(table, columns, is_view, description, namespace=namespace))
    keys = (
        ForeignKey(table, tuple(names), target, tuple(target_names), inferred)
        for table, names, target, target_names, inferred in saved[1]
    )
    return Schema(tuple(tables), tuple(keys))
