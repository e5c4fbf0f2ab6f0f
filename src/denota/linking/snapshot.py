"""What has been learned about a database, kept between runs for as long as it is true.

A cached store is used only if the source's fingerprint is the one it was made under. There is one
exception. A live database changes all the time, and indexing a large one for every question would make it
unusable. So a store that was slow to make may lag for a while, during which values are checked in the source.
"""

import hashlib
import logging
import sqlite3
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from denota.core.files import cache_folder
from denota.linking.indexing import index_all_rows, index_first_rows
from denota.linking.keys import infer_keys
from denota.linking.store import Store
from denota.worlds.database import Database
from denota.worlds.glossary import Glossary
from denota.worlds.schema import Column, ColumnKind, ForeignKey, Schema, Table

QUICK_TO_REBUILD = 0.03  # Seconds. Not worth a file.
SLOW_TO_REBUILD = 10.0
_LAG_PER_SECOND = 30  # So that at most a thirtieth of the time goes on indexing.
_KEPT_SECONDS = 30 * 24 * 3600
_ANNOUNCED_ROWS = 1_000_000

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Snapshot:
    schema: Schema  # Without what is hidden, and with the inferred keys.
    stores: tuple[Store, ...]
    fingerprint: str | None
    lags_until: float | None  # If a store is older than the source, the time at which to rebuild it.


def take_snapshot(database: Database, glossary: Glossary) -> Snapshot:
    fingerprint = database.fingerprint()  # Read first, so that a change made while indexing is noticed.
    state = _digest(fingerprint, glossary.hidden)
    first_slot, rest_slot = (_Slot(database, fingerprint, state, part) for part in ("first", "rest"))

    # With the source unchanged, even its schema comes from the cache.
    if not (first := first_slot.current()):
        declared = glossary.hide(database.schema)
        if not (first := first_slot.lagging(declared)):
            first, unfinished = index_first_rows(database, declared.tables)
            keys = (*declared.foreign_keys, *infer_keys(database, declared, first))
            first.header |= {
                "schema": _to_json(replace(declared, foreign_keys=keys)),
                "unfinished": unfinished,
            }
            first_slot.keep(first, declared)
    schema, stores = _from_json(first.header["schema"]), [first]

    if large := tuple(filter(None, map(schema.table, first.header["unfinished"]))):
        if not (rest := rest_slot.current() or rest_slot.lagging(Schema(large))):
            if (
                rows := sum(database.row_estimate(t.name) for t in large if not t.is_view)
            ) >= _ANNOUNCED_ROWS:
                _log.warning("Indexing the values of about %s rows, which takes a while.", f"{rows:,}")
            rest_slot.start()
            rest = index_all_rows(database, large, first)
            rest_slot.keep(rest, Schema(large))
        stores.append(rest)
    else:
        rest_slot.clear()
    deadlines = [store.header["may_lag_until"] for store in stores if store.header["state"] != state]
    return Snapshot(schema, tuple(stores), fingerprint, min(deadlines, default=None))


class _Slot:
    """The cache file for one store of one source, of whose name it holds only a digest."""

    def __init__(self, database: Database, fingerprint: str | None, state: str, part: str) -> None:
        self._state = state
        self._path = None
        if fingerprint is not None:
            self._path = cache_folder() / "values" / f"{_digest(database.identity)}.{part}.sqlite"
        self._cached = Store.open(self._path) if self._path else None
        self.start()

    def start(self) -> None:
        self._started = time.monotonic()

    def current(self) -> Store | None:
        return self._cached if self._cached and self._cached.header["state"] == self._state else None

    def lagging(self, layout: Schema) -> Store | None:
        """The cached store if it may still lag and has just these columns. Otherwise its file is removed."""
        header = self._cached.header if self._cached else None
        if header and time.time() < header["may_lag_until"] and header["layout"] == _layout(layout):
            return self._cached
        self.clear()  # It may hold a column that has since been hidden.
        return None

    def clear(self) -> None:
        if self._cached:
            self._cached.close()
        if self._path:
            with suppress(OSError):
                self._path.unlink()

    def keep(self, store: Store, layout: Schema) -> None:
        seconds = time.monotonic() - self._started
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
