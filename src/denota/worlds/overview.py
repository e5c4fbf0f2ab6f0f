"""A source as the parser sees it, with its sizes and all that was skipped or converted."""

import time
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from sqlglot import exp

from denota.core.errors import DenotaError
from denota.worlds.database import Database, Limits
from denota.worlds.schema import Schema

_SECONDS_TO_COUNT_ONE = 1
_SECONDS_TO_COUNT_ALL = 3


def overview(database: Database, schema: Schema) -> dict[str, Any]:
    """`schema` is the part of the database to show."""
    counts = dict(_row_counts(database, schema))
    return {
        "source": database.name,
        "dialect": database.dialect,
        "tables": [asdict(table) | {"rows": counts.get(table.name)} for table in schema.tables],
        "foreign_keys": [asdict(key) for key in schema.foreign_keys],
        "notes": list(_safe_notes(database, schema)),
    }


def _safe_notes(database: Database, shown: Schema) -> Iterator[str]:
    """A note on a table file may quote any of its cells, so none is given where some of those are hidden."""
    notes = list(database.notes)
    for table in database.schema.tables if notes else ():
        visible, prefix = shown.table(table.name), f"{table.name}: "
        if visible and all(visible.column(column.name) for column in table.columns):
            continue
        if visible and any(note.startswith(prefix) for note in notes):
            yield f"{prefix}its notes are left out, as they may quote hidden columns."
        notes = [note for note in notes if not note.startswith(prefix)]
    yield from notes


def _row_counts(database: Database, schema: Schema) -> Iterator[tuple[str, int]]:
    """Exact counts, for as many tables as can be counted in a moment."""
    deadline = time.monotonic() + _SECONDS_TO_COUNT_ALL
    for table in sorted(schema.tables, key=lambda table: table.is_view):
        if time.monotonic() > deadline:
            return
        count = exp.select("COUNT(*)").from_(exp.table_(table.name, quoted=True))
        try:
            yield table.name, database.run(count, Limits(seconds=_SECONDS_TO_COUNT_ONE)).rows[0][0]
        except DenotaError:
            continue
