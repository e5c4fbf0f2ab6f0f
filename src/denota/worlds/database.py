"""A database that can only be read, the same to its callers whichever engine is behind it.

Engines differ in how they list their tables, stop a slow query and hand back a value. A subclass
settles those three things. The guard, the limits and the form of a result are settled here.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, time, timedelta
from decimal import Decimal
from functools import cached_property
from itertools import islice
from typing import Any, Self
from uuid import UUID

from sqlglot import exp

from denota.core.errors import DenotaError, LimitError
from denota.worlds.guard import single_query
from denota.worlds.schema import Schema

Row = tuple[Any, ...]

_PLAIN_TYPES = {type(None), bool, int, float, str, bytes}
_LARGEST_FLOAT_WITH_CENTS = 10**13


@dataclass(frozen=True)
class Limits:
    """A query that runs longer than `seconds` fails. A result cut to `rows` rows says so."""

    seconds: float = 30
    rows: int = 100_000

    def __post_init__(self) -> None:
        if not 0 < self.seconds <= 1_000_000:
            raise DenotaError(f"The time limit must be above 0 and at most 1,000,000 s, not {self.seconds}.")
        if not 0 < self.rows <= 10**15:
            raise DenotaError(f"The row limit must be from 1 to 10^15, not {self.rows}.")

    def out_of_time(self) -> LimitError:
        return LimitError(f"The query was stopped after {self.seconds:g} s. Allow it longer with --timeout.")


DEFAULT_LIMITS = Limits()


@dataclass(frozen=True)
class Result:
    columns: tuple[str, ...]
    rows: list[Row]
    truncated: bool = False

    @classmethod
    def collect(cls, columns: Iterable[str], rows: Iterable[Sequence[Any]], limits: Limits) -> Self:
        """Take a driver's rows up to the limit, as plain values. One more is read, to see if it is cut."""
        taken = list(islice(rows, limits.rows + 1))
        plain = [
            tuple(row) if _PLAIN_TYPES.issuperset(map(type, row)) else tuple(map(_plain_value, row))
            for row in taken[: limits.rows]
        ]
        return cls(tuple(columns), plain, truncated=len(taken) > limits.rows)


def _plain_value(value: Any) -> Any:
    """A driver's value as SQLite would hold it, so that equal answers compare equal across engines."""
    match value:
        case Decimal() if not value.is_finite():
            return float(value)
        case Decimal() if int(value.as_tuple().exponent) >= 0:
            return int(value)
        case Decimal() if abs(value) < _LARGEST_FLOAT_WITH_CENTS:
            return float(value)
        case date() | time() | timedelta() | UUID():
            return str(value)
    return value


class Database(ABC):
    """Every method may be called from several threads at once."""

    name: str  # Safe to show: it holds no password.
    dialect: str  # As sqlglot names it.
    notes: Sequence[str] = ()  # What was skipped or converted, a sentence each.

    @cached_property
    def schema(self) -> Schema:
        return self._read_schema()

    def run(self, query: str | exp.Query, limits: Limits = DEFAULT_LIMITS) -> Result:
        """Run one query, given as a tree or as text in this engine's dialect.

        Raises `ProgramError` if it is refused or fails, and `LimitError` if it runs out of time.
        """
        text = query if isinstance(query, str) else self.write(query)
        return self._execute(single_query(text, self.dialect), limits)

    def write(self, query: exp.Query) -> str:
        """The text that `run` sends for a tree: this engine's dialect, with every name quoted."""
        return query.sql(self.dialect, identify=True)

    @abstractmethod
    def row_estimate(self, table: str) -> int:
        """About how many rows a table has, found without scanning a large one."""

    @abstractmethod
    def fingerprint(self) -> str | None:
        """A cheap string that changes when the source does. None for a source held in memory."""

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _read_schema(self) -> Schema: ...

    @abstractmethod
    def _execute(self, sql: str, limits: Limits) -> Result:
        """Run text that has passed the guard."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name}>"
