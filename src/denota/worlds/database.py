"""A database that can only be read, the same to its callers whichever engine is behind it.

Engines differ in how they list their tables, stop a slow query and hand back a value. A subclass
settles those three things. The guard, the limits and the form of a result are settled here.
"""

from __future__ import annotations

import warnings
from abc import ABC, abstractmethod
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import date, time, timedelta
from decimal import Decimal
from functools import cached_property
from importlib import import_module
from itertools import chain, count, islice
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, Self
from uuid import UUID

from denota.core.errors import DenotaError, LimitError
from denota.worlds.schema import Schema

if TYPE_CHECKING:
    import pandas
    import polars
    from sqlglot import exp

Row = tuple[Any, ...]
Fetching = tuple[Iterable[str], Iterator[Sequence[Any]]]  # Column names, and rows made as they are taken.

OWN_DIALECT = "own dialect"  # In the `meta` of a tree that was written for the engine that runs it.

_MOST_ROWS = 10**15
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
        if not 0 < self.rows <= _MOST_ROWS:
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
        return cls(tuple(columns), _plain_rows(taken[: limits.rows]), truncated=len(taken) > limits.rows)

    def to_pandas(self) -> pandas.DataFrame:
        """The rows as a DataFrame. A column of whole numbers stays whole where some are missing."""
        pandas = self._frame_library("pandas")
        cells = pandas.DataFrame(self.rows, columns=range(len(self.columns)), dtype=object)
        typed = {at: pandas.array(column.to_numpy()) for at, column in cells.items()}
        return pandas.DataFrame(typed).set_axis(list(self.columns), axis="columns")

    def to_polars(self) -> polars.DataFrame:
        """The rows as a DataFrame. Polars needs distinct names, so a second `name` becomes `name_2`."""
        polars = self._frame_library("polars")
        columns: dict[str, list[Any]] = {}
        for at, name in enumerate(self.columns):
            others = (f"{name}_{n}" for n in count(2) if f"{name}_{n}" not in self.columns)
            free = next(each for each in chain([name], others) if each not in columns)
            columns[free] = [row[at] for row in self.rows]
        return polars.DataFrame(columns, strict=False)  # type: ignore[no-any-return]

    def _frame_library(self, name: str) -> ModuleType:
        if self.truncated:  # A frame has no place to say so.
            warnings.warn(f"The result was cut after row {len(self.rows):,}.", stacklevel=3)
        try:
            return import_module(name)
        except ModuleNotFoundError as error:
            raise DenotaError(f"This needs {name}. Run: pip install {name}") from error


def _plain_rows(rows: list[Any]) -> list[Row]:
    if _PLAIN_TYPES.issuperset(map(type, chain.from_iterable(rows))):
        return list(map(tuple, rows))
    return [tuple(map(_plain_value, row)) for row in rows]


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
    exact_collation = ""  # One that compares text by code point, where the default may not.
    notes: Sequence[str] = ()  # What was skipped or converted, a sentence each.
    tables_with_sums: Sequence[str] = ()  # Those found to hold rows that are sums of other rows.

    @property
    def identity(self) -> str:
        """Names the source from any working folder, and never changes with its contents."""
        return str(Path(self.name).resolve())

    @cached_property
    def schema(self) -> Schema:
        return self._read_schema()

    def run(self, query: str | exp.Query, limits: Limits = DEFAULT_LIMITS) -> Result:
        """Run one query, given as a tree or as text in this engine's dialect.

        Raises `ProgramError` if it is refused or fails, and `LimitError` if it runs out of time.
        """
        return self._execute(self._guarded(query), limits)

    def stream(
        self, query: str | exp.Query, seconds: float, batch: int = 50_000
    ) -> Generator[list[Row], None, None]:
        """Every row of a query, a batch at a time. The caller's time between batches counts too."""
        with self._fetch(self._guarded(query), Limits(seconds, _MOST_ROWS)) as (_, rows):
            while taken := list(islice(rows, batch)):
                yield _plain_rows(taken)

    def refresh(self) -> None:
        """Forget what was read from the source, so that changes to it show."""
        vars(self).pop("schema", None)

    def write(self, query: exp.Query) -> str:
        """The text that `run` sends for a tree: this engine's dialect, with every name quoted.

        A tree means what it means to SQLite, whichever engine runs it, unless it is marked `OWN_DIALECT`.
        """
        if self.dialect == "sqlite" or query.meta.get(OWN_DIALECT):
            return query.sql(self.dialect, identify=True)
        from denota.worlds.porting.queries import port_query
        from denota.worlds.porting.target import Target

        return port_query(query, self.schema, Target(self.dialect, self.exact_collation))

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
    def _fetch(self, sql: str, limits: Limits) -> AbstractContextManager[Fetching]:
        """Start a query. Inside the block, the time limit holds and the driver's errors become ours."""

    def _execute(self, sql: str, limits: Limits) -> Result:
        with self._fetch(sql, limits) as (columns, rows):
            return Result.collect(columns, rows, limits)

    def _guarded(self, query: str | exp.Query) -> str:
        from denota.worlds.guard import single_query  # Commands that run no SQL need not load sqlglot.

        text = query if isinstance(query, str) else self.write(query)
        return single_query(text, self.dialect, self._is_unsafe)

    def _is_unsafe(self, function: str) -> bool:
        """Whether the guard should refuse a function, beyond those that it knows of."""
        return False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name}>"
