"""What both servers offer: the session's calls, with results as JSON text of a bounded size."""

import csv
import io
import json
from contextlib import suppress
from dataclasses import replace
from typing import Any

from denota.answering.answer import Context
from denota.answering.session import Session
from denota.core.errors import DenotaError, LimitError, did_you_mean
from denota.languages.sql.reading import describe_query
from denota.languages.sql.text import read_sql
from denota.worlds.database import DEFAULT_LIMITS
from denota.worlds.formats import cell_text, csv_cell, strict
from denota.worlds.overview import overview
from denota.worlds.schema import Schema

MOST_CELL_BYTES = 20_000_000  # In one JSON result.
MOST_CSV_BYTES = 200_000_000

_LARGEST_EXACT_INTEGER = 2**53 - 1  # JavaScript would round a larger one without a word.
_BYTES_IN_A_NUMBER = 8


def to_json(fields: Any) -> str:
    text = json.dumps(
        strict(fields, _LARGEST_EXACT_INTEGER), default=cell_text, ensure_ascii=False, separators=(",", ":")
    )
    return text.encode(errors="replace").decode()  # A file's name need not be Unicode.


class Service:
    """It keeps nothing between calls. Every method blocks, and may be called by several threads at once."""

    def __init__(self, session: Session, most_bytes: int = MOST_CELL_BYTES) -> None:
        self.session, self._most_bytes = session, most_bytes

    def describe(self, table: str | None = None) -> dict[str, Any]:
        self.session.catalog.refresh()
        schema = self.session.schema
        if table is not None:
            if (found := schema.table(table)) is None:
                hint = did_you_mean(table, (each.name for each in schema.tables))
                raise DenotaError(f"There is no table {table!r}.{hint}")
            keys = tuple(key for key in schema.foreign_keys if found.name in (key.table, key.target))
            schema = Schema((found,), keys)
        return overview(self.session.database, schema)

    def ask(self, question: str, after: Context | None = None, explain: str | None = None) -> dict[str, Any]:
        answer = self.session.ask(question, after=after)
        _check_size(answer.rows, self._most_bytes)
        explanation, context = answer.explain(explain) if explain else None, answer.context
        _check_size([step.rows for step in explanation.steps] if explanation else [], self._most_bytes)
        return answer.to_json() | {
            "explanation": explanation and explanation.to_json(),
            "context": context and context.to_json(),
        }

    def query(self, sql: str) -> dict[str, Any]:
        self.session.catalog.refresh()
        result = self.session.query(sql)
        _check_size(result.rows, self._most_bytes)
        return vars(result) | {"reading": self._reading(sql)}

    def csv(self, sql: str) -> bytes:
        """All the rows or none, since a file has no place to say that it was cut."""
        self.session.catalog.refresh()
        limits = replace(self.session.limits, rows=max(self.session.limits.rows, DEFAULT_LIMITS.rows))
        result = self.session.database.run(sql, limits)
        if result.truncated:
            raise LimitError(
                f"A download may have at most {limits.rows:,} rows. "
                "For more, run: denota query SOURCE SQL --csv --max-rows N"
            )
        _check_size(result.rows, MOST_CSV_BYTES)
        text = io.StringIO()
        csv.writer(text).writerows(map(csv_cell, row) for row in (result.columns, *result.rows))
        return text.getvalue().encode("utf-8-sig", "backslashreplace")  # Excel needs the mark to see UTF-8.

    def _reading(self, sql: str) -> str | None:
        """The engine runs some SQL that has no reading."""
        with suppress(DenotaError):
            schema = self.session.schema
            return describe_query(read_sql(sql, schema, self.session.database.dialect), schema)
        return None


def _check_size(rows: list[Any], most: int) -> None:
    if (size := _size(rows)) > most:
        raise LimitError(
            f"The result has {size / 1e6:,.1f} MB of cells, and the limit is {most / 1e6:g} MB. "
            "Ask for fewer rows or columns."
        )


def _size(value: Any) -> int:
    if isinstance(value, list | tuple):
        return sum(map(_size, value))
    if isinstance(value, str | bytes):
        return len(value) + _BYTES_IN_A_NUMBER
    return _size(list(value.items())) if isinstance(value, dict) else _BYTES_IN_A_NUMBER
